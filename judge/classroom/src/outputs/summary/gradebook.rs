//! What was done to the gradebook, and what was not.

use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, STRONG, notice};

use super::sections::{section, with_texts};
use crate::words::students::who;
use crate::{Class, Filled};

pub fn lines(lang: Lang, class: &Class, filled: &Filled, path: &Path) -> Vec<Line> {
    let Filled {
        column,
        out_of,
        cells_filled,
        ..
    } = filled;
    let path = path.display();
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
    lines.extend(with_texts(
        lang,
        tr!(lang, grade_marks_replaced),
        class,
        &filled.replaced,
    ));
    lines.extend(with_texts(
        lang,
        tr!(lang, grade_cells_left_alone),
        class,
        &filled.left_alone,
    ));
    let name = |index: &usize| vec![Line::new(&who(&class.students[*index].student))];
    let names = filled.comments_left_alone.iter().map(name).collect();
    lines.extend(section(lang, tr!(lang, grade_comments_left_alone), names));
    lines
}
