//! Finds the students whose programs have the same text.

use std::collections::{HashMap, HashSet};

use npuzzle_core::Digest;
use npuzzle_core::base::text::with_plain_line_ends;

use super::graded::{Graded, Likeness};
use super::program;

/// Sets each student's `likeness`. Those who sent a starter file have copied nobody, and nor have
/// the members of one team. `starters` has the name and the text of each starter file.
pub fn flag(students: &mut [Graded], starters: &[(String, String)]) {
    let starters: Vec<Digest> = starters.iter().map(|(_, text)| text_digest(text)).collect();
    let shared = texts_of_several_senders(students);
    let mut group_numbers = HashMap::new();
    for graded in students {
        let Some(program) = &graded.program else {
            continue;
        };
        let text = &program.text_digest;
        if starters.contains(text) {
            graded.likeness = Some(Likeness::Starter);
        } else if shared.contains(text) {
            let next_number = group_numbers.len() + 1;
            let number = group_numbers.entry(text).or_insert(next_number);
            graded.likeness = Some(Likeness::Group(*number));
        }
    }
}

/// The digest that a program would have if this were its only source.
fn text_digest(source: &str) -> Digest {
    let source = with_plain_line_ends(source);
    program::text_digest(std::iter::once(&source))
}

/// A team counts as one sender.
fn texts_of_several_senders(students: &[Graded]) -> HashSet<Digest> {
    let mut senders_by_text = HashMap::<&Digest, HashSet<&String>>::new();
    for Graded {
        student, program, ..
    } in students
    {
        let Some(program) = program else {
            continue;
        };
        let sender = if student.team.is_empty() {
            &student.id
        } else {
            &student.team
        };
        senders_by_text
            .entry(&program.text_digest)
            .or_default()
            .insert(sender);
    }
    senders_by_text.retain(|_, senders| senders.len() > 1);
    senders_by_text.into_keys().cloned().collect()
}
