//! A sample as the handout prints it: how it is checked, and where students see it.

use crate::support::*;

/// The desk's sample is 120345678, whose path is `ll`.
const CONVENTION: &str = r"format = 1
goal = '012345678'
answer = 'shortest-path'
program.stdin = '''{rows}
'''
[output]
find = '^Path:(.*)$'
count = '^Moves: (\d+)$'
expanded = 'expanded (\d+) nodes'
moves = ['U', 'D', 'L', 'R']
";
const INPUT: &str = "Row 1? 1 2 0\nRow 2? 3 4 5\nRow 3? 6 7 8";
const OUTPUT: &str = "Solved! I expanded 17 nodes.\nMoves: 2\nPath: L, L";

fn desk_with(input: &str, output: &str) -> Desk {
    Desk::with(&format!(
        "{CONVENTION}[sample]\ninput = '''\n{input}\n'''\noutput = '''\n{output}\n'''\n"
    ))
}

#[track_caller]
fn assert_has_no_pattern(text: &str) {
    assert!(!text.contains("(.*)") && !text.contains(r"\d"), "{text}");
}

#[test]
fn students_see_the_sample_as_it_was_typed() {
    let desk = desk_with(INPUT, OUTPUT);
    desk.judge(&["export", "p", "--to=student", "--out=e"])
        .assert_prints(&[]);
    desk.write("silent.py", "print('LL')")
        .write("wrong.py", "print('Moves: 1\\nPath: L')");
    let silent = desk.check("silent.py");
    silent.assert_rejected(&["needs a line like this: `Path: L, L`"]);
    for text in [
        desk.judge(&["list", "e"]).stdout,
        desk.read("e/samples.txt"),
        silent.stdout,
        desk.check("wrong.py").stdout,
    ] {
        for line in INPUT.lines().chain(OUTPUT.lines()) {
            assert!(text.contains(line), "{line}: {text}");
        }
        assert_has_no_pattern(&text);
    }
}

#[test]
fn without_a_sample_a_line_is_made_up_for_each_pattern() {
    let desk = Desk::with(CONVENTION);
    let listed = desk.judge(&["list", "p"]);
    listed.assert_prints(&["Path: LL", "Moves: 2", "expanded 2 nodes"]);
    assert_has_no_pattern(&listed.stdout);
    let checked = desk.write("a.py", "print('Path: LL')").check("a.py");
    checked.assert_rejected(&["needs a line like this: `Moves: 1`"]);
    assert_has_no_pattern(&checked.stdout);
}

#[test]
fn a_sample_that_a_program_could_not_follow_is_an_error_with_its_line() {
    for (input, output, complaint) in [
        ("1 2 0 3 4 5 6 7 8", OUTPUT, "the line `3 4 5`"),
        ("120\n345\n678", OUTPUT, "the line `1 2 0`"),
        (INPUT, &OUTPUT.replace("L, L", "R, R"), "off the board"),
        (INPUT, &OUTPUT.replace(": 2", ": 3"), "count given is 3"),
        (INPUT, &OUTPUT.replace("Path", "path"), "`Path: LL`"),
        (
            INPUT,
            &OUTPUT.replace("nodes", "states"),
            "no count of nodes",
        ),
    ] {
        let line = if input == INPUT { 17 } else { 12 };
        desk_with(input, output)
            .judge(&["list", "p"])
            .assert_refused(&[&format!("problem.toml:{line}:"), complaint]);
    }
}

#[test]
fn validate_has_a_code_for_a_wrong_sample() {
    Desk::with("format = 1\ngoal = '1230'\nanswer = 'steps'\nsample.output = 2")
        .write("p/sample/1.in", "1203")
        .judge(&["validate", "p"])
        .assert_rejected(&["error[wrong-sample] p/problem.toml:4", "the minimum is 1"]);
}

#[test]
fn a_part_takes_the_sample_at_the_top_if_that_suits_it_or_has_its_own() {
    let manifest = "format = 1\ngoal = '012345678'\nanswer = 'steps'
        sample.input = 'Board b = new Board({{1, 2, 0}, {3, 4, 5}, {6, 7, 8}});'
        sample.output = 2
        [parts.moves]\npoints = 1\nprogram.call = 'moves({grid})'
        [parts.near]\npoints = 1\nanswer = 'neighbours'\nprogram.call = 'near({digits})'
        [parts.path]\npoints = 1\nanswer = 'path'\nprogram.args = ['a*', '{commas}']
        sample = { input = '$ ./solve \"a*\" 1,2,0,3,4,5,6,7,8', output = 'lrll' }";
    let listed = Desk::with(manifest).judge(&["list", "p"]);
    listed.assert_prints(&["$ ./solve", "lrll"]);
    assert_eq!(listed.stdout.matches("new Board").count(), 1);

    Desk::with(&manifest.replace("lrll", "l"))
        .judge(&["list", "p"])
        .assert_refused(&["[parts.path]", "not the goal"]);
    Desk::with(&manifest.replace("output = 2", "output = 3"))
        .judge(&["list", "p"])
        .assert_refused(&["[parts.moves]", "the minimum is 2"]);
}

#[test]
fn a_sample_of_many_boards_is_shown_whole() {
    let desk = Desk::with(
        "format = 1\ngoal = '012345678'\nanswer = 'path'\ninput.many = true
        sample.output = \"lrll\\nl\"",
    );
    desk.write("p/sample/1.in", "120345678\n102345678")
        .judge(&["list", "p"])
        .assert_prints(&["102345678", "lrll"]);
}

#[test]
fn another_goal_leaves_the_sample_behind() {
    let desk = Desk::with(
        "format = 1\nshape = '2x3'\ngoal = '123450'\nanswer = 'steps'\nsample.input = 'Board: 123405'",
    );
    desk.write("p/sample/1.in", "123405")
        .judge(&["new", "q", "--from=p", "--goal=012345"])
        .assert_prints(&[]);
    assert!(!desk.read("q/problem.toml").contains("123405"));
}
