//! The standard headers that a C++ program starts with, precompiled. Making them costs about as
//! much as it saves on three builds, so it is done on the third. It is done without whenever
//! anything fails.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use npuzzle_core::language::{c_family, code};
use npuzzle_core::{Language, Submission};

use crate::toolchain::{Toolchain, Workspace, build_cache, compiler};

/// The name of the file from which the headers are compiled. The compiler's messages may name it.
pub const SOURCE: &str = "judge-precompiled.h";
const CHECKSUM: &str = "checksum";
const BUILDS_TO_PAY: u64 = 3;

/// The standard headers with an extension that are worth precompiling.
const HEADERS_WITH_AN_EXTENSION: [&str; 6] = [
    "stdio.h",
    "stdlib.h",
    "string.h",
    "math.h",
    "time.h",
    "bits/stdc++.h",
];

/// The folders that this process has found whole.
static VERIFIED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A folder for the include path. There gcc finds all the headers, compiled, under the first one's
/// name. `units` are the texts of the files that are compiled, and `options` decide their code.
pub fn include_folder(
    toolchain: &Toolchain,
    units: &[String],
    options: Vec<OsString>,
) -> Option<PathBuf> {
    if toolchain.language != Language::Cpp || toolchain.is_clang() {
        return None;
    }
    let mut headers = first_headers(units.first()?);
    // Another unit that starts with the same header must not be given more than it asked for.
    if units.len() > 1 {
        headers.truncate(1);
    }
    let compiled = format!("{}.gch", headers.first()?);
    let folder = build_cache::path_for(toolchain, &(&headers, &options))?;

    // While a worker makes one, the others do without.
    let mut verified = VERIFIED.try_lock().ok()?;
    if verified.contains(&folder) && folder.exists() {
        return Some(folder);
    }
    if !is_whole(&folder, &compiled).unwrap_or(false) {
        let _ = fs::remove_dir_all(&folder);
        if count_build(&folder).ok()? < BUILDS_TO_PAY {
            return None;
        }
        make(toolchain, options, &headers, &folder)?;
    }
    verified.push(folder.clone());
    Some(folder)
}

/// The standard headers that `source` includes before it has any other code.
fn first_headers(source: &str) -> Vec<String> {
    let code = Language::Cpp.code(source);
    let mut headers = Vec::new();
    for (line, include) in code::lines(&code.tokens).zip(c_family::includes(&code)) {
        let is_the_whole_line = line[line.len() - 1].end() == include.range.end;
        if !is_the_whole_line || include.is_quoted || !is_standard(include.name) {
            break;
        }
        headers.push(include.name.to_owned());
    }
    headers
}

fn is_standard(header: &str) -> bool {
    let is_of_cpp = header
        .chars()
        .all(|letter| matches!(letter, 'a'..='z' | '_'));
    is_of_cpp || HEADERS_WITH_AN_EXTENSION.contains(&header)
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

/// Counts one more build that wants these headers, and gives the total. Each adds a byte to a file,
/// since appending is safe beside other judges.
fn count_build(folder: &Path) -> io::Result<u64> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    let mut tally = File::options()
        .create(true)
        .append(true)
        .open(folder.with_extension("uses"))?;
    tally.write_all(b".")?;
    Ok(tally.metadata()?.len())
}

fn make(
    toolchain: &Toolchain,
    mut args: Vec<OsString>,
    headers: &[String],
    folder: &Path,
) -> Option<()> {
    let lines = headers
        .iter()
        .map(|header| format!("#include <{header}>\n"));
    let text: String = lines.collect();
    let source = Submission::of_one_source(Language::Cpp, SOURCE, &text);
    let workspace = Workspace::new(&source).ok()?;
    let product = workspace.products().join("all.gch");
    args.extend([
        "-xc++-header".into(),
        SOURCE.into(),
        "-o".into(),
        product.clone().into(),
    ]);
    let Ok(Ok(())) = compiler::run(toolchain, &workspace, args) else {
        return None;
    };
    store(&product, &headers[0], folder).ok()
}

/// Puts the compiled headers into the cache's `folder`, under the name of the `first` of them.
fn store(product: &Path, first: &str, folder: &Path) -> io::Result<()> {
    let staged = tempfile::tempdir_in(folder.parent().unwrap_or(folder))?;
    fs::create_dir(staged.path().join("bits"))?;
    fs::copy(product, staged.path().join(format!("{first}.gch")))?;
    // gcc uses the compiled one only once in a file, and then looks beside it for the text.
    fs::write(
        staged.path().join(first),
        format!("#include_next <{first}>\n"),
    )?;
    fs::write(staged.path().join(CHECKSUM), checksum(product)?)?;
    fs::rename(staged.path(), folder)?;
    build_cache::count_as_written(folder, product.metadata()?.len())
}
