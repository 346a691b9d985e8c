//! Moodle. A download has `Full Name_participant_assignsubmission_file`, as folders or flat. A
//! team's folder bears the number of its group, which some participant bears too, so a number
//! counts only with its name.

mod words;
mod worksheet;

use std::sync::LazyLock;

use npuzzle_core::Lang;
use npuzzle_core::show::words::list;
use regex::{Captures, Regex};

use super::system::{
    DownloadFolder, EntryMeaning, Explanation, FeedbackFile, FolderEntry, MaximumPlace,
    StudentsPlace, System, Unreadable, Uploads,
};
use crate::facts::hand_in::{Listing, Received, Sender};
use crate::facts::label::NameLabel;
use crate::facts::name_words::{letters, plain_words};
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::facts::timing::Timing;
use crate::sheet::{Sheet, SheetRow, headers};

/// Only a flat download has the `file`. The team of those who are in no group has no `number`.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<name>.*?)_?(?<number>[0-9]*)_assignsubmission_[a-z]+_?(?<file>.*)$").unwrap()
});

pub struct Moodle;

impl System for Moodle {
    fn origin(&self) -> Origin {
        Origin::Moodle
    }

    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        Ok(folder.read_each(label))
    }

    fn numbers_each_assignment_afresh(&self) -> bool {
        true
    }

    fn has_its_ids_in(&self, roster: &Roster) -> bool {
        roster.origin == Origin::Moodle || roster.is_id_column_named
    }

    /// Before Moodle 4.1 each member's folder has the group's name before their own. In blind
    /// marking it has only the word for a participant.
    fn is_the_work_of(&self, sender: &Sender, row: &RosterRow) -> bool {
        let own_words = plain_words(&sender.name);
        let listed_words = plain_words(&row.name);
        listed_words.iter().all(|word| own_words.contains(word))
            || own_words.concat() == listed_words.concat()
            || is_hidden(&sender.name)
    }

    fn find_its_sheet(&self, sheet: &Sheet, has_its_senders: bool) -> Option<StudentsPlace> {
        let place = worksheet::by_its_words(sheet);
        if place.is_none() && has_its_senders {
            worksheet::by_its_shape(sheet)
        } else {
            place
        }
    }

    fn why_nobody_matches(&self, _: &[&Received]) -> Option<Explanation> {
        Some(|lang| with_advice!(lang, moodle_nobody_matches))
    }

    fn objection_to(&self, header: &SheetRow) -> Option<Explanation> {
        words::column(|pack| pack.scale, &header.cells)?;
        Some(|lang| with_advice!(lang, moodle_has_a_scale))
    }

    fn id_in<'c>(&self, cell: &'c str) -> &'c str {
        worksheet::participant(cell)
    }

    /// Where marking is blind, the status follows the participant, and there are no names.
    fn name_column(&self, header: &SheetRow, id_column: usize) -> Option<usize> {
        let next = header.cell(id_column + 1);
        let is_something_else = words::is(|pack| pack.status, next) || headers::is_score(next);
        if is_something_else {
            None
        } else {
            Some(id_column + 1)
        }
    }

    fn team_column(&self, header: &SheetRow) -> Option<usize> {
        words::column(|pack| pack.submissionteam, &header.cells)
    }

    fn score_columns(
        &self,
        titles: &[String],
        is_constant: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        match worksheet::grade_column(titles, is_constant) {
            Some(column) => Some(vec![column]),
            None => Some(Vec::new()),
        }
    }

    fn maximum_place(&self, titles: &[String], score_column: usize) -> MaximumPlace {
        let named = words::column(|pack| pack.maxgrade, titles);
        MaximumPlace::Column(named.unwrap_or(score_column + 1))
    }

    fn has_a_free_layout(&self) -> bool {
        false
    }

    fn takes_new_columns(&self) -> bool {
        false
    }

    fn comment_column(&self, titles: &[String], _: usize) -> Option<usize> {
        let known = words::column(|pack| pack.comments, titles);
        known.or_else(|| titles.iter().position(|title| headers::is_feedback(title)))
    }

    fn shows_comments_as_html(&self) -> bool {
        true
    }

    fn timings(&self, header: &SheetRow, rows: &[&SheetRow]) -> Option<Vec<Timing>> {
        Some(worksheet::timings(header, rows))
    }

    /// Some versions take the number in a file's name for a participant's, and others for a
    /// group's. No name is safe on both, so only work that the worksheet shows to be one student's
    /// gets a file.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let latest_program = hand_ins
            .iter()
            .filter(|received| received.listing == Listing::OneStudents)
            .max_by_key(|received| (received.hand_in.has_sources(), received.first_entry));
        if let Some(received) = latest_program
            && let Some(name) = feedback_name(&received.hand_in.sent)
        {
            return vec![FeedbackFile::text(name, feedback)];
        }
        Vec::new()
    }

    /// The worksheet goes first. The zip makes each grade's record newer than the worksheet, which
    /// Moodle would then skip.
    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let mut steps = Vec::new();
        if let Some(file) = &uploads.own_sheet {
            steps.push(tr!(lang, moodle_upload_the_worksheet, file));
            if !uploads.zeros.is_empty() {
                let names = list(&uploads.zeros);
                steps.push(tr!(lang, moodle_check_the_zeros, names));
            }
        } else {
            steps.push(tr!(lang, moodle_give_the_worksheet));
        }
        if let Some(file) = &uploads.zip {
            steps.push(tr!(lang, moodle_upload_the_feedback, file));
        }
        if uploads.has_teams {
            steps.push(tr!(lang, moodle_no_zip_for_teams));
        }
        steps
    }
}

fn label(entry: &FolderEntry) -> Option<NameLabel> {
    let (_, [name, number, file]) = NAME.captures(&entry.name)?.extract();
    let id = if number.is_empty() { name } else { number };
    Some(NameLabel {
        id: id.into(),
        name: name.trim().into(),
        file: file.into(),
        ..NameLabel::default()
    })
}

/// Whether a name ends in the word for a participant, as it does where marking is blind.
fn is_hidden(name: &str) -> bool {
    let name = letters(name);
    words::PACKS
        .iter()
        .any(|pack| name.ends_with(&letters(pack.hiddenuser)))
}

/// The name that makes the feedback one more file of this hand-in. An uploaded file is a better
/// model than text that was typed into Moodle.
fn feedback_name(sent: &[String]) -> Option<String> {
    let names: Vec<Captures> = sent.iter().filter_map(|name| NAME.captures(name)).collect();
    let upload = names
        .iter()
        .find(|found| found[0].contains("_assignsubmission_file"));
    let model = upload.or(names.first())?;
    let whole_name = &model[0];
    if model["file"].is_empty() {
        return Some(format!("{whole_name}/feedback.txt"));
    }
    let stem = whole_name.strip_suffix(&model["file"])?;
    Some(format!("{stem}feedback.txt"))
}
