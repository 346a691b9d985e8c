//! An expected answer against the actual one. `-` marks a line that is wanted and absent, and `+`
//! one that is not wanted.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::line::{FAINT, Line, UNWANTED, WANTED, abridged};
use crate::Lang;
use crate::base::visible;

/// Each line is cut to this width.
const COLUMNS: usize = 60;
/// A long side shows this many lines at each end.
const LINES_AT_EACH_END: usize = 2;

/// The two sides of a comparison. Each has at least one line.
pub struct Sides {
    pub expected: Vec<Line>,
    pub actual: Vec<Line>,
}

enum DiffLine<'t> {
    Same(&'t str),
    Wanted(&'t str),
    Unwanted(&'t str),
}

pub fn sides(lang: Lang, expected: &str, actual: &str) -> Sides {
    let expected = trimmed_lines(expected);
    let actual = trimmed_lines(actual);
    let mut expected_side = Vec::new();
    let mut actual_side = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, &expected, &actual) {
        let expected_lines = expected[operation.old_range()].iter().copied();
        let actual_lines = actual[operation.new_range()].iter().copied();
        if operation.tag() == DiffTag::Equal {
            expected_side.extend(expected_lines.map(DiffLine::Same));
            actual_side.extend(actual_lines.map(DiffLine::Same));
        } else {
            expected_side.extend(expected_lines.map(DiffLine::Wanted));
            actual_side.extend(actual_lines.map(DiffLine::Unwanted));
        }
    }
    Sides {
        expected: draw_side(lang, &expected_side),
        actual: draw_side(lang, &actual_side),
    }
}

/// Space around a line does not matter to the verdict, so it is no difference here.
fn trimmed_lines(text: &str) -> Vec<&str> {
    text.trim_ascii().lines().map(str::trim_ascii).collect()
}

fn draw_side(lang: Lang, lines: &[DiffLine]) -> Vec<Line> {
    if lines.is_empty() {
        return vec![Line::styled(FAINT, &tr!(lang, diff_empty))];
    }
    abridged(lang, lines, LINES_AT_EACH_END, LINES_AT_EACH_END, draw_line)
}

fn draw_line(line: &DiffLine) -> Line {
    match line {
        DiffLine::Same(text) => Line::new(&format!("  {}", with_visible_spaces(text))),
        DiffLine::Wanted(text) => Line::styled(WANTED, &format!("- {}", with_visible_spaces(text))),
        DiffLine::Unwanted(text) => {
            Line::styled(UNWANTED, &format!("+ {}", with_visible_spaces(text)))
        }
    }
}

fn with_visible_spaces(text: &str) -> String {
    visible::clipped(text, COLUMNS).replace(' ', "·")
}
