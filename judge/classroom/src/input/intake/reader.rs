//! Reads the bytes of a download's items, from the disk or from its zips.

use std::cell::{OnceCell, RefCell, RefMut};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::PathBuf;

use npuzzle_core::base::text;
use npuzzle_core::submission::{Files, MAX_PACKED_BYTES, archive, names};
use npuzzle_core::{Digest, Obstacle};
use npuzzle_runner::disk;
use zip::ZipArchive;

use super::item::{DownloadItem, ItemLocation, NamedItem};

/// The most that is read of a course system's own file. Gradescope's holds all that its autograder
/// printed.
const MAX_PAPERWORK_BYTES: u64 = 256 << 20;

/// It holds a download's zips open. Each thread needs a reader of its own.
pub struct ItemReader {
    zips: Vec<ZipArchive<BufReader<File>>>,
}

/// Whether to keep the documents that a student has sent for a marker to read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reports {
    Keep,
    Skip,
}

/// Reads the few files that tell who sent what. It opens the download's zips only if it must.
pub struct Peeker<'d> {
    zips: &'d [PathBuf],
    /// Once it is set, this holds `None` if the zips could not be opened.
    reader: OnceCell<Option<RefCell<ItemReader>>>,
}

impl ItemReader {
    pub fn new(zip_paths: &[PathBuf]) -> Result<Self, Obstacle> {
        let mut zips = Vec::new();
        for path in zip_paths {
            zips.push(archive::open(BufReader::new(File::open(path)?))?);
        }
        Ok(Self { zips })
    }

    /// Reads one student's files, each under the name that comes with it.
    pub fn read(&mut self, items: &[NamedItem], reports: Reports) -> Result<Files, Obstacle> {
        let mut files = disk::no_files_yet();
        if reports == Reports::Keep {
            files.documents = Some(Default::default());
        }
        for NamedItem { name, item } in items {
            let name = match names::join("", name) {
                Some(name) if !item.has_an_escaping_path() => name,
                _ => return Err(Obstacle::EscapingPath(item.path.clone())),
            };
            match &item.location {
                ItemLocation::Refused(obstacle) => return Err(obstacle.clone()),
                ItemLocation::InZip { zip, entry } => {
                    archive::read_entry(&mut files, name, &mut self.zips[*zip], *entry)?;
                }
                ItemLocation::File(path) => {
                    let unreadable = |error| Obstacle::Unreadable(format!("{name}: {error}"));
                    let file = File::open(path).map_err(unreadable)?;
                    files.add_or_unpack(name, file.metadata()?.len(), file)?;
                }
                ItemLocation::Folder => files.add_folder(name),
            }
        }
        Ok(files.without_binaries())
    }

    /// A digest that changes with any byte that was sent, even in an archive that cannot be read.
    pub fn fingerprint(&mut self, items: &[NamedItem]) -> Digest {
        let digests: BTreeSet<Digest> = items
            .iter()
            .filter_map(|named| self.digest_of(&named.item))
            .collect();
        Digest::of(&digests)
    }

    fn digest_of(&mut self, item: &DownloadItem) -> Option<Digest> {
        let bytes = self.open(item)?.take(MAX_PACKED_BYTES);
        let mut hasher = blake3::Hasher::new();
        hasher.update_reader(bytes).ok()?;
        Some(Digest::from(hasher.finalize()))
    }

    /// Gives `None` if the item is no file, or cannot be opened.
    pub fn open(&mut self, item: &DownloadItem) -> Option<Box<dyn Read + '_>> {
        match &item.location {
            ItemLocation::File(path) => Some(Box::new(File::open(path).ok()?)),
            ItemLocation::InZip { zip, entry } => {
                Some(Box::new(self.zips[*zip].by_index(*entry).ok()?))
            }
            ItemLocation::Folder | ItemLocation::Refused(_) => None,
        }
    }
}

impl<'d> Peeker<'d> {
    pub fn new(zips: &'d [PathBuf]) -> Self {
        Self {
            zips,
            reader: OnceCell::new(),
        }
    }

    /// The text of one of a course system's own files.
    pub fn text(&self, item: &DownloadItem) -> Option<String> {
        let mut reader = self.reader()?;
        let mut source = reader.open(item)?.take(MAX_PAPERWORK_BYTES);
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes).ok()?;
        Some(text::decode(&bytes))
    }

    /// Reads a student's file, as if it had this name.
    pub fn files(&self, name: &str, item: &DownloadItem) -> Option<Files> {
        let mut reader = self.reader()?;
        reader.read(&[item.named(name)], Reports::Skip).ok()
    }

    fn reader(&self) -> Option<RefMut<'_, ItemReader>> {
        let open = || ItemReader::new(self.zips).ok().map(RefCell::new);
        let reader = self.reader.get_or_init(open).as_ref()?;
        Some(reader.borrow_mut())
    }
}
