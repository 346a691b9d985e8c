//! Joins what was sent under one id, and picks the latest of several attempts.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use globset::{Glob, GlobMatcher};
use regex::Regex;

use super::download::Item;
use super::label::SEPARATORS;
use super::tree::Part;
use crate::classroom::{Origin, Student};
use crate::submission::{is_source, names};

/// What Canvas adds to a name that the student has used before.
static RESUBMISSION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.+)-[0-9]{1,2}(\.[^.]+)$").unwrap());

pub struct Sender {
    pub student: Student,
    /// Each with its name in the submission.
    pub files: Vec<(String, Item)>,
}

pub fn gather(parts: Vec<Part>, entry_globs: &[Glob]) -> Vec<Sender> {
    let entries: Vec<_> = entry_globs.iter().map(Glob::compile_matcher).collect();
    let mut by_id = BTreeMap::<String, Vec<Part>>::new();
    for mut part in parts {
        if part.label.origin == Origin::Canvas {
            part.label.file = without_resubmission_mark(&part.label.file, &entries);
        }
        by_id.entry(part.label.id.clone()).or_default().push(part);
    }
    by_id.into_iter().map(|(id, parts)| sender(id, parts)).collect()
}

/// So that `import util` finds `util-1.py`. But `--entry hw-2.py` shows that the 2 is a question.
fn without_resubmission_mark(file: &str, entries: &[GlobMatcher]) -> String {
    let original = RESUBMISSION.replace(file, "$1$2");
    let is_entry = |name: &str| entries.iter().any(|entry| entry.is_match(name));
    if is_entry(file) && !is_entry(&original) { file.to_owned() } else { original.into_owned() }
}

fn sender(id: String, mut parts: Vec<Part>) -> Sender {
    parts.sort_by_key(|part| std::cmp::Reverse(part.label.attempt));
    let mut latest = BTreeMap::new();
    let (mut parts, earlier): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| {
        let attempt = part.label.attempt;
        attempt == *latest.entry(part.label.file.clone()).or_insert(attempt)
    });
    parts.sort_by(|a, b| a.name.cmp(&b.name));

    let programs: Vec<_> = parts.iter().filter(|part| part.may_hold_a_program()).collect();
    let named = if programs.is_empty() { parts.iter().collect() } else { programs };
    let names: Vec<_> =
        named.iter().map(|part| &*part.label.name).filter(|n| !n.is_empty()).collect();
    let name = common_start(&names).trim_matches(SEPARATORS).to_owned();
    let student = Student {
        has_rival_names: name.is_empty() && names.len() > 1,
        late: parts.iter().any(|part| part.label.late),
        origin: parts[0].label.origin,
        sent: parts.iter().map(|part| part.name.clone()).collect(),
        earlier_attempts: earlier.into_iter().map(|part| part.name).collect(),
        id,
        name,
    };
    Sender { student, files: files(parts) }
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
        // The same name in two sections' folders.
        if !taken.insert(place.clone()) && part.label.origin != Origin::Moodle {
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
