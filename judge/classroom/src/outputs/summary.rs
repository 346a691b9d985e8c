//! The end of `grade`: how the class did, then what the instructor should look at.

use std::collections::BTreeMap;
use std::path::Path;

use npuzzle_core::hunt::Summary;
use npuzzle_core::problem::total_points;
use npuzzle_core::render::line::{BAD, FAINT, Line, NOTE, STRONG, notice, table};
use npuzzle_core::{Explain, Lang, Problem, Verdict, visible, words};

use super::Written;
use crate::out_folder::{FEEDBACK, GRADES_CSV, GRADES_XLSX, REPORT, RESULTS, SOURCES};
use crate::words::students::{self, who};
use crate::{Class, Filled, Graded, Override, overrides};

const MAX_ROWS: usize = 40;

pub fn summary(lang: Lang, class: &Class, out: &Path, written: &Written) -> Vec<Line> {
    let gradebook = class.gradebook.as_ref().zip(written.gradebook.as_ref());
    let sections = [
        overview(lang, class),
        for_each_student(lang, tr!(lang, grade_several_attempts), class, |graded| {
            students::attempts(lang, &graded.student)
        }),
        for_each_student(lang, tr!(lang, grade_overrides), class, |graded| {
            students::ruling(lang, graded.ruling.as_ref()?, graded.earned())
        }),
        for_each_student(lang, tr!(lang, grade_review_overrides), class, |graded| {
            students::unheeded(lang, graded)
        }),
        for_each_student(lang, tr!(lang, grade_review_blind_searches), class, |graded| {
            graded
                .blind_search()
                .map(|(part, search)| part.named(words::audit::search(lang, search)))
        }),
        faults_of_form(lang, class),
        for_each_student(lang, tr!(lang, grade_review_fail_beyond), class, |graded| {
            students::counterexample(lang, graded)
        }),
        for_each_student(lang, tr!(lang, grade_review_missing_parts), class, |graded| {
            students::missing_parts(lang, graded)
        }),
        identical(lang, class),
        moves(lang, class),
        ungraded(lang, class, out),
        gradebook.map_or(Vec::new(), |(filled, name)| {
            self::gradebook(lang, class, filled, &out.join(name))
        }),
        failed_alike(lang, class),
        notices(lang, class, written).iter().map(|text| notice(lang, text)).collect(),
        outputs(lang, out),
    ];
    let sections: Vec<_> = sections.into_iter().filter(|lines| !lines.is_empty()).collect();
    sections.join(&Line::default())
}

fn overview(lang: Lang, class: &Class) -> Vec<Line> {
    let (count, isolation) = (students::count(lang, class.students.len()), class.isolation);
    let run = class.cases_run;
    let title = Line::styled(STRONG, &class.problem.title).plain(&format!(": {count}"));
    let facts = tr!(lang, grade_cases_run_now, run, isolation);
    let mut counts = BTreeMap::<Verdict, usize>::new();
    class.students.iter().for_each(|graded| *counts.entry(graded.verdict()).or_default() += 1);
    let row = |(verdict, count): (_, usize)| {
        vec![Line::new(&words::verdict(lang, verdict)), Line::new(&format!("{count:>4}"))]
    };
    let mut lines = vec![title.with(FAINT, &format!("   {facts}"))];
    lines.extend(table(&counts.into_iter().map(row).collect::<Vec<_>>()));
    let (max, late) = (class.max_score(), class.students.iter().filter(|g| g.student.late).count());
    lines.extend(
        class
            .mean_and_median()
            .map(|(mean, median)| Line::new(&tr!(lang, grade_mean_median_out, mean, median, max))),
    );
    lines.extend(table(&mean_by_part(lang, class)));
    lines.extend((late > 0).then(|| Line::new(&tr!(lang, grade_late_no_penalty, late))));
    let those = |test: fn(&Summary) -> bool| {
        class.students.iter().filter(|graded| graded.hunts().any(test)).count()
    };
    let (hunted, found) = (those(Summary::has_run), those(Summary::has_counterexample));
    lines.extend(
        (hunted > 0).then(|| Line::new(&tr!(lang, grade_hunted_failing_board, hunted, found))),
    );
    lines
}

