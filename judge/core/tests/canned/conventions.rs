//! Reading an answer in a course's own form, and what problem.toml may say of that.

use npuzzle_core::problem::DEFAULT_LIMITS;
use npuzzle_core::run::executor::run_case;
use npuzzle_core::show::words;
use npuzzle_core::{Explain, Lang, Language, Viewer};

use crate::support::*;

/// For the board 120345678, whose path is `ll`. Each output comes with words of the complaint, or
/// none.
#[track_caller]
fn reads(keys: &str, outputs: &[(&str, &str)]) {
    let problem = problem(keys);
    let (case, subject) = (
        problem.oracle.case_for("120345678").unwrap(),
        Viewer::in_full(problem, Language::C).subject(),
    );
    let example = problem
        .terms
        .convention
        .example_output(&problem.terms.rules, &case.puzzles[0])
        .unwrap();
    for &(output, complaint) in outputs.iter().chain([&(&*example, "")]) {
        let program = |_: &str| says(output);
        let canned = &mut Canned {
            reads: |_| Some(String::new()),
            ..Canned::new(&program)
        };
        let judged = run_case(
            canned,
            &problem.terms.rules,
            &problem.terms.convention,
            &case,
            DEFAULT_LIMITS,
        )
        .unwrap();
        let said = judged
            .fault
            .map(|fault| words::fault(Lang::ENGLISH, &subject, &fault))
            .unwrap_or_default();
        assert!(
            said.contains(complaint) && said.is_empty() == complaint.is_empty(),
            "{output:.80}: {said}"
        );
    }
}

#[test]
fn words_match_in_any_case_and_only_punctuation_may_lie_between() {
    let long = "['Left', 'Right', ".repeat(50_000) + "'Left', 'Left']";
    reads(
        "answer = 'path'\n[output]\nmoves = ['Up', 'Down', 'Left', 'Right']",
        &[
            ("LEFTleft", ""),
            ("[\"Left\"] -> (left)\r\n", ""),
            (&long, ""),
            ("Left; Left", "';' is not a move (move 2"),
            ("ll", "Use only Up, Down, Left, Right"),
            ("Up", "Move 1, 'Up', takes the blank off"),
        ],
    );
    reads(
        "answer = 'path'\n[output]\nmoves = ['↑', '↓', '←', '→']\nmover = 'tile'",
        &[("→ →", ""), ("←←", "where the tile goes")],
    );
    reads(
        "answer = 'path'\n[output]\nfind = '= (.*)'",
        &[("path = ll", ""), ("path = LL", "'L' is not a move")],
    );
}

#[test]
fn a_pattern_finds_the_answer_and_a_count_must_be_its_length() {
    reads(
        "answer = 'path'\nunsolvable = 'no'\n[output]\nfind = '^path:(.*)$'\ncount = 'cost:\\s*(\\d+)'",
        &[
            ("x\r\npath:ll\r\ncost: 2\r\n", ""),
            ("path:ll\ncost:3", "is 3, but the path has 2"),
            ("path:ll", "needs a line like this: `cost: 1`"),
            ("path:l\ncost:3", "not the goal"),
            ("ll", "needs a line like this: `path: u`"),
            (" no\n", "says unsolvable"),
            ("path: no", "says unsolvable"),
        ],
    );
}

#[test]
fn a_path_may_be_boards_or_tiles() {
    reads(
        "answer = 'shortest-path'\n[input]\nblank = '-1'\n[output]\nmoves = 'boards'",
        &[
            ("120345678 102345678 012345678", ""),
            (
                "3 3\n1 -1 2 3 4 5 6 7 8\n3 3\n[[-1, 1, 2], [3, 4, 5], [6, 7, 8]]",
                "",
            ),
            ("012345678", "neither the start"),
            ("120345678 012345678", "Board 2 of the path"),
            ("102345678 01234567", "Board 2 of the answer"),
            ("102345678 012345678 012345678", "Board 3 of the path"),
            ("120345678 102345678", "not the goal"),
        ],
    );
    reads(
        "answer = 'path'\n[output]\nmoves = 'tiles'",
        &[
            ("2\n1", ""),
            ("2 2 2 1", ""),
            ("2 3", "Move 2, '3'"),
            ("0", "Move 1"),
        ],
    );
}

#[test]
fn helpers_have_exact_answers_too() {
    reads(
        "answer = 'manhattan'",
        &[("2.0", ""), ("4", "it is 2"), ("NaN", "it is 2")],
    );
    reads(
        "answer = 'misplaced'",
        &[("2", ""), ("3", "blank is not counted")],
    );
    reads(
        "answer = 'admissible'",
        &[
            ("0", ""),
            ("1.41", ""),
            ("2.1", "from 0 to"),
            ("-1", "from 0 to"),
        ],
    );
    reads(
        "answer = 'neighbours'",
        &[
            ("102345678\n125340678", ""),
            ("102345678", "the 2 boards"),
            ("102345678 102345678", "each once"),
        ],
    );
}

