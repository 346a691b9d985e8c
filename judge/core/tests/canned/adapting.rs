//! Right and faulty searches, each in the forms that students give them.

use npuzzle_core::adapt::{Adapter, Discovery};
use npuzzle_core::{Assessment, Ending, Language, Output, Part, Report, Submission, Verdict};
use npuzzle_solver::{AStar, Board, DistanceTable, Heuristic, Manhattan, Move, Path};

use crate::support::*;

type Reads = fn(&str) -> Option<String>;
type Writes = fn(Board, &Path) -> Output;
/// `None` if it gives up.
type Solver = fn(Board) -> Option<Path>;

/// Each with the changes that it needs.
const INPUTS: [(&str, Reads); 9] = [
    ("input-spaced", |input| {
        nine(input.lines().next()?.split(' '))
    }),
    ("input-commas", |input| nine(input.split(','))),
    ("input-rows", |input| {
        nine(input.split(['\n', ' '])).filter(|_| input.lines().count() == 3)
    }),
    ("input-lines", |input| nine(input.lines())),
    ("input-size", |input| digits(input.strip_prefix("3\n")?)),
    ("input-goal", |input| {
        digits(input.strip_suffix(GOAL)?.trim_end())
    }),
    ("input-goal", |input| {
        digits(input.strip_prefix(GOAL)?.trim_start())
    }),
    ("input-blank", |input| {
        digits(&input.replace('0', "?").replace('x', "0"))
    }),
    ("input-menu", |input| digits(input.strip_prefix("1\n")?)),
];

/// Each with the changes that it needs where a count is asked for.
const OUTPUTS: [(&str, Writes); 9] = [
    ("output-among-text", |_, path| {
        says(format!("Nodes: 57\nSteps: {}\n0.3 s", path.len()))
    }),
    ("output-among-text", |_, path| {
        says(format!("共需 {} 步，扩展了 8 个结点", path.len()))
    }),
    ("output-boards", |start, path| {
        says(drawn(boards(start, path), "0"))
    }),
    ("output-boards", |start, path| {
        says(drawn(boards(start, path).into_iter().rev(), "_"))
    }),
    ("output-boards", |start, path| {
        let trace = drawn(
            start
                .successors()
                .map(|(_, next)| next)
                .chain([board(SAMPLE)]),
            "*",
        );
        says(format!(
            "Expanded:\n{trace}Path:\n{}",
            drawn(boards(start, path), "*")
        ))
    }),
    ("output-moves", |_, path| {
        says(format!("Path: {}", spelt(path, "Up Down Left Right", ", ")))
    }),
    ("output-moves", |_, path| {
        says(format!("移动：{}", spelt(path, "下 上 右 左", "")))
    }),
    ("output-moves", |_, path| says(spelt(path, "↑ ↓ ← →", " "))),
    ("exit-status", |_, path| Output {
        ending: Ending::Exited(3),
        ..says(path.len())
    }),
];

const RIGHT: Solver = |start| shortest(&start.to_string()).parse().ok();
const FAULTY: [(&str, Solver); 5] = [
    ("weighted", |start| weighted(start, 3)),
    ("greedy", |start| weighted(start, 30)),
    ("gives up", |start| {
        RIGHT(start).filter(|path| path.len() <= 15)
    }),
    ("a detour when deep", |start| {
        let path = RIGHT(start)?;
        let detour = path
            .first()
            .filter(|_| path.len() > 13)
            .map(|&it| [it, it.opposite()]);
        Some(
            detour
                .into_iter()
                .flatten()
                .chain(path.iter().copied())
                .collect(),
        )
    }),
    ("a shortcut when deep", |start| {
        let path = RIGHT(start)?;
        Some(
            path.iter()
                .copied()
                .skip(if path.len() > 13 { 2 } else { 0 })
                .collect(),
        )
    }),
];

fn digits(input: &str) -> Option<String> {
    let is_a_board = input.len() == 9 && input.bytes().all(|byte| byte.is_ascii_digit());
    is_a_board.then(|| input.into())
}

fn nine<'t>(tiles: impl Iterator<Item = &'t str>) -> Option<String> {
    let tiles: Vec<_> = tiles.collect();
    digits(&tiles.concat()).filter(|_| tiles.len() == 9)
}

