//! Canvas. A download is flat, and holds only the current attempt:
//! `name[_LATE]_user_attachment_file`. It has no times, but marks late work.

mod names;
mod renaming;

use std::sync::LazyLock;

use globset::GlobMatcher;
use npuzzle_core::Lang;
use npuzzle_core::language::extension;
use npuzzle_core::submission::is_source;
use regex::Regex;

use super::system::{
    DownloadFolder, EntryMeaning, Explanation, FeedbackFile, MaximumPlace, System, Unreadable,
    Uploads,
};
use crate::facts::hand_in::{Received, Sender};
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use crate::folder::zipped::zipped;
use crate::sheet::{SheetRow, folded, headers};

/// The header of an assignment's column ends in the assignment's number.
static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\([0-9]+\)$").unwrap());

pub struct Canvas;

impl System for Canvas {
    fn origin(&self) -> Origin {
        Origin::Canvas
    }

    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        let labels = names::labels(folder);
        Ok(labels.into_iter().map(EntryMeaning::from).collect())
    }

    fn could_be_by_chance(&self, name: &str) -> bool {
        names::has_its_form(name)
    }

    fn original_name(&self, name: &str, siblings: &[&str], entries: &[GlobMatcher]) -> String {
        renaming::original_name(name, siblings, entries)
    }

    fn holds_only_the_last_attempt(&self) -> bool {
        true
    }

    fn flags_all_late_work(&self) -> bool {
        true
    }

    fn why_nobody_matches(&self, hand_ins: &[&Received]) -> Option<Explanation> {
        let mut sent = hand_ins.iter().map(|received| received.hand_in.name());
        if !sent.any(names::is_anonymous) {
            return None;
        }
        Some(|lang| with_advice!(lang, canvas_is_anonymous))
    }

    /// A group's work bears the group's name, and one member's id.
    fn may_be_a_groups(&self, sender: &Sender, name_in_the_sheet: &str) -> bool {
        let own = sender.name.to_lowercase();
        let listed = name_in_the_sheet.to_lowercase();
        let bears_the_listed_name = listed
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| !word.is_empty() && own.contains(word));
        if bears_the_listed_name {
            return false;
        }
        let are_comparable = own.is_ascii()
            && own.contains(char::is_alphabetic)
            && listed.is_ascii()
            && !listed.is_empty();
        are_comparable || names::has_a_word_for_a_group(&own)
    }

    fn is_its_header(&self, header: &SheetRow) -> bool {
        ["Student", "LastName"].contains(&header.cell(0))
            && header.column_of("ID").is_some()
            && header.column_of("Section").is_some()
    }

    fn id_header(&self) -> Option<&'static str> {
        Some("ID")
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        let is_an_assignment = |title: &str| ASSIGNMENT.is_match(&folded(title));
        Some(headers::columns_where(titles, is_an_assignment))
    }

    /// The number in a header is the assignment's, and not its maximum.
    fn maximum_place(&self, _: &[String], _: usize) -> MaximumPlace {
        MaximumPlace::OwnRow
    }

    fn has_a_free_layout(&self) -> bool {
        false
    }

    /// Canvas would take an unknown header for a new assignment.
    fn takes_new_columns(&self) -> bool {
        false
    }

    fn comment_column(&self, _: &[String], _: usize) -> Option<usize> {
        None
    }

    /// Canvas takes a file only if its name points to one of the current attempt's attachments.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let Some(attachment) = attachment_for_feedback(hand_ins) else {
            return Vec::new();
        };
        let stem = &attachment.feedback_stem;
        if !attachment.is_a_zip() {
            return vec![FeedbackFile::text(format!("{stem}.txt"), feedback)];
        }
        let bytes = zipped([("feedback.txt", feedback.as_bytes())]).expect("it is in memory");
        vec![FeedbackFile {
            name: format!("{stem}.zip"),
            bytes,
        }]
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let mut steps = Vec::new();
        if let Some(file) = &uploads.own_sheet {
            steps.push(tr!(lang, canvas_import_the_marks, file));
        }
        if let Some(file) = &uploads.zip {
            steps.push(tr!(lang, canvas_upload_the_feedback, file));
        }
        steps
    }
}

/// A file of the student's that the feedback could be returned on.
struct Attachment {
    /// The name that the feedback must then have, without its ending.
    feedback_stem: String,
    label: NameLabel,
}

impl Attachment {
    fn named(name: &str) -> Option<Self> {
        Some(Self {
            feedback_stem: names::feedback_stem(name)?,
            label: names::parse(name)?,
        })
    }

    fn is_a_zip(&self) -> bool {
        extension(&self.label.file) == "zip"
    }

    /// The greatest is the best. Canvas shows the feedback under the attachment's name. So a source
    /// is best, since any editor opens it as text, and next a zip, which the text can be put in.
    fn suitability(&self) -> (bool, bool, Option<u64>) {
        let is_text = is_source(&self.label.file) && extension(&self.label.file) != "ipynb";
        (is_text, self.is_a_zip(), self.label.upload)
    }
}

/// The best attachment of the current attempt, which is the one that came with the latest program.
fn attachment_for_feedback(hand_ins: &[&Received]) -> Option<Attachment> {
    let latest = hand_ins
        .iter()
        .max_by_key(|received| (received.hand_in.has_sources(), received.hand_in.upload))?;
    hand_ins
        .iter()
        .filter(|received| received.came_with(latest))
        .flat_map(|received| &received.hand_in.sent)
        .filter_map(|name| Attachment::named(name))
        .max_by_key(Attachment::suitability)
}
