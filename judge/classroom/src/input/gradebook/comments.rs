//! The gradebook's column of comments, where a person's own are never replaced.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;

use crate::sheet;
use crate::systems::System;

/// A comment is cut off at this width.
const MAX_COMMENT_WIDTH: usize = 4000;

/// Gives the text as one line, with a start and an end by which a later export shows that it is
/// the judge's and that nobody has added to it.
pub fn signed(lang: Lang, text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let text = visible::clipped(&lines.join(" "), MAX_COMMENT_WIDTH);
    let start = tr!(lang, comment_start);
    let end = tr!(lang, comment_end);
    format!("{start}{text} {end}")
}

/// Whether the cell is empty, or holds a comment that the judge has signed in any language.
pub fn may_replace(cell: &str) -> bool {
    let cell = cell.trim_start_matches("<p>").trim_end_matches("</p>");
    cell.is_empty() || Lang::all().any(|lang| is_signed(lang, cell))
}

fn is_signed(lang: Lang, comment: &str) -> bool {
    comment.starts_with(&tr!(lang, comment_start)) && comment.ends_with(&tr!(lang, comment_end))
}

/// Escapes the comment, so that neither Excel nor the course system takes it for anything but text.
pub fn for_a_cell(system: &dyn System, comment: &str) -> String {
    if system.shows_comments_as_html() {
        sheet::without_formulas(&visible::html_escaped(comment))
    } else {
        sheet::without_formulas(comment)
    }
}
