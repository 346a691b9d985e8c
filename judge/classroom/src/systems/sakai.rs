//! Sakai. A download has `title/Last, First(id)/` for everyone in the course. The work is in its
//! `Submission attachment(s)/`, beside Sakai's own files. Marks and feedback go back in one zip.

use std::sync::LazyLock;

use chrono::NaiveDateTime;
use npuzzle_core::base::visible;
use npuzzle_core::{Lang, Moment};
use regex::Regex;

use super::system::{
    DownloadFolder, EntryMeaning, FeedbackFile, FolderEntry, StudentsPlace, System, Unreadable,
    Uploads,
};
use crate::facts::hand_in::{HandIn, Received};
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use crate::facts::timing::{Standing, Timing};
use crate::sheet::{Sheet, SheetRow, folded, headers};

const TIMESTAMP: &str = "timestamp.txt";
const COMMENTS: &str = "comments.txt";
const GRADES: &str = "grades.csv";

/// The column of the marks in a sheet of students.
const MARKS_COLUMN: usize = 4;

/// The names of the two folders in each student's own.
struct FolderNames {
    sent: &'static str,
    feedback: &'static str,
}

/// The folders as Sakai's own translations name them. English comes first.
const FOLDERS: [FolderNames; 10] = [
    FolderNames {
        sent: "Submission attachment(s)",
        feedback: "Feedback Attachment(s)",
    },
    FolderNames {
        sent: "提交作业的附件",
        feedback: "反馈的附件",
    },
    FolderNames {
        sent: "Adjuntos de la entrega",
        feedback: "Adjuntos al comentario",
    },
    FolderNames {
        sent: "Pièce(s) jointe(s) de la remise",
        feedback: "Pièce(s) jointe(s) du commentaire",
    },
    FolderNames {
        sent: "Fitxers adjunts al lliurament",
        feedback: "Documents adjunts amb comentaris.",
    },
    FolderNames {
        sent: "提出物の添付ファイル",
        feedback: "フィードバックの添付ファイル",
    },
    FolderNames {
        sent: "Anexo(s) para submissão",
        feedback: "Anexo(s) do Feedback",
    },
    FolderNames {
        sent: "Inlämningens bilagor",
        feedback: "Bilagor för feedback:",
    },
    FolderNames {
        sent: "Ödev teslim ek(ler)i",
        feedback: "Geri Bildirim Ek(ler)i",
    },
    FolderNames {
        sent: "Einreichungsanhänge",
        feedback: "Feedback-Anhänge",
    },
];

/// An anonymous student's folder is named by a UUID, and the word for anonymous.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let anonymous = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12} [^()]+";
    Regex::new(&format!(
        r"^(?:(?<name>.*?) ?\((?<id>[^()]+)\)|(?<anonymous>{anonymous}))$"
    ))
    .unwrap()
});
/// Finds the folder of the feedback in a version whose translation differs from those above.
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

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        if !folder.entries.iter().any(is_a_students_folder) {
            return Ok(Vec::new());
        }
        let mut readings = Vec::new();
        for (index, entry) in folder.entries.iter().enumerate() {
            readings.push(read_entry(folder, index, entry));
        }
        Ok(readings)
    }

    fn own_name(&self, _: &NameLabel, within: &str) -> Option<String> {
        students_name_for(within).map(String::from)
    }

    /// The headers are translated, but the line above them is not.
    fn find_its_sheet(&self, sheet: &Sheet, _: bool) -> Option<StudentsPlace> {
        let has_its_title = sheet.rows.first()?.cell(1).ends_with("_GRADE_TYPE");
        let is_the_header = |row: &SheetRow| {
            row.cell(0) == "Display ID" || (has_its_title && !row.cell(3).is_empty())
        };
        let header = sheet.rows.iter().take(3).position(is_the_header)?;
        Some(StudentsPlace {
            header,
            id_column: 1,
        })
    }

    /// Sakai reads the marks by their place, which is one sooner in a sheet of groups. So the
    /// header decides where it can be read.
    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        if let Some(column) = titles
            .iter()
            .position(|title| headers::is_just_score(title))
        {
            return Some(vec![column]);
        }
        if MARKS_COLUMN < titles.len() {
            return Some(vec![MARKS_COLUMN]);
        }
        Some(Vec::new())
    }

    fn takes_new_columns(&self) -> bool {
        false
    }

    fn timings(&self, header: &SheetRow, rows: &[&SheetRow]) -> Option<Vec<Timing>> {
        let date_column = header.column_of("Submission date")?;
        let lateness_column = header.column_of("Late submission");
        let mut timings = Vec::new();
        for row in rows {
            let mut timing = Timing::at(time(row.cell(date_column)));
            if let Some(column) = lateness_column {
                timing.standing = standing(row.cell(column));
            }
            timings.push(timing);
        }
        Some(timings)
    }

    /// The feedback goes back twice: as comments, which Sakai shows as HTML, and as a file.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let Some(latest) = hand_ins.last() else {
            return Vec::new();
        };
        let hand_in = &latest.hand_in;
        let own = format!("{}/{}", title(hand_in), hand_in.name());
        let folder = hand_in
            .feedback_folder
            .as_deref()
            .unwrap_or(FOLDERS[0].feedback);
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

