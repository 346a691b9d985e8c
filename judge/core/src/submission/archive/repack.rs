//! Any other archive is written again as a zip without compression. A solid one can only be read
//! from start to end, and after that each rule about entries need be written only once.

use std::collections::HashMap;
use std::io::{self, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Obstacle;
use crate::submission::Spool;

/// What a decoder may hold. It is more than any archiver's presets need for a student's files.
pub const MAX_DECODER_BYTES: u64 = 320 << 20;
const MAX_REPEATS: usize = 16;
const MAX_NAME_BYTES: usize = 4096;

/// What archives may still unpack to. Clutter counts, since it has to be decoded too.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub bytes: u64,
    pub entries: usize,
}

impl Allowance {
    pub(super) fn spend_on_an_entry(&mut self, name: &[u8], size: u64) -> Result<(), Obstacle> {
        if name.len() > MAX_NAME_BYTES {
            return Err(Obstacle::UnusableName(
                String::from_utf8_lossy(&name[..200]).into(),
            ));
        }
        self.entries = self.entries.checked_sub(1).ok_or(Obstacle::TooManyFiles)?;
        let bytes = size.saturating_add(name.len() as u64);
        self.bytes = self
            .bytes
            .checked_sub(bytes)
            .ok_or(Obstacle::ZipsTooLarge)?;
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    Link,
}

/// The zip that is being written. A file's contents are written to it after its entry is started.
pub struct Repacker {
    zip: Option<ZipWriter<Box<dyn Spool>>>,
    pub allowance: Allowance,
    /// How many entries have had each name.
    uses: HashMap<String, usize>,
    is_in_a_file: bool,
    bytes_to_come: u64,
}

impl Repacker {
    pub fn new(spool: Box<dyn Spool>, allowance: Allowance) -> Self {
        let zip = Some(ZipWriter::new(spool));
        Self {
            zip,
            allowance,
            uses: HashMap::new(),
            is_in_a_file: false,
            bytes_to_come: 0,
        }
    }

    /// Starts an entry, which is held to the size that it claims.
    pub fn start(&mut self, name: &str, kind: EntryKind, size: u64) -> Result<(), Obstacle> {
        self.check_is_whole()?;
        self.allowance.spend_on_an_entry(name.as_bytes(), size)?;
        self.is_in_a_file = kind == EntryKind::File;
        self.bytes_to_come = size;

        let slash = if kind == EntryKind::Folder && !name.ends_with(['/', '\\']) {
            "/"
        } else {
            ""
        };
        let uses = self.uses.entry(format!("{name}{slash}")).or_default();
        // A zip cannot be written with a name twice, but the reader takes `./a` for `a`.
        let written = format!("{}{name}{slash}", "./".repeat(*uses));
        *uses += 1;
        let options = SimpleFileOptions::DEFAULT
            .compression_method(zip::CompressionMethod::Stored)
            .large_file(size >= u32::MAX.into());
        let zip = self.zip.as_mut().expect("it is not finished");
        let started = match kind {
            EntryKind::Folder if *uses > 1 => Ok(()),
            _ if *uses > MAX_REPEATS => return Err(Obstacle::NameUsedTwice(name.into())),
            EntryKind::Folder => zip.add_directory(written, options),
            EntryKind::File => zip.start_file(written, options),
            EntryKind::Link => zip.add_symlink(written, "", options),
        };
        started.map_err(broken)
    }

    pub fn finish(&mut self) -> Result<Box<dyn Spool>, Obstacle> {
        self.check_is_whole()?;
        self.zip
            .take()
            .expect("it is not finished")
            .finish()
            .map_err(broken)
    }

    fn check_is_whole(&self) -> Result<(), Obstacle> {
        if self.is_in_a_file && self.bytes_to_come > 0 {
            return Err(cut_short());
        }
        Ok(())
    }
}

impl Write for Repacker {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let left = self.bytes_to_come.checked_sub(bytes.len() as u64);
        self.bytes_to_come = left.ok_or(io::Error::other("a file is longer than it claims"))?;
        if self.is_in_a_file
            && let Some(zip) = &mut self.zip
        {
            zip.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The message is cut short, since a library's words may quote the archive.
pub fn broken(error: impl ToString) -> Obstacle {
    Obstacle::BrokenArchive(error.to_string().chars().take(120).collect())
}

pub fn cut_short() -> Obstacle {
    broken("it is cut short")
}

/// Whether a Unix mode is that of a symbolic link.
pub fn is_a_link(mode: u64) -> bool {
    mode & 0o170_000 == 0o120_000
}