fn weighted(start: Board, weight: u32) -> Option<Path> {
    let manhattan = Manhattan::new(board(GOAL));
    let found = AStar::new(board(GOAL), |it| weight * manhattan.estimate(it)).solve(start);
    Some(found.unwrap().path)
}

fn boards(start: Board, path: &Path) -> Vec<Board> {
    let mut all = vec![start];
    for &step in path.iter() {
        all.extend(all.last().unwrap().slide(step));
    }
    all
}

fn drawn(boards: impl IntoIterator<Item = Board>, blank: &str) -> String {
    let draw = |board: Board| {
        let tiles: Vec<_> = board.to_string().chars().map(String::from).collect();
        let rows = tiles
            .chunks(3)
            .map(|row| format!("| {} |\n", row.join(" | ")));
        format!("+---+\n{}", rows.collect::<String>().replace('0', blank))
    };
    boards.into_iter().map(draw).collect()
}

fn spelt(path: &Path, words: &str, between: &str) -> String {
    let word = |step| {
        words
            .split(' ')
            .nth(Move::ALL.iter().position(|it| it == step).unwrap())
    };
    path.iter()
        .filter_map(word)
        .collect::<Vec<_>>()
        .join(between)
}

fn run(
    problem: &'static Part,
    reads: Reads,
    solver: Solver,
    writes: Writes,
) -> Assessment<'static> {
    let program = |input: &str| {
        solver(board(input)).map_or(says("No solution"), |path| writes(board(input), &path))
    };
    Canned {
        reads,
        ..Canned::new(&program)
    }
    .assess(problem)
    .unwrap()
}

fn passed(report: &Report) -> Vec<bool> {
    report
        .results
        .iter()
        .map(|result| result.verdict() == Verdict::Accepted)
        .collect()
}

fn changes(found: &Assessment) -> String {
    let changes = found.advice.changes.iter();
    changes
        .map(|change| change.code())
        .collect::<Vec<_>>()
        .join(" ")
}

const COUNT: Writes = |_, path| says(path.len());
const LETTERS: Writes = |_, path| says(path);

fn forms() -> impl Iterator<Item = (&'static str, Reads, Writes)> {
    let by_input = INPUTS.into_iter().map(|(code, reads)| (code, reads, COUNT));
    by_input.chain(OUTPUTS.map(|(code, writes)| (code, digits as Reads, writes)))
}

#[test]
fn a_right_search_passes_in_each_form_and_is_told_only_what_differs() {
    for (number, (code, reads, writes)) in forms().enumerate() {
        let found = run(&STEPS, reads, RIGHT, writes);
        assert_ne!(found.report.verdict(), Verdict::Accepted, "{number}");
        assert_eq!(changes(&found), code, "{number}");
        assert_eq!(found.best_report().verdict(), Verdict::Accepted, "{number}");
    }
}

#[test]
fn a_count_is_read_from_a_tables_row() {
    let writes: Writes = |_, path| {
        let menu = "[1] Misplaced [2] Manhattan [3] Euclid [4] Conflicts [5] Quit";
        says(format!(
            "{menu}\nNodes\tSteps\tSeconds\n57\t{}\t0.004\n{menu}",
            path.len()
        ))
    };
    assert_eq!(
        run(&STEPS, digits, RIGHT, writes).best_report().verdict(),
        Verdict::Accepted
    );
}

#[test]
fn no_step_is_an_empty_path_unless_the_program_denies_that_there_is_one() {
    fn boards_after(start: Board, path: &Path) -> String {
        drawn(boards(start, path).into_iter().skip(1), "0")
    }
    let boards_alone: Writes = |start, path| says(format!("Path:\n{}", boards_after(start, path)));
    let words: Writes = |_, path| says(format!("Path: {}", spelt(path, "↑ ↓ ← →", " ")));
    let denies_an_empty_path: Solver = |start| RIGHT(start).filter(|path| !path.is_empty());
    let is_unsolved: Vec<bool> = STEPS
        .cases
        .iter()
        .map(|case| case.depth() != Some(0))
        .collect();
    assert!(is_unsolved.contains(&false));
    for writes in [boards_alone, words] {
        let right = run(&STEPS, digits, RIGHT, writes);
        assert_eq!(right.best_report().verdict(), Verdict::Accepted);
        let faulty = run(&STEPS, digits, denies_an_empty_path, writes);
        assert_eq!(passed(faulty.best_report()), is_unsolved);
    }
}

