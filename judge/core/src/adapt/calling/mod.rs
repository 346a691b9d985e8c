//! Where a Python program cannot be given a board from its start, calls the search within it.
//!
//! One run of `run/python/calling/` probes the program's functions, and gives a plan: a function,
//! its arguments, and where its answer lies. That plan is then put to the trial boards like any other
//! attempt. There is never a second plan, so a wrong search is not passed over for another.

mod probe;
mod wrong_answer;

use super::attempt::InputAttempt;
use super::bench::Bench;
use super::routes::Routes;
use super::trial::{Trial, TrialOutcome};
use super::{Adaptation, Discovery};
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::Change;
use crate::language::python;
use crate::run::host::Host;
use crate::{Case, Language, Submission};

/// The file in which `calling.py` gives what it has found.
const ANSWER_FILE: &str = "judge_answer.txt";

/// `bench` has made all the runs in which the program was tried as a script. It gives `None` if
/// calling is not allowed, or finds no search.
pub fn search<H: Host>(
    bench: &mut Bench<H>,
    routes: &Routes,
    trials: &[Case],
) -> Result<Option<Discovery>, H::Error> {
    if !may_hold_a_search(routes) || wrong_answer::was_given(bench, routes)? {
        return Ok(None);
    }
    let Some(plan) = probe::plan(bench.host, routes, trials)? else {
        return Ok(None);
    };
    let attempt = InputAttempt::by(adaptation("answer", &plan.json), 0);
    let mut discovery = match Trial::new(routes, &attempt).run(bench, trials)? {
        TrialOutcome::Right(adaptation, _) => Discovery::Adapted(adaptation),
        TrialOutcome::Flawed(discovery) => discovery,
        _ => return Ok(None),
    };
    // How the answer was read is the judge's own doing, and nothing that the student must change.
    let changes = changes(routes.submission, plan.function);
    match &mut discovery {
        Discovery::Adapted(adaptation) => adaptation.changes = changes,
        Discovery::Flawed { changes: old, .. } => *old = changes,
        Discovery::OtherGoal(_) | Discovery::Nothing => {}
    }
    Ok(Some(discovery))
}

fn may_hold_a_search(routes: &Routes) -> bool {
    let submission = routes.submission;
    let terms = &routes.part.terms;
    if submission.language != Language::Python || !terms.rules.answer.takes_a_search() {
        return false;
    }
    // The course's driver calls the search already.
    if terms.convention.driver().is_some() {
        return false;
    }
    let mut defined = Vec::new();
    for name in submission.own_files() {
        if let Some(source) = submission.sources.get(&name) {
            defined.extend(python::functions(&Language::Python.code(source)));
        }
    }
    // A program that has the function which the problem calls has given its answer with that.
    if let Some(call) = &terms.convention.call {
        let called = call.function();
        if defined.iter().any(|function| function.name == called) {
            return false;
        }
    }
    !defined.is_empty()
}

/// The way to run `calling.py` on one of its tasks. `details` are that task's JSON.
fn adaptation(task: &str, details: &str) -> Adaptation {
    let stdin = Template::default()
        .then(BoardFormat::Width, WhichBoard::Start)
        .text(" ")
        .then(BoardFormat::Spaced, WhichBoard::Start)
        .text(" ")
        .then(BoardFormat::Spaced, WhichBoard::Goal)
        .text("\n");
    Adaptation {
        calls_the_search: true,
        blank: "0".into(),
        stdin,
        args: vec![
            Template::default().text(task),
            Template::default().text(details),
        ],
        output_file: Some(ANSWER_FILE.into()),
        ..Adaptation::default()
    }
}

fn changes(submission: &Submission, function: String) -> Vec<Change> {
    let mut changes = Vec::new();
    if let Some(library) = submission.window_in_any_file() {
        changes.push(Change::Window(library.into()));
    }
    changes.push(Change::SearchCalled(function));
    changes
}
