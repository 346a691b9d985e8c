//! Finds the bundled problems, and takes the build's fingerprint, so that no stored result outlives
//! the code that judged it.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

fn main() {
    // A package has its own copy, made through the link. A checkout on Windows may have no links.
    let cases = ["cases", "../cases"]
        .map(Path::new)
        .into_iter()
        .find(|path| path.is_dir());
    let cases =
        std::path::absolute(cases.expect("the bundled problems are there")).expect("it has a path");
    println!("cargo::rerun-if-changed={}", cases.display());
    println!("cargo::rustc-env=BUNDLED_CASES={}", cases.display());
    let parts = parts(Path::new("."));
    parts
        .iter()
        .for_each(|part| println!("cargo::rerun-if-changed={}", part.display()));
    println!(
        "cargo::rustc-env=JUDGE_FINGERPRINT={:016x}",
        fingerprint(&parts)
    );
}

/// Of every crate. A package has no other crates beside it, but its lock file has their checksums.
pub fn parts(judge: &Path) -> Vec<PathBuf> {
    let inner = judge
        .read_dir()
        .expect("the crate can be listed")
        .flatten()
        .map(|e| e.path());
    let mut crates: Vec<_> = inner
        .filter(|path| path.join("Cargo.toml").exists())
        .collect();
    crates.sort();
    crates.extend([judge.to_owned(), judge.join("../solver"), judge.join("..")]);
    let names = ["src", "i18n", "build.rs", "Cargo.lock"];
    let parts = crates
        .iter()
        .flat_map(|folder| names.map(|name| folder.join(name)));
    parts.filter(|part| part.exists()).collect()
}

/// Of the source in them.
pub fn fingerprint(parts: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in parts
        .iter()
        .flat_map(|part| walkdir::WalkDir::new(part).sort_by_file_name())
    {
        let path = entry.expect("the source can be listed").into_path();
        if path.is_file() && path.extension().is_none_or(|ending| ending != "pyc") {
            hasher.write(&std::fs::read(path).expect("the source can be read"));
        }
    }
    hasher.finish()
}
