//! A board that is no secret, on which a program's fault shows.

use std::sync::Arc;

use npuzzle_solver::Board;

use crate::examine::CaseRun;
use crate::examine::diagnosis::{Behaviour, Cause, Diagnosis};
use crate::examine::watch::{Departure, SearchFlaw, SearchHint};
use crate::puzzle::rules::Mistake;
use crate::{CompileError, Fault, Part};

/// The board is drawn from so many of the shallowest on which the program fails.
const SHALLOWEST: usize = 3;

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
    Fails(Fault),
    /// Its search takes a wrong step, though its answer may be right.
    Departs {
        step: usize,
        /// It is `None` if one of the two boards of that step is secret.
        departure: Option<Box<Departure>>,
    },
    /// Its heuristic gives more than the least cost.
    Overestimates {
        h: f64,
        distance: usize,
    },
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
                failures.push((puzzle, fault));
            }
        }
        // The solved board and the unsolvable ones say least about a search.
        failures.sort_by_key(|(puzzle, _)| match puzzle.depth() {
            Some(0) | None => usize::MAX,
            Some(depth) => depth,
        });
        let verdict = failures.first()?.1.verdict();
        failures.retain(|(_, fault)| fault.verdict() == verdict);
        let count = failures.len().min(SHALLOWEST) as u64;
        let (puzzle, fault) = failures[(lot % count) as usize];
        Some(Self::OnABoard {
            board: puzzle.board,
            goal: puzzle.goal,
            symptom: Symptom::Fails(fault.clone()),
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
    if let Some(departure) = &hint.departure {
        let mut shown = None;
        if !has_a_secret(part, departure) {
            shown = Some(Box::new(departure.clone()));
        }
        let symptom = Symptom::Departs {
            step: departure.step,
            departure: shown,
        };
        return Some((departure.board, symptom));
    }
    // Where any path will do, to overestimate is no fault.
    if hint.flaw != SearchFlaw::Overestimates || !part.terms.rules.wants_the_best() {
        return None;
    }
    let excess = hint.watched.overestimate?;
    let symptom = Symptom::Overestimates {
        h: excess.h,
        distance: excess.depth,
    };
    Some((excess.board, symptom))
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
