//! Names each way in which a form that has passed its trials differs from the problem's convention.

use super::attempt::{Attempt, is_starved};
use super::routes::Routes;
use super::{Adaptation, script};
use crate::Output;
use crate::convention::lenient::{Claim, Lenient, Source};
use crate::examine::diagnosis::Change;

/// The form with its reader and its changes. `output` is that for the first trial board.
pub fn finished(
    routes: &Routes,
    attempt: &Attempt,
    mut form: Adaptation,
    lenient: Lenient,
    output: &Output,
) -> Adaptation {
    let own = &routes.part.terms.convention;
    if lenient.source != Source::File {
        form.output_file = None;
    }
    let mut more = script::changes(&attempt.typed, routes.own_style());
    // How a script reads its board will not matter once it is called.
    if form.changes.contains(&Change::NotCalled) {
        more.retain(|change| !matches!(change, Change::Layout(_)));
    }
    if attempt.with_blank(&own.blank).is_some() {
        more.push(Change::Blank(form.blank.clone()));
    }
    let states_the_count = lenient
        .claims
        .iter()
        .any(|claim| matches!(claim, Claim::Count(_)));
    if states_the_count
        && !routes.part.terms.rules.answer.is_a_path()
        && lenient.reader.reads_a_path()
    {
        more.push(Change::AmongText);
    } else {
        more.extend(Change::of_reader(
            &lenient.reader,
            own,
            &routes.part.terms.rules,
        ));
    }
    match &form.output_file {
        Some(name) if own.output.file.as_ref() != Some(name) => {
            more.push(Change::OutputFile(name.clone()))
        }
        None if own.output.file.is_some() => more.push(Change::Printed),
        None if form.is_called && lenient.source == Source::Printed => more.push(Change::Printed),
        _ => {}
    }
    if lenient.usual_failure.is_some() {
        more.push(if is_starved(output) {
            Change::Pause
        } else {
            Change::ExitStatus
        });
    }
    for change in more {
        if !form.changes.contains(&change) {
            form.changes.push(change);
        }
    }
    Adaptation {
        lenient: Some(lenient),
        ..form
    }
}
