//! Moodle. A download has `Full Name_participant_assignsubmission_file`, as folders or flat. A
//! team's folder bears the number of its group, which some participant bears too, so a number counts
//! only with its name.

mod words;
mod worksheet;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use npuzzle_core::Lang;
use npuzzle_core::show::words::list;
use regex::Regex;

use super::system::{
    Entry, Explanation, FeedbackFile, Folder, MaximumPlace, Place, Reading, System, Unreadable,
    Uploads,
};
use crate::facts::hand_in::{Listing, Received, Sender};
use crate::facts::label::Label;
use crate::facts::name_words::{letters, plain_words};
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::facts::timing::Timing;
use crate::sheet::{Row, Sheet, headers};

/// The team of those who are in no group has no number.
static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?)_?([0-9]*)_assignsubmission_[a-z]+_?(.*)$").unwrap());

pub struct Moodle;

impl System for Moodle {
    fn origin(&self) -> Origin {
        Origin::Moodle
    }

    fn name(&self) -> &'static str {
        "Moodle"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let label = |entry: &Entry| {
            let (_, [name, number, file]) = NAME.captures(&entry.name)?.extract();
            let id = if number.is_empty() { name } else { number };
            let name = name.trim().into();
            Some(Label {
                id: id.into(),
                name,
                file: file.into(),
                ..Label::default()
            })
        };
        Ok(folder
            .entries
            .iter()
            .map(label)
            .map(Reading::from)
            .collect())
    }

    fn numbers_each_assignment_afresh(&self) -> bool {
        true
    }

    fn has_its_ids_in(&self, roster: &Roster) -> bool {
        roster.origin == Origin::Moodle || roster.is_id_column_named
    }

    /// Before Moodle 4.1 each member's folder has the group's name before their own. In blind marking
    /// it has only the word for a participant.
    fn is_the_work_of(&self, sender: &Sender, row: &RosterRow) -> bool {
        let own = BTreeSet::from_iter(plain_words(&sender.name));
        let is_blind =
            |pack: &words::Pack| letters(&sender.name).ends_with(&letters(pack.hiddenuser));
        plain_words(&row.name).iter().all(|word| own.contains(word))
            || letters(&sender.name) == letters(&row.name)
            || words::PACKS.iter().any(is_blind)
    }

    fn find_its_sheet(&self, sheet: &Sheet, has_its_senders: bool) -> Option<Place> {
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

    fn objection_to(&self, header: &Row) -> Option<Explanation> {
        words::column(|pack| pack.scale, &header.cells)?;
        Some(|lang| with_advice!(lang, moodle_has_a_scale))
    }

    fn id_in<'c>(&self, cell: &'c str) -> &'c str {
        worksheet::participant(cell)
    }

    /// Where marking is blind, the status follows the participant, and there are no names.
    fn name_column(&self, header: &Row, id_column: usize) -> Option<usize> {
        let next = header.cell(id_column + 1);
        let is_something_else = words::is(|pack| pack.status, next) || headers::is_score(next);
        if is_something_else {
            None
        } else {
            Some(id_column + 1)
        }
    }

    fn team_column(&self, header: &Row) -> Option<usize> {
        words::column(|pack| pack.submissionteam, &header.cells)
    }

    /// In a language that we do not know, the grade stands before the one number that all rows have.
    fn score_columns(
        &self,
        titles: &[String],
        is_constant: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        if let Some(grade) = titles
            .iter()
            .position(|title| headers::is_just_score(title))
        {
            return Some(vec![grade]);
        }
        let maximum = words::column(|pack| pack.maxgrade, titles);
        let maximum = maximum.or_else(|| (1..titles.len()).rfind(|&at| is_constant(at)));
        let Some(maximum) = maximum else {
            return Some(Vec::new());
        };
        // In most languages the maximum's header has the grade's in it, as `Note maximale` has.
        let is_within = |at: &usize| {
            let title = plain_words(&titles[*at]);
            *at != maximum && title.len() == 1 && plain_words(&titles[maximum]).contains(&title[0])
        };
        Some(Vec::from_iter(
            (0..titles.len()).find(is_within).or(maximum.checked_sub(1)),
        ))
    }

    fn maximum_place(&self, titles: &[String], score_column: usize) -> MaximumPlace {
        MaximumPlace::Column(
            words::column(|pack| pack.maxgrade, titles).unwrap_or(score_column + 1),
        )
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

    fn timings(&self, header: &Row, rows: &[&Row]) -> Option<Vec<Timing>> {
        Some(worksheet::timings(header, rows))
    }

    /// Some versions take the number in a file's name for a participant's, and others for a group's.
    /// No name is safe on both, so only work that the worksheet shows to be one student's gets a file.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let mut own = hand_ins.to_vec();
        own.retain(|received| received.listing == Listing::OneStudents);
        let Some(latest) = own
            .iter()
            .max_by_key(|it| (it.hand_in.has_sources(), it.first_entry))
        else {
            return Vec::new();
        };
        let found = latest
            .hand_in
            .sent
            .iter()
            .filter_map(|name| NAME.captures(name));
        let of_files = found.min_by_key(|found| !found[0].contains("_assignsubmission_file"));
        let name = of_files.map(|found| match found[0].strip_suffix(&found[3]) {
            Some(stem) if !found[3].is_empty() => format!("{stem}feedback.txt"),
            _ => format!("{}/feedback.txt", &found[0]),
        });
        Vec::from_iter(name.map(|name| FeedbackFile::text(name, feedback)))
    }

    /// The zip makes each grade's record newer than the worksheet, which Moodle would then skip.
    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let mut steps = Vec::new();
        if let Some(file) = &uploads.own_sheet {
            steps.push(tr!(lang, moodle_upload_the_worksheet, file));
            if !uploads.zeros.is_empty() {
                steps.push(tr!(
                    lang,
                    moodle_check_the_zeros,
                    names = list(&uploads.zeros)
                ));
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
