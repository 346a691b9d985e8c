//! The rubric, void cases and comments on lines.

use serde_json::json;

use crate::shared::classes::*;
use crate::support::*;

const RUBRIC: &str = r#"
method = "astar"

[marking.items]
report = 30

[marking.rubric.no-table]
text = "The report has no table of results"
item = "report"
points = 5

[marking.rubric.half-done]
text = "Half of the report is missing"
item = "report"
percent = 50

[marking.rubric.untidy]
text = "The code is hard to read"
points = 3

[marking.rubric.not-astar]
text = "The search is not A*"
when = "wrong-method"
percent = 60
"#;

/// The first and the third search by A*, and the second breadth first.
fn class() -> Desk {
    let desk = Desk::with(&format!("{STEPS}{RUBRIC}"));
    desk.write("c/1.py", "input(); astar()")
        .write("c/2.py", "input(); breadth_first()")
        .write("c/3.py", "input(); astar() # again");
    desk
}

fn marks_with(desk: &Desk, sheet: &str) -> Vec<String> {
    desk.write("o.csv", sheet);
    desk.grade("c", &["--overrides=o.csv"]).assert_prints(&[]);
    desk.marks()
}

#[test]
fn an_item_is_its_maximum_less_its_lines_unless_a_mark_is_typed() {
    let desk = class();
    let sheet = "id,report,rubric\n1,,no-table；half-done;untidy\n2,,untidy\n3,28,no-table";
    assert_eq!(marks_with(&desk, sheet), ["1::107", "2::-", "3::128"]);
    let feedback = desk.read("out/feedback/1.txt");
    for line in [
        "The mark: cases 100/100 + report 10/30 − rubric 3 = 107/130.",
        "−5  The report has no table of results (report)",
        "−15  Half of the report is missing (report)",
        "−3  The code is hard to read",
    ] {
        assert!(feedback.contains(line), "{feedback}");
    }
    let feedback = desk.read("out/feedback/3.txt");
    assert!(
        feedback.contains("\n  The report has no table"),
        "{feedback}"
    );
}

#[test]
fn a_hint_applies_its_line_until_a_marker_lifts_it() {
    let desk = class();
    let sheet = "id,report,rubric\n1,30,\n2,30,\n3,30,not-astar";
    assert_eq!(marks_with(&desk, sheet), ["1::130", "2::70", "3::70"]);
    let lines = json!([{ "name": "not-astar", "ticked": false, "points": 60.0 }]);
    assert_eq!(desk.student("2")["rubric"], lines);
    let feedback = desk.read("out/feedback/2.txt");
    assert!(feedback.contains("−60  The search is not A*"), "{feedback}");
    assert!(!feedback.contains("costs no marks"), "{feedback}");

    let sheet = "id,report,rubric\n2,30,-not-astar";
    assert_eq!(marks_with(&desk, sheet)[1], "2::130");
    assert!(!desk.read("out/feedback/2.txt").contains("Rubric"));
}

#[test]
fn a_hint_alone_does_not_mark_an_item_and_no_line_takes_more_than_there_is() {
    let desk = class();
    desk.write(
        "out/marking.toml",
        "[marking.rubric]
        claims-astar = { text = 'x', item = 'report', when = 'wrong-method', points = 28 }
        blind = { text = 'y', when = 'wrong-method', percent = 70 }",
    );
    assert_eq!(marks_with(&desk, "id,rubric\n1,no-table")[1], "2::-");
    marks_with(&desk, "id,rubric\n2,no-table");
    assert_eq!(desk.student("2")["items"]["report"], 0.0);
    assert_eq!(marks_with(&desk, "id,report\n2,30")[1], "2::30");
}

#[test]
fn changing_a_line_changes_everyone_who_has_it_and_reruns_nothing() {
    let desk = class();
    marks_with(&desk, "id,rubric\n1,no-table\n3,no-table");
    let changed = "[marking.rubric.no-table]\ntext = 'No table'\nitem = 'report'\npoints = 2";
    desk.write("out/marking.toml", changed);
    desk.grade("c", &[]).assert_prints(&["125 -> 128"]);
    assert_eq!(desk.marks(), ["1::128", "2::-", "3::128"]);
    assert_eq!(desk.results()["cases_run"], 0);
}

#[test]
fn a_line_that_has_gone_leaves_those_who_had_it_without_a_score() {
    let desk = class();
    desk.write(
        "out/marking.toml",
        "marking.rubric.extra = { text = 'x', points = 1 }",
    );
    assert_eq!(
        marks_with(&desk, "id,report,rubric\n1,30,extra")[0],
        "1::129"
    );
    desk.write("out/marking.toml", "");
    desk.grade("c", &["--overrides=o.csv"])
        .assert_prints(&["extra"]);
    assert_eq!(desk.marks()[0], "1::-");
}

