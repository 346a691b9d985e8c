//! Autolab. A download is flat, and may hold every version: `email_version_file`. It has no times.

use std::sync::LazyLock;

use regex::Regex;

use super::system::{DownloadFolder, EntryMeaning, FolderEntry, System, Unreadable};
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(([^@\s]+)@[[:alnum:]-]+(?:\.[[:alnum:]-]+)+)_([0-9]{1,3})_(.+)$").unwrap()
});

pub struct Autolab;

impl System for Autolab {
    fn origin(&self) -> Origin {
        Origin::Autolab
    }

    fn name(&self) -> &'static str {
        "Autolab"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        Ok(folder.read_each(label))
    }
}

fn label(entry: &FolderEntry) -> Option<NameLabel> {
    let (_, [address, login, version, file]) = NAME.captures(&entry.name)?.extract();
    Some(NameLabel {
        id: address.into(),
        aliases: vec![login.into()],
        upload: version.parse().ok(),
        file: file.into(),
        ..NameLabel::default()
    })
}
