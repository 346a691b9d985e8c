//! A class's folder or archive, as one list of names, and the way to read what they name.

use std::cell::{OnceCell, RefCell, RefMut};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{
    BufReader, Read, {self},
};
use std::path::{Path, PathBuf};

use npuzzle_core::base::text;
use npuzzle_core::submission::archive::{
    Allowance, Format, {self},
};
use npuzzle_core::submission::{Files, MAX_PACKED_BYTES, names};
use npuzzle_core::{Digest, Obstacle};
use npuzzle_runner::disk::{
    folder, {self},
};
use tempfile::{NamedTempFile, TempPath};
use zip::ZipArchive;

use super::item::{Item, Place};
use super::tree::Tree;
use crate::{ClassError, ClassFlaw};

pub const MAX_ENTRIES: usize = 1_000_000;
const MAX_UNPACKED_BYTES: u64 = 4 << 30;
/// Of a course system's own file. Gradescope's holds all that its autograder printed.
const MAX_PAPERWORK_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub struct Download {
    pub items: Vec<Item>,
    zips: Vec<PathBuf>,
    unpacked: Vec<TempPath>,
}

pub struct Reader(Vec<ZipArchive<BufReader<File>>>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reports {
    Keep,
    Skip,
}

/// For the few files that are read to tell who sent what. It opens the download only if it must.
pub struct Peeker<'d> {
    download: &'d Download,
    reader: OnceCell<Option<RefCell<Reader>>>,
}

impl Download {
    pub fn open(path: &Path, own: &[&Path]) -> Result<Self, ClassError> {
        let open = || match path.metadata()? {
            found if found.is_dir() => Self::of_folder(path, own),
            found if !found.is_file() => Err(Obstacle::NotAFile),
            _ => Self::default().with_archive(path, &path.to_string_lossy()),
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
        Ok(Self {
            items: vec![Item {
                name,
                place: Place::File(path.into()),
            }],
            ..Self::default()
        })
    }

    fn of_folder(root: &Path, own: &[&Path]) -> Result<Self, Obstacle> {
        let root = root.canonicalize()?;
        let own: Vec<PathBuf> = own.iter().flat_map(|path| path.canonicalize()).collect();
        let is_own = |path: &Path| {
            own.iter()
                .any(|own| own.starts_with(&root) && *own != root && path.starts_with(own))
        };
        root.read_dir()?;
        let mut items = Vec::new();
        for found in folder::walk(&root, folder::is_wanted_in_a_class).take(MAX_ENTRIES + 1) {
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
                    (
                        name + "/",
                        Place::Refused(Obstacle::Unreadable(error.to_string())),
                    )
                }
            };
            items.push(Item { name, place });
        }
        Ok(Self {
            items,
            ..Self::default()
        })
    }

    fn with_archive(mut self, path: &Path, name: &str) -> Result<Self, Obstacle> {
        let mut source = File::open(path)?;
        let Some(format) = Format::of(name, &mut source)? else {
            return self.with_zip(path);
        };
        let (spool, zip) = NamedTempFile::new()?.into_parts();
        let mut allowance = Allowance {
            bytes: MAX_UNPACKED_BYTES,
            entries: MAX_ENTRIES,
        };
        match format.repack(Box::new(source), Box::new(spool), &mut allowance) {
            // Those name the limits on one student.
            Err(Obstacle::ZipsTooLarge | Obstacle::TooManyFiles) => {
                let limits = format!("> {} GiB / {MAX_ENTRIES} files", MAX_UNPACKED_BYTES >> 30);
                return Err(Obstacle::BrokenArchive(limits));
            }
            repacked => drop(repacked?),
        }
        self = self.with_zip(&zip)?;
        self.unpacked.push(zip);
        Ok(self)
    }

    fn with_zip(mut self, path: &Path) -> Result<Self, Obstacle> {
        let (archive, repeated) = archive::open_checked(BufReader::new(File::open(path)?))?;
        let (entries, zip) = (archive::entries(&archive), self.zips.len());
        let item = |(index, name): (usize, String)| {
            let place = match name.ends_with('/') {
                true => Place::Folder,
                false if repeated.contains(&index) => {
                    Place::Refused(Obstacle::NameUsedTwice(name.clone()))
                }
                false => Place::Entry(zip, index),
            };
            Item {
                name: name.trim_start_matches("./").to_owned(),
                place,
            }
        };
        self.items.extend(
            entries
                .into_iter()
                .map(item)
                .filter(|item| !item.name.is_empty()),
        );
        self.zips.push(path.into());
        Ok(self)
    }

    /// The classes in these archives, if that is what each holds, and not one student's work.
    pub fn inner_classes(&self, archives: &[&Item]) -> Option<Self> {
        let (mut inner, mut reader) = (Self::default(), self.reader().ok()?);
        for item in archives {
            let path = match item.place {
                Place::File(ref path) => path.clone(),
                Place::Entry(zip, index) => {
                    let (entry, mut copy) = (
                        reader.0[zip].by_index(index).ok()?,
                        NamedTempFile::new().ok()?,
                    );
                    io::copy(&mut entry.take(MAX_UNPACKED_BYTES), &mut copy).ok()?;
                    inner.unpacked.push(copy.into_temp_path());
                    inner.unpacked.last()?.to_path_buf()
                }
                _ => return None,
            };
            let before = inner.items.len();
            inner = inner.with_archive(&path, &item.name).ok()?;
            let peeker = inner.peeker();
            let text = &|item: &Item| peeker.text(item);
            let tree = Tree {
                is_a_latecomers: &|_, _| false,
                rows_borne_by: &|_| Vec::new(),
                expected: &[],
                known_ids: &Default::default(),
                text,
            };
            let level = tree.top_level(names::stem(&item.name), &inner.items[before..]);
            level.ok()?.holds_students().then_some(())?;
        }
        (1..=MAX_ENTRIES)
            .contains(&inner.items.len())
            .then_some(inner)
    }

    pub fn peeker(&self) -> Peeker<'_> {
        Peeker {
            download: self,
            reader: OnceCell::new(),
        }
    }

    pub fn reader(&self) -> Result<Reader, Obstacle> {
        let open = |path| archive::open(BufReader::new(File::open(path)?));
        Ok(Reader(
            self.zips.iter().map(open).collect::<Result<_, _>>()?,
        ))
    }
}

