//! Names each way in which an adaptation that has passed its trials differs from the problem's
//! convention.

use super::attempt::InputAttempt;
use super::file_names::OUTPUT_FILE;
use super::replies::has_failed_for_want_of_input;
use super::routes::Routes;
use super::{Adaptation, script};
use crate::Output;
use crate::convention::lenient::{AnswerSource, Claim, Lenient};
use crate::examine::diagnosis::Change;

/// The adaptation with its reader and its changes. `output` is that for the first trial board.
pub fn finished(
    routes: &Routes,
    attempt: &InputAttempt,
    mut adaptation: Adaptation,
    lenient: Lenient,
    output: &Output,
) -> Adaptation {
    if lenient.source != AnswerSource::File {
        adaptation.output_file = None;
    }
    let mut changes = changes_of_input(routes, attempt, &adaptation);
    changes.extend(changes_of_wording(routes, &lenient));
    if let Some(change) = change_of_place(routes, &adaptation, &lenient) {
        changes.push(change);
    }
    if lenient.usual_failure.is_some() {
        if has_failed_for_want_of_input(output) {
            changes.push(Change::Pause);
        } else if let Some(library) = window_lacking_a_module(routes, &lenient) {
            changes.push(Change::Window(library.into()));
        } else {
            changes.push(Change::ExitStatus);
        }
    }

    for change in changes {
        if !adaptation.changes.contains(&change) {
            adaptation.changes.push(change);
        }
    }
    adaptation.lenient = Some(lenient);
    adaptation
}

/// The library of a program's window, if it fails to import something after it has answered. That
/// may be only this machine's lack.
fn window_lacking_a_module(routes: &Routes, lenient: &Lenient) -> Option<&'static str> {
    match lenient.usual_failure.as_deref()? {
        "ImportError" | "ModuleNotFoundError" => routes.submission.window(),
        _ => None,
    }
}

/// How the program wants its board.
fn changes_of_input(
    routes: &Routes,
    attempt: &InputAttempt,
    adaptation: &Adaptation,
) -> Vec<Change> {
    let mut changes = script::changes(&attempt.typed, routes.own_style());
    // How a script reads its board will not matter once it is called.
    if adaptation.changes.contains(&Change::NotCalled) {
        changes.retain(|change| !matches!(change, Change::Layout(_)));
    }
    let own_blank = &routes.part.terms.convention.blank;
    if attempt.with_blank(own_blank).is_some() {
        changes.push(Change::Blank(adaptation.blank.clone()));
    }
    changes
}

/// How the program words its answer.
fn changes_of_wording(routes: &Routes, lenient: &Lenient) -> Vec<Change> {
    let terms = &routes.part.terms;
    let mut claims = lenient.claims.iter();
    let states_the_count = claims.any(|claim| matches!(claim, Claim::Count(_)));
    if states_the_count && !terms.rules.answer.is_a_path() && lenient.reader.reads_a_path() {
        return vec![Change::AmongText];
    }
    Change::of_reader(&lenient.reader, &terms.convention, &terms.rules)
}

/// Where the program puts its answer, if the problem wants it elsewhere.
fn change_of_place(routes: &Routes, adaptation: &Adaptation, lenient: &Lenient) -> Option<Change> {
    let format = &routes.part.terms.convention.output;
    let own_file = format.file.as_ref();
    let must_return_it = adaptation.is_called && !format.is_printed;
    match &adaptation.output_file {
        Some(name) if name == OUTPUT_FILE => Some(Change::OutputFile(None)),
        Some(name) if own_file != Some(name) => Some(Change::OutputFile(Some(name.clone()))),
        None if own_file.is_some() => Some(Change::Printed),
        None if must_return_it && lenient.source == AnswerSource::Printed => Some(Change::Printed),
        None if format.is_printed && lenient.source == AnswerSource::Returned => {
            Some(Change::Returned)
        }
        _ => None,
    }
}
