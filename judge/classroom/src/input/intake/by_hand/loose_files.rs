//! Finds the loose files that make up one program, so that they are not taken for several people's.

use std::collections::{BTreeMap, HashSet};

use npuzzle_core::submission::is_source;

use super::name::TypedName;
use crate::facts::name_words::WordKind;

/// More loose files than this with one prefix are a class's, and not a program's.
const MAX_LOOSE_FILES: usize = 50;

/// Where `jdoe_tiles.py` is the `tiles.py` that `jdoe_game.py` uses, neither `tiles` nor `game`
/// names a person, so both become words for the work. `files_used_by` gives the files that the
/// source with that index names, in lower case.
pub fn join_loose_files(names: &mut [TypedName], files_used_by: impl Fn(usize) -> HashSet<String>) {
    for (prefix, group) in groups_by_prefix(names) {
        let mut used = HashSet::new();
        for &index in &group {
            if is_source(&names[index].file) {
                used.extend(files_used_by(index));
            }
        }

        let mut helpers = Vec::new();
        let mut main_files = Vec::new();
        for index in group {
            let file = &names[index].file;
            if used.contains(&file[prefix.len()..].to_lowercase()) {
                helpers.push(index);
            } else if is_source(file) {
                main_files.push(index);
            }
        }
        if helpers.is_empty() || main_files.len() > 1 {
            continue;
        }
        for index in helpers.into_iter().chain(main_files) {
            mark_as_work_from(&mut names[index], prefix.len());
        }
    }
}

/// For each prefix that several files share, the indices of those files. A prefix ends where a word
/// begins, and has at least one word that may stand for a person.
fn groups_by_prefix(names: &[TypedName]) -> BTreeMap<String, Vec<usize>> {
    let mut groups = BTreeMap::<String, Vec<usize>>::new();
    for (index, name) in names.iter().enumerate() {
        if name.is_folder {
            continue;
        }
        let from_the_sender_on = name
            .words
            .iter()
            .skip_while(|word| word.kind == WordKind::Work);
        for word in from_the_sender_on.skip(1) {
            let prefix = &name.file[..word.span.start];
            groups.entry(prefix.to_owned()).or_default().push(index);
        }
    }
    groups.retain(|_, group| (2..=MAX_LOOSE_FILES).contains(&group.len()));
    groups
}

fn mark_as_work_from(name: &mut TypedName, offset: usize) {
    for word in &mut name.words {
        if word.span.start >= offset {
            word.kind = WordKind::Work;
        }
    }
}
