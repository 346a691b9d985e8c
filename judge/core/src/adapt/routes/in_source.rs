//! Routes for a program that solves a board which is written in its source. A working copy reads
//! that board from a file instead.

use super::Routes;
use crate::adapt::attempt::InputAttempt;
use crate::adapt::blank_place::BlankPlace;
use crate::adapt::file_names::BOARD_FILE;
use crate::adapt::written::{BoardRole, WrittenBoard};
use crate::adapt::{Adaptation, rewrite, series};
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::Change;
use crate::submission::SourcePlace;

/// Only this many are tried, since each takes a build.
const MAX_GUESSES: usize = 4;
/// A program that reads some input is likelier to take its board from that.
const COST_IF_IT_READS_INPUT: u32 = 3;

/// A written board that may be the start.
struct StartGuess<'r> {
    cost: u32,
    file: &'r str,
    /// The text of that file, in which the board is to be replaced.
    source: String,
    board: &'r WrittenBoard,
    /// This is set if `source` reads the place of the blank too.
    blank_place: Option<BlankPlace>,
}

/// `bare` is a route that gives no board.
pub fn attempts(routes: &Routes, bare: &Adaptation) -> Vec<InputAttempt> {
    let language = routes.submission.language;
    let mut all = Vec::new();
    for guess in guesses(routes) {
        let Some(sources) = rewrite::reading(language, guess.file, &guess.source, guess.board)
        else {
            continue;
        };
        let place = SourcePlace::at(guess.file, &guess.source, guess.board.tokens[0].start);
        let mut route = bare.clone();
        route.sources.extend(sources);
        route.blank = "0".into();
        route.changes.push(Change::InSource(place));
        let mut numbers = Template::default().then(BoardFormat::Spaced, WhichBoard::Start);
        if let Some(blank_place) = guess.blank_place {
            numbers = blank_place.write(numbers.text(" "), " ");
            route.changes.push(Change::BlankPlace);
        }
        route.files.insert(BOARD_FILE.into(), numbers);
        all.push(InputAttempt::by(route, guess.cost));
    }
    all
}

/// The likeliest comes first, and each further board costs one more.
fn guesses<'r>(routes: &Routes<'r>) -> Vec<StartGuess<'r>> {
    let clues = routes.clues;
    let goal = routes.goal;
    let reads_input = clues.reads_stdin || !clues.input_files.is_empty();
    let mut cost = if reads_input {
        COST_IF_IT_READS_INPUT
    } else {
        0
    };

    let mut guesses = Vec::new();
    for (file, board) in &clues.boards {
        if board.board == goal || board.role == BoardRole::Goal {
            continue;
        }
        let source = &clues.sources[file];
        let guess_in = |source: String| StartGuess {
            cost,
            file,
            source,
            board,
            blank_place: None,
        };
        // The likeliest board may head a series. Unless the goal is written somewhere, one of the
        // series may be the program's goal, and that must stay as it is.
        if guesses.is_empty()
            && clues.has_written(goal)
            && let Some(alone) =
                series::with_the_rest_solved(routes.submission.language, source, board, goal)
        {
            guesses.push(guess_in(alone));
        }
        guesses.push(guess_in(source.clone()));
        if guesses.len() == MAX_GUESSES {
            break;
        }
        cost += 1;
    }
    if let Some(likeliest) = guesses.first() {
        guesses.extend(with_the_blanks_place(routes, likeliest));
    }
    guesses
}

/// Two numbers may be those of the blank by chance, so these are tried only after `guess` itself.
fn with_the_blanks_place<'r>(routes: &Routes, guess: &StartGuess<'r>) -> Vec<StartGuess<'r>> {
    let language = routes.submission.language;
    let mut all = Vec::new();
    for place in BlankPlace::ALL {
        if let Some(source) = place.read_in(language, &guess.source, guess.board) {
            all.push(StartGuess {
                cost: guess.cost + 1,
                source,
                blank_place: Some(place),
                ..*guess
            });
        }
    }
    all
}
