//! For each cause, the finding and what to do about it.

use super::{changes, places};
use crate::Puzzle;
use crate::base::visible;
use crate::examine::diagnosis::{Cause, EntryPoint, GivesUp, ImportFailure, Suspect, TimeAtDepth};
use crate::show::words::faults::mover;
use crate::show::words::{audit, duration};
use crate::{AnswerKind, Lang, Subject};

pub fn finding_and_remedy(lang: Lang, subject: &Subject, cause: &Cause) -> (String, String) {
    let (class, method, heuristic) = (subject.class().name, subject.method(), &subject.heuristic());
    let format = &subject.convention.output;
    let goal = subject.convention.board(subject.goal);
    let wrap_remedy = tr!(lang, hint_wraps_remedy);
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
            let finding = match is_over {
                true => tr!(lang, hint_path_has_a_move_too_many, end),
                false => tr!(lang, hint_path_lacks_a_move, end),
            };
            (finding, tr!(lang, hint_path_off_by_one_remedy))
        }
        Cause::WrongGoal(other) => {
            let other = subject.convention.board(*other);
            (
                tr!(lang, hint_wrong_goal, other),
                tr!(lang, hint_wrong_goal_remedy, goal),
            )
        }
        Cause::StatesAWrongCount => with_advice!(lang, hint_wrong_count),
        Cause::ShowsAnIllegalPath => with_advice!(lang, hint_illegal_path),
        Cause::UnrunCell(cell) => with_advice!(lang, hint_unrun_cell, cell),
        Cause::BelowMinimum { wraps: true } => {
            (tr!(lang, hint_below_minimum_by_wrapping), wrap_remedy)
        }
        Cause::BelowMinimum { wraps: false } => with_advice!(lang, hint_below_minimum),
        Cause::PathWraps => (tr!(lang, hint_path_wraps), wrap_remedy),
        Cause::NotShortest(suspect) => (
            tr!(lang, hint_not_shortest),
            cause_of_length(lang, heuristic, *suspect),
        ),
        Cause::CountsNodes => with_advice!(lang, hint_counts_nodes),
        Cause::SwappedDirections(meant) => {
            let pairs = "udlr"
                .chars()
                .zip(meant)
                .filter(|(written, meant)| written != *meant);
            let pairs = pairs
                .map(|(written, meant)| format!("{}→{}", format.word(written), format.word(*meant)))
                .collect::<Vec<_>>()
                .join(" ");
            with_advice!(
                lang,
                hint_swapped_directions,
                pairs,
                up = format.words()[0],
                mover = mover(format)
            )
        }
        Cause::ReversedPath {
            starts_at_goal: false,
        } => with_advice!(lang, hint_path_backwards),
        Cause::ReversedPath {
            starts_at_goal: true,
        } => with_advice!(lang, hint_path_from_the_goal),
        Cause::SolvedBoard => {
            let remedy = match subject
                .rules
                .expected(&Puzzle::solved(subject.goal))
                .as_str()
            {
                "" if subject.rules.many => tr!(lang, hint_solved_board_needs_a_line),
                "" => tr!(lang, hint_solved_board_give_empty_path),
                _ => tr!(lang, hint_solved_board_give_zero),
            };
            (tr!(lang, hint_solved_board), remedy)
        }
        Cause::FalseUnsolvable(when) => {
            let remedy = match when {
                GivesUp::Always => tr!(lang, hint_gives_up_always, goal),
                GivesUp::AfterAnswering => tr!(lang, hint_gives_up_after_answering),
                GivesUp::WhenDeep => tr!(lang, hint_gives_up_when_deep),
                GivesUp::Sometimes if subject.goal.shape().columns().is_multiple_of(2) => {
                    tr!(lang, hint_gives_up_sometimes_board_even)
                }
                GivesUp::Sometimes => tr!(lang, hint_gives_up_sometimes_check_parity),
            };
            (tr!(lang, hint_false_unsolvable), remedy)
        }
        Cause::MissingEntryPoint(EntryPoint::Class | EntryPoint::Method)
            if subject.convention.class.is_none() =>
        {
            let Subject {
                convention,
                language,
                ..
            } = *subject;
            let call = convention
                .call
                .as_ref()
                .map(|call| call.shown(language, subject.goal, subject.goal, &convention.blank));
            with_advice!(lang, hint_no_name, call = call.unwrap_or_default())
        }
        Cause::MissingEntryPoint(EntryPoint::Class) => {
            with_advice!(lang, hint_no_class, class, method)
        }
        Cause::MissingEntryPoint(EntryPoint::Method) => {
            with_advice!(lang, hint_no_method, class, method)
        }
        Cause::MissingEntryPoint(EntryPoint::Main) => with_advice!(lang, hint_no_main),
        Cause::RunsAtImport(failure) => {
            let finding = match failure {
                ImportFailure::Hangs => tr!(lang, hint_import_hangs, method),
                ImportFailure::ReadsInput => tr!(lang, hint_import_reads_input, method),
                ImportFailure::Ends => tr!(lang, hint_import_ends, method),
            };
            (finding, tr!(lang, hint_runs_at_import))
        }
        Cause::SlowSearch { times } => {
            let point = |&TimeAtDepth { depth, time }: &TimeAtDepth| {
                tr!(lang, hint_slow_search_depth, time = duration(time), depth)
            };
            let times = times
                .iter()
                .map(point)
                .collect::<Vec<_>>()
                .join(&tr!(lang, comma));
            let times = if times.is_empty() {
                times
            } else {
                tr!(lang, hint_slow_search_times, times)
            };
            (
                tr!(lang, hint_slow_search, times),
                match subject.has_table {
                    true => tr!(lang, hint_slow_search_remedy),
                    false => tr!(lang, hint_slow_search_remedy_on_a_large_board),
                },
            )
        }
        Cause::NoParityTest => with_advice!(lang, hint_no_parity_test),
        Cause::Inadmissible { boards, known } => {
            let name = known.map(|known| audit::name(lang, known));
            let name = name
                .map(|name| tr!(lang, hint_inadmissible_which_is, name))
                .unwrap_or_default();
            (
                tr!(lang, hint_inadmissible, heuristic, name, boards),
                match subject.rules.answer {
                    AnswerKind::Path => tr!(lang, hint_inadmissible_at_no_cost),
                    kind if kind.is_a_heuristic() => tr!(lang, hint_inadmissible_helper),
                    _ => tr!(lang, hint_inadmissible_remedy),
                },
            )
        }
        Cause::Inconsistent { boards } => with_advice!(lang, hint_inconsistent, heuristic, boards),
        Cause::WrongSwap(swap) => with_advice!(lang, hint_wrong_swap, swap),
        Cause::WidePunctuation(place) => {
            with_advice!(
                lang,
                hint_wide_punctuation,
                place = places::in_words(lang, place)
            )
        }
        Cause::HiddenModule(file) => {
            with_advice!(lang, hint_hidden_module, file = visible::clipped(file, 60))
        }
        Cause::Python2 => with_advice!(lang, hint_python_2),
        Cause::Crash(place) => {
            with_advice!(lang, hint_crash_line, place = places::in_words(lang, place))
        }
    }
}

fn cause_of_length(lang: Lang, heuristic: &str, suspect: Suspect) -> String {
    match suspect {
        Suspect::Heuristic => tr!(lang, hint_suspect_heuristic, heuristic),
        Suspect::OpenList => tr!(lang, hint_suspect_open_list, heuristic),
        Suspect::Either => tr!(lang, hint_suspect_either),
        Suspect::Order => tr!(lang, hint_suspect_order),
    }
}
