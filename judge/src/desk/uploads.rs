//! The files that are dropped on the page. Each drop gets a numbered folder under `uploads/`, where
//! its files stay once they are graded, so that the record's paths lead somewhere.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use npuzzle_classroom::input::overrides;
use npuzzle_classroom::{Choices, MAX_ENTRIES, MAX_UNPACKED_BYTES, Request, sheet};
use npuzzle_core::language::extension;
use npuzzle_core::submission::{archive, names};
use serde::{Deserialize, Serialize};

use super::error::DeskError;

const FOLDER: &str = "uploads";
/// The judge reads the first three, and says how to convert the rest.
const SHEET_ENDINGS: [&str; 7] = ["csv", "tsv", "xlsx", "xls", "xlsm", "ods", "numbers"];

pub struct Uploads {
    root: PathBuf,
    /// The uploads that this desk has begun and not yet graded, by their numbers.
    open: Mutex<HashMap<u32, Tally>>,
}

#[derive(Default)]
struct Tally {
    files: usize,
    bytes: u64,
}

/// What a file or folder at the top of an upload is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// It holds the work of several students.
    Download,
    /// It lies beside the others as if they were all one download.
    Work,
    Gradebook,
    Marks,
    /// It is a later edition of the sheet of marks that was dropped under the same name.
    EditedMarks,
}

#[derive(Serialize)]
pub struct Dropped {
    name: String,
    /// What it may be, with the likeliest first. Where there are several, the person chooses.
    roles: Vec<Role>,
}

impl Uploads {
    pub fn within(out: &Path) -> Self {
        Self {
            root: out.join(FOLDER),
            open: Mutex::default(),
        }
    }

    /// Makes a new folder, and gives its number.
    pub fn begin(&self) -> Result<u32, DeskError> {
        fs::create_dir_all(&self.root).map_err(DeskError::file(&self.root))?;
        let mut number = 1;
        while let Err(error) = fs::create_dir(self.root.join(number.to_string())) {
            if error.kind() != ErrorKind::AlreadyExists {
                return Err(DeskError::file(&self.root)(error));
            }
            number += 1;
        }
        self.open.lock().unwrap().insert(number, Tally::default());
        Ok(number)
    }

    fn folder(&self, number: u32) -> Result<PathBuf, DeskError> {
        if !self.open.lock().unwrap().contains_key(&number) {
            return Err(DeskError::NoSuchUpload);
        }
        Ok(self.root.join(number.to_string()))
    }

    /// Gives the path for a file of this many bytes, if the upload has room for it.
    pub fn make_room(&self, number: u32, name: &str, bytes: u64) -> Result<PathBuf, DeskError> {
        self.check_has_room(number, name, bytes)?;
        if let Some(tally) = self.open.lock().unwrap().get_mut(&number) {
            tally.files += 1;
            tally.bytes += bytes;
        }
        Ok(self.folder(number)?.join(name))
    }

    pub fn check_has_room(&self, number: u32, name: &str, bytes: u64) -> Result<(), DeskError> {
        safe_name(name)?;
        let too_large = |most_bytes| DeskError::TooLarge {
            name: name.to_owned(),
            most_bytes,
        };
        if !name.contains('/') && is_named_as_a_sheet(name) && bytes > sheet::MAX_FILE_BYTES {
            return Err(too_large(sheet::MAX_FILE_BYTES));
        }
        let open = self.open.lock().unwrap();
        let tally = open.get(&number).ok_or(DeskError::NoSuchUpload)?;
        if bytes > MAX_UNPACKED_BYTES - tally.bytes {
            return Err(too_large(MAX_UNPACKED_BYTES));
        }
        if tally.files == MAX_ENTRIES {
            return Err(DeskError::TooManyFiles(MAX_ENTRIES));
        }
        Ok(())
    }

