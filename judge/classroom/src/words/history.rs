//! What is said to the instructor of a student's record: their history, and what in it is in
//! doubt.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::words::list;

use super::marks;
use crate::facts::decision::Decided;
use crate::facts::hand_in::Received;
use crate::facts::rescored::Rescored;
use crate::facts::roster::{Roster, RosterRow};
use crate::students::history::{self, Step};
use crate::students::ruling::{Conflict, ConflictKind};
use crate::students::student::{Match, MatchedBy, Student};

/// What a marker typed is cut to this width.
const VALUE_COLUMNS: usize = 200;

/// Gives a line for each step of their history.
pub fn lines(lang: Lang, student: &Student) -> Vec<String> {
    let mut lines = Vec::new();
    for step in history::of(student) {
        lines.push(match step {
            Step::HandIn(received) => hand_in(lang, received),
            Step::Decision {
                decided, replaced, ..
            } => decision(lang, decided, &replaced),
            Step::Rescored(_, change) => rescored(lang, change),
        });
    }
    lines.dedup();
    lines
}

fn hand_in(lang: Lang, received: &Received) -> String {
    let download = &*received.download;
    let sent = list(&received.hand_in.sent);
    match received.timing.at {
        Some(at) => {
            let time = marks::time(at);
            tr!(lang, history_handed_in_at, download, sent, time)
        }
        None => tr!(lang, history_handed_in, download, sent),
    }
}

/// `replaced` has the values that the decision took the place of.
fn decision(lang: Lang, decided: &Decided, replaced: &[&str]) -> String {
    let sheet = &*decided.sheet;
    let column = decided.decision.column.header();
    let value = value(lang, decided);
    if replaced.is_empty() {
        return tr!(lang, history_decided, sheet, column, value);
    }
    let old = visible::clipped(&replaced.join(", "), VALUE_COLUMNS);
    tr!(lang, history_changed, sheet, column, value, old)
}

fn rescored(lang: Lang, change: &Rescored) -> String {
    let from = change.from;
    let to = match change.to {
        Some(score) => score.to_string(),
        None => tr!(lang, grade_none),
    };
    if change.changed_rules.is_empty() {
        return tr!(lang, history_rescored, from, to);
    }
    let rules = list(&change.changed_rules);
    tr!(lang, history_rescored_by_the_rules, from, to, rules)
}

fn value(lang: Lang, decided: &Decided) -> String {
    match decided.decision.text() {
        "" => tr!(lang, history_cleared),
        text => visible::clipped(text, VALUE_COLUMNS),
    }
}

/// Says which decisions about them are in conflict, if any are.
pub fn conflicts(lang: Lang, student: &Student) -> Option<String> {
    let conflicts = &student.ruling.conflicts;
    if conflicts.is_empty() {
        return None;
    }
    let sentences: Vec<String> = conflicts.iter().map(|each| conflict(lang, each)).collect();
    Some(sentences.join(" "))
}

fn conflict(lang: Lang, conflict: &Conflict) -> String {
    let mut sides = Vec::new();
    for decided in &conflict.sides {
        let column = decided.decision.column.header();
        let value = value(lang, decided);
        let sheet = &*decided.sheet;
        sides.push(tr!(lang, conflict_side, column, value, sheet));
    }
    sides.sort();
    let sides = sides.join(&tr!(lang, semicolon));
    match conflict.kind {
        ConflictKind::Disagreement => tr!(lang, conflict_disagreement, sides),
        ConflictKind::NoLongerFits => tr!(lang, conflict_no_longer_fits, sides),
    }
}

/// Says how a hand-in came to be theirs.
pub fn matched(lang: Lang, Match { by, sent }: &Match) -> String {
    match by {
        MatchedBy::Name => tr!(lang, matched_by_name, sent),
        MatchedBy::NearId => tr!(lang, matched_by_a_near_id, sent),
        MatchedBy::Team => tr!(lang, matched_as_a_team, sent),
        MatchedBy::SameAs => tr!(lang, matched_by_same_as, sent),
    }
}

/// Says who a student may be, who is on no row of the roster.
pub fn likeliest_rows(lang: Lang, student: &Student, roster: &Roster) -> String {
    let rows: Vec<String> = student
        .likeliest_rows_of(roster)
        .map(RosterRow::shown)
        .collect();
    if rows.is_empty() {
        return tr!(lang, student_no_likely_row);
    }
    tr!(lang, student_likeliest_rows, rows = list(&rows))
}

/// Says which of their marks are a teammate's, if any are.
pub fn shared(lang: Lang, student: &Student) -> Option<String> {
    let shared = &student.ruling.shared;
    let id = shared.values().next()?;
    let headers: Vec<String> = shared.keys().map(|column| column.header().into()).collect();
    let columns = list(&headers);
    Some(tr!(lang, student_shares_marks, columns, id))
}
