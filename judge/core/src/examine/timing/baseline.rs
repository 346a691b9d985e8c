//! What a program costs before it searches, and how the cost of some boards compares with that.

use super::Measurement;
use crate::Language;

/// However steady the runs were, noise is taken to be at least this share of the cost.
const MS_NOISE_SHARE: f64 = 0.05;
const PAGES_NOISE_SHARE: f64 = 0.0005;
const LEAST_MS_NOISE: f64 = 0.03;
const LEAST_PAGES_NOISE: f64 = 1.5;
/// A cost is clear of the baseline once it is this many times the noise above it.
pub const CLEAR_OF_NOISE: f64 = 5.0;
/// Two costs differ once they are this many times the noise apart.
const DIFFERENT_DESPITE_NOISE: f64 = 3.0;
/// What it costs to touch a large static array, on a slow machine.
const MS_A_MIB: f64 = 1.5;
const SLOW_START_MS: f64 = 50.0;

/// The processor time of one run, and the pages of memory that it touched.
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

/// The baseline by one measure of cost.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub least: f64,
    noise: f64,
}

/// What the easy and the hard boards of one depth cost above the baseline, by one measure.
pub struct Contrast {
    pub easy: f64,
    pub hard: f64,
    pub noise: f64,
    /// Nearly every hard board costs more than every easy one.
    pub is_apart: bool,
}

/// The contrast at one depth by both measures.
pub struct Contrasts {
    pub ms: Contrast,
    pub pages: Contrast,
}

impl Cost {
    /// The lesser of the two by each measure.
    pub fn min(self, other: Self) -> Self {
        Self {
            ms: self.ms.min(other.ms),
            pages: self.pages.min(other.pages),
        }
    }
}

impl Baseline {
    /// It is `None` if there are no costs.
    pub fn of(costs: &[Cost], memory_bytes: u64, language: Language) -> Option<Self> {
        let ms: Vec<f64> = costs.iter().map(|cost| cost.ms).collect();
        let pages: Vec<f64> = costs.iter().map(|cost| cost.pages).collect();
        Some(Self {
            ms: Gauge::of(&ms, MS_NOISE_SHARE, LEAST_MS_NOISE)?,
            pages: Gauge::of(&pages, PAGES_NOISE_SHARE, LEAST_PAGES_NOISE)?,
            memory_mib: (memory_bytes >> 20) as f64,
            language,
        })
    }

    pub fn contrasts(self, measurement: &Measurement) -> Contrasts {
        Contrasts {
            ms: self.ms.contrast(&measurement.easy_ms, &measurement.hard_ms),
            pages: self
                .pages
                .contrast(&measurement.easy_pages, &measurement.hard_pages),
        }
    }

    /// Whether a run of this cost has clearly done more than start.
    pub fn is_exceeded_by(self, cost: Cost) -> bool {
        // The time that a table takes varies by much, and each run of it is dear.
        let time_can_tell = !self.could_build_a_table() || cost.ms > 2.0 * self.ms.least;
        (time_can_tell && self.ms.is_exceeded_by(cost.ms)) || self.pages.is_exceeded_by(cost.pages)
    }

    pub fn is_slow_to_start(self) -> bool {
        self.ms.least > SLOW_START_MS
    }

    /// Whether the start-up takes as long as a search of the whole space would. An executable
    /// may have an interpreter within it.
    pub fn could_build_a_table(self) -> bool {
        let least_ms = if self.language == Language::Executable {
            150.0
        } else {
            10.0
        };
        self.ms.least - MS_A_MIB * self.memory_mib >= least_ms
    }
}

impl Gauge {
    fn of(values: &[f64], noise_share: f64, least_noise: f64) -> Option<Self> {
        let least = values.iter().copied().reduce(f64::min)?;
        let spread = median(values) - least;
        let noise = spread.max(noise_share * least).max(least_noise);
        Some(Self { least, noise })
    }

    fn is_exceeded_by(self, value: f64) -> bool {
        value - self.least >= CLEAR_OF_NOISE * self.noise
    }

    fn contrast(self, easy: &[f64], hard: &[f64]) -> Contrast {
        let mut pairs_in_order = 0;
        for hard_cost in hard {
            pairs_in_order += easy
                .iter()
                .filter(|&easy_cost| hard_cost > easy_cost)
                .count();
        }
        Contrast {
            easy: median(easy) - self.least,
            hard: median(hard) - self.least,
            noise: self.noise,
            is_apart: 10 * pairs_in_order >= 9 * easy.len() * hard.len(),
        }
    }
}

impl Contrast {
    /// Whether the hard boards steadily cost `ratio` times what the easy ones do, or more.
    pub fn reaches(&self, ratio: f64) -> bool {
        self.is_apart
            && self.hard >= ratio * self.easy
            && self.hard - self.easy >= DIFFERENT_DESPITE_NOISE * self.noise
    }

    /// Whether even the easy boards cost clearly more than the baseline.
    pub fn is_clear(&self) -> bool {
        self.easy >= CLEAR_OF_NOISE * self.noise
    }
}

impl Contrasts {
    pub fn either_reaches(&self, ratio: f64) -> bool {
        self.ms.reaches(ratio) || self.pages.reaches(ratio)
    }
}

/// It is 0 if there are no values.
pub fn median(values: &[f64]) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}
