//! One file or folder of a download.

use std::path::PathBuf;

use npuzzle_core::Obstacle;
use npuzzle_core::submission::names;

#[derive(Clone)]
pub struct DownloadItem {
    /// Its path in the download, with `/` between folders and after a folder's own name. An
    /// archive may give it a path that leads outside the download.
    pub path: String,
    pub location: ItemLocation,
}

/// Where an item's bytes can be read.
#[derive(Clone)]
pub enum ItemLocation {
    /// It is a folder, and has no bytes.
    Folder,
    File(PathBuf),
    /// `zip` says which of the download's zips holds it, and `entry` which entry of that it is.
    InZip {
        zip: usize,
        entry: usize,
    },
    /// It must not or cannot be read, as a symbolic link must not.
    Refused(Obstacle),
}

/// An item, under the name that it has when seen from some folder of the download.
#[derive(Clone)]
pub struct NamedItem {
    pub name: String,
    pub item: DownloadItem,
}

impl DownloadItem {
    pub fn named(&self, name: &str) -> NamedItem {
        NamedItem {
            name: name.to_owned(),
            item: self.clone(),
        }
    }

    /// Even a `..` that stays within the download can lead into a classmate's folder.
    pub fn has_an_escaping_path(&self) -> bool {
        self.path.split('/').any(|step| step == "..") || names::is_unsafe(&self.path)
    }
}

/// The items as they are seen from the top of the download.
pub fn named_by_their_paths(items: &[DownloadItem]) -> Vec<NamedItem> {
    items.iter().map(|item| item.named(&item.path)).collect()
}
