//! The words of the judge. That each message exists in each language is for the compiler.

use std::collections::HashSet;

use npuzzle_core::i18n;

use crate::support::*;

#[test]
fn help_follows_the_option_and_the_locale() {
    let desk = Desk::new();
    desk.judge(&["check", "--help"])
        .assert_prints(&["Usage: judge check", "Run only this part"]);
    let chinese = ["用法： judge check", "只运行这个部分", "通用选项", "示例："];
    desk.judge(&["check", "--help", "--lang", "zh"])
        .assert_prints(&chinese);
    desk.judge(&["--lang=zh", "help", "check"])
        .assert_prints(&chinese);
    let in_china = |args| Output::of(desk.command(args).env("LC_ALL", "zh_CN.UTF-8"));
    in_china(&["check", "-h"]).assert_prints(&chinese);
    in_china(&["-h", "--lang=en"]).assert_prints(&["Commands:"]);
    in_china(&[]).assert_refused(&["命令:"]);
}

#[test]
fn chinese_help_has_none_of_the_parsers_english() {
    let desk = Desk::new();
    for args in [&["-h"][..], &["--help"], &["hunt", "-h"], &["help", "hunt"]] {
        let output = Output::of(desk.command(args).env("LC_ALL", "zh_CN.UTF-8"));
        output.assert_prints(&["[默认: auto] [可选值: auto, always, never]", "显示帮助"]);
        for english in [
            "Usage",
            "Options",
            "Arguments",
            "Print",
            "default",
            "values",
        ] {
            assert!(!output.stdout.contains(english), "{}", output.stdout);
        }
    }
}

#[test]
fn mistakes_on_the_command_line_are_explained_in_chinese() {
    let desk = Desk::new();
    let mistakes: [(&str, &[&str]); 9] = [
        ("chek", &["没有 'chek' 这个命令", "是不是想输入 check"]),
        ("check p", &["缺少必需的参数：<SUBMISSION>", "加上 --help"]),
        ("check p a.py --bord", &["无法识别参数 '--bord'", "--board"]),
        ("check p a.py --board", &["后面需要一个值"]),
        ("list --format xml", &["不能取 'xml'", "可选值：text, json"]),
        ("hunt p a.py --seconds 0", &["不能取 '0'", "0.1"]),
        ("hunt p a.py --all --seconds 1", &["同时使用"]),
        ("hunt p a.py --all --all", &["只能指定一次"]),
        ("list --cold=yes", &["命令行有误", "unexpected value 'yes'"]),
    ];
    for (command, expected) in mistakes {
        let mut args = vec!["--lang=zh"];
        args.extend(command.split(' '));
        desk.judge(&args).assert_refused(expected);
    }
}

#[test]
fn a_programs_own_arguments_choose_no_language() {
    let desk = Desk::new();
    let output = desk
        .write("a.py", "print(3)")
        .judge(&["check", "p", "a.py", "--", "--lang=zh"]);
    output.assert_rejected(&["Expected:"]);
}

#[test]
fn every_message_is_used() {
    let files = walkdir::WalkDir::new(env!("CARGO_MANIFEST_DIR")).into_iter();
    let files =
        files.filter_entry(|entry| entry.file_name() != "i18n" && entry.file_name() != "tests");
    let text: String = files
        .flatten()
        .flat_map(|file| std::fs::read_to_string(file.path()))
        .collect();
    let words: HashSet<_> = text
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    let is_used = |id: &str| {
        words.contains(id.trim_start_matches("page_").trim_start_matches("web_"))
            || words.contains(id)
    };
    let unused: Vec<_> = i18n::ids_after("").filter(|(id, _)| !is_used(id)).collect();
    assert_eq!(unused, []);
}
