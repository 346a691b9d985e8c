//! A check, or a look at one board.

use std::sync::atomic::{AtomicUsize, Ordering};

use npuzzle_core::assess::check::{NoResult, Programs, Trust};
use npuzzle_core::assess::{Look, Observer, Options};
use npuzzle_core::{CaseResult, Explain, Lang, Language, Problem, View, Viewer};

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

pub fn check(
    lang: Lang,
    problem: &Problem,
    files: &[File],
    board: Option<&str>,
) -> Result<(), Box<dyn Explain>> {
    let mut options = Options::default();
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
            Ok(assessment) => assessed.push((viewer, assessment)),
            Err(NoResult::NeedsAttention(obstacle)) => return Err(WebError::from(obstacle).into()),
            Err(NoResult::Failed(error)) => return Err(error.into()),
        }
        first_number += selection.cases.len();
    }
    let view = View::of(
        assessed
            .iter()
            .map(|(viewer, assessment)| viewer.view(assessment)),
    );
    show::summary(lang, &view);
    Ok(())
}

/// Chooses the program for each part, and tells the page if there was a choice to make.
pub fn choose<'a>(
    lang: Lang,
    problem: &'a Problem,
    files: &[File],
    trust: Trust,
) -> Result<Programs<'a>, WebError> {
    let candidates = files::candidates(problem, files)?;
    let programs = Programs::choose(&Browser, candidates, trust, Options::default())?;
    show::choice(lang, &programs.chosen_from);
    Ok(programs)
}

impl Observer for PageObserver<'_> {
    fn settled(&self, result: &CaseResult) {
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        show::case(self.lang, &self.viewer.case(number, result));
    }
}
