//! Each cause, earned by a right program with one fault put into it.

use npuzzle_core::convention::Missing;
use npuzzle_core::puzzle::space::Estimate;
use npuzzle_core::{Answer, Assessment, CompileError, Ending, Limit, Output, Part, Verdict};
use npuzzle_solver::DistanceTable;

use crate::support::*;

#[track_caller]
fn earns(problem: &Part, hint: &str, program: impl Fn(&str) -> Output + Sync) {
    let found = assess(problem, &program);
    assert_ne!(found.report.verdict(), Verdict::Accepted);
    assert_hint(problem, &found, hint);
}

fn respelt(input: &str, letters: [&str; 4]) -> Vec<String> {
    shortest(input)
        .chars()
        .map(|step| letters["udlr".find(step).unwrap()].into())
        .collect()
}

fn raises(report: &str, output: Output) -> Output {
    Output {
        ending: Ending::Exited(1),
        crash_report: report.into(),
        ..output
    }
}

#[test]
fn extra_output() {
    earns(&STEPS, "extra-output: 'Enter 9 digits: 1'", |b| {
        says(format!("Enter 9 digits: {}", depth(b)))
    });
    earns(&STEPS, "extra-output", |b| {
        says(format!("{b}\nsteps={} in 0.5 s, 7 nodes", depth(b)))
    });
    earns(&CALLED, "extra-output", |b| {
        says(respelt(b, ["u", "d", "l", "r"]).join(" -> "))
    });
}

#[test]
fn input_that_is_ignored_or_expected_otherwise() {
    earns(&STEPS, "ignores-input: the same for every board", |_| {
        says(11)
    });
    earns(&STEPS, "input-style: pause", |b| {
        raises("EOFError", says(depth(b)))
    });
    let rows = |input: &str| (input.lines().count() == 3).then(|| input.replace([' ', '\n'], ""));
    let with_goal = |input: &str| {
        input
            .split_once('\n')
            .filter(|two| two.1 == GOAL)
            .map(|two| two.0.into())
    };
    for (reads, hint) in [
        (rows as fn(&str) -> _, "input-style: a row to a line"),
        (with_goal, "input-style: goal"),
    ] {
        let found = Canned {
            reads,
            ..Canned::new(&|b| says(depth(b)))
        }
        .assess(&STEPS);
        assert_hint(&STEPS, &found.unwrap(), hint);
    }
}

#[test]
fn wrong_counts() {
    earns(&STEPS, "off-by-one: one too many", |b| says(depth(b) + 1));
    earns(&STEPS, "off-by-one: one too few", |b| {
        says(depth(b).saturating_sub(1))
    });
    earns(&STEPS, "below-minimum: than any path", |b| {
        says(depth(b).min(12))
    });
    earns(&STEPS, "not-shortest: overestimates", |b| {
        says(depth(b) + depth(b) / 15 * 2)
    });
    earns(&STEPS, "not-shortest: g + h", |b| {
        says(depth(b) + depth(b) / 5 * 20)
    });
    earns(&STEPS, "counts-nodes: probably", |b| {
        says(depth(b).pow(3) / 3 + depth(b))
    });
}

#[test]
fn wrong_goal() {
    let other = DistanceTable::new(board("123456780")).unwrap();
    earns(&STEPS, "wrong-goal: goal 123456780", |b| {
        says(other.distance(board(b)).unwrap())
    });
    earns(
        &CALLED,
        "wrong-goal: This problem's goal is 012345678",
        |b| says(other.shortest_path(board(b)).unwrap()),
    );
}

#[test]
fn paths_that_one_change_would_mend() {
    let backwards = |mut steps: Vec<String>| {
        steps.reverse();
        says(steps.concat())
    };
    earns(&CALLED, "off-by-one: lacks a move at its start", |b| {
        says(shortest(b).get(1..).unwrap_or(""))
    });
    earns(
        &CALLED,
        "swapped-directions: u→l d→r l→u r→d",
        |b| says(respelt(b, ["l", "r", "u", "d"]).concat()),
    );
    earns(&CALLED, "reversed-path: backwards", |b| {
        backwards(respelt(b, ["u", "d", "l", "r"]))
    });
    earns(&CALLED, "reversed-path: from the goal", |b| {
        backwards(respelt(b, ["d", "u", "r", "l"]))
    });
    earns(&CALLED, "wrong-alphabet", |b| {
        says(respelt(b, ["上", "下", "左", "右"]).concat())
    });
    earns(&CALLED, "wrong-alphabet", |b| {
        says(respelt(b, ["Up", "Down", "Left", "Right"]).join(", "))
    });
    earns(&PATH, "not-shortest", |b| {
        says(shortest(b) + &"rl".repeat(depth(b) / 15))
    });
}

