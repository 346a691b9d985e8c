//! Sets the `linux_runner` option on the platforms that get the Linux sandbox. It also takes a
//! fingerprint of the code that builds programs, so that the cache keeps no build that other code
//! has made.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

/// Every file in these folders counts. A package has no core beside it, but needs the core of its
/// own version.
const RECIPES: [&str; 2] = ["src/toolchain", "../core/src/language"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(linux_runner)");
    let os = std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let architecture = std::env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    // Cargo.toml has the same condition. The system call filter knows only these two architectures.
    if os == "linux" && matches!(architecture.as_str(), "x86_64" | "aarch64") {
        println!("cargo::rustc-cfg=linux_runner");
    }

    let mut hasher = DefaultHasher::new();
    hasher.write(env!("CARGO_PKG_VERSION").as_bytes());
    for folder in RECIPES.map(Path::new) {
        if folder.is_dir() {
            println!("cargo::rerun-if-changed={}", folder.display());
            hash_folder(folder, &mut hasher);
        }
    }
    println!(
        "cargo::rustc-env=RECIPES_FINGERPRINT={:016x}",
        hasher.finish()
    );
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) {
    let listing = folder.read_dir().expect("the source can be listed");
    let mut paths: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        if path.is_file() {
            hasher.write(&fs::read(&path).expect("the source can be read"));
        } else if !path.ends_with("__pycache__") {
            hash_folder(&path, hasher);
        }
    }
}
