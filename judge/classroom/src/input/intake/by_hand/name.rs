//! The name that a person gave to a file or folder, split into words.

use npuzzle_core::submission::names;
use unicode_normalization::UnicodeNormalization;

use crate::facts::label::without_copy_mark;
use crate::facts::name_words::{self, Word};

#[derive(Clone)]
pub struct TypedName<'k> {
    /// The name, without the mark that a browser adds to a second copy.
    pub file: String,
    /// The number in that mark, or 0.
    pub copy: u64,
    pub is_folder: bool,
    /// The words of its stem.
    pub words: Vec<Word>,
    /// Whose it is, if an earlier download had it.
    pub owner: Option<Owner<'k>>,
    /// Whether the download that is being read has it.
    pub is_present: bool,
}

/// The sender that the record gives for a name.
#[derive(Clone, Copy)]
pub struct Owner<'k> {
    pub id: &'k str,
    /// This is false if their names may be those of several people, who were taken for one.
    pub is_one_person: bool,
}

impl<'k> TypedName<'k> {
    pub fn new(name: &str, is_folder: bool) -> Self {
        // macOS writes an accent apart from its letter.
        let composed: String = name.nfc().collect();
        let (file, copy) = without_copy_mark(&composed);
        let words = name_words::split(stem_of(&file, is_folder));
        Self {
            file,
            copy,
            is_folder,
            words,
            owner: None,
            is_present: true,
        }
    }

    pub fn of_earlier_work(name: &str, is_folder: bool, owner: Owner<'k>) -> Self {
        Self {
            owner: Some(owner),
            is_present: false,
            ..Self::new(name, is_folder)
        }
    }

    /// The name without its ending, unless that would leave nothing.
    pub fn stem(&self) -> &str {
        stem_of(&self.file, self.is_folder)
    }

    pub fn owner_id(&self) -> Option<&'k str> {
        self.owner.map(|owner| owner.id)
    }
}

fn stem_of(file: &str, is_folder: bool) -> &str {
    let stem = if is_folder { file } else { names::stem(file) };
    let stem = stem.strip_suffix(".tar").unwrap_or(stem).trim_end();
    if stem.is_empty() { file } else { stem }
}
