//! The variables that a case starts with.

use std::ffi::OsString;
use std::path::Path;

use super::{Isolation, Launch};

/// What toolchains need in order to find their own parts. Without isolation these are passed on.
const SEARCH_VARIABLES: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "SystemRoot"];

/// `launch`, with the variables that come from the judge's own environment filled in.
pub fn completed(launch: &Launch) -> Launch {
    let mut env: Vec<(OsString, OsString)> = vec![("LANG".into(), "C.UTF-8".into())];
    if launch.isolation == Isolation::None {
        let inherit = |name: &&str| Some((name.into(), std::env::var_os(name)?));
        env.extend(SEARCH_VARIABLES.iter().filter_map(inherit));
    } else {
        let own = Path::new(&launch.program).parent();
        let folders = own
            .into_iter()
            .chain(["/usr/local/bin", "/usr/bin", "/bin"].map(Path::new));
        env.extend(std::env::join_paths(folders).map(|path| ("PATH".into(), path)));
    }
    env.extend(launch.env.iter().cloned());
    Launch {
        env,
        ..launch.clone()
    }
}

pub fn of_scratch(scratch: &Path) -> [(&'static str, &Path); 5] {
    ["HOME", "TMPDIR", "TEMP", "TMP", "USERPROFILE"].map(|name| (name, scratch))
}
