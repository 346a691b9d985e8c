//! Is it A*? Boards of equal depth cost a blind search the same, but one that a heuristic guides
//! finds some easy and some hard. `docs/instructors/method.md` gives the reasoning and its limits.

mod boards;
mod decision;
mod stopwatch;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use decision::median;

use crate::Part;
use crate::Terms;
use crate::run::executor::Executor;
use boards::BoardPairs;
use decision::Baseline;
use stopwatch::{Stop, Stopwatch};

const DEPTHS: [usize; 8] = [10, 12, 14, 16, 18, 20, 24, 28];
const MAX_ROUNDS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    pub kind: SearchKind,
    #[serde(rename = "doubt")]
    pub why_unknown: Option<WhyUnknown>,
    /// On a board one move from the goal.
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
}

/// For each board, the least of all the rounds: noise only ever adds.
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

pub struct MethodProbe<'a> {
    part: &'a Part,
    pairs_by_depth: [OnceLock<Option<BoardPairs>>; DEPTHS.len()],
}

impl Search {
    pub fn unknown(why_unknown: WhyUnknown) -> Self {
        Self {
            kind: SearchKind::Unknown,
            why_unknown: Some(why_unknown),
            baseline_ms: None,
            baseline_pages: None,
            measurements: Vec::new(),
        }
    }

    pub fn is_blind(&self) -> bool {
        matches!(self.kind, SearchKind::Uninformed | SearchKind::Precomputed)
    }
}

impl<'a> MethodProbe<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            pairs_by_depth: Default::default(),
        }
    }

    /// `terms` are those on which this program is run, which adapting may have changed.
    pub fn examine<E: Executor>(&self, program: &mut E, terms: &Terms) -> Result<Search, E::Error> {
        if !self.part.oracle.has_table() {
            return Ok(Search::unknown(WhyUnknown::NoTable));
        }
        let (mut watch, mut measurements) = (
            Stopwatch::new(&self.part.oracle, terms, program),
            Vec::new(),
        );
        let (kind, why_unknown) = match self.climb(&mut watch, &mut measurements) {
            Ok(kind) if kind == SearchKind::Informed || watch.was_mostly_right() => (kind, None),
            Ok(_) => (SearchKind::Unknown, Some(WhyUnknown::WrongAnswers)),
            Err(Stop::WhyUnknown(why_unknown)) => (SearchKind::Unknown, Some(why_unknown)),
            Err(Stop::Error(error)) => return Err(error),
        };
        let (baseline_ms, baseline_pages) = watch
            .baseline()
            .map(|base| (base.ms.least, base.pages.least))
            .unzip();
        Ok(Search {
            kind,
            why_unknown,
            baseline_ms,
            baseline_pages,
            measurements,
        })
    }

    /// Goes deeper until the search stands out from the start-up, and then until it is plain.
    fn climb<E: Executor>(
        &self,
        watch: &mut Stopwatch<E>,
        measurements: &mut Vec<Measurement>,
    ) -> Result<SearchKind, Stop<E::Error>> {
        let mut base = watch.time_baseline(3)?;
        let pairs = |index: usize| {
            self.pairs_by_depth[index]
                .get_or_init(|| BoardPairs::at(self.part, DEPTHS[index]))
                .as_ref()
        };
        let (mut deepest, mut has_searched) = (None, false);
        for pairs in (0..DEPTHS.len()).map_while(pairs) {
            deepest = Some(pairs);
            if !stands_out(watch, pairs, base)? {
                continue;
            }
            has_searched = true;
            if let Some(kind) = measure(watch, pairs, measurements, decision::by_contrast)? {
                return Ok(kind);
            }
            base = watch.time_baseline(0)?;
        }
        let is_flat = |_: &[Measurement], last: &Measurement, base| {
            decision::is_precomputed(last, base).then_some(SearchKind::Precomputed)
        };
        match deepest.filter(|_| decision::could_build_a_table(base)) {
            Some(pairs) => {
                measure(watch, pairs, measurements, is_flat)?.ok_or(WhyUnknown::Unclear.into())
            }
            None => Err(if has_searched {
                WhyUnknown::Unclear
            } else {
                WhyUnknown::TooFast
            }
            .into()),
        }
    }
}

/// Twice, since one slow run is common.
fn stands_out<E: Executor>(
    watch: &mut Stopwatch<E>,
    pairs: &BoardPairs,
    base: Baseline,
) -> Result<bool, Stop<E::Error>> {
    Ok(decision::stands_out(base, watch.time(&pairs.hard[0])?)
        && decision::stands_out(base, watch.time(&pairs.hard[1])?))
}

/// A kind counts once two rounds in a row give it.
fn measure<E: Executor>(
    watch: &mut Stopwatch<E>,
    pairs: &BoardPairs,
    measurements: &mut Vec<Measurement>,
    decide: impl Fn(&[Measurement], &Measurement, Baseline) -> Option<SearchKind>,
) -> Result<Option<SearchKind>, Stop<E::Error>> {
    measurements.retain(|earlier| earlier.depth != pairs.depth);
    let unmeasured = || vec![f64::MAX; pairs.easy.len()];
    let mut now = Measurement {
        depth: pairs.depth,
        rounds: 0,
        easy_ms: unmeasured(),
        hard_ms: unmeasured(),
        easy_pages: unmeasured(),
        hard_pages: unmeasured(),
        weakest_contrast: pairs.weakest_contrast,
    };
    let (earlier, mut previous) = (measurements.len(), None);
    while now.rounds < MAX_ROUNDS {
        // In turn, so that a change in the machine's load falls on both alike.
        for index in 0..pairs.easy.len() {
            let (easy, hard) = (
                watch.time(&pairs.easy[index])?,
                watch.time(&pairs.hard[index])?,
            );
            for (least, cost) in [
                (&mut now.easy_ms, easy.ms),
                (&mut now.hard_ms, hard.ms),
                (&mut now.easy_pages, easy.pages),
                (&mut now.hard_pages, hard.pages),
            ] {
                least[index] = least[index].min(cost);
            }
        }
        now.rounds += 1;
        measurements.truncate(earlier);
        measurements.push(now.clone());
        let base = watch.time_baseline(2)?;
        let kind = decide(&measurements[..earlier], &now, base);
        // The budget is better spent deeper than on repeating what shows nothing.
        if kind == previous && (now.rounds > 1 || decision::is_slow_to_start(base)) {
            return Ok(kind);
        }
        previous = kind;
    }
    Ok(None)
}
