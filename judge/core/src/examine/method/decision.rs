//! From costs to a kind. To call a heuristic search blind is the worse mistake, so that takes more.

use super::{Measurement, SearchKind};
use crate::Language;

/// Each is hard over easy, where a blind search gives 1.
const INFORMED_RATIO: f64 = 1.45;
const BLIND_RATIO: f64 = 1.15;
/// A small but steady difference is a very weak heuristic.
const BLIND_RATIO_IF_APART: f64 = 1.05;
const DOUBTFUL_RATIO: f64 = 1.3;
/// Deeper down, misplaced tiles comes too near to blind to be told from it.
const LEAST_WEAKEST_CONTRAST: f64 = 1.6;
/// From one depth to the next. A cost that is equal but does not grow is no search.
const BLIND_GROWTH: f64 = 1.35;
/// What it costs to touch a large static array, on a slow machine.
const MS_A_MIB: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Cost {
    pub ms: f64,
    pub pages: f64,
}

/// What it costs to start, and to solve a board of one move.
#[derive(Clone, Copy)]
pub struct Baseline {
    pub ms: Gauge,
    pub pages: Gauge,
    memory_mib: f64,
    language: Language,
}

/// One measure of cost.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub least: f64,
    noise: f64,
}

/// One depth on one gauge, above the baseline.
struct Reading {
    easy: f64,
    hard: f64,
    noise: f64,
    /// Nearly every hard board costs more than every easy one.
    is_apart: bool,
}

impl Baseline {
    pub fn of(costs: &[Cost], memory_bytes: u64, language: Language) -> Option<Self> {
        let gauge = |values: Vec<f64>, share: f64, floor: f64| {
            let least = values.iter().copied().reduce(f64::min)?;
            Some(Gauge {
                least,
                noise: (median(&values) - least).max(share * least).max(floor),
            })
        };
        // Java's compiler works beside the program, and touches memory as it does.
        let steadiness = if language == Language::Java {
            0.015
        } else {
            0.0005
        };
        Some(Self {
            ms: gauge(costs.iter().map(|cost| cost.ms).collect(), 0.05, 0.03)?,
            pages: gauge(
                costs.iter().map(|cost| cost.pages).collect(),
                steadiness,
                1.5,
            )?,
            memory_mib: (memory_bytes >> 20) as f64,
            language,
        })
    }

    /// By time, and by memory.
    fn read(self, of: &Measurement) -> [Reading; 2] {
        [
            self.ms.read(&of.easy_ms, &of.hard_ms),
            self.pages.read(&of.easy_pages, &of.hard_pages),
        ]
    }
}

impl Gauge {
    fn read(self, easy: &[f64], hard: &[f64]) -> Reading {
        let wins: usize = hard
            .iter()
            .map(|hard| easy.iter().filter(|&easy| hard > easy).count())
            .sum();
        Reading {
            is_apart: 10 * wins >= 9 * easy.len() * hard.len(),
            easy: median(easy) - self.least,
            hard: median(hard) - self.least,
            noise: self.noise,
        }
    }
}

impl Reading {
    fn exceeds(&self, ratio: f64) -> bool {
        self.hard >= ratio * self.easy && self.hard - self.easy >= 3.0 * self.noise
    }

    fn is_clear(&self) -> bool {
        self.easy >= 5.0 * self.noise
    }
}

pub fn stands_out(base: Baseline, cost: Cost) -> bool {
    let rises = |gauge: Gauge, value: f64| value - gauge.least >= 5.0 * gauge.noise;
    // The time that a table takes varies by much, and each run of it is dear.
    let is_telling = !could_build_a_table(base) || cost.ms > 2.0 * base.ms.least;
    is_telling && rises(base.ms, cost.ms) || rises(base.pages, cost.pages)
}

pub fn is_slow_to_start(base: Baseline) -> bool {
    base.ms.least > 50.0
}

