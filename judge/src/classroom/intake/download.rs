//! A class's folder or zip, as one list of names, and the way to read what they name.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};
use zip::ZipArchive;

use super::tree;
use crate::classroom::{ClassError, ClassFlaw};
use crate::submission::{Files, Obstacle, archive, folder, names};

pub const MAX_ENTRIES: usize = 1_000_000;
const MAX_INNER_CLASS_BYTES: u64 = 4 << 30;

#[derive(Default)]
pub struct Download {
    pub items: Vec<Item>,
    zip: Option<PathBuf>,
    _unpacked: Option<TempPath>,
}

#[derive(Clone)]
pub struct Item {
    /// With `/` between folders, and after a folder's own name. It may lead outside.
    pub name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Folder,
    File(PathBuf),
    Entry(usize),
    Refused(Obstacle),
}

pub struct Reader(Option<ZipArchive<BufReader<File>>>);

impl Download {
    pub fn open(path: &Path, own: &[&Path]) -> Result<Self, ClassError> {
        let open = || match path.metadata()? {
            found if found.is_dir() => Self::of_folder(path, own),
            found if !found.is_file() => Err(Obstacle::NotAFile),
            _ if archive::is_other_archive(&path.to_string_lossy()) => {
                Err(Obstacle::UnsupportedArchive)
            }
            _ => Self::of_zip(path),
        };
        match open() {
            Ok(download) if download.items.len() <= MAX_ENTRIES => Ok(download),
            Ok(_) => Err(ClassError::new(path, ClassFlaw::TooManyEntries)),
            Err(obstacle) => Err(ClassError::new(path, ClassFlaw::Download(obstacle))),
        }
    }

    pub fn of_one_student(path: &Path) -> Result<Self, Obstacle> {
        if path.is_dir() {
            return Self::of_folder(path, &[]);
        }
        let name = folder::name_within(path.parent().unwrap_or(path), path);
        Ok(Self { items: vec![Item { name, place: Place::File(path.into()) }], ..Self::default() })
    }

    fn of_folder(root: &Path, own: &[&Path]) -> Result<Self, Obstacle> {
        let root = root.canonicalize()?;
        let own: Vec<PathBuf> = own.iter().flat_map(|path| path.canonicalize()).collect();
        let is_own =
            |path: &Path| own.iter().any(|own| own.starts_with(&root) && path.starts_with(own));
        root.read_dir()?;
        let mut items = Vec::new();
        for found in folder::walk(&root).take(MAX_ENTRIES + 1) {
            let (name, place) = match found {
                Ok((_, entry)) if is_own(entry.path()) => continue,
                Ok((name, entry)) => match entry.file_type() {
                    kind if kind.is_dir() => (name + "/", Place::Folder),
                    kind if kind.is_file() => (name, Place::File(entry.into_path())),
                    kind if kind.is_symlink() => {
                        (name.clone(), Place::Refused(Obstacle::Symlink(name)))
                    }
                    _ => (name, Place::Refused(Obstacle::NotAFile)),
                },
                Err(error) => {
                    let name = folder::name_within(&root, error.path().unwrap_or(&root));
                    (name + "/", Place::Refused(Obstacle::Unreadable(error.to_string())))
                }
            };
            items.push(Item { name, place });
        }
        Ok(Self { items, ..Self::default() })
    }

    fn of_zip(path: &Path) -> Result<Self, Obstacle> {
        let entries = archive::entries(&archive::open(BufReader::new(File::open(path)?))?);
        let item = |(index, name): (usize, String)| {
            let place = if name.ends_with('/') { Place::Folder } else { Place::Entry(index) };
            Item { name: name.trim_start_matches("./").to_owned(), place }
        };
        let items = entries.into_iter().map(item).filter(|item| !item.name.is_empty());
        Ok(Self { items: items.collect(), zip: Some(path.into()), _unpacked: None })
    }

    /// The class in the zip `item`, if that is what it holds, and not one student's work.
    pub fn inner_class(&self, item: &Item) -> Option<Self> {
        let inner = match &item.place {
            Place::File(path) => Self::of_zip(path).ok()?,
            Place::Entry(index) => {
                let (mut archive, mut copy) = (self.reader().ok()?.0?, NamedTempFile::new().ok()?);
                let entry = archive.by_index(*index).ok()?;
                io::copy(&mut entry.take(MAX_INNER_CLASS_BYTES), &mut copy).ok()?;
                let inner = Self::of_zip(copy.path()).ok()?;
                Self { _unpacked: Some(copy.into_temp_path()), ..inner }
            }
            _ => return None,
        };
        tree::top_level(&inner.items).holds_students().then_some(inner)
    }

    pub fn reader(&self) -> Result<Reader, Obstacle> {
        let open = |path| archive::open(BufReader::new(File::open(path)?));
        Ok(Reader(self.zip.as_ref().map(open).transpose()?))
    }
}

impl Reader {
    /// One student's files, each under the name that comes with it.
    pub fn read(&mut self, items: &[(String, Item)]) -> Result<Files, Obstacle> {
        let mut files = Files::default();
        for (name, item) in items {
            // Even a `..` that stays within the download can lead into a classmate's folder.
            let escapes = item.name.split('/').any(|part| part == "..") || name.contains('\0');
            let name = names::join("", name).filter(|_| !escapes);
            let name = name.ok_or_else(|| Obstacle::EscapingPath(item.name.clone()))?;
            match (&item.place, &mut self.0) {
                (Place::Refused(obstacle), _) => return Err(obstacle.clone()),
                (Place::Entry(index), Some(zip)) => {
                    archive::read_entry(&mut files, name, zip, *index)?
                }
                (Place::File(path), _) => {
                    let unreadable = |error| Obstacle::Unreadable(format!("{name}: {error}"));
                    let file = File::open(path).map_err(unreadable)?;
                    files.add_or_unpack(name, file.metadata()?.len(), file)?;
                }
                _ => {}
            }
        }
        Ok(files.without_binaries().unwrapped())
    }
}
