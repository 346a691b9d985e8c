//! Whether a student has sent new work since a person decided their mark.

use std::collections::HashSet;

use npuzzle_core::Digest;
use npuzzle_core::submission::notebook;

use crate::facts::decision::{Column, Decided};
use crate::facts::hand_in::Received;
use crate::students::student::Student;
use crate::students::{ruling, work};

/// The fingerprint of all that counts for the student now.
pub fn fingerprint(student: &Student) -> Digest {
    work::what_counts(&student.all_hand_ins(), &[]).fingerprint
}

/// A comment that was written for the work as it is now confirms the marks beside it.
pub fn has_come(student: &Student, now: &Digest) -> bool {
    let mut standing = ruling::standing(&student.decisions);
    standing.retain(|decided| !decided.decision.text().is_empty());
    standing.extend(&student.shared_decisions);
    let is_confirmed = standing.iter().any(|decided| {
        decided.decision.column == Column::Reason && seen_by(decided, student, now) == *now
    });
    let is_stale = |decided: &&Decided| {
        decided.decision.column.rests_on_the_work() && seen_by(decided, student, now) != *now
    };
    !is_confirmed && standing.iter().any(is_stale)
}

/// The fingerprint of the work that a decision was made for.
pub fn seen_by(decided: &Decided, student: &Student, now: &Digest) -> Digest {
    if let Some(work) = &decided.decision.work {
        return work.clone();
    }
    let all = student.all_hand_ins();
    let mut seen = all.clone();
    seen.retain(|received| received.first_entry < decided.entry);
    // A download that came in the same command was not in the results yet, unless it is their first.
    if seen
        .iter()
        .any(|received| Some(received.first_entry) != decided.came_with)
    {
        seen.retain(|received| Some(received.first_entry) != decided.came_with);
    }
    if seen.len() == all.len() {
        return now.clone();
    }
    if seen.iter().all(|received| received.is_repeated) {
        seen.extend(repetitions(&seen, &all));
    }
    if seen.iter().all(|received| received.is_repeated) {
        seen.iter_mut()
            .for_each(|bundle| bundle.is_repeated = false);
    }
    work::what_counts(&seen, &[]).fingerprint
}

/// The hand-ins that have brought the very work of these bundles again, and nothing new. A bundle
/// has only the code of a notebook.
fn repetitions(bundles: &[Received], all: &[Received]) -> Vec<Received> {
    let files = bundles
        .iter()
        .flat_map(|bundle| bundle.hand_in.stored_files());
    let known: HashSet<_> = files
        .map(|(_, file)| &file.contents)
        .chain([&None])
        .collect();
    let is_a_repetition = |received: &&Received| {
        let mut files = received.hand_in.stored_files();
        bundles.iter().any(|bundle| {
            bundle
                .hand_in
                .sent
                .iter()
                .any(|it| it == received.hand_in.name())
        }) && files
            .all(|(name, file)| known.contains(&file.contents) || notebook::is_named_so(name))
    };
    let mut again: Vec<Received> = Vec::new();
    for received in all
        .iter()
        .filter(|received| !received.is_repeated)
        .filter(is_a_repetition)
    {
        if !again
            .iter()
            .any(|first| first.hand_in.name() == received.hand_in.name())
        {
            again.push(received.clone());
        }
    }
    again
}
