//! The text report.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::*;

fn assert_snapshot(name: &str, text: &str) {
    let filters = vec![
        (r"[\d.]+ m?s, [\d.]+ [KM]iB", "[time, memory]"),
        (r"Python 3\S+", "Python [version]"),
        (r"/\S+/judge check", "judge check"),
    ];
    insta::with_settings!({ filters => filters, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn a_report_reads_as_educoders_does_in_both_languages() {
    let desk = Desk::with(&format!("{PATH}title = \"Eight\"")).adapting();
    desk.write("p/secret/1.in", "102345678")
        .write("p/secret/2.in", "125340678");
    let source = "print({'120345678': 'board is:\\t\\nll', '102345678': 'l'}.get(input(), 'uu'))";
    desk.write("my work.py", source);
    for lang in ["en", "zh"] {
        assert_snapshot(
            lang,
            &desk
                .judge(&["check", "p", "my work.py", "--lang", lang])
                .stdout,
        );
    }
}

#[test]
fn the_locale_picks_the_language_but_not_the_last_line() {
    let desk = Desk::new();
    desk.write("a.py", "print(2)");
    let in_chinese = |file| {
        Output::of(
            desk.command(&["check", "p", file])
                .env("LC_ALL", "zh_CN.UTF-8"),
        )
    };
    in_chinese("a.py")
        .assert_accepted()
        .assert_prints(&["1/1 全部通过"]);
    in_chinese("b.py").assert_refused(&["b.py: 文件或目录不存在"]);
}

#[test]
fn failing_every_case_noisily_still_fits_a_screen() {
    let desk = Desk::new();
    desk.write("a.py", "for _ in range(500): print('noise' * 200)");
    let output = desk.judge(&["check", "forest-gems", "a.py"]);
    output.assert_rejected(&["0/49 passed", "(more lines)"]);
    assert!(output.stdout.lines().count() <= 45, "{}", output.stdout);
    assert!(
        output
            .stdout
            .lines()
            .all(|line| line.len() < 200 || line.starts_with("Hint: "))
    );
}

#[test]
fn nothing_that_a_program_prints_or_is_named_restyles_the_report() {
    let desk = Desk::new();
    let name = "a\x1b[2J\nb.py";
    let bytes = r"b'\xff\x1b[31m\x07\r\x00\xc2\x9b\xe2\x80\xae\nAccepted'";
    desk.write(
        name,
        format!("import os\nos.write(1, {bytes})\nos.write(2, {bytes})\nexit(3)"),
    );
    for more in [&[][..], &["--board", TWO_AWAY], &["--format=json"]] {
        let output = desk.judge(&[&["check", "p", name], more].concat());
        let text = &output.assert_rejected(&["\u{fffd}"]).stdout;
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{text:?}"
        );
        assert!(!text.lines().any(|line| line == "Accepted"));
    }
    desk.check(name)
        .assert_rejected(&[r"\x1b[31m\x07\r\x00<U+009B><U+202E>"]);
}

#[test]
fn colour_appears_only_when_asked_for_or_on_a_terminal() {
    let desk = Desk::new();
    let piped = desk.write("a.py", "print(2)").check("a.py");
    assert_eq!(
        (piped.stdout.contains('\x1b'), piped.stderr.as_str()),
        (false, "")
    );
    desk.judge(&["check", "p", "a.py", "--color=always"])
        .assert_prints(&["\x1b[32mAccepted"]);
}

#[test]
fn hide_secret_shows_nothing_of_a_secret_case_but_its_verdict() {
    let desk = Desk::new();
    desk.write("p/secret/1.in", "724506831");
    desk.write(
        "a.py",
        "b = input()\nprint(2)\nif b[0] == '7': __import__('m' + b)",
    );
    let text = desk.judge(&["check", "p", "a.py", "--hide-secret"]);
    text.assert_rejected(&["Case secret/1: Runtime Error\n"]);
    assert!(!text.stdout.contains("724506831") && !text.stdout.contains("7 2 4"));
    let expected =
        serde_json::json!({ "name": "secret/1", "secret": true, "verdict": "runtime_error" });
    assert_eq!(desk.json("a.py", &["--hide-secret"])["cases"][1], expected);
}

#[test]
fn a_failure_is_printed_while_later_cases_still_run() {
    let desk = Desk::with(&format!("{STEPS}[limits]\ncpu_seconds = 60"));
    desk.write("p/secret/1.in", "724506831");
    desk.write("a.py", "import time\nif input()[0] == '7': time.sleep(30)");
    let mut judge = desk
        .command(&["check", "p", "a.py"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Wrong Answer")));
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&judge),
        rustix::process::Signal::TERM,
    )
    .unwrap();
    assert_eq!(
        judge.wait().unwrap().code(),
        Some(130),
        "the judge was still running"
    );
}

#[test]
fn a_closed_pipe_keeps_the_exit_status_and_a_full_disk_is_an_error() {
    let desk = Desk::new();
    desk.write("a.py", "print(3)");
    for (args, status) in [
        (&["check", "p", "a.py"][..], 1),
        (&["check", "p", "b.py"], 2),
        (&["list"], 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = desk.command(args);
        command.stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status), "{args:?}");
    }
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    Output::of(desk.command(&["list", "p"]).stdout(full))
        .assert_refused(&["cannot write the report"]);
}
