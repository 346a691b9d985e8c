//! Guesses which folders hold students, and are not one student's. Such a container is either a
//! wrapper, which lies alone around the whole class, or the folder of one section of the class.

use std::collections::HashMap;

use npuzzle_core::submission::names;

use super::level::{IsALatecomers, Level, Parcel};
use crate::facts::label::NameLabel;
use crate::facts::name_words::{self, Word, WordKind};

/// A parcel, with what lies inside it if it is a folder that may hold students.
pub struct Opened {
    pub parcel: Parcel,
    pub inside: Option<Level>,
}

/// What the names alone say of one parcel.
pub struct ContainerGuess {
    pub opened: Opened,
    pub holds_students: bool,
}

/// What the parcels of one level show when they are taken together.
#[derive(Clone, Copy, Default)]
struct Neighbourhood {
    /// Some folder here plainly holds other people than the one that it is named after.
    has_a_crowd: bool,
    /// Most of the folders here hold numbered students whom no other folder holds.
    has_numbered_sections: bool,
}

/// Siblings are judged together, since one folder alone is thin evidence: `alice/` may hold a
/// `20261225.py`.
pub fn guess(siblings: Vec<Opened>, is_a_latecomers: IsALatecomers) -> Vec<ContainerGuess> {
    let programs = siblings
        .iter()
        .filter(|opened| opened.parcel.may_hold_a_program());
    let program_count = programs.count();
    let counts = numbered_student_counts(&siblings);
    let numbered_folders = counts.iter().filter(|&&count| count > 0).count();
    let around = Neighbourhood {
        has_a_crowd: siblings.iter().any(is_a_crowd),
        has_numbered_sections: 2 * numbered_folders > program_count
            && counts.iter().any(|&count| count > 1),
    };

    let mut guesses = Vec::new();
    for (opened, numbered_students) in siblings.into_iter().zip(counts) {
        let holds_students = match &opened.inside {
            None => false,
            Some(inside) if program_count == 1 => {
                around.has_a_crowd || is_a_wrapper(&opened.parcel, inside, is_a_latecomers)
            }
            Some(inside) => is_a_section(&opened.parcel, inside, numbered_students, around),
        };
        guesses.push(ContainerGuess {
            opened,
            holds_students,
        });
    }
    guesses
}

/// Whether a folder holds other people, with no help from what its neighbours show.
fn is_a_crowd(opened: &Opened) -> bool {
    let Some(inside) = &opened.inside else {
        return false;
    };
    holds_other_people(&opened.parcel, inside, Neighbourhood::default())
}

/// For each sibling, how many students with numbers it would hold if it were a section.
fn numbered_student_counts(siblings: &[Opened]) -> Vec<usize> {
    let mut folders_with_id = HashMap::<&str, usize>::new();
    for inside in siblings.iter().filter_map(|opened| opened.inside.as_ref()) {
        for id in inside.ids() {
            *folders_with_id.entry(id).or_default() += 1;
        }
    }
    siblings
        .iter()
        .map(|opened| numbered_student_count(opened, &folders_with_id))
        .collect()
}

fn numbered_student_count(opened: &Opened, folders_with_id: &HashMap<&str, usize>) -> usize {
    let label = &opened.parcel.label;
    let Some(inside) = &opened.inside else {
        return 0;
    };
    if label.is_certain() || !inside.most_are(NameLabel::has_a_number) {
        return 0;
    }
    let ids = inside.ids();
    if ids.contains(label.id.as_str()) {
        return 0;
    }
    // No student is in two sections, but many have a `1.py`.
    let shared = ids.iter().filter(|id| folders_with_id[*id] > 1).count();
    if 2 * shared >= ids.len() {
        return 0;
    }
    ids.len()
}

/// Whether a folder that lies beside other programs holds a section of the class.
fn is_a_section(
    folder: &Parcel,
    inside: &Level,
    numbered_students: usize,
    around: Neighbourhood,
) -> bool {
    if numbered_students > 0 && around.has_numbered_sections {
        return true;
    }
    if numbered_students > 1 && inside.holds_students() {
        return true;
    }
    if holds_other_people(folder, inside, around) {
        return true;
    }
    if holds_one_program(inside) {
        return false;
    }
    if !folder.label.is_certain() && name_words::is_a_section(&folder.name) {
        return true;
    }
    names_nobody(folder) && inside.most_are(NameLabel::may_be_a_persons)
}