#[test]
fn two_markers_ticks_are_joined_unless_one_lifts_what_the_other_ticks() {
    let desk = class();
    desk.write("a.csv", "id,rubric\n1,no-table\n2,no-table;not-astar")
        .write("b.csv", "id,rubric\n1,untidy\n2,-not-astar")
        .grade("c", &["--overrides=a.csv", "--overrides=b.csv"])
        .assert_prints(&["-not-astar"]);
    assert_eq!(desk.marks(), ["1::122", "2::-", "3::-"]);
}

#[test]
fn partners_share_the_ticks_of_all_markers() {
    let desk = class();
    desk.write("c/3.py", "input(); astar()")
        .write("a.csv", "id,rubric,partner\n1,no-table,3")
        .write("b.csv", "id,rubric\n1,untidy")
        .grade("c", &["--overrides=a.csv", "--overrides=b.csv"])
        .assert_prints(&[]);
    assert_eq!(desk.marks(), ["1::122", "2::-", "3::122"]);
}

#[test]
fn slips_in_a_sheet_or_in_the_rules_are_refused_with_their_cause() {
    let desk = class();
    for (sheet, cause) in [
        ("id,rubric\n1,no-tabel", "'no-tabel', which is no line"),
        ("id,rubric\n1,not-astar;-not-astar", "both 'not-astar'"),
        ("id,line_comments\n1,well done", "names no line"),
    ] {
        desk.write("o.csv", sheet);
        desk.grade("c", &["--overrides=o.csv"])
            .assert_refused(&["o.csv", cause]);
    }
    for (rules, cause) in [
        ("rubric.a = { text = 'x' }", "either points or percent"),
        (
            "rubric.a = { text = 'x', points = 1, percent = 1 }",
            "either points",
        ),
        (
            "rubric.a = { text = 'x', points = -1 }",
            "marking.rubric.a.points",
        ),
        ("rubric.a = { text = ' ', points = 1 }", "needs a text"),
        (
            "rubric.'a;b' = { text = 'x', points = 1 }",
            "cannot be the name",
        ),
        (
            "rubric.a = { text = 'x', points = 1, when = 'bfs' }",
            "wrong-method",
        ),
        (
            "rubric.a = { text = 'x', points = 1, item = 'essay' }",
            "'essay', which is no item",
        ),
        ("void = ['secret/9']", "'secret/9', which is no case"),
    ] {
        desk.write("m.toml", format!("[marking]\n{rules}"));
        desk.grade("c", &["--marking=m.toml"])
            .assert_refused(&["m.toml", cause]);
    }
}

#[test]
fn everyone_who_sent_a_program_gets_a_void_case() {
    let desk = Desk::new();
    desk.write("p/secret/1.in", "1 2 3 4 5 6 7 0 8")
        .write("c/1.py", RIGHT)
        .write("c/2.py", WRONG)
        .write("c/3/report.pdf", "%PDF-1.4");
    desk.grade("c", &[]).assert_prints(&[]);
    assert_eq!(desk.marks(), ["1::50", "2::0", "3::-"]);

    desk.write("out/marking.toml", "[marking]\nvoid = ['secret/1']");
    desk.grade("c", &[]).assert_prints(&[]);
    assert_eq!(desk.marks(), ["1::100", "2::50", "3::-"]);
    assert_eq!(desk.results()["cases_run"], 0);
    let feedback = desk.read("out/feedback/2.txt");
    assert!(
        feedback.contains("whatever the verdict: secret/1."),
        "{feedback}"
    );
    assert!(!feedback.contains("adapted"), "{feedback}");
}

#[test]
fn a_comment_quotes_its_line_only_while_that_is_the_work_that_was_marked() {
    let desk = Desk::new();
    desk.write("c/1/a.py", format!("# mine\n{RIGHT}"))
        .write("c/2/a.py", RIGHT)
        .write(
            "a.csv",
            "id,line_comments,note\n1,a.py：2：Why 2?,a private remark",
        )
        .write(
            "b.csv",
            "id,line_comments\n1,\"a.py:1: Say more: what?\na.py:2: Why 2?\"",
        )
        .grade("c", &["--overrides=a.csv", "--overrides=b.csv"])
        .assert_prints(&[]);
    let feedback = desk.read("out/feedback/1.txt");
    let both = "  a.py, line 1:\n    | # mine\n    Say more: what?\n  \
                a.py, line 2:\n    | input(); print(2)\n    Why 2?\n";
    assert!(feedback.ends_with(both), "{feedback}");
    assert!(!feedback.contains("private"), "{feedback}");

    desk.write("c/1/a.py", RIGHT)
        .grade("c", &[])
        .assert_prints(&[]);
    let feedback = desk.read("out/feedback/1.txt");
    let unquoted = "a.py, line 1 of the version that was marked:\n    Say more";
    assert!(feedback.contains(unquoted), "{feedback}");
}
