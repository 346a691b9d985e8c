//! Sakai. A download has `title/Last, First(id)/` for everyone in the course. The work is in its
//! `Submission attachment(s)/`, beside Sakai's own files. Marks and feedback go back in one zip.

use std::sync::LazyLock;

use chrono::NaiveDateTime;
use npuzzle_core::base::visible;
use npuzzle_core::{Lang, Moment};
use regex::Regex;

use super::system::{Entry, FeedbackFile, Folder, Place, Reading, System, Unreadable, Uploads};
use crate::facts::hand_in::{HandIn, Received};
use crate::facts::label::Label;
use crate::facts::origin::Origin;
use crate::facts::timing::{Standing, Timing};
use crate::sheet::{Row, Sheet, folded};

const TIMESTAMP: &str = "timestamp.txt";
const COMMENTS: &str = "comments.txt";
const GRADES: &str = "grades.csv";

/// The folder of what was sent, and that of the feedback, as Sakai's own translations name them.
const FOLDERS: [(&str, &str); 10] = [
    ("Submission attachment(s)", "Feedback Attachment(s)"),
    ("提交作业的附件", "反馈的附件"),
    ("Adjuntos de la entrega", "Adjuntos al comentario"),
    (
        "Pièce(s) jointe(s) de la remise",
        "Pièce(s) jointe(s) du commentaire",
    ),
    (
        "Fitxers adjunts al lliurament",
        "Documents adjunts amb comentaris.",
    ),
    ("提出物の添付ファイル", "フィードバックの添付ファイル"),
    ("Anexo(s) para submissão", "Anexo(s) do Feedback"),
    ("Inlämningens bilagor", "Bilagor för feedback:"),
    ("Ödev teslim ek(ler)i", "Geri Bildirim Ek(ler)i"),
    ("Einreichungsanhänge", "Feedback-Anhänge"),
];

/// An anonymous student's folder is named by a UUID, and the word for anonymous.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let anonymous = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12} [^()]+";
    Regex::new(&format!(
        r"^(?:(?<name>.*?) ?\((?<id>[^()]+)\)|(?<anonymous>{anonymous}))$"
    ))
    .unwrap()
});
/// For a version whose translation differs from those above.
static FEEDBACK_WORD: LazyLock<Regex> = LazyLock::new(|| {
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
        if !folder.entries.iter().any(is_a_students_folder) {
            return Ok(Vec::new());
        }
        let reading = |(index, entry): (usize, &Entry)| {
            let Some(label) = label(entry) else {
                let is_the_sheet = [GRADES, "grades.xls"].contains(&&*entry.name);
                return if is_the_sheet {
                    Reading::Paperwork
                } else {
                    Reading::Unknown
                };
            };
            let label = label.made_at((folder.text)(index, TIMESTAMP).and_then(|it| time(&it)));
            let is_work =
                |name: &&str| !name.ends_with('/') && self.own_name(&label, name).is_some();
            let has_sent = label.timing.at.is_some() || entry.inside.iter().any(is_work);
            if has_sent {
                Some(label).into()
            } else {
                Reading::Paperwork
            }
        };
        Ok(folder.entries.iter().enumerate().map(reading).collect())
    }

    fn own_name(&self, _: &Label, within: &str) -> Option<String> {
        match within.split_once('/') {
            Some((folder, _)) if is_for_feedback(folder) => None,
            Some((_, rest)) => Some(rest.into()),
            None if [TIMESTAMP, COMMENTS].contains(&within) || within.ends_with(".html") => None,
            None => Some(within.into()),
        }
    }

    /// The headers are translated, but the line above them is not.
    fn find_its_sheet(&self, sheet: &Sheet, _: bool) -> Option<Place> {
        let top = sheet.rows.iter().take(3);
        let has_its_title = sheet.rows.first()?.cell(1).ends_with("_GRADE_TYPE");
        let is_the_header =
            |row: &Row| row.cell(0) == "Display ID" || has_its_title && !row.cell(3).is_empty();
        let header = top.into_iter().position(is_the_header)?;
        Some(Place {
            header,
            id_column: 1,
        })
    }

    /// Sakai reads the marks by their place, which is one sooner in a sheet of groups.
    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let named = titles
            .iter()
            .position(|title| crate::sheet::headers::is_just_score(title));
        Some(Vec::from_iter(named.or((titles.len() > 4).then_some(4))))
    }

    fn takes_new_columns(&self) -> bool {
        false
    }

    fn timings(&self, header: &Row, rows: &[&Row]) -> Option<Vec<Timing>> {
        let column = |title: &str| header.cells.iter().position(|cell| cell == title);
        let (date, standing) = (column("Submission date")?, column("Late submission"));
        let timing = |row: &&Row| {
            let standing = match &*folded(standing.map_or("", |column| row.cell(column))) {
                "late" => Standing::Late,
                "ontime" => Standing::OnTime,
                _ => Standing::Unknown,
            };
            Timing {
                standing,
                ..Timing::at(time(row.cell(date)))
            }
        };
        Some(rows.iter().map(timing).collect())
    }

    /// It shows the comments as HTML.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let Some(latest) = hand_ins.last() else {
            return Vec::new();
        };
        let hand_in = &latest.hand_in;
        let own = format!("{}/{}", title(hand_in), hand_in.name());
        let folder = hand_in.feedback_folder.as_deref().unwrap_or(FOLDERS[0].1);
        let comments = format!("<pre>{}</pre>\n", visible::html_escaped(feedback));
        vec![
            FeedbackFile::text(format!("{own}/{COMMENTS}"), &comments),
            FeedbackFile::text(format!("{own}/{folder}/feedback.txt"), feedback),
        ]
    }

    fn place_of_the_marks(&self, hand_in: &HandIn) -> Option<String> {
        Some(format!("{}/{GRADES}", title(hand_in)))
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let Some(file) = &uploads.zip else {
            return Vec::new();
        };
        if uploads.own_sheet.is_some() {
            return vec![tr!(lang, sakai_upload_all, file)];
        }
        vec![
            tr!(lang, sakai_give_the_grades),
            tr!(lang, sakai_upload_the_feedback, file),
        ]
    }
}

