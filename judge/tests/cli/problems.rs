//! Problem folders as people type them, and as they get them wrong.

use crate::support::*;

const ECHO: &str = "import sys; print(repr(sys.stdin.buffer.read()))";

#[test]
fn however_a_case_is_typed_the_program_gets_the_same_bytes() {
    let desk = Desk::new();
    let typed = [
        b"120345678\r\n".to_vec(),
        "\u{feff}120345678 ".into(),
        b"\n\n1 2 x\r\n3 4 5\r\n6 7 8\r\n\r\n".to_vec(),
        b"1,2,0,3,4,5,6,7,8".to_vec(),
        utf16("120345678\r\n"),
        gbk("1，2，0，3，4，5，6，7，8"),
    ];
    for (index, bytes) in typed.iter().enumerate() {
        desk.write(&format!("p/secret/{index}.IN"), bytes);
        desk.write(&format!("p/secret/{index}.out"), utf16("2\r\n\r\n"));
    }
    desk.write("p/secret/.DS_Store", "")
        .write("p/secret/._0.in", "\0")
        .write("p/secret/notes.md", "");
    let report = desk.write("a.py", ECHO).json("a.py", &[]);
    let actual: Vec<_> = report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| &case["actual"])
        .collect();
    assert_eq!(actual, [r"b'120345678\n'"; 7]);
}

#[test]
fn many_boards_may_be_typed_as_lines_or_as_grids() {
    let input = "[input]\nstyle = \"spaced\"\nblank = \"x\"\nmany = true";
    let desk = Desk::with(&format!("{STEPS}{input}"));
    desk.write(
        "p/sample/1.in",
        "\u{feff}\r\n120345678\r\n\r\n1 0 2\r\n3 4 5\r\n6 7 8\r\n\r\n",
    );
    assert_eq!(
        desk.first_case("a.py", ECHO)["actual"],
        r"b'1 2 x 3 4 5 6 7 8\n1 x 2 3 4 5 6 7 8\n'"
    );
    desk.write("p/sample/1.in", "120345678\n\n12034567\n102345678");
    desk.check("a.py")
        .assert_refused(&["p/sample/1.in:3: found 8 tiles"]);
}

#[test]
fn a_manifest_may_be_saved_by_windows_and_leave_numbers_unquoted() {
    let manifest = "format = 1\r\ntitle = \"八数码\"\r\ngoal = 102345678\r\nanswer = \"steps\"\r\n\
        unsolvable = -1\r\nmethod = \"astar\"\r\n[input]\r\nblank = 0\r\n[generator]\r\nseed = \"7\"\r\n";
    let desk = Desk::new();
    desk.write("a.py", "print(1)");
    let pasted = format!("\u{feff}{manifest}")
        .replace(' ', "\u{a0}")
        .replace('\n', "");
    for bytes in [gbk(manifest), utf16(manifest), pasted.into_bytes()] {
        desk.write("p/problem.toml", bytes)
            .check("a.py")
            .assert_prints(&["八数码", "Accepted"]);
    }
}

#[test]
fn a_bad_case_is_refused_with_the_file_the_cause_and_the_remedy() {
    let huge = "1".repeat(5 << 20);
    for (file, contents, parts) in [
        (
            "secret/1.in",
            "120345677",
            ["tile 7 appears twice, and 8 is missing", "each tile once"],
        ),
        (
            "secret/1.in",
            "021345678",
            ["cannot reach the goal", "Swap two tiles"],
        ),
        ("secret/1.in", "\n", ["holds no board", "Type a board"]),
        (
            "secret/1.in",
            "120345678\n120345678",
            ["several boards", "many = true"],
        ),
        (
            "secret/1.in",
            &huge,
            ["larger than the limit of 4 MiB", "split"],
        ),
        (
            "secret/1.in",
            "1203\n45678",
            ["do not fit the shape 3x3", "Retype"],
        ),
        ("secret/1.txt", TWO_AWAY, ["never be run", "end in .in"]),
        ("sample/1.ans", "4", ["the minimum is 2", "Change it to 2"]),
        ("sample/2.ans", "2", ["no .in file", "Add the .in"]),
        (
            "sample/2.in.txt",
            TWO_AWAY,
            ["ends in .txt", "Take the .txt off"],
        ),
        ("secret/a/b/1.in", TWO_AWAY, ["never be run", "do not nest"]),
        ("1.in", TWO_AWAY, ["never be run", "Move it"]),
    ] {
        let desk = Desk::new();
        let output = desk
            .write(&format!("p/{file}"), contents)
            .write("a.py", "")
            .check("a.py");
        output
            .assert_refused(&parts)
            .assert_refused(&[&format!("p/{file}: ")]);
    }
}

