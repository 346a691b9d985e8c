//! A list of a student's files, with the digest of each. The store has the contents.

use std::collections::BTreeMap;

use npuzzle_core::submission::{Files, is_document, notebook};
use npuzzle_core::{Digest, Obstacle};
use serde::{Deserialize, Serialize};

/// The files by name, with `/` between folders. An archive's files have its name as their folder.
pub type FileList = BTreeMap<String, StoredFile>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    pub role: SentFileRole,
    /// The digest of its contents. It is `None` if only the name is kept, as for a video or a
    /// compiled program.
    pub contents: Option<Digest>,
    pub bytes: u64,
}

/// What a file is to the student's program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SentFileRole {
    Source,
    Data,
    /// No program reads it. Reports and build products are such files.
    Unread,
    /// A notebook as it was sent. Its code is a source of its own.
    Notebook,
    /// An archive or a notebook that could not be read.
    Unopened(Box<Obstacle>),
    EmptyFolder,
}

impl StoredFile {
    pub fn name_only(role: SentFileRole) -> Self {
        Self {
            role,
            contents: None,
            bytes: 0,
        }
    }

    pub fn with_contents(role: SentFileRole, contents: &[u8]) -> Self {
        Self {
            role,
            contents: Some(Digest::of_bytes(contents)),
            bytes: contents.len() as u64,
        }
    }

    pub fn is_source(&self) -> bool {
        self.role == SentFileRole::Source
    }
}

/// Whether a file of this name is there for a marker to read.
pub fn is_a_report(name: &str) -> bool {
    is_document(name) || notebook::is_named_so(name)
}

/// Lists the files. Where one name is in several of their lists, the last role below wins.
pub fn of(files: &Files) -> FileList {
    let mut file_list = FileList::new();
    for name in &files.folders {
        if is_an_empty_folder(name, files) {
            file_list.insert(
                name.clone(),
                StoredFile::name_only(SentFileRole::EmptyFolder),
            );
        }
    }
    for name in &files.unread {
        file_list.insert(name.clone(), StoredFile::name_only(SentFileRole::Unread));
    }
    for (name, bytes) in files.documents.iter().flatten() {
        // A document that is not among the unread files is a notebook, whose code was read.
        let role = if file_list.contains_key(name) {
            SentFileRole::Unread
        } else {
            SentFileRole::Notebook
        };
        file_list.insert(name.clone(), StoredFile::with_contents(role, bytes));
    }
    for unopened in &files.unopened {
        let role = SentFileRole::Unopened(Box::new(unopened.obstacle.clone()));
        file_list.insert(unopened.name.clone(), StoredFile::name_only(role));
    }
    for (name, bytes) in &files.data {
        file_list.insert(
            name.clone(),
            StoredFile::with_contents(SentFileRole::Data, bytes),
        );
    }
    for (name, text) in &files.sources {
        let file = StoredFile::with_contents(SentFileRole::Source, text.as_bytes());
        file_list.insert(name.clone(), file);
    }
    file_list
}

fn is_an_empty_folder(folder: &str, files: &Files) -> bool {
    let inside = format!("{folder}/");
    !folder.is_empty() && !files.names().any(|file| file.starts_with(&inside))
}

/// The digests of all the files whose contents are kept.
pub fn digests(file_list: &FileList) -> impl Iterator<Item = &Digest> {
    file_list.values().filter_map(|file| file.contents.as_ref())
}
