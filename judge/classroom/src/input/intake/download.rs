//! Opens a class's folder or archive, and lists what it holds.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use npuzzle_core::Obstacle;
use npuzzle_core::submission::archive::{self, Allowance, ArchiveFormat};
use npuzzle_core::submission::names;
use npuzzle_runner::disk::folder;
use tempfile::{NamedTempFile, TempPath};

use super::item::{DownloadItem, ItemLocation};
use super::reader::{ItemReader, Peeker};
use super::tree::LevelFinder;
use crate::{ClassError, ClassFlaw};

/// The most files and folders that one download may hold.
pub const MAX_ENTRIES: usize = 1_000_000;
pub const MAX_UNPACKED_BYTES: u64 = 4 << 30;

#[derive(Default)]
pub struct OpenDownload {
    pub items: Vec<DownloadItem>,
    /// The zips that hold the items. An archive of any other format is first repacked as a zip.
    zips: Vec<PathBuf>,
    /// These are deleted when the download is dropped.
    temporary_files: Vec<TempPath>,
}

impl OpenDownload {
    /// `own_files` are the instructor's, and are left out if they lie in the class's folder.
    pub fn open(path: &Path, own_files: &[&Path]) -> Result<Self, ClassError> {
        let download = Self::of_folder_or_archive(path, own_files)
            .map_err(|obstacle| ClassError::new(path, ClassFlaw::Download(obstacle)))?;
        if download.items.len() > MAX_ENTRIES {
            return Err(ClassError::new(path, ClassFlaw::TooManyEntries));
        }
        Ok(download)
    }

    /// An archive is listed as one file here, and is unpacked when it is read.
    pub fn of_one_student(path: &Path) -> Result<Self, Obstacle> {
        if path.is_dir() {
            return Self::of_folder(path, &[]);
        }
        let mut download = Self::default();
        download.items.push(DownloadItem {
            path: folder::name_within(path.parent().unwrap_or(path), path),
            location: ItemLocation::File(path.into()),
        });
        Ok(download)
    }

