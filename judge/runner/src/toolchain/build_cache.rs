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

/// The code that decides how things are built, so that a change to it cannot meet a stale entry.
const RECIPES: &[&str] = &[
    include_str!("c_family/allocation.c"),
    include_str!("c_family/ascii_names.rs"),
    include_str!("c_family/attempt.rs"),
    include_str!("c_family/dialect.rs"),
    include_str!("c_family/headers/conio.h"),
    include_str!("c_family/headers/iostream.h"),
    include_str!("c_family/headers/minmax.h"),
    include_str!("c_family/headers/runtime.h"),
    include_str!("c_family/headers/standard.h"),
    include_str!("c_family/headers/stdafx.h"),
    include_str!("c_family/headers/stdc++.h"),
    include_str!("c_family/headers/tchar.h"),
    include_str!("c_family/headers/windows.h"),
    include_str!("c_family/headers/windows_definitions.h"),
    include_str!("c_family/includes.rs"),
    include_str!("c_family/mod.rs"),
    include_str!("c_family/options.rs"),
    include_str!("c_family/own_names.rs"),
    include_str!("c_family/portable.rs"),
    include_str!("c_family/precompiled.rs"),
    include_str!("c_family/repairs.rs"),
    include_str!("compiler.rs"),
    include_str!("java/JudgeCall.java"),
    include_str!("java/mod.rs"),
    include_str!("java/outline.rs"),
    include_str!("rust.rs"),
];

pub type Products = Vec<(String, Vec<u8>)>;

/// Where the cache keeps what `toolchain` makes of `inputs`. The isolation is part of the key,
/// since a build at a weaker level could have taken in any file on the machine.
pub fn path_for(toolchain: &Toolchain, inputs: &impl Serialize) -> Option<PathBuf> {
    let Toolchain {
        language,
        path,
        identity,
        isolation,
        ..
    } = toolchain;
    let everything = (
        RECIPES,
        language,
        path.as_os_str(),
        identity,
        isolation,
        inputs,
    );
    let key = postcard::to_io(&everything, blake3::Hasher::new())
        .ok()?
        .finalize();
    Some(cache::folder()?.join(key.to_hex().as_str()))
}

/// One file: a checksum, then the products.
pub struct Entry {
    path: Option<PathBuf>,
}

impl Entry {
    pub fn new(toolchain: &Toolchain, submission: &Submission) -> Self {
        Self {
            path: path_for(toolchain, &submission.digest()),
        }
    }

    pub fn restore(&self, workspace: &Workspace) -> bool {
        self.products().is_some_and(|products| {
            products
                .iter()
                .all(|(name, bytes)| workspace.write_product(name, bytes).is_ok())
        })
    }

    pub fn store(&self, workspace: &Workspace) {
        if let Some(path) = &self.path {
            let _ = write(path, &workspace.products());
        }
    }

    fn products(&self) -> Option<Products> {
        let bytes = fs::read(self.path.as_ref()?).ok()?;
        let (checksum, payload) = bytes.split_first_chunk::<{ blake3::OUT_LEN }>()?;
        (blake3::hash(payload) == *checksum).then(|| postcard::from_bytes(payload).ok())?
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

/// It tidies the cache when that is due.
pub fn count_as_written(entry: &Path, bytes: u64) -> io::Result<()> {
    static WRITTEN: AtomicU64 = AtomicU64::new(0);
    let before = WRITTEN.fetch_add(bytes, Ordering::Relaxed);
    let is_due = before.next_multiple_of(TIDY_EVERY_BYTES) < before + bytes;
    entry
        .parent()
        .filter(|_| is_due)
        .map_or(Ok(()), remove_old_entries)
}

fn remove_old_entries(folder: &Path) -> io::Result<()> {
    let describe = |entry: fs::DirEntry| {
        let age = entry
            .metadata()
            .ok()?
            .modified()
            .ok()?
            .elapsed()
            .unwrap_or_default();
        let files = WalkDir::new(entry.path())
            .into_iter()
            .flatten()
            .flat_map(|it| it.metadata());
        Some((age, files.map(|file| file.len()).sum::<u64>(), entry.path()))
    };
    let mut entries: Vec<_> = fs::read_dir(folder)?
        .flatten()
        .filter_map(describe)
        .collect();
    entries.sort();
    let mut newer_bytes = 0;
    for (age, bytes, path) in entries {
        newer_bytes += bytes;
        // A build that loses its precompiled header is tried again without it.
        if age > KEEP_FOR || newer_bytes > MAX_BYTES {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
    Ok(())
}
