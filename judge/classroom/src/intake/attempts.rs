//! Which of a student's attempts counts.

use std::collections::{BTreeMap, HashMap, HashSet};

use globset::GlobMatcher;
use npuzzle_core::submission::{archive, is_a_text_report, is_document, is_source, names};

use super::item::Item;
use super::level::Part;
use crate::label::without_copy_mark;

/// Each is read again for every earlier file.
const MAX_LINKED: usize = 10;

/// The files that a source names, without their folders and in lower case.
pub type NamedBy<'a> = &'a dyn Fn(&str, &Item) -> HashSet<String>;

/// Of the uploads that have one name, the latest counts. Gives those that do, and the rest.
pub fn latest_of_each_file(mut parts: Vec<Part>) -> (Vec<Part>, Vec<Part>) {
    parts.sort_by_key(|part| std::cmp::Reverse(part.label.attempt));
    let mut latest = BTreeMap::new();
    parts.into_iter().partition(|Part { label, .. }| {
        label.attempt == *latest.entry(label.file.to_lowercase()).or_insert(label.attempt)
    })
}

/// The last attempt that holds a program counts, with whatever came after it. Students also send
/// their files one by one, so an earlier report counts too, and so does a file that imports or is
/// imported by one that counts.
pub fn latest_whole(mut parts: Vec<Part>, named_by: NamedBy) -> (Vec<Part>, Vec<Part>) {
    let files = |part: &Part| -> Vec<(String, Item)> {
        let name = |within: &String| if part.is_folder { within } else { &part.label.file }.clone();
        part.items.iter().map(|(within, item)| (name(within), item.clone())).collect()
    };
    let base = |name: &str| names::base(name).to_lowercase();
    // A program may come as `main.txt`, and then a person must look.
    let is_a_report = |name: &str| is_document(name) || is_a_text_report(name);
    let is_code = |name: &str| !(is_a_report(name) || name.is_empty() || name.ends_with('/'));
    parts.sort_by_key(|part| std::cmp::Reverse(part.label.attempt));
    let last = parts.iter().find(|part| files(part).iter().any(|(name, _)| is_code(name)));
    let last = last.map_or(0, |part| part.label.attempt);

    let (mut counted, mut earlier) = (Vec::new(), Vec::new());
    let mut kept = Vec::<(String, Item)>::new();
    let mut taken = HashMap::<String, u64>::new();
    for mut part in parts {
        let attempt = part.label.attempt;
        let mut counts = |(name, item): (String, Item)| {
            let is_linked = || {
                let imported: HashSet<_> =
                    kept.iter().flat_map(|(it, its)| named_by(it, its)).collect();
                let own = named_by(&name, &item);
                let mut strays =
                    kept.iter().map(|(it, _)| base(it)).filter(|it| !imported.contains(it));
                imported.contains(&base(&name)) || strays.any(|stray| own.contains(&stray))
            };
            let counts = *taken.entry(name.to_lowercase()).or_insert(attempt) == attempt
                && (attempt >= last || is_a_report(&name) || is_linked());
            kept.extend(
                (counts && is_source(&name) && kept.len() < MAX_LINKED).then_some((name, item)),
            );
            counts
        };
        let mut verdicts = Vec::from_iter(files(&part).into_iter().map(&mut counts)).into_iter();
        let (own, rest): (Vec<_>, Vec<_>) = std::mem::take(&mut part.items)
            .into_iter()
            .partition(|_| verdicts.next() == Some(true));
        if !rest.is_empty() && (attempt < last || own.is_empty()) {
            earlier.push(part.clone());
        }
        if !own.is_empty() || attempt >= last && rest.is_empty() {
            counted.push(Part { items: own, ..part });
        }
    }
    (counted, earlier)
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
