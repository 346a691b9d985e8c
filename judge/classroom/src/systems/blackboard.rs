//! Blackboard. A download is flat, and may hold every attempt:
//! `title_username_attempt_2026-10-01-10-11-12_file`, with a receipt of the same stem.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use chrono::NaiveDateTime;
use npuzzle_core::{Lang, Moment};
use regex::Regex;

use super::system::{DownloadFolder, EntryMeaning, System, Unreadable, Uploads};
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use crate::sheet::{SheetRow, folded, headers};

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let attempt = "(?i:attempt|poging|intento|tentativ[aeo]|versuch|försök|尝试|嘗試)";
    let time = "[0-9]{4}(?:-[0-9]{2}){5}";
    Regex::new(&format!(
        r"^(?<who>.+?_.+?)_{attempt}_(?<time>{time})(?:\.txt|_(?<file>.+))$"
    ))
    .unwrap()
});
/// Matches the first line of a receipt, `Name: Full Name (username)`, in any language.
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^:：\n]+[:：]\s*(.*?)\s*[(（]([^()\n]+)[)）]\s*(?:\n|$)").unwrap()
});
/// The folded header of a column of marks ends in `]|` and the column's number.
static COLUMN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\]\|[0-9]+$").unwrap());

pub struct Blackboard;

/// The parts of a file's name.
struct FileName<'n> {
    /// The assignment's title and the username, with `_` between them. Each may hold one too.
    who: &'n str,
    time: &'n str,
    /// The student's name for the file. It is `None` for a receipt.
    file: Option<&'n str>,
}

/// What a receipt says of the `who` in its name.
struct Receipt<'n> {
    /// The assignment's title, with the `_` after it.
    title: &'n str,
    username: &'n str,
    full_name: String,
}

impl System for Blackboard {
    fn origin(&self) -> Origin {
        Origin::Blackboard
    }

    fn name(&self) -> &'static str {
        "Blackboard"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        let names: Vec<Option<FileName>> = folder
            .entries
            .iter()
            .map(|entry| FileName::parse(&entry.name))
            .collect();
        let receipts = read_receipts(folder, &names);
        let title = match receipts.values().map(|receipt| receipt.title).min() {
            Some(title) => title,
            None => guess_the_title(&names, folder),
        };
        let uploads = names.iter().flatten().filter(|name| name.file.is_some());
        let uploaders: HashSet<&str> = uploads.map(|name| name.who).collect();

        let mut readings = Vec::new();
        for name in &names {
            let reading = match name {
                None => EntryMeaning::Unknown,
                Some(name) if name.file.is_none() && uploaders.contains(name.who) => {
                    EntryMeaning::Paperwork
                }
                // A student who has only typed into the box is still listed, by their receipt.
                Some(name) => EntryMeaning::Work(vec![name.label(receipts.get(name.who), title)]),
            };
            readings.push(reading);
        }
        Ok(readings)
    }

    fn is_its_header(&self, header: &SheetRow) -> bool {
        header.cells.iter().any(|title| holds_marks(title))
    }

    fn id_header(&self) -> Option<&'static str> {
        Some("Username")
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        // A total is out of "up to" some points.
        let is_a_total = |title: &str| folded(title).contains(":upto");
        let columns =
            headers::columns_where(titles, |title| holds_marks(title) && !is_a_total(title));
        if columns.is_empty() {
            return None;
        }
        Some(columns)
    }

    /// A column's comments follow it, before the next column of marks.
    fn comment_column(&self, titles: &[String], score_column: usize) -> Option<usize> {
        (score_column + 1..titles.len())
            .take_while(|&column| !holds_marks(&titles[column]))
            .find(|&column| headers::is_feedback(&titles[column]))
    }

    fn shows_comments_as_html(&self) -> bool {
        true
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let Some(file) = &uploads.own_sheet else {
            return Vec::new();
        };
        vec![tr!(lang, blackboard_upload_the_marks, file)]
    }
}

impl<'n> FileName<'n> {
    fn parse(name: &'n str) -> Option<Self> {
        let found = NAME.captures(name)?;
        Some(Self {
            who: found.name("who")?.as_str(),
            time: found.name("time")?.as_str(),
            file: found.name("file").map(|file| file.as_str()),
        })
    }

    /// Without a receipt, the username is what follows `title`, and the full name is not known.
    fn label(&self, receipt: Option<&Receipt>, title: &str) -> NameLabel {
        let mut label = NameLabel {
            file: self.file.unwrap_or("receipt.txt").into(),
            ..NameLabel::default()
        };
        if let Some(receipt) = receipt {
            label.id = receipt.username.into();
            label.name = receipt.full_name.clone();
        } else {
            label.id = self.who.strip_prefix(title).unwrap_or(self.who).into();
        }
        let time = NaiveDateTime::parse_from_str(self.time, "%Y-%m-%d-%H-%M-%S");
        label.made_at(time.ok().map(Moment::local))
    }
}

impl<'n> Receipt<'n> {
    fn parse(text: &str, who: &'n str) -> Option<Self> {
        let (_, [full_name, username]) = RECEIPT.captures(text)?.extract();
        let title = who.strip_suffix(username)?;
        if !title.ends_with('_') {
            return None;
        }
        Some(Self {
            title,
            username: &who[title.len()..],
            full_name: full_name.to_owned(),
        })
    }
}

/// The receipts by their `who`. `names` has an item for each of the folder's entries.
fn read_receipts<'n>(
    folder: &DownloadFolder,
    names: &[Option<FileName<'n>>],
) -> HashMap<&'n str, Receipt<'n>> {
    let mut receipts = HashMap::new();
    for (index, name) in names.iter().enumerate() {
        if let Some(name) = name
            && name.file.is_none()
            && let Some(text) = (folder.text)(index, "")
            && let Some(receipt) = Receipt::parse(&text, name.who)
        {
            receipts.insert(name.who, receipt);
        }
    }
    receipts
}

/// The title that all the names start with, with the `_` after it. Titles and usernames may both
/// hold one, so it is the shortest that leaves the most known usernames, or else the longest.
fn guess_the_title<'n>(names: &[Option<FileName<'n>>], folder: &DownloadFolder) -> &'n str {
    let everyone: Vec<&str> = names.iter().flatten().map(|name| name.who).collect();
    let Some(first) = everyone.first() else {
        return "";
    };
    let mut title = "";
    let mut most_known = 0;
    // The longest comes first.
    for (at, _) in first.rmatch_indices('_') {
        let start = &first[..=at];
        if !everyone.iter().all(|who| who.starts_with(start)) {
            continue;
        }
        let usernames = everyone.iter().map(|who| &who[start.len()..]);
        let known = usernames.filter(|username| folder.knows(username)).count();
        if title.is_empty() || (known > 0 && known >= most_known) {
            title = start;
            most_known = known;
        }
    }
    title
}

fn holds_marks(title: &str) -> bool {
    COLUMN.is_match(&folded(title))
}
