//! One student's history: what they handed in, what was decided and how their score changed, in
//! the order of the record.

use std::collections::HashSet;

use crate::facts::decision::{Channel, Decided};
use crate::facts::hand_in::Received;
use crate::facts::rescored::Rescored;
use crate::students::ruling;
use crate::students::student::Student;

pub enum Step<'s> {
    HandIn(&'s Received),
    Decision {
        decided: &'s Decided,
        /// What the cell held just before.
        replaced: Vec<&'s str>,
        /// Whether the decision still has a say in the ruling.
        stands: bool,
    },
    /// This holds the number of its entry.
    Rescored(u32, &'s Rescored),
}

impl Step<'_> {
    /// Steps are sorted by the entry that brought them, and hand-ins of one entry by their uploads.
    fn order(&self) -> (u32, Option<u64>) {
        match self {
            Self::HandIn(received) => (received.first_entry, received.hand_in.upload),
            Self::Decision { decided, .. } => (decided.entry, None),
            Self::Rescored(entry, _) => (*entry, None),
        }
    }
}

pub fn of(student: &Student) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    for received in student.hand_ins.iter().chain(&student.partners_hand_ins) {
        if !received.is_repeated {
            steps.push(Step::HandIn(received));
        }
    }
    for decisions in [&student.decisions, &student.mergers] {
        let standing = ruling::standing(decisions);
        let mut first_draft = None;
        for (index, decided) in decisions.iter().enumerate() {
            let first = *first_draft.get_or_insert(decided);
            if is_a_draft(decided, decisions.get(index + 1)) {
                continue;
            }
            first_draft = None;
            steps.push(Step::Decision {
                decided,
                replaced: replaced_values(first, decisions),
                stands: standing.iter().any(|other| other.is_same_as(decided)),
            });
        }
    }
    for (entry, change) in &student.rescorings {
        steps.push(Step::Rescored(*entry, change));
    }
    steps.sort_by_key(Step::order);
    steps
}

/// The desk saves a cell at each pause in the typing. Of what is saved in one minute, which is in
/// the name of its sheet, only the last is a step.
fn is_a_draft(decided: &Decided, next: Option<&Decided>) -> bool {
    let Some(next) = next else {
        return false;
    };
    decided.channel == Channel::Desk
        && next.sheet == decided.sheet
        && next.decision.replaces.contains(&decided.decision.id)
}

/// What the cell held just before, which is several values if there was a conflict.
fn replaced_values<'d>(decided: &'d Decided, all: &'d [Decided]) -> Vec<&'d str> {
    let replaced: Vec<&Decided> = all
        .iter()
        .filter(|other| decided.decision.replaces.contains(&other.decision.id))
        .collect();
    let replaced_earlier: HashSet<&String> = replaced
        .iter()
        .flat_map(|other| &other.decision.replaces)
        .collect();
    let mut values = Vec::new();
    for other in replaced {
        if !replaced_earlier.contains(&other.decision.id) {
            values.push(other.decision.text());
        }
    }
    if let Some(value) = &decided.decision.replaces_value {
        values.push(value);
    }
    values.retain(|value| !value.is_empty());
    values.dedup();
    values
}
