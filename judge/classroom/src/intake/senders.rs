//! Joins what was sent under one id, and picks the latest of several attempts.

use std::collections::{BTreeMap, HashSet};

use globset::{Glob, GlobMatcher};
use npuzzle_core::submission::{is_source, names};

use super::attempts::{self, NamedBy};
use super::containers;
use super::identity::are_several_people;
use super::item::Item;
use super::level::Part;
use crate::label::{Label, SEPARATORS};
use crate::{Origin, Student, systems};

pub struct Sender {
    pub student: Student,
    pub labels: Vec<Label>,
    /// Each with its name in the submission.
    pub files: Vec<(String, Item)>,
}

/// `entry_globs` gives those that hold for an id.
pub fn gather(
    parts: Vec<Part>,
    entry_globs: &dyn Fn(&str) -> Vec<Glob>,
    named_by: NamedBy,
) -> Vec<Sender> {
    let mut by_id = BTreeMap::<String, Vec<Part>>::new();
    parts.into_iter().for_each(|part| by_id.entry(part.label.id.clone()).or_default().push(part));
    let matchers = |id: &str| entry_globs(id).iter().map(Glob::compile_matcher).collect::<Vec<_>>();
    by_id.into_iter().map(|(id, parts)| sender(&matchers(&id), id, parts, named_by)).collect()
}

fn sender(entries: &[GlobMatcher], id: String, mut parts: Vec<Part>, named_by: NamedBy) -> Sender {
    let labels: Vec<Label> = parts.iter().map(|part| part.label.clone()).collect();
    // Each section may number its students from 1.
    let is_in_two_sections = parts.iter().any(|part| part.home != parts[0].home)
        && !labels.iter().all(Label::is_certain);
    // A report may bear less of the name than the program does. Of two programs, it is in doubt.
    let programs = parts.iter().filter(|part| part.may_hold_a_program());
    let authors: HashSet<_> = programs.filter_map(|part| part.label.person.full_name()).collect();
    let is_shared = is_in_two_sections
        || authors.len() > 1
        || are_several_people(&labels.iter().collect::<Vec<_>>());

    let uploads = labels.iter().filter(|label| label.origin == Origin::Canvas);
    let names: Vec<&str> = uploads.map(|label| &*label.file).collect();
    let uploads = parts.iter_mut().filter(|part| part.label.origin == Origin::Canvas);
    for (part, name) in uploads.zip(systems::original_canvas_names(&names, entries)) {
        part.label.file = name;
    }
    let has_whole_attempts = labels.iter().all(|it| systems::of(it.origin).has_whole_attempts());
    let (mut parts, earlier) = match has_whole_attempts {
        _ if is_shared => (parts, Vec::new()),
        true => attempts::latest_whole(parts, named_by),
        false => attempts::latest_of_each_file(parts),
    };
    parts.sort_by(|a, b| a.name.cmp(&b.name));

    let programs: Vec<_> = parts.iter().filter(|part| part.may_hold_a_program()).collect();
    let named = if programs.is_empty() { parts.iter().collect() } else { programs };
    let names: Vec<_> =
        named.iter().map(|part| &*part.label.name).filter(|n| !n.is_empty()).collect();
    let name = common_start(&names).trim_matches(SEPARATORS).to_owned();
    let latest = parts.iter().max_by_key(|part| part.label.attempt).expect("one attempt counts");
    let mut student = Student {
        submitted_at: latest.label.submitted_at,
        aliases: latest.label.aliases.clone(),
        team: latest.label.team.clone(),
        folder: latest.parent.clone(),
        is_shared: Some(is_shared),
        section: containers::section(&parts[0].home),
        upload: latest.label.attempt,
        late: parts.iter().any(|part| part.label.late),
        origin: parts[0].label.origin,
        sent: parts.iter().map(|part| part.name.clone()).collect(),
        earlier_attempts: earlier.into_iter().map(|part| part.name).collect(),
        id,
        name,
    };
    let mut files = files(parts);
    student.earlier_attempts.extend(attempts::keep_latest_copies(&mut files, entries));
    Sender { student, labels, files }
}

fn files(parts: Vec<Part>) -> Vec<(String, Item)> {
    // `1001_main.py` imports `util`, not `1001_util`.
    let loose = parts.iter().filter(|part| !part.is_folder && is_source(&part.name));
    let loose = loose.filter(|part| part.label.origin == Origin::Plain);
    let stems: Vec<_> = loose.map(|part| names::stem(&part.label.file)).collect();
    let label = if stems.len() > 1 { common_start(&stems) } else { "" };
    let label = label.trim_end_matches(|c| !SEPARATORS.contains(&c)).to_owned();

    let is_the_only_program = parts.iter().filter(|part| part.may_hold_a_program()).count() == 1;
    let (mut files, mut taken) = (Vec::new(), HashSet::new());
    for part in parts {
        let file = part.label.file.strip_prefix(&label).unwrap_or(&part.label.file);
        let mut place = match part.is_folder {
            true if is_the_only_program || file.is_empty() => String::new(),
            _ if file.is_empty() => part.name.clone(),
            _ => file.to_owned(),
        };
        let is_in_pieces = part.label.origin == Origin::Moodle
            || systems::of(part.label.origin).has_whole_attempts();
        // The same name in two sections' folders.
        if !taken.insert(place.clone()) && !is_in_pieces {
            place = format!("{}/{place}", files.len());
        }
        let name = |within: String| format!("{place}/{within}").trim_matches('/').to_owned();
        files.extend(part.items.into_iter().map(|(within, item)| (name(within), item)));
    }
    files
}

/// The whole words that all start with.
fn common_start<'a>(texts: &[&'a str]) -> &'a str {
    let Some(first) = texts.first() else { return "" };
    let is_common = |start: &&str| {
        let ends_a_word = |rest: &str| {
            rest.is_empty() || rest.starts_with(SEPARATORS) || start.ends_with(SEPARATORS)
        };
        texts.iter().all(|text| text.strip_prefix(start).is_some_and(ends_a_word))
    };
    let ends = first.char_indices().map(|(at, character)| at + character.len_utf8());
    ends.rev().map(|end| &first[..end]).find(is_common).unwrap_or("")
}
