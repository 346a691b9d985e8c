//! Which other files a source may mean. These are guesses from its text: those that exist count.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::{code_only, names};
use crate::Language;

/// Captures the text before the name, the opening bracket or quote, and the name.
pub static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^([ \t]*#[ \t]*include[ \t]*)([<"])([^>"\n]+)[>"]"#).unwrap()
});

static PYTHON_IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?:\bfrom[ \t]+([^\s;]+)[ \t]+)?\bimport\b[ \t]*(\([^)]*\)|(?:\\\n|[^;\n])*)";
    Regex::new(pattern).unwrap()
});

/// Captures the script or the notebook that a magic or a shell line runs.
static RUN_FILE: LazyLock<Regex> = LazyLock::new(|| {
    let command = r#"%run|!python3?|run_line_magic\('run',"#;
    Regex::new(&format!(
        r#"(?:{command})\s+(?:-\w\s+)*["']?(?:/content/)?([^\s"']+)"#
    ))
    .unwrap()
});

static RUST_MODULE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\bmod\s+(\S+?)\s*;|\binclude\S*!\s*\(\s*"([^"]+)""#).unwrap());

/// A string that could be a file's name.
static FILE_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"["']([^"'\n*?<>|:]{1,200}\.[[:alnum:]]{1,8})["']"#).unwrap());

/// As in `os.path.join("data", "a.txt")` and `Path("data") / "a.txt"`.
static BETWEEN_STEPS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"["'](?:\s*,|\)?\s*/)\s*["']"#).unwrap());

/// The sources and the data that a source in the root may mean.
pub fn all(name: &str, source: &str) -> Vec<String> {
    let sources = Language::of_file(name).map(|language| guesses(language, name, name, source));
    sources
        .into_iter()
        .flatten()
        .chain(paths_in_strings(source))
        .collect()
}

/// As the program would have them, with any backslashes.
pub fn paths_in_strings(source: &str) -> impl Iterator<Item = String> {
    let found_in = |text: &str| -> Vec<String> {
        FILE_NAME
            .captures_iter(text)
            .map(|found| found[1].replace(r"\\", r"\"))
            .collect()
    };
    let joining = source
        .lines()
        .filter(|line| line.contains("join(") || line.contains("Path"));
    let joined = joining.flat_map(move |line| found_in(&BETWEEN_STEPS.replace_all(line, "/")));
    found_in(source).into_iter().chain(joined)
}

/// `user` is the file that holds `source`, in the program that starts at `entry`.
pub fn guesses(language: Language, entry: &str, user: &str, source: &str) -> BTreeSet<String> {
    let relative = match language {
        Language::Python => python(source),
        Language::C | Language::Cpp => c_family(source),
        Language::Java => java(source),
        Language::Rust => rust(user, source),
        Language::Executable => Vec::new(),
    };
    let folders = [names::folder(user), names::folder(entry), ""];
    let folders = if language == Language::Java {
        &folders[..1]
    } else {
        &folders[..]
    };
    let from_each = |name| {
        folders
            .iter()
            .filter_map(move |folder| names::join(folder, name))
    };
    relative
        .iter()
        .map(String::as_str)
        .flat_map(from_each)
        .collect()
}

/// Dotted names. `from a import b` gives `a` and `a.b`, since `b` may be a module.
pub fn python_imports(source: &str) -> Vec<String> {
    let code = code_only(Language::Python, source);
    let mut modules = Vec::new();
    for statement in PYTHON_IMPORT.captures_iter(&code) {
        let package = statement.get(1).map(|package| package.as_str());
        let list = statement[2].replace(['(', ')', '\\'], " ");
        let imported = list
            .split(',')
            .filter_map(|item| item.split_whitespace().next());
        modules.extend(package.map(String::from));
        modules.extend(imported.map(|name| match package {
            Some(package) if package.ends_with('.') => format!("{package}{name}"),
            Some(package) => format!("{package}.{name}"),
            None => name.to_owned(),
        }));
    }
    modules
}

fn python(source: &str) -> Vec<String> {
    let mut files = Vec::new();
    for found in RUN_FILE.captures_iter(source) {
        files.extend([found[1].to_owned(), format!("{}.py", &found[1])]);
    }
    for module in python_imports(source) {
        let absolute = module.trim_start_matches('.');
        let mut path = "../".repeat((module.len() - absolute.len()).saturating_sub(1)) + ".";
        for part in absolute.split('.') {
            path = format!("{path}/{part}");
            files.extend([format!("{path}.py"), format!("{path}/__init__.py")]);
        }
    }
    files
}

/// Each header, and the source of the same name that probably implements it.
fn c_family(source: &str) -> Vec<String> {
    let mut files = Vec::new();
    for include in INCLUDE.captures_iter(source) {
        if let Some((stem, _)) = include[3].rsplit_once('.') {
            files.push(include[3].to_owned());
            if &include[2] == "\"" {
                files.extend(["c", "cpp", "cc", "cxx"].map(|ending| format!("{stem}.{ending}")));
            }
        }
    }
    files
}

/// A file for each word that the source does not itself declare as a type.
fn java(source: &str) -> Vec<String> {
    let code = code_only(Language::Java, source);
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let declares = |pair: &&[&str]| ["class", "interface", "enum", "record"].contains(&pair[0]);
    let declared: BTreeSet<&str> = words
        .windows(2)
        .filter(declares)
        .map(|pair| pair[1])
        .collect();
    let all: BTreeSet<&str> = words.iter().copied().collect();
    all.difference(&declared)
        .map(|word| format!("{word}.java"))
        .collect()
}

fn rust(user: &str, source: &str) -> Vec<String> {
    let mut files = Vec::new();
    for found in RUST_MODULE.captures_iter(source) {
        files.extend(found.get(2).map(|file| file.as_str().to_owned()));
        if let Some(module) = found.get(1).map(|module| module.as_str()) {
            for folder in [".", names::stem(user)] {
                files.extend([
                    format!("{folder}/{module}.rs"),
                    format!("{folder}/{module}/mod.rs"),
                ]);
            }
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_python_import_is_found_and_none_in_prose() {
        let source = "import a, b.c as d  # import no\nfrom e import (f,\n g)\n\
                      '''import no'''\nif x: from . import h; import 棋盘\n";
        assert_eq!(
            python_imports(source),
            ["a", "b.c", "e", "e.f", "e.g", ".", ".h", "棋盘"]
        );
    }

    #[test]
    fn java_needs_no_file_for_a_type_that_it_declares() {
        let files = java("class A { B b; } interface C {} enum D {} record E() {}");
        let needs = ["A", "B", "C", "D", "E"].map(|name| files.contains(&format!("{name}.java")));
        assert_eq!(needs, [false, true, false, false, false]);
    }
}
