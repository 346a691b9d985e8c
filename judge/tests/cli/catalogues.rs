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
    in_china(&[]).assert_refused(&["命令："]);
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
        id.contains("_phrase_")
            || words.contains(id.trim_start_matches("page_").trim_start_matches("web_"))
            || words.contains(id)
    };
    let unused: Vec<_> = i18n::ids_after("").filter(|(id, _)| !is_used(id)).collect();
    assert_eq!(unused, []);
}
