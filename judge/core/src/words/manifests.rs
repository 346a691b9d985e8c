//! What is wrong with a `problem.toml`.

use npuzzle_solver::BoardError;

use super::boards::{board_advice, board_error};
use super::{Complaint, list};
use crate::problem::ManifestFlaw;
use crate::{Lang, visible};

pub fn flaw(lang: Lang, flaw: &ManifestFlaw) -> Complaint {
    let (cause, advice) = match flaw {
        ManifestFlaw::Toml { message, source_line } if message.starts_with("unknown variant") => {
            let value = visible::clipped(message.split('`').nth(1).unwrap_or_default(), 60);
            let known = message.rsplit_once("expected").map_or("", |(_, known)| known);
            let known: Vec<_> =
                known.split('`').skip(1).step_by(2).map(|value| format!("`{value}`")).collect();
            with_advice!(lang, manifest_toml_unknown_variant, value, known = list(&known))
        }
        ManifestFlaw::Toml { message, source_line } => {
            let (message, line) =
                (visible::clipped(message, 300), visible::clipped(source_line, 80));
            let advice = if line.is_empty() {
                tr!(lang, manifest_toml_keys_format)
            } else if source_line.contains(['“', '”', '‘', '’']) {
                tr!(lang, manifest_toml_use_straight, line)
            } else if message.starts_with("unknown") {
                tr!(lang, manifest_toml_correct_spelling, line)
            } else {
                tr!(lang, manifest_toml_correct_line, line)
            };
            (
                tr!(
                    lang,
                    manifest_toml_message,
                    message = lang.with_phrases("toml_phrase_", &message)
                ),
                advice,
            )
        }
        ManifestFlaw::UnknownFormat(format) => with_advice!(lang, manifest_unknown_format, format),
        ManifestFlaw::BadShape => with_advice!(lang, manifest_bad_shape),
        ManifestFlaw::UnsupportedShape(shape) => {
            with_advice!(lang, manifest_unsupported_shape, shape)
        }
        ManifestFlaw::BadGoal(error @ BoardError::NotSquare(_)) => {
            (format!("goal: {}", board_error(lang, error)), tr!(lang, manifest_bad_goal))
        }
        ManifestFlaw::NoPoints => with_advice!(lang, manifest_no_points),
        ManifestFlaw::BadGoal(error) => {
            (format!("goal: {}", board_error(lang, error)), board_advice(lang))
        }
        ManifestFlaw::OutOfRange { key, min, max } => {
            with_advice!(lang, manifest_out_of_range, key, min, max)
        }
        ManifestFlaw::EmptyUnsolvable => with_advice!(lang, manifest_empty_unsolvable),
        ManifestFlaw::DigitsAboveTenCells => with_advice!(lang, manifest_digits_above_ten_cells),
        ManifestFlaw::CallWithMany => with_advice!(lang, manifest_call_with_many),
        ManifestFlaw::PointsForMissingGroup { group, groups } => {
            with_advice!(lang, manifest_points_for_missing_group, group, groups = list(groups))
        }
    };
    Complaint::new(cause, advice)
}
