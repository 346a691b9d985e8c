//! A board that is no secret, on which a program's fault shows.

use std::sync::{Arc, LazyLock};

use npuzzle_solver::Board;
use regex::Regex;

use crate::examine::CaseRun;
use crate::examine::diagnosis::{Behaviour, Cause, Diagnosis};
use crate::examine::watch::{Departure, SearchFlaw, SearchHint};
use crate::puzzle::rules::Mistake;
use crate::{CompileError, Fault, Part, Puzzle};

/// The board is drawn from so many of the shallowest on which the program fails.
const SHALLOWEST: usize = 3;

static EXCEPTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[A-Z][A-Za-z]+(?:Error|Exception)\b").unwrap());

pub enum Flaw {
    NotBuilt(CompileError),
    OnABoard {
        board: Board,
        goal: Board,
        symptom: Symptom,
    },
}

/// What a program does wrong on one board.
pub enum Symptom {
    Fails {
        fault: Fault,
        /// This is only the name of the exception, since its message may quote any board.
        exception: Option<String>,
    },
    /// Its search takes a wrong step, though its answer may be right.
    Departs {
        step: usize,
        /// It is `None` if one of the two boards of that step is secret.
        departure: Option<Box<Departure>>,
    },
    /// Its heuristic gives more than the least cost.
    Overestimates { h: f64, distance: usize },
}

struct Failure<'r> {
    puzzle: &'r Puzzle,
    fault: &'r Fault,
    crash_report: &'r str,
}

impl Flaw {
    /// A run that fails shows a fault best. After it comes what only the `hints` know of.
    pub fn find(part: &Part, runs: &[&CaseRun], hints: &[Diagnosis], lot: u64) -> Option<Self> {
        if let Some(flaw) = Self::of_a_failure(part, runs, lot) {
            return Some(flaw);
        }
        hints.iter().find_map(|hint| Self::of_a_hint(part, hint))
    }

    fn of_a_failure(part: &Part, runs: &[&CaseRun], lot: u64) -> Option<Self> {
        let mut failures = Vec::new();
        for run in runs {
            if let Some(fault) = &run.run.fault
                && let Some(puzzle) = run.result().puzzle_at_fault()
                && !part.is_secret(puzzle.board)
                && !quotes_a_secret(part, fault)
            {
                failures.push(Failure {
                    puzzle,
                    fault,
                    crash_report: &run.run.crash_report,
                });
            }
        }
        // The solved board and the unsolvable ones say least about a search.
        failures.sort_by_key(|failure| match failure.puzzle.depth() {
            Some(0) | None => usize::MAX,
            Some(depth) => depth,
        });
        let verdict = failures.first()?.fault.verdict();
        failures.retain(|failure| failure.fault.verdict() == verdict);
        let count = failures.len().min(SHALLOWEST) as u64;
        let failure = &failures[(lot % count) as usize];
        let exception = EXCEPTION.find_iter(failure.crash_report).last();
        Some(Self::OnABoard {
            board: failure.puzzle.board,
            goal: failure.puzzle.goal,
            symptom: Symptom::Fails {
                fault: failure.fault.clone(),
                exception: exception.map(|name| name.as_str().to_owned()),
            },
        })
    }

    fn of_a_hint(part: &Part, hint: &Diagnosis) -> Option<Self> {
        let (board, symptom) = match &hint.cause {
            Cause::Search(hint) => seen_by_watching(part, hint)?,
            Cause::Inadmissible { .. } => {
                let Behaviour::Heuristic(excess) = &hint.example.as_ref()?.shown else {
                    return None;
                };
                let symptom = Symptom::Overestimates {
                    h: excess.h,
                    distance: excess.depth,
                };
                (excess.board, symptom)
            }
            _ => return None,
        };
        if part.is_secret(board) {
            return None;
        }
        Some(Self::OnABoard {
            board,
            goal: part.oracle.goal(),
            symptom,
        })
    }
}

fn seen_by_watching(part: &Part, hint: &SearchHint) -> Option<(Board, Symptom)> {
    // One board is easier to talk about than a step. But where any path will do, to overestimate
    // is no fault.
    if hint.flaw == SearchFlaw::Overestimates
        && part.terms.rules.wants_the_best()
        && let Some(excess) = hint.watched.overestimate
        && !part.is_secret(excess.board)
    {
        let symptom = Symptom::Overestimates {
            h: excess.h,
            distance: excess.depth,
        };
        return Some((excess.board, symptom));
    }
    let departure = hint.departure.as_ref()?;
    let mut shown = None;
    if !has_a_secret(part, departure) {
        shown = Some(Box::new(departure.clone()));
    }
    let symptom = Symptom::Departs {
        step: departure.step,
        departure: shown,
    };
    Some((departure.board, symptom))
}

/// A wrong path may come to a secret board by chance.
fn quotes_a_secret(part: &Part, fault: &Fault) -> bool {
    let Fault::Wrong(wrong) = fault else {
        return false;
    };
    match wrong.mistake {
        Mistake::EndedElsewhere { board, .. } | Mistake::NotOneMove { board, .. } => {
            part.is_secret(board)
        }
        _ => false,
    }
}

fn has_a_secret(part: &Part, departure: &Departure) -> bool {
    part.is_secret(departure.took.board) || part.is_secret(departure.instead_of.board)
}

/// The hint without any evidence that could name a secret board. No hint comes of a secret run, but
/// a search or a path may pass through such a board by chance.
pub fn without_secret_boards(part: &Part, mut hint: Diagnosis) -> Diagnosis {
    hint.example = None;
    if let Cause::Search(search) = &mut hint.cause {
        search.departure = None;
        let watched = Arc::make_mut(&mut search.watched);
        watched
            .overestimate
            .take_if(|excess| part.is_secret(excess.board));
    }
    hint
}
