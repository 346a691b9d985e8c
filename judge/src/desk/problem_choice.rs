//! The problems that the desk offers at an empty start.

use std::path::{Path, PathBuf};

use npuzzle_classroom::ProblemPlace;
use npuzzle_core::Problem;
use npuzzle_core::problem::MANIFEST;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::error::DeskError;
use crate::authoring::{self, Seed};
use crate::{Error, problems};

/// The folder of the results in which a problem with new cases is made.
const OWN_PROBLEMS: &str = "problems";
/// Problems are looked for this many folders below the working folder, and among this many entries.
const SEARCH_DEPTH: usize = 2;
const MAX_SEARCHED: usize = 20_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ProblemChoice {
    Folder(PathBuf),
    Bundled(String),
    /// A bundled problem's cases are public, so this one gets new ones.
    WithNewCases(String),
}

#[derive(Serialize)]
pub struct Offer {
    folders: Vec<String>,
    /// The name and the title of each.
    bundled: Vec<(String, String)>,
}

pub fn offer() -> Result<Offer, Error> {
    let mut folders = Vec::new();
    let walk = WalkDir::new(".")
        .max_depth(SEARCH_DEPTH)
        .sort_by_file_name();
    for entry in walk.into_iter().flatten().take(MAX_SEARCHED) {
        if entry.path().join(MANIFEST).is_file() {
            let path = entry.path();
            let short = path.strip_prefix(".").unwrap_or(path);
            let shown = if entry.depth() == 0 { path } else { short };
            folders.push(shown.display().to_string());
        }
    }
    let mut bundled = Vec::new();
    for problem in problems::all_bundled()? {
        bundled.push((problem.name, problem.title));
    }
    Ok(Offer { folders, bundled })
}

impl ProblemChoice {
    /// Makes the new cases, if they are asked for and the results folder `out` lacks them.
    pub fn place(&self, out: &Path) -> Result<ProblemPlace, Error> {
        match self {
            Self::Folder(path) => Ok(ProblemPlace::Folder(path.clone())),
            Self::Bundled(name) => Ok(ProblemPlace::Bundled(name.clone())),
            Self::WithNewCases(name) => {
                let source = problems::open_bundled(Path::new(name))?;
                let folder = out.join(OWN_PROBLEMS).join(&source.name);
                if !folder.exists() {
                    let made = authoring::new(&source, None, &Seed::random())?;
                    made.package.write(&folder)?;
                }
                Ok(ProblemPlace::Folder(folder))
            }
        }
    }
}

/// Opens the problem with its own rules alone.
pub fn open(place: &ProblemPlace) -> Result<Problem, Error> {
    match place {
        ProblemPlace::Bundled(name) => Ok(problems::open_bundled(Path::new(name))?),
        ProblemPlace::Folder(folder) => Ok(problems::open(folder)?),
        ProblemPlace::Gone(folder) => Err(DeskError::ProblemGone(folder.clone()).into()),
    }
}
