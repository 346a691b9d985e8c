//! What the key says of the program itself, and of why a question is not about it.

use maud::{Markup, html};
use npuzzle_core::examine::oral::{BoardQuestion, Flaw, Owner};
use npuzzle_core::show::words::{self, method};
use npuzzle_core::submission::notebook;
use npuzzle_core::{Explain, Lang, Verdict};

use crate::oral::sheet::{AboutAPart, Standing};

pub fn described(lang: Lang, about: &AboutAPart) -> Markup {
    html! {
        p {
            @if let Some(part) = &about.part.name {
                span.part { (part) } " "
            }
            (in_words(lang, about))
        }
    }
}

fn in_words(lang: Lang, about: &AboutAPart) -> String {
    let (files, verdict, adapted_verdict) = match &about.standing {
        Standing::Run {
            files,
            verdict,
            adapted_verdict,
            ..
        } => (files, *verdict, *adapted_verdict),
        Standing::NotRun(error) if error.may_hold_a_secret() => {
            return tr!(lang, oral_not_run, why = error.for_the_student(lang));
        }
        Standing::NotRun(error) => {
            return tr!(lang, oral_not_run, why = error.for_the_instructor(lang));
        }
    };
    let files: Vec<String> = files
        .iter()
        .map(|file| notebook::sent_name(file).into())
        .collect();
    let files = words::list(&files);
    let mut text = tr!(
        lang,
        oral_graded,
        files,
        verdict = words::verdict(lang, verdict)
    );
    if let Some(adapted) = adapted_verdict {
        text += &tr!(lang, oral_adapted, verdict = words::verdict(lang, adapted));
    }
    text += &what_was_watched(lang, about);
    let has_failed = adapted_verdict.unwrap_or(verdict) != Verdict::Accepted;
    if has_failed && about.questions.flaw.is_none() {
        text += &tr!(lang, oral_no_public_failure);
    }
    text
}

fn what_was_watched(lang: Lang, about: &AboutAPart) -> String {
    let questions = &about.questions;
    if !about.part.terms.rules.answer.takes_a_search() {
        return String::new();
    }
    if matches!(questions.flaw, Some(Flaw::NotBuilt(_))) {
        return tr!(lang, oral_not_watched_unbuilt);
    }
    let Some(search) = &questions.search else {
        return tr!(lang, oral_not_watched);
    };
    let mut text = tr!(lang, oral_watched, search = method::name(lang, search));
    let step = questions.step.as_ref();
    if step.is_some_and(|step| step.owner == Owner::Reference) {
        text += &tr!(lang, oral_steps_not_seen);
    }
    if matches!(
        questions.board,
        Some(BoardQuestion::ReferenceHeuristic { .. })
    ) {
        if search.heuristic.is_some() {
            text += &tr!(lang, oral_h_not_seen);
        } else {
            text += &tr!(lang, oral_has_no_h);
        }
    }
    text
}
