//! What is said of one student of a class.

use npuzzle_core::show::words::{list, submissions};
use npuzzle_core::{Lang, Obstacle};

use super::{history, marks, programs};
use crate::facts::decision::Column;
use crate::students::work::Work;
use crate::{Graded, Likeness, Student};

/// Gives a count such as `1 student` or `2 students`.
pub fn count(lang: Lang, count: usize) -> String {
    tr!(lang, students, count)
}

/// Gives the notes that the student may read.
pub fn notes(lang: Lang, graded: &Graded) -> Vec<String> {
    let mut notes = Vec::new();
    notes.extend(marks::lateness(lang, &graded.mark));
    notes.extend(attempts(lang, &graded.work));
    if let Some(program) = &graded.program {
        notes.extend(submissions::choice(lang, &program.chosen_from));
    }
    notes.extend(marks::ruling(lang, &graded.student.ruling, &graded.mark));
    notes
}

/// Gives the student's own notes, and then those that only the instructor may read.
pub fn notes_for_the_instructor(lang: Lang, graded: &Graded) -> Vec<String> {
    let student = &graded.student;
    let mut notes = notes(lang, graded);
    notes.extend(history::conflicts(lang, student));
    if let Some(doubt) = marks::doubt_of_lateness(lang, &graded.mark)
        && !notes.contains(&doubt)
    {
        notes.push(doubt);
    }
    notes.extend(unheeded(lang, graded));
    for found in &student.matches {
        notes.push(history::matched(lang, found));
    }
    notes.extend(partners(lang, student));
    notes.extend(history::shared(lang, student));
    if let Some(note) = student.ruling.cells.get(&Column::Note) {
        notes.push(tr!(lang, student_note, note));
    }

    notes.extend(programs::other_candidates(lang, graded));
    notes.extend(programs::adapted(lang, graded));
    notes.extend(programs::missing_parts(lang, graded));
    if graded.is_kept {
        notes.push(tr!(lang, student_from_earlier_download));
    }
    match graded.likeness {
        Some(Likeness::Group(number)) => notes.push(tr!(lang, likeness_group, number)),
        Some(Likeness::Starter) => notes.push(tr!(lang, likeness_starter)),
        None => {}
    }
    notes.extend(programs::counterexample(lang, graded));
    notes
}

/// Says what an override keeps from being graded, which the instructor may not have seen.
pub fn unheeded(lang: Lang, graded: &Graded) -> Option<String> {
    if graded.has_resubmitted {
        return Some(tr!(lang, student_sent_new_work));
    }
    let Student { ruling, doubt, .. } = &graded.student;
    let names_an_entry = ruling.entry().is_some() && ruling.files().is_none();
    if names_an_entry && matches!(doubt, Some(Obstacle::SharedId(_))) {
        let sent = list(&graded.sent);
        return Some(tr!(lang, student_override_picks_from, sent));
    }
    None
}

/// Names their earlier attempts, if they made any.
pub fn attempts(lang: Lang, work: &Work) -> Option<String> {
    let earlier = list(&work.earlier_attempts);
    if earlier.is_empty() {
        return None;
    }
    Some(tr!(lang, student_latest_attempt_graded, earlier))
}

/// Names the partners that their own row gives, if it gives any.
pub fn partners(lang: Lang, student: &Student) -> Option<String> {
    let ids: Vec<String> = student.ruling.partners().map(String::from).collect();
    if ids.is_empty() {
        return None;
    }
    Some(tr!(lang, student_works_with, ids = list(&ids)))
}