    /// Lists what lies at the top of an upload.
    pub fn list(&self, number: u32, given_sheets: &[PathBuf]) -> Result<Vec<Dropped>, DeskError> {
        let folder = self.folder(number)?;
        let mut paths = BTreeMap::new();
        for entry in folder.read_dir().map_err(DeskError::file(&folder))? {
            let entry = entry.map_err(DeskError::file(&folder))?;
            paths.insert(
                entry.file_name().to_string_lossy().into_owned(),
                entry.path(),
            );
        }
        let is_a_sheet = |name: &str| is_named_as_a_sheet(name) && paths[name].is_file();
        let pieces_of_work = paths.keys().filter(|name| !is_a_sheet(name)).count();

        let mut dropped = Vec::new();
        for (name, path) in &paths {
            let is_packed = path.is_dir() || archive::is_archive(name);
            let roles = if is_a_sheet(name) {
                roles_of_a_sheet(path, self.earlier_edition(name, given_sheets))
            } else if is_packed && pieces_of_work == 1 {
                vec![Role::Download, Role::Work]
            } else {
                vec![Role::Work]
            };
            let name = name.clone();
            dropped.push(Dropped { name, roles });
        }
        Ok(dropped)
    }

    /// Gives the request each file of an upload in its role.
    pub fn add_to(
        &self,
        request: &mut Request,
        number: u32,
        roles: &BTreeMap<String, Role>,
        given_sheets: &[PathBuf],
    ) -> Result<(), DeskError> {
        if roles
            .values()
            .filter(|&&role| role == Role::Gradebook)
            .count()
            > 1
        {
            return Err(DeskError::SeveralGradebooks);
        }
        let folder = self.folder(number)?;
        for (name, role) in roles {
            let path = folder.join(safe_name(name)?);
            match role {
                Role::Download => request.download = Some(path),
                Role::Work => request.download = Some(folder.clone()),
                Role::Gradebook => request.gradebook = Some((path, Choices::default())),
                Role::Marks => request.overrides.push(path),
                // The record knows such a sheet by its path, so the file takes the place of the old.
                Role::EditedMarks => {
                    let earlier = self.earlier_edition(name, given_sheets);
                    let earlier = earlier.ok_or(DeskError::NoSuchUpload)?;
                    fs::copy(&path, earlier).map_err(DeskError::file(earlier))?;
                    request.overrides.push(earlier.into());
                }
            }
        }
        Ok(())
    }

    /// The last of `given_sheets` that was dropped under this name.
    fn earlier_edition<'s>(&self, name: &str, given_sheets: &'s [PathBuf]) -> Option<&'s Path> {
        let root = self.root.canonicalize().ok()?;
        let was_dropped = |path: &Path| {
            path.canonicalize()
                .is_ok_and(|real| real.starts_with(&root))
        };
        let mut paths = given_sheets.iter().map(PathBuf::as_path);
        paths.rfind(|path| path.ends_with(name) && was_dropped(path))
    }

    /// From now on the record may name its files, so nothing changes or removes them.
    pub fn close(&self, number: u32) {
        self.open.lock().unwrap().remove(&number);
    }

    /// Removes an upload that has not been graded.
    pub fn discard(&self, number: u32) -> Result<(), DeskError> {
        let folder = self.folder(number)?;
        self.close(number);
        fs::remove_dir_all(&folder).map_err(DeskError::file(&folder))
    }
}

/// The name must stay within its upload on every system.
fn safe_name(name: &str) -> Result<&str, DeskError> {
    let is_plain = names::join("", name).as_deref() == Some(name);
    if name.is_empty() || !is_plain || names::is_unsafe(name) {
        return Err(DeskError::BadFileName(name.to_owned()));
    }
    Ok(name)
}

fn is_named_as_a_sheet(name: &str) -> bool {
    SHEET_ENDINGS.contains(&&*extension(name))
}

fn roles_of_a_sheet(path: &Path, earlier_edition: Option<&Path>) -> Vec<Role> {
    let is_the_judges = overrides::is_a_markers_sheet(path);
    // What the page saves says for itself what it replaces.
    let is_the_pages = is_the_judges && path.extension().is_some_and(|ending| ending == "csv");
    let mut roles = Vec::new();
    if earlier_edition.is_some() && !is_the_pages {
        roles.push(Role::EditedMarks);
    }
    // A sheet of marks that was written by hand may look just like a gradebook.
    if !is_the_judges {
        roles.push(Role::Gradebook);
    }
    roles.push(Role::Marks);
    roles
}
