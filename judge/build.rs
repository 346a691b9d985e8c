//! Finds the bundled problems, and takes the build's fingerprint, so that no stored result outlives
//! the code that judged it.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

fn main() {
    let cases = bundled_cases();
    println!("cargo::rerun-if-changed={}", cases.display());
    println!("cargo::rustc-env=BUNDLED_CASES={}", cases.display());

    let parts = parts(Path::new("."));
    for part in &parts {
        println!("cargo::rerun-if-changed={}", part.display());
    }
    let fingerprint = fingerprint(&parts);
    println!("cargo::rustc-env=JUDGE_FINGERPRINT={fingerprint:016x}");
}

fn bundled_cases() -> PathBuf {
    // A package has its own copy, made through the link. A checkout on Windows may have no links.
    let places = [Path::new("cases"), Path::new("../cases")];
    let found = places.into_iter().find(|path| path.is_dir());
    let cases = found.expect("the bundled problems are there");
    std::path::absolute(cases).expect("it has a path")
}

/// Lists the files and folders of every crate that go into the fingerprint. A package has no other
/// crates beside it, but its lock file has their checksums.
pub fn parts(judge: &Path) -> Vec<PathBuf> {
    let mut folders = inner_crates(judge);
    folders.push(judge.to_owned());
    folders.push(judge.join("../solver"));
    // The workspace has the lock file.
    folders.push(judge.join(".."));

    let mut parts = Vec::new();
    for folder in folders {
        for name in ["src", "i18n", "build.rs", "Cargo.lock"] {
            let part = folder.join(name);
            if part.exists() {
                parts.push(part);
            }
        }
    }
    parts
}

fn inner_crates(judge: &Path) -> Vec<PathBuf> {
    let entries = judge.read_dir().expect("the crate can be listed");
    let mut crates: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    crates.retain(|path| path.join("Cargo.toml").exists());
    crates.sort();
    crates
}

/// Hashes the contents of every file in `parts`, except those that Python has compiled.
pub fn fingerprint(parts: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for part in parts {
        for entry in walkdir::WalkDir::new(part).sort_by_file_name() {
            let path = entry.expect("the source can be listed").into_path();
            let is_compiled = path.extension().is_some_and(|ending| ending == "pyc");
            if path.is_file() && !is_compiled {
                hasher.write(&std::fs::read(path).expect("the source can be read"));
            }
        }
    }
    hasher.finish()
}
