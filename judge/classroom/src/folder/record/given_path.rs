//! The file or folder that an entry came from.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

/// A path is kept in two ways, so that it is still known after the results have moved, whether
/// alone or together with the file.
#[derive(Clone, Serialize, Deserialize)]
pub struct GivenPath {
    /// The path as it was typed, which messages show.
    pub typed: String,
    pub absolute: String,
    /// The relative path from the results folder.
    pub from_the_results: String,
}

impl GivenPath {
    /// `out` is the results folder. Neither path need exist.
    pub fn of(path: &Path, out: &Path) -> Self {
        let absolute = real(path);
        Self {
            typed: path.display().to_string(),
            absolute: absolute.display().to_string(),
            from_the_results: relative_path(&real(out), &absolute),
        }
    }

    /// Stands for a source that is no file, such as the desk.
    pub fn called(name: &str) -> Self {
        Self {
            typed: name.to_owned(),
            absolute: name.to_owned(),
            from_the_results: name.to_owned(),
        }
    }

    /// The path `name` from `folder`. The folder need not exist yet for `..` to lead out of it.
    pub fn within(folder: &Path, name: &str, out: &Path) -> Self {
        let mut path = real(&folder.join("."));
        for step in Path::new(name).components() {
            match step {
                Component::ParentDir => {
                    path.pop();
                }
                step => path.push(step),
            }
        }
        Self::of(&path, out)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.absolute == other.absolute || self.from_the_results == other.from_the_results
    }

    /// Where it lies now, if anywhere.
    pub fn find(&self, out: &Path) -> Option<PathBuf> {
        let places = [
            out.join(&self.from_the_results),
            PathBuf::from(&self.absolute),
        ];
        let place = places.into_iter().find(|place| place.exists())?;
        // Messages show the path, so it is given as it was typed while that leads to the same.
        let typed = PathBuf::from(&self.typed);
        if real(&typed) == real(&place) {
            return Some(typed);
        }
        Some(place)
    }
}

/// The path without links and dots, as far as it exists.
fn real(path: &Path) -> PathBuf {
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    let absolute = std::path::absolute(path).unwrap_or(path.to_owned());
    match (absolute.parent(), absolute.file_name()) {
        (Some(parent), Some(name)) => real(parent).join(name),
        _ => absolute,
    }
}

/// The relative path from the folder `from` to `to`, with `/` between its steps on every system.
fn relative_path(from: &Path, to: &Path) -> String {
    let shared = from
        .iter()
        .zip(to)
        .take_while(|(one, other)| one == other)
        .count();
    if shared == 0 {
        return to.display().to_string();
    }
    let mut steps = vec!["..".into(); from.iter().count() - shared];
    steps.extend(to.iter().skip(shared).map(|step| step.to_string_lossy()));
    steps.join("/")
}
