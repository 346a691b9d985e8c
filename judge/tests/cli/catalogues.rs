//! The words of the judge. That each message exists in each language is for the compiler.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use npuzzle_core::i18n;
use regex::Regex;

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
    let mut used = BTreeSet::new();
    for folder in ["src", "core/src", "runner/src", "classroom/src", "web/src"] {
        for source in sources(folder, &["rs"]) {
            used.extend(ids_in_rust(&source));
        }
    }
    used.extend(ids_in_a_page("class", &["page_"]));
    used.extend(ids_in_a_page("check", &["web_", "page_"]));
    let unused: Vec<_> = i18n::message_ids()
        .filter(|id| !used.contains(*id))
        .collect();
    assert!(unused.is_empty(), "nothing says these messages: {unused:?}");
}

#[test]
fn a_mention_of_a_message_is_not_a_use() {
    let rust = r#"
        // tr!(lang, in_a_comment)
        let a_variable = "in_a_string";
        let text = tr!(*LANG, first, name = tr!(self.lang(), inner));
        with_advice!(
            lang,
            last
        )
#[cfg(test)]
mod tests { tr!(lang, in_a_test) }"#;
    assert_eq!(ids_in_rust(rust), ["first", "inner", "last"]);

    let script = r#"
        // label("in_a_comment")
        const a_variable = make("in_a_string", label("called", { count }));
        <h2 data-label="attribute">"#;
    assert_eq!(keys_in_a_page_source(script), ["called", "attribute"]);
}

/// Reads the files below one of the judge's folders that have one of these extensions.
fn sources(folder: &str, extensions: &[&str]) -> Vec<String> {
    let mut texts = Vec::new();
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
        let path = entry.unwrap().into_path();
        let extension = path.extension().unwrap_or_default();
        if extensions.iter().any(|wanted| extension == *wanted) {
            texts.push(std::fs::read_to_string(path).unwrap());
        }
    }
    texts
}

/// Gives the first group of each match, outside the lines that are comments.
fn captured(pattern: &Regex, source: &str) -> Vec<String> {
    let is_a_comment = |line: &str| ["//", "/*", "* "].iter().any(|it| line.starts_with(it));
    let lines = source.lines().map(str::trim_start);
    let code: Vec<_> = lines.filter(|line| !is_a_comment(line)).collect();
    let code = code.join("\n");
    let matches = pattern.captures_iter(&code);
    matches.map(|found| found[1].to_owned()).collect()
}

fn ids_in_rust(source: &str) -> Vec<String> {
    static CALL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b(?:tr|with_advice)!\([^,]+,\s*(\w+)").unwrap());
    let before_the_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    captured(&CALL, before_the_tests)
}

fn keys_in_a_page_source(source: &str) -> Vec<String> {
    static KEY: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?:\blabel\(\s*|data-label=)"(\w+)""#).unwrap());
    captured(&KEY, source)
}

/// A key stands for the message with the first of `prefixes` that has one. No compiler checks a
/// page's keys, so this also fails if there is none.
fn ids_in_a_page(folder: &str, prefixes: &[&str]) -> Vec<String> {
    let known: BTreeSet<_> = i18n::message_ids().collect();
    let mut page = sources(&format!("pages/{folder}"), &["js", "html"]);
    page.extend(sources("pages/components", &["js"]));
    let mut ids = Vec::new();
    for key in page.iter().flat_map(|source| keys_in_a_page_source(source)) {
        let mut candidates = prefixes.iter().map(|prefix| format!("{prefix}{key}"));
        match candidates.find(|id| known.contains(id.as_str())) {
            Some(id) => ids.push(id),
            None => panic!("the {folder} page has no message for the key {key}"),
        }
    }
    ids
}

/// A line of a rubric may follow only the codes in that list.
#[test]
fn the_list_of_codes_has_just_those_that_hints_are_given() {
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).join("core/src/examine");
    let arm = Regex::new(r#"=> "([a-z0-9-]+)","#).unwrap();
    let mut codes = BTreeSet::new();
    for file in ["diagnosis/cause.rs", "watch/hints.rs"] {
        let source = std::fs::read_to_string(core.join(file)).unwrap();
        codes.extend(arm.captures_iter(&source).map(|found| found[1].to_owned()));
    }
    assert_eq!(Vec::from_iter(codes), npuzzle_core::problem::HINT_CODES);
}
