//! Expected against actual. `-` marks a line that is wanted and absent, `+` one that is not wanted.

use anstyle::{AnsiColor, Style};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::line::{FAINT, Line, abridged};
use crate::Lang;
use crate::base::visible;

const COLUMNS: usize = 60;
const WANTED: Style = AnsiColor::Green.on_default();
const UNWANTED: Style = AnsiColor::Red.on_default();

/// The lines of the expected side, and those of the actual side.
pub fn sides(lang: Lang, expected: &str, actual: &str) -> (Vec<Line>, Vec<Line>) {
    // Space around a line does not matter to the verdict, so it is no difference here.
    let lines = |text| {
        str::trim_ascii(text)
            .lines()
            .map(str::trim_ascii)
            .collect::<Vec<_>>()
    };
    let (old, new) = (lines(expected), lines(actual));
    let (mut old_side, mut new_side) = (Vec::new(), Vec::new());
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let differs = operation.tag() != DiffTag::Equal;
        old_side.extend(
            old[operation.old_range()]
                .iter()
                .map(|&line| (differs, line)),
        );
        new_side.extend(
            new[operation.new_range()]
                .iter()
                .map(|&line| (differs, line)),
        );
    }
    (
        side(lang, &old_side, WANTED, "- "),
        side(lang, &new_side, UNWANTED, "+ "),
    )
}

fn side(lang: Lang, lines: &[(bool, &str)], style: Style, mark: &str) -> Vec<Line> {
    if lines.is_empty() {
        return vec![Line::styled(FAINT, &tr!(lang, diff_empty))];
    }
    abridged(lang, lines, 2, 2, |&(differs, line)| {
        let text = visible::clipped(line, COLUMNS).replace(' ', "·");
        match differs {
            true => Line::styled(style, &format!("{mark}{text}")),
            false => Line::new(&format!("  {text}")),
        }
    })
}
