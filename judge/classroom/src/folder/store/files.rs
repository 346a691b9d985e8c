//! The contents of the students' files. Each is stored once, under its digest.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use npuzzle_core::Digest;
use npuzzle_core::submission::{Files, Unopened, notebook};

use super::{FILES, Store, digest_of_file};
use crate::ClassError;
use crate::facts::file_list::{FileList, SentFileRole};

impl Store {
    /// Stores everything that the file list of `files` names.
    pub fn keep(&self, files: &Files) -> Result<(), ClassError> {
        for text in files.sources.values() {
            self.put(text.as_bytes())?;
        }
        for bytes in files.data.values() {
            self.put(bytes)?;
        }
        if let Some(documents) = &files.documents {
            for bytes in documents.values() {
                self.put(bytes)?;
            }
        }
        Ok(())
    }

    pub fn put(&self, bytes: &[u8]) -> Result<(), ClassError> {
        self.replace(&self.path_of(&Digest::of_bytes(bytes)), bytes)
    }

    /// The contents with this digest, or `None` if their file is absent or damaged.
    pub fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        let bytes = fs::read(self.path_of(digest)).ok()?;
        if Digest::of_bytes(&bytes) != *digest {
            return None;
        }
        Some(bytes)
    }

    /// Whether the contents with this digest are there, and are not damaged.
    pub fn has_whole(&self, digest: &Digest) -> bool {
        digest_of_file(&self.path_of(digest)).as_ref() == Some(digest)
    }

    pub fn path_of(&self, digest: &Digest) -> PathBuf {
        self.root.join(FILES).join(&digest.0)
    }

    /// The files as a program gets them.
    pub fn files(&self, file_list: &FileList) -> Option<Files> {
        self.load(file_list, |digest| self.get(digest))
    }

    /// Like [`files`](Self::files), but each data file has its digest in place of its contents,
    /// which can be large.
    pub fn outline(&self, file_list: &FileList) -> Option<Files> {
        self.load(file_list, |digest| Some(digest.0.clone().into_bytes()))
    }

    fn load(
        &self,
        file_list: &FileList,
        read_data: impl Fn(&Digest) -> Option<Vec<u8>>,
    ) -> Option<Files> {
        let mut files = Files::default();
        for (name, file) in file_list {
            let name = name.clone();
            match &file.role {
                SentFileRole::Source => {
                    let bytes = self.get(file.contents.as_ref()?)?;
                    let text = String::from_utf8(bytes).ok()?;
                    files.sources.insert(name, text);
                }
                SentFileRole::Data => {
                    let bytes = read_data(file.contents.as_ref()?)?;
                    files.data.insert(name, Arc::new(bytes));
                }
                SentFileRole::Unopened(obstacle) => {
                    if notebook::is_named_so(&name) {
                        files.unread.push(name.clone());
                    }
                    files.unopened.push(Unopened {
                        name,
                        obstacle: obstacle.as_ref().clone(),
                    });
                }
                SentFileRole::Unread => files.unread.push(name),
                SentFileRole::EmptyFolder => files.add_folder(name),
                SentFileRole::Notebook => {}
            }
        }
        Some(files.unwrapped())
    }
}
