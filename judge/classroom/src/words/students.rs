//! What is said of one student of a class.

use npuzzle_core::base::visible;
use npuzzle_core::show::render::parts::once_each;
use npuzzle_core::show::words::{
    list, submissions, {self},
};
use npuzzle_core::{CompileError, Lang, Obstacle, Viewer};

use super::{history, marks};
use crate::facts::decision::Column;
use crate::students::work::Work;
use crate::{Graded, Likeness, Student};

/// `1 student`, `2 students`.
pub fn count(lang: Lang, count: usize) -> String {
    tr!(lang, students, count)
}

pub fn who(student: &Student) -> String {
    if student.id.starts_with(&student.name) {
        return visible::clipped(&student.id, 50);
    }
    visible::clipped(&format!("{} {}", student.id, student.name), 50)
}

/// Those that the student may read.
pub fn notes(lang: Lang, graded: &Graded) -> Vec<String> {
    let late = marks::lateness(lang, &graded.mark);
    let ruling = marks::ruling(lang, &graded.student.ruling, &graded.mark);
    let choice = graded
        .program
        .as_ref()
        .and_then(|program| submissions::choice(lang, &program.chosen_from));
    [late, attempts(lang, &graded.work), choice, ruling]
        .into_iter()
        .flatten()
        .collect()
}

/// What a hunt found, for the instructor.
pub fn counterexample(lang: Lang, graded: &Graded) -> Option<String> {
    let view = graded.view(Viewer::in_full)?;
    let (part, found) = graded
        .parts()
        .iter()
        .zip(view.parts)
        .find_map(|(part, view)| Some((part, view.counterexample()?)))?;
    let result = found.tried.result();
    let (board, verdict) = (
        result.board_to_quote(),
        words::verdict(lang, result.verdict()),
    );
    let causes: Vec<_> = found
        .diagnoses
        .iter()
        .map(|found| words::cause_name(lang, &found.cause))
        .collect();
    let causes = if causes.is_empty() {
        String::new()
    } else {
        format!(" ({})", list(&causes))
    };
    Some(part.named(tr!(lang, student_beyond_cases, verdict, board, causes)))
}

/// Both scores, and what the judge had to allow for.
pub fn adapted(lang: Lang, graded: &Graded) -> Option<String> {
    let view = graded.view(Viewer::in_full)?;
    let score = view.adapted()?.score;
    let strict = view.score();
    let max = view.max_score();
    let changes = once_each(lang, &view, |part| {
        part.changes()
            .iter()
            .map(|change| words::change(lang, &part.subject, change))
            .collect()
    });
    let changes: Vec<_> = changes
        .into_iter()
        .map(|change| change.into_text())
        .collect();
    Some(tr!(
        lang,
        student_adapted,
        score,
        max,
        strict,
        changes = changes.join(&tr!(lang, semicolon))
    ))
}

/// Why a person should look at its input and output.
pub fn fault_of_form(lang: Lang, graded: &Graded) -> Option<String> {
    let guessed = || {
        graded.only_fault_of_form().map(|(part, found)| {
            part.named(tr!(
                lang,
                student_form_not_confirmed,
                cause = words::cause_name(lang, &found.cause)
            ))
        })
    };
    adapted(lang, graded).or_else(guessed)
}

pub fn notes_for_the_instructor(lang: Lang, graded: &Graded) -> Vec<String> {
    let kept = graded
        .is_kept
        .then(|| tr!(lang, student_from_earlier_download));
    let likeness = graded.likeness.map(|likeness| match likeness {
        Likeness::Group(number) => tr!(lang, likeness_group, number),
        Likeness::Starter => tr!(lang, likeness_starter),
    });
    let ambiguity = graded
        .program
        .as_ref()
        .and_then(|program| program.doubt.as_ref());
    let ambiguity = ambiguity
        .filter(|_| graded.outcome.is_ok())
        .map(|ambiguity| {
            let cause = submissions::obstacle(lang, ambiguity).cause;
            tr!(lang, student_accepted_nothing_else, cause)
        });
    let student = &graded.student;
    let notes = notes(lang, graded);
    notes
        .iter()
        .cloned()
        .chain(history::conflicts(lang, student))
        .chain(marks::doubt_of_lateness(lang, &graded.mark).filter(|it| !notes.contains(it)))
        .chain(unheeded(lang, graded))
        .chain(
            student
                .matches
                .iter()
                .map(|found| history::matched(lang, found)),
        )
        .chain(partners(lang, student))
        .chain(history::shared(lang, student))
        .chain(
            student
                .ruling
                .cells
                .get(&Column::Note)
                .map(|note| tr!(lang, student_note, note)),
        )
        .chain(ambiguity)
        .chain(adapted(lang, graded))
        .chain(missing_parts(lang, graded))
        .chain(kept)
        .chain(likeness)
        .chain(counterexample(lang, graded))
        .collect()
}

/// The program may be there under another name, which only a person can tell.
pub fn missing_parts(lang: Lang, graded: &Graded) -> Option<String> {
    let view = graded.view(Viewer::in_full)?;
    let missing = once_each(lang, &view, |part| match part.compile_error {
        Some(CompileError::NoEntry(why)) => vec![submissions::obstacle(lang, why).cause],
        _ => Vec::new(),
    });
    missing
        .into_iter()
        .map(|why| why.into_text())
        .reduce(|a, b| a + " | " + &b)
}

/// What an override keeps from being graded, which the instructor may not have seen.
pub fn unheeded(lang: Lang, graded: &Graded) -> Option<String> {
    if graded.has_resubmitted {
        return Some(tr!(lang, student_sent_new_work));
    }
    let Student { ruling, doubt, .. } = &graded.student;
    let names_an_entry = ruling.entry().is_some() && ruling.files().is_none();
    if names_an_entry && matches!(doubt, Some(Obstacle::SharedId(_))) {
        return Some(tr!(
            lang,
            student_override_picks_from,
            sent = list(&graded.sent)
        ));
    }
    None
}

pub fn attempts(lang: Lang, work: &Work) -> Option<String> {
    let earlier = list(&work.earlier_attempts);
    (!earlier.is_empty()).then(|| tr!(lang, student_latest_attempt_graded, earlier))
}

/// Those whom their own row names.
pub fn partners(lang: Lang, student: &Student) -> Option<String> {
    let ids = Vec::from_iter(student.ruling.partners().map(String::from));
    (!ids.is_empty()).then(|| tr!(lang, student_works_with, ids = list(&ids)))
}