fn mean_by_part(lang: Lang, class: &Class) -> Vec<Vec<Line>> {
    let row = |(index, part): (usize, &Problem)| {
        let graded = class.students.iter().filter_map(|graded| graded.parts().get(index));
        let scores: Vec<_> = graded.map(|part| part.assessment.report.score(None).0).collect();
        let score = total_points(scores.iter().map(|score| score / scores.len() as f64));
        let mean = tr!(lang, summary_points, score, max_score = part.max_score());
        Some(vec![Line::new(part.part.as_ref()?), Line::new(&mean)])
    };
    class.problem.parts().iter().enumerate().filter_map(row).collect()
}

/// Nothing if there are no rows.
fn section(lang: Lang, title: String, mut rows: Vec<Vec<Line>>) -> Vec<Line> {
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

fn for_each_student(
    lang: Lang,
    title: String,
    class: &Class,
    say: impl Fn(&Graded) -> Option<String>,
) -> Vec<Line> {
    let row = |graded: &Graded| {
        let text = say(graded)?;
        Some(vec![Line::new(&who(&graded.student)), Line::new(&visible::clipped(&text, 300))])
    };
    section(lang, title, class.students.iter().filter_map(row).collect())
}

fn faults_of_form(lang: Lang, class: &Class) -> Vec<Line> {
    let title = tr!(lang, grade_review_only_input);
    let mut lines =
        for_each_student(lang, title, class, |graded| students::fault_of_form(lang, graded));
    let is_for_nothing = class.problem.parts().iter().all(|part| part.marking.adapted == 0.0)
        && class.students.iter().any(|graded| graded.adapted_score().is_some());
    lines
        .extend(is_for_nothing.then(|| Line::styled(NOTE, &tr!(lang, grade_adapted_earn_nothing))));
    lines
}

fn ungraded(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let with = |verdict| {
        for_each_student(lang, words::verdict(lang, verdict), class, |graded| {
            let is_open = graded.verdict() == verdict && graded.score().is_none();
            graded.error().filter(|_| is_open).map(|error| error.for_the_instructor(lang))
        })
    };
    let (mut attention, mut failures) = (with(Verdict::NeedsAttention), with(Verdict::JudgeError));
    let file = out.join(overrides::DEFAULT_NAME);
    let file = file.display();
    let how = tr!(lang, grade_how_to_settle, file);
    if !attention.is_empty() {
        attention.extend(how.lines().map(|line| Line::styled(NOTE, line)));
    }
    let how = tr!(lang, grade_judge_errors);
    if !failures.is_empty() {
        failures.push(Line::styled(BAD, &how));
    }
    [attention, failures].concat()
}

fn failed_alike(lang: Lang, class: &Class) -> Vec<Line> {
    let warning = |(part, verdict): (&Problem, _)| {
        let (name, verdict) =
            (part.part.as_ref().unwrap_or(&part.name), words::verdict(lang, verdict));
        Line::styled(BAD, &tr!(lang, grade_all_fail_alike, name, verdict))
    };
    class.parts_failed_alike().into_iter().map(warning).collect()
}

fn identical(lang: Lang, class: &Class) -> Vec<Line> {
    let mut groups = BTreeMap::<usize, Vec<String>>::new();
    for graded in &class.students {
        if let Some(number) = graded.identical_set() {
            groups.entry(number).or_default().push(who(&graded.student));
        }
    }
    let rows = groups.values().map(|group| vec![Line::new(&words::list(group))]);
    section(lang, tr!(lang, grade_sets_identical_submissions), rows.collect())
}

fn moves(lang: Lang, class: &Class) -> Vec<Line> {
    let Some(previous) = &class.previous else { return Vec::new() };
    let shown = |score: Option<f64>| score.map_or(tr!(lang, grade_none), |score| score.to_string());
    let rows = class.moves().into_iter().map(|moved| {
        let from = moved.from.map_or(tr!(lang, grade_new), shown);
        vec![Line::new(&who(moved.student)), Line::new(&format!("{from} -> {}", shown(moved.to)))]
    });
    let mut lines = section(lang, tr!(lang, grade_scores_moved), rows.collect());
    if lines.is_empty() {
        lines.push(Line::new(&tr!(lang, grade_no_score_moved)));
    }
    let dropped = class.dropped(previous).map(|mark| {
        let name = visible::clipped(&format!("{} {}", mark.id, mark.name), 50);
        vec![Line::new(&name), Line::new(&shown(mark.score))]
    });
    lines.extend(section(lang, tr!(lang, grade_no_longer_listed), dropped.collect()));
    lines
}

fn gradebook(lang: Lang, class: &Class, filled: &Filled, path: &Path) -> Vec<Line> {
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
        (tr!(lang, grade_sent_nothing), absent.collect()),
        (tr!(lang, grade_not_on_the_roster), names(&filled.not_on_roster)),
        (tr!(lang, grade_roster_another_name), with_text(&filled.other_name)),
    ];
    lines.extend(sections.into_iter().flat_map(|(title, rows)| section(lang, title, rows)));
    lines
}

