//! How a mark adds up: the cases, the items, less lateness, and then the overrides.

use npuzzle_core::Problem;
use npuzzle_core::problem::{Item, total_points};

use crate::facts::timing::Timing;
use crate::grading::lateness::Lateness;
use crate::students::ruling::Ruling;

pub struct Mark<'a> {
    /// What the cases earned, with any credit for adapting. It is `None` if no program was graded.
    pub cases: Option<f64>,
    pub items: Vec<ItemMark<'a>>,
    pub timing: Timing,
    /// What the times and the deadline say, before any override.
    pub lateness: Lateness,
    pub is_late: bool,
    /// This is `None` if nothing tells, or if the rules do not ask.
    pub days_late: Option<u32>,
    /// They are late by an amount that is not known, and that would cost marks.
    pub waits_for_days: bool,
    pub late_penalty: f64,
    pub adjustment: Option<f64>,
    /// An override gives the score, in place of the sum.
    pub is_replaced: bool,
    /// This is `None` while anything that it needs is missing or in dispute.
    pub score: Option<f64>,
}

/// What a student has for one of the things that a person marks.
pub struct ItemMark<'a> {
    pub item: &'a Item,
    /// This is `None` until the item is marked.
    pub given: Option<f64>,
}

impl<'a> Mark<'a> {
    pub fn new(problem: &'a Problem, cases: Option<f64>, timing: Timing, ruling: &Ruling) -> Self {
        let rules = &problem.marking;
        let lateness = Lateness::of(rules, timing);
        let lateness_costs = rules.late_per_day > 0.0;
        let mut days_late = ruling.days_late();
        if days_late.is_none() && (rules.due.is_some() || lateness_costs) {
            days_late = lateness.days();
        }
        let item_mark = |item| ItemMark {
            item,
            given: ruling.item(item),
        };
        let is_replaced = ruling.score().is_some();
        let mut mark = Self {
            cases,
            items: rules.items.iter().map(item_mark).collect(),
            timing,
            lateness,
            is_late: lateness.days() != Some(0) || days_late > Some(0),
            days_late,
            waits_for_days: days_late.is_none() && lateness_costs && !is_replaced,
            late_penalty: late_penalty(problem, days_late.unwrap_or(0)),
            adjustment: ruling.adjustment(),
            is_replaced,
            score: None,
        };
        if ruling.conflicts.is_empty() {
            let score = ruling.score().or(mark.sum());
            mark.score = score.map(rounded);
        }
        mark
    }

    /// Lateness cannot take a mark below zero, and nor can an adjustment.
    fn sum(&self) -> Option<f64> {
        if self.waits_for_days {
            return None;
        }
        let mut items = 0.0;
        for mark in &self.items {
            items += mark.given?;
        }
        let earned = (self.cases? + items - self.late_penalty).max(0.0);
        let adjusted = earned + self.adjustment.unwrap_or(0.0);
        Some(adjusted.max(0.0))
    }

    /// Whether there can be no score until this item is marked.
    pub fn waits_for(&self, item: &Item) -> bool {
        let is_unmarked = |mark: &ItemMark| mark.item.name == item.name && mark.given.is_none();
        !self.is_replaced && self.items.iter().any(is_unmarked)
    }
}

/// Each day costs a percentage of the maximum, up to the whole of it.
fn late_penalty(problem: &Problem, days_late: u32) -> f64 {
    let share_lost = f64::from(days_late) * problem.marking.late_per_day / 100.0;
    rounded(share_lost.min(1.0) * problem.max_mark())
}

fn rounded(points: f64) -> f64 {
    total_points(std::iter::once(points))
}
