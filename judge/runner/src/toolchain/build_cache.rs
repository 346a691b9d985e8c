//! Finished builds, kept by content and toolchain. The cache only ever saves time: an entry that
//! is damaged is a miss, and one that cannot be written is done without.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, io};

use npuzzle_core::Submission;
use serde::Serialize;
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use super::{Toolchain, Workspace};
use crate::cache;

const KEEP_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const MAX_BYTES: u64 = 1 << 30;
/// Tidying lists the whole cache, so a class's builds cannot each do it.
const TIDY_EVERY_BYTES: u64 = MAX_BYTES / 8;

/// A fingerprint of all the code that decides how things are built, so that a change to it cannot
/// meet a stale entry. The crate's build script takes it from whole folders.
const RECIPES: &str = env!("RECIPES_FINGERPRINT");

/// The name and the contents of each file that a build has made.
type Products = Vec<(String, Vec<u8>)>;

/// Where the cache keeps what `toolchain` makes of `inputs`. The isolation is part of the key,
/// since a build at a weaker level could have taken in any file on the machine.
pub fn path_for(toolchain: &Toolchain, inputs: &impl Serialize) -> Option<PathBuf> {
    let everything = (
        RECIPES,
        toolchain.language,
        toolchain.path.as_os_str(),
        &toolchain.identity,
        toolchain.isolation,
        inputs,
    );
    let hasher = postcard::to_io(&everything, blake3::Hasher::new()).ok()?;
    Some(cache::folder()?.join(hasher.finalize().to_hex().as_str()))
}

/// The cache's entry for one build. It is one file: a checksum, then the products.
pub struct CachedBuild {
    /// `None` if this machine has no folder for a cache.
    path: Option<PathBuf>,
}

impl CachedBuild {
    pub fn of(toolchain: &Toolchain, submission: &Submission) -> Self {
        Self {
            path: path_for(toolchain, &submission.digest()),
        }
    }

    pub fn of_the_recorder(toolchain: &Toolchain) -> Self {
        Self {
            path: path_for(toolchain, &"recorder"),
        }
    }

    /// Puts the products into `workspace`, and says whether it could.
    pub fn restore(&self, workspace: &Workspace) -> bool {
        let Some(products) = self.products() else {
            return false;
        };
        products
            .iter()
            .all(|(name, bytes)| workspace.write_product(name, bytes).is_ok())
    }

    pub fn store(&self, workspace: &Workspace) {
        if let Some(path) = &self.path {
            let _ = write(path, &workspace.products());
        }
    }

    fn products(&self) -> Option<Products> {
        let bytes = fs::read(self.path.as_ref()?).ok()?;
        let (checksum, payload) = bytes.split_first_chunk::<{ blake3::OUT_LEN }>()?;
        if blake3::hash(payload) != *checksum {
            return None;
        }
        postcard::from_bytes(payload).ok()
    }
}

fn write(path: &Path, products_folder: &Path) -> io::Result<()> {
    let mut products = Products::new();
    for entry in WalkDir::new(products_folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry
                .path()
                .strip_prefix(products_folder)
                .map_err(io::Error::other)?;
            products.push((name.to_string_lossy().into_owned(), fs::read(entry.path())?));
        }
    }
    let payload = postcard::to_stdvec(&products).map_err(io::Error::other)?;

    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let file = NamedTempFile::new_in(folder)?;
    fs::write(
        &file,
        [blake3::hash(&payload).as_bytes(), &payload[..]].concat(),
    )?;
    file.persist(path)?;
    count_as_written(path, payload.len() as u64)
}

/// Counts the bytes of a new entry, and tidies the cache when that is due.
pub fn count_as_written(entry: &Path, bytes: u64) -> io::Result<()> {
    static WRITTEN: AtomicU64 = AtomicU64::new(0);
    let before = WRITTEN.fetch_add(bytes, Ordering::Relaxed);
    let is_due = before.next_multiple_of(TIDY_EVERY_BYTES) < before + bytes;
    match entry.parent() {
        Some(folder) if is_due => remove_old_entries(folder),
        _ => Ok(()),
    }
}

/// These sort with the newest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StoredEntry {
    age: Duration,
    bytes: u64,
    path: PathBuf,
}

impl StoredEntry {
    /// An entry is a file, or the folder of a precompiled header.
    fn of(entry: fs::DirEntry) -> Option<Self> {
        let modified = entry.metadata().ok()?.modified().ok()?;
        let files = WalkDir::new(entry.path()).into_iter().flatten();
        let sizes = files.filter_map(|file| Some(file.metadata().ok()?.len()));
        Some(Self {
            age: modified.elapsed().unwrap_or_default(),
            bytes: sizes.sum(),
            path: entry.path(),
        })
    }
}

fn remove_old_entries(folder: &Path) -> io::Result<()> {
    let listing = fs::read_dir(folder)?.flatten();
    let mut entries: Vec<StoredEntry> = listing.filter_map(StoredEntry::of).collect();
    entries.sort();
    let mut newer_bytes = 0;
    for StoredEntry { age, bytes, path } in entries {
        newer_bytes += bytes;
        // A build that loses its precompiled header is tried again without it.
        if age > KEEP_FOR || newer_bytes > MAX_BYTES {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
    Ok(())
}
