//! Labels the names that no course system wrote. They are read together, with those of earlier
//! downloads, since one name cannot show whether `2301` in it is a student or a class.
//!
//! `senders` finds the words of each name that stand for its sender, with the help of `numbers`.
//! `ids` then gives each sender one id.

mod ids;
mod loose_files;
mod name;
mod numbers;
mod senders;

use std::ops::Range;

pub use loose_files::join_loose_files;
pub use name::{Owner, TypedName};

use crate::facts::label::{NameLabel, SEPARATORS};
use crate::facts::name_words::{self, WordKind};
use crate::facts::timing::Timing;
use senders::ReadName;

/// The word that marks late work in a name.
const LATE: &str = "LATE";

/// Gives a label for each name. The names of one sender get one id, and a known student keeps
/// theirs.
pub fn labels(names: &[TypedName]) -> Vec<NameLabel> {
    let read_names = senders::read(names);
    let ids = ids::choose(&read_names);
    let mut labels = Vec::new();
    for read in read_names {
        let id = ids[&read.sender].clone();
        labels.push(label(read, id));
    }
    labels
}

fn label(read: ReadName, id: String) -> NameLabel {
    let name = read.name;
    let stem = name.stem();
    // An id that was inherited, or numbered to tell two senders apart, may be nowhere in the name.
    let exact_span = read.id_spans.iter().find(|&span| stem[span.clone()] == id);
    let id_span = exact_span.unwrap_or(&read.id_spans[0]);

    let mut is_late = name.words.iter().any(|word| word.text == LATE);
    let mut shown = String::new();
    for piece in shown_name(name, id_span).split_inclusive(SEPARATORS) {
        if piece.trim_matches(SEPARATORS) == LATE {
            is_late = true;
        } else {
            shown.push_str(piece);
        }
    }
    NameLabel {
        id,
        name: shown.trim_matches(SEPARATORS).into(),
        timing: Timing::flagged(is_late),
        file: name.file.clone(),
        copy: name.copy,
        person: read.person,
        ..NameLabel::default()
    }
}

/// What follows the id, unless the person's name stands before it.
fn shown_name<'n>(name: &'n TypedName, id: &Range<usize>) -> &'n str {
    let stem = name.stem();
    let personal_names = || name.words.iter().filter(|word| word.kind == WordKind::Name);
    let has_a_name_before = personal_names().any(|word| word.span.end <= id.start);
    let has_a_name_after = personal_names().any(|word| word.span.start >= id.end);
    if has_a_name_after || !has_a_name_before {
        &stem[id.end..]
    } else if name_words::is_number_like(&stem[id.clone()]) {
        &stem[..id.start]
    } else {
        // What every name shared, and was taken for a title, may have been a surname.
        stem
    }
}
