//! Brightspace. A download has a folder for each attempt,
//! `user-assignment - Full Name - Oct 1, 2026 1159 PM`, or is flat, with ` - file` after that. The
//! user's number is in no gradebook.

use std::sync::LazyLock;

use npuzzle_core::{Lang, Moment};
use regex::{Captures, Regex};

use super::system::{DownloadFolder, EntryMeaning, FeedbackFile, System, Unreadable, Uploads};
use super::times;
use crate::facts::hand_in::Received;
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::sheet::{SheetRow, folded, headers};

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

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        if !folder
            .entries
            .iter()
            .any(|entry| NAME.is_match(&entry.name))
        {
            return Ok(Vec::new());
        }
        let mut readings = Vec::new();
        for entry in &folder.entries {
            if entry.name == "index.html" {
                readings.push(EntryMeaning::Paperwork);
            } else {
                readings.push(EntryMeaning::from(label(&entry.name)));
            }
        }
        Ok(readings)
    }

    fn has_its_ids_in(&self, roster: &Roster) -> bool {
        roster.is_id_column_named
    }

    fn is_its_header(&self, header: &SheetRow) -> bool {
        header.column_of("End-of-Line Indicator").is_some()
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let takes_scores = |title: &str| folded(title).contains("pointsgrade");
        Some(headers::columns_where(titles, takes_scores))
    }

    /// Nothing may follow the `End-of-Line Indicator`.
    fn takes_new_columns(&self) -> bool {
        false
    }

    /// The feedback is named as a file of the latest attempt would be.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let names = hand_ins.iter().flat_map(|received| &received.hand_in.sent);
        let attempts = names.filter_map(|name| NAME.captures(name));
        let Some(latest) = attempts.max_by_key(|found| time_in(found).map(Moment::order)) else {
            return Vec::new();
        };
        let is_flat = latest.name("file").is_some();
        let separator = if is_flat { " - " } else { "/" };
        let name = format!("{}{separator}feedback.txt", &latest["stem"]);
        vec![FeedbackFile::text(name, feedback)]
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let mut steps = Vec::new();
        if let Some(file) = &uploads.own_sheet {
            steps.push(tr!(lang, brightspace_import_the_marks, file));
        }
        if let Some(file) = &uploads.zip {
            steps.push(tr!(lang, brightspace_add_the_feedback, file));
        }
        steps
    }
}

fn label(name: &str) -> Option<NameLabel> {
    let found = NAME.captures(name)?;
    let file = found.name("file").map_or("", |file| file.as_str()).into();
    let label = NameLabel {
        id: found["id"].into(),
        name: found["name"].into(),
        file,
        ..NameLabel::default()
    };
    Some(label.made_at(time_in(&found)))
}

fn time_in(found: &Captures) -> Option<Moment> {
    times::read(&found["time"])
}
