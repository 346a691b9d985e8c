//! Archives within a submission. The files of one get its name as their folder: `code.zip/main.py`.

use std::io::{self, BufReader, Read};

use super::archive::{self, Allowance, ArchiveFormat, MAX_ENTRIES};
use super::error::Unopened;
use super::{Files, Obstacle, Spool};

pub const MAX_NESTING: usize = 4;
pub const MAX_PACKED_BYTES: u64 = 512 << 20;

impl Files {
    /// Adds a file or, if it is an archive, the files in it. `size` is the size that it claims.
    pub fn add_or_unpack(
        &mut self,
        name: String,
        size: u64,
        mut contents: impl Read,
    ) -> Result<(), Obstacle> {
        if !archive::is_archive(&name) {
            return self.add(name, contents);
        }
        self.admit(&name)?;
        match self.unpack(&name, size, &mut contents) {
            // The program may well lie beside it.
            Err(
                obstacle @ (Obstacle::UnsupportedArchive
                | Obstacle::UnsupportedMethod(_)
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
        let archives = name.split('/').filter(|part| archive::is_archive(part));
        if archives.count() > MAX_NESTING {
            return Err(Obstacle::TooManyZips(name.to_owned()));
        }
        self.packed_bytes = self.packed_bytes.saturating_add(size);
        if self.packed_bytes > MAX_PACKED_BYTES {
            return Err(Obstacle::ZipsTooLarge);
        }
        let mut copy = self.new_spool();
        // One byte more is asked for, so that the reader comes to its end and tests its checksum.
        io::copy(&mut contents.take(size + 1), &mut copy)?;
        self.add_archive(name, &format!("{name}/"), copy)
    }

    /// Adds every file of the archive `name`, with `folder` before its own name.
    pub fn add_archive(
        &mut self,
        name: &str,
        folder: &str,
        mut source: Box<dyn Spool>,
    ) -> Result<(), Obstacle> {
        if let Some(format) = ArchiveFormat::of(name, &mut *source)? {
            let mut left = Allowance {
                bytes: MAX_PACKED_BYTES - self.packed_bytes,
                entries: MAX_ENTRIES - self.repacked_entries,
            };
            let zip = format.repack(source, self.new_spool(), &mut left);
            self.packed_bytes = MAX_PACKED_BYTES - left.bytes;
            self.repacked_entries = MAX_ENTRIES - left.entries;
            source = zip?;
        }
        archive::read(self, folder, BufReader::new(source))
    }

    fn new_spool(&self) -> Box<dyn Spool> {
        match self.spool {
            Some(make_spool) => make_spool(),
            None => Box::new(io::Cursor::new(Vec::new())),
        }
    }
}
