//! What has been read from each report. Reading is slow, so the store keeps the outcome.

use std::path::PathBuf;

use npuzzle_core::Digest;
use npuzzle_core::language::extension;

use super::{PICTURES, Store, TEXTS, read_checked};
use crate::ClassError;
use crate::documents::{Document, Extract, Picture, Unreadable};

impl Store {
    /// Reads the report that a student has sent under `name`.
    pub fn document(&self, name: &str, digest: &Digest) -> Result<Document, Unreadable> {
        self.document_from(name, digest, || self.get(digest))
    }

    /// Reads a report that need not be in the record. `contents` are asked for only if it has not
    /// been read before.
    pub fn document_from(
        &self,
        name: &str,
        digest: &Digest,
        contents: impl FnOnce() -> Option<Vec<u8>>,
    ) -> Result<Document, Unreadable> {
        let extension = extension(name);
        let key = Digest::of(&(self.judge, &extension, digest));
        let path = self.root.join(TEXTS).join(key.0);
        match read_checked::<Result<Document, Unreadable>>(path.clone()) {
            Some(Ok(document)) if self.has_the_pictures_of(&document) => return Ok(document),
            Some(Err(why)) => return Err(why),
            _ => {}
        }

        let bytes = contents().ok_or(Unreadable::NotThisTime)?;
        let outcome = match self.reader.read(&extension, &bytes) {
            Ok(extract) => {
                self.keep_pictures(&extract)
                    .map_err(|_| Unreadable::NotThisTime)?;
                Ok(extract.document)
            }
            Err(Unreadable::NotThisTime) => return Err(Unreadable::NotThisTime),
            Err(why) => Err(why),
        };
        // If it cannot be stored, the next run reads it again.
        let _ = self.write_checked(&path, "document", &outcome);
        outcome
    }

    pub fn path_of_a_picture(&self, picture: &Picture) -> PathBuf {
        self.root.join(PICTURES).join(&picture.digest.0)
    }

    /// It goes by their sizes, since to read every picture would slow each rerun.
    fn has_the_pictures_of(&self, document: &Document) -> bool {
        document.pictures.iter().all(|picture| {
            let file = self.path_of_a_picture(picture).metadata();
            file.is_ok_and(|file| file.len() == picture.bytes as u64)
        })
    }

    fn keep_pictures(&self, extract: &Extract) -> Result<(), ClassError> {
        let mut rest = extract.picture_bytes.as_slice();
        for picture in &extract.document.pictures {
            let bytes = rest.split_off(..picture.bytes).unwrap_or_default();
            self.replace(&self.path_of_a_picture(picture), bytes)?;
        }
        Ok(())
    }
}
