//! What the instructor is told of a student's program, where its score may not tell the whole
//! story.

use npuzzle_core::examine::diagnosis::{Cause, Diagnosis};
use npuzzle_core::show::render::parts::{OfParts, once_each};
use npuzzle_core::show::view::Counterexample;
use npuzzle_core::show::words::{self, list, submissions};
use npuzzle_core::{CompileError, Lang, Viewer};

use crate::Graded;

/// Says what a hunt found, in the first part where it found anything.
pub fn counterexample(lang: Lang, graded: &Graded) -> Option<String> {
    for part in graded.parts() {
        if let Some(found) = part.view(Viewer::in_full).counterexample() {
            return Some(part.named(beyond_the_cases(lang, &found)));
        }
    }
    None
}

fn beyond_the_cases(lang: Lang, found: &Counterexample) -> String {
    let result = found.tried.result();
    let board = result.board_to_quote();
    let verdict = words::verdict(lang, result.verdict());
    let mut names = Vec::new();
    for diagnosis in &found.diagnoses {
        names.push(words::cause_name(lang, &diagnosis.cause));
    }
    let causes = if names.is_empty() {
        String::new()
    } else {
        format!(" ({})", list(&names))
    };
    tr!(lang, student_beyond_cases, verdict, board, causes)
}

/// Gives the scores with and without the adaptation, and what the judge had to allow for.
pub fn adapted(lang: Lang, graded: &Graded) -> Option<String> {
    let view = graded.view(Viewer::in_full)?;
    let score = view.adapted()?.score;
    let strict = view.score();
    let max = view.max_score();
    let changes = once_each(lang, &view, |part| {
        let mut changes = Vec::new();
        for change in part.changes() {
            changes.push(words::change(lang, &part.subject, &change));
        }
        changes
    });
    let changes = joined(changes, &tr!(lang, semicolon));
    Some(tr!(lang, student_adapted, score, max, strict, changes))
}

/// Says why a program with a window has no mark, if no override has given it one.
pub fn unsettled_window(lang: Lang, graded: &Graded) -> Option<String> {
    if graded.mark.is_replaced {
        return None;
    }
    let view = graded.view(Viewer::in_full)?;
    let library = view.window_that_withholds_the_mark()?;
    let Some(adapted) = view.adapted() else {
        return Some(tr!(lang, student_window_not_credited, library));
    };
    let score = adapted.score;
    let max = view.max_score();
    Some(tr!(
        lang,
        student_window_adapted_not_credited,
        library,
        score,
        max
    ))
}

/// Says why a person should look at the program's input and output.
pub fn fault_of_convention(lang: Lang, graded: &Graded) -> Option<String> {
    if let Some(text) = adapted(lang, graded) {
        return Some(text);
    }
    // A source with no heuristic shows no search at all.
    if !graded.program.as_ref()?.mentions_a_heuristic {
        return None;
    }
    for part in graded.parts() {
        let diagnoses = &part.assessment.advice.diagnoses;
        if let Some(found) = diagnoses
            .iter()
            .find(|found| blames_only_the_convention(found))
        {
            let cause = words::cause_name(lang, &found.cause);
            return Some(part.named(tr!(lang, student_form_not_confirmed, cause)));
        }
    }
    None
}

/// Whether the input or the output accounts for every failure of the part. One answer for every
/// board does not count, since that shows no search at all.
fn blames_only_the_convention(diagnosis: &Diagnosis) -> bool {
    diagnosis.explains_all
        && diagnosis.cause.kind().is_of_input_or_output()
        && !matches!(diagnosis.cause, Cause::IgnoresInput)
}

/// Says what the search is, in the first part where it is not the one asked for.
pub fn wrong_search(lang: Lang, graded: &Graded) -> Option<String> {
    for part in graded.parts() {
        let Some(search) = &part.assessment.search else {
            continue;
        };
        let wants_a_heuristic = match part.part.method {
            // Timing tells only whether there is a heuristic.
            Some(method) => search.timing.is_some() && method.algorithm.uses_a_heuristic(),
            // A named part that asks for no method may well be meant to have no heuristic.
            None => search.is_by_request && part.part.name.is_none(),
        };
        if search.watched.breach.is_some() || (search.is_blind() && wants_a_heuristic) {
            let subject = part.view(Viewer::in_full).subject;
            return Some(part.named(words::method::finding(lang, &subject, search)));
        }
    }
    None
}

/// Says which parts have no program. It may be there under another name, which only a person can
/// tell.
pub fn missing_parts(lang: Lang, graded: &Graded) -> Option<String> {
    let view = graded.view(Viewer::in_full)?;
    let missing = once_each(lang, &view, |part| match part.compile_error {
        Some(CompileError::NoEntry(why)) => vec![submissions::obstacle(lang, why).cause],
        _ => Vec::new(),
    });
    if missing.is_empty() {
        return None;
    }
    Some(joined(missing, " | "))
}

/// Says what else might have been their answer, where one program was graded all the same.
pub fn other_candidates(lang: Lang, graded: &Graded) -> Option<String> {
    if graded.error().is_some() {
        return None;
    }
    let doubt = graded.program.as_ref()?.doubt.as_ref()?;
    let cause = submissions::obstacle(lang, doubt).cause;
    Some(tr!(lang, student_accepted_nothing_else, cause))
}

fn joined(texts: Vec<OfParts<String>>, separator: &str) -> String {
    let texts: Vec<String> = texts.into_iter().map(OfParts::into_text).collect();
    texts.join(separator)
}
