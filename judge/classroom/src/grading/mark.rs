//! How a mark adds up: the cases, the items, less lateness, and then the overrides.

use npuzzle_core::Problem;
use npuzzle_core::problem::total_points;

use crate::facts::timing::Timing;
use crate::grading::lateness::Lateness;
use crate::students::ruling::Ruling;

#[derive(Clone, Default)]
pub struct Mark {
    /// With any credit for adapting. `None` if no program was graded.
    pub cases: Option<f64>,
    /// For each of the problem's items, `None` until it is marked.
    pub items: Vec<Option<f64>>,
    pub timing: Timing,
    /// What the times and the deadline say, before any override.
    pub lateness: Lateness,
    pub is_late: bool,
    /// `None` if nothing tells, or if the rules do not ask.
    pub days_late: Option<u32>,
    /// They are late by an amount that is not known, and that would cost marks.
    pub waits_for_days: bool,
    pub late_penalty: f64,
    pub adjustment: Option<f64>,
    pub is_replaced: bool,
    pub score: Option<f64>,
}

impl Mark {
    pub fn new(problem: &Problem, cases: Option<f64>, timing: Timing, ruling: &Ruling) -> Self {
        let rules = &problem.marking;
        let lateness = Lateness::of(rules, timing);
        let mut days_late = ruling.days_late();
        if rules.due.is_some() || rules.late_per_day > 0.0 {
            days_late = days_late.or(lateness.days());
        }
        let lost = f64::from(days_late.unwrap_or(0)) * rules.late_per_day / 100.0;
        let is_replaced = ruling.score().is_some();
        let mut mark = Self {
            cases,
            items: rules.items.iter().map(|item| ruling.item(item)).collect(),
            timing,
            lateness,
            is_late: lateness.days() != Some(0) || days_late > Some(0),
            days_late,
            waits_for_days: days_late.is_none() && rules.late_per_day > 0.0 && !is_replaced,
            late_penalty: rounded(lost.min(1.0) * problem.max_mark()),
            adjustment: ruling.adjustment(),
            is_replaced,
            score: None,
        };
        if ruling.conflicts.is_empty() {
            mark.score = ruling.score().or(mark.sum()).map(rounded);
        }
        mark
    }

    fn sum(&self) -> Option<f64> {
        if self.waits_for_days {
            return None;
        }
        let items: Option<f64> = self.items.iter().copied().sum();
        let earned = (self.cases? + items? - self.late_penalty).max(0.0);
        Some((earned + self.adjustment.unwrap_or(0.0)).max(0.0))
    }

    pub fn waits_for_item(&self, index: usize) -> bool {
        self.items[index].is_none() && !self.is_replaced
    }
}

fn rounded(points: f64) -> f64 {
    total_points([points].into_iter())
}
