//! The gradebook's column of comments, where a person's own are never replaced.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;

use crate::sheet;
use crate::systems::System;

const MAX_COLUMNS: usize = 4000;

/// With a start and an end by which a later export shows that nobody has changed it.
pub fn signed(lang: Lang, text: &str) -> String {
    let text = visible::clipped(&Vec::from_iter(text.lines()).join(" "), MAX_COLUMNS);
    format!(
        "{}{text} {}",
        tr!(lang, comment_start),
        tr!(lang, comment_end)
    )
}

pub fn may_replace(cell: &str) -> bool {
    let cell = cell.trim_start_matches("<p>").trim_end_matches("</p>");
    let is_signed = |lang| {
        cell.starts_with(&tr!(lang, comment_start)) && cell.ends_with(&tr!(lang, comment_end))
    };
    cell.is_empty() || Lang::all().any(is_signed)
}

pub fn for_a_cell(system: &dyn System, comment: &str) -> String {
    match system.shows_comments_as_html() {
        true => sheet::without_formulas(&visible::html_escaped(comment)),
        false => sheet::without_formulas(comment),
    }
}
