//! What was done to the gradebook, and what was not.

use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, STRONG, notice};

use super::sections::{row_quoting, section};
use crate::input::gradebook::{Filled, OldCell};

/// `path` is where the filled copy was written.
pub fn lines(lang: Lang, filled: &Filled, path: &Path) -> Vec<Line> {
    let path = path.display();
    let column = &filled.column;
    let out_of = filled.out_of;
    let cells_filled = filled.cells_filled;
    let facts = tr!(
        lang,
        grade_gradebook_filled,
        path,
        column,
        out_of,
        cells_filled
    );
    let mut lines = vec![Line::styled(STRONG, &tr!(lang, grade_gradebook)).plain(&facts)];
    if let Some(column) = &filled.comment_column {
        lines.push(Line::new(&tr!(lang, grade_comments_written, column)));
    }
    if filled.is_new_column {
        lines.push(notice(lang, &tr!(lang, grade_column_added)));
    }
    if filled.is_scale_assumed {
        lines.push(notice(lang, &tr!(lang, grade_scale_assumed, out_of)));
    }

    let title = tr!(lang, grade_marks_replaced);
    lines.extend(old_cells(lang, &title, &filled.replaced));
    let title = tr!(lang, grade_cells_left_alone);
    lines.extend(old_cells(lang, &title, &filled.left_alone));
    lines.extend(comments_left_alone(lang, &filled.comments_left_alone));
    lines
}

fn old_cells(lang: Lang, title: &str, cells: &[OldCell]) -> Vec<Line> {
    let rows = cells
        .iter()
        .map(|cell| row_quoting(&cell.student, &cell.text));
    section(lang, title, rows.collect())
}

fn comments_left_alone(lang: Lang, students: &[String]) -> Vec<Line> {
    let rows = students.iter().map(|student| vec![Line::new(student)]);
    section(lang, &tr!(lang, grade_comments_left_alone), rows.collect())
}
