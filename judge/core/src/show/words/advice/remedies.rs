//! What the problem's convention asks for, said to a program that does otherwise.

use crate::convention::notation::Moves;
use crate::show::words::mistakes::mover;
use crate::show::words::{board_and_goal, command_line, in_a_line};
use crate::{AnswerKind, Lang, Puzzle, Subject};

/// Says how the problem gives a board, with the goal as the example.
pub fn how_to_read(lang: Lang, subject: &Subject) -> String {
    let convention = subject.convention;
    let language = subject.language;
    let goal = subject.goal;
    if let Some(call) = convention.call_for(language) {
        let call = call.shown(language, goal, goal, &convention.blank);
        let (_, remedy) = with_advice!(lang, hint_no_name, call);
        return remedy;
    }
    if convention.has_plain_input() {
        return tr!(lang, change_read_a_line, board = convention.board(goal));
    }
    // The example must show which of its boards is the start.
    let question = if convention.gives_the_goal() {
        subject.example_puzzle().question()
    } else {
        Puzzle::solved(goal).question()
    };
    let invocation = convention.encode(language, &[question]);
    if let Some((file, text)) = invocation.files.first() {
        return tr!(lang, change_read_a_file, file, text = in_a_line(text));
    }
    if invocation.stdin.is_empty() {
        let args = command_line(&invocation.args);
        return tr!(lang, change_read_arguments, args);
    }
    tr!(lang, change_read_lines, text = in_a_line(&invocation.stdin))
}

/// Says what the problem wants as the output.
pub fn what_to_give(lang: Lang, subject: &Subject) -> String {
    let answer = subject.rules.answer;
    let is_plain = subject.convention.output.is_plain(subject.rules);
    if is_plain && answer == AnswerKind::Steps {
        return tr!(lang, change_give_the_count);
    }
    if is_plain && answer.is_a_path() {
        return tr!(lang, change_give_the_letters);
    }
    let puzzle = subject.example_puzzle();
    let board = board_and_goal(lang, subject, puzzle.board, puzzle.goal);
    let text = in_a_line(&subject.right_output(&puzzle));
    tr!(lang, change_give_like, board, text)
}

/// Says what a program must head for.
pub fn which_goal(lang: Lang, subject: &Subject) -> String {
    if subject.goals.is_any() {
        return tr!(lang, hint_read_the_goal);
    }
    let goal = subject.convention.board(subject.goal);
    tr!(lang, hint_wrong_goal_remedy, goal)
}

/// Says how the problem wants moves to be written.
pub fn how_to_spell(lang: Lang, subject: &Subject) -> String {
    let format = &subject.convention.output;
    match format.moves {
        Moves::Letters => tr!(lang, hint_give_letters),
        Moves::Boards => tr!(lang, hint_give_boards),
        Moves::Tiles => tr!(lang, hint_give_tiles),
        Moves::Words(_) => tr!(lang, hint_give_words, words = format.words().join(", ")),
    }
}

/// Says whether a direction is that of the blank or of the tile.
pub fn what_moves(lang: Lang, subject: &Subject) -> String {
    let format = &subject.convention.output;
    let up = &format.words()[0];
    let mover = mover(format);
    let (_, remedy) = with_advice!(lang, hint_swapped_directions, pairs = "", up, mover);
    remedy
}

/// Says where the problem wants the answer.
pub fn where_to_answer(lang: Lang, subject: &Subject) -> String {
    if let Some(file) = &subject.convention.output.file {
        return tr!(lang, change_write_it, file);
    }
    match subject.convention.call_for(subject.language) {
        Some(call) if !subject.convention.output.is_printed => {
            tr!(lang, change_return_it, function = call.function())
        }
        _ => tr!(lang, change_print_it),
    }
}
