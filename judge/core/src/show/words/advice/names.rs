//! A few words for each cause, for lists and tables.

use super::search;
use crate::Lang;
use crate::examine::diagnosis::{Cause, Change, ChangeHint};

pub fn cause_name(lang: Lang, cause: &Cause) -> String {
    match cause {
        Cause::Convention(change) => change_name(lang, change),
        Cause::IgnoresInput => tr!(lang, cause_same_output),
        Cause::OffByOne { .. } | Cause::PathOffByOne { .. } => tr!(lang, cause_off_by_one),
        Cause::WrongGoal(_) => tr!(lang, cause_wrong_goal),
        Cause::StatesAWrongCount => tr!(lang, cause_wrong_count),
        Cause::ShowsAnIllegalPath => tr!(lang, cause_illegal_path),
        Cause::UnrunCell(_) => tr!(lang, cause_unrun_cell),
        Cause::BelowMinimum { .. } | Cause::PathWraps => tr!(lang, cause_below_minimum),
        Cause::NotShortest(_) => tr!(lang, cause_not_shortest),
        Cause::IgnoresCost => tr!(lang, cause_ignores_cost),
        Cause::ForgetsABlank => tr!(lang, cause_forgets_a_blank),
        Cause::CountsNodes => tr!(lang, cause_counts_nodes),
        Cause::SwappedDirections(_) => tr!(lang, cause_swapped_directions),
        Cause::ReversedPath { .. } => tr!(lang, cause_reversed_path),
        Cause::Search(hint) => search::name_of_the_flaw(lang, hint),
        Cause::HiddenModule(_) => tr!(lang, cause_hidden_module),
        Cause::WidePunctuation(_) => tr!(lang, cause_wide_punctuation),
        Cause::Python2 => tr!(lang, cause_python_2),
        Cause::Crash(_) => tr!(lang, verdict_runtime_error),
        Cause::SolvedBoard => tr!(lang, cause_solved_board),
        Cause::FalseUnsolvable(_) => tr!(lang, cause_false_unsolvable),
        Cause::MissingEntryPoint(_) => tr!(lang, cause_missing_entry_point),
        Cause::RunsAtImport(_) => tr!(lang, cause_runs_at_import),
        Cause::SlowSearch { .. } | Cause::NoParityTest => tr!(lang, cause_slow_search),
        Cause::Inadmissible { .. } => tr!(lang, cause_inadmissible_heuristic),
        Cause::Inconsistent { .. } => tr!(lang, cause_inconsistent_heuristic),
        Cause::WrongSwap(swap) => tr!(lang, cause_wrong_swap, swap),
    }
}

fn change_name(lang: Lang, change: &Change) -> String {
    match change.hint() {
        ChangeHint::InputStyle => tr!(lang, cause_input_style),
        ChangeHint::IgnoresInput => tr!(lang, cause_ignores_input),
        ChangeHint::MissingEntryPoint => tr!(lang, cause_missing_entry_point),
        ChangeHint::Window => tr!(lang, cause_window),
        ChangeHint::NoAnswer => tr!(lang, cause_no_answer),
        ChangeHint::CellOrder => tr!(lang, cause_cell_order),
        ChangeHint::ExtraOutput => tr!(lang, cause_extra_output),
        ChangeHint::WrongAlphabet => tr!(lang, cause_wrong_alphabet),
        ChangeHint::SwappedDirections => tr!(lang, cause_swapped_directions),
        ChangeHint::OutputStyle => tr!(lang, cause_output_style),
    }
}
