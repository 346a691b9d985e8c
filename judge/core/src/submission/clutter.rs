//! What lies among a student's files, and is no part of their program.

use std::collections::HashSet;

use super::{MAX_DEPTH, names};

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

#[rustfmt::skip]
const ENVIRONMENT_FOLDERS: &[&str] = &[
    "bin", "compiler_compat", "conda-meta", "condabin", "dlls", "envs", "etc", "include", "lib",
    "lib64", "libexec", "library", "libs", "man", "menu", "pkgs", "sbin", "scripts", "share",
    "shell", "ssl", "tools",
];

/// `target` is where these build, and elsewhere may be a student's own package.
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
    let is_of_environments =
        ENVIRONMENT_FOLDERS.contains(&&*name.to_lowercase()) || name.ends_with("-linux-gnu");
    is_of_environments && ENVIRONMENT_MARKS.into_iter().any(&has_neighbour)
        || name == "target" && BUILD_MARKS.into_iter().any(&has_neighbour)
        || ["sample", "secret", "submissions"].contains(&name) && has_neighbour("problem.toml")
}

/// Each of the rest, with its index. The names have `/` between folders.
pub fn without_clutter(all: impl Iterator<Item = String>) -> Vec<(usize, String)> {
    let is_hidden = |part: &str| ![".", ".."].contains(&part) && is_clutter(part);
    let mut entries: Vec<_> = all.enumerate().collect();
    entries.retain(|(_, name)| !name.split('/').any(is_hidden));

    // A zip need not list its folders.
    let with_folders = |name: &String| -> Vec<String> {
        let ends = name
            .match_indices('/')
            .take(MAX_DEPTH)
            .map(|(at, _)| at)
            .chain([name.len()]);
        ends.map(|end| name[..end].to_owned()).collect()
    };
    let all: HashSet<String> = entries
        .iter()
        .flat_map(|(_, name)| with_folders(name))
        .collect();
    entries.retain(|(_, name)| {
        !name.match_indices('/').take(MAX_DEPTH).any(|(at, _)| {
            let base = names::base(&name[..at]);
            belongs_to_a_neighbour(base, |mark| {
                all.contains(&format!("{}{mark}", &name[..at - base.len()]))
            })
        })
    });
    entries
}
