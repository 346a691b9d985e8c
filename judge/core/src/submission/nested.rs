//! Archives within a submission. A zip's files get its name as their folder: `code.zip/main.py`.

use std::io::{self, Read};

use super::error::Unopened;
use super::{Files, Obstacle, archive};

pub const MAX_NESTING: usize = 4;
pub const MAX_PACKED_BYTES: u64 = 512 << 20;

impl Files {
    /// `size` is what the file claims.
    pub fn add_or_unpack(
        &mut self,
        name: String,
        size: u64,
        mut contents: impl Read,
    ) -> Result<(), Obstacle> {
        let result = if archive::is_zip(&name) {
            self.admit(&name)?;
            self.unpack(&name, size, &mut contents)
        } else if archive::is_other_archive(&name) {
            self.admit(&name)?;
            Err(Obstacle::UnsupportedArchive)
        } else {
            return self.add(name, contents);
        };
        match result {
            // The program may well lie beside it.
            Err(
                obstacle @ (Obstacle::UnsupportedArchive
                | Obstacle::BrokenArchive(_)
                | Obstacle::EncryptedArchive
                | Obstacle::Unreadable(_)),
            ) => {
                let is_outside = |file: &String| !file.starts_with(&format!("{name}/"));
                self.sources.retain(|file, _| is_outside(file));
                self.data.retain(|file, _| is_outside(file));
                self.unopened.push(Unopened { name, obstacle });
                Ok(())
            }
            result => result,
        }
    }

    fn unpack(&mut self, name: &str, size: u64, contents: &mut dyn Read) -> Result<(), Obstacle> {
        if name.split('/').filter(|part| archive::is_zip(part)).count() > MAX_NESTING {
            return Err(Obstacle::TooManyZips(name.to_owned()));
        }
        self.packed_bytes = self.packed_bytes.saturating_add(size);
        if self.packed_bytes > MAX_PACKED_BYTES {
            return Err(Obstacle::ZipsTooLarge);
        }
        let mut copy = self.spool.unwrap_or(|| Box::new(io::Cursor::new(Vec::new())))();
        // One byte more, so that the reader comes to its end and tests its checksum.
        io::copy(&mut contents.take(size + 1), &mut copy)?;
        archive::read(self, &format!("{name}/"), copy)
    }

    /// If one zip holds every source, that zip is the submission, as its author checked it.
    pub(super) fn narrowed_to_one_zip(self) -> Self {
        let Some(first) = self.sources.keys().next() else { return self };
        let holds_all = |folder: &&str| {
            archive::is_zip(folder) && self.sources.keys().all(|name| name.starts_with(folder))
        };
        let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
        match folders.find(holds_all).map(String::from) {
            Some(zip) => self.within(&zip),
            None => self,
        }
    }
}
