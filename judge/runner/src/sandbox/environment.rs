//! The variables that a case starts with.

use std::ffi::OsString;
use std::path::Path;

use super::{Isolation, Launch};

/// Toolchains need these in order to find their own parts. Without isolation they are passed on.
const SEARCH_VARIABLES: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "SystemRoot"];

/// With isolation, `PATH` has the program's own folder and then these.
const SYSTEM_BINARIES: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// Gives `launch` with the variables that every case gets put before its own.
pub fn completed(launch: &Launch) -> Launch {
    let mut env: Vec<(OsString, OsString)> = vec![("LANG".into(), "C.UTF-8".into())];
    if launch.isolation == Isolation::None {
        for name in SEARCH_VARIABLES {
            if let Some(value) = std::env::var_os(name) {
                env.push((name.into(), value));
            }
        }
    } else if let Some(path) = isolated_search_path(Path::new(&launch.program)) {
        env.push(("PATH".into(), path));
    }
    env.extend(launch.env.iter().cloned());
    Launch {
        env,
        ..launch.clone()
    }
}

fn isolated_search_path(program: &Path) -> Option<OsString> {
    let mut folders = SYSTEM_BINARIES.map(Path::new).to_vec();
    if let Some(own_folder) = program.parent() {
        folders.insert(0, own_folder);
    }
    std::env::join_paths(folders).ok()
}

/// Gives the variables that send a program to the scratch folder for its home and temporary files.
pub fn of_scratch(scratch: &Path) -> [(&'static str, &Path); 5] {
    ["HOME", "TMPDIR", "TEMP", "TMP", "USERPROFILE"].map(|name| (name, scratch))
}
