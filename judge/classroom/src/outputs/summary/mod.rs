//! The end of `grade`: how the class did, then what the instructor should look at.

mod gradebook;
mod notices;
mod roster;
mod sections;
mod steps;

use std::collections::BTreeMap;
use std::path::Path;

use npuzzle_core::Part;
use npuzzle_core::base::visible;
use npuzzle_core::examine::hunt::Summary;
use npuzzle_core::problem::{Item, total_points};
use npuzzle_core::show::render::line::{BAD, FAINT, Line, NOTE, STRONG, notice, table};
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Verdict};

use super::Written;
use super::review::Review;
use crate::facts::decision::Column;
use crate::folder::out_folder::{
    FEEDBACK, GRADES_CSV, GRADES_XLSX, MARKING_SHEET, REPORT, REPORTS, RESULTS, SOURCES,
};
use crate::folder::record::Kind;
use crate::grading::graded::Move;
use crate::input::overrides;
use crate::sheet::ids::add_once;
use crate::words::marks;
use crate::words::students::{
    who, {self},
};
use crate::{Class, Graded, Origin, systems};
use sections::{for_each_student, section};

pub fn summary(lang: Lang, class: &Class, out: &Path, written: &Written) -> Vec<Line> {
    let filled = class.gradebook.as_ref().zip(written.gradebook.as_ref());
    let review = |kind| review(lang, class, out, kind);
    let sections = [
        overview(lang, class),
        for_each_student(lang, tr!(lang, grade_several_attempts), class, |graded| {
            students::attempts(lang, &graded.work)
        }),
        for_each_student(lang, tr!(lang, grade_overrides), class, |it| {
            exception(lang, class, it)
        }),
        review(Review::Override),
        review(Review::BlindSearch),
        review(Review::Form),
        review(Review::BeyondTheCases),
        review(Review::MissingPart),
        identical(lang, class),
        moves(lang, class),
        review(Review::NeedsAttention),
        review(Review::JudgeError),
        review(Review::Conflict),
        review(Review::DaysLate),
        unmarked(lang, class, out),
        roster::lines(lang, class),
        review(Review::Unlisted),
        filled.map_or(Vec::new(), |(it, name)| {
            gradebook::lines(lang, class, it, &out.join(name))
        }),
        failed_alike(lang, class),
        notices::all(lang, class, out, written)
            .iter()
            .map(|text| notice(lang, text))
            .collect(),
        outputs(lang, class, out),
        steps::lines(lang, class, out, written),
    ];
    let sections: Vec<_> = sections
        .into_iter()
        .filter(|lines| !lines.is_empty())
        .collect();
    sections.join(&Line::default())
}

fn overview(lang: Lang, class: &Class) -> Vec<Line> {
    let (count, isolation) = (students::count(lang, class.students.len()), class.isolation);
    let run = class.cases_run;
    let title = Line::styled(STRONG, &class.problem.title).plain(&format!(": {count}"));
    let facts = tr!(lang, grade_cases_run_now, run, isolation);
    let mut counts = BTreeMap::<Verdict, usize>::new();
    class
        .students
        .iter()
        .for_each(|graded| *counts.entry(graded.verdict()).or_default() += 1);
    let row = |(verdict, count): (_, usize)| {
        vec![
            Line::new(&words::verdict(lang, verdict)),
            Line::new(&format!("{count:>4}")),
        ]
    };
    let mut lines = vec![title.with(FAINT, &format!("   {facts}"))];
    let system = |origin| match origin {
        Origin::Plain => tr!(lang, grade_named_by_hand),
        _ => systems::of(origin).name().into(),
    };
    // A few files that were named by hand do not make the class any less a course system's.
    let mut origins = class.systems();
    if origins.len() > 1 {
        origins.remove(&Origin::Plain);
    }
    let systems = words::list(&Vec::from_iter(origins.into_iter().map(system)));
    lines.push(Line::new(&tr!(lang, grade_system, systems)));
    lines.extend(sources(lang, class));
    lines.extend(table(&counts.into_iter().map(row).collect::<Vec<_>>()));
    let (max, late) = (
        class.max_score(),
        class.students.iter().filter(|g| g.mark.is_late).count(),
    );
    lines.extend(
        class
            .mean_and_median()
            .map(|(mean, median)| Line::new(&tr!(lang, grade_mean_median_out, mean, median, max))),
    );
    lines.extend(table(&mean_by_part(lang, class)));
    let lateness = match class.problem.marking.late_per_day {
        0.0 => tr!(lang, grade_late_no_penalty, late),
        percent => tr!(lang, grade_late, late, percent),
    };
    lines.extend((late > 0).then(|| Line::new(&lateness)));
    let those = |test: fn(&Summary) -> bool| {
        class
            .students
            .iter()
            .filter(|graded| graded.hunts().any(test))
            .count()
    };
    let (hunted, found) = (those(Summary::has_run), those(Summary::has_counterexample));
    lines.extend(
        (hunted > 0).then(|| Line::new(&tr!(lang, grade_hunted_failing_board, hunted, found))),
    );
    lines
}

