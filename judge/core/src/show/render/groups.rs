//! The table of how a program did in each group of cases, or in each part.

use std::collections::BTreeMap;

use super::line::{BAD, Line, PLAIN, abridged, table};
use crate::show::view::PartView;
use crate::show::words;
use crate::{Lang, Verdict, View};

const MAX_GROUPS_SHOWN: usize = 12;

/// How a program did in one group, or in one part.
pub struct GroupRow<'a> {
    pub name: &'a str,
    /// These are the count passed, the points, and the failures.
    pub figures: Vec<Line>,
}

pub fn group_table(lang: Lang, view: &View) -> Vec<Line> {
    let mut rows = Vec::new();
    for GroupRow { name, figures } in group_rows(lang, view) {
        let mut cells = vec![Line::new(name)];
        cells.extend(figures);
        rows.push(cells);
    }
    if view.parts.len() > 1 {
        return table(&rows);
    }
    abridged(lang, &table(&rows), MAX_GROUPS_SHOWN, 0, Line::clone)
}

/// Gives a row for each part. Where there is only one part, it gives a row for each group.
pub fn group_rows<'a>(lang: Lang, view: &View<'a>) -> Vec<GroupRow<'a>> {
    let mut rows = Vec::new();
    if let [part] = view.parts.as_slice() {
        for group in part.groups() {
            let name = part.name_of_group(group);
            let figures = figures(lang, part, Some(group));
            rows.push(GroupRow { name, figures });
        }
        return rows;
    }
    for part in &view.parts {
        let name = part.subject.part.unwrap_or_default();
        let figures = figures(lang, part, None);
        rows.push(GroupRow { name, figures });
    }
    rows
}

/// Gives the cells for one group, or without one for the whole part.
fn figures(lang: Lang, part: &PartView, group: Option<&str>) -> Vec<Line> {
    let mut counts = BTreeMap::<Verdict, usize>::new();
    for case in part.cases() {
        if group.is_none_or(|group| case.group == group) {
            *counts.entry(case.verdict).or_default() += 1;
        }
    }
    let total: usize = counts.values().sum();
    let passed = counts.remove(&Verdict::Accepted).unwrap_or(0);
    let mut failures = Vec::new();
    for (verdict, count) in counts {
        failures.push(format!("{count} {}", words::verdict(lang, verdict)));
    }

    let style = if passed == total { PLAIN } else { BAD };
    let score = part.score(group);
    let max_score = part.max_score(group);
    vec![
        Line::styled(style, &format!("{passed}/{total}")),
        Line::new(&tr!(lang, summary_points, score, max_score)),
        Line::new(&failures.join(", ")),
    ]
}