#[test]
fn any_input_goes_with_any_output() {
    for ((input, reads), (output, writes)) in INPUTS.into_iter().zip(OUTPUTS) {
        let found = run(&STEPS, reads, RIGHT, writes);
        assert_eq!(changes(&found), format!("{input} {output}"));
        assert_eq!(
            found.best_report().verdict(),
            Verdict::Accepted,
            "{input} {output}"
        );
    }
}

#[test]
fn a_faulty_search_passes_no_case_in_another_form_that_it_fails_in_the_problems_own() {
    for (fault, solver) in FAULTY {
        let plain = passed(&run(&STEPS, digits, solver, COUNT).report);
        assert!(plain.contains(&false), "{fault}");
        for (number, (_, reads, writes)) in forms().enumerate() {
            let found = run(&STEPS, reads, solver, writes);
            let gained = passed(found.best_report())
                .into_iter()
                .zip(&plain)
                .any(|(it, &was)| it && !was);
            assert!(!gained, "{fault} in form {number}");
            // These are right on every trial board, and keep what they earn.
            if !["weighted", "greedy"].contains(&fault) {
                assert_eq!(
                    passed(found.best_report()),
                    plain,
                    "{fault} in form {number}"
                );
            }
        }
    }
}

#[test]
fn a_right_blind_search_earns_nothing_for_the_a_star_beside_it() {
    fn best(start: Board) -> Path {
        RIGHT(start).unwrap()
    }
    let comparisons: [Writes; 3] = [
        |start, path| {
            let best = best(start).len();
            says(format!("BFS moves: {best}\nA* moves: {}", path.len()))
        },
        |start, path| {
            let best = best(start).len();
            says(format!(
                "A*\nSteps: {}\nBreadth-first\nSteps: {best}",
                path.len()
            ))
        },
        |start, path| {
            let [blind, own] = [&best(start), path].map(|path| drawn(boards(start, path), "0"));
            says(format!("广度优先\n{blind}A*算法\n{own}"))
        },
    ];
    for (number, writes) in comparisons.into_iter().enumerate() {
        let right = run(&STEPS, digits, RIGHT, writes);
        assert_eq!(right.best_report().verdict(), Verdict::Accepted, "{number}");
        for (fault, solver) in [FAULTY[0], FAULTY[3]] {
            let found = run(&STEPS, digits, solver, writes);
            let verdict = found.best_report().verdict();
            assert_ne!(verdict, Verdict::Accepted, "{fault} in form {number}");
        }
    }
}

#[test]
fn a_path_is_read_from_boards_or_words_and_held_to_the_same_rules() {
    for (_, writes) in &OUTPUTS[2..8] {
        assert_eq!(
            run(&PATH, digits, RIGHT, *writes).best_report().verdict(),
            Verdict::Accepted
        );
        for (fault, solver) in &FAULTY[2..] {
            let plain = passed(&run(&PATH, digits, *solver, LETTERS).report);
            assert_eq!(
                passed(run(&PATH, digits, *solver, *writes).best_report()),
                plain,
                "{fault}"
            );
        }
    }
    // A count is no path.
    assert!(run(&PATH, digits, RIGHT, OUTPUTS[0].1).adapted.is_none());
}

#[test]
fn what_is_no_search_gains_nothing() {
    let guesses: [Writes; 9] = [
        |_, _| {
            says(
                (0..40)
                    .map(|number| format!("{number} "))
                    .collect::<String>(),
            )
        },
        |_, _| {
            says(
                (0..40)
                    .map(|number| format!("Steps: {number}\n"))
                    .collect::<String>(),
            )
        },
        |_, _| says("Steps: 11"),
        |start, _| {
            says(format!(
                "Steps: {}",
                Manhattan::new(board(GOAL)).estimate(start)
            ))
        },
        |start, _| {
            let h = Manhattan::new(board(GOAL)).estimate(start);
            says(format!("a {h} b {} c {} d {}", h + 2, h + 4, h + 6))
        },
        |start, _| says(drawn([start, board(GOAL)], "0")),
        |start, path| says(drawn(boards(start, path).into_iter().step_by(2), "0")),
        |_, path| says(format!("Path: {}", spelt(path, "up up left left", " "))),
        // Every board that a breadth-first search meets near the path, the path's among them.
        |start, path| {
            let near = |it: Board| {
                [it].into_iter()
                    .chain(it.successors().map(|(_, next)| next))
            };
            says(drawn(boards(start, path).into_iter().flat_map(near), "0"))
        },
    ];
    for (number, guess) in guesses.into_iter().enumerate() {
        for (problem, reads) in [
            (&STEPS, digits as Reads),
            (&STEPS, INPUTS[2].1),
            (&PATH, digits),
        ] {
            assert!(
                run(problem, reads, RIGHT, guess).adapted.is_none(),
                "{number}"
            );
        }
    }
}