/// What the marks come from, unless that is just this command's download.
fn sources(lang: Lang, class: &Class) -> Option<Line> {
    let mut paths = Vec::new();
    for entry in &class.entries {
        if matches!(entry.kind, Kind::Download | Kind::Sheet) {
            add_once(&mut paths, entry.path.clone());
        }
    }
    paths.extend(
        class
            .entries
            .iter()
            .rfind(|it| it.kind == Kind::Roster)
            .map(|it| it.path.clone()),
    );
    (paths.len() > 1).then(|| Line::new(&tr!(lang, grade_counted, paths = words::list(&paths))))
}

/// Where there are items, everyone has a mark and a comment, so only the rest is listed.
fn exception(lang: Lang, class: &Class, graded: &Graded) -> Option<String> {
    let ruling = &graded.student.ruling;
    let mut said = Vec::from_iter(students::partners(lang, &graded.student));
    if ruling.is_an_exception() || class.problem.marking.items.is_empty() {
        said.extend(marks::ruling(lang, ruling, &graded.mark));
    }
    said.into_iter()
        .reduce(|one, other| format!("{one} {other}"))
}

fn mean_by_part(lang: Lang, class: &Class) -> Vec<Vec<Line>> {
    let row = |(index, part): (usize, &Part)| {
        let graded = class
            .students
            .iter()
            .filter_map(|graded| graded.parts().get(index));
        let scores: Vec<_> = graded
            .map(|part| part.assessment.report.score(None).0)
            .collect();
        let score = total_points(scores.iter().map(|score| score / scores.len() as f64));
        let mean = tr!(lang, summary_points, score, max_score = part.max_score());
        Some(vec![Line::new(part.name.as_ref()?), Line::new(&mean)])
    };
    class
        .problem
        .parts()
        .iter()
        .enumerate()
        .filter_map(row)
        .collect()
}

/// With what to do about them, where that is done outside the page too.
fn review(lang: Lang, class: &Class, out: &Path, kind: Review) -> Vec<Line> {
    let title = kind.title_and_step(lang).0;
    let mut lines = for_each_student(lang, title, class, |graded| {
        kind.finding(lang, class, graded)
    });
    let file = out.join(overrides::DEFAULT_NAME);
    let is_for_nothing = || {
        class
            .problem
            .parts()
            .iter()
            .all(|part| part.adapted_credit == 0.0)
            && class
                .students
                .iter()
                .any(|graded| graded.adapted_score().is_some())
    };
    let (style, how) = match kind {
        _ if lines.is_empty() => return lines,
        Review::NeedsAttention => (NOTE, tr!(lang, grade_how_to_settle, file = file.display())),
        Review::JudgeError => (BAD, tr!(lang, grade_judge_errors)),
        Review::DaysLate => (
            NOTE,
            tr!(lang, grade_how_to_give_days, file = file.display()),
        ),
        Review::Conflict => (NOTE, tr!(lang, grade_how_to_settle_a_conflict)),
        Review::Unlisted => (NOTE, tr!(lang, grade_how_to_match, file = file.display())),
        Review::Form if is_for_nothing() => (NOTE, tr!(lang, grade_adapted_earn_nothing)),
        _ => return lines,
    };
    lines.extend(how.lines().map(|line| Line::styled(style, line)));
    lines
}

