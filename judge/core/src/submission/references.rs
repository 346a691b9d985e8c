//! Which other files of a submission a source may mean. These are guesses: those that exist count.

use std::collections::BTreeSet;

use super::names;
use crate::Language;
use crate::language::{SearchedFolders, SourceFacts};

/// The sources and the data that a source in the root may mean.
pub fn all(name: &str, source: &str) -> Vec<String> {
    let facts = SourceFacts::of(name, source);
    let mut all = Vec::new();
    if let Some(language) = Language::of_file(name) {
        all.extend(from_the_root(language, name, name, &facts));
    }
    all.extend(facts.paths);
    all
}

/// [`from_the_root`], for a source whose facts are not at hand.
pub fn guesses(language: Language, entry: &str, user: &str, source: &str) -> BTreeSet<String> {
    from_the_root(language, entry, user, &SourceFacts::of(user, source))
}

/// The sources that the file `user` may mean, named from the submission's root. `facts` are that
/// file's, and it is part of the program that starts at `entry`.
pub fn from_the_root(
    language: Language,
    entry: &str,
    user: &str,
    facts: &SourceFacts,
) -> BTreeSet<String> {
    let folders = match language.row().searched_folders {
        SearchedFolders::Own => BTreeSet::from([names::folder(user)]),
        SearchedFolders::OwnEntryAndRoot => {
            BTreeSet::from([names::folder(user), names::folder(entry), ""])
        }
    };
    let mut guesses = BTreeSet::new();
    for folder in folders {
        let references = facts.outline.references.iter();
        guesses.extend(references.filter_map(|relative| names::join(folder, relative)));
    }
    guesses
}