#[test]
fn the_solved_board_and_giving_up() {
    earns(&CALLED, "solved-board: empty path", |b| {
        says(if b == GOAL {
            "tset".into()
        } else {
            shortest(b)
        })
    });
    earns(&STEPS, "solved-board: answer 0", |b| {
        if b == GOAL {
            raises("", says(""))
        } else {
            says(depth(b))
        }
    });
    earns(&STEPS, "false-unsolvable: only on the deeper boards", |b| {
        if depth(b) < 9 {
            says(depth(b))
        } else {
            says("无解")
        }
    });
    earns(
        &STEPS,
        "false-unsolvable: the goal is not 012345678",
        |_| says("No solution"),
    );
}

#[test]
fn a_program_that_is_never_called() {
    let lacks = |is_attribute| {
        let missing = Missing {
            name: "".into(),
            is_attribute,
            found: vec!["Solver".into()],
        };
        Output {
            returned: Some(Answer::Missing(missing)),
            ..says("")
        }
    };
    earns(&CALLED, "missing-entry-point: found only Solver", |_| {
        lacks(false)
    });
    earns(
        &CALLED,
        "missing-entry-point: Solution has no method salvePuzzle",
        |_| lacks(true),
    );
    let loading = |ending| Output {
        failed_at_import: true,
        ..ends(ending)
    };
    earns(&CALLED, "runs-at-import: never finishes loading", |_| {
        loading(Ending::Stopped(Limit::Cpu))
    });
    earns(&CALLED, "runs-at-import: reads input", |_| {
        raises("EOFError", loading(Ending::Exited(1)))
    });
    earns(&CALLED, "runs-at-import: ends while", |_| {
        loading(Ending::Exited(0))
    });
    earns(&CALLED, "", |_| {
        raises("NameError: Base", loading(Ending::Exited(1)))
    });
    let unbuilt =
        Assessment::not_built(&STEPS.cases, CompileError::NoMainMethod, Default::default());
    assert_hint(&STEPS, &unbuilt, "missing-entry-point: main");
}

#[test]
fn a_search_that_is_right_but_slow() {
    let stopped = || ends(Ending::Stopped(Limit::Cpu));
    earns(&STEPS, "slow-search: 512 ms", |b| {
        if depth(b) > 10 {
            stopped()
        } else {
            takes(1 << depth(b), says(depth(b)))
        }
    });
    // Without growth it is rather an endless loop.
    earns(&STEPS, "", |b| {
        if depth(b) > 10 {
            stopped()
        } else {
            says(depth(b))
        }
    });
    let with_unsolvable = problem("answer = 'steps'\nunsolvable = -1");
    earns(with_unsolvable, "slow-search: inversions", |b| {
        if b == UNSOLVABLE {
            stopped()
        } else {
            says(depth(b))
        }
    });
}

#[test]
fn the_audit_names_a_bad_heuristic_or_swap_in_a_program_that_passes() {
    let [manhattan, with_blank] =
        [Estimate::Manhattan, Estimate::ManhattanWithBlank].map(|each| each.towards(board(GOAL)));
    let patchy = |b: npuzzle_solver::Board| if b.blank() == 4 { 0.0 } else { manhattan(b) };
    for (heuristic, swap, hint) in [
        (&manhattan as &(dyn Fn(_) -> _ + Sync), None, ""),
        (&with_blank, None, "inadmissible-heuristic: calcDistH"),
        (
            &patchy,
            None,
            "inconsistent-heuristic: falls by more than 1",
        ),
        (
            &manhattan,
            Some("None"),
            "wrong-move-map: moveMap('012345678', 0, 3)",
        ),
    ] {
        let program = |b: &str| says(shortest(b));
        let found = Canned {
            heuristic: Some(heuristic),
            swap,
            ..Canned::new(&program)
        }
        .assess(&CALLED)
        .unwrap();
        assert_eq!(found.report.verdict(), Verdict::Accepted);
        assert_hint(&CALLED, &found, hint);
    }
}

#[test]
fn thin_evidence_earns_nothing() {
    earns(&STEPS, "", |b| says(b.parse::<usize>().unwrap_or(0) % 41));
    earns(&STEPS, "", |b| {
        says(depth(b) + if depth(b) == 7 { 3 } else { 0 })
    });
    earns(&STEPS, "", |b| {
        says(depth(b) + if depth(b) == 9 { 20 } else { 0 })
    });
    earns(&STEPS, "", |_| says(""));
    earns(&STEPS, "", |b| {
        if depth(b) == 9 {
            raises("", says(""))
        } else {
            says(depth(b))
        }
    });
    earns(&CALLED, "", |b| {
        says(respelt(b, ["u", "u", "l", "l"]).concat())
    });
}
