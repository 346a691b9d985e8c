//! What is said to the instructor of a student's record: their history, and what in it is in doubt.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::words::list;

use super::marks;
use crate::facts::decision::Decided;
use crate::facts::roster::Roster;
use crate::students::history::{
    Step, {self},
};
use crate::students::ruling::{Conflict, ConflictKind};
use crate::students::student::{Match, MatchedBy, Student};

/// A line for each step.
pub fn lines(lang: Lang, student: &Student) -> Vec<String> {
    let mut lines = Vec::from_iter(history::of(student).iter().map(|step| line(lang, step)));
    lines.dedup();
    lines
}

fn line(lang: Lang, step: &Step) -> String {
    match step {
        Step::HandIn(received) => {
            let (sent, download) = (list(&received.hand_in.sent), &*received.download);
            match received.timing.at {
                Some(at) => tr!(
                    lang,
                    history_handed_in_at,
                    download,
                    sent,
                    time = marks::time(at)
                ),
                None => tr!(lang, history_handed_in, download, sent),
            }
        }
        Step::Decision {
            decided, replaced, ..
        } => {
            let (sheet, column) = (&*decided.sheet, decided.decision.column.header());
            let value = value(lang, decided);
            if replaced.is_empty() {
                return tr!(lang, history_decided, sheet, column, value);
            }
            let old = visible::clipped(&replaced.join(", "), 200);
            tr!(lang, history_changed, sheet, column, value, old)
        }
    }
}

fn value(lang: Lang, decided: &Decided) -> String {
    match decided.decision.text() {
        "" => tr!(lang, history_cleared),
        text => visible::clipped(text, 200),
    }
}

/// `None` if there are none.
pub fn conflicts(lang: Lang, student: &Student) -> Option<String> {
    let all = student.ruling.conflicts.iter().map(|it| conflict(lang, it));
    all.reduce(|one, other| format!("{one} {other}"))
}

fn conflict(lang: Lang, conflict: &Conflict) -> String {
    let side = |decided: &Decided| {
        let column = decided.decision.column.header();
        tr!(
            lang,
            conflict_side,
            column,
            value = value(lang, decided),
            sheet = &*decided.sheet
        )
    };
    let mut sides = Vec::from_iter(conflict.sides.iter().map(side));
    sides.sort();
    let sides = sides.join(&tr!(lang, semicolon));
    match conflict.kind {
        ConflictKind::Disagreement => tr!(lang, conflict_disagreement, sides),
        ConflictKind::NoLongerFits => tr!(lang, conflict_no_longer_fits, sides),
    }
}

/// How a hand-in came to be theirs.
pub fn matched(lang: Lang, Match { by, sent }: &Match) -> String {
    match by {
        MatchedBy::Name => tr!(lang, matched_by_name, sent),
        MatchedBy::NearId => tr!(lang, matched_by_a_near_id, sent),
        MatchedBy::Team => tr!(lang, matched_as_a_team, sent),
        MatchedBy::SameAs => tr!(lang, matched_by_same_as, sent),
    }
}

/// For a student who is on no row of the roster.
pub fn likeliest_rows(lang: Lang, student: &Student, roster: &Roster) -> String {
    let rows = student
        .likeliest_rows
        .iter()
        .map(|&row| roster.rows[row].shown());
    let rows = Vec::from_iter(rows);
    if rows.is_empty() {
        return tr!(lang, student_no_likely_row);
    }
    tr!(lang, student_likeliest_rows, rows = list(&rows))
}

/// Which of their marks are a teammate's.
pub fn shared(lang: Lang, student: &Student) -> Option<String> {
    let shared = &student.ruling.shared;
    let id = shared.values().next()?;
    let columns = Vec::from_iter(shared.keys().map(|column| column.header().to_owned()));
    Some(tr!(
        lang,
        student_shares_marks,
        columns = list(&columns),
        id
    ))
}
