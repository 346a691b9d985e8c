//! What lies among a student's files, and is no part of their program.

use std::collections::HashSet;

use super::{MAX_DEPTH, names};

/// These are made by the system or by a tool, wherever they lie.
const FOLDERS: &[&str] = &[
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "node_modules",
    "site-packages",
    "venv",
];

const FILES: &[&str] = &["Thumbs.db", "desktop.ini"];

/// A folder that holds one of these is a Python environment, made by venv or by conda.
pub const ENVIRONMENT_MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

/// The folders that such an environment has, in lower case.
#[rustfmt::skip]
const ENVIRONMENT_FOLDERS: &[&str] = &[
    "bin", "compiler_compat", "conda-meta", "condabin", "dlls", "envs", "etc", "include", "lib",
    "lib64", "libexec", "library", "libs", "man", "menu", "pkgs", "sbin", "scripts", "share",
    "shell", "ssl", "tools",
];

/// Beside one of these, `target` is where a tool builds. Elsewhere it may be a student's own
/// package.
const BUILD_MARKS: [&str; 5] = [
    "Cargo.toml",
    "pom.xml",
    "build.sbt",
    "target/CACHEDIR.TAG",
    "target/classes",
];

/// Whether a file or folder of this name is an editor's, a build tool's or the system's.
pub fn is_clutter(base_name: &str) -> bool {
    // Moodle writes a dot for a student with no first name.
    base_name.starts_with('.') && !base_name.starts_with(". ")
        || base_name.starts_with("cmake-build-")
        || FOLDERS.contains(&base_name)
        || FILES.contains(&base_name)
}

/// Whether a folder of this name is a Python environment's, a build's or a problem's own. A student
/// may have made any of them in the folder where they work.
pub fn belongs_to_a_neighbour(name: &str, has_neighbour: impl Fn(&str) -> bool) -> bool {
    if ENVIRONMENT_FOLDERS.contains(&name.to_lowercase().as_str()) || name.ends_with("-linux-gnu") {
        return ENVIRONMENT_MARKS.into_iter().any(has_neighbour);
    }
    match name {
        "target" => BUILD_MARKS.into_iter().any(has_neighbour),
        "sample" | "secret" | "submissions" => has_neighbour("problem.toml"),
        _ => false,
    }
}

/// The names that are no clutter, each with its index among `all`. They have `/` between folders.
pub fn without_clutter(all: impl Iterator<Item = String>) -> Vec<(usize, String)> {
    let is_hidden = |part: &str| !matches!(part, "." | "..") && is_clutter(part);
    let mut entries: Vec<_> = all.enumerate().collect();
    entries.retain(|(_, name)| !name.split('/').any(is_hidden));

    // A zip need not list its folders.
    let mut existing = HashSet::new();
    for (_, name) in &entries {
        existing.insert(name.clone());
        existing.extend(folders_of(name).map(String::from));
    }
    entries.retain(|(_, name)| !folders_of(name).any(|folder| is_a_neighbours(folder, &existing)));
    entries
}

fn folders_of(name: &str) -> impl Iterator<Item = &str> {
    names::folders_above(name).take(MAX_DEPTH)
}

/// `existing` has the name of every file and folder.
fn is_a_neighbours(folder: &str, existing: &HashSet<String>) -> bool {
    let base = names::base(folder);
    let parent = &folder[..folder.len() - base.len()];
    belongs_to_a_neighbour(base, |mark| existing.contains(&format!("{parent}{mark}")))
}
