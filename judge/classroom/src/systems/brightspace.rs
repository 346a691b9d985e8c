//! Brightspace. A download has a folder for each attempt,
//! `user-assignment - Full Name - Oct 1, 2026 1159 PM`, or is flat, with ` - file` after that. The
//! user's number is in no gradebook.

use std::sync::LazyLock;

use npuzzle_core::Lang;
use regex::Regex;

use super::system::{Entry, FeedbackFile, Folder, Reading, System, Unreadable, Uploads};
use super::times;
use crate::facts::hand_in::Received;
use crate::facts::label::Label;
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::sheet::{Row, folded};

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let date = "(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[^-]*[0-9]{4})";
    let time = format!(r"{date}[^-]*[0-9]{{2}}(?i:\s?[ap]\.?m\.?)?");
    let stem = format!("(?<id>[0-9]+)-[0-9]+ ?- (?<name>.+?) ?- (?<time>{time})");
    Regex::new(&format!("^(?<stem>{stem})(?: ?- ?(?<file>.+))?$")).unwrap()
});

pub struct Brightspace;

impl System for Brightspace {
    fn origin(&self) -> Origin {
        Origin::Brightspace
    }

    fn name(&self) -> &'static str {
        "Brightspace"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let labels: Vec<_> = folder
            .entries
            .iter()
            .map(|entry| label(&entry.name))
            .collect();
        let is_its_own = labels.iter().any(Option::is_some);
        let reading = |(label, entry): (Option<Label>, &Entry)| match &*entry.name {
            "index.html" => Reading::Paperwork,
            _ => label.into(),
        };
        Ok(labels
            .into_iter()
            .zip(&folder.entries)
            .filter(|_| is_its_own)
            .map(reading)
            .collect())
    }

    fn has_its_ids_in(&self, roster: &Roster) -> bool {
        roster.is_id_column_named
    }

    fn is_its_header(&self, header: &Row) -> bool {
        header
            .cells
            .iter()
            .any(|cell| cell == "End-of-Line Indicator")
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        Some(
            (0..titles.len())
                .filter(|&at| folded(&titles[at]).contains("pointsgrade"))
                .collect(),
        )
    }

    /// Nothing may follow the `End-of-Line Indicator`.
    fn takes_new_columns(&self) -> bool {
        false
    }

    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let sent = hand_ins.iter().flat_map(|received| &received.hand_in.sent);
        let found = sent.filter_map(|name| NAME.captures(name));
        let latest = found.max_by_key(|found| times::read(&found["time"]).map(|at| at.order()));
        let name = latest.map(|found| {
            let between = if found.name("file").is_some() {
                " - "
            } else {
                "/"
            };
            format!("{}{between}feedback.txt", &found["stem"])
        });
        Vec::from_iter(name.map(|name| FeedbackFile::text(name, feedback)))
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let marks = uploads
            .own_sheet
            .iter()
            .map(|file| tr!(lang, brightspace_import_the_marks, file));
        let feedback = uploads
            .zip
            .iter()
            .map(|file| tr!(lang, brightspace_add_the_feedback, file));
        marks.chain(feedback).collect()
    }
}

fn label(name: &str) -> Option<Label> {
    let found = NAME.captures(name)?;
    let file = found.name("file").map_or("", |file| file.as_str()).into();
    let label = Label {
        id: found["id"].into(),
        name: found["name"].into(),
        file,
        ..Label::default()
    };
    Some(label.made_at(times::read(&found["time"])))
}
