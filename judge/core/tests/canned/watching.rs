//! What a search is called, from the boards that it holds. The programs here are searches that
//! write what a recorder would.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Write;
use std::sync::LazyLock;

use npuzzle_core::assess::{Assessor, Options};
use npuzzle_core::examine::diagnosis::Diagnosis;
use npuzzle_core::examine::watch::{Algorithm, HeuristicName, SearchFault, Watched};
use npuzzle_core::puzzle::space::{Estimate, scramble};
use npuzzle_core::{Output, Part};
use npuzzle_solver::{Board, Move};

use crate::support::*;

type H = fn(Board) -> f64;
/// From the nodes expanded and generated to the count that a program reports.
type Count = fn(usize, usize) -> usize;

const COUNTED: &str = "answer = 'steps'\noutput.expanded = 'Expanded: (\\d+)'";
static A_STAR: LazyLock<Assessor> = LazyLock::new(|| asking("method = 'astar'"));
static MANHATTAN: LazyLock<Assessor> =
    LazyLock::new(|| asking("method = 'astar'\nheuristic = 'manhattan'"));

/// Each gives a rank among the boards of equal f, from g and the age.
const TIE_BREAKS: [fn(i64, i64) -> i64; 5] = [
    |_, age| age,
    |_, age| -age,
    |g, age| age - (g << 32),
    |g, age| age + (g << 32),
    |_, age| scramble(age as u64) as i64,
];
const MOVE_ORDERS: [[Move; 4]; 2] = [
    [Move::Up, Move::Down, Move::Left, Move::Right],
    [Move::Right, Move::Up, Move::Left, Move::Down],
];

fn asking(keys: &str) -> Assessor<'static> {
    Assessor::new(problem(&format!("{keys}\n{COUNTED}")))
}

#[derive(Clone, Copy, PartialEq)]
enum Duplicates {
    /// A shorter route goes into the open list too, and the longer is thrown away when it comes up.
    Lazy,
    NeverUpdated,
    /// Only the way back is left out.
    Tree,
    AllKept,
}

#[derive(Clone, Copy)]
struct Searcher {
    h: H,
    g_weight: f64,
    tie_break: fn(i64, i64) -> i64,
    moves: &'static [Move],
    duplicates: Duplicates,
    tests_early: bool,
    shows_numbers: bool,
    reports: Count,
}

const RIGHT: Searcher = Searcher {
    h: |at| known(Estimate::Manhattan, at),
    g_weight: 1.0,
    tie_break: TIE_BREAKS[0],
    moves: &MOVE_ORDERS[0],
    duplicates: Duplicates::Lazy,
    tests_early: false,
    shows_numbers: false,
    reports: |expanded, _| expanded,
};
const BLIND: Searcher = Searcher {
    h: |_| 0.0,
    ..RIGHT
};

fn known(estimate: Estimate, at: Board) -> f64 {
    estimate.towards(board(GOAL))(at)
}

impl Searcher {
    /// It writes the boards that it takes as variable `first`, and their children as the next.
    fn search(&self, start: Board, first: usize, lines: &mut String) -> usize {
        let second = first + 1;
        writeln!(lines, "\u{1}v {first} taken{first} 1 a.py").unwrap();
        writeln!(lines, "\u{1}v {second} child{first} 1 a.py").unwrap();
        let mut routes = vec![(start, start, 0)];
        let mut open = BTreeSet::from([(0, 0, 0)]);
        let mut best = HashMap::from([(start, 0)]);
        let mut expanded = 0;
        'search: while let Some((f, _, route)) = open.pop_first()
            && expanded < 1500
        {
            let (at, parent, g) = routes[route];
            let numbers = if self.shows_numbers {
                format!("{route} {}", f as f64 / 1e6)
            } else {
                "_".into()
            };
            writeln!(lines, "\u{1}s {first} {at} {numbers}").unwrap();
            if at == board(GOAL) {
                break;
            }
            if self.duplicates == Duplicates::Lazy && g > best[&at] {
                continue;
            }
            expanded += 1;
            for child in self.moves.iter().filter_map(|&step| at.slide(step)) {
                writeln!(lines, "\u{1}s {second} {child} _").unwrap();
                if self.tests_early && child == board(GOAL) {
                    break 'search;
                }
                let is_wanted = match self.duplicates {
                    Duplicates::Lazy => best.get(&child).is_none_or(|&known| g + 1 < known),
                    Duplicates::NeverUpdated => !best.contains_key(&child),
                    Duplicates::Tree => child != parent,
                    Duplicates::AllKept => true,
                };
                if is_wanted {
                    best.insert(child, g + 1);
                    let f = self.g_weight * (g + 1) as f64 + (self.h)(child);
                    let tie = (self.tie_break)(g + 1, routes.len() as i64);
                    open.insert(((f * 1e6).round() as i64, tie, routes.len()));
                    routes.push((child, at, g + 1));
                }
            }
        }
        (self.reports)(expanded, routes.len())
    }

