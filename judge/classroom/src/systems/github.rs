//! GitHub Classroom. Its command line clones into `slug-submissions/slug-username/`. A student can
//! give a commit any date, so there are no times.

use std::sync::LazyLock;

use regex::Regex;

use super::system::{Entry, Folder, Reading, System, Unreadable};
use crate::Origin;
use crate::facts::label::Label;
use crate::facts::name_words;
use crate::sheet::Row;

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

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let Some(slug) = folder
            .name
            .strip_suffix("submissions")
            .filter(|it| it.ends_with('-'))
        else {
            return Ok(Vec::new());
        };
        let label = |entry: &Entry| {
            let id = entry.name.strip_prefix(slug).filter(|_| entry.is_folder)?;
            USERNAME.is_match(id).then(|| Label {
                id: id.into(),
                ..Label::default()
            })
        };
        let labels: Vec<_> = folder.entries.iter().map(label).collect();
        // People name folders `lab2-2023001-Jane` too.
        let is_a_username = |label: &&Label| {
            !(label.id.contains(['-', '_'])
                && label.id.split(['-', '_']).any(name_words::is_long_number))
        };
        let folders = folder
            .entries
            .iter()
            .filter(|entry| entry.is_folder)
            .count();
        let is_its_own = 2 * labels.iter().flatten().filter(is_a_username).count() > folders;
        Ok(labels
            .into_iter()
            .filter(|_| is_its_own)
            .map(Reading::from)
            .collect())
    }

    fn is_its_header(&self, header: &Row) -> bool {
        header
            .cells
            .iter()
            .any(|cell| Some(&**cell) == self.id_header())
    }

    fn id_header(&self) -> Option<&'static str> {
        Some("github_username")
    }

    /// Its table of grades has `points_available` too.
    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        titles
            .iter()
            .position(|title| title == "points_awarded")
            .map(|column| vec![column])
    }
}
