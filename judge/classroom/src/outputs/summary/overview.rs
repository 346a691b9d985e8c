//! How the class did as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use npuzzle_core::examine::hunt::Summary;
use npuzzle_core::show::render::line::{FAINT, Line, STRONG, table};
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Verdict};

use super::sections::section;
use crate::folder::record::EventKind;
use crate::grading::class::{Class, mean};
use crate::sheet::ids::add_once;
use crate::words::{misconceptions, students};
use crate::{Origin, systems};

pub fn lines(lang: Lang, class: &Class) -> Vec<Line> {
    let mut lines = vec![title(lang, class), course_systems(lang, class)];
    lines.extend(what_was_counted(lang, class));
    lines.extend(students_by_verdict(lang, class));
    if let Some((mean, median)) = class.mean_and_median() {
        let max = class.max_score();
        let averages = tr!(lang, grade_mean_median_out, mean, median, max);
        lines.push(Line::new(&averages));
    }
    lines.extend(mean_by_part(lang, class));
    lines.extend(lateness(lang, class));
    lines.extend(hunts(lang, class));
    lines
}

/// Counts the students who have each misconception, with the commonest first.
pub fn misconceptions(lang: Lang, class: &Class) -> Vec<Line> {
    let mut counts = BTreeMap::<String, usize>::new();
    for graded in &class.students {
        for name in misconceptions::of(lang, graded) {
            *counts.entry(name).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let mut rows = Vec::new();
    for (name, count) in counts {
        rows.push(vec![
            Line::new(&name),
            Line::new(&students::count(lang, count)),
        ]);
    }
    section(lang, &tr!(lang, grade_misconceptions), rows)
}

fn title(lang: Lang, class: &Class) -> Line {
    let count = students::count(lang, class.students.len());
    let run = class.cases_run;
    let facts = tr!(lang, grade_cases_run_now, run, isolation = class.isolation);
    Line::styled(STRONG, &class.problem.title)
        .plain(&format!(": {count}"))
        .with(FAINT, &format!("   {facts}"))
}

fn course_systems(lang: Lang, class: &Class) -> Line {
    let mut origins = class.systems();
    // A few files that were named by hand do not make the class any less a course system's.
    if origins.len() > 1 {
        origins.remove(&Origin::Plain);
    }
    let mut names = Vec::new();
    for origin in origins {
        names.push(match origin {
            Origin::Plain => tr!(lang, grade_named_by_hand),
            _ => systems::of(origin).name().into(),
        });
    }
    Line::new(&tr!(lang, grade_system, systems = words::list(&names)))
}

/// Says what the marks come from, unless that is just this command's download.
fn what_was_counted(lang: Lang, class: &Class) -> Option<Line> {
    let mut paths = Vec::new();
    for entry in &class.entries {
        if matches!(entry.kind, EventKind::Download | EventKind::Sheet) {
            add_once(&mut paths, entry.path.clone());
        }
    }
    if let Some(roster) = class
        .entries
        .iter()
        .rfind(|entry| entry.kind == EventKind::Roster)
    {
        paths.push(roster.path.clone());
    }
    if paths.len() <= 1 {
        return None;
    }
    let paths = words::list(&paths);
    Some(Line::new(&tr!(lang, grade_counted, paths)))
}

fn students_by_verdict(lang: Lang, class: &Class) -> Vec<Line> {
    let mut counts = BTreeMap::<Verdict, usize>::new();
    for graded in &class.students {
        *counts.entry(graded.verdict()).or_default() += 1;
    }
    let mut rows = Vec::new();
    for (verdict, count) in counts {
        let verdict = words::verdict(lang, verdict);
        rows.push(vec![Line::new(&verdict), Line::new(&format!("{count:>4}"))]);
    }
    table(&rows)
}

/// This is empty for a problem without parts.
fn mean_by_part(lang: Lang, class: &Class) -> Vec<Line> {
    let mut rows = Vec::new();
    for part in class.problem.parts() {
        let Some(name) = &part.name else {
            continue;
        };
        let results = class.results_on(part);
        let scores: Vec<f64> = results.iter().map(|result| result.score(None)).collect();
        let score = mean(&scores);
        let points = tr!(lang, summary_points, score, max_score = part.max_score());
        rows.push(vec![Line::new(name), Line::new(&points)]);
    }
    table(&rows)
}

fn lateness(lang: Lang, class: &Class) -> Option<Line> {
    let late = class
        .students
        .iter()
        .filter(|graded| graded.mark.is_late)
        .count();
    if late == 0 {
        return None;
    }
    let percent = class.problem.marking.late_per_day;
    let text = if percent == 0.0 {
        tr!(lang, grade_late_no_penalty, late)
    } else {
        tr!(lang, grade_late, late, percent)
    };
    Some(Line::new(&text))
}

fn hunts(lang: Lang, class: &Class) -> Option<Line> {
    let mut hunted: usize = 0;
    let mut found: usize = 0;
    for graded in &class.students {
        if graded.hunts().any(Summary::has_run) {
            hunted += 1;
        }
        if graded.hunts().any(Summary::has_counterexample) {
            found += 1;
        }
    }
    if hunted == 0 {
        return None;
    }
    let text = tr!(lang, grade_hunted_failing_board, hunted, found);
    Some(Line::new(&text))
}
