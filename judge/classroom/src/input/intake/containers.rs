//! Which folders hold students, as a wrapper or a section's folder does, and are not one student's.

use std::collections::HashMap;

use npuzzle_core::submission::names;

use super::level::{IsALatecomers, Level, Part};
use crate::Origin;
use crate::facts::label::Label;
use crate::facts::name_words::{
    Kind, Word, {self},
};

/// For each part, with what lies inside if it is a folder. Siblings are judged together, since one
/// folder alone is thin evidence: `alice/` may hold a `20261225.py`.
pub fn find(parts: &[(Part, Option<Level>)], is_a_latecomers: IsALatecomers) -> Vec<bool> {
    let programs = || parts.iter().filter(|(part, _)| part.may_hold_a_program());
    let has_a_crowd = programs().any(|(part, inside)| {
        inside
            .as_ref()
            .is_some_and(|inside| holds_other_people(part, inside, false))
    });
    if programs().count() == 1 {
        let wraps = |(part, inside): &(Part, Option<Level>)| {
            inside
                .as_ref()
                .is_some_and(|inside| has_a_crowd || is_a_wrapper(part, inside, is_a_latecomers))
        };
        return parts.iter().map(wraps).collect();
    }
    // No student is in two sections, but many have a `1.py`.
    let mut homes = HashMap::<&str, usize>::new();
    parts
        .iter()
        .flat_map(|(_, inside)| inside)
        .flat_map(Level::ids)
        .for_each(|id| *homes.entry(id).or_default() += 1);
    let numbered = |(part, inside): &(Part, Option<Level>)| {
        let inside = inside
            .as_ref()
            .filter(|inside| !part.label.is_certain() && inside.most_are(Label::has_a_number));
        let ids = inside.map(Level::ids).unwrap_or_default();
        let shared = ids.iter().filter(|id| homes[*id] > 1).count();
        if 2 * shared < ids.len() && !ids.contains(&*part.label.id) {
            ids.len()
        } else {
            0
        }
    };
    let sizes: Vec<usize> = parts.iter().map(numbered).collect();
    let are_sections = 2 * sizes.iter().filter(|&&size| size > 0).count() > programs().count()
        && sizes.iter().any(|&size| size > 1);
    let is_a_section = |((part, inside), size): (&(Part, Option<Level>), usize)| {
        inside.as_ref().is_some_and(|inside| {
            size > 0 && (are_sections || size > 1 && inside.most_are(Label::is_plainly_a_students))
                || !part.label.is_certain()
                    && name_words::is_a_section(&part.name)
                    && !holds_one_program(inside)
                || holds_other_people(part, inside, has_a_crowd)
                || names_nobody(part)
                    && inside.most_are(Label::may_be_a_persons)
                    && !holds_one_program(inside)
        })
    };
    parts.iter().zip(sizes).map(is_a_section).collect()
}

/// Whether what lies inside is plainly named after people whom the folder's own name leaves out.
/// One is enough in a folder that is named by a date, or that has such neighbours.
fn holds_other_people(part: &Part, inside: &Level, is_beside_a_crowd: bool) -> bool {
    let is_a_persons = |label: &Label| {
        let is_only_a_date = name_words::split(&label.id).iter().all(Word::may_be_a_date)
            && !name_words::has_a_name(&label.name);
        label.is_plainly_a_students() && !is_only_a_date
            || name_words::has_a_chinese_name(&label.file)
    };
    let is_its_own = |inner: &Part| {
        inner
            .label
            .person
            .names
            .iter()
            .chain([&inner.label.id])
            .any(|word| part.name.contains(word))
    };
    let is_dated = name_words::split(&part.name)
        .iter()
        .all(|w| w.kind == Kind::Work || w.may_be_a_date());
    let least = match (part.label.is_certain(), inside.most_are(Label::is_certain)) {
        (_, true) if is_dated => 1,
        (false, _) if is_beside_a_crowd && !part.name.is_ascii() => 1,
        // A word such as 常量 passes for a name.
        (true, false) => 3,
        _ => 2,
    };
    part.label.origin == Origin::Plain
        && !name_words::has_a_chinese_name(&part.name)
        && inside.ids().len() >= least
        && inside.most_are(is_a_persons)
        && !inside
            .parts
            .iter()
            .filter(|inner| inner.may_hold_a_program())
            .any(is_its_own)
}

/// As `late` and `2026-10-20` do.
fn names_nobody(part: &Part) -> bool {
    let words = name_words::split(&part.name);
    part.label.origin == Origin::Plain
        && !words.is_empty()
        && words.iter().all(|word| word.kind == Kind::Work)
}

fn is_a_wrapper(part: &Part, inside: &Level, is_a_latecomers: IsALatecomers) -> bool {
    let ids = inside.ids();
    if part.label.origin != Origin::Plain || ids.is_empty() {
        false
    } else if is_a_title(part) && ids.len() > 1 && inside.parts.iter().all(is_a_persons_folder) {
        true
    } else if !inside.holds_students() && is_a_latecomers(part, inside) {
        false
    } else if part.label.is_certain() {
        ids.len() > 1
            && !ids.contains(&*part.label.id)
            && inside.most_are(Label::is_plainly_a_students)
    } else if part.label.has_a_number() && !name_words::is_a_section(&part.name) {
        inside.most_are(Label::has_a_number)
    } else if name_words::has_a_name(&part.name) && !inside.most_are(Label::may_be_a_persons) {
        false
    } else {
        inside.most_are(Label::has_a_number) || !holds_one_program(inside)
    }
}

/// As `20261001` and `lab2_2301` may be.
fn is_a_title(part: &Part) -> bool {
    let words = name_words::split(&part.name);
    words.iter().all(|word| word.kind != Kind::Name)
        && words
            .iter()
            .any(|word| word.kind == Kind::Work || word.may_be_a_date())
}

fn is_a_persons_folder(part: &Part) -> bool {
    part.is_packed() && name_words::has_a_name(&part.label.id) || !part.may_hold_a_program()
}

fn holds_one_program(inside: &Level) -> bool {
    let is_named_so = |part: &Part| {
        ["main", "solution", "src"].contains(&&*names::stem(&part.name).to_lowercase())
    };
    inside.parts.is_empty() || inside.parts.iter().any(is_named_so)
}
