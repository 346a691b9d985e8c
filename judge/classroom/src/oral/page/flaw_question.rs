//! Here is a board on which the program's fault shows. What goes wrong?

use maud::{Markup, html};
use npuzzle_core::base::visible;
use npuzzle_core::examine::diagnosis::{Cause, Diagnosis};
use npuzzle_core::examine::oral::{Flaw, Symptom};
use npuzzle_core::examine::watch::{Departure, Rank, Ranked};
use npuzzle_core::puzzle::rules::Mistake;
use npuzzle_core::show::words::{self, audit};
use npuzzle_core::{CompileError, Fault, Lang, Subject};

use super::pieces::{Written, board_and_goal, figure};
use crate::oral::sheet::AboutAPart;

/// So much of a compiler's message is shown.
const MESSAGE_LINES: usize = 8;
const MESSAGE_COLUMNS: usize = 160;

pub fn write(lang: Lang, about: &AboutAPart, flaw: &Flaw) -> Written {
    let subject = &about.subject();
    let (board, goal, symptom) = match flaw {
        Flaw::NotBuilt(error) => return of_a_failed_build(lang, error),
        Flaw::OnABoard {
            board,
            goal,
            symptom,
        } => (*board, *goal, symptom),
    };
    let seen = in_words(lang, subject, symptom);
    Written {
        title: tr!(lang, oral_flaw_title),
        question: html! {
            div.beside {
                (board_and_goal(lang, board, goal))
                @if let Symptom::Departs { departure: Some(departure), .. } = symptom {
                    (two_boards_of(lang, departure))
                }
                div {
                    p { (seen) }
                    p.ask { (tr!(lang, oral_ask_flaw)) }
                }
            }
        },
        answer: html! {
            div.beside {
                (figure(&tr!(lang, oral_board), board, &[]))
                div {
                    p { (in_full(lang, subject, symptom)) }
                    (causes(lang, subject, &about.questions.hints))
                }
            }
        },
    }
}

fn two_boards_of(lang: Lang, departure: &Departure) -> Markup {
    let rank = match departure.rank {
        Rank::G => "g",
        Rank::H => "h",
        Rank::Sum => "g + h",
    };
    let ranked = |name: String, Ranked { board, f }| {
        figure(&name, board, &[format!("{rank} = {}", audit::value(f))])
    };
    html! {
        (ranked(tr!(lang, oral_board_taken), departure.took))
        (ranked(tr!(lang, oral_board_waiting), departure.instead_of))
    }
}

/// Says what can be seen from outside, and leaves the cause to the student.
fn in_words(lang: Lang, subject: &Subject, symptom: &Symptom) -> String {
    match symptom {
        Symptom::Fails { fault, .. } => tr!(lang, oral_fails, fault = told(lang, subject, fault)),
        Symptom::Departs {
            step,
            departure: Some(_),
        } => tr!(lang, oral_departs_with_boards, step),
        Symptom::Departs {
            step,
            departure: None,
        } => tr!(lang, oral_departs, step),
        Symptom::Overestimates { h, .. } => tr!(lang, oral_estimates, h = audit::value(*h)),
    }
}

fn in_full(lang: Lang, subject: &Subject, symptom: &Symptom) -> String {
    match symptom {
        Symptom::Fails { fault, exception } => {
            let mut text = told(lang, subject, fault);
            if let Some(name) = exception {
                text += &tr!(lang, oral_exception, name = words::shown(name));
            }
            text
        }
        Symptom::Departs {
            departure: Some(departure),
            ..
        } => words::first_wrong_step(lang, subject, departure),
        Symptom::Departs {
            step,
            departure: None,
        } => tr!(lang, oral_departure_is_secret, step),
        Symptom::Overestimates { h, distance } => {
            let moves = words::distance(lang, subject, *distance);
            tr!(lang, oral_overestimates, h = audit::value(*h), moves)
        }
    }
}

fn told(lang: Lang, subject: &Subject, fault: &Fault) -> String {
    // The usual words give an example of right output, whose board may be a secret one.
    if let Fault::Wrong(wrong) = fault
        && matches!(
            wrong.mistake,
            Mistake::NothingFound | Mistake::NoCount | Mistake::NoCost
        )
    {
        return tr!(lang, oral_answer_is_not_found);
    }
    words::fault(lang, subject, fault)
}

/// A fault of the search comes before any difference in how the program reads and prints.
fn causes(lang: Lang, subject: &Subject, hints: &[Diagnosis]) -> Markup {
    let mut shown: Vec<&Diagnosis> = hints.iter().collect();
    let is_a_fault = |hint: &&Diagnosis| !matches!(hint.cause, Cause::Convention(_));
    if shown.iter().any(is_a_fault) {
        shown.retain(is_a_fault);
    }
    html! {
        @if shown.is_empty() {
            p { (tr!(lang, oral_no_cause)) }
        } @else {
            p.answer { (tr!(lang, oral_causes)) }
            ul {
                @for hint in shown {
                    li { (words::diagnosis(lang, subject, hint)) }
                }
            }
        }
    }
}

fn of_a_failed_build(lang: Lang, error: &CompileError) -> Written {
    let message = words::compile_error(lang, error);
    let mut lines = Vec::new();
    for line in message.lines().take(MESSAGE_LINES) {
        lines.push(visible::clipped(
            &line.replace('\t', "    "),
            MESSAGE_COLUMNS,
        ));
    }
    let message = html! { pre { (lines.join("\n")) } };
    Written {
        title: tr!(lang, oral_flaw_title),
        question: html! {
            p { (tr!(lang, oral_not_built)) }
            (message)
            p.ask { (tr!(lang, oral_ask_flaw)) }
        },
        answer: html! {
            p.answer { (tr!(lang, oral_not_built_answer)) }
            (message)
        },
    }
}
