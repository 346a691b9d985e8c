//! How a mark adds up: the cases, the items, less lateness, and then the overrides.

use npuzzle_core::problem::total_points;
use npuzzle_core::{Moment, Problem};

use crate::Override;
use crate::student::Timing;

#[derive(Clone, Default)]
pub struct Mark {
    /// With any credit for adapting. `None` if no program was graded.
    pub cases: Option<f64>,
    /// For each of the problem's items, `None` until it is marked.
    pub items: Vec<Option<f64>>,
    pub submitted_at: Option<Moment>,
    pub has_extension: bool,
    pub is_late: bool,
    /// `None` if nothing tells, or nothing asks.
    pub days_late: Option<u32>,
    /// What the download and the deadline say, before any override.
    pub days_by_the_clock: Option<u32>,
    /// Late by an amount that is not known, and that would cost marks.
    pub waits_for_days: bool,
    pub late_penalty: f64,
    pub adjustment: Option<f64>,
    pub is_replaced: bool,
    pub score: Option<f64>,
}

impl Mark {
    pub fn new(
        problem: &Problem,
        cases: Option<f64>,
        timing: Timing,
        ruling: Option<&Override>,
    ) -> Self {
        let (rules, none) = (&problem.marking, Override::default());
        let ruling = ruling.unwrap_or(&none);
        let (replacement, adjustment) = (ruling.score, ruling.adjustment);
        let items: Vec<_> =
            rules.items.iter().map(|it| ruling.items.get(&it.name).copied()).collect();

        let after_due = timing.submitted_at.zip(rules.due).map(|(at, due)| at.days_after(due));
        let is_flagged = after_due.map_or(timing.late, |days| days > 0);
        let counts_days = rules.due.is_some() || rules.late_per_day > 0.0;
        // Only a person knows how long an extension is.
        let days_by_the_clock = match is_flagged {
            true => after_due.filter(|_| !timing.extension),
            false => counts_days.then_some(0),
        };
        let days_late = ruling.days_late.or(days_by_the_clock);
        let lacks_days = days_late.is_none() && rules.late_per_day > 0.0;
        let lost = f64::from(days_late.unwrap_or(0)) * rules.late_per_day / 100.0;
        let late_penalty = rounded(lost.min(1.0) * problem.max_mark());

        let earned: Option<f64> = items.iter().copied().chain([cases]).sum();
        let in_the_end = earned
            .filter(|_| !lacks_days)
            .map(|earned| ((earned - late_penalty).max(0.0) + adjustment.unwrap_or(0.0)).max(0.0));
        Self {
            cases,
            items,
            submitted_at: timing.submitted_at,
            has_extension: timing.extension,
            is_late: is_flagged || days_late > Some(0),
            days_late,
            days_by_the_clock,
            waits_for_days: lacks_days && replacement.is_none(),
            late_penalty,
            adjustment,
            is_replaced: replacement.is_some(),
            score: replacement.or(in_the_end).map(rounded),
        }
    }

    pub fn waits_for_item(&self, index: usize) -> bool {
        self.items[index].is_none() && !self.is_replaced
    }
}

fn rounded(points: f64) -> f64 {
    total_points([points].into_iter())
}