fn is_a_students_folder(entry: &FolderEntry) -> bool {
    NAME.is_match(&entry.name) && entry.inside.iter().any(|path| is_typical_of_sakai(path))
}

/// Whether a path in a student's folder is one of Sakai's files, or lies among the attachments.
fn is_typical_of_sakai(path: &str) -> bool {
    if [TIMESTAMP, COMMENTS].contains(&path) {
        return true;
    }
    let folder = folded(path.split('/').next().unwrap_or_default());
    FOLDERS.iter().any(|names| folded(names.sent) == folder)
}

/// The folder of a student who has sent nothing is only paperwork.
fn read_entry(folder: &DownloadFolder, index: usize, entry: &FolderEntry) -> EntryMeaning {
    let Some(label) = label(entry) else {
        if [GRADES, "grades.xls"].contains(&entry.name.as_str()) {
            return EntryMeaning::Paperwork;
        }
        return EntryMeaning::Unknown;
    };
    let timestamp = (folder.text)(index, TIMESTAMP);
    let sent_at = timestamp.and_then(|text| time(&text));
    let is_work = |path: &&str| !path.ends_with('/') && students_name_for(path).is_some();
    if sent_at.is_none() && !entry.inside.iter().any(is_work) {
        return EntryMeaning::Paperwork;
    }
    EntryMeaning::Work(vec![label.made_at(sent_at)])
}

/// What the student called the file at this path in their folder. It is `None` for Sakai's own.
fn students_name_for(path: &str) -> Option<&str> {
    match path.split_once('/') {
        Some((folder, _)) if is_for_feedback(folder) => None,
        Some((_, rest)) => Some(rest),
        None if [TIMESTAMP, COMMENTS].contains(&path) || path.ends_with(".html") => None,
        None => Some(path),
    }
}

fn label(entry: &FolderEntry) -> Option<NameLabel> {
    if !entry.is_folder {
        return None;
    }
    let found = NAME.captures(&entry.name)?;
    let id = found.name("id").or(found.name("anonymous"))?.as_str();
    let name = found.name("name").map_or("", |name| name.as_str());
    Some(NameLabel {
        id: id.into(),
        name: name.into(),
        feedback_folder: feedback_folder(entry),
        ..NameLabel::default()
    })
}

/// Sakai looks for feedback under the name that it wrote itself. An empty folder may be missing
/// from the download, and then the folder of what was sent shows the language.
fn feedback_folder(entry: &FolderEntry) -> Option<String> {
    if let Some(own) = entry.subfolders().find(|folder| is_for_feedback(folder)) {
        return Some(own.to_owned());
    }
    let subfolders: Vec<String> = entry.subfolders().map(folded).collect();
    let names = FOLDERS
        .iter()
        .find(|names| subfolders.contains(&folded(names.sent)))?;
    Some(names.feedback.to_owned())
}

fn is_for_feedback(folder: &str) -> bool {
    FEEDBACK_WORD.is_match(folder) || FOLDERS.iter().any(|names| names.feedback == folder)
}

/// The name of the top folder in the zip that goes back. Sakai takes any path that has one of its
/// own files' names in it for that file, so such a title is not used.
fn title(hand_in: &HandIn) -> &str {
    let title = &hand_in.parent;
    let is_misread = ["comments", "timestamp", "feedbackText"]
        .iter()
        .any(|word| title.contains(word));
    if title.is_empty() || is_misread {
        "assignment"
    } else {
        title
    }
}

/// Older versions write a time as 17 digits, in UTC.
fn time(text: &str) -> Option<Moment> {
    match NaiveDateTime::parse_from_str(text.trim(), "%Y%m%d%H%M%S%3f") {
        Ok(time) => Moment::parse(&format!("{time}Z")),
        Err(_) => Moment::parse(text),
    }
}

fn standing(cell: &str) -> Standing {
    match folded(cell).as_str() {
        "late" => Standing::Late,
        "ontime" => Standing::OnTime,
        _ => Standing::Unknown,
    }
}
