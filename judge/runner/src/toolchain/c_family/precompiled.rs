//! The standard headers that a C++ program starts with, precompiled. Making them costs about as much as
//! it saves on three builds, so it is done on the third. It is done without whenever anything fails.

use std::fs::{
    File, {self},
};
use std::io::{
    Write, {self},
};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use npuzzle_core::submission::code_only;
use npuzzle_core::{Language, Submission};
use regex::Regex;

use super::options::code_options;
use crate::toolchain::{Toolchain, Workspace, build_cache, compiler};

/// The compiler's messages may name it.
pub const SOURCE: &str = "judge-precompiled.h";
const CHECKSUM: &str = "checksum";
const BUILDS_TO_PAY: u64 = 3;

static STANDARD_INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    let header = r"[a-z_]+|(?:stdio|stdlib|string|math|time)\.h|bits/stdc\+\+\.h";
    Regex::new(&format!(r"^#\s*include\s*<({header})>$")).unwrap()
});

/// A folder for the include path. There gcc finds all the headers, compiled, under the first one's name.
pub fn include_folder(toolchain: &Toolchain, units: &[String], standard: &str) -> Option<PathBuf> {
    let mut headers = first_headers(units.first()?);
    // Another unit that starts with the same header must not be given more than it asked for.
    headers.truncate(if units.len() == 1 { usize::MAX } else { 1 });
    if toolchain.language != Language::Cpp || toolchain.is_clang() {
        return None;
    }
    let compiled = format!("{}.gch", headers.first()?);
    let folder = build_cache::path_for(toolchain, &(&headers, standard))?;
    // Those that this process has found whole. While a worker makes one, the others do without.
    static VERIFIED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let mut verified = VERIFIED.try_lock().ok()?;
    if !verified.contains(&folder) || !folder.exists() {
        if !is_whole(&folder, &compiled).unwrap_or(false) {
            let _ = fs::remove_dir_all(&folder);
            (count_build(&folder).ok()? >= BUILDS_TO_PAY)
                .then(|| make(toolchain, standard, &headers, &folder))??;
        }
        verified.push(folder.clone());
    }
    Some(folder)
}

fn first_headers(source: &str) -> Vec<String> {
    let code = code_only(Language::Cpp, source);
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    lines
        .map_while(|line| Some(STANDARD_INCLUDE.captures(line)?[1].to_owned()))
        .collect()
}

/// gcc fails on a damaged header, and that would look like the student's error.
fn is_whole(folder: &Path, compiled: &str) -> io::Result<bool> {
    Ok(fs::read(folder.join(CHECKSUM))? == checksum(&folder.join(compiled))?)
}

fn checksum(file: &Path) -> io::Result<[u8; blake3::OUT_LEN]> {
    Ok(blake3::Hasher::new()
        .update_reader(File::open(file)?)?
        .finalize()
        .into())
}

/// A byte a build, since appending is safe beside other judges.
fn count_build(folder: &Path) -> io::Result<u64> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    let mut tally = File::options()
        .create(true)
        .append(true)
        .open(folder.with_extension("uses"))?;
    tally.write_all(b".")?;
    Ok(tally.metadata()?.len())
}

fn make(toolchain: &Toolchain, standard: &str, headers: &[String], folder: &Path) -> Option<()> {
    let text = String::from_iter(
        headers
            .iter()
            .map(|header| format!("#include <{header}>\n")),
    );
    let (source, first) = (
        Submission::of_one_source(Language::Cpp, SOURCE, &text),
        &headers[0],
    );
    let workspace = Workspace::new(&source).ok()?;
    let product = workspace.products().join("all.gch");
    let mut args = code_options(toolchain, standard);
    args.extend([
        "-xc++-header".into(),
        SOURCE.into(),
        "-o".into(),
        product.clone().into(),
    ]);
    compiler::run(toolchain, &workspace, args).ok()?.ok()?;

    let store = || -> io::Result<()> {
        let staged = tempfile::tempdir_in(folder.parent().unwrap_or(folder))?;
        fs::create_dir(staged.path().join("bits"))?;
        fs::copy(&product, staged.path().join(format!("{first}.gch")))?;
        // gcc uses the compiled one only once in a file, and then looks beside it for the text.
        fs::write(
            staged.path().join(first),
            format!("#include_next <{first}>\n"),
        )?;
        fs::write(staged.path().join(CHECKSUM), checksum(&product)?)?;
        fs::rename(staged.path(), folder)?;
        build_cache::count_as_written(folder, product.metadata()?.len())
    };
    store().ok()
}
