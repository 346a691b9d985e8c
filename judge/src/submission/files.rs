//! The files of a submission as they are collected, within the limits.

use std::collections::BTreeMap;
use std::io::Read;

use super::Obstacle;
use super::error::Unopened;
use crate::language::{Language, extension, is_header};
use crate::text;

pub const MAX_FILES: usize = 2000;
pub const MAX_TOTAL_BYTES: u64 = 128 << 20;
pub const MAX_SOURCE_BYTES: u64 = 8 << 20;
pub const MAX_DEPTH: usize = 16;
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 2048;

const CLUTTER_FOLDERS: &[&str] =
    &["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "target", "venv"];

/// A folder that holds one of these is a Python environment or a problem, and no part of a program.
pub const FOREIGN_FOLDER_MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "problem.toml"];

/// Reports, build products and archives: no program reads them, so only their names are kept.
const UNREAD_EXTENSIONS: &[&str] = &[
    "7z", "class", "doc", "docx", "exe", "gif", "ilk", "ipch", "jar", "jpeg", "jpg", "mov", "mp4",
    "o", "obj", "pch", "pdb", "pdf", "png", "ppt", "pptx", "pyc", "rar", "sdf", "wps", "zip",
];

/// How compiled code starts on Linux, Windows and macOS.
const BINARY_MARKS: [&[u8]; 4] = [b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

#[derive(Default)]
pub struct Files {
    pub sources: BTreeMap<String, String>,
    pub data: BTreeMap<String, Vec<u8>>,
    pub unread: Vec<String>,
    pub unopened: Vec<Unopened>,
    pub(super) packed_bytes: u64,
    count: usize,
    total_bytes: u64,
}

/// Whether a file or folder of this name is an editor's, a build tool's or the system's.
pub fn is_clutter(base_name: &str) -> bool {
    // Moodle writes a dot for a student with no first name.
    base_name.starts_with('.') && !base_name.starts_with(". ")
        || base_name.starts_with("cmake-build-")
        || CLUTTER_FOLDERS.contains(&base_name)
}

/// Whether a folder of this name is a Python environment's or a problem's own. A student may have
/// made either in the folder where they work.
pub fn belongs_to_a_neighbour(name: &str, has_neighbour: impl Fn(&str) -> bool) -> bool {
    let environment = ["bin", "etc", "include", "lib", "lib64", "scripts", "share"];
    environment.contains(&&*name.to_lowercase()) && has_neighbour("pyvenv.cfg")
        || ["sample", "secret", "submissions"].contains(&name) && has_neighbour("problem.toml")
}

pub fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some() || is_header(name)
}

pub fn is_executable(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"#!")
}

impl Files {
    pub fn add(&mut self, name: String, contents: impl Read) -> Result<(), Obstacle> {
        self.admit(&name)?;
        if UNREAD_EXTENSIONS.contains(&extension(&name).as_str()) {
            self.unread.push(name);
            return Ok(());
        }
        self.add_whatever_its_name(name, contents)
    }

    pub(super) fn admit(&mut self, name: &str) -> Result<(), Obstacle> {
        self.count += 1;
        if self.count > MAX_FILES {
            Err(Obstacle::TooManyFiles)
        } else if name.matches('/').count() > MAX_DEPTH {
            Err(Obstacle::TooDeep(name.to_owned()))
        } else {
            Ok(())
        }
    }

    /// Counts the bytes as they come, since an archive can lie about sizes.
    pub fn add_whatever_its_name(
        &mut self,
        name: String,
        contents: impl Read,
    ) -> Result<(), Obstacle> {
        let room = MAX_TOTAL_BYTES - self.total_bytes;
        let allowed = if is_source(&name) { room.min(MAX_SOURCE_BYTES) } else { room };
        let mut bytes = Vec::new();
        let read = contents.take(allowed + 1).read_to_end(&mut bytes);
        let size = bytes.len() as u64;
        if size > room {
            return Err(Obstacle::TooLarge);
        }
        if size > allowed {
            return Err(Obstacle::SourceTooLarge(name));
        }
        self.total_bytes += size;
        read.map_err(|error| Obstacle::Unreadable(format!("{name}: {error}")))?;
        if is_source(&name) {
            // Everything that scans a source can then take a line to end in `\n`.
            let source = text::with_plain_line_ends(&text::decode(&bytes));
            self.sources.insert(name, source);
        } else if bytes.starts_with(b"#!")
            && let Ok(script) = str::from_utf8(&bytes)
        {
            self.data.insert(name, script.replace("\r\n", "\n").into_bytes());
        } else {
            self.data.insert(name, bytes);
        }
        Ok(())
    }

    /// False for a file that is no source.
    pub fn passes(&self, name: &str, test: fn(&str, &str) -> bool) -> bool {
        self.sources.get(name).is_some_and(|source| test(name, source))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> + Clone {
        self.sources.keys().chain(self.data.keys()).chain(&self.unread)
    }

    /// Refuses a name that no working copy could have.
    pub(super) fn check_names(&self) -> Result<(), Obstacle> {
        let is_file = |name: &str| self.sources.contains_key(name) || self.data.contains_key(name);
        let is_unusable = |name: &&String| {
            name.len() > MAX_PATH_BYTES
                || name.split('/').any(|part| part.len() > MAX_NAME_BYTES)
                || name.match_indices('/').any(|(at, _)| is_file(&name[..at]))
        };
        let unusable = self.sources.keys().chain(self.data.keys()).find(is_unusable);
        unusable.map_or(Ok(()), |name| Err(Obstacle::UnusableName(name.clone())))
    }

    /// Keeps only the names of executables and libraries, so that nothing can run them.
    pub fn without_binaries(mut self) -> Self {
        let is_binary = |bytes: &[u8]| BINARY_MARKS.iter().any(|mark| bytes.starts_with(mark));
        let has_no_source = self.sources.keys().all(|name| is_header(name));
        let (binaries, data): (BTreeMap<_, _>, _) = (self.data.into_iter())
            .partition(|(_, bytes)| is_binary(bytes) || has_no_source && is_executable(bytes));
        self.unread.extend(binaries.into_keys());
        Self { data, ..self }
    }

    /// Drops the zips and folders that hold everything and nothing else.
    pub fn unwrapped(self) -> Self {
        self.narrowed_to_one_zip().without_wrapper_folders()
    }

    fn without_wrapper_folders(self) -> Self {
        let first = self.names().next().and_then(|name| name.split_inclusive('/').next());
        let Some(wrapper) = first.filter(|first| first.ends_with('/')).map(String::from) else {
            return self;
        };
        let is_package = self.sources.contains_key(&format!("{wrapper}__init__.py"));
        if is_package || !self.names().all(|name| name.starts_with(&wrapper)) {
            return self;
        }
        self.within(&wrapper).without_wrapper_folders()
    }

    /// The files in `folder`, whose name ends in `/`, named from there.
    pub(super) fn within(self, folder: &str) -> Self {
        let strip = |name: String| name.strip_prefix(folder).map(String::from);
        let sources =
            self.sources.into_iter().filter_map(|(name, text)| Some((strip(name)?, text)));
        let data = self.data.into_iter().filter_map(|(name, bytes)| Some((strip(name)?, bytes)));
        let unread = self.unread.into_iter().filter_map(strip).collect();
        Self { sources: sources.collect(), data: data.collect(), unread, ..self }
    }
}
