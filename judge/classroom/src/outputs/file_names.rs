//! Students' text as parts of paths: harmless in a shell, valid on Windows, and distinct even
//! where letter case is not.

use std::collections::HashMap;
use std::sync::LazyLock;

use npuzzle_core::Digest;
use npuzzle_core::submission::names;
use regex::Regex;

use crate::Class;
use crate::folder::out_folder::{FEEDBACK, REPORTS, SOURCES};

const MAX_PART_CHARS: usize = 40;
const MAX_FOLDERS_KEPT: usize = 8;

static UNSAFE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[-.]|[^\p{L}\p{M}\p{N}_.+-]|\.$").unwrap());
static DEVICE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)").unwrap());

/// For each student, the name of their feedback and of their folder of sources.
pub fn stems(class: &Class) -> Vec<String> {
    let students = class.students.iter().map(|graded| &graded.student);
    let stem = |id: &str, name: &str| match name {
        "" => safe(id),
        _ => format!("{}_{}", safe(id), safe(name)),
    };
    distinct(
        students
            .map(|student| (&student.id, stem(&student.id, &student.name)))
            .collect(),
    )
}

pub fn feedback(stem: &str) -> String {
    format!("{FEEDBACK}{stem}.txt")
}

pub fn source_folder(stem: &str) -> String {
    format!("{SOURCES}{stem}")
}

pub fn sources<'a>(stem: &str, names: impl Iterator<Item = &'a String>) -> Vec<String> {
    within(&source_folder(stem), names)
}

pub fn documents<'a>(stem: &str, names: impl Iterator<Item = &'a String>) -> Vec<String> {
    within(&format!("{REPORTS}{stem}"), names)
}

/// Each version has a folder of its own, numbered from the oldest. No student's folder has a `~`.
pub fn earlier_documents(stem: &str, versions: &[(String, Digest)]) -> Vec<String> {
    let path = |(number, (name, _)): (usize, &(String, Digest))| {
        format!(
            "{REPORTS}{stem}/earlier~{number}/{}",
            safe(names::base(name))
        )
    };
    (1..).zip(versions).map(path).collect()
}

fn within<'a>(folder: &str, names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let path = |name: &String| {
        let mut parts: Vec<_> = name
            .rsplit('/')
            .take(MAX_FOLDERS_KEPT + 1)
            .map(safe)
            .collect();
        // Every such file has a dot in its name, so no folder can then be named as a file is.
        parts
            .iter_mut()
            .skip(1)
            .for_each(|folder| *folder = folder.replace('.', "_"));
        parts.reverse();
        parts.join("/")
    };
    let paths = distinct(names.map(|name| (name, path(name))).collect());
    paths
        .into_iter()
        .map(|path| format!("{folder}/{path}"))
        .collect()
}

/// Names that clash each get a mark made from what they stand for.
fn distinct(names: Vec<(&String, String)>) -> Vec<String> {
    let mut counts = HashMap::<String, usize>::new();
    names
        .iter()
        .for_each(|(_, name)| *counts.entry(name.to_lowercase()).or_default() += 1);
    let marked = |(original, name): (_, String)| {
        let (folder, base) = name.split_at(name.rfind('/').map_or(0, |at| at + 1));
        match counts[&name.to_lowercase()] {
            1 => name,
            _ => format!("{folder}{}~{base}", &Digest::of(&original).0[..12]),
        }
    };
    names.into_iter().map(marked).collect()
}

fn safe(text: &str) -> String {
    let (stem, ending) = text
        .rfind('.')
        .filter(|at| text.len() - at <= 5)
        .map_or((text, ""), |at| text.split_at(at));
    let stem: String = stem.chars().take(MAX_PART_CHARS).collect();
    let mut text = UNSAFE
        .replace_all(&format!("{stem}{ending}"), "_")
        .into_owned();
    while text.len() > 100 {
        text.remove(0);
    }
    if text.is_empty() || text.starts_with(['-', '.']) || DEVICE.is_match(&text) {
        format!("_{text}")
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_harmless_and_distinct() {
        let names = [
            "-rf/..\\$(x).py",
            "A.py",
            "a.py",
            "code.zip/NUL.c",
            "张 三\n.py",
        ]
        .map(String::from);
        let paths = sources("7", names.iter());
        assert_eq!(paths[0], "sources/7/_rf/_.___x_.py");
        assert_ne!(paths[1].to_lowercase(), paths[2].to_lowercase());
        assert_eq!(
            paths[3..],
            ["sources/7/code_zip/_NUL.c", "sources/7/张_三_.py"]
        );
    }
}