fn notices(lang: Lang, class: &Class, written: &Written) -> Vec<String> {
    let mut notices = Vec::new();
    let mut about = |names: Vec<String>, say: &dyn Fn(String) -> String| {
        notices.extend((!names.is_empty()).then(|| say(words::list(&names))));
    };
    let those = |test: &dyn Fn(&Graded) -> bool| -> Vec<String> {
        class.students.iter().filter(|graded| test(graded)).map(|g| who(&g.student)).collect()
    };
    about(class.notices.passed_over.clone(), &|names| tr!(lang, grade_passed_over, names));
    about(class.notices.outranked.clone(), &|names| tr!(lang, grade_outranked, names));
    about(class.notices.changed_names.iter().map(|names| names.join(" -> ")).collect(), &|names| {
        tr!(lang, grade_earlier_work_replaced, names)
    });
    about(class.notices.ignored_columns.clone(), &|names| tr!(lang, grade_ignored_columns, names));
    let kept = those(&|graded| graded.is_kept);
    let count = students::count(lang, kept.len());
    about(kept, &|_| tr!(lang, grade_kept_from_earlier, count));
    about(those(&|graded| graded.score() > Some(class.max_score())), &|names| {
        tr!(lang, grade_above_maximum_moodle, names)
    });
    about(those(&|graded| graded.hunts().any(|hunt| !hunt.has_run())), &|names| {
        tr!(lang, grade_hunt_did_not_run, names)
    });
    let has_search = |graded: &Graded| {
        graded
            .parts()
            .iter()
            .any(|part| part.assessment.search.is_some() && !part.problem.has_table())
    };
    about(those(&has_search), &|_| tr!(lang, grade_searches_not_examined));
    about(class.lapsed_overrides().into_iter().map(who).collect(), &|names| {
        tr!(lang, grade_override_lapsed, names)
    });
    let was_out_of = class.previous.as_ref().and_then(|previous| previous.max_score);
    let (max, old_max) = (class.max_score(), was_out_of.unwrap_or(class.max_score()));
    let is_in_points = |ruling: &Override| ruling.score.or(ruling.adjustment).is_some();
    about(
        those(&|graded| max != old_max && graded.ruling.as_ref().is_some_and(is_in_points)),
        &|names| tr!(lang, grade_maximum_changed, max, old_max, names),
    );
    about(written.stale_gradebooks.clone(), &|names| tr!(lang, grade_stale_gradebook, names));
    about(written.set_aside.clone(), &|names| tr!(lang, grade_files_set_aside, names));
    notices
}

fn outputs(lang: Lang, out: &Path) -> Vec<Line> {
    let others = [GRADES_XLSX, GRADES_CSV, RESULTS, FEEDBACK, SOURCES].join(", ");
    let report = out.join(REPORT);
    vec![Line::new(&tr!(lang, grade_open_the_report, report = report.display(), others))]
}
