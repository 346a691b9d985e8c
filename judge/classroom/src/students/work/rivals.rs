//! Finds files that do not count as the student's program, and yet may be their answer.

use npuzzle_core::Obstacle;
use npuzzle_core::language::extension;
use npuzzle_core::submission::{archive, is_source, names};

use super::pile::Pile;
use crate::facts::hand_in::HandIn;
use crate::sheet::ids::add_once;
use crate::systems;

/// The obstacle names all the files that a person must choose among.
pub fn find(pile: &Pile) -> Option<Obstacle> {
    let mut rivals = Vec::new();
    add_those_in_bundles(pile, &mut rivals);
    add_those_replaced_within_an_attempt(pile, &mut rivals);
    add_those_sent_as_text(pile, &mut rivals);
    if rivals.is_empty() {
        return None;
    }
    Some(Obstacle::SeveralPrograms(rivals))
}

/// Where a download holds no earlier attempts, what a bundle lists as one may be another file.
fn add_those_in_bundles(pile: &Pile, rivals: &mut Vec<String>) {
    for source in pile.counted_sources() {
        let bundle = &source.from.hand_in;
        let has_a_rival = bundle
            .earlier_attempts
            .iter()
            .any(|name| may_be_a_program(name));
        if !has_a_rival || !is_from_the_last_attempt(bundle) {
            continue;
        }
        for name in bundle.sent.iter().chain(&bundle.earlier_attempts) {
            if may_be_a_program(name) {
                add_once(rivals, name.clone());
            }
        }
    }
}

/// Where a download holds no earlier attempts, one of its hand-ins is no later version of another.
fn add_those_replaced_within_an_attempt(pile: &Pile, rivals: &mut Vec<String>) {
    for (older, newer) in pile.replaced() {
        if older.file.is_source()
            && is_from_the_last_attempt(&older.from.hand_in)
            && older.from.came_with(newer.from)
            && older.from.hand_in.id != newer.from.hand_in.id
        {
            add_once(rivals, newer.from.hand_in.name().to_owned());
            add_once(rivals, older.from.hand_in.name().to_owned());
        }
    }
}

/// A later program may come as `main.py.txt`, to get past a filter on endings.
fn add_those_sent_as_text(pile: &Pile, rivals: &mut Vec<String>) {
    for text in pile.counted().filter(|laid| extension(&laid.name) == "txt") {
        for source in pile.counted_sources() {
            if source.age < text.age && may_be_a_version_of(&text.name, &source.name) {
                add_once(rivals, names::base(&source.name).to_owned());
                add_once(rivals, names::base(&text.name).to_owned());
            }
        }
    }
}

fn is_from_the_last_attempt(hand_in: &HandIn) -> bool {
    systems::of(hand_in.sender.origin).holds_only_the_last_attempt()
}

fn may_be_a_program(name: &str) -> bool {
    is_source(name) || archive::is_archive(name)
}

fn may_be_a_version_of(text: &str, source: &str) -> bool {
    let stem = names::stem(text);
    is_source(stem) || stem == names::stem(source)
}
