//! ILIAS. A download has a folder `Last_First_login_userid` for each student. A team's folder holds
//! one of those for each member who uploaded a file.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use npuzzle_core::Lang;
use regex::Regex;

use super::system::{Entry, FeedbackFile, Folder, Reading, System, Unreadable, Uploads};
use crate::facts::hand_in::Received;
use crate::facts::label::Label;
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

static TEAM: LazyLock<Regex> = LazyLock::new(|| Regex::new("^Team[ _][0-9]+$").unwrap());
/// Put before the name of a file that came in the grace period.
static LATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(^|/)(?:late[ _]submission|late|verspätete[ _]abgabe)[ _]-[ _]").unwrap()
});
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

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let labels: Vec<Vec<Label>> = folder.entries.iter().map(labels).collect();
        // By hand, the third word is often a class or a title, and the last number a date.
        let all = || labels.iter().flatten();
        let distinct = |key: fn(&Label) -> &String| all().map(key).collect::<HashSet<_>>().len();
        let folders = folder
            .entries
            .iter()
            .filter(|entry| entry.is_folder)
            .count();
        let is_its_own = 2 * labels.iter().filter(|found| !found.is_empty()).count() > folders
            && distinct(|label| &label.id) == all().count()
            && distinct(|label| &label.aliases[0]) == all().count()
            && (distinct(|label| &label.name) > 1
                || folder.expects(Origin::Ilias)
                || all().all(|label| folder.knows(&label.id)));
        let reading = |labels: &Vec<Label>| match labels.is_empty() {
            true => Reading::Unknown,
            false => Reading::Work(labels.clone()),
        };
        Ok(labels.iter().filter(|_| is_its_own).map(reading).collect())
    }

    fn own_name(&self, label: &Label, within: &str) -> Option<String> {
        let of_a_member = within.split_once('/').filter(|_| !label.team.is_empty());
        Some(
            LATE.replace(of_a_member.map_or(within, |(_, rest)| rest), "$1")
                .into(),
        )
    }

    /// A path must have exactly three parts, and the number that ends the second says whose it is.
    /// ILIAS takes none for a team.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let Some(latest) = hand_ins.last().filter(|it| it.sender().team.is_empty()) else {
            return Vec::new();
        };
        let name = format!("feedback/{}/feedback.txt", latest.hand_in.name());
        vec![FeedbackFile::text(name, feedback)]
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        uploads
            .zip
            .iter()
            .map(|file| tr!(lang, ilias_upload_the_feedback, file))
            .collect()
    }
}

fn labels(entry: &Entry) -> Vec<Label> {
    let is_a_team = TEAM.is_match(&entry.name);
    let members = entry
        .inside
        .iter()
        .filter_map(|name| Some(name.split_once('/')?.0));
    let names = if is_a_team {
        members.collect()
    } else {
        BTreeSet::from([&*entry.name])
    };
    let late = entry.inside.iter().any(|name| LATE.is_match(name));
    let team = if is_a_team { &*entry.name } else { "" };
    let labels = names
        .into_iter()
        .filter(|_| entry.is_folder)
        .filter_map(label);
    labels
        .map(|label| Label {
            timing: Timing::flagged(late),
            team: team.into(),
            ..label
        })
        .collect()
}

/// The names and the login may each hold `_`, but only the names have capitals.
fn label(folder: &str) -> Option<Label> {
    let (words, number) = folder.rsplit_once('_')?;
    let words: Vec<&str> = words.split('_').collect();
    let end_of_name = 1 + words.iter().rposition(|word| NAME_WORD.is_match(word))?;
    let (name, login) = words.split_at(end_of_name);
    let is_sound = name.len() >= 2
        && !login.is_empty()
        && !name.concat().contains(|c: char| c.is_ascii_digit())
        && number.parse::<u32>().is_ok();
    is_sound.then(|| Label {
        id: login.join("_"),
        name: name.join(" "),
        aliases: vec![number.into()],
        ..Label::default()
    })
}
