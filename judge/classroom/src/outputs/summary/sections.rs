//! What the parts of the summary share: a titled list, cut where it grows long.

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::{FAINT, Line, STRONG, table};

use crate::folder::out_folder::RESULTS;
use crate::words::students::who;
use crate::{Class, Graded};

const MAX_ROWS: usize = 40;

/// Nothing if there are no rows.
pub fn section(lang: Lang, title: String, mut rows: Vec<Vec<Line>>) -> Vec<Line> {
    let (count, more) = (rows.len(), rows.len().saturating_sub(MAX_ROWS));
    rows.truncate(MAX_ROWS);
    let title =
        (count > 0).then(|| Line::styled(STRONG, &tr!(lang, grade_title_count, title, count)));
    let rest = tr!(lang, grade_more, more, results = RESULTS);
    title
        .into_iter()
        .chain(table(&rows))
        .chain((more > 0).then(|| Line::styled(FAINT, &rest)))
        .collect()
}

pub fn for_each_student(
    lang: Lang,
    title: String,
    class: &Class,
    say: impl Fn(&Graded) -> Option<String>,
) -> Vec<Line> {
    let row = |graded: &Graded| {
        let text = say(graded)?;
        Some(vec![
            Line::new(&who(&graded.student)),
            Line::new(&visible::clipped(&text.replace('\n', " "), 300)),
        ])
    };
    section(lang, title, class.students.iter().filter_map(row).collect())
}

/// Each pair is a student's index in the class, and what to say of them.
pub fn with_texts(
    lang: Lang,
    title: String,
    class: &Class,
    pairs: &[(usize, String)],
) -> Vec<Line> {
    let row = |(index, text): &(usize, String)| {
        let name = who(&class.students[*index].student);
        vec![Line::new(&name), Line::new(&visible::clipped(text, 100))]
    };
    section(lang, title, pairs.iter().map(row).collect())
}
