//! The three kinds of answer, and the scores that follow.

use serde_json::json;

use crate::support::*;

#[test]
fn a_wrong_path_is_told_what_went_wrong_and_where() {
    let desk = Desk::with(PATH);
    for (path, parts) in [
        (
            "llu",
            [
                "Move 3, 'u', takes the blank off the board",
                "Before move 3",
            ],
        ),
        ("lL", ["'L' is not a move (character 2", "+ lL"]),
        ("ld", ["the path ends at 142305678", "Ended at"]),
        ("", ["No answer was given", "(empty)"]),
    ] {
        desk.write("a.py", format!("print('{path}')"))
            .check("a.py")
            .assert_rejected(&parts);
    }
}

#[test]
fn a_longer_legal_path_is_accepted_by_path_and_refused_by_shortest_path() {
    let desk = Desk::with(PATH);
    desk.write("a.py", "print('dull')")
        .check("a.py")
        .assert_accepted();
    desk.write(
        "p/problem.toml",
        PATH.replace("\"path\"", "\"shortest-path\""),
    );
    desk.check("a.py")
        .assert_rejected(&["in 4 moves, but the shortest takes 2", "Wrong Answer"]);
}

#[test]
fn the_json_report_has_the_documented_keys() {
    let desk = Desk::new();
    desk.write("p/secret/b.in", "102345678")
        .write("p/secret/a.in", "125340678");
    let mut report = desk.write("a.py", "print(' 2')").json("a.py", &[]);
    for case in report["cases"].as_array_mut().unwrap() {
        let case = case.as_object_mut().unwrap();
        assert!(case.remove("cpu_ms").unwrap().as_f64().unwrap() > 0.0);
        assert!(case.remove("memory_kib").unwrap().as_u64().unwrap() > 1000);
    }
    assert!(
        report
            .as_object_mut()
            .unwrap()
            .remove("isolation")
            .unwrap()
            .is_string()
    );
    assert!(
        report["diagnoses"][0]
            .as_object_mut()
            .unwrap()
            .remove("message")
            .unwrap()
            .is_string()
    );
    let case = |name: &str, verdict, input, depth: u32, message| {
        json!({ "name": name, "secret": name != "sample/1", "verdict": verdict, "input": input,
            "goal": "012345678", "depth": depth, "expected": depth.to_string(), "actual": "2",
            "message": message })
    };
    let expected = json!({
        "format": 1, "problem": "p", "submission": "a.py", "language": "python",
        "verdict": "wrong_answer", "score": 33.33, "max_score": 100.0,
        "diagnoses": [{ "code": "ignores-input", "board": "102345678" }],
        "cases": [
            case("sample/1", "accepted", TWO_AWAY, 2, ""),
            case("secret/b", "wrong_answer", "102345678", 1, "The answer given is 2, but the minimum is 1 move."),
            case("secret/a", "wrong_answer", "125340678", 3, "The answer given is 2, but the minimum is 3 moves."),
        ],
    });
    assert_eq!(report, expected);
}

#[test]
fn points_are_shared_within_a_group_and_summed_over_what_was_asked() {
    let desk = Desk::with(&format!(
        "{STEPS}[points]\n\"secret/x\" = 10\n\"secret/y\" = 5"
    ));
    desk.write("p/secret/x/1.in", TWO_AWAY)
        .write("p/secret/x/2.in", TWO_AWAY);
    desk.write("p/secret/x/3.in", "012345678")
        .write("p/secret/y/1.in", TWO_AWAY);
    desk.write("a.py", "print(2)");
    for (only, score, max_score) in [
        (&[][..], 11.67, 15.0),
        (&["--only=secret/x"], 6.67, 10.0),
        (&["--only=y/", "--only=secret/x/1.in"], 8.33, 8.33),
        (&["--only=sample"], 0.0, 0.0),
    ] {
        let report = desk.json("a.py", only);
        assert_eq!(
            [&report["score"], &report["max_score"]],
            [score, max_score],
            "{only:?}"
        );
    }
    let unknown = desk.judge(&["check", "p", "a.py", "--only", "secret/z"]);
    unknown.assert_refused(&["--only secret/z", "secret/x, secret/y"]);
}

#[test]
fn a_file_of_many_boards_is_all_or_nothing_and_names_its_line() {
    let desk = Desk::with(&format!("{PATH}unsolvable = \"no\"\n[input]\nmany = true"));
    desk.write("p/sample/1.in", "120345678\n012345678\n021345678\n");
    desk.write("a.py", "print('ll\\n\\nno')")
        .check("a.py")
        .assert_accepted();
    let without_the_empty_line = desk.write("a.py", "print('ll\\nno')").check("a.py");
    without_the_empty_line.assert_rejected(&["Line 2:", "the output is 1 short", "Score: 0/100"]);
}

#[test]
fn other_shapes_are_judged_too() {
    let desk = Desk::with(&STEPS.replace("\"012345678\"", "\"123450\"\nshape = \"2x3\""));
    desk.write("p/sample/1.in", "123\n045")
        .write("a.py", "assert input() == '123045'; print(2)");
    desk.check("a.py").assert_accepted();

    let fifteen = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
    let start = fifteen.replace("14 15 0", "0 14 15");
    desk.write("p/problem.toml", STEPS.replace("012345678", fifteen))
        .write("p/sample/1.in", &start);
    desk.write("a.py", format!("assert input() == '{start}'; print(2)"))
        .check("a.py")
        .assert_accepted();
}
