//! Tells a blind search by its cost, in a program that cannot be watched. Boards of equal depth
//! cost a blind search the same, but one that a heuristic guides finds some easy and some hard.

mod baseline;
mod boards;
mod decision;
mod measuring;
mod stopwatch;

use std::sync::OnceLock;

use npuzzle_solver::Cost;
use serde::{Deserialize, Serialize};

pub use baseline::median;

use crate::run::executor::Executor;
use crate::{Part, Terms};
use boards::BoardPairs;
use measuring::{measure, stands_out};
use stopwatch::{Stop, Stopwatch};

const DEPTHS: [usize; 8] = [10, 12, 14, 16, 18, 20, 24, 28];
const FIRST_BASELINE_RUNS: usize = 3;

/// The kind of search that a program makes, with the measurements that show it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timing {
    pub kind: SearchKind,
    #[serde(rename = "doubt")]
    pub why_unknown: Option<WhyUnknown>,
    /// The baseline is the cost of a board that is one move from the goal.
    pub baseline_ms: Option<f64>,
    pub baseline_pages: Option<f64>,
    pub measurements: Vec<Measurement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SearchKind {
    Informed,
    Uninformed,
    /// The cost is the same for any board, as a table's is, and a search's that never stops early.
    Precomputed,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WhyUnknown {
    WrongAnswers,
    TooSlow,
    TooFast,
    Unclear,
    NoTable,
    /// Nothing was seen of its search.
    NotWatched,
    /// The puzzle has two blanks, or moves that differ in cost.
    OtherPuzzle,
}

/// What the boards of one depth cost. Each cost is the least of all the rounds, since noise only
/// ever adds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measurement {
    pub depth: usize,
    pub rounds: usize,
    pub easy_ms: Vec<f64>,
    pub hard_ms: Vec<f64>,
    pub easy_pages: Vec<f64>,
    pub hard_pages: Vec<f64>,
    /// What A* with misplaced tiles expands on the hard boards, over the easy.
    pub weakest_contrast: f64,
}

/// Holds the boards, which are the same for every program of a class.
pub struct Timer<'a> {
    part: &'a Part,
    rungs: [Rung; DEPTHS.len()],
}

/// One depth at which a program may be timed. Its boards are found when they are first needed.
struct Rung {
    depth: usize,
    boards: OnceLock<Option<BoardPairs>>,
}

impl Timing {
    pub fn unknown(why_unknown: WhyUnknown) -> Self {
        Self {
            kind: SearchKind::Unknown,
            why_unknown: Some(why_unknown),
            baseline_ms: None,
            baseline_pages: None,
            measurements: Vec::new(),
        }
    }

    fn known(kind: SearchKind) -> Self {
        Self {
            kind,
            why_unknown: None,
            baseline_ms: None,
            baseline_pages: None,
            measurements: Vec::new(),
        }
    }
}

impl<'a> Timer<'a> {
    pub fn new(part: &'a Part) -> Self {
        let rungs = DEPTHS.map(|depth| Rung {
            depth,
            boards: OnceLock::new(),
        });
        Self { part, rungs }
    }

    /// `terms` are those on which this program is run, which adapting may have changed.
    pub fn examine<E: Executor>(&self, program: &mut E, terms: &Terms) -> Result<Timing, E::Error> {
        if !self.part.oracle.has_table() {
            return Ok(Timing::unknown(WhyUnknown::NoTable));
        }
        // Boards of equal depth then differ in what they cost a blind search.
        if terms.rules.measure() != Cost::Move || self.part.oracle.goal().shape().blanks() > 1 {
            return Ok(Timing::unknown(WhyUnknown::OtherPuzzle));
        }
        let mut watch = Stopwatch::new(&self.part.oracle, terms, program);
        let mut measurements = Vec::new();
        let mut finding = match self.climb(&mut watch, &mut measurements) {
            Ok(SearchKind::Informed) => Timing::known(SearchKind::Informed),
            // A program is called blind only if it solves the boards that it is given.
            Ok(kind) if watch.was_mostly_right() => Timing::known(kind),
            Ok(_) => Timing::unknown(WhyUnknown::WrongAnswers),
            Err(Stop::WhyUnknown(why_unknown)) => Timing::unknown(why_unknown),
            Err(Stop::Error(error)) => return Err(error),
        };
        finding.measurements = measurements;
        if let Some(base) = watch.baseline() {
            finding.baseline_ms = Some(base.ms.least);
            finding.baseline_pages = Some(base.pages.least);
        }
        Ok(finding)
    }

    /// Goes deeper until the search stands out from the start-up, and then until it is plain.
    fn climb<E: Executor>(
        &self,
        watch: &mut Stopwatch<E>,
        measurements: &mut Vec<Measurement>,
    ) -> Result<SearchKind, Stop<E::Error>> {
        let mut base = watch.time_baseline(FIRST_BASELINE_RUNS)?;
        let mut deepest = None;
        let mut has_searched = false;
        for rung in &self.rungs {
            let Some(boards) = rung
                .boards
                .get_or_init(|| BoardPairs::at(self.part, rung.depth))
            else {
                break;
            };
            deepest = Some(boards);
            if !stands_out(watch, boards, base)? {
                continue;
            }
            has_searched = true;
            if let Some(kind) = measure(watch, boards, measurements, decision::by_contrast)? {
                return Ok(kind);
            }
            // Measuring has timed the baseline again.
            base = watch.time_baseline(0)?;
        }

        if let Some(boards) = deepest
            && base.could_build_a_table()
        {
            let kind = measure(watch, boards, measurements, |_, now, base| {
                decision::by_flatness(now, base)
            })?;
            return kind.ok_or(WhyUnknown::Unclear.into());
        }
        if has_searched {
            Err(WhyUnknown::Unclear.into())
        } else {
            Err(WhyUnknown::TooFast.into())
        }
    }
}
