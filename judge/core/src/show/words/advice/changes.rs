//! How a program departs from the problem's convention, and what it should do instead.

use super::places;
use super::remedies::{how_to_read, how_to_spell, what_moves, what_to_give, where_to_answer};
use crate::convention::notation::Mover;
use crate::examine::diagnosis::{Change, Layout};
use crate::show::words::shown;
use crate::{Lang, Subject};

pub fn finding_and_remedy(lang: Lang, subject: &Subject, change: &Change) -> (String, String) {
    let convention = subject.convention;
    let goal = convention.board(subject.goal);
    match change {
        Change::Layout(layout) => (
            tr!(lang, hint_input_style, style = style(lang, *layout)),
            how_to_read(lang, subject),
        ),
        Change::Size => with_advice!(lang, change_size, shape = subject.goal.shape()),
        Change::Goal { is_first: true } => (
            tr!(lang, change_goal_first),
            tr!(lang, change_goal_remedy, goal),
        ),
        Change::Goal { is_first: false } => (
            tr!(lang, change_goal_after),
            tr!(lang, change_goal_remedy, goal),
        ),
        Change::Blank(blank) => with_advice!(lang, change_blank, blank, own = convention.blank),
        Change::BlankPlace => with_advice!(lang, change_blank_place),
        Change::Keys(keys) => with_advice!(lang, change_keys, keys = keys.join(", ")),
        Change::Pause => with_advice!(lang, change_pause),
        Change::Typed => with_advice!(lang, change_typed),
        Change::GoesOn => with_advice!(lang, change_goes_on),
        Change::Sleep => with_advice!(lang, change_sleep),
        Change::Argument => (tr!(lang, change_argument), how_to_read(lang, subject)),
        Change::Prompted => (tr!(lang, change_prompted), how_to_read(lang, subject)),
        Change::InputFile(None) => (tr!(lang, change_named_file), how_to_read(lang, subject)),
        Change::InputFile(Some(file)) => (
            tr!(lang, change_input_file, file = shown(file)),
            how_to_read(lang, subject),
        ),
        Change::InSource(place) => {
            let place = places::in_words(lang, place);
            (
                tr!(lang, change_in_source, place),
                how_to_read(lang, subject),
            )
        }
        Change::GoalToo => (
            tr!(lang, change_goal_too),
            tr!(lang, change_goal_remedy, goal),
        ),
        Change::CellOrder => with_advice!(lang, change_cell_order),
        Change::CellValue => with_advice!(lang, change_cell_value),
        Change::Misnamed { found, wanted } => {
            with_advice!(lang, change_misnamed, found = shown(found), wanted)
        }
        Change::NotCalled => (tr!(lang, change_not_called), how_to_read(lang, subject)),
        Change::Window(library) => with_advice!(lang, change_window, library),
        Change::SearchCalled(function) => {
            let remedies = [how_to_read(lang, subject), what_to_give(lang, subject)];
            (
                tr!(lang, change_search_called, function = shown(function)),
                remedies.join(" "),
            )
        }
        Change::AmongText => (among_text(lang, subject), what_to_give(lang, subject)),
        Change::Boards {
            is_backwards: false,
        } => (tr!(lang, change_boards), what_to_give(lang, subject)),
        Change::Boards { is_backwards: true } => (
            tr!(lang, change_boards_backwards),
            what_to_give(lang, subject),
        ),
        Change::Words(words) => (
            tr!(lang, change_words, words = words.join(", ")),
            how_to_spell(lang, subject),
        ),
        Change::MovesForACount => (
            tr!(lang, change_moves_for_a_count),
            what_to_give(lang, subject),
        ),
        Change::Mover(Mover::Tile) => (tr!(lang, change_tile_moves), what_moves(lang, subject)),
        Change::Mover(Mover::Blank) => (tr!(lang, change_blank_moves), what_moves(lang, subject)),
        Change::OutputFile(None) => (
            tr!(lang, change_named_output_file),
            where_to_answer(lang, subject),
        ),
        Change::OutputFile(Some(file)) => (
            tr!(lang, change_output_file, file = shown(file)),
            where_to_answer(lang, subject),
        ),
        Change::Returned => (tr!(lang, change_returned), where_to_answer(lang, subject)),
        Change::Printed => (tr!(lang, change_printed), where_to_answer(lang, subject)),
        Change::ExitStatus => with_advice!(lang, change_exit_status),
        Change::NoSolution => {
            let word = subject.rules.unsolvable.as_deref().unwrap_or_default();
            with_advice!(lang, change_no_solution, word)
        }
    }
}

fn among_text(lang: Lang, subject: &Subject) -> String {
    if !subject.rules.answer.is_a_path() {
        return tr!(lang, change_answer_among_text);
    }
    // Where a count is wanted too, the program may as well print too little, by leaving it out.
    if subject.convention.output.count.is_some() {
        return tr!(lang, change_moves_and_count);
    }
    tr!(lang, change_moves_among_text)
}

fn style(lang: Lang, layout: Layout) -> String {
    match layout {
        Layout::Digits => tr!(lang, hint_style_digits),
        Layout::Spaced => tr!(lang, hint_style_spaced),
        Layout::Commas => tr!(lang, hint_style_commas),
        Layout::Rows => tr!(lang, hint_style_rows),
        Layout::Lines => tr!(lang, hint_style_lines),
        Layout::List => tr!(lang, hint_style_list),
    }
}
