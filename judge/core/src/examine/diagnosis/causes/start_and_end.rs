//! Programs that fail every case in how they are started, or in how they end.

use super::found_cause::{FoundCause, Observations};
use crate::convention::lenient::holds_the_answer;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Change, EntryPoint, ImportFailure};
use crate::{Evidence, Fault, Terms, Verdict};

/// These come as easily from a definition as from test code.
const ERRORS_OF_DEFINITION: [&str; 5] = [
    "ImportError",
    "ModuleNotFoundError",
    "NameError",
    "SyntaxError",
    "IndentationError",
];
/// These come from test code, even when they are raised at the top level.
const ERRORS_OF_TEST_CODE: [&str; 2] = ["AssertionError", "FileNotFound"];
const END_OF_INPUT: &str = "EOFError";

pub fn find<'s>(terms: &Terms, all: &Observations<'s>) -> Option<FoundCause<'s>> {
    if all.iter().any(|seen| seen.is_right) {
        return None;
    }
    let cause = cause_of_every_failure(terms, all)?;
    Some(FoundCause::new(cause, all.to_vec()))
}

fn cause_of_every_failure(terms: &Terms, failed: &Observations) -> Option<Cause> {
    let first_run = failed.first()?.run;
    if waits_after_answering(terms, first_run, failed) {
        return Some(Cause::Convention(Change::Pause));
    }
    let fault = first_run.fault.as_ref()?;
    if let Fault::Missing(missing) = fault {
        let entry_point = if missing.is_attribute {
            EntryPoint::Method
        } else {
            EntryPoint::Class
        };
        return Some(Cause::MissingEntryPoint(entry_point));
    }
    if failed.iter().all(|seen| seen.run.failed_at_import) {
        return import_failure(first_run, fault).map(Cause::RunsAtImport);
    }
    None
}

/// Whether the program gives each answer, and then fails for want of more input.
fn waits_after_answering(terms: &Terms, first_run: &Evidence, failed: &Observations) -> bool {
    if !exception(first_run).starts_with(END_OF_INPUT) || first_run.failed_at_import {
        return false;
    }
    // Almost any text holds the answer for a board of one move.
    let is_telling = failed.iter().any(|seen| seen.depth() > 1);
    is_telling && failed.iter().all(|seen| has_answered(terms, seen))
}

fn has_answered(terms: &Terms, seen: &Observation) -> bool {
    seen.depth() == 0
        || holds_the_answer(
            &terms.convention,
            &terms.rules,
            seen.puzzle,
            seen.run.meant(),
        )
}

/// How test code has broken the import. It is `None` if a definition may be at fault instead.
fn import_failure(run: &Evidence, fault: &Fault) -> Option<ImportFailure> {
    if fault.verdict() != Verdict::RuntimeError {
        return Some(ImportFailure::Hangs);
    }
    let exception = exception(run);
    if exception.starts_with(END_OF_INPUT) || run.crash_report.contains("stdin") {
        return Some(ImportFailure::ReadsInput);
    }
    let is_one_of = |names: &[&str]| names.iter().any(|name| exception.starts_with(name));
    if is_one_of(&ERRORS_OF_DEFINITION) {
        return None;
    }
    // One frame is the top level alone, where a class or a table may be at fault.
    let frames = run.crash_report.matches("\n  File ").count();
    if frames == 1 && !is_one_of(&ERRORS_OF_TEST_CODE) {
        return None;
    }
    Some(ImportFailure::Ends)
}

/// The last line of a traceback, which names the exception.
fn exception(run: &Evidence) -> &str {
    run.crash_report.lines().last().unwrap_or_default()
}
