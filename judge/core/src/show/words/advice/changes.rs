//! For each difference of form, what the program does and what to do instead.

use npuzzle_solver::Path;

use super::places;
use crate::base::visible;
use crate::convention::notation::{Mover, Moves};
use crate::examine::diagnosis::{Change, ChangeHint, Layout};
use crate::show::words::faults::mover;
use crate::show::words::quoted;
use crate::{AnswerKind, Invocation, Lang, Puzzle, Subject};

pub fn finding_and_remedy(lang: Lang, subject: &Subject, change: &Change) -> (String, String) {
    let Subject {
        convention, rules, ..
    } = *subject;
    let (goal, format) = (convention.board(subject.goal), &convention.output);
    let shown = |text: &str| visible::clipped(text, 60);
    match change {
        Change::Layout(layout) => (
            tr!(lang, hint_input_style, style = style(lang, *layout)),
            given(lang, subject),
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
        Change::Keys(keys) => with_advice!(lang, change_keys, keys = keys.join(", ")),
        Change::Pause => with_advice!(lang, change_pause),
        Change::Sleep => with_advice!(lang, change_sleep),
        Change::Argument => (tr!(lang, change_argument), given(lang, subject)),
        Change::Prompted => (tr!(lang, change_prompted), given(lang, subject)),
        Change::InputFile(None) => (tr!(lang, change_named_file), given(lang, subject)),
        Change::InputFile(Some(file)) => (
            tr!(lang, change_input_file, file = shown(file)),
            given(lang, subject),
        ),
        Change::InSource(place) => (
            tr!(
                lang,
                change_in_source,
                place = places::in_words(lang, place)
            ),
            given(lang, subject),
        ),
        Change::GoalToo => (
            tr!(lang, change_goal_too),
            tr!(lang, change_goal_remedy, goal),
        ),
        Change::CellOrder => with_advice!(lang, change_cell_order),
        Change::CellValue => with_advice!(lang, change_cell_value),
        Change::Misnamed { found, wanted } => {
            with_advice!(lang, change_misnamed, found = shown(found), wanted)
        }
        Change::NotCalled => (tr!(lang, change_not_called), given(lang, subject)),
        // It may as well have too little, with the count left out.
        Change::AmongText if rules.answer.is_a_path() && format.count.is_some() => {
            (tr!(lang, change_moves_and_count), wanted(lang, subject))
        }
        Change::AmongText if rules.answer.is_a_path() => {
            (tr!(lang, change_moves_among_text), wanted(lang, subject))
        }
        Change::AmongText => (tr!(lang, change_answer_among_text), wanted(lang, subject)),
        Change::Boards {
            is_backwards: false,
        } => (tr!(lang, change_boards), wanted(lang, subject)),
        Change::Boards { is_backwards: true } => {
            (tr!(lang, change_boards_backwards), wanted(lang, subject))
        }
        Change::Words(words) => (
            tr!(lang, change_words, words = words.join(", ")),
            spelling(lang, subject),
        ),
        Change::MovesForACount => (tr!(lang, change_moves_for_a_count), wanted(lang, subject)),
        Change::Mover(who) => {
            let finding = if *who == Mover::Tile {
                tr!(lang, change_tile_moves)
            } else {
                tr!(lang, change_blank_moves)
            };
            let (_, remedy) = with_advice!(
                lang,
                hint_swapped_directions,
                pairs = "",
                up = format.words()[0],
                mover = mover(format)
            );
            (finding, remedy)
        }
        Change::OutputFile(file) => (
            tr!(lang, change_output_file, file = shown(file)),
            place(lang, subject),
        ),
        Change::Printed => (tr!(lang, change_printed), place(lang, subject)),
        Change::ExitStatus => with_advice!(lang, change_exit_status),
        Change::NoSolution => with_advice!(
            lang,
            change_no_solution,
            word = rules.unsolvable.clone().unwrap_or_default()
        ),
    }
}

pub fn name(lang: Lang, change: &Change) -> String {
    match change.hint() {
        ChangeHint::InputStyle => tr!(lang, cause_input_style),
        ChangeHint::IgnoresInput => tr!(lang, cause_ignores_input),
        ChangeHint::MissingEntryPoint => tr!(lang, cause_missing_entry_point),
        ChangeHint::CellOrder => tr!(lang, cause_cell_order),
        ChangeHint::ExtraOutput => tr!(lang, cause_extra_output),
        ChangeHint::WrongAlphabet => tr!(lang, cause_wrong_alphabet),
        ChangeHint::SwappedDirections => tr!(lang, cause_swapped_directions),
        ChangeHint::OutputStyle => tr!(lang, cause_output_style),
    }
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

/// How the problem gives a board.
fn given(lang: Lang, subject: &Subject) -> String {
    let Subject {
        convention,
        language,
        ..
    } = *subject;
    let Invocation {
        stdin, args, files, ..
    } = convention.encode(language, &[Puzzle::solved(subject.goal).question()]);
    if let Some(call) = convention.call_for(language) {
        let call = call.shown(language, subject.goal, subject.goal, &convention.blank);
        with_advice!(lang, hint_no_name, call).1
    } else if convention.has_plain_input() {
        tr!(
            lang,
            change_read_a_line,
            board = convention.board(subject.goal)
        )
    } else if let Some((file, text)) = files.first() {
        tr!(lang, change_read_a_file, file, text = in_a_line(text))
    } else if stdin.is_empty() {
        tr!(
            lang,
            change_read_arguments,
            args = args
                .iter()
                .map(|arg| quoted(arg))
                .collect::<Vec<_>>()
                .join(" ")
        )
    } else {
        tr!(lang, change_read_lines, text = in_a_line(&stdin))
    }
}

/// What the problem wants as the output.
fn wanted(lang: Lang, subject: &Subject) -> String {
    let Subject {
        convention, rules, ..
    } = *subject;
    match rules.answer {
        AnswerKind::Steps if convention.output.is_plain(rules) => tr!(lang, change_give_the_count),
        kind if kind.is_a_path() && convention.output.is_plain(rules) => {
            tr!(lang, change_give_the_letters)
        }
        _ => {
            let (step, board) = subject
                .goal
                .successors()
                .next()
                .expect("every board has a neighbour");
            let puzzle = Puzzle {
                board,
                goal: subject.goal,
                shortest: Some(Path::from_iter([step.opposite()])),
            };
            let text = convention
                .example_output(rules, &puzzle)
                .unwrap_or_else(|| subject.expected(&[puzzle]));
            tr!(
                lang,
                change_give_like,
                board = convention.board(board),
                text = in_a_line(&text)
            )
        }
    }
}

fn spelling(lang: Lang, subject: &Subject) -> String {
    let format = &subject.convention.output;
    match format.moves {
        Moves::Letters => tr!(lang, hint_give_letters),
        Moves::Boards => tr!(lang, hint_give_boards),
        Moves::Tiles => tr!(lang, hint_give_tiles),
        Moves::Words(_) => tr!(lang, hint_give_words, words = format.words().join(", ")),
    }
}

/// Where the problem wants the answer.
fn place(lang: Lang, subject: &Subject) -> String {
    match (
        &subject.convention.output.file,
        subject.convention.call_for(subject.language),
    ) {
        (Some(file), _) => tr!(lang, change_write_it, file),
        (_, Some(call)) => tr!(lang, change_return_it, function = call.function()),
        _ => tr!(lang, change_print_it),
    }
}

fn in_a_line(text: &str) -> String {
    visible::clipped(&text.trim_end().replace('\n', " ⏎ "), 100)
}
