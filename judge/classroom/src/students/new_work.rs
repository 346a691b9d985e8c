//! Whether a student has sent new work since a person decided their mark.

use std::collections::HashSet;

use npuzzle_core::Digest;
use npuzzle_core::submission::notebook;

use crate::facts::decision::{Column, Decided};
use crate::facts::hand_in::{HandIn, Received};
use crate::students::student::Student;
use crate::students::{ruling, work};

/// The fingerprint of all that counts for the student now.
pub fn fingerprint(student: &Student) -> Digest {
    work::what_counts(&student.all_hand_ins(), &[]).fingerprint
}

/// Whether a decision that rests on the work was made for other work than that with the fingerprint
/// `now`. A comment that was written for the work as it is now confirms the marks beside it.
pub fn has_come(student: &Student, now: &Digest) -> bool {
    let mut standing = ruling::standing(&student.decisions);
    standing.retain(|decided| !decided.decision.text().is_empty());
    standing.extend(&student.shared_decisions);

    let is_current = |decided: &Decided| seen_by(decided, student, now) == *now;
    let is_confirmed = standing
        .iter()
        .any(|decided| decided.decision.column == Column::Reason && is_current(decided));
    if is_confirmed {
        return false;
    }
    standing
        .iter()
        .any(|decided| decided.decision.column.rests_on_the_work() && !is_current(decided))
}

/// The fingerprint of the work that a decision was made for.
pub fn seen_by(decided: &Decided, student: &Student, now: &Digest) -> Digest {
    if let Some(work) = &decided.decision.work {
        return work.clone();
    }
    let all = student.all_hand_ins();
    let mut seen = hand_ins_before(decided, &all);
    if seen.len() == all.len() {
        return now.clone();
    }
    // A bundle that has come again does not count. The hand-ins that repeat it stand in for it, and
    // if there are none it must count after all.
    if seen.iter().all(|received| received.is_repeated) {
        let again = repetitions(&seen, &all);
        if again.is_empty() {
            for bundle in &mut seen {
                bundle.is_repeated = false;
            }
        }
        seen.extend(again);
    }
    work::what_counts(&seen, &[]).fingerprint
}

/// The hand-ins that whoever made the decision can have seen.
fn hand_ins_before(decided: &Decided, all: &[Received]) -> Vec<Received> {
    let mut before = all.to_vec();
    before.retain(|received| received.first_entry < decided.entry);
    // A download that came in the same command was not in the results yet, unless it is their
    // first.
    let came_with_it = |received: &Received| Some(received.first_entry) == decided.came_with;
    if !before.iter().all(came_with_it) {
        before.retain(|received| !came_with_it(received));
    }
    before
}

/// The hand-ins that have brought the very work of these bundles again, and nothing new. Of several
/// with one name, only the first is given.
fn repetitions(bundles: &[Received], all: &[Received]) -> Vec<Received> {
    let mut names_left: HashSet<&str> = HashSet::new();
    let mut known_contents: HashSet<&Digest> = HashSet::new();
    for bundle in bundles {
        names_left.extend(bundle.hand_in.sent.iter().map(String::as_str));
        known_contents.extend(bundle.hand_in.stored_contents());
    }
    let mut again = Vec::new();
    for received in all {
        let name = received.hand_in.name();
        if !received.is_repeated
            && names_left.contains(name)
            && has_nothing_new(&received.hand_in, &known_contents)
        {
            names_left.remove(name);
            again.push(received.clone());
        }
    }
    again
}

/// A bundle has only the code of a notebook, so the notebook itself is not taken for new.
fn has_nothing_new(hand_in: &HandIn, known_contents: &HashSet<&Digest>) -> bool {
    hand_in
        .stored_files()
        .all(|(name, file)| match &file.contents {
            Some(contents) => known_contents.contains(contents) || notebook::is_named_so(name),
            None => true,
        })
}