    /// The same search with each tie-break and each order of the moves.
    fn in_every_way(self) -> impl Iterator<Item = Self> {
        let with_moves = move |moves: &'static [Move; 4]| {
            TIE_BREAKS.map(|tie_break| Self {
                tie_break,
                moves,
                ..self
            })
        };
        const ORDERS: &[[Move; 4]] = &MOVE_ORDERS;
        ORDERS.iter().flat_map(with_moves)
    }
}

fn run(searchers: &[Searcher], input: &str, ending: &str) -> Output {
    let mut stderr = String::new();
    let mut reported = 0;
    for (index, searcher) in searchers.iter().enumerate() {
        reported = searcher.search(board(input), 2 * index, &mut stderr);
    }
    Output {
        stdout: format!("{}\nExpanded: {reported}\n", depth(input)),
        stderr: stderr + ending,
        ..Output::default()
    }
}

fn watch_with(assessor: &Assessor, program: &(dyn Fn(&str) -> Output + Sync)) -> Watched {
    let cases = &assessor.part().cases[..1];
    let host = Canned::new(program);
    let found = assessor.assess(&host, &submission(), cases, Options::default(), None, &());
    found.unwrap().search.unwrap().watched
}

fn watch(assessor: &Assessor, searchers: &[Searcher]) -> Watched {
    watch_with(assessor, &|input| run(searchers, input, "\u{1}end\n"))
}

fn codes(watched: &Watched) -> String {
    let diagnoses = Diagnosis::all_of_a_search(watched);
    let codes: Vec<&str> = diagnoses.iter().map(|each| each.cause.code()).collect();
    codes.join(" ")
}

#[track_caller]
fn assert_is(watched: &Watched, algorithm: Algorithm, estimate: Option<Estimate>, hints: &str) {
    let found = (watched.algorithm(), watched.heuristic(), codes(watched));
    let wanted = (
        Some(algorithm),
        estimate.map(HeuristicName::Known),
        hints.into(),
    );
    assert_eq!(found, wanted, "{:?}", watched.search);
}

#[test]
fn a_few_boards_that_are_the_same_in_every_run_are_no_search() {
    let goal = board(GOAL);
    let mut stderr = String::from("\u{1}v 0 state 1 a.py\n");
    let (_, near) = goal.successors().next().unwrap();
    let further = near.successors().map(|(_, next)| next);
    for at in [goal, near].into_iter().chain(further) {
        writeln!(stderr, "\u{1}s 0 {at} _").unwrap();
    }
    let watched = watch_with(&A_STAR, &|_| Output {
        stderr: format!("{stderr}\u{1}end\n"),
        ..says(2)
    });
    assert_eq!(
        (watched.algorithm(), codes(&watched)),
        (None, String::new())
    );
}

#[test]
fn a_right_search_is_named_by_its_order_alone_whatever_its_ties() {
    let sound: [(Estimate, H); 4] = [
        (Estimate::Manhattan, RIGHT.h),
        (Estimate::MisplacedTiles, |at| {
            known(Estimate::MisplacedTiles, at)
        }),
        (Estimate::LinearConflict, |at| {
            known(Estimate::LinearConflict, at)
        }),
        (Estimate::Euclidean, |at| known(Estimate::Euclidean, at)),
    ];
    for (estimate, h) in sound {
        for duplicates in [Duplicates::Lazy, Duplicates::Tree] {
            for searcher in (Searcher {
                h,
                duplicates,
                ..RIGHT
            })
            .in_every_way()
            {
                let watched = watch(&A_STAR, &[searcher]);
                assert_is(&watched, Algorithm::Astar, Some(estimate), "");
                assert!(watched.faults().is_empty() && watched.departure.is_none());
                for board in &watched.boards {
                    let expanded = board.expanded.unwrap();
                    assert!((board.least..=board.most.unwrap()).contains(&expanded));
                }
            }
        }
    }
}

