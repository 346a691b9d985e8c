//! How a mark adds up: the cases, the items, less the rubric and lateness, and then the overrides.

use npuzzle_core::Problem;
use npuzzle_core::problem::{Item, total_points};

use crate::facts::timing::Timing;
use crate::grading::graded_program::{self, GradedPart};
use crate::grading::lateness::Lateness;
use crate::grading::rubric::{self, AppliedLine};
use crate::students::ruling::Ruling;

pub struct Mark<'a> {
    /// What the cases earned, with any credit for adapting. It is `None` if no program was graded.
    pub cases: Option<f64>,
    pub items: Vec<ItemMark<'a>>,
    /// The lines of the rubric that apply.
    pub lines: Vec<AppliedLine<'a>>,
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
    /// `parts` is empty if no program was graded.
    pub fn new(
        problem: &'a Problem,
        parts: &[GradedPart],
        timing: Timing,
        ruling: &Ruling,
    ) -> Self {
        let rules = &problem.marking;
        let lateness = Lateness::of(rules, timing);
        let lateness_costs = rules.late_per_day > 0.0;
        let mut days_late = ruling.days_late();
        if days_late.is_none() && (rules.due.is_some() || lateness_costs) {
            days_late = lateness.days();
        }
        let mut lines = rubric::applied(&rules.rubric, parts, ruling);
        let mut items = Vec::new();
        for item in &rules.items {
            let mut given = ruling.item(item);
            if given.is_none() {
                given = rubric::mark_of(item, &mut lines).map(rounded);
            }
            items.push(ItemMark { item, given });
        }
        let is_replaced = ruling.score().is_some();
        let mut mark = Self {
            cases: graded_program::earned(parts),
            items,
            lines,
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

    /// What the rubric takes off, apart from the lines that are in an item's mark.
    pub fn rubric_penalty(&self) -> f64 {
        let of_no_item = self
            .lines
            .iter()
            .filter(|applied| applied.line.item.is_none());
        total_points(of_no_item.filter_map(|applied| applied.cost))
    }

    /// The rubric and lateness cannot take a mark below zero, and nor can an adjustment.
    fn sum(&self) -> Option<f64> {
        if self.waits_for_days {
            return None;
        }
        let mut items = 0.0;
        for mark in &self.items {
            items += mark.given?;
        }
        let penalties = self.rubric_penalty() + self.late_penalty;
        let earned = (self.cases? + items - penalties).max(0.0);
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

pub fn rounded(points: f64) -> f64 {
    total_points(std::iter::once(points))
}
