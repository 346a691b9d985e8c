//! What the key says of the program itself, and of why a question is not about it.

use maud::{Markup, html};
use npuzzle_core::examine::oral::{BoardQuestion, Flaw, Owner};
use npuzzle_core::show::words::{self, method};
use npuzzle_core::submission::notebook;
use npuzzle_core::{Explain, Lang, Verdict};

use crate::oral::sheet::{AboutAPart, Asked, Question, Standing};

/// `asked` are all the questions on the sheet.
pub fn described(lang: Lang, about: &AboutAPart, asked: &[Asked]) -> Markup {
    html! {
        p {
            @if let Some(part) = &about.part.name {
                span.part { (part) } " "
            }
            (in_words(lang, about))
            @for asked in asked.iter().filter(|asked| asked.about.part == about.part) {
                (why_the_reference(lang, asked))
            }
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
        return String::new();
    }
    let Some(search) = &questions.search else {
        return tr!(lang, oral_not_watched);
    };
    let mut text = tr!(lang, oral_watched, search = method::name(lang, search));
    if let Some(aim) = about.aim_of_the_heuristic() {
        text += &tr!(lang, method_other_goal, aim);
    }
    text
}

/// It is empty unless the search was watched, and a question is still about the reference.
fn why_the_reference(lang: Lang, asked: &Asked) -> String {
    let Some(search) = &asked.about.questions.search else {
        return String::new();
    };
    match asked.question {
        Question::Step(step) if step.owner == Owner::Reference => tr!(lang, oral_steps_not_seen),
        Question::Board(BoardQuestion::ReferenceHeuristic { .. }) => match search.heuristic {
            Some(_) => tr!(lang, oral_h_not_seen),
            None => tr!(lang, oral_has_no_h),
        },
        _ => String::new(),
    }
}
