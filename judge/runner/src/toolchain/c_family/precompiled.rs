//! `bits/stdc++.h`, precompiled. Making it costs about as much as it saves on three builds, so it
//! is made on the third. Like the rest of the cache, it is done without whenever anything fails.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use npuzzle_core::{Language, Submission};

use super::attempt::code_options;
use crate::toolchain::{Toolchain, Workspace, build_cache, compiler};

const HEADER: &str = "bits/stdc++.h";
const COMPILED: &str = "bits/stdc++.h.gch";
const CHECKSUM: &str = "checksum";
const BUILDS_TO_PAY: u64 = 3;

/// A folder for the include path, where gcc will find the compiled header before the real one.
pub fn include_folder(
    toolchain: &Toolchain,
    submission: &Submission,
    standard: &str,
) -> Option<PathBuf> {
    let uses_it = submission.used.iter().any(|name| submission.sources[name].contains(HEADER));
    if !uses_it || toolchain.language != Language::Cpp || toolchain.is_clang() {
        return None;
    }
    let folder = build_cache::path_for(toolchain, &(COMPILED, standard))?;
    // The one that this process has found whole. While a worker makes it, the others do without.
    static VERIFIED: Mutex<Option<PathBuf>> = Mutex::new(None);
    let mut verified = VERIFIED.try_lock().ok()?;
    if verified.as_ref() != Some(&folder) && !is_whole(&folder).unwrap_or(false) {
        let _ = fs::remove_dir_all(&folder);
        (count_build(&folder).ok()? >= BUILDS_TO_PAY)
            .then(|| make(toolchain, standard, &folder))??;
    }
    Some(verified.insert(folder).clone())
}

/// gcc fails on a damaged header, and that would look like the student's error.
fn is_whole(folder: &Path) -> io::Result<bool> {
    Ok(fs::read(folder.join(CHECKSUM))? == checksum(&folder.join(COMPILED))?)
}

fn checksum(file: &Path) -> io::Result<[u8; blake3::OUT_LEN]> {
    Ok(blake3::Hasher::new().update_reader(File::open(file)?)?.finalize().into())
}

/// A byte a build, since appending is safe beside other judges.
fn count_build(folder: &Path) -> io::Result<u64> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    let mut tally =
        File::options().create(true).append(true).open(folder.with_extension("uses"))?;
    tally.write_all(b".")?;
    Ok(tally.metadata()?.len())
}

fn make(toolchain: &Toolchain, standard: &str, folder: &Path) -> Option<()> {
    let source =
        Submission::of_one_source(Language::Cpp, "all.h", &format!("#include <{HEADER}>\n"));
    let workspace = Workspace::new(&source).ok()?;
    let product = workspace.products().join("all.gch");
    let mut args = code_options(toolchain, standard);
    args.extend(["-xc++-header".into(), "all.h".into(), "-o".into(), product.clone().into()]);
    compiler::run(toolchain, &workspace, args).ok()?.ok()?;

    let store = || -> io::Result<()> {
        let staged = tempfile::tempdir_in(folder.parent().unwrap_or(folder))?;
        fs::create_dir(staged.path().join("bits"))?;
        fs::copy(&product, staged.path().join(COMPILED))?;
        // gcc uses the compiled one only once in a file, and then looks beside it for the text.
        fs::write(staged.path().join(HEADER), format!("#include_next <{HEADER}>\n"))?;
        fs::write(staged.path().join(CHECKSUM), checksum(&product)?)?;
        fs::rename(staged.path(), folder)
    };
    store().ok()
}
