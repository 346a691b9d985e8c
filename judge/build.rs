//! Names the platforms that get the Linux runner, rebuilds when a bundled problem changes, and
//! digests the judge's source, so that no stored result outlives the code that judged it.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

fn main() {
    // A package has its own copy, made through the link. A checkout on Windows may have no links.
    let cases = ["cases", "../cases"].map(Path::new).into_iter().find(|path| path.is_dir());
    let cases =
        std::path::absolute(cases.expect("the bundled problems are there")).expect("it has a path");
    println!("cargo::rerun-if-changed={}", cases.display());
    println!("cargo::rustc-env=BUNDLED_CASES={}", cases.display());
    println!("cargo::rustc-check-cfg=cfg(linux_runner)");
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    // The same condition as in Cargo.toml. The system call filter knows these two architectures.
    if target("OS") == "linux" && ["x86_64", "aarch64"].contains(&target("ARCH").as_str()) {
        println!("cargo::rustc-cfg=linux_runner");
    }
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=JUDGE_SOURCE_DIGEST={:016x}", source_digest());
}

fn source_digest() -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in walkdir::WalkDir::new("src").sort_by_file_name() {
        let path = entry.expect("the source can be listed").into_path();
        if path.extension().is_some_and(|ending| ["rs", "py", "c"].iter().any(|e| ending == *e)) {
            hasher.write(&std::fs::read(path).expect("the source can be read"));
        }
    }
    hasher.finish()
}