fn unmarked(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let row = |(index, item): (usize, &Item)| {
        let waiting = class.students.iter().filter(|graded| {
            let is_disputed = graded
                .student
                .ruling
                .is_disputed(&Column::Item(item.name.clone()));
            graded.mark.waits_for_item(index) && !is_disputed
        });
        let names: Vec<_> = waiting.map(|graded| who(&graded.student)).collect();
        let cells = [
            item.name.clone(),
            students::count(lang, names.len()),
            words::list(&names),
        ];
        (!names.is_empty()).then(|| cells.iter().map(|cell| Line::new(cell)).collect())
    };
    let rows = class
        .problem
        .marking
        .items
        .iter()
        .enumerate()
        .filter_map(row)
        .collect();
    let mut lines = section(lang, tr!(lang, grade_unmarked), rows);
    let [page, sheet] = [REPORT, MARKING_SHEET].map(|name| out.join(name).display().to_string());
    let how = Line::styled(NOTE, &tr!(lang, grade_how_to_mark, page, sheet));
    lines.extend((!lines.is_empty()).then_some(how));
    lines
}

fn failed_alike(lang: Lang, class: &Class) -> Vec<Line> {
    let warning = |(part, verdict): (&Part, _)| {
        let (name, verdict) = (
            part.name.as_ref().unwrap_or(&part.problem_name),
            words::verdict(lang, verdict),
        );
        Line::styled(BAD, &tr!(lang, grade_all_fail_alike, name, verdict))
    };
    class
        .parts_failed_alike()
        .into_iter()
        .map(warning)
        .collect()
}

fn identical(lang: Lang, class: &Class) -> Vec<Line> {
    let mut groups = BTreeMap::<usize, Vec<String>>::new();
    for graded in &class.students {
        if let Some(number) = graded.identical_set() {
            groups.entry(number).or_default().push(who(&graded.student));
        }
    }
    let rows = groups
        .values()
        .map(|group| vec![Line::new(&words::list(group))]);
    section(
        lang,
        tr!(lang, grade_sets_identical_submissions),
        rows.collect(),
    )
}

fn moves(lang: Lang, class: &Class) -> Vec<Line> {
    if class.previous.is_none() {
        return Vec::new();
    }
    let shown = |score: Option<f64>| score.map_or(tr!(lang, grade_none), |score| score.to_string());
    let rows = class.moves().into_iter().map(|Move { graded, before }| {
        let change = match before {
            None => format!("{} -> {}", tr!(lang, grade_new), shown(graded.score())),
            Some(before) if before.score == graded.score() => {
                let (from, to) = (shown(before.earned_score), shown(graded.mark.cases));
                tr!(lang, grade_cases_fell, from, to)
            }
            Some(before) => format!("{} -> {}", shown(before.score), shown(graded.score())),
        };
        vec![Line::new(&who(&graded.student)), Line::new(&change)]
    });
    let mut lines = section(lang, tr!(lang, grade_scores_moved), rows.collect());
    if lines.is_empty() {
        lines.push(Line::new(&tr!(lang, grade_no_score_moved)));
    }
    let dropped = class.dropped().into_iter().map(|mark| {
        let name = visible::clipped(&format!("{} {}", mark.id, mark.name), 50);
        vec![Line::new(&name), Line::new(&shown(mark.score))]
    });
    lines.extend(section(
        lang,
        tr!(lang, grade_no_longer_listed),
        dropped.collect(),
    ));
    lines
}

fn outputs(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let has_reports = class
        .students
        .iter()
        .any(|graded| !graded.work.reports.is_empty());
    let mut others = vec![
        GRADES_XLSX,
        GRADES_CSV,
        RESULTS,
        MARKING_SHEET,
        FEEDBACK,
        SOURCES,
    ];
    others.extend(has_reports.then_some(REPORTS));
    let (report, others) = (out.join(REPORT), others.join(", "));
    vec![Line::new(&tr!(
        lang,
        grade_open_the_report,
        report = report.display(),
        others
    ))]
}