fn is_a_students_folder(entry: &Entry) -> bool {
    let is_sakais = |name: &&str| {
        let folder = folded(name.split('/').next().unwrap_or_default());
        [TIMESTAMP, COMMENTS].contains(name) || FOLDERS.iter().any(|it| folded(it.0) == folder)
    };
    NAME.is_match(&entry.name) && entry.inside.iter().any(is_sakais)
}

fn label(entry: &Entry) -> Option<Label> {
    let found = NAME.captures(&entry.name).filter(|_| entry.is_folder)?;
    let id = found
        .name("id")
        .or(found.name("anonymous"))?
        .as_str()
        .into();
    let name = found.name("name").map_or("", |name| name.as_str()).into();
    Some(Label {
        id,
        name,
        feedback_folder: feedback_folder(entry),
        ..Label::default()
    })
}

/// Sakai looks for the name that it wrote itself. An empty folder may be missing from the download.
fn feedback_folder(entry: &Entry) -> Option<String> {
    let folders = || {
        entry
            .inside
            .iter()
            .filter_map(|name| Some(name.split_once('/')?.0))
    };
    if let Some(own) = folders().find(|folder| is_for_feedback(folder)) {
        return Some(own.to_owned());
    }
    let known = FOLDERS
        .iter()
        .find(|(sent, _)| folders().any(|it| folded(it) == folded(sent)));
    known.map(|(_, feedback)| (*feedback).to_owned())
}

fn is_for_feedback(folder: &str) -> bool {
    FEEDBACK_WORD.is_match(folder) || FOLDERS.iter().any(|(_, feedback)| *feedback == folder)
}

/// Sakai takes any path that has one of its own files' names in it for that file.
fn title(hand_in: &HandIn) -> &str {
    let title = &hand_in.parent;
    let is_misread = ["comments", "timestamp", "feedbackText"]
        .iter()
        .any(|it| title.contains(it));
    if title.is_empty() || is_misread {
        "assignment"
    } else {
        title
    }
}

/// Older versions write 17 digits, in UTC.
fn time(text: &str) -> Option<Moment> {
    let compact = NaiveDateTime::parse_from_str(text.trim(), "%Y%m%d%H%M%S%3f");
    Moment::parse(&compact.map_or(text.into(), |time| format!("{time}Z")))
}
