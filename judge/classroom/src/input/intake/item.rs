//! One file or folder of a download.

use std::path::PathBuf;

use npuzzle_core::Obstacle;

#[derive(Clone)]
pub struct Item {
    /// With `/` between folders, and after a folder's own name. It may lead outside.
    pub name: String,
    pub place: Place,
}

#[derive(Clone)]
pub enum Place {
    Folder,
    File(PathBuf),
    /// Which zip, and which of its entries.
    Entry(usize, usize),
    Refused(Obstacle),
}
