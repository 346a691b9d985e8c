//! Keeps each change to a score in the record, so that a student's history can tell of it.

use std::collections::HashMap;

use super::class::Class;
use super::since_last_run::{self, ThenAndNow};
use crate::ClassError;
use crate::facts::rescored::Rescored;
use crate::folder::record::{Event, GivenPath, Record};
use crate::folder::store::Store;
use crate::input::marking_rules;

/// Adds one entry for all whose scores differ from those of the last results.
pub fn record(class: &mut Class, store: &Store) -> Result<(), ClassError> {
    let changes = changes(class);
    if changes.is_empty() {
        return Ok(());
    }
    let mut record = Record::read(store);
    let source = GivenPath::called("judge grade");
    let entry = record.add(source, Event::Rescored(changes.clone()));
    record.save(store)?;

    let by_student: HashMap<_, _> = changes.iter().map(|change| (&change.who, change)).collect();
    for graded in &mut class.students {
        let student = &mut graded.student;
        if let Some(&change) = by_student.get(&student.who()) {
            student.rescorings.push((entry, change.clone()));
        }
    }
    Ok(())
}

fn changes(class: &Class) -> Vec<Rescored> {
    let changed_rules = changed_rules(class);
    let mut changes = Vec::new();
    for ThenAndNow { before, graded } in since_last_run::moved(class) {
        let Some(from) = before.and_then(|mark| mark.score) else {
            continue;
        };
        changes.push(Rescored {
            who: graded.student.who(),
            from,
            to: graded.score(),
            changed_rules: changed_rules.clone(),
        });
    }
    changes
}

fn changed_rules(class: &Class) -> Vec<String> {
    let previous = class.previous.as_ref();
    let Some(earlier_rules) = previous.and_then(|results| results.marking.as_object()) else {
        return Vec::new();
    };
    marking_rules::changed_keys(earlier_rules, &class.problem.marking)
}
