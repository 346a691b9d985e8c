//! Whether the work under one id may be several people's.

use std::collections::BTreeSet;

use npuzzle_core::Obstacle;

use crate::facts::hand_in::{HandIn, Received, Sender, Shape};
use crate::facts::name_words::{self, Person, letters, plain_words};
use crate::facts::origin::Origin;
use crate::systems;

/// The obstacle, if these hand-ins of one id may not all be one person's. `listed_name` is the
/// roster's name for that id, or empty.
pub fn several_people(hand_ins: &[Received], listed_name: &str) -> Option<Obstacle> {
    let hand_ins: Vec<&Received> = hand_ins
        .iter()
        .filter(|received| !received.is_repeated)
        .collect();
    let is_in_doubt = hand_ins
        .iter()
        .any(|received| received.sender().is_several_people)
        || have_different_names(&hand_ins, listed_name)
        || lie_in_different_sections(&hand_ins, listed_name);
    if !is_in_doubt {
        return None;
    }
    let names: BTreeSet<&String> = hand_ins
        .iter()
        .flat_map(|received| &received.hand_in.sent)
        .collect();
    Some(Obstacle::SharedId(names.into_iter().cloned().collect()))
}

/// A hand-in, with the sender that it has once the roster's name is taken into account.
struct Signed<'r> {
    received: &'r Received,
    sender: Sender,
}

fn have_different_names(hand_ins: &[&Received], listed_name: &str) -> bool {
    if hand_ins.len() < 2 {
        return false;
    }
    let mut all = Vec::new();
    for &received in hand_ins {
        let sender = as_listed(received, listed_name);
        all.push(Signed { received, sender });
    }
    if have_programs_under_two_names(&all) {
        return true;
    }
    for (index, later) in all.iter().enumerate() {
        if all[..index]
            .iter()
            .any(|earlier| are_two_peoples(later, earlier))
        {
            return true;
        }
    }
    false
}

/// A report may bear less of the name than the program does. But two programs that were named by
/// hand must bear the very same.
fn have_programs_under_two_names(all: &[Signed]) -> bool {
    let authors: BTreeSet<String> = all
        .iter()
        .filter(|signed| signed.sender.origin == Origin::Plain)
        .filter(|signed| signed.received.hand_in.has_sources())
        .filter_map(|signed| signed.sender.person.full_name())
        .collect();
    authors.len() > 1
}

fn are_two_peoples(later: &Signed, earlier: &Signed) -> bool {
    if later.received.came_with(earlier.received) {
        return later.sender.is_someone_other_than(&earlier.sender);
    }
    differ_in_separate_downloads(&later.sender, &earlier.sender)
}

/// Between two downloads a student may change their name in the course system, or the date in
/// their file's name.
fn differ_in_separate_downloads(one: &Sender, other: &Sender) -> bool {
    let has_lasting_ids =
        one.origin != Origin::Plain && !systems::of(one.origin).numbers_each_assignment_afresh();
    if has_lasting_ids && one.origin == other.origin {
        return false;
    }
    let mut undated = one.clone();
    undated.person.dates.clear();
    undated.is_someone_other_than(other)
}

/// Work that bears the roster's name is that person's, whatever other words received has.
fn as_listed(received: &Received, listed_name: &str) -> Sender {
    let sender = received.sender().clone();
    if !bears(received, listed_name) {
        return sender;
    }
    let person = Person::of(&name_words::split(listed_name));
    Sender {
        name: listed_name.to_owned(),
        person,
        ..sender
    }
}

/// Whether each word of `name` is somewhere in the hand-in's name or its sender's.
fn bears(received: &Received, name: &str) -> bool {
    let written = format!("{} {}", received.hand_in.name(), received.sender().name);
    let written = letters(&written);
    let words = plain_words(name);
    !words.is_empty() && words.iter().all(|word| written.contains(word))
}

/// Each section may number its students from 1, so a short id in two sections may be two people's.
fn lie_in_different_sections(hand_ins: &[&Received], listed_name: &str) -> bool {
    if hand_ins
        .iter()
        .all(|received| has_a_certain_id(received, listed_name))
    {
        return false;
    }
    hand_ins
        .iter()
        .any(|one| hand_ins.iter().any(|other| lie_apart(one, other)))
}

fn has_a_certain_id(received: &Received, listed_name: &str) -> bool {
    let sender = received.sender();
    sender.origin != Origin::Plain
        || name_words::is_long_number(&sender.id)
        || (name_words::is_number_like(&sender.id) && bears(received, listed_name))
}

/// Two programs of one download lie apart if their folders differ at all. Any other two hand-ins do
/// only if their folders are named as different sections.
fn lie_apart(one: &Received, other: &Received) -> bool {
    let is_a_program = |hand_in: &HandIn| hand_in.shape != Shape::Bundle && hand_in.has_sources();
    if one.came_with(other)
        && one.hand_in.home != other.hand_in.home
        && is_a_program(&one.hand_in)
        && is_a_program(&other.hand_in)
    {
        return true;
    }
    let ones_section = section(one);
    let others_section = section(other);
    !ones_section.is_empty() && !others_section.is_empty() && ones_section != others_section
}

/// Those of the folders above a hand-in that are named as sections.
fn section(received: &Received) -> Vec<&str> {
    received
        .hand_in
        .home
        .split('/')
        .filter(|folder| name_words::is_a_section(folder))
        .collect()
}
