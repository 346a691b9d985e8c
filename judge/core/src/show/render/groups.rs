//! The table of how a program did in each group of cases, or in each part.

use std::collections::BTreeMap;

use super::line::{BAD, Line, PLAIN, abridged, table};
use crate::show::view::PartView;
use crate::show::words;
use crate::{Lang, Verdict, View};

const MAX_GROUPS_SHOWN: usize = 12;

/// Gives a row for each part. Where there is only one part, it gives a row for each group.
pub fn group_table(lang: Lang, view: &View) -> Vec<Line> {
    let mut rows = Vec::new();
    if view.parts.len() > 1 {
        for part in &view.parts {
            rows.push(row(lang, part, None));
        }
        return table(&rows);
    }
    let part = &view.parts[0];
    for group in part.groups() {
        rows.push(row(lang, part, Some(group)));
    }
    abridged(lang, &table(&rows), MAX_GROUPS_SHOWN, 0, Line::clone)
}

/// Gives the cells for one group, or without one for the whole part.
fn row(lang: Lang, part: &PartView, group: Option<&str>) -> Vec<Line> {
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

    let name = group.or(part.subject.part).unwrap_or_default();
    let style = if passed == total { PLAIN } else { BAD };
    let score = part.score(group);
    let max_score = part.max_score(group);
    vec![
        Line::new(name),
        Line::styled(style, &format!("{passed}/{total}")),
        Line::new(&tr!(lang, summary_points, score, max_score)),
        Line::new(&failures.join(", ")),
    ]
}
