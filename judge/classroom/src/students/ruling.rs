//! What one student's decisions come to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use globset::Glob;
use npuzzle_core::problem::Item;

use crate::facts::decision::{Column, Decided, Decision};
use crate::facts::line_comment::LineComment;
use crate::sheet;

#[derive(Clone, Debug, Default)]
pub struct Ruling {
    /// The value that stands in each cell that has one.
    pub cells: BTreeMap<Column, String>,
    pub conflicts: Vec<Conflict>,
    /// For each cell that was taken over from a teammate, that teammate's id.
    pub shared: BTreeMap<Column, String>,
}

/// Decisions that cannot all hold. The student has no score until a person settles it.
#[derive(Clone, Debug)]
pub struct Conflict {
    pub kind: ConflictKind,
    pub sides: Vec<Decided>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictKind {
    /// Two decisions give one cell different values, or there is both a score and an adjustment.
    Disagreement,
    /// The value made sense when it was given, but the rules or the class have changed since.
    NoLongerFits,
}

impl Ruling {
    /// `decisions` are all those of one student, in the order of the record.
    pub fn of(decisions: &[Decided], items: &[Item]) -> Self {
        let mut by_column = BTreeMap::<&Column, Vec<&Decided>>::new();
        for decided in standing(decisions) {
            by_column
                .entry(&decided.decision.column)
                .or_default()
                .push(decided);
        }
        let mut ruling = Self::default();
        for (column, sides) in &by_column {
            if column.holds_words() {
                ruling.set(column, joined(sides));
            } else if let Some(separator) = column.list_separator() {
                ruling.set(column, united(sides, decisions, separator));
            } else {
                ruling.settle(column, sides, items);
            }
        }
        if ruling.lifted_lines().any(|name| ruling.has_ticked(name)) {
            ruling.dispute(ConflictKind::Disagreement, &by_column[&Column::Rubric]);
        }
        if ruling.score().is_some() && ruling.adjustment().is_some() {
            let mut sides = by_column[&Column::Score].clone();
            sides.extend(&by_column[&Column::Adjustment]);
            ruling.dispute(ConflictKind::Disagreement, &sides);
        }
        ruling
    }

    /// Gives a cell the value that all its standing decisions agree on, or else notes a conflict.
    fn settle(&mut self, column: &Column, sides: &[&Decided], items: &[Item]) {
        let value = sides[0].decision.text();
        if sides.iter().any(|side| side.decision.text() != value) {
            self.dispute(ConflictKind::Disagreement, sides);
            return;
        }
        if let Column::Item(name) = column {
            // The marks of an item that the rules no longer have are kept, in case it comes back.
            let Some(item) = items.iter().find(|item| item.name == *name) else {
                return;
            };
            if sheet::number(value).is_some_and(|points| points > item.points) {
                self.dispute(ConflictKind::NoLongerFits, sides);
                return;
            }
        }
        self.set(column, value.to_owned());
    }

    pub fn dispute(&mut self, kind: ConflictKind, sides: &[&Decided]) {
        let sides = sides.iter().map(|&side| side.clone()).collect();
        self.conflicts.push(Conflict { kind, sides });
    }

    fn set(&mut self, column: &Column, value: String) {
        if !value.is_empty() {
            self.cells.insert(column.clone(), value);
        }
    }

    /// The value of a cell, which is empty if it has none.
    pub fn text(&self, column: &Column) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// What the student's own row holds, without what they share with a teammate.
    pub fn own_text(&self, column: &Column) -> &str {
        if self.shared.contains_key(column) {
            ""
        } else {
            self.text(column)
        }
    }

    pub fn score(&self) -> Option<f64> {
        self.number(&Column::Score)
    }

    pub fn adjustment(&self) -> Option<f64> {
        self.number(&Column::Adjustment)
    }

    pub fn days_late(&self) -> Option<u32> {
        self.cells.get(&Column::DaysLate)?.parse().ok()
    }

    pub fn item(&self, item: &Item) -> Option<f64> {
        self.number(&Column::Item(item.name.clone()))
    }

    pub fn entry(&self) -> Option<Glob> {
        Glob::new(self.cells.get(&Column::Entry)?).ok()
    }

    /// The path of what is graded in place of the student's own files, from the results folder.
    pub fn files(&self) -> Option<&str> {
        self.cells.get(&Column::Files).map(String::as_str)
    }

    pub fn partners(&self) -> impl Iterator<Item = &str> {
        names_in(self.text(&Column::Partner))
    }

    /// The other side of each pair that a marker has dismissed, as it was typed.
    pub fn not_a_copy_of(&self) -> impl Iterator<Item = &str> {
        names_in(self.text(&Column::NotACopyOf))
    }

    /// The names of the rubric's lines that a marker has ticked.
    pub fn ticked_lines(&self) -> impl Iterator<Item = &str> {
        names_in(self.text(&Column::Rubric)).filter(|name| !name.starts_with('-'))
    }