pub fn by_contrast(
    earlier: &[Measurement],
    now: &Measurement,
    base: Baseline,
) -> Option<SearchKind> {
    if base
        .read(now)
        .iter()
        .any(|reading| reading.is_apart && reading.exceeds(INFORMED_RATIO))
    {
        return Some(SearchKind::Informed);
    }
    let before = earlier.last()?;
    let could_tell = [before, now]
        .iter()
        .all(|each| each.weakest_contrast >= LEAST_WEAKEST_CONTRAST);
    let hints_at_a_heuristic =
        |reading: Reading| reading.is_apart && reading.exceeds(DOUBTFUL_RATIO);
    let has_a_hint = [before, now]
        .into_iter()
        .flat_map(|each| base.read(each))
        .any(hints_at_a_heuristic);
    // Memory is the steadier, where the search uses any.
    let gauge = usize::from(base.read(before)[1].is_clear());
    let (before, now) = (&base.read(before)[gauge], &base.read(now)[gauge]);
    let is_level = |reading: &Reading| {
        let most = if reading.is_apart {
            BLIND_RATIO_IF_APART
        } else {
            BLIND_RATIO
        };
        reading.is_clear() && reading.hard <= most * reading.easy
    };
    let grows = now.easy >= BLIND_GROWTH * before.easy;
    (could_tell && !has_a_hint && is_level(before) && is_level(now) && grows)
        .then_some(SearchKind::Uninformed)
}

/// Whether its start-up takes as long as a search of the whole space would. In Java the machine's
/// own start-up is too large and unsteady to tell.
pub fn could_build_a_table(base: Baseline) -> bool {
    let least_ms = match base.language {
        Language::Java => return false,
        Language::Python | Language::Executable => 150.0,
        Language::C | Language::Cpp | Language::Rust => 10.0,
    };
    base.ms.least - MS_A_MIB * base.memory_mib >= least_ms
}

/// Even the deepest boards cost no more than one move does.
pub fn is_precomputed(deepest: &Measurement, base: Baseline) -> bool {
    let [ms, pages] = base.read(deepest);
    let is_flat = |reading: &Reading, most: f64| {
        reading.hard <= most && !(reading.is_apart && reading.exceeds(1.0))
    };
    could_build_a_table(base)
        && is_flat(&pages, 5.0 * pages.noise)
        && is_flat(&ms, 0.5 * base.ms.least)
}

pub fn median(values: &[f64]) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair is the cost of the easy boards and of the hard, above a baseline of 2 ms and 500 pages.
    fn measured(depth: usize, ms: [f64; 2], pages: [f64; 2]) -> Measurement {
        let five = |base: f64, cost: f64| {
            (0..5)
                .map(|board| base + cost * (1.0 + 0.01 * f64::from(board)))
                .collect()
        };
        Measurement {
            depth,
            rounds: 1,
            easy_ms: five(2.0, ms[0]),
            hard_ms: five(2.0, ms[1]),
            easy_pages: five(500.0, pages[0]),
            hard_pages: five(500.0, pages[1]),
            weakest_contrast: 2.0,
        }
    }

    #[test]
    fn a_search_is_blind_only_if_its_cost_is_level_at_two_depths_and_grows() {
        let base = Baseline::of(
            &[Cost {
                ms: 2.0,
                pages: 500.0,
            }],
            0,
            Language::Python,
        )
        .unwrap();
        let earlier = [measured(12, [4.0, 4.0], [50.0, 50.0])];
        let kind = |ms, pages| by_contrast(&earlier, &measured(14, ms, pages), base);
        assert_eq!(
            kind([10.0, 10.0], [130.0, 130.0]),
            Some(SearchKind::Uninformed)
        );
        assert_eq!(
            kind([10.0, 10.0], [130.0, 260.0]),
            Some(SearchKind::Informed)
        );
        assert_eq!(
            kind([10.0, 20.0], [130.0, 130.0]),
            Some(SearchKind::Informed)
        );
        assert_eq!(kind([10.0, 13.5], [130.0, 130.0]), None);
        assert_eq!(kind([4.0, 4.0], [50.0, 50.0]), None);
        assert_eq!(by_contrast(&[], &earlier[0], base), None);
    }
}