#[test]
fn every_bad_case_is_reported_in_one_run() {
    let desk = Desk::new();
    desk.write("p/secret/1.in", "1")
        .write("p/secret/2.in", "2")
        .write("p/Secrets/3.in", TWO_AWAY);
    desk.check("a.py")
        .assert_refused(&["secret/1.in", "secret/2.in", "Rename it to secret."]);
}

#[test]
fn a_bad_manifest_is_refused_with_the_cause() {
    let with = |more: &str| format!("{STEPS}{more}");
    let desk = Desk::new();
    for (manifest, parts) in [
        (
            with("[limits]\ncpu_second = 1"),
            [":5: unknown field `cpu_second`", "`cpu_seconds`"],
        ),
        (
            with("[limits.pyhton]"),
            ["unknown field `pyhton`", "`python`"],
        ),
        (
            STEPS.replace("answer", "anwser"),
            [":3: unknown field `anwser`", "spelling"],
        ),
        (
            STEPS.replace("steps", "step"),
            [
                "knows here are: `steps`, `path`, `shortest-path`",
                "`shortest-path`",
            ],
        ),
        (
            STEPS.replace("\"steps\"", "“steps”"),
            [":3: ", "straight quotes"],
        ),
        (
            STEPS.replace("\"012345678\"", "012345678"),
            [":2: ", "double quotes"],
        ),
        (
            STEPS.replace("678", "677"),
            ["goal: tile 7 appears twice", "each tile once"],
        ),
        (String::new(), ["missing field `format`", "required"]),
        ("format = 2\nnew = 1".into(), ["not format 2", "Upgrade"]),
        (
            with("[limits]\ncpu_seconds = nan"),
            ["limits.cpu_seconds is out of range", "3600"],
        ),
        (
            with("[limits.c]\nmemory_mib = -1"),
            ["limits.c.memory_mib", "from 16"],
        ),
        (
            with("[points]"),
            ["no group any points", "remove the table"],
        ),
        (
            with("[points]\ndeep = 1"),
            ["\"deep\", which has no cases", "The groups are: sample."],
        ),
        (
            with(&format!("title = {}", "[".repeat(100_000))),
            [":4: ", "Correct"],
        ),
    ] {
        let output = desk.write("p/problem.toml", manifest).check("a.py");
        output
            .assert_refused(&parts)
            .assert_refused(&["p/problem.toml"]);
    }
}

#[test]
fn a_problem_that_is_not_there_is_named() {
    let desk = Desk::new();
    desk.write("a.py", "print(2)")
        .write("empty/problem.toml", STEPS)
        .write("forest-gems/a.py", "print(2)");
    let check = |problem| desk.judge(&["check", problem, "a.py", "--only=sample"]);
    check("forest_gem").assert_refused(&["Did you mean forest-gems?"]);
    check("a.py").assert_refused(&["The problem comes first"]);
    check("tmp").assert_refused(&["tmp: this folder has no problem.toml"]);
    check("empty").assert_refused(&["empty: this problem has no cases"]);
    check("forest-gems").assert_accepted();
    check("p/problem.toml").assert_accepted();
}