#[test]
fn another_search_is_named_and_has_a_first_wrong_step() {
    let manhattan = Some(Estimate::Manhattan);
    let with_blank = Searcher {
        h: |at| known(Estimate::ManhattanWithBlank, at),
        ..RIGHT
    };
    let misplaced = Searcher {
        h: |at| known(Estimate::MisplacedTiles, at),
        ..RIGHT
    };
    let both = "wrong-heuristic inadmissible-heuristic";
    for (wrong, algorithm, estimate, hints) in [
        (BLIND, Algorithm::Bfs, None, "wrong-method"),
        (
            Searcher {
                g_weight: 0.0,
                ..RIGHT
            },
            Algorithm::Greedy,
            manhattan,
            "wrong-method",
        ),
        (
            misplaced,
            Algorithm::Astar,
            Some(Estimate::MisplacedTiles),
            "wrong-heuristic",
        ),
        (
            with_blank,
            Algorithm::Astar,
            Some(Estimate::ManhattanWithBlank),
            both,
        ),
    ] {
        for searcher in wrong.in_every_way() {
            let watched = watch(&MANHATTAN, &[searcher]);
            assert_is(&watched, algorithm, estimate, hints);
            let departure = watched.departure.unwrap();
            let drawing = watched.drawing.unwrap();
            assert!(departure.took.f > departure.instead_of.f);
            assert_eq!(
                drawing.nodes[drawing.steps[departure.step - 1]].board,
                departure.took.board
            );
            assert_eq!(departure.place.unwrap().line, 1);
        }
    }
}

#[test]
fn an_open_board_that_is_not_updated_is_seen_wherever_it_changes_a_step() {
    let stale = Searcher {
        duplicates: Duplicates::NeverUpdated,
        ..RIGHT
    };
    let mut seen = 0;
    for searcher in stale.in_every_way() {
        let watched = watch(&A_STAR, &[searcher]);
        assert_eq!(
            watched.heuristic(),
            Some(HeuristicName::Known(Estimate::Manhattan))
        );
        // With the smaller g first, the first route to a board is always a shortest one.
        let prefers_a_smaller_g = (searcher.tie_break)(1, 0) > (searcher.tie_break)(0, 0);
        let hints = if prefers_a_smaller_g {
            ""
        } else {
            "stale-open-node"
        };
        assert_eq!(codes(&watched), hints);
        seen += usize::from(watched.departure.is_some());
    }
    assert_eq!(seen, 8);
}

#[test]
fn a_weight_and_a_heuristic_of_its_own_are_read_from_its_numbers() {
    let numbered = Searcher {
        shows_numbers: true,
        ..RIGHT
    };
    let weighted = Searcher {
        h: |at| 1.3 * known(Estimate::Manhattan, at),
        ..numbered
    };
    let watched = watch(&A_STAR, &[weighted]);
    assert_is(
        &watched,
        Algorithm::Astar,
        Some(Estimate::Manhattan),
        "inadmissible-heuristic",
    );
    assert_eq!(watched.search.unwrap().weight, Some(1.3));

    let between = |at| (known(Estimate::Manhattan, at) + known(Estimate::MisplacedTiles, at)) / 2.0;
    let sum = |at| known(Estimate::Manhattan, at) + known(Estimate::MisplacedTiles, at);
    let own: [(H, &str); 2] = [(between, ""), (sum, "inadmissible-heuristic")];
    for (h, hints) in own {
        let watched = watch(&A_STAR, &[Searcher { h, ..numbered }]);
        assert_eq!(watched.heuristic(), Some(HeuristicName::Other));
        assert_eq!(codes(&watched), hints);
    }
}

#[test]
fn a_heuristic_that_takes_one_off_for_the_blank_does_not_overestimate() {
    let counted: H = |at| known(Estimate::MisplacedTilesWithBlank, at);
    let one_less: H = |at| known(Estimate::MisplacedTilesWithBlank, at) - 1.0;
    for (h, hints) in [(counted, "inadmissible-heuristic"), (one_less, "")] {
        let searcher = Searcher {
            h,
            shows_numbers: true,
            ..RIGHT
        };
        assert_eq!(codes(&watch(&A_STAR, &[searcher])), hints);
    }
}

