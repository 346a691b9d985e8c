//! Sakai. A download has `title/Last, First(id)/` for everyone in the course. The work is in its
//! `Submission attachment(s)/`, beside Sakai's own files.

use std::sync::LazyLock;

use chrono::NaiveDateTime;
use npuzzle_core::{Moment, visible};
use regex::Regex;

use super::system::{Entry, Folder, Reading, System, Unreadable};
use crate::label::Label;
use crate::sheet::{Row, folded};
use crate::student::Timing;
use crate::{Origin, Student, headers};

const TIMESTAMP: &str = "timestamp.txt";
const COMMENTS: &str = "comments.txt";

static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(.*?) ?\(([^()]+)\)$").unwrap());
/// The folders' names are translated.
static FEEDBACK_FOLDER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i)feedback|反馈|反饋|comentari|retroaliment|commentaire").unwrap()
});

pub struct Sakai;

impl System for Sakai {
    fn origin(&self) -> Origin {
        Origin::Sakai
    }

    fn name(&self) -> &'static str {
        "Sakai"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let is_sakais = |name: &&str| {
            [TIMESTAMP, COMMENTS].contains(name)
                || folded(name).starts_with("submissionattachment(s)/")
        };
        let is_a_students =
            |entry: &Entry| NAME.is_match(&entry.name) && entry.inside.iter().any(is_sakais);
        let is_its_own = folder.entries.iter().any(is_a_students);
        let reading = |(index, entry): (usize, &Entry)| {
            let Some(found) = NAME.captures(&entry.name).filter(|_| entry.is_folder) else {
                let is_the_sheet = ["grades.csv", "grades.xls"].contains(&&*entry.name);
                return if is_the_sheet { Reading::Paperwork } else { Reading::Unknown };
            };
            let label = Label { id: found[2].into(), name: found[1].into(), ..Label::default() };
            let label = label.made_at((folder.text)(index, TIMESTAMP).and_then(|it| time(&it)));
            let is_work =
                |name: &&str| !name.ends_with('/') && self.own_name(&label, name).is_some();
            let has_sent = label.submitted_at.is_some() || entry.inside.iter().any(is_work);
            if has_sent { Some(label).into() } else { Reading::Paperwork }
        };
        Ok(folder.entries.iter().enumerate().filter(|_| is_its_own).map(reading).collect())
    }

    fn own_name(&self, _: &Label, within: &str) -> Option<String> {
        match within.split_once('/') {
            Some((folder, rest)) => (!FEEDBACK_FOLDER.is_match(folder)).then(|| rest.into()),
            None if [TIMESTAMP, COMMENTS].contains(&within) || within.ends_with(".html") => None,
            None => Some(within.into()),
        }
    }

    fn is_its_header(&self, header: &Row) -> bool {
        header.cell(0) == "Display ID"
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let is_score = |title: &String| headers::is_just_score(title);
        titles.iter().position(is_score).map(|column| vec![column])
    }

    fn timing(&self, header: &Row, row: &Row) -> Option<Timing> {
        let cell = |title: &str| Some(row.cell(header.cells.iter().position(|it| it == title)?));
        let late = cell("Late submission").is_some_and(|cell| folded(cell) == "late");
        Some(Timing { submitted_at: time(cell("Submission date")?), late, extension: false })
    }

    /// It shows the comments as HTML.
    fn feedback_files(&self, student: &Student, feedback: &str) -> Vec<(String, String)> {
        let title = if student.folder.is_empty() { "assignment" } else { &student.folder };
        let files = student.sent.first().map(|own| {
            let comments = format!("<pre>{}</pre>\n", visible::html_escaped(feedback));
            let attachment = format!("{title}/{own}/Feedback Attachment(s)/feedback.txt");
            [(format!("{title}/{own}/{COMMENTS}"), comments), (attachment, feedback.into())]
        });
        files.into_iter().flatten().collect()
    }
}

/// Older versions write 17 digits, in UTC.
fn time(text: &str) -> Option<Moment> {
    let compact = NaiveDateTime::parse_from_str(text.trim(), "%Y%m%d%H%M%S%3f");
    Moment::parse(&compact.map_or(text.into(), |time| format!("{time}Z")))
}
