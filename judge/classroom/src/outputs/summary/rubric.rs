//! How many students have each line of the rubric.

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::Line;

use super::sections::{row_quoting, section};
use crate::Class;
use crate::words::students;

/// A line that nobody has is listed too, since its hint may never have been looked for.
pub fn lines(lang: Lang, class: &Class) -> Vec<Line> {
    let mut rows = Vec::new();
    for line in &class.problem.marking.rubric {
        let applied = class.students.iter().flat_map(|graded| &graded.mark.lines);
        let count = applied.filter(|each| each.line.name == line.name).count();
        let mut row = row_quoting(&line.name, &line.text);
        row.insert(1, Line::new(&students::count(lang, count)));
        rows.push(row);
    }
    section(lang, &tr!(lang, rubric_summary), rows)
}
