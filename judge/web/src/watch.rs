//! The search on one board that the student has chosen.

use npuzzle_core::assess::check::Trust;
use npuzzle_core::assess::{Assessor, Options};
use npuzzle_core::examine::method::MethodFinding;
use npuzzle_core::{Lang, Language, Problem, Subject};

use crate::browser::Browser;
use crate::check;
use crate::error::WebError;
use crate::files::File;
use crate::show::{self, Stage};

pub fn watch(lang: Lang, problem: &Problem, files: &[File], board: &str) -> Result<(), WebError> {
    let mut selections = problem.select_board(board, &[])?;
    selections.retain(|selection| selection.part.terms.rules.answer.takes_a_search());
    show::start(0);
    if selections.is_empty() {
        show::search::none_is_needed(lang);
        return Ok(());
    }
    let programs = check::choose(lang, problem, files, Trust::TheFavourite)?;
    show::stage(Stage::Watching);
    for selection in &selections {
        let part = selection.part;
        let Ok(submission) = programs.of(part) else {
            continue;
        };
        let subject = Subject::of(part, Language::Python);
        let puzzle = &selection.cases[0].puzzles[0];
        let assessor = Assessor::new(part);
        match assessor.watch(&Browser, submission, Some(puzzle), Options::default())? {
            Ok(watched) => {
                let found = MethodFinding {
                    watched,
                    timing: None,
                    is_by_request: true,
                };
                show::search::in_words(lang, &subject, &found);
                show::search::drawn(lang, &subject, &found.watched, submission);
            }
            Err(error) => {
                show::conclusion::not_built(lang, files, &error);
                return Ok(());
            }
        }
    }
    Ok(())
}
