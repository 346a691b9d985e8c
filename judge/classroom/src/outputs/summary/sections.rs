//! What the parts of the summary share: a titled list, cut where it grows long.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::{FAINT, Line, STRONG, table};

use crate::folder::out_folder::RESULTS;
use crate::{Class, Graded};

/// A list shows this many rows, and leaves the rest to `results.json`.
const MAX_ROWS: usize = 40;
/// What is said of a student is cut to this width.
const REMARK_COLUMNS: usize = 300;
/// Text from a sheet or a file's name is cut to this width.
pub const QUOTED_COLUMNS: usize = 100;

/// Gives the title with the number of rows, and then the rows. It is empty if there are none.
pub fn section(lang: Lang, title: &str, mut rows: Vec<Vec<Line>>) -> Vec<Line> {
    let count = rows.len();
    if count == 0 {
        return Vec::new();
    }
    let title = tr!(lang, grade_title_count, title, count);
    let mut lines = vec![Line::styled(STRONG, &title)];
    rows.truncate(MAX_ROWS);
    lines.extend(table(&rows));
    if count > MAX_ROWS {
        let rest = tr!(lang, grade_more, more = count - MAX_ROWS, results = RESULTS);
        lines.push(Line::styled(FAINT, &rest));
    }
    lines
}

/// Gives a section with a row for each student of whom `say` has anything to say.
pub fn for_each_student(
    lang: Lang,
    title: &str,
    class: &Class,
    say: impl Fn(&Graded) -> Option<String>,
) -> Vec<Line> {
    let mut rows = Vec::new();
    for graded in &class.students {
        if let Some(remark) = say(graded) {
            let remark = visible::clipped(&remark.replace('\n', " "), REMARK_COLUMNS);
            rows.push(vec![Line::new(&graded.student.shown()), Line::new(&remark)]);
        }
    }
    section(lang, title, rows)
}

/// Gives a row with a student, and then some text from a sheet or a file's name.
pub fn row_quoting(student: &str, text: &str) -> Vec<Line> {
    let text = visible::clipped(text, QUOTED_COLUMNS);
    vec![Line::new(student), Line::new(&text)]
}

/// Joins sentences into one remark. This is `None` if there are none.
pub fn in_one_remark(sentences: &[String]) -> Option<String> {
    if sentences.is_empty() {
        return None;
    }
    Some(sentences.join(" "))
}
