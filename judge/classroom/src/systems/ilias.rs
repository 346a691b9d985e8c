//! ILIAS. A download has a folder `Last_First_login_userid` for each student. A team's folder holds
//! one of those for each member who uploaded a file.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use npuzzle_core::Lang;
use regex::Regex;

use super::system::{
    DownloadFolder, EntryMeaning, FeedbackFile, FolderEntry, System, Unreadable, Uploads,
    count_distinct,
};
use crate::facts::hand_in::Received;
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

static TEAM: LazyLock<Regex> = LazyLock::new(|| Regex::new("^Team[ _][0-9]+$").unwrap());
/// ILIAS puts this before the name of a file that came in the grace period.
static LATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(^|/)(?:late[ _]submission|late|verspätete[ _]abgabe)[ _]-[ _]").unwrap()
});
/// Matches a word of a person's name: it starts with a capital, or its script has none.
static NAME_WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:\p{Lu}\p{Ll}[\p{L}\p{M}' -]*|\p{Lo}+)$").unwrap());

pub struct Ilias;

impl System for Ilias {
    fn origin(&self) -> Origin {
        Origin::Ilias
    }

    fn name(&self) -> &'static str {
        "ILIAS"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        let labels_by_entry: Vec<Vec<NameLabel>> = folder.entries.iter().map(labels).collect();
        if !is_from_ilias(folder, &labels_by_entry) {
            return Ok(Vec::new());
        }
        let mut readings = Vec::new();
        for labels in labels_by_entry {
            if labels.is_empty() {
                readings.push(EntryMeaning::Unknown);
            } else {
                readings.push(EntryMeaning::Work(labels));
            }
        }
        Ok(readings)
    }

    fn own_name(&self, label: &NameLabel, within: &str) -> Option<String> {
        let is_a_teams = !label.team.is_empty();
        let name = match within.split_once('/') {
            Some((_member, rest)) if is_a_teams => rest,
            _ => within,
        };
        Some(LATE.replace(name, "$1").into_owned())
    }

    /// A path must have exactly three parts, and the number that ends the second says whose it is.
    /// ILIAS takes none for a team.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let Some(latest) = hand_ins.last() else {
            return Vec::new();
        };
        if !latest.sender().team.is_empty() {
            return Vec::new();
        }
        let name = format!("feedback/{}/feedback.txt", latest.hand_in.name());
        vec![FeedbackFile::text(name, feedback)]
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let Some(file) = &uploads.zip else {
            return Vec::new();
        };
        vec![tr!(lang, ilias_upload_the_feedback, file)]
    }
}

/// In a name that was given by hand, the third word is often a class or a title, and the last
/// number a date. Those repeat, while ILIAS gives each student a login and a number of their own.
fn is_from_ilias(folder: &DownloadFolder, labels_by_entry: &[Vec<NameLabel>]) -> bool {
    let labelled = labels_by_entry.iter().filter(|labels| !labels.is_empty());
    if 2 * labelled.count() <= folder.count_folders() {
        return false;
    }
    let labels: Vec<&NameLabel> = labels_by_entry.iter().flatten().collect();
    let logins = count_distinct(labels.iter().map(|label| &label.id));
    let numbers = count_distinct(labels.iter().map(|label| &label.aliases));
    if logins < labels.len() || numbers < labels.len() {
        return false;
    }
    // One name alone is too little to go by.
    count_distinct(labels.iter().map(|label| &label.name)) > 1
        || folder.expects(Origin::Ilias)
        || labels.iter().all(|label| folder.knows(&label.id))
}

/// A label for the student whose folder this is, or one for each member of a team.
fn labels(entry: &FolderEntry) -> Vec<NameLabel> {
    if !entry.is_folder {
        return Vec::new();
    }
    let is_a_team = TEAM.is_match(&entry.name);
    let students_folders: BTreeSet<&str> = if is_a_team {
        entry.subfolders().collect()
    } else {
        BTreeSet::from([entry.name.as_str()])
    };
    let is_late = entry.inside.iter().any(|name| LATE.is_match(name));
    let mut labels: Vec<NameLabel> = students_folders.into_iter().filter_map(label).collect();
    for label in &mut labels {
        label.timing = Timing::flagged(is_late);
        if is_a_team {
            label.team = entry.name.clone();
        }
    }
    labels
}

/// Reads `Last_First_login_userid`. The names and the login may each hold `_`, but only the names
/// have capitals.
fn label(folder: &str) -> Option<NameLabel> {
    let (words, number) = folder.rsplit_once('_')?;
    let words: Vec<&str> = words.split('_').collect();
    let end_of_name = 1 + words.iter().rposition(|word| NAME_WORD.is_match(word))?;
    let (name, login) = words.split_at(end_of_name);
    let is_sound = name.len() >= 2
        && !login.is_empty()
        && !name.concat().contains(|c: char| c.is_ascii_digit())
        && number.parse::<u32>().is_ok();
    if !is_sound {
        return None;
    }
    Some(NameLabel {
        id: login.join("_"),
        name: name.join(" "),
        aliases: vec![number.into()],
        ..NameLabel::default()
    })
}
