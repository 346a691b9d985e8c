//! The rubric's lines, the void cases and the comments on the source, as the student reads them.

use std::collections::BTreeMap;

use npuzzle_core::base::visible;
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Problem};

use crate::Graded;
use crate::facts::decision::Column;
use crate::facts::line_comment::LineComment;
use crate::grading::mark::{Mark, rounded};
use crate::students::new_work;

/// A line of the source is cut to this width where a comment quotes it.
const QUOTE_COLUMNS: usize = 160;

/// Gives a text for each line that applies, with what it has cost.
pub fn lines(lang: Lang, mark: &Mark) -> Vec<String> {
    let mut lines = Vec::new();
    for applied in &mark.lines {
        let mut text = applied.line.text.clone();
        if let Some(item) = &applied.line.item {
            text = tr!(lang, rubric_line_of_an_item, text, item);
        }
        let points = rounded(applied.cost.unwrap_or(0.0));
        if points > 0.0 && !mark.is_replaced {
            text = tr!(lang, rubric_line_with_its_cost, points, text);
        }
        lines.push(text);
    }
    lines
}

/// Names the void cases, if there are any.
pub fn void_cases(lang: Lang, problem: &Problem) -> Option<String> {
    let void = problem.cases_to_run().filter(|case| case.is_void);
    let names: Vec<String> = void.map(|case| case.name.clone()).collect();
    if names.is_empty() {
        return None;
    }
    Some(tr!(lang, rubric_void_cases, names = words::list(&names)))
}

/// Gives the place of each comment, the line that it is about, and then its text. `sources` has the
/// student's files by name.
pub fn comments(lang: Lang, graded: &Graded, sources: &BTreeMap<String, String>) -> Vec<String> {
    let mut lines = Vec::new();
    for comment in graded.student.ruling.line_comments() {
        let LineComment { file, line, text } = comment;
        if is_of_the_current_work(comment, graded) {
            lines.push(tr!(lang, rubric_comment_place, file, line));
            if let Some(source) = sources.get(file)
                && let Some(quote) = source.lines().nth(line - 1)
            {
                lines.push(format!(
                    "  | {}",
                    visible::clipped(quote.trim(), QUOTE_COLUMNS)
                ));
            }
        } else {
            lines.push(tr!(lang, rubric_comment_on_earlier_work, file, line));
        }
        lines.push(format!("  {text}"));
    }
    lines
}

/// In a later version of the file, the same number may be that of another line.
fn is_of_the_current_work(comment: LineComment, graded: &Graded) -> bool {
    let student = &graded.student;
    let first_with_it = student.decisions.iter().find(|decided| {
        decided.decision.column == Column::LineComments
            && LineComment::all_in(decided.decision.text()).contains(&comment)
    });
    first_with_it.is_some_and(|decided| {
        new_work::seen_by(decided, student, &graded.fingerprint) == graded.fingerprint
    })
}
