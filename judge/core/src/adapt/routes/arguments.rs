//! Routes for a program that takes its board from its arguments.

use npuzzle_solver::Shape;

use super::Routes;
use crate::adapt::Adaptation;
use crate::adapt::attempt::InputAttempt;
use crate::adapt::script::{BoardStyle, Boards, TypedLine};
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::Change;

const COST_OF_ARGUMENTS: u32 = 1;

/// `bare` is a route that gives no board.
pub fn attempts(routes: &Routes, bare: &Adaptation) -> Vec<InputAttempt> {
    if !routes.clues.reads_arguments {
        return Vec::new();
    }
    let shape = routes.goal.shape();
    let mut all = Vec::new();
    for Boards { cost, blank, typed } in routes.boards() {
        let (TypedLine::Start(style) | TypedLine::Goal(style)) = typed[0] else {
            continue;
        };
        let mut ways = Vec::new();
        if style.is_one_line() {
            ways.push(one_for_each_board(&typed, style, shape));
        }
        if style == BoardStyle::SPACED {
            ways.push(one_for_each_tile(&typed, shape));
        }
        for args in ways {
            let mut route = bare.clone();
            route.blank = blank.clone();
            route.args = args;
            route.changes.push(Change::Argument);
            all.push(InputAttempt::by(route, cost + COST_OF_ARGUMENTS));
        }
    }
    all
}

fn one_for_each_board(boards: &[TypedLine], style: BoardStyle, shape: Shape) -> Vec<Template> {
    boards
        .iter()
        .map(|board| style.write(Template::default(), shape, which_board(board)))
        .collect()
}

fn one_for_each_tile(boards: &[TypedLine], shape: Shape) -> Vec<Template> {
    let mut args = Vec::new();
    for board in boards {
        for cell in 0..shape.cells() {
            args.push(Template::default().then(BoardFormat::Cell(cell), which_board(board)));
        }
    }
    args
}

fn which_board(line: &TypedLine) -> WhichBoard {
    match line {
        TypedLine::Goal(_) => WhichBoard::Goal,
        _ => WhichBoard::Start,
    }
}
