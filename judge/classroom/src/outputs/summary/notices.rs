//! What was not taken as it came, a line for each kind.

use std::path::Path;

use npuzzle_core::{Lang, words};

use crate::out_folder::MARKING_SHEET;
use crate::outputs::Written;
use crate::words::students::{self, who};
use crate::{Class, Graded, Origin, Override};

pub fn all(lang: Lang, class: &Class, out: &Path, written: &Written) -> Vec<String> {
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
    about(class.notices.newer_work.iter().map(who).collect(), &|names| {
        tr!(lang, grade_newer_work, names)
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
    let rules = &class.problem.marking;
    let is_untimed = |Graded { student, mark, ruling, .. }: &Graded| {
        let is_ruled =
            ruling.as_ref().is_some_and(|it| it.days_late.is_some() || it.score.is_some());
        // Canvas flags whoever is late by its own deadline.
        let is_vouched_for = student.origin == Origin::Canvas && rules.due.is_none();
        mark.submitted_at.is_none()
            && !is_vouched_for
            && !(mark.is_late || is_ruled || student.sent.is_empty())
    };
    let untimed =
        those(&|graded| (rules.due.is_some() || rules.late_per_day > 0.0) && is_untimed(graded));
    let count = students::count(lang, untimed.len());
    about(untimed, &|names| tr!(lang, grade_no_time, count, names));
    let lacks_due = rules.due.is_none() && rules.late_per_day > 0.0;
    about(those(&|graded| lacks_due && graded.mark.submitted_at.is_some()), &|_| {
        tr!(lang, grade_no_due)
    });
    let sheet = words::quoted(&out.join(MARKING_SHEET).to_string_lossy());
    about(Vec::from_iter(written.has_unused_marks.then_some(sheet.clone())), &|_| {
        tr!(lang, grade_unused_marks, sheet)
    });
    about(written.stale_gradebooks.clone(), &|names| tr!(lang, grade_stale_gradebook, names));
    about(written.set_aside.clone(), &|names| tr!(lang, grade_files_set_aside, names));
    notices
}
