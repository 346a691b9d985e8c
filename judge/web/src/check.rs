//! A check, or a look at one board.

use std::sync::atomic::{AtomicUsize, Ordering};

use npuzzle_core::assess::check::{NoResult, Programs, Trust};
use npuzzle_core::assess::{Assessor, Look, MethodScope, Observer, Options};
use npuzzle_core::{Assessment, CaseResult, Explain, Lang, Language, Part, Problem, View, Viewer};

use crate::browser::Browser;
use crate::error::WebError;
use crate::files::{self, File};
use crate::show;

/// Tells the page of each case of one part.
struct PageObserver<'o> {
    lang: Lang,
    viewer: Viewer<'o>,
    /// The cases are numbered from 1, through all the parts.
    next_number: AtomicUsize,
}

struct AssessedPart<'a> {
    part: &'a Part,
    assessment: Assessment<'a>,
}

pub fn check(
    lang: Lang,
    problem: &Problem,
    files: &[File],
    board: Option<&str>,
) -> Result<(), Box<dyn Explain>> {
    let mut options = without_watching();
    let mut trust = Trust::Nothing;
    let selections = match board {
        Some(board) => {
            options.look = Look::OneBoard;
            trust = Trust::TheFavourite;
            problem.select_board(board, &[])?
        }
        None => problem.select(&[])?,
    };
    show::start(
        selections
            .iter()
            .map(|selection| selection.cases.len())
            .sum(),
    );
    let programs = choose(lang, problem, files, trust)?;

    let mut assessed = Vec::new();
    let mut first_number = 1;
    for selection in &selections {
        let viewer = Viewer::in_full(selection.part, Language::Python);
        let observer = PageObserver {
            lang,
            viewer,
            next_number: AtomicUsize::new(first_number),
        };
        match programs.assess(&Browser, selection, options, &observer) {
            Ok(assessment) => assessed.push(AssessedPart {
                part: selection.part,
                assessment,
            }),
            Err(NoResult::NeedsAttention(obstacle)) => return Err(WebError::from(obstacle).into()),
            Err(NoResult::Failed(error)) => return Err(error.into()),
        }
        first_number += selection.cases.len();
    }
    show::summary(lang, &view_of(&assessed));
    if board.is_none() {
        watch_the_searches(lang, &programs, &mut assessed)?;
    }
    Ok(())
}

/// Watching is slow in a browser, and no verdict depends on it. So it is left until the verdict
/// has been shown.
fn without_watching() -> Options {
    Options {
        method: MethodScope::Never,
        ..Options::default()
    }
}

fn watch_the_searches(
    lang: Lang,
    programs: &Programs,
    assessed: &mut [AssessedPart],
) -> Result<(), WebError> {
    for AssessedPart { part, assessment } in assessed.iter_mut() {
        let assessor = Assessor::new(part);
        if let Ok(submission) = programs.of(part)
            && assessor.is_watching_called_for(assessment)
        {
            show::watching();
            assessor.watch_afterwards(&Browser, submission, assessment)?;
        }
    }

    let view = view_of(assessed);
    show::summary(lang, &view);
    for (seen, AssessedPart { part, .. }) in view.parts.iter().zip(assessed.iter()) {
        if let Some(found) = seen.search
            && let Ok(submission) = programs.of(part)
        {
            show::search::drawn(lang, &seen.subject, &found.watched, submission);
        }
    }
    Ok(())
}

fn view_of<'v>(assessed: &'v [AssessedPart]) -> View<'v> {
    let mut parts = Vec::new();
    for AssessedPart { part, assessment } in assessed {
        parts.push(Viewer::in_full(part, Language::Python).view(assessment));
    }
    View::of(parts)
}

/// Chooses the program for each part, and tells the page if there was a choice to make.
pub fn choose<'a>(
    lang: Lang,
    problem: &'a Problem,
    files: &[File],
    trust: Trust,
) -> Result<Programs<'a>, WebError> {
    let candidates = files::candidates(problem, files)?;
    let programs = Programs::choose(&Browser, candidates, trust, without_watching())?;
    show::choice(lang, &programs.chosen_from);
    Ok(programs)
}

impl Observer for PageObserver<'_> {
    fn settled(&self, result: &CaseResult) {
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        show::case(self.lang, &self.viewer.case(number, result));
    }
}
