//! A check, or a look at one board.

use std::sync::atomic::{AtomicUsize, Ordering};

use npuzzle_core::assess::check::{NoResult, Programs, Trust};
use npuzzle_core::assess::{Assessor, Look, MethodScope, Observer, Options};
use npuzzle_core::problem::Selection;
use npuzzle_core::{Assessment, CaseResult, Lang, Language, Problem, View, Viewer};

use crate::browser::Browser;
use crate::doubt::{Doubter, Outcome};
use crate::error::WebError;
use crate::files::{self, File};
use crate::request::PageRequest;
use crate::show::{self, Stage, conclusion};

/// Tells the page of each case of one part.
struct PageObserver<'o> {
    request: &'o PageRequest,
    viewer: Viewer<'o>,
    doubter: Doubter,
    /// The cases are numbered from 1, through all the parts.
    next_number: AtomicUsize,
}

struct AssessedPart<'a> {
    selection: &'a Selection<'a>,
    assessment: Assessment<'a>,
}

/// Further runs are slow in a browser, so the page is told of each stage as soon as it ends.
pub fn check(request: &PageRequest, files: &[File], board: Option<&str>) -> Result<(), WebError> {
    let lang = request.lang();
    let problem = request.problem()?;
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
    show::start(selections.iter().map(|each| each.cases.len()).sum());
    let programs = choose(lang, &problem, files, trust)?;

    let mut assessed = run_the_cases(request, &programs, &selections, options)?;
    let outcomes = outcomes_of(&programs, &assessed);
    conclusion::of_a_check(request, &view_of(&assessed), &outcomes);

    // The verdict stands, whatever becomes of the further runs.
    if let Err(error) = advise(lang, &programs, &mut assessed, options) {
        conclusion::no_more_advice(lang, &error);
    }
    conclusion::report(lang, &view_of(&assessed), &outcomes);
    Ok(())
}

fn run_the_cases<'a>(
    request: &PageRequest,
    programs: &'a Programs,
    selections: &'a [Selection],
    options: Options,
) -> Result<Vec<AssessedPart<'a>>, WebError> {
    let mut assessed = Vec::new();
    let mut first_number = 1;
    for selection in selections {
        let part = selection.part;
        let observer = PageObserver {
            request,
            viewer: Viewer::in_full(part, Language::Python),
            doubter: Doubter::new(part, programs.of(part).ok()),
            next_number: AtomicUsize::new(first_number),
        };
        match programs.find_the_verdict(&Browser, selection, options, &observer) {
            Ok(assessment) => assessed.push(AssessedPart {
                selection,
                assessment,
            }),
            Err(NoResult::NeedsAttention(obstacle)) => return Err(obstacle.into()),
            Err(NoResult::Failed(error)) => return Err(error),
        }
        first_number += selection.cases.len();
    }
    Ok(assessed)
}

fn outcomes_of(programs: &Programs, assessed: &[AssessedPart]) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for AssessedPart {
        selection,
        assessment,
    } in assessed
    {
        let doubter = Doubter::new(selection.part, programs.of(selection.part).ok());
        for result in &assessment.report.results {
            outcomes.push(doubter.outcome(result));
        }
    }
    outcomes
}

fn advise(
    lang: Lang,
    programs: &Programs,
    assessed: &mut [AssessedPart],
    options: Options,
) -> Result<(), WebError> {
    show::stage(Stage::Hints);
    for AssessedPart {
        selection,
        assessment,
    } in assessed.iter_mut()
    {
        programs.advise(&Browser, selection, options, assessment)?;
    }
    conclusion::advice(lang, &view_of(assessed));
    if options.look == Look::OneBoard {
        return Ok(());
    }
    watch_the_searches(lang, programs, assessed)
}

/// Watching is slow in a browser, and no verdict depends on it. So it is left until the hints
/// have been shown.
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
    for AssessedPart {
        selection,
        assessment,
    } in assessed.iter_mut()
    {
        let assessor = Assessor::new(selection.part);
        if let Ok(submission) = programs.of(selection.part)
            && assessor.is_watching_called_for(assessment)
        {
            show::stage(Stage::Watching);
            assessor.watch_afterwards(&Browser, submission, assessment)?;
        }
    }

    let view = view_of(assessed);
    conclusion::advice(lang, &view);
    for (seen, AssessedPart { selection, .. }) in view.parts.iter().zip(assessed.iter()) {
        if let Some(found) = seen.search
            && let Ok(submission) = programs.of(selection.part)
        {
            show::search::drawn(lang, &seen.subject, &found.watched, submission);
        }
    }
    Ok(())
}

fn view_of<'v>(assessed: &'v [AssessedPart]) -> View<'v> {
    let mut parts = Vec::new();
    for AssessedPart {
        selection,
        assessment,
    } in assessed
    {
        parts.push(Viewer::in_full(selection.part, Language::Python).view(assessment));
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
        let case = self.viewer.case(number, result);
        show::case::of_a_check(self.request, &case, &self.doubter.outcome(result));
    }
}
