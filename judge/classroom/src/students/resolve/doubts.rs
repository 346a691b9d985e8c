//! Whether the work under one id may be several people's.

use std::collections::BTreeSet;

use npuzzle_core::Obstacle;

use crate::facts::hand_in::{Received, Sender, Shape};
use crate::facts::name_words::{
    Person, letters, plain_words, {self},
};
use crate::facts::origin::Origin;
use crate::systems;

/// `listed_name` is the roster's name for that id, or empty.
pub fn several_people(hand_ins: &[Received], listed_name: &str) -> Option<Obstacle> {
    let hand_ins: Vec<&Received> = hand_ins.iter().filter(|it| !it.is_repeated).collect();
    let is_in_doubt = hand_ins
        .iter()
        .any(|received| received.sender().is_several_people)
        || have_different_names(&hand_ins, listed_name)
        || lie_in_different_sections(&hand_ins, listed_name);
    if !is_in_doubt {
        return None;
    }
    let names: BTreeSet<&String> = hand_ins.iter().flat_map(|it| &it.hand_in.sent).collect();
    Some(Obstacle::SharedId(names.into_iter().cloned().collect()))
}

fn have_different_names(hand_ins: &[&Received], listed_name: &str) -> bool {
    if hand_ins.len() < 2 {
        return false;
    }
    let senders: Vec<Sender> = hand_ins
        .iter()
        .map(|it| as_listed(it, listed_name))
        .collect();
    // A report may bear less of the name than the program does. Of two programs, it is in doubt.
    let mut authors = BTreeSet::new();
    for (received, sender) in hand_ins.iter().zip(&senders) {
        if sender.origin == Origin::Plain && received.hand_in.has_sources() {
            authors.extend(sender.person.full_name());
        }
    }
    if authors.len() > 1 {
        return true;
    }
    let differ = |later: usize, earlier: usize| {
        let (one, other) = (&senders[later], &senders[earlier]);
        if hand_ins[later].came_with(hand_ins[earlier]) {
            return one.is_someone_other_than(other);
        }
        differ_in_separate_downloads(one, other)
    };
    (1..senders.len()).any(|later| (0..later).any(|earlier| differ(later, earlier)))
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

/// Work that bears the roster's name is that person's, whatever other words it has.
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

fn bears(received: &Received, name: &str) -> bool {
    let all = letters(&format!(
        "{} {}",
        received.hand_in.name(),
        received.sender().name
    ));
    let words = plain_words(name);
    !words.is_empty() && words.iter().all(|word| all.contains(word))
}

/// Each section may number its students from 1.
fn lie_in_different_sections(hand_ins: &[&Received], listed_name: &str) -> bool {
    let is_certain = |received: &&Received| {
        let sender = received.sender();
        sender.origin != Origin::Plain
            || name_words::is_long_number(&sender.id)
            || name_words::is_number_like(&sender.id) && bears(received, listed_name)
    };
    if hand_ins.iter().all(is_certain) {
        return false;
    }
    let lie_apart = |one: &Received, other: &Received| {
        let is_a_bundle = [one, other]
            .iter()
            .any(|it| it.hand_in.shape == Shape::Bundle);
        if one.came_with(other) && !is_a_bundle {
            let are_programs = one.hand_in.has_sources() && other.hand_in.has_sources();
            if are_programs && one.hand_in.home != other.hand_in.home {
                return true;
            }
        }
        let sections = [section(one), section(other)];
        sections[0] != sections[1] && !sections[0].is_empty() && !sections[1].is_empty()
    };
    hand_ins
        .iter()
        .any(|one| hand_ins.iter().any(|other| lie_apart(one, other)))
}

fn section(received: &Received) -> Vec<&str> {
    received
        .hand_in
        .home
        .split('/')
        .filter(|folder| name_words::is_a_section(folder))
        .collect()
}
