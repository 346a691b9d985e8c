//! What does the heuristic give for this board?

use maud::{Markup, html};
use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::examine::oral::{BoardQuestion, Excerpt};
use npuzzle_core::examine::watch::{HeuristicName, HeuristicValue, Knowledge};
use npuzzle_core::puzzle::space::Estimate;
use npuzzle_core::show::words::audit::value;
use npuzzle_core::show::words::method;
use npuzzle_solver::Board;

use super::pieces::{Written, board_and_goal, figure, listing};
use crate::oral::sheet::AboutAPart;

const ANSWER_COLUMNS: usize = 30;

pub fn write(lang: Lang, about: &AboutAPart, question: &BoardQuestion) -> Written {
    let goal = about.part.oracle.goal();
    match question {
        BoardQuestion::OwnHeuristic {
            value: found,
            excerpts,
        } => Written {
            title: tr!(lang, oral_heuristic_title),
            question: ask_of_their_own(lang, found.board, goal, excerpts),
            answer: answer(
                lang,
                found.board,
                &value(found.h),
                &source_of(lang, about, found),
            ),
        },
        BoardQuestion::OwnAnswer {
            board,
            answer: given,
            excerpts,
        } => {
            let h = visible::clipped(given.trim(), ANSWER_COLUMNS);
            Written {
                title: tr!(lang, oral_heuristic_title),
                question: ask_of_their_own(lang, *board, goal, excerpts),
                answer: answer(lang, *board, &h, &tr!(lang, oral_h_was_answered)),
            }
        }
        &BoardQuestion::ReferenceHeuristic { board, estimate, h } => {
            of_the_reference(lang, board, goal, estimate, h)
        }
        &BoardQuestion::Neighbours(board) => of_the_neighbours(lang, board),
    }
}

fn ask_of_their_own(lang: Lang, board: Board, goal: Board, excerpts: &[Excerpt]) -> Markup {
    html! {
        div.beside {
            (board_and_goal(lang, board, goal))
            p.ask {
                @if excerpts.is_empty() {
                    (tr!(lang, oral_ask_h_without_lines))
                } @else {
                    (tr!(lang, oral_ask_h))
                }
            }
        }
        @for excerpt in excerpts {
            (listing(lang, excerpt))
        }
    }
}

fn answer(lang: Lang, board: Board, h: &str, explanation: &str) -> Markup {
    html! {
        div.beside {
            (figure(&tr!(lang, oral_board), board, &[]))
            div {
                p.answer { "h = " (h) }
                p { (explanation) }
            }
        }
    }
}

/// Says how the value is known.
fn source_of(lang: Lang, about: &AboutAPart, found: &HeuristicValue) -> String {
    if found.knowledge == Knowledge::Inferred {
        let search = about.questions.search.as_ref();
        let name = search.and_then(|search| search.heuristic);
        let mut heuristic = method::heuristic(lang, name.unwrap_or(HeuristicName::Other), None);
        if about.aim_of_the_heuristic().is_some() {
            heuristic = tr!(lang, heuristic_to_another_goal, heuristic);
        }
        return tr!(lang, oral_h_was_inferred, heuristic);
    }
    let mut text = tr!(lang, oral_h_was_read);
    if !found.scaled.is_empty() {
        let values: Vec<String> = found.scaled.iter().map(|&h| value(h)).collect();
        let values = values.join(&tr!(lang, oral_between_letters));
        text += &tr!(lang, oral_h_is_scaled, values);
    }
    text
}

fn of_the_reference(lang: Lang, board: Board, goal: Board, estimate: Estimate, h: f64) -> Written {
    let heuristic = method::heuristic(lang, HeuristicName::Known(estimate), None);
    let explanation = tr!(lang, oral_h_of_the_reference, heuristic);
    Written {
        title: tr!(lang, oral_heuristic_title_of_the_reference),
        question: html! {
            div.beside {
                (board_and_goal(lang, board, goal))
                div {
                    p { (tr!(lang, oral_heuristic_of_the_reference, heuristic)) }
                    p.ask { (tr!(lang, oral_ask_h_of_the_reference)) }
                }
            }
        },
        answer: answer(lang, board, &value(h), &explanation),
    }
}

fn of_the_neighbours(lang: Lang, board: Board) -> Written {
    let count = board.successors().count();
    Written {
        title: tr!(lang, oral_neighbours_title),
        question: html! {
            div.beside {
                (figure(&tr!(lang, oral_board), board, &[]))
                p.ask { (tr!(lang, oral_ask_neighbours)) }
            }
        },
        answer: html! {
            p.answer { (tr!(lang, oral_neighbours, count)) }
            div.boards {
                @for (_, near) in board.successors() {
                    @let tile = board.tile_moved_to_reach(near);
                    (figure(&tr!(lang, oral_tile, tile), near, &[]))
                }
            }
        },
    }
}
