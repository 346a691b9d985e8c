//! A list of a student's files, with the digest of each. The store has the contents.

use std::collections::BTreeMap;

use npuzzle_core::submission::{Files, is_document, notebook};
use npuzzle_core::{Digest, Obstacle};
use serde::{Deserialize, Serialize};

/// The files by name, with `/` between folders. An archive's files have its name as their folder.
pub type Manifest = BTreeMap<String, StoredFile>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    pub role: Role,
    /// The digest of its contents. It is `None` if only the name is kept, as for a video or a
    /// compiled program.
    pub contents: Option<Digest>,
    pub bytes: u64,
}

/// What a file is to the student's program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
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
    pub fn name_only(role: Role) -> Self {
        Self {
            role,
            contents: None,
            bytes: 0,
        }
    }

    pub fn with_contents(role: Role, contents: &[u8]) -> Self {
        Self {
            role,
            contents: Some(Digest::of_bytes(contents)),
            bytes: contents.len() as u64,
        }
    }

    pub fn is_source(&self) -> bool {
        self.role == Role::Source
    }
}

/// Whether a file of this name is there for a marker to read.
pub fn is_a_report(name: &str) -> bool {
    is_document(name) || notebook::is_named_so(name)
}

/// Lists the files. Where one name is in several of their lists, the last role below wins.
pub fn of(files: &Files) -> Manifest {
    let mut manifest = Manifest::new();
    for name in &files.folders {
        if is_an_empty_folder(name, files) {
            manifest.insert(name.clone(), StoredFile::name_only(Role::EmptyFolder));
        }
    }
    for name in &files.unread {
        manifest.insert(name.clone(), StoredFile::name_only(Role::Unread));
    }
    for (name, bytes) in files.documents.iter().flatten() {
        // A document that is not among the unread files is a notebook, whose code was read.
        let role = if manifest.contains_key(name) {
            Role::Unread
        } else {
            Role::Notebook
        };
        manifest.insert(name.clone(), StoredFile::with_contents(role, bytes));
    }
    for unopened in &files.unopened {
        let role = Role::Unopened(Box::new(unopened.obstacle.clone()));
        manifest.insert(unopened.name.clone(), StoredFile::name_only(role));
    }
    for (name, bytes) in &files.data {
        manifest.insert(name.clone(), StoredFile::with_contents(Role::Data, bytes));
    }
    for (name, text) in &files.sources {
        let file = StoredFile::with_contents(Role::Source, text.as_bytes());
        manifest.insert(name.clone(), file);
    }
    manifest
}

fn is_an_empty_folder(folder: &str, files: &Files) -> bool {
    let inside = format!("{folder}/");
    !folder.is_empty() && !files.names().any(|file| file.starts_with(&inside))
}

/// The digests of all the files whose contents are kept.
pub fn digests(manifest: &Manifest) -> impl Iterator<Item = &Digest> {
    manifest.values().filter_map(|file| file.contents.as_ref())
}