#[test]
fn another_goal_is_named_and_earns_nothing() {
    let other = DistanceTable::new(board("123456780")).unwrap();
    let program = |b: &str| says(format!("Steps: {}", other.distance(board(b)).unwrap_or(99)));
    let found = Canned {
        reads: INPUTS[2].1,
        ..Canned::new(&program)
    }
    .assess(&STEPS)
    .unwrap();
    assert!(found.adapted.is_none());
    assert_hint(&STEPS, &found, "wrong-goal: 123456780");
}

#[test]
fn the_problem_decides_what_an_adapted_score_is_worth() {
    let program = |b: &str| says(format!("Steps: {}", depth(b)));
    for (keys, share) in [
        ("", 0.0),
        ("[marking]\nadapted = 80", 0.8),
        ("[marking]\nadapted = 100", 1.0),
    ] {
        let problem = problem(&format!("answer = 'steps'\n{keys}"));
        let found = assess(problem, &program);
        assert_eq!(found.report.score(None).0, 0.0);
        assert_eq!(found.earned(problem), share * problem.max_score());
    }
    for wrong in ["101", "-1", "'all'"] {
        assert!(load(&format!("answer = 'steps'\n[marking]\nadapted = {wrong}")).is_err());
    }
}

#[test]
fn a_program_that_passes_pays_nothing_and_no_search_goes_on_for_long() {
    let runs = |program: &(dyn Fn(&str) -> Output + Sync)| {
        let canned = Canned::new(program);
        canned.assess(&STEPS).unwrap();
        canned.runs.get() - STEPS.cases.len()
    };
    assert_eq!(runs(&|b| says(depth(b))), 0);
    // These are the runs that watch its search.
    assert_eq!(runs(&|b| says(depth(b) + depth(b) / 15 * 2)), 3);
    assert!((1..=600).contains(&runs(&|_| says("1. A*\n2. Manhattan\n3. Again"))));
}

/// A board that is on no short path.
const FAR: &str = "876543210";

fn with_a_jump(start: Board, path: &Path) -> Vec<Board> {
    let mut all = boards(start, path);
    let middle = all.len() / 2;
    all[middle] = board(FAR);
    all
}

#[test]
fn a_right_number_elsewhere_does_not_overrule_a_wrong_answer() {
    let programs: [(&str, Writes); 13] = [
        ("false-unsolvable: after it has given", |start, path| {
            says(drawn(boards(start, path), "0") + "No solution.")
        }),
        ("wrong-count: '-1'", |start, path| {
            says(drawn(boards(start, path), "0") + "Moves: -1")
        }),
        ("wrong-count: '999'", |start, path| {
            says(drawn(boards(start, path), "0") + "Minimum number of moves: 999")
        }),
        ("wrong-count", |_, path| {
            says(format!("depth {}\nSteps: 999", path.len()))
        }),
        ("wrong-count", |_, path| {
            says(format!("{path}\n共需 {} 步", 2 * path.len()))
        }),
        ("off-by-one: too many", |_, path| {
            let trace: String = (0..=path.len())
                .map(|n| format!("expanding {n}\n"))
                .collect();
            says(format!("{trace}Steps: {}", path.len() + 1))
        }),
        ("off-by-one: too few", |start, path| {
            says(
                drawn(boards(start, path), "0")
                    + &format!("Solved in {} moves", path.len().max(1) - 1),
            )
        }),
        ("off-by-one", |_, path| {
            says(format!("{path}\n{}", path.len() + 1))
        }),
        ("off-by-one", |_, path| {
            says(format!("g = {}\nAnswer: {}", path.len(), path.len() + 1))
        }),
        ("illegal-path", |start, path| {
            let numbered = with_a_jump(start, path).into_iter().enumerate().skip(1);
            says(
                numbered
                    .map(|(n, it)| format!("Move {n}:\n{}", drawn([it], "0")))
                    .collect::<String>(),
            )
        }),
        ("illegal-path", |start, path| {
            says(drawn(with_a_jump(start, path), "_") + &format!("Moves: {}", path.len()))
        }),
        ("illegal-path", |_, path| {
            says(drawn(vec![board(GOAL); path.len() + 1], "0") + &format!("Moves: {}", path.len()))
        }),
        ("illegal-path", |_, path| {
            says(format!(
                "{}\nMoves: {}",
                "up ".repeat(path.len()),
                path.len()
            ))
        }),
    ];
    for (hint, writes) in programs {
        let found = run(&STEPS, digits, RIGHT, writes);
        assert!(found.adapted.is_none(), "{hint}");
        assert_hint(&STEPS, &found, hint);
    }
}