    fn of_folder_or_archive(path: &Path, own_files: &[&Path]) -> Result<Self, Obstacle> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return Self::of_folder(path, own_files);
        }
        if !metadata.is_file() {
            return Err(Obstacle::NotAFile);
        }
        let mut download = Self::default();
        download.add_archive(path, &path.to_string_lossy())?;
        Ok(download)
    }

    fn of_folder(root: &Path, own_files: &[&Path]) -> Result<Self, Obstacle> {
        let root = root.canonicalize()?;
        let left_out: Vec<PathBuf> = own_files
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .filter(|path| path.starts_with(&root) && *path != root)
            .collect();
        // A folder further down that cannot be listed is one student's obstacle, but this one is
        // the whole download's.
        root.read_dir()?;
        Ok(Self {
            items: items_on_disk(&root, &left_out),
            ..Self::default()
        })
    }

    /// `name` helps to tell the format, since `path` may be that of a temporary copy.
    fn add_archive(&mut self, path: &Path, name: &str) -> Result<(), Obstacle> {
        let mut source = File::open(path)?;
        let Some(format) = ArchiveFormat::of(name, &mut source)? else {
            return self.add_zip(path);
        };
        let (zip_file, zip_path) = NamedTempFile::new()?.into_parts();
        let mut allowance = Allowance {
            bytes: MAX_UNPACKED_BYTES,
            entries: MAX_ENTRIES,
        };
        format
            .repack(Box::new(source), Box::new(zip_file), &mut allowance)
            .map_err(with_the_limits_of_a_class)?;
        self.add_zip(&zip_path)?;
        self.temporary_files.push(zip_path);
        Ok(())
    }

    fn add_zip(&mut self, path: &Path) -> Result<(), Obstacle> {
        let (archive, repeated) = archive::open_checked(BufReader::new(File::open(path)?))?;
        let zip = self.zips.len();
        for (entry, name) in archive::entries(&archive) {
            let item_path = name.trim_start_matches("./").to_owned();
            if item_path.is_empty() {
                continue;
            }
            let location = if name.ends_with('/') {
                ItemLocation::Folder
            } else if repeated.contains(&entry) {
                ItemLocation::Refused(Obstacle::NameUsedTwice(name))
            } else {
                ItemLocation::InZip { zip, entry }
            };
            self.items.push(DownloadItem {
                path: item_path,
                location,
            });
        }
        self.zips.push(path.into());
        Ok(())
    }

    /// Opens these archives as one download, if each holds a class and not one student's work.
    pub fn inner_classes(&self, archives: &[&DownloadItem]) -> Option<Self> {
        let mut reader = self.reader().ok()?;
        let mut inner = Self::default();
        for archive in archives {
            let path = inner.put_on_disk(archive, &mut reader)?;
            let first_new_item = inner.items.len();
            inner.add_archive(&path, &archive.path).ok()?;
            if !inner.are_a_class(names::stem(&archive.path), &inner.items[first_new_item..]) {
                return None;
            }
        }
        if inner.items.is_empty() || inner.items.len() > MAX_ENTRIES {
            return None;
        }
        Some(inner)
    }

    /// Gives a path at which the file can be opened. One that lies in a zip is copied out of it.
    fn put_on_disk(&mut self, file: &DownloadItem, reader: &mut ItemReader) -> Option<PathBuf> {
        if let ItemLocation::File(path) = &file.location {
            return Some(path.clone());
        }
        let mut source = reader.open(file)?.take(MAX_UNPACKED_BYTES);
        let mut copy = NamedTempFile::new().ok()?;
        io::copy(&mut source, &mut copy).ok()?;
        let path = copy.path().to_path_buf();
        self.temporary_files.push(copy.into_temp_path());
        Some(path)
    }

    /// Whether the items are plainly a class's by their names alone, with no help from the record.
    fn are_a_class(&self, archive_name: &str, items: &[DownloadItem]) -> bool {
        let peeker = self.peeker();
        let finder = LevelFinder {
            is_a_latecomers: &|_, _| false,
            rows_borne_by: &|_| Vec::new(),
            expected: &[],
            known_ids: &HashSet::new(),
            peeker: &peeker,
        };
        let level = finder.students_level(archive_name, items);
        level.is_ok_and(|level| level.holds_students())
    }

    pub fn peeker(&self) -> Peeker<'_> {
        Peeker::new(&self.zips)
    }

    pub fn reader(&self) -> Result<ItemReader, Obstacle> {
        ItemReader::new(&self.zips)
    }
}

/// Lists a folder. It stops at one more than [`MAX_ENTRIES`], which shows that there are too many.
fn items_on_disk(root: &Path, left_out: &[PathBuf]) -> Vec<DownloadItem> {
    let mut items = Vec::new();
    for found in folder::walk(root, folder::is_wanted_in_a_class).take(MAX_ENTRIES + 1) {
        let (mut path, entry) = match found {
            Ok(found) => found,
            Err(error) => {
                items.push(DownloadItem {
                    path: folder::name_within(root, error.path().unwrap_or(root)) + "/",
                    location: ItemLocation::Refused(Obstacle::Unreadable(error.to_string())),
                });
                continue;
            }
        };
        if left_out.iter().any(|own| entry.path().starts_with(own)) {
            continue;
        }
        let file_type = entry.file_type();
        let location = if file_type.is_dir() {
            path.push('/');
            ItemLocation::Folder
        } else if file_type.is_file() {
            ItemLocation::File(entry.into_path())
        } else if file_type.is_symlink() {
            ItemLocation::Refused(Obstacle::Symlink(path.clone()))
        } else {
            ItemLocation::Refused(Obstacle::NotAFile)
        };
        items.push(DownloadItem { path, location });
    }
    items
}

/// The usual words for an archive that is too large name the limits on one student's work.
fn with_the_limits_of_a_class(obstacle: Obstacle) -> Obstacle {
    match obstacle {
        Obstacle::ZipsTooLarge | Obstacle::TooManyFiles => {
            let gibibytes = MAX_UNPACKED_BYTES >> 30;
            Obstacle::BrokenArchive(format!("> {gibibytes} GiB / {MAX_ENTRIES} files"))
        }
        other => other,
    }
}
