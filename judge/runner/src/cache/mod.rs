//! What is kept between commands. It only ever saves time. The builds are in `toolchain`.

mod checkpoint;
mod paths;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use checkpoint::Checkpoint;
pub use paths::Paths;

pub fn folder() -> Option<PathBuf> {
    Some(
        etcetera::choose_base_strategy()
            .ok()?
            .cache_dir()
            .join("npuzzle-judge")
            .join("builds"),
    )
}