#[test]
fn hints_speak_in_the_courses_words() {
    let problem = problem("answer = 'path'\n[output]\nmoves = ['N', 'S', 'W', 'E']");
    let hint = |program: &(dyn Fn(&str) -> String + Sync)| {
        let found = assess(problem, &|b| says(program(b)));
        words::diagnosis(
            Lang::ENGLISH,
            &Viewer::in_full(problem, Language::C).subject(),
            &found.advice.diagnoses[0],
        )
    };
    let spelt = |b: &str, to: &str| {
        "udlr"
            .chars()
            .zip(to.chars())
            .fold(shortest(b), |path, (a, b)| path.replace(a, &b.to_string()))
    };
    assert!(hint(&|b| spelt(b, "SNWE")).contains("(N→S S→N)"));
    assert!(hint(&shortest).contains("write N, S, W, E"));
    assert!(hint(&|b| format!("ok: {}", spelt(b, "NSWE"))).contains("among other text"));
}

#[test]
fn a_path_without_its_count_is_not_said_to_be_among_other_text() {
    let output =
        "[output]\nmoves = ['U', 'D', 'L', 'R']\nfind = 'Path: (.*)'\ncount = 'Moves: (.*)'";
    let problem = problem(&format!("answer = 'path'\n{output}"));
    let found = assess(problem, &|b| {
        says(format!("Path: {}", shortest(b).to_uppercase()))
    });
    let subject = Viewer::in_full(problem, Language::C);
    let hint = words::diagnosis(
        Lang::ENGLISH,
        &subject.subject(),
        &found.advice.diagnoses[0],
    );
    assert!(hint.contains("or their number are not written"), "{hint}");
}

#[test]
fn a_convention_that_cannot_work_is_refused_with_its_line() {
    for (table, line, cause) in [
        ("program", "stdin = '{row}'", "{row} is no placeholder"),
        ("program", "args = ['{digits']", "{ is no placeholder"),
        ("program", "stdin = '{goal_rows}'", "never given the board"),
        ("program", "call = 'f({grid}'", "not an expression"),
        ("program", "call = 'f(\"{digits}\")'", "within quotes"),
        (
            "program",
            "files = { '../a' = '{rows}' }",
            "within the working folder",
        ),
        ("program", "entry = 'a[.py'", "pattern is broken"),
        (
            "output",
            "file = 'C:\\out.txt'",
            "within the working folder",
        ),
        ("output", "find = '(a'", "unclosed group"),
        ("output", "count = 'a'", "no group"),
        ("output", "moves = ['u', 'U', 'l', 'r']", "other moves"),
        ("output", "moves = ['u', 'd', 'l', 'ld']", "'ld' could"),
        ("output", "moves = ['u', 'd']", "four words"),
        ("input", "blank = 5", "stand for the blank"),
        ("parts", "score = { points = 1 }", "name of a part"),
        ("parts", "a = { max_depth = 3 }", "no points"),
        ("parts.a", "programme.call = 'f()'\npoints = 1", "programme"),
    ] {
        let said = load(&format!("answer = 'path'\n[{table}]\n{line}"))
            .err()
            .unwrap()
            .in_full(Lang::ENGLISH);
        assert!(
            said.contains("problem.toml:5:") && said.contains(cause),
            "{line}: {said}"
        );
    }
}

#[test]
fn a_part_inherits_key_by_key_and_shares_its_points_by_the_groups_that_are_left() {
    let problem = load(
        "answer = 'path'\nunsolvable = 'no'\n[program]\nargs = ['{digits}']\n[output]\nfind = '(.*)'\nmover = 'tile'\n\
        [points]\nsample = 1\n'secret/near' = 3\n'secret/far' = 6\n\
        [parts.z]\npoints = 8\nmax_depth = 5\noutput.mover = false\n[parts.a]\npoints = 2\nprogram.call = 'f({tiles})'",
    ).unwrap();
    let [z, a] = problem.parts() else { panic!() };
    assert_eq!(
        ["z/sample", "z/secret/near"]
            .map(|group| npuzzle_core::problem::size_and_points(&z.cases, group)),
        [(1, 2.0), (6, 6.0)]
    );
    assert_eq!(
        (z.cases.len(), a.cases.len(), problem.max_score()),
        (7, 21, 10.0)
    );
    let has = |part: &npuzzle_core::Part| {
        let npuzzle_core::Convention { args, output, .. } = &part.terms.convention;
        (args.len(), output.find.is_some(), output.word('u'))
    };
    assert_eq!(
        [has(z), has(a)],
        [(1, true, "u".into()), (0, false, "d".into())]
    );
    assert!(z.is_secret(a.cases[15].puzzles[0].board));
}
