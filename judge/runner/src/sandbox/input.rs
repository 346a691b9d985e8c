//! What one run is given, and the file that it may leave.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use npuzzle_core::{Delivery, Limits};
use serde::{Deserialize, Serialize};

use super::folder::{Size, set_mode};
use super::raw_output::{Captured, OutputFile};

const MAX_NAMES_LISTED: usize = 20;

/// What differs from one run of a command to the next. Its files are named from the working folder,
/// with `/` between folders, and stay within it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Input {
    pub stdin: Vec<u8>,
    /// The input is given at once, whatever this says, unless the launch is typed at.
    pub delivery: Delivery,
    /// These come after the launch's own arguments.
    pub args: Vec<String>,
    /// The name and the text of each file that is put there before the run.
    pub files: Vec<(String, String)>,
    /// The name of the file that is read after the run.
    pub output_file: Option<String>,
}

impl Input {
    /// Gives the most room that its files can take, with the folders that they may need.
    pub(super) fn size(&self) -> Size {
        let files_and_folders = |name: &str| name.split('/').count() as u64;
        let mut size = Size::default();
        for (name, text) in &self.files {
            size.bytes += text.len() as u64;
            size.files += files_and_folders(name);
        }
        if let Some(name) = &self.output_file {
            size.files += files_and_folders(name);
        }
        size
    }

    /// Writes the input files, and clears the place of the output file. Students hand in old inputs
    /// and outputs, and those must not be taken for this run's.
    pub(super) fn place_files(&self, working_folder: &Path) -> io::Result<()> {
        for (name, text) in &self.files {
            make_way_for(name, working_folder)?;
            let path = working_folder.join(name);
            fs::write(&path, text)?;
            set_mode(&path, 0o666)?;
        }
        if let Some(name) = &self.output_file {
            make_way_for(name, working_folder)?;
        }
        Ok(())
    }

    /// Reads the output file, if one is wanted. Every process of the case must have ended, so that
    /// what is seen here to be no link and no pipe stays so.
    pub(super) fn read_output(
        &self,
        scratch: &Path,
        working_dir: &Path,
        limits: Limits,
    ) -> Option<OutputFile> {
        let name = working_dir.join(self.output_file.as_ref()?);
        match read_plain_file(scratch, &name, limits) {
            Some(file) => Some(Ok(file)),
            None => Some(Err(names_in(scratch, working_dir))),
        }
    }
}

/// Makes the folders that lead to `name`, and removes whatever is in their place or in its own.
fn make_way_for(name: &str, working_folder: &Path) -> io::Result<()> {
    for (slash, _) in name.match_indices('/') {
        let folder = working_folder.join(&name[..slash]);
        let _ = fs::remove_file(&folder);
        fs::create_dir_all(&folder)?;
        // The case may be another user.
        set_mode(&folder, 0o777)?;
    }
    let path = working_folder.join(name);
    if fs::remove_file(&path).is_err() {
        let _ = fs::remove_dir_all(&path);
    }
    Ok(())
}

/// Gives `None` unless `name` is an ordinary file, and no link leads to it.
fn read_plain_file(scratch: &Path, name: &Path, limits: Limits) -> Option<Captured> {
    if !is_plain_folder(scratch, name.parent()?) || !kind_of(scratch, name)?.is_file() {
        return None;
    }
    let file = File::open(scratch.join(name)).ok()?;
    let mut bytes = Vec::new();
    // One byte more than the limit shows that the file is too long.
    file.take(limits.output_bytes + 1)
        .read_to_end(&mut bytes)
        .ok()?;
    let mut captured = Captured::for_answer(limits);
    captured.push(&bytes);
    Some(captured)
}

/// Lists the first few names in `folder`, so that a student can be told what the program did write.
fn names_in(scratch: &Path, folder: &Path) -> Vec<String> {
    if !is_plain_folder(scratch, folder) {
        return Vec::new();
    }
    let Ok(entries) = scratch.join(folder).read_dir() else {
        return Vec::new();
    };
    let mut names: Vec<String> = entries
        .flatten()
        .map(|entry| entry.file_name().display().to_string())
        .collect();
    names.retain(|name| name != "__pycache__");
    names.sort();
    names.truncate(MAX_NAMES_LISTED);
    names
}

/// Says whether `name`, and each folder above it up to `scratch`, is a folder and not a link to
/// one.
fn is_plain_folder(scratch: &Path, name: &Path) -> bool {
    let is_folder = |name| kind_of(scratch, name).is_some_and(|kind| kind.is_dir());
    name.ancestors().all(is_folder)
}

/// Says what `name` itself is, without following a link.
fn kind_of(scratch: &Path, name: &Path) -> Option<fs::FileType> {
    let path = scratch.join(name);
    // A slash at the end of a path would make the system follow a link there.
    let without_last_slash = path.components().as_path();
    let metadata = without_last_slash.symlink_metadata().ok()?;
    Some(metadata.file_type())
}
