//! One student's history: what they handed in and what was decided, in the order in which it was given.

use std::collections::HashSet;

use crate::facts::decision::Decided;
use crate::facts::hand_in::Received;
use crate::students::ruling;
use crate::students::student::Student;

pub enum Step<'s> {
    HandIn(&'s Received),
    Decision {
        decided: &'s Decided,
        replaced: Vec<&'s str>,
        stands: bool,
    },
}

pub fn of(student: &Student) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    for received in student.hand_ins.iter().chain(&student.partners_hand_ins) {
        if !received.is_repeated {
            steps.push((
                (received.first_entry, received.hand_in.upload),
                Step::HandIn(received),
            ));
        }
    }
    for decisions in [&student.decisions, &student.mergers] {
        let standing = ruling::standing(decisions);
        for decided in decisions {
            let stands = standing
                .iter()
                .any(|it| it.decision.id == decided.decision.id);
            let replaced = replaced_values(decided, decisions);
            steps.push((
                (decided.entry, None),
                Step::Decision {
                    decided,
                    replaced,
                    stands,
                },
            ));
        }
    }
    steps.sort_by_key(|(order, _)| *order);
    steps.into_iter().map(|(_, step)| step).collect()
}

/// What the cell held just before, which is several values if there was a conflict.
fn replaced_values<'d>(decided: &'d Decided, all: &'d [Decided]) -> Vec<&'d str> {
    let decisions = all.iter().map(|other| &other.decision);
    let earlier: Vec<_> = decisions
        .filter(|it| decided.decision.replaces.contains(&it.id))
        .collect();
    let long_gone: HashSet<&String> = earlier.iter().flat_map(|it| &it.replaces).collect();
    let last = earlier
        .iter()
        .filter(|it| !long_gone.contains(&it.id))
        .map(|it| it.text());
    let mut values: Vec<&str> = last
        .chain(decided.decision.replaces_value.as_deref())
        .collect();
    values.retain(|value| !value.is_empty());
    values.dedup();
    values
}
