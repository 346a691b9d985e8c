//! What is said of one student of a class.

use npuzzle_core::render::summary::once_each;
use npuzzle_core::words::{self, list, submissions};
use npuzzle_core::{CompileError, Lang, Viewer, visible};

use super::marks;
use crate::{Graded, Likeness, Student};

/// `1 student`, `2 students`.
pub fn count(lang: Lang, count: usize) -> String {
    tr!(lang, students, count)
}

pub fn who(student: &Student) -> String {
    visible::clipped(format!("{} {}", student.id, student.name).trim_end(), 50)
}

/// Those that the student may read.
pub fn notes(lang: Lang, graded: &Graded) -> Vec<String> {
    let late = marks::lateness(lang, &graded.mark);
    let ruling = graded.ruling.as_ref().and_then(|found| marks::ruling(lang, found, &graded.mark));
    let choice =
        graded.program.as_ref().and_then(|program| submissions::choice(lang, &program.chosen_from));
    [late, attempts(lang, &graded.student), choice, ruling].into_iter().flatten().collect()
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
    let (board, verdict) = (result.board_to_quote(), words::verdict(lang, result.verdict()));
    let causes: Vec<_> =
        found.diagnoses.iter().map(|found| words::cause_name(lang, &found.cause)).collect();
    let causes = if causes.is_empty() { String::new() } else { format!(" ({})", list(&causes)) };
    Some(part.named(tr!(lang, student_beyond_cases, verdict, board, causes)))
}

/// Both scores, and what the judge had to allow for.
pub fn adapted(lang: Lang, graded: &Graded) -> Option<String> {
    let view = graded.view(Viewer::in_full)?;
    let (score, (strict, max)) = (view.adapted()?.score, view.score());
    let changes = once_each(lang, &view, |part| {
        part.changes().iter().map(|change| words::change(lang, &part.subject, change)).collect()
    });
    let changes: Vec<_> = changes.into_iter().map(|(parts, change)| parts + &change).collect();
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
    let kept = graded.is_kept.then(|| tr!(lang, student_from_earlier_download));
    let likeness = graded.likeness.map(|likeness| match likeness {
        Likeness::Group(number) => tr!(lang, likeness_group, number),
        Likeness::Starter => tr!(lang, likeness_starter),
    });
    let ambiguity = graded.program.as_ref().and_then(|program| program.doubts.obstacle.as_ref());
    let ambiguity = ambiguity.filter(|_| graded.outcome.is_ok()).map(|ambiguity| {
        let cause = submissions::obstacle(lang, ambiguity).cause;
        tr!(lang, student_accepted_nothing_else, cause)
    });
    notes(lang, graded)
        .into_iter()
        .chain(unheeded(lang, graded))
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
    missing.into_iter().map(|(parts, why)| parts + &why).reduce(|a, b| a + " | " + &b)
}

/// What an override keeps from being graded, which the instructor may not have seen.
pub fn unheeded(lang: Lang, graded: &Graded) -> Option<String> {
    let names_an_entry =
        graded.ruling.as_ref().is_some_and(|r| r.entry.is_some() && r.files.is_none());
    if graded.has_resubmitted {
        Some(tr!(lang, student_sent_new_work))
    } else {
        let sent = list(&graded.student.sent);
        (names_an_entry && graded.student.is_shared == Some(true))
            .then(|| tr!(lang, student_override_picks_from, sent))
    }
}

pub fn attempts(lang: Lang, student: &Student) -> Option<String> {
    let earlier = list(&student.earlier_attempts);
    (!earlier.is_empty()).then(|| tr!(lang, student_latest_attempt_graded, earlier))
}