#[test]
fn the_steps_show_their_cause() {
    let faults_of = |searcher| watch(&A_STAR, &[searcher]).faults().to_vec();
    let early = Searcher {
        tests_early: true,
        ..RIGHT
    };
    assert_eq!(faults_of(early), [SearchFault::EarlyGoalTest]);

    let aim = board("123456780");
    let h = |at| Estimate::Manhattan.towards(board("123456780"))(at);
    assert_eq!(
        faults_of(Searcher { h, ..RIGHT }),
        [SearchFault::OtherGoal(aim)]
    );

    let moves = &[Move::Up, Move::Down, Move::Right];
    let missing = faults_of(Searcher { moves, ..RIGHT });
    assert!(
        matches!(missing[..], [SearchFault::MissingMove { letter: 'l', .. }]),
        "{missing:?}"
    );

    let repeats = faults_of(Searcher {
        duplicates: Duplicates::AllKept,
        ..RIGHT
    });
    assert!(
        matches!(repeats[..], [SearchFault::Repeats { .. }]),
        "{repeats:?}"
    );
}

#[test]
fn nobody_is_accused_whose_run_may_hold_the_search_that_was_asked_for() {
    for both in [[BLIND, RIGHT], [RIGHT, BLIND]] {
        let watched = watch(&MANHATTAN, &both);
        assert_eq!(watched.other_searches[0].algorithm, Some(Algorithm::Bfs));
        assert_is(&watched, Algorithm::Astar, Some(Estimate::Manhattan), "");
    }

    let stopped_early = watch_with(&A_STAR, &|input| run(&[BLIND], input, ""));
    assert_is(&stopped_early, Algorithm::Bfs, None, "");

    let h = |at: Board| known(Estimate::Manhattan, at) * (1.0 + at.blank() as f64 / 4.0);
    let not_understood = Searcher { h, ..RIGHT };
    let beside_a_blind_one = watch(&A_STAR, &[BLIND, not_understood]);
    assert!(beside_a_blind_one.search.is_none() && codes(&beside_a_blind_one).is_empty());
    let alone = watch(&MANHATTAN, &[not_understood]);
    assert!(
        alone.search.is_none() && alone.drawing.is_some(),
        "{:?}",
        alone.search
    );
    assert_eq!(codes(&alone), "");
}

#[test]
fn a_count_may_have_any_usual_meaning_but_must_have_one() {
    let honest: [Count; 4] = [
        |n, _| n + 1,
        |_, stored| stored,
        |n, stored| stored - n,
        |n, _| 3 * n,
    ];
    let made_up: [Count; 3] = [|_, _| 0, |n, _| n / 4, |n, _| 10 * n];
    for (counts, hints) in [(&honest[..], ""), (&made_up[..], "false-count")] {
        for &reports in counts {
            assert_eq!(
                codes(&watch(&A_STAR, &[Searcher { reports, ..RIGHT }])),
                hints
            );
        }
    }

    let unseen = |input: &str| says(format!("{}\nExpanded: 0", depth(input)));
    assert_eq!(codes(&watch_with(&A_STAR, &unseen)), "false-count");
}

#[test]
fn a_program_that_prints_its_expansions_is_explained_from_those() {
    let printing = |input: &str| {
        let mut lines = String::new();
        RIGHT.search(board(input), 0, &mut lines);
        let taken = lines
            .lines()
            .filter_map(|line| line.strip_prefix("\u{1}s 0 "));
        let draw =
            |line: &str| format!("Node:\n{}\n{}\n{}\n", &line[..3], &line[3..6], &line[6..9]);
        Output {
            stderr: taken.map(draw).collect(),
            ..says(depth(input))
        }
    };
    assert_is(
        &watch_with(&A_STAR, &printing),
        Algorithm::Astar,
        Some(Estimate::Manhattan),
        "",
    );
}

#[test]
fn the_boards_are_no_cases_and_nonsense_from_a_program_names_nothing() {
    let part: &Part = A_STAR.part();
    let cases: HashSet<Board> = part.cases.iter().flat_map(|case| case.boards()).collect();
    let watched = watch(&A_STAR, &[RIGHT]);
    assert_eq!(watched.boards.len(), 7);
    assert!(
        watched
            .boards
            .iter()
            .all(|each| !cases.contains(&each.board))
    );

    let nonsense = "\u{1}v 0 x y\n\u{1}v 0 x 99 ../b\n\u{1}s 7 012345678\n\u{1}s 0 0123456789abcdef01\n\
        \u{1}s 0 é\n\u{1}s 0 102345678 nan inf\n\u{1}s 0 012345678\n\u{1}s 0 102345678\n\u{1}end";
    let babbling = |input: &str| Output {
        stderr: nonsense.into(),
        ..says(depth(input))
    };
    assert!(watch_with(&A_STAR, &babbling).search.is_none());
}
