//! What is said of each cause: the finding, and then what to do about it.

use super::{changes, places, remedies, search};
use crate::examine::audit::KnownHeuristic;
use crate::examine::diagnosis::{Cause, EntryPoint, GivesUp, ImportFailure, Suspect, TimeAtDepth};
use crate::show::words::mistakes::mover;
use crate::show::words::{audit, duration, shown};
use crate::{Lang, Puzzle, Subject};

pub fn finding_and_remedy(lang: Lang, subject: &Subject, cause: &Cause) -> (String, String) {
    match cause {
        Cause::Convention(change) => changes::finding_and_remedy(lang, subject, change),
        Cause::IgnoresInput => with_advice!(lang, hint_ignores_input),
        Cause::OffByOne { is_over: true } => with_advice!(lang, hint_one_too_many),
        Cause::OffByOne { is_over: false } => with_advice!(lang, hint_one_too_few),
        Cause::PathOffByOne {
            is_over,
            is_at_start,
        } => {
            let end = if *is_at_start {
                tr!(lang, hint_path_off_by_one_start)
            } else {
                tr!(lang, hint_path_off_by_one_end)
            };
            let finding = if *is_over {
                tr!(lang, hint_path_has_a_move_too_many, end)
            } else {
                tr!(lang, hint_path_lacks_a_move, end)
            };
            (finding, tr!(lang, hint_path_off_by_one_remedy))
        }
        Cause::WrongGoal(other) => {
            let other = subject.convention.board(*other);
            (
                tr!(lang, hint_wrong_goal, other),
                remedies::which_goal(lang, subject),
            )
        }
        Cause::StatesAWrongCount => with_advice!(lang, hint_wrong_count),
        Cause::ShowsAnIllegalPath => with_advice!(lang, hint_illegal_path),
        Cause::UnrunCell(cell) => with_advice!(lang, hint_unrun_cell, cell),
        Cause::BelowMinimum { wraps: true } => (
            tr!(lang, hint_below_minimum_by_wrapping),
            tr!(lang, hint_wraps_remedy),
        ),
        Cause::BelowMinimum { wraps: false } => with_advice!(lang, hint_below_minimum),
        Cause::PathWraps => (tr!(lang, hint_path_wraps), tr!(lang, hint_wraps_remedy)),
        Cause::IgnoresCost => with_advice!(lang, hint_ignores_cost),
        Cause::ForgetsABlank => with_advice!(lang, hint_forgets_a_blank),
        Cause::NotShortest(Suspect::Either) if subject.rules.wants_the_cheapest() => {
            with_advice!(lang, hint_not_cheapest)
        }
        Cause::NotShortest(suspect) if subject.rules.wants_the_cheapest() => {
            let (finding, _) = with_advice!(lang, hint_not_cheapest);
            (finding, remedy_for_long_paths(lang, subject, *suspect))
        }
        Cause::NotShortest(suspect) => (
            tr!(lang, hint_not_shortest),
            remedy_for_long_paths(lang, subject, *suspect),
        ),
        Cause::CountsNodes => with_advice!(lang, hint_counts_nodes),
        Cause::SwappedDirections(meant) => swapped_directions(lang, subject, meant),
        Cause::ReversedPath {
            starts_at_goal: false,
        } => with_advice!(lang, hint_path_backwards),
        Cause::ReversedPath {
            starts_at_goal: true,
        } => with_advice!(lang, hint_path_from_the_goal),
        Cause::SolvedBoard => (
            tr!(lang, hint_solved_board),
            remedy_for_the_solved_board(lang, subject),
        ),
        Cause::FalseUnsolvable(when) => (
            tr!(lang, hint_false_unsolvable),
            remedy_for_giving_up(lang, subject, when),
        ),
        Cause::MissingEntryPoint(entry_point) => missing_entry_point(lang, subject, entry_point),
        Cause::RunsAtImport(failure) => runs_at_import(lang, subject, failure),
        Cause::SlowSearch { times } => slow_search(lang, subject, times),
        Cause::NoParityTest => with_advice!(lang, hint_no_parity_test),
        Cause::Inadmissible { boards, known } => inadmissible(lang, subject, *boards, *known),
        Cause::Inconsistent { boards } => {
            let heuristic = subject.heuristic();
            with_advice!(lang, hint_inconsistent, heuristic, boards)
        }
        Cause::WrongSwap(swap) => with_advice!(lang, hint_wrong_swap, swap),
        Cause::Search(hint) => search::finding_and_remedy(lang, subject, hint),
        Cause::WidePunctuation(place) => {
            let place = places::in_words(lang, place);
            with_advice!(lang, hint_wide_punctuation, place)
        }
        Cause::HiddenModule(file) => with_advice!(lang, hint_hidden_module, file = shown(file)),
        Cause::Python2 => with_advice!(lang, hint_python_2),
        Cause::Crash(place) => {
            let place = places::in_words(lang, place);
            with_advice!(lang, hint_crash_line, place)
        }
    }
}

