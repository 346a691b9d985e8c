//! Blackboard. A download is flat, and may hold every attempt:
//! `title_username_attempt_2026-10-01-10-11-12_file`, with a receipt of the same stem.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use chrono::NaiveDateTime;
use npuzzle_core::{Lang, Moment};
use regex::{Captures, Regex};

use super::system::{Folder, Reading, System, Unreadable, Uploads};
use crate::Origin;
use crate::facts::label::Label;
use crate::sheet::{Row, folded, headers};

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let attempt = "(?i:attempt|poging|intento|tentativ[aeo]|versuch|försök|尝试|嘗試)";
    let time = "[0-9]{4}(?:-[0-9]{2}){5}";
    Regex::new(&format!(
        r"^(?<who>.+?_.+?)_{attempt}_(?<time>{time})(?:\.txt|_(?<file>.+))$"
    ))
    .unwrap()
});
/// `Name: Full Name (username)`, in any language.
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^:：\n]+[:：]\s*(.*?)\s*[(（]([^()\n]+)[)）]\s*(?:\n|$)").unwrap()
});
static COLUMN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\]\|[0-9]+$").unwrap());

pub struct Blackboard;

impl System for Blackboard {
    fn origin(&self) -> Origin {
        Origin::Blackboard
    }

    fn name(&self) -> &'static str {
        "Blackboard"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let found: Vec<_> = folder
            .entries
            .iter()
            .map(|entry| NAME.captures(&entry.name))
            .collect();
        let receipts = found.iter().enumerate().filter_map(|(index, found)| {
            let found = found
                .as_ref()
                .filter(|found| found.name("file").is_none())?;
            let text = (folder.text)(index, "")?;
            let (_, [name, username]) = RECEIPT.captures(&text)?.extract();
            let title = found["who"]
                .strip_suffix(username)
                .filter(|it| it.ends_with('_'))?;
            Some((found["who"].to_owned(), (title.len(), name.to_owned())))
        });
        let receipts: HashMap<_, _> = receipts.collect();
        let everyone: Vec<&str> = found.iter().flatten().map(|found| &found["who"]).collect();
        let title = receipts.iter().map(|(who, (end, _))| &who[..*end]).min();
        let title = title.unwrap_or_else(|| shared_title(&everyone, folder));
        let uploads = found
            .iter()
            .flatten()
            .filter(|found| found.name("file").is_some());
        let with_files: HashSet<_> = uploads.map(|found| &found["who"]).collect();

        let reading = |found: &Captures| {
            let who = &found["who"];
            // One who has only typed into the box is still to be listed.
            let file = match found.name("file") {
                None if with_files.contains(who) => return Reading::Paperwork,
                file => file.map_or("receipt.txt", |file| file.as_str()),
            };
            let (id, name) = match receipts.get(who) {
                Some((end, name)) => (&who[*end..], name.clone()),
                None => (who.strip_prefix(title).unwrap_or(who), String::new()),
            };
            let time = NaiveDateTime::parse_from_str(&found["time"], "%Y-%m-%d-%H-%M-%S");
            let label = Label {
                id: id.into(),
                name,
                file: file.into(),
                ..Label::default()
            };
            Reading::Work(vec![label.made_at(time.ok().map(Moment::local))])
        };
        Ok(found
            .iter()
            .map(|found| found.as_ref().map_or(Reading::Unknown, reading))
            .collect())
    }

    fn is_its_header(&self, header: &Row) -> bool {
        header
            .cells
            .iter()
            .any(|cell| COLUMN.is_match(&folded(cell)))
    }

    fn id_header(&self) -> Option<&'static str> {
        Some("Username")
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        // A total is out of "up to" some points.
        let takes_scores = |title: String| COLUMN.is_match(&title) && !title.contains(":upto");
        let columns =
            Vec::from_iter((0..titles.len()).filter(|&at| takes_scores(folded(&titles[at]))));
        Some(columns).filter(|columns| !columns.is_empty())
    }

    /// A column's comments follow it.
    fn comment_column(&self, titles: &[String], score_column: usize) -> Option<usize> {
        let is_its_own = |at: &usize| !COLUMN.is_match(&folded(&titles[*at]));
        let mut own = (score_column + 1..titles.len()).take_while(is_its_own);
        own.find(|&at| headers::is_feedback(&titles[at]))
    }

    fn shows_comments_as_html(&self) -> bool {
        true
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        uploads
            .own_sheet
            .iter()
            .map(|file| tr!(lang, blackboard_upload_the_marks, file))
            .collect()
    }
}

/// With its last `_`. Titles and usernames may both hold one, so it is the shortest that leaves the
/// most known usernames, or else the longest.
fn shared_title<'n>(everyone: &[&'n str], folder: &Folder) -> &'n str {
    let Some(first) = everyone.first() else {
        return "";
    };
    let starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let mut starts = starts.filter(|start| everyone.iter().all(|who| who.starts_with(start)));
    let known = |start: &&str| {
        everyone
            .iter()
            .filter(|who| folder.knows(&who[start.len()..]))
            .count()
    };
    let proven = starts
        .clone()
        .max_by_key(known)
        .filter(|start| known(start) > 0);
    proven.or(starts.next()).unwrap_or("")
}
