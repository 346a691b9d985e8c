//! GitHub Classroom. Its command line clones into `slug-submissions/slug-username/`. A student can
//! give a commit any date, so there are no times.

use std::sync::LazyLock;

use regex::Regex;

use super::system::{DownloadFolder, EntryMeaning, FolderEntry, System, Unreadable};
use crate::facts::label::NameLabel;
use crate::facts::name_words;
use crate::facts::origin::Origin;
use crate::sheet::SheetRow;

const ID_HEADER: &str = "github_username";

static USERNAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^[[:alnum:]][[:word:]-]*$").unwrap());

pub struct GitHub;

impl System for GitHub {
    fn origin(&self) -> Origin {
        Origin::GitHub
    }

    fn name(&self) -> &'static str {
        "GitHub Classroom"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        let Some(slug) = folder.name.strip_suffix("-submissions") else {
            return Ok(Vec::new());
        };
        let clones = folder
            .entries
            .iter()
            .filter_map(|entry| label(entry, slug))
            .filter(|label| !seems_named_by_hand(&label.id));
        if 2 * clones.count() <= folder.count_folders() {
            return Ok(Vec::new());
        }
        Ok(folder.read_each(|entry| label(entry, slug)))
    }

    fn is_its_header(&self, header: &SheetRow) -> bool {
        header.column_of(ID_HEADER).is_some()
    }

    fn id_header(&self) -> Option<&'static str> {
        Some(ID_HEADER)
    }

    /// Its table of grades has `points_available` too.
    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let column = titles.iter().position(|title| title == "points_awarded")?;
        Some(vec![column])
    }
}

fn label(entry: &FolderEntry, slug: &str) -> Option<NameLabel> {
    let username = entry.name.strip_prefix(slug)?.strip_prefix('-')?;
    if !entry.is_folder || !USERNAME.is_match(username) {
        return None;
    }
    Some(NameLabel {
        id: username.into(),
        ..NameLabel::default()
    })
}

/// People name folders `lab2-2023001-Jane` too, and `2023001-Jane` is hardly a username.
fn seems_named_by_hand(username: &str) -> bool {
    username.contains(['-', '_']) && name_words::is_long_number(username)
}