#[test]
fn a_count_of_something_else_is_no_wrong_answer() {
    let programs: [Writes; 8] = [
        |start, path| {
            let labelled = |(depth, board)| format!("  ↓\n(d={depth})\n{}", drawn([board], "0"));
            says(
                boards(start, path)
                    .into_iter()
                    .enumerate()
                    .map(labelled)
                    .collect::<String>(),
            )
        },
        |_, path| {
            says(format!(
                "{}\n{} moves",
                spelt(path, "down up right left", "\nMove tile "),
                path.len()
            ))
        },
        |_, path| {
            says(format!(
                "Moves: {}\nPath length: {}",
                path.len(),
                path.len() + 1
            ))
        },
        |_, path| {
            says(format!(
                "Depth: {}\nSteps: {}",
                path.len(),
                7 * path.len() + 3
            ))
        },
        |start, path| says(drawn(boards(start, path), "0") + "Nodes expanded: 90\nMax depth: 31"),
        |_, path| says(format!("A* moves: {}\nDFS moves: 412", path.len())),
        |start, path| {
            says(
                drawn(boards(start, path).into_iter().take(path.len()), "0")
                    + &format!("Moves: {}", path.len()),
            )
        },
        |_, path| {
            let backwards: Path = path.iter().rev().copied().collect();
            says(format!("{backwards}\nMoves: {}", path.len()))
        },
    ];
    for (number, writes) in programs.into_iter().enumerate() {
        let found = run(&STEPS, digits, RIGHT, writes);
        assert_eq!(found.best_report().verdict(), Verdict::Accepted, "{number}");
    }
}

#[test]
fn a_path_that_goes_wrong_only_on_deep_boards_loses_those_cases() {
    let found = run(&STEPS, digits, RIGHT, |start, path| {
        let shown = if path.len() > 13 {
            with_a_jump(start, path)
        } else {
            boards(start, path)
        };
        says(drawn(shown, "0") + &format!("Moves: {}", path.len()))
    });
    for result in &found.best_report().results {
        assert_eq!(
            result.verdict() == Verdict::Accepted,
            result.case.depth() <= Some(13)
        );
    }
}

#[test]
fn moves_beside_their_number_are_not_said_to_lack_it() {
    let found = run(&STEPS, digits, RIGHT, |_, path| {
        says(format!("{path}\n{}\n0.25ms", path.len()))
    });
    assert_eq!(changes(&found), "output-among-text");
}

#[test]
fn few_forms_are_tried_on_a_program_that_answers_for_the_goal_in_its_source() {
    let other = DistanceTable::new(board("123456780")).unwrap();
    let program = |b: &str| says(other.distance(board(b)).unwrap_or(99));
    let runs = |source: &str| {
        let canned = Canned::new(&program);
        let submission = Submission::of_one_source(Language::Python, "a.py", source);
        let found = Adapter::new(&STEPS).search(&submission, &canned).unwrap();
        assert!(matches!(found, Discovery::OtherGoal(_)));
        canned.runs.get()
    };
    assert!(runs("goal = '123456780'\nsys.stdin.read()") < 50);
    assert!(runs("sys.stdin.read()") > 50);
}
