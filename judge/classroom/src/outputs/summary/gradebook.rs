//! What was done to the gradebook, and what was not.

use std::path::Path;

use npuzzle_core::render::line::{Line, STRONG, notice};
use npuzzle_core::{Lang, visible};

use super::sections::{section, system_name};
use crate::words::students::who;
use crate::{Class, Filled};

pub fn lines(lang: Lang, class: &Class, filled: &Filled, path: &Path) -> Vec<Line> {
    let Filled { column, out_of, cells_filled, .. } = filled;
    let path = path.display();
    let mut lines = vec![Line::styled(STRONG, &tr!(lang, grade_gradebook)).plain(&tr!(
        lang,
        grade_gradebook_filled,
        path,
        column,
        out_of,
        cells_filled
    ))];
    lines.extend(
        filled
            .comment_column
            .iter()
            .map(|column| Line::new(&tr!(lang, grade_comments_written, column))),
    );
    let upload = tr!(lang, grade_upload_the_gradebook, system = system_name(class));
    lines.extend((*cells_filled > 0).then(|| Line::new(&upload)));
    lines.extend(filled.namesakes.iter().map(|_| notice(lang, &tr!(lang, grade_matched_by_name))));
    lines.extend(filled.is_new_column.then(|| notice(lang, &tr!(lang, grade_column_added))));
    lines.extend(
        filled.is_scale_assumed.then(|| notice(lang, &tr!(lang, grade_scale_assumed, out_of))),
    );
    lines.extend(
        filled
            .overruled_maximum
            .map(|stated| notice(lang, &tr!(lang, grade_scale_overruled, stated, out_of))),
    );
    let row = |text: &str| vec![Line::new(&visible::clipped(text, 100))];
    let name = |index: usize| who(&class.students[index].student);
    let names = |indices: &[usize]| indices.iter().map(|&index| row(&name(index))).collect();
    let absent = filled.sent_nothing.iter().map(|(id, name)| row(&format!("{id} {name}")));
    let with_text = |pairs: &[(usize, String)]| {
        pairs.iter().map(|(index, text)| [row(&name(*index)), row(text)].concat()).collect()
    };
    let sections = [
        (tr!(lang, grade_marks_replaced), with_text(&filled.replaced)),
        (tr!(lang, grade_cells_left_alone), with_text(&filled.left_alone)),
        (tr!(lang, grade_comments_left_alone), names(&filled.comments_left_alone)),
        (tr!(lang, grade_namesakes), names(filled.namesakes.as_deref().unwrap_or_default())),
        (tr!(lang, grade_groups), with_text(&filled.groups)),
        (tr!(lang, grade_sent_nothing), absent.collect()),
        (tr!(lang, grade_not_on_the_roster), names(&filled.not_on_roster)),
        (tr!(lang, grade_roster_another_name), with_text(&filled.other_name)),
    ];
    lines.extend(sections.into_iter().flat_map(|(title, rows)| section(lang, title, rows)));
    lines
}
