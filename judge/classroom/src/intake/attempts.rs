//! Several attempts at one file, told by the marks that are added to a name that is taken.

use std::collections::HashMap;
use std::sync::LazyLock;

use globset::GlobMatcher;
use npuzzle_core::submission::{archive, is_source};
use regex::Regex;

use super::item::Item;
use super::label::without_copy_mark;

/// Canvas adds a number, or now and then a UUID.
static RESUBMISSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+)-(?:[0-9]{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]+)$")
        .unwrap()
});

/// The names that one student gave to `files`, so that `import util` finds `util-1.py`. A number is
/// the student's own if only it tells two files apart, or if the entry point has it.
pub fn original_canvas_names(files: &[&str], entries: &[GlobMatcher]) -> Vec<String> {
    let shorter = |name: &String| {
        let shorter = RESUBMISSION.replace(&without_copy_mark(name).0, "$1$2").into_owned();
        (shorter != *name).then_some(shorter)
    };
    let forms = |&file: &&str| std::iter::successors(Some(file.to_owned()), shorter).collect();
    let forms: Vec<Vec<String>> = files.iter().map(forms).collect();
    let is_among =
        |name: &String, names: &[String]| names.iter().any(|n| n.eq_ignore_ascii_case(name));
    let is_free = |name: &&String| {
        forms.iter().filter(|other| is_among(name, other)).count() == 1
            || forms.iter().any(|other| is_among(name, &other[..1]))
    };
    let original = |own: &Vec<String>| {
        let mut free = own.iter().filter(is_free);
        let named = free.clone().rfind(|name| entries.iter().any(|entry| entry.is_match(name)));
        named.or(free.next_back()).unwrap_or(&own[0]).clone()
    };
    forms.iter().map(original).collect()
}

/// Of `main.py` and `main (2).py`, keeps the second under the name of the first. Gives the names of
/// those that it drops.
pub fn keep_latest_copies(files: &mut Vec<(String, Item)>, entries: &[GlobMatcher]) -> Vec<String> {
    let is_named = |name: &str| entries.iter().any(|entry| entry.is_match(name));
    let copy = |name: &str| match without_copy_mark(name) {
        (original, _)
            if !(is_source(name) || archive::is_archive(name))
                || is_named(name) && !is_named(&original) =>
        {
            (name.to_owned(), 0)
        }
        copy => copy,
    };
    let mut latest = HashMap::<String, u64>::new();
    for (original, number) in files.iter().map(|(name, _)| copy(name)) {
        latest
            .entry(original)
            .and_modify(|highest| *highest = number.max(*highest))
            .or_insert(number);
    }
    let mut earlier = Vec::new();
    files.retain_mut(|(name, _)| {
        let (original, number) = copy(name);
        let is_latest = latest[&original] == number;
        let own_name = std::mem::replace(name, original);
        earlier.extend((!is_latest).then_some(own_name));
        is_latest
    });
    earlier
}
