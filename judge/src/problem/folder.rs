//! A problem's files, on disk or compiled into the binary.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

use super::{Flaw, ManifestFlaw, ProblemError};
use crate::submission::archive;
use crate::text;

pub const MANIFEST: &str = "problem.toml";
const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_FILES: usize = 400_000;

static BUNDLED: Dir = include_dir!("$BUNDLED_CASES");

fn bundled_names() -> impl Iterator<Item = &'static str> {
    BUNDLED.dirs().filter_map(|dir| dir.path().to_str())
}

/// Files are named from the problem's root, with `/` between folders.
#[derive(Clone)]
pub enum Folder {
    Disk(PathBuf),
    Bundled(&'static Dir<'static>),
}

impl Folder {
    pub fn bundled() -> impl Iterator<Item = Self> {
        BUNDLED.dirs().map(Self::Bundled)
    }

    /// A folder counts only if it has a manifest, since students name their own after the problem.
    pub fn find(name: &Path) -> Result<Self, ProblemError> {
        if name.join(MANIFEST).exists() {
            return Ok(Self::Disk(name.to_owned()));
        }
        if name.ends_with(MANIFEST) && name.is_file() {
            let parent = name.parent().filter(|parent| *parent != Path::new(""));
            return Ok(Self::Disk(parent.unwrap_or(Path::new(".")).to_owned()));
        }
        if let Some(dir) = BUNDLED.dirs().find(|dir| dir.path() == name) {
            return Ok(Self::Bundled(dir));
        }
        let file = name.display().to_string();
        let likeness = |known: &str| strsim::jaro_winkler(known, &file.to_lowercase());
        let best = bundled_names().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let flaw = match name.is_dir() {
            true => Flaw::NoManifest,
            false if name.is_file() && archive::is_zip(&file) => Flaw::IsAnArchive,
            false => Flaw::NoSuchProblem { similar: best.filter(|best| likeness(best) > 0.8) },
        };
        Err(ProblemError { file, line: None, flaw })
    }

    pub fn name(&self) -> String {
        let path = match self {
            // `.` has a name only once it is resolved.
            Self::Disk(path) if path.file_name().is_none() => {
                path.canonicalize().unwrap_or_default()
            }
            _ => self.root().to_owned(),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// An empty `file` is the folder itself.
    pub fn error(&self, file: &str, flaw: Flaw) -> ProblemError {
        let path = if file.is_empty() { self.root().to_owned() } else { self.root().join(file) };
        ProblemError { file: path.display().to_string(), line: None, flaw }
    }

    pub fn manifest_error(&self, flaw: ManifestFlaw) -> ProblemError {
        self.error(MANIFEST, Flaw::Manifest(flaw))
    }

    pub fn has(&self, file: &str) -> bool {
        match self {
            Self::Disk(root) => root.join(file).exists(),
            Self::Bundled(dir) => dir.contains(dir.path().join(file)),
        }
    }

    pub fn read(&self, file: &str) -> Result<String, ProblemError> {
        Ok(text::decode(&self.read_bytes(file)?))
    }

    pub fn read_bytes(&self, file: &str) -> Result<Vec<u8>, ProblemError> {
        let path = self.root().join(file);
        let bytes = match self {
            Self::Disk(_) => read_past_limit(&path),
            Self::Bundled(dir) => (dir.get_file(&path).map(|file| file.contents().to_vec()))
                .ok_or(io::ErrorKind::NotFound.into()),
        };
        let bytes = bytes.map_err(|error| self.error(file, Flaw::Unreadable(error.to_string())))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(self.error(file, Flaw::FileTooLarge { max_bytes: MAX_FILE_BYTES }));
        }
        Ok(bytes)
    }

    /// The files and folders in the root.
    pub fn top_level(&self) -> Vec<String> {
        let Self::Disk(root) = self else { return Vec::new() };
        let entries = root.read_dir().into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    /// Sorted, at any depth, without hidden files.
    pub fn files_under(&self, subfolder: &str) -> Result<Vec<String>, ProblemError> {
        let top = self.root().join(subfolder);
        let mut paths = Vec::new();
        match self {
            Self::Disk(_) if !top.exists() => {}
            Self::Disk(_) => {
                let walk = WalkDir::new(&top).follow_links(true).into_iter();
                for entry in walk.filter_entry(|entry| !is_hidden(entry.path())) {
                    let unreadable = |error| Flaw::Unreadable(format!("{error}"));
                    let entry = entry.map_err(|error| self.error(subfolder, unreadable(error)))?;
                    if paths.len() == MAX_FILES {
                        return Err(self.error(subfolder, Flaw::TooManyFiles { max: MAX_FILES }));
                    }
                    paths.extend((!entry.file_type().is_dir()).then(|| entry.into_path()));
                }
            }
            Self::Bundled(dir) => {
                let mut pending: Vec<&DirEntry> = dir.get_entry(&top).into_iter().collect();
                while let Some(entry) = pending.pop() {
                    pending.extend(entry.children());
                    paths.extend(entry.as_file().map(|file| file.path().to_owned()));
                }
            }
        }
        let mut names: Vec<String> = (paths.iter().flat_map(|path| path.strip_prefix(self.root())))
            .map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
            .collect();
        names.sort();
        Ok(names)
    }

    fn root(&self) -> &Path {
        match self {
            Self::Disk(root) => root,
            Self::Bundled(dir) => dir.path(),
        }
    }
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

/// Reads at most one byte more than is allowed.
fn read_past_limit(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
