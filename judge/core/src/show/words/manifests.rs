//! What is wrong with a `problem.toml`.

use npuzzle_solver::BoardError;

use super::boards::{board_advice, board_error};
use super::{Complaint, list, shown};
use crate::Lang;
use crate::base::visible;
use crate::convention::BadCall;
use crate::problem::{HINT_CODES, ManifestFlaw, RubricFlaw};

const TOML_MESSAGE_COLUMNS: usize = 300;
const SOURCE_LINE_COLUMNS: usize = 80;
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

pub fn flaw(lang: Lang, flaw: &ManifestFlaw) -> Complaint {
    let (cause, advice) = match flaw {
        ManifestFlaw::Toml {
            message,
            source_line,
        } => return toml_error(lang, message, source_line),
        ManifestFlaw::UnknownFormat(format) => with_advice!(lang, manifest_unknown_format, format),
        ManifestFlaw::BadDue => with_advice!(lang, manifest_bad_due),
        ManifestFlaw::UnknownTimeZone(name) => {
            with_advice!(lang, manifest_unknown_time_zone, name = shown(name))
        }
        ManifestFlaw::BadItemName(name) => {
            with_advice!(lang, manifest_bad_item_name, name = shown(name))
        }
        ManifestFlaw::BadRubricLine(name, flaw) => rubric_line(lang, &shown(name), flaw),
        ManifestFlaw::NoCaseToVoid(name) => {
            with_advice!(lang, rubric_no_case_to_void, name = shown(name))
        }
        ManifestFlaw::BadShape => with_advice!(lang, manifest_bad_shape),
        ManifestFlaw::UnsupportedShape(shape) => {
            with_advice!(lang, manifest_unsupported_shape, shape)
        }
        ManifestFlaw::BadGoal(error) => {
            let advice = match error {
                BoardError::NotSquare(_) => tr!(lang, manifest_bad_goal),
                _ => board_advice(lang),
            };
            (format!("goal: {}", board_error(lang, error)), advice)
        }
        ManifestFlaw::NoPoints => with_advice!(lang, manifest_no_points),
        ManifestFlaw::OutOfRange { key, min, max } => {
            with_advice!(lang, manifest_out_of_range, key, min, max)
        }
        ManifestFlaw::ManyWithAConvention => with_advice!(lang, manifest_many_with_a_convention),
        ManifestFlaw::HeuristicOfNoMethod => with_advice!(lang, manifest_heuristic_of_no_method),
        ManifestFlaw::TooLargeForThisPuzzle(shape) => {
            with_advice!(lang, manifest_too_large_for_this_puzzle, shape)
        }
        ManifestFlaw::TwoBlanksWithoutBoards => with_advice!(lang, manifest_two_blanks),
        ManifestFlaw::NoGoalIsGiven => with_advice!(lang, manifest_no_goal_is_given),
        ManifestFlaw::BadLine => with_advice!(lang, manifest_bad_line),
        ManifestFlaw::BadBlank => with_advice!(lang, manifest_bad_blank),
        ManifestFlaw::UnknownPlaceholder(text) => {
            with_advice!(lang, manifest_unknown_placeholder, text = shown(text))
        }
        ManifestFlaw::AmbiguousDigits => with_advice!(lang, manifest_ambiguous_digits),
        ManifestFlaw::NoBoardIsGiven => with_advice!(lang, manifest_no_board_is_given),
        ManifestFlaw::BadCall(BadCall::Broken) => with_advice!(lang, manifest_broken_call),
        ManifestFlaw::BadCall(BadCall::QuotedPlaceholder) => {
            with_advice!(lang, manifest_quoted_placeholder)
        }
        ManifestFlaw::BadPattern(cause) => with_advice!(lang, manifest_bad_pattern, cause),
        ManifestFlaw::PatternWithoutGroup => with_advice!(lang, manifest_pattern_without_group),
        ManifestFlaw::BadMoves => with_advice!(lang, manifest_bad_moves),
        ManifestFlaw::ClashingWord(word) => {
            with_advice!(lang, manifest_clashing_word, word = shown(word))
        }
        ManifestFlaw::BadFileName(name) => {
            with_advice!(lang, manifest_bad_file_name, name = shown(name))
        }
        ManifestFlaw::OutputIsAnInput(name) => {
            with_advice!(lang, manifest_output_is_an_input, name = shown(name))
        }
        ManifestFlaw::BadPartName(name) => {
            with_advice!(lang, manifest_bad_part_name, name = shown(name))
        }
        ManifestFlaw::PartWithoutPoints(name) => {
            with_advice!(lang, manifest_part_without_points, name = shown(name))
        }
        ManifestFlaw::PartWithoutCases(name) => {
            with_advice!(lang, manifest_part_without_cases, name)
        }
        ManifestFlaw::AllCasesTooDeep => with_advice!(lang, manifest_all_cases_too_deep),
        ManifestFlaw::EmptyUnsolvable => with_advice!(lang, manifest_empty_unsolvable),
        ManifestFlaw::DigitsAboveTenCells => with_advice!(lang, manifest_digits_above_ten_cells),
        ManifestFlaw::CallWithMany => with_advice!(lang, manifest_call_with_many),
        ManifestFlaw::PointsForMissingGroup { group, groups } => {
            let groups = list(groups);
            with_advice!(lang, manifest_points_for_missing_group, group, groups)
        }
    };
    Complaint::new(cause, advice)
}

/// `message` is the TOML parser's own, and `source_line` is the line of which it speaks.
fn toml_error(lang: Lang, message: &str, source_line: &str) -> Complaint {
    if message.starts_with("unknown variant") {
        return unknown_variant(lang, message);
    }
    let message = visible::clipped(message, TOML_MESSAGE_COLUMNS);
    let line = visible::clipped(source_line, SOURCE_LINE_COLUMNS);
    let advice = if line.is_empty() {
        tr!(lang, manifest_toml_keys_format)
    } else if source_line.contains(CURLY_QUOTES) {
        tr!(lang, manifest_toml_use_straight, line)
    } else if message.starts_with("unknown") {
        tr!(lang, manifest_toml_correct_spelling, line)
    } else {
        tr!(lang, manifest_toml_correct_line, line)
    };
    Complaint::new(tr!(lang, manifest_toml_message, message), advice)
}

/// Rewords a message such as "unknown variant `x`, expected one of `a`, `b`".
fn unknown_variant(lang: Lang, message: &str) -> Complaint {
    let value = shown(between_backticks(message).next().unwrap_or_default());
    let mut known = Vec::new();
    if let Some((_, expected)) = message.rsplit_once("expected") {
        for name in between_backticks(expected) {
            known.push(format!("`{name}`"));
        }
    }
    let known = list(&known);
    Complaint::from(with_advice!(
        lang,
        manifest_toml_unknown_variant,
        value,
        known
    ))
}

fn between_backticks(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn rubric_line(lang: Lang, name: &str, flaw: &RubricFlaw) -> (String, String) {
    match flaw {
        RubricFlaw::BadName => with_advice!(lang, rubric_bad_name, name),
        RubricFlaw::BadText(most) => with_advice!(lang, rubric_bad_text, name, most),
        RubricFlaw::NotOneCost => with_advice!(lang, rubric_not_one_cost, name),
        RubricFlaw::UnknownHint(code) => {
            let codes = HINT_CODES.join(", ");
            with_advice!(lang, rubric_unknown_hint, name, code = shown(code), codes)
        }
        RubricFlaw::UnknownItem(item) => {
            with_advice!(lang, rubric_unknown_item, name, item = shown(item))
        }
    }
}
