//! Programs that fail every case in how they are started, or in how they end.

use super::{Found, Seen, failures};
use crate::convention::lenient::holds_the_answer;
use crate::examine::diagnosis::observation::Observation;
use crate::examine::diagnosis::{Cause, Change, EntryPoint, ImportFailure};
use crate::{Fault, Terms, Verdict};

/// These come as easily from a definition as from test code.
const ERRORS_OF_DEFINITION: [&str; 5] = [
    "ImportError",
    "ModuleNotFoundError",
    "NameError",
    "SyntaxError",
    "IndentationError",
];

pub fn find<'s>(terms: &Terms, all: &Seen<'s>) -> Found<'s> {
    let failed = failures(all);
    let run = failed.first().filter(|_| failed.len() == all.len())?.run;
    let error = run.crash_report.lines().last().unwrap_or_default();
    let calls = run.crash_report.matches("\n  File ").count();
    let has_answered = |seen: &&Observation| {
        seen.depth() == 0
            || holds_the_answer(
                &terms.convention,
                &terms.rules,
                seen.puzzle,
                seen.run.meant(),
            )
    };
    let is_telling = failed.iter().any(|seen| seen.depth() > 1) && !run.failed_at_import;
    if error.starts_with("EOFError") && is_telling && failed.iter().all(has_answered) {
        return Some((Cause::Form(Change::Pause), failed));
    }
    let failure = match run.fault.as_ref()? {
        Fault::Missing(missing) => {
            let what = if missing.is_attribute {
                EntryPoint::Method
            } else {
                EntryPoint::Class
            };
            return Some((Cause::MissingEntryPoint(what), failed));
        }
        _ if !failed.iter().all(|seen| seen.run.failed_at_import) => return None,
        fault if fault.verdict() != Verdict::RuntimeError => ImportFailure::Hangs,
        _ if error.starts_with("EOFError") || run.crash_report.contains("stdin") => {
            ImportFailure::ReadsInput
        }
        _ if ERRORS_OF_DEFINITION
            .iter()
            .any(|name| error.starts_with(name)) =>
        {
            return None;
        }
        // One frame is the top level alone, where a class or a table may be at fault.
        _ if calls == 1
            && !error.starts_with("AssertionError")
            && !error.starts_with("FileNotFound") =>
        {
            return None;
        }
        _ => ImportFailure::Ends,
    };
    Some((Cause::RunsAtImport(failure), failed))
}
