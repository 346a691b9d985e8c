//! Finds the development kit, and the libraries that the user's class path adds to it.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use npuzzle_core::Language;
use walkdir::WalkDir;

use crate::RunnerError;
use crate::toolchain::{Toolchain, probe};

pub fn find() -> Result<Toolchain, RunnerError> {
    probe::first(Language::Java, &["javac"], |name| {
        // Its home leads past any shim, and to the `java` of the same version.
        let answer = probe::ask(name, &["-J-XshowSettings:properties", "-version"])?;
        let property = |key: &str| {
            let value =
                |line: &str| Some(line.trim().strip_prefix(key)?.strip_prefix(" = ")?.into());
            answer
                .stderr
                .lines()
                .find_map::<String, _>(value)
                .ok_or(format!("it gives no {key}"))
        };
        let home = property("java.home")?;
        // Up to Java 8 the home is a folder within the kit.
        let candidates = [Path::new(&home), &Path::new(&home).join("..")]
            .map(|kit| kit.join("bin").join("javac").with_extension(EXE_EXTENSION));
        let path = candidates
            .into_iter()
            .find(|path| path.is_file())
            .ok_or(format!("{home} has no javac"))?;
        let version = format!("javac {}", property("java.version")?);
        let (identity, files) = (
            property("java.runtime.version")?,
            kit_files(&path).unwrap_or_default(),
        );
        let libraries = jars_of_the_class_path();
        let sizes: Vec<_> = libraries
            .iter()
            .map(|jar| (jar, jar.metadata().map(|it| it.len()).ok()))
            .collect();
        let (identity, files) = (
            format!("{identity} {sizes:?}"),
            [files, libraries.clone()].concat(),
        );
        Ok(Toolchain {
            libraries,
            ..Toolchain::new(Language::Java, path, &version, &identity, files)
        })
    })
}

/// Not its folders, which could hold anything.
fn jars_of_the_class_path() -> Vec<PathBuf> {
    let listed = |path: PathBuf| match path.parent().filter(|_| path.ends_with("*")) {
        Some(folder) => folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect(),
        None => vec![path],
    };
    let paths = std::env::var_os("CLASSPATH").unwrap_or_default();
    let all = std::env::split_paths(&paths)
        .flat_map(listed)
        .filter(|path| is_jar(&path.to_string_lossy()));
    let mut jars: Vec<_> = all.flat_map(dunce::canonicalize).collect();
    jars.sort();
    jars
}

pub fn is_jar(name: &str) -> bool {
    npuzzle_core::language::extension(name) == "jar"
}

/// The kit, and what it links to: distributions keep its settings under `/etc`.
fn kit_files(javac: &Path) -> Option<Vec<PathBuf>> {
    let kit = javac.canonicalize().ok()?.ancestors().nth(2)?.to_owned();
    let parts = ["conf", "lib", "jre"]
        .into_iter()
        .flat_map(|part| WalkDir::new(kit.join(part)));
    let links = parts.flatten().filter(|entry| entry.path_is_symlink());
    Some(
        links
            .map(|entry| entry.into_path())
            .chain([kit.clone(), javac.to_owned()])
            .collect(),
    )
}
