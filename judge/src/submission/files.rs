//! The files of a submission as they are collected, within the limits.

use std::collections::BTreeMap;
use std::io::Read;

use super::Obstacle;
use crate::language::{Language, extension, is_header};
use crate::text;

pub const MAX_FILES: usize = 2000;
pub const MAX_TOTAL_BYTES: u64 = 128 << 20;
pub const MAX_SOURCE_BYTES: u64 = 8 << 20;
pub const MAX_DEPTH: usize = 16;

const CLUTTER_FOLDERS: &[&str] =
    &["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "target", "venv"];

/// A folder that holds one of these is a Python environment or a problem, and no part of a program.
pub const FOREIGN_FOLDER_MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "problem.toml"];

/// Reports, build products and archives: no program reads them, so only their names are kept.
const UNREAD_EXTENSIONS: &[&str] = &[
    "7z", "class", "doc", "docx", "exe", "ilk", "ipch", "jar", "mp4", "o", "obj", "pch", "pdb",
    "pdf", "ppt", "pptx", "pyc", "rar", "sdf", "wps", "zip",
];

#[derive(Default)]
pub struct Files {
    pub sources: BTreeMap<String, String>,
    pub data: BTreeMap<String, Vec<u8>>,
    pub unread: Vec<String>,
    count: usize,
    total_bytes: u64,
}

/// Whether a file or folder of this name is an editor's, a build tool's or the system's.
pub fn is_clutter(base_name: &str) -> bool {
    base_name.starts_with('.')
        || base_name.starts_with("cmake-build-")
        || CLUTTER_FOLDERS.contains(&base_name)
}

pub fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some() || is_header(name)
}

pub fn is_executable(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"#!")
}

impl Files {
    pub fn add(&mut self, name: String, contents: impl Read) -> Result<(), Obstacle> {
        self.count += 1;
        if self.count > MAX_FILES {
            return Err(Obstacle::TooManyFiles);
        }
        if name.matches('/').count() > MAX_DEPTH {
            return Err(Obstacle::TooDeep(name));
        }
        if UNREAD_EXTENSIONS.contains(&extension(&name).as_str()) {
            self.unread.push(name);
            return Ok(());
        }
        self.add_whatever_its_name(name, contents)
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
        let size = read.map_err(|error| Obstacle::Unreadable(format!("{name}: {error}")))? as u64;
        if size > room {
            return Err(Obstacle::TooLarge);
        }
        if size > allowed {
            return Err(Obstacle::SourceTooLarge(name));
        }
        self.total_bytes += size;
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

    /// Drops the folders that hold everything and nothing else, as zipping a folder makes.
    pub fn without_wrapper_folders(self) -> Self {
        let first = self.names().next().and_then(|name| name.split_inclusive('/').next());
        let Some(wrapper) = first.filter(|first| first.ends_with('/')).map(String::from) else {
            return self;
        };
        let is_package = self.sources.contains_key(&format!("{wrapper}__init__.py"));
        if is_package || !self.names().all(|name| name.starts_with(&wrapper)) {
            return self;
        }
        let strip = |name: String| name[wrapper.len()..].to_owned();
        Self {
            sources: self.sources.into_iter().map(|(name, text)| (strip(name), text)).collect(),
            data: self.data.into_iter().map(|(name, bytes)| (strip(name), bytes)).collect(),
            unread: self.unread.into_iter().map(strip).collect(),
            ..self
        }
        .without_wrapper_folders()
    }
}
