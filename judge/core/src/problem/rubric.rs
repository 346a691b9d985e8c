//! The `[marking.rubric]` tables: what a marker ticks, or a hint applies, and what that costs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::ManifestFlaw;
use super::error::RubricFlaw;
use super::limits::in_range;
use super::points::MAX_POINTS;

/// The code of every hint, as the JSON gives them.
#[rustfmt::skip]
pub const HINT_CODES: [&str; 40] = [
    "below-minimum", "cell-order", "counts-nodes", "crash-line", "extra-output", "false-count",
    "false-unsolvable", "forgets-a-blank", "greedy-search", "hidden-module", "highest-first",
    "ignores-cost", "ignores-input", "illegal-path", "inadmissible-heuristic",
    "inconsistent-heuristic", "input-style", "missing-entry-point", "missing-move", "no-answer",
    "not-shortest", "off-by-one", "output-style", "parents-heuristic", "python-2", "reversed-path",
    "runs-at-import", "slow-search", "solved-board", "stale-open-node", "swapped-directions",
    "unrun-cell", "wide-punctuation", "window", "wrong-alphabet", "wrong-count", "wrong-goal",
    "wrong-heuristic", "wrong-method", "wrong-move-map",
];
const MAX_LINES: usize = 200;
const MAX_NAME_BYTES: usize = 60;
const MAX_TEXT_CHARACTERS: usize = 1000;

/// One line of the rubric.
#[derive(Clone, Debug)]
pub struct RubricLine {
    pub name: String,
    /// What the student reads.
    pub text: String,
    /// The item whose mark it lowers. Without one, it lowers the whole mark.
    pub item: Option<String>,
    /// The code of the hint that applies it.
    pub when: Option<String>,
    pub cost: LineCost,
}

#[derive(Clone, Copy, Debug)]
pub enum LineCost {
    Points(f64),
    /// A percentage of its item's maximum, or without an item of what the cases earned.
    Percent(f64),
}

/// A line as a file, the JSON and the page have it.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LineTable {
    #[serde(default)]
    pub text: String,
    pub item: Option<String>,
    pub when: Option<String>,
    pub points: Option<f64>,
    pub percent: Option<f64>,
}

/// Lays the written lines over `lines`. One that has the name of an earlier line takes its place.
pub(super) fn lay_over(
    lines: &mut Vec<RubricLine>,
    written: &BTreeMap<Spanned<String>, LineTable>,
) -> Result<(), ManifestFlaw> {
    let mut in_order = Vec::from_iter(written);
    in_order.sort_by_key(|(name, _)| name.span().start);
    for (name, table) in in_order {
        let line = RubricLine::read(name.get_ref(), table)?;
        match lines.iter().position(|earlier| earlier.name == line.name) {
            Some(index) => lines[index] = line,
            None => lines.push(line),
        }
    }
    let count = lines.len() as f64;
    in_range("marking.rubric".into(), count, 0.0, MAX_LINES as f64)?;
    Ok(())
}

impl RubricLine {
    fn read(name: &str, table: &LineTable) -> Result<Self, ManifestFlaw> {
        let refuse = |flaw| Err(ManifestFlaw::BadRubricLine(name.to_owned(), flaw));
        if !is_a_name(name) {
            return refuse(RubricFlaw::BadName);
        }
        // The text is one line of the feedback.
        let text = Vec::from_iter(table.text.split_whitespace()).join(" ");
        if text.is_empty() || text.chars().count() > MAX_TEXT_CHARACTERS {
            return refuse(RubricFlaw::BadText(MAX_TEXT_CHARACTERS));
        }
        if let Some(code) = &table.when
            && !HINT_CODES.contains(&code.as_str())
        {
            return refuse(RubricFlaw::UnknownHint(code.clone()));
        }
        let key = |last: &str| format!("marking.rubric.{name}.{last}");
        let cost = match (table.points, table.percent) {
            (Some(points), None) => {
                LineCost::Points(in_range(key("points"), points, 0.0, MAX_POINTS)?)
            }
            (None, Some(percent)) => {
                LineCost::Percent(in_range(key("percent"), percent, 0.0, 100.0)?)
            }
            _ => return refuse(RubricFlaw::NotOneCost),
        };
        Ok(Self {
            name: name.to_owned(),
            text,
            item: table.item.clone(),
            when: table.when.clone(),
            cost,
        })
    }

    pub fn as_table(&self) -> LineTable {
        let (points, percent) = match self.cost {
            LineCost::Points(points) => (Some(points), None),
            LineCost::Percent(percent) => (None, Some(percent)),
        };
        LineTable {
            text: self.text.clone(),
            item: self.item.clone(),
            when: self.when.clone(),
            points,
            percent,
        }
    }
}

/// A name is typed in a list, where a `-` before it lifts the line.
fn is_a_name(name: &str) -> bool {
    let is_plain = |character: char| character.is_alphanumeric() || "_-".contains(character);
    name.starts_with(char::is_alphanumeric)
        && name.len() <= MAX_NAME_BYTES
        && name.chars().all(is_plain)
}