    /// The names of the rubric's lines that are not to apply, whatever the hints say.
    pub fn lifted_lines(&self) -> impl Iterator<Item = &str> {
        names_in(self.text(&Column::Rubric)).filter_map(|name| name.strip_prefix('-'))
    }

    pub fn has_ticked(&self, line: &str) -> bool {
        self.ticked_lines().any(|name| name == line)
    }

    pub fn line_comments(&self) -> Vec<LineComment<'_>> {
        LineComment::all_in(self.text(&Column::LineComments))
    }

    fn number(&self, column: &Column) -> Option<f64> {
        self.cells.get(column)?.parse().ok()
    }

    /// Whether nothing has been decided, apart from the student's name and their dismissed pairs.
    pub fn is_empty(&self) -> bool {
        let is_no_override = |column| matches!(column, &Column::Name | &Column::NotACopyOf);
        self.cells.keys().all(is_no_override) && self.conflicts.is_empty()
    }

    /// Whether it does more than give the marks that everyone gets.
    pub fn is_an_exception(&self) -> bool {
        let columns = [
            Column::Score,
            Column::Adjustment,
            Column::Entry,
            Column::Files,
        ];
        columns.iter().any(|column| self.cells.contains_key(column))
    }

    pub fn is_disputed(&self, column: &Column) -> bool {
        let mut sides = self.conflicts.iter().flat_map(|conflict| &conflict.sides);
        sides.any(|side| side.decision.column == *column)
    }
}

/// The decisions that no other names as replaced. A sheet that carries these carries them all.
pub fn latest(decisions: &[Decided]) -> Vec<&Decided> {
    let replaced: HashSet<&String> = decisions
        .iter()
        .flat_map(|decided| &decided.decision.replaces)
        .collect();
    decisions
        .iter()
        .filter(|decided| !replaced.contains(&decided.decision.id))
        .collect()
}

/// The decisions that have a say in the ruling.
pub fn standing(decisions: &[Decided]) -> Vec<&Decided> {
    let mut latest = latest(decisions);
    latest.retain(|decided| decided.decision.value.is_some());
    let mut standing = Vec::new();
    for &decided in &latest {
        if !is_overruled(decided, &latest) || is_deadlocked(&decided.decision.column, &latest) {
            standing.push(decided);
        }
    }
    standing
}

fn is_overruled(decided: &Decided, all: &[&Decided]) -> bool {
    all.iter()
        .any(|other| replaces_by_value(&other.decision, &decided.decision))
}

/// Whether every decision for this cell is overruled. That happens where each of two sheets
/// replaces the other's value, and then neither gives way.
fn is_deadlocked(column: &Column, all: &[&Decided]) -> bool {
    all.iter()
        .filter(|decided| decided.decision.column == *column)
        .all(|decided| is_overruled(decided, all))
}

fn replaces_by_value(later: &Decision, earlier: &Decision) -> bool {
    later.column == earlier.column
        && later.value != earlier.value
        && later.replaces_value.is_some()
        && later.replaces_value == earlier.value
}

/// All the texts for one cell, each on a line. They are sorted, so that the order of the sheets
/// does not matter. Two sheets may have started from the same words, and then the fuller text is
/// enough.
fn joined(sides: &[&Decided]) -> String {
    let texts: BTreeSet<&str> = sides.iter().map(|side| side.decision.text()).collect();
    let mut lines = Vec::new();
    for &text in &texts {
        let is_within_another = texts
            .iter()
            .any(|&other| other != text && other.contains(text));
        if !is_within_another {
            lines.push(text);
        }
    }
    lines.join("\n")
}

fn names_in(list: &str) -> impl Iterator<Item = &str> {
    entries_of(list, ";")
}

fn entries_of<'l>(list: &'l str, separator: &'l str) -> impl Iterator<Item = &'l str> {
    list.split(separator).filter(|entry| !entry.is_empty())
}

/// All the entries of several markers' lists for one cell. An entry that one of them has taken out
/// stays out, although another's list may still have it from before.
fn united(sides: &[&Decided], all: &[Decided], separator: &str) -> String {
    let lists = |decided: &Decided, entry: &str| {
        entries_of(decided.decision.text(), separator).any(|listed| listed == entry)
    };
    let mut entries = BTreeSet::new();
    for &side in sides {
        for entry in entries_of(side.decision.text(), separator) {
            let has_taken_it_out = |other: &&Decided| {
                if lists(other, entry) {
                    return false;
                }
                let seen = seen_by_both(side, other, all);
                latest(&seen).iter().any(|start| lists(start, entry))
            };
            if !sides.iter().any(has_taken_it_out) {
                entries.insert(entry);
            }
        }
    }
    Vec::from_iter(entries).join(separator)
}

/// The earlier decisions that the makers of both had seen.
fn seen_by_both(one: &Decided, other: &Decided, all: &[Decided]) -> Vec<Decided> {
    let mut seen = all.to_vec();
    seen.retain(|earlier| {
        let id = &earlier.decision.id;
        one.decision.replaces.contains(id) && other.decision.replaces.contains(id)
    });
    seen
}