fn remedy_for_long_paths(lang: Lang, subject: &Subject, suspect: Suspect) -> String {
    let heuristic = subject.heuristic();
    match suspect {
        Suspect::Heuristic => tr!(lang, hint_suspect_heuristic, heuristic),
        Suspect::OpenList => tr!(lang, hint_suspect_open_list, heuristic),
        Suspect::Either => tr!(lang, hint_suspect_either),
        Suspect::WhatWasWatched => tr!(lang, hint_suspect_watched),
        Suspect::Order => tr!(lang, hint_suspect_order),
    }
}

/// `meanings` has what the program means by `u`, `d`, `l` and `r`.
fn swapped_directions(lang: Lang, subject: &Subject, meanings: &[char; 4]) -> (String, String) {
    let format = &subject.convention.output;
    let mut swaps = Vec::new();
    for (written, &meant) in "udlr".chars().zip(meanings) {
        if written != meant {
            swaps.push(format!("{}→{}", format.word(written), format.word(meant)));
        }
    }
    let pairs = swaps.join(" ");
    let up = &format.words()[0];
    let mover = mover(format);
    with_advice!(lang, hint_swapped_directions, pairs, up, mover)
}

fn remedy_for_the_solved_board(lang: Lang, subject: &Subject) -> String {
    let answer = subject.rules.expected(&Puzzle::solved(subject.goal));
    if !answer.is_empty() {
        tr!(lang, hint_solved_board_give_zero)
    } else if subject.rules.many {
        tr!(lang, hint_solved_board_needs_a_line)
    } else {
        tr!(lang, hint_solved_board_give_empty_path)
    }
}

fn remedy_for_giving_up(lang: Lang, subject: &Subject, when: &GivesUp) -> String {
    let goal = subject.convention.board(subject.goal);
    let has_an_even_width = subject.goal.shape().columns().is_multiple_of(2);
    match when {
        GivesUp::Always | GivesUp::Sometimes if subject.goals.is_any() => {
            remedies::which_goal(lang, subject)
        }
        GivesUp::Always => tr!(lang, hint_gives_up_always, goal),
        GivesUp::AfterAnswering => tr!(lang, hint_gives_up_after_answering),
        GivesUp::WhenDeep => tr!(lang, hint_gives_up_when_deep),
        GivesUp::Sometimes if has_an_even_width => tr!(lang, hint_gives_up_sometimes_board_even),
        GivesUp::Sometimes => tr!(lang, hint_gives_up_sometimes_check_parity),
    }
}

fn missing_entry_point(
    lang: Lang,
    subject: &Subject,
    entry_point: &EntryPoint,
) -> (String, String) {
    let class = subject.class().name;
    let method = subject.method();
    let calls_a_class = subject.convention.class.is_some();
    match entry_point {
        EntryPoint::Main => with_advice!(lang, hint_no_main),
        EntryPoint::Class if calls_a_class => with_advice!(lang, hint_no_class, class, method),
        EntryPoint::Method if calls_a_class => with_advice!(lang, hint_no_method, class, method),
        EntryPoint::Class | EntryPoint::Method => {
            with_advice!(lang, hint_no_name, call = example_call(subject))
        }
    }
}

/// Shows the problem's call with the goal as its board. It is empty if there is no call.
fn example_call(subject: &Subject) -> String {
    let Some(call) = &subject.convention.call else {
        return String::new();
    };
    let blank = &subject.convention.blank;
    call.shown(subject.language, subject.goal, subject.goal, blank)
}

fn runs_at_import(lang: Lang, subject: &Subject, failure: &ImportFailure) -> (String, String) {
    let method = subject.method();
    let finding = match failure {
        ImportFailure::Hangs => tr!(lang, hint_import_hangs, method),
        ImportFailure::ReadsInput => tr!(lang, hint_import_reads_input, method),
        ImportFailure::Ends => tr!(lang, hint_import_ends, method),
    };
    (finding, tr!(lang, hint_runs_at_import))
}

fn slow_search(lang: Lang, subject: &Subject, times_by_depth: &[TimeAtDepth]) -> (String, String) {
    let mut points = Vec::new();
    for &TimeAtDepth { depth, time } in times_by_depth {
        let time = duration(time);
        points.push(tr!(lang, hint_slow_search_depth, time, depth));
    }
    let times = if points.is_empty() {
        String::new()
    } else {
        let times = points.join(&tr!(lang, comma));
        tr!(lang, hint_slow_search_times, times)
    };
    let remedy = if subject.has_table {
        tr!(lang, hint_slow_search_remedy)
    } else {
        tr!(lang, hint_slow_search_remedy_on_a_large_board)
    };
    (tr!(lang, hint_slow_search, times), remedy)
}

fn inadmissible(
    lang: Lang,
    subject: &Subject,
    boards: usize,
    known: Option<KnownHeuristic>,
) -> (String, String) {
    let heuristic = subject.heuristic();
    let name = match known {
        Some(known) => {
            let name = audit::name(lang, known);
            tr!(lang, hint_inadmissible_which_is, name)
        }
        None => String::new(),
    };
    let finding = tr!(lang, hint_inadmissible, heuristic, name, boards);
    let remedy = match subject.rules.answer {
        _ if subject.takes_any_heuristic() => tr!(lang, hint_inadmissible_at_no_cost),
        kind if kind.is_a_heuristic() => tr!(lang, hint_inadmissible_helper),
        _ => tr!(lang, hint_inadmissible_remedy),
    };
    (finding, remedy)
}