impl Peeker<'_> {
    pub fn text(&self, item: &Item) -> Option<String> {
        let mut bytes = Vec::new();
        self.reader()?
            .open(item)?
            .take(MAX_PAPERWORK_BYTES)
            .read_to_end(&mut bytes)
            .ok()?;
        Some(text::decode(&bytes))
    }

    pub fn files(&self, name: &str, item: &Item) -> Option<Files> {
        self.reader()?
            .read(&[(name.into(), item.clone())], Reports::Skip)
            .ok()
    }

    fn reader(&self) -> Option<RefMut<'_, Reader>> {
        let open = || self.download.reader().ok().map(RefCell::new);
        self.reader
            .get_or_init(open)
            .as_ref()
            .map(RefCell::borrow_mut)
    }
}

impl Reader {
    /// One student's files, each under the name that comes with it.
    pub fn read(&mut self, items: &[(String, Item)], reports: Reports) -> Result<Files, Obstacle> {
        let mut files = disk::no_files_yet();
        if reports == Reports::Keep {
            files.documents = Some(Default::default());
        }
        for (name, item) in items {
            // Even a `..` that stays within the download can lead into a classmate's folder.
            let escapes =
                item.name.split('/').any(|part| part == "..") || names::is_unsafe(&item.name);
            let name = names::join("", name).filter(|_| !escapes);
            let name = name.ok_or_else(|| Obstacle::EscapingPath(item.name.clone()))?;
            match &item.place {
                Place::Refused(obstacle) => return Err(obstacle.clone()),
                Place::Entry(zip, index) => {
                    archive::read_entry(&mut files, name, &mut self.0[*zip], *index)?
                }
                Place::File(path) => {
                    let unreadable = |error| Obstacle::Unreadable(format!("{name}: {error}"));
                    let file = File::open(path).map_err(unreadable)?;
                    files.add_or_unpack(name, file.metadata()?.len(), file)?;
                }
                Place::Folder => files.add_folder(name),
            }
        }
        Ok(files.without_binaries())
    }

    /// It changes with any byte that was sent, even in an archive that cannot be read.
    pub fn fingerprint(&mut self, items: &[(String, Item)]) -> Digest {
        let of_item = |(_, item): &(String, Item)| {
            let mut hasher = blake3::Hasher::new();
            hasher
                .update_reader(self.open(item)?.take(MAX_PACKED_BYTES))
                .ok()?;
            Some(Digest::from(hasher.finalize()))
        };
        Digest::of(&items.iter().filter_map(of_item).collect::<BTreeSet<_>>())
    }

    fn open(&mut self, item: &Item) -> Option<Box<dyn Read + '_>> {
        match item.place {
            Place::File(ref path) => Some(Box::new(File::open(path).ok()?)),
            Place::Entry(zip, index) => Some(Box::new(self.0[zip].by_index(index).ok()?)),
            _ => None,
        }
    }
}