/// Whether what lies inside is plainly named after people whom the folder's own name leaves out.
fn holds_other_people(folder: &Parcel, inside: &Level, around: Neighbourhood) -> bool {
    if !folder.is_named_by_hand() || name_words::has_a_chinese_name(&folder.name) {
        return false;
    }
    inside.ids().len() >= people_needed(folder, inside, around)
        && inside.most_are(is_plainly_a_persons)
        && !inside.programs().any(|inner| shares_a_name(folder, inner))
}

/// How many people must be named inside a folder to show that it is not one student's. One is
/// enough in a folder that is named by a date, or that lies beside a crowd.
fn people_needed(folder: &Parcel, inside: &Level, around: Neighbourhood) -> usize {
    let is_folder_certain = folder.label.is_certain();
    let is_inside_certain = inside.most_are(NameLabel::is_certain);
    if is_inside_certain
        && name_words::split(&folder.name)
            .iter()
            .all(is_work_or_a_date)
    {
        return 1;
    }
    if !is_folder_certain && around.has_a_crowd && !folder.name.is_ascii() {
        return 1;
    }
    // A word such as 常量 passes for a name.
    if is_folder_certain && !is_inside_certain {
        return 3;
    }
    2
}

fn is_plainly_a_persons(label: &NameLabel) -> bool {
    if name_words::has_a_chinese_name(&label.file) {
        return true;
    }
    let is_only_a_date = name_words::split(&label.id).iter().all(Word::may_be_a_date)
        && !name_words::has_a_name(&label.name);
    label.is_plainly_a_students() && !is_only_a_date
}

/// Whether the folder's name has the id, or a name, of the person whose `inner` is.
fn shares_a_name(folder: &Parcel, inner: &Parcel) -> bool {
    let names = &inner.label.person.names;
    folder.name.contains(&inner.label.id) || names.iter().any(|name| folder.name.contains(name))
}

/// Whether the folder's name speaks only of the work, as `late` and `2026-10-20` do.
fn names_nobody(folder: &Parcel) -> bool {
    let words = name_words::split(&folder.name);
    folder.is_named_by_hand()
        && !words.is_empty()
        && words.iter().all(|word| word.kind == WordKind::Work)
}

/// Whether a folder that lies alone holds the class, and is not the work of one student.
fn is_a_wrapper(folder: &Parcel, inside: &Level, is_a_latecomers: IsALatecomers) -> bool {
    let ids = inside.ids();
    if !folder.is_named_by_hand() || ids.is_empty() {
        return false;
    }
    if is_a_title(folder) && ids.len() > 1 && inside.programs().all(is_a_persons_folder) {
        return true;
    }
    if !inside.holds_students() && is_a_latecomers(folder, inside) {
        return false;
    }
    if folder.label.is_certain() {
        return ids.len() > 1 && !ids.contains(folder.label.id.as_str()) && inside.holds_students();
    }
    if folder.label.has_a_number() && !name_words::is_a_section(&folder.name) {
        return inside.most_are(NameLabel::has_a_number);
    }
    if name_words::has_a_name(&folder.name) && !inside.most_are(NameLabel::may_be_a_persons) {
        return false;
    }
    inside.most_are(NameLabel::has_a_number) || !holds_one_program(inside)
}

/// Whether the folder's name may be a title for the work, as `20261001` and `lab2_2301` may.
fn is_a_title(folder: &Parcel) -> bool {
    let words = name_words::split(&folder.name);
    words.iter().all(|word| word.kind != WordKind::Name) && words.iter().any(is_work_or_a_date)
}

fn is_work_or_a_date(word: &Word) -> bool {
    word.kind == WordKind::Work || word.may_be_a_date()
}

fn is_a_persons_folder(parcel: &Parcel) -> bool {
    parcel.is_packed() && name_words::has_a_name(&parcel.label.id)
}

/// Whether the level looks like the inside of one student's project. An empty one does.
fn holds_one_program(inside: &Level) -> bool {
    let is_a_projects = |parcel: &Parcel| {
        let stem = names::stem(&parcel.name).to_lowercase();
        matches!(stem.as_str(), "main" | "solution" | "src")
    };
    inside.parcels.is_empty() || inside.parcels.iter().any(is_a_projects)
}
