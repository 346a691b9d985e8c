//! Finds the development kit, and the libraries that the user's class path adds to it.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use npuzzle_core::language::extension;
use npuzzle_core::{Language, Submission};
use walkdir::WalkDir;

use crate::RunnerError;
use crate::toolchain::{Toolchain, Workspace, probe};

pub fn find() -> Result<Toolchain, RunnerError> {
    probe::first(Language::Java, &["javac"], examine)
}

fn examine(name: &str) -> Result<Toolchain, String> {
    let settings = probe::ask(name, &["-J-XshowSettings:properties", "-version"])?.stderr;
    // Its home leads past any shim, and to the `java` of the same version.
    let javac = javac_in(property(&settings, "java.home")?)?;
    let version = format!("javac {}", property(&settings, "java.version")?);
    let exact_version = property(&settings, "java.runtime.version")?;

    let jars = jars_of_the_class_path();
    let size_of = |jar: &PathBuf| Some(jar.metadata().ok()?.len());
    let sizes: Vec<_> = jars.iter().map(|jar| (jar, size_of(jar))).collect();
    let mut kit = Toolchain::new(Language::Java, javac.clone(), &version);
    kit.identity = format!("{exact_version} {sizes:?}");
    kit.make_readable(kit_files(&javac).unwrap_or_default());
    kit.make_readable(jars.clone());
    kit.libraries = jars;
    Ok(kit)
}

/// The value in the line `key = value` of `settings`.
fn property<'s>(settings: &'s str, key: &str) -> Result<&'s str, String> {
    let start = format!("{key} = ");
    let mut lines = settings.lines();
    let value = lines.find_map(|line| line.trim().strip_prefix(&start));
    value.ok_or_else(|| format!("it gives no {key}"))
}

fn javac_in(home: &str) -> Result<PathBuf, String> {
    // Up to Java 8 the home is a folder within the kit.
    for kit in [PathBuf::from(home), Path::new(home).join("..")] {
        let javac = kit.join("bin").join("javac").with_extension(EXE_EXTENSION);
        if javac.is_file() {
            return Ok(javac);
        }
    }
    Err(format!("{home} has no javac"))
}

/// The jars that `CLASSPATH` names. Its folders are left out, since they could hold anything.
fn jars_of_the_class_path() -> Vec<PathBuf> {
    let class_path = std::env::var_os("CLASSPATH").unwrap_or_default();
    let mut jars: Vec<PathBuf> = std::env::split_paths(&class_path)
        .flat_map(with_wildcard_expanded)
        .filter(|path| is_jar(&path.to_string_lossy()))
        .filter_map(|jar| dunce::canonicalize(jar).ok())
        .collect();
    jars.sort();
    jars
}

/// `lib/*` stands for every file in `lib`.
fn with_wildcard_expanded(path: PathBuf) -> Vec<PathBuf> {
    if !path.ends_with("*") {
        return vec![path];
    }
    match path.parent().map(Path::read_dir) {
        Some(Ok(listing)) => listing.flatten().map(|entry| entry.path()).collect(),
        _ => Vec::new(),
    }
}

/// The jars that a program gets: the problem's, and then the user's.
pub fn jars(kit: &Toolchain, submission: &Submission, workspace: &Workspace) -> Vec<PathBuf> {
    let provided = submission.provided.iter().filter(|name| is_jar(name));
    provided
        .map(|name| workspace.sources().join(name))
        .chain(kit.libraries.clone())
        .collect()
}

fn is_jar(name: &str) -> bool {
    extension(name) == "jar"
}

/// The kit, and what it links to: distributions keep its settings under `/etc`.
fn kit_files(javac: &Path) -> Option<Vec<PathBuf>> {
    let kit = javac.canonicalize().ok()?.ancestors().nth(2)?.to_owned();
    let mut files = Vec::new();
    for part in ["conf", "lib", "jre"] {
        let entries = WalkDir::new(kit.join(part)).into_iter().flatten();
        let links = entries.filter(|entry| entry.path_is_symlink());
        files.extend(links.map(|link| link.into_path()));
    }
    files.push(kit);
    files.push(javac.to_owned());
    Some(files)
}
