//! What is kept between commands. It only ever saves time. The builds are in `toolchain`.

mod checkpoint;
mod paths;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use checkpoint::Checkpoint;
pub use paths::Paths;

/// Gives the cache's folder, which need not exist yet. A user who has no home folder has none.
pub fn folder() -> Option<PathBuf> {
    let users_folders = etcetera::choose_base_strategy().ok()?;
    Some(
        users_folders
            .cache_dir()
            .join("npuzzle-judge")
            .join("builds"),
    )
}
