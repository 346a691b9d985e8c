//! What was not taken as it came, a line for each kind.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::words;

use crate::facts::decision::Column;
use crate::folder::out_folder::MARKING_SHEET;
use crate::grading::lateness::Lateness;
use crate::input::overrides;
use crate::input::overrides::SharedNumber;
use crate::outputs::Written;
use crate::sheet::ids::add_once;
use crate::students::resolve::OutOfStep;
use crate::students::ruling;
use crate::words::students::{
    who, {self},
};
use crate::{Class, Graded, systems};

struct Notices<'n> {
    lang: Lang,
    class: &'n Class<'n>,
    lines: Vec<String>,
}

pub fn all(lang: Lang, class: &Class, out: &Path, written: &Written) -> Vec<String> {
    let mut notices = Notices {
        lang,
        class,
        lines: Vec::new(),
    };
    notices.of_the_downloads();
    notices.of_the_runs();
    notices.of_the_overrides();
    notices.of_lateness();
    notices.of_the_folder(out, written);
    notices.lines
}

impl Notices<'_> {
    /// Says nothing if there are no names.
    fn about(&mut self, names: &[String], say: impl FnOnce(String) -> String) {
        if !names.is_empty() {
            self.lines.push(say(words::list(names)));
        }
    }

    fn those(&self, test: impl Fn(&Graded) -> bool) -> Vec<String> {
        let students = self.class.students.iter().filter(|graded| test(graded));
        students.map(|graded| who(&graded.student)).collect()
    }

    fn of_the_downloads(&mut self) {
        let Self { lang, class, .. } = *self;
        if let Some(path) = &class.notices.copy_of {
            self.lines.push(tr!(lang, grade_download_is_a_copy, path));
        }
        self.about(&class.notices.passed_over, |names| {
            tr!(lang, grade_passed_over, names)
        });
        let OutOfStep { old_work, old_time } = &class.notices.out_of_step;
        let old_work = self.those(|graded| old_work.contains(&graded.student.id));
        self.about(&old_work, |names| tr!(lang, grade_newer_work, names));
        let old_time = self.those(|graded| old_time.contains(&graded.student.id));
        self.about(&old_time, |names| tr!(lang, grade_older_worksheet, names));
        let kept = self.those(|graded| graded.is_kept);
        let count = students::count(lang, kept.len());
        self.about(&kept, |_| tr!(lang, grade_kept_from_earlier, count));
    }

    fn of_the_runs(&mut self) {
        let lang = self.lang;
        let unhunted = self.those(|graded| graded.hunts().any(|hunt| !hunt.has_run()));
        self.about(&unhunted, |names| tr!(lang, grade_hunt_did_not_run, names));
        let unexamined = self.those(|graded| {
            let mut parts = graded.parts().iter();
            parts.any(|part| part.assessment.search.is_some() && !part.part.oracle.has_table())
        });
        self.about(&unexamined, |_| tr!(lang, grade_searches_not_examined));
    }

    fn of_the_overrides(&mut self) {
        let Self { lang, class, .. } = *self;
        let mut ignored = Vec::new();
        for header in &class.notices.ignored_columns {
            add_once(&mut ignored, header.clone());
        }
        self.about(&ignored, |names| tr!(lang, grade_ignored_columns, names));
        self.about(&class.notices.changed_sheets, |names| {
            tr!(lang, grade_changed_sheets, names)
        });
        for SharedNumber {
            taken_for,
            other_name,
        } in &class.notices.shared_numbers
        {
            let (id, name) = (&taken_for.id, &taken_for.name);
            self.lines
                .push(tr!(lang, grade_shared_number, id, name, other_name));
        }
        let strays = class
            .notices
            .strays
            .iter()
            .map(|decided| &decided.decision.who);
        let strays = BTreeSet::from_iter(strays.map(|it| format!("{} {}", it.id, it.name)));
        self.about(&Vec::from_iter(strays), |names| {
            tr!(lang, grade_stray_decisions, names)
        });
        let inherited = self.those(|graded| {
            ruling::standing(&graded.student.decisions)
                .iter()
                .any(|decided| decided.is_inherited)
        });
        self.about(&inherited, |names| {
            tr!(lang, grade_inherited_overrides, names)
        });
        self.about(&unequal_teams(class), |names| {
            tr!(lang, grade_unequal_teams, names)
        });
        let lapsed = Vec::from_iter(class.lapsed_overrides().into_iter().map(who));
        self.about(&lapsed, |names| tr!(lang, grade_override_lapsed, names));

        let max = class.max_score();
        let above = self.those(|graded| graded.score() > Some(max));
        self.about(&above, |names| tr!(lang, grade_above_maximum_moodle, names));
        let old_max = class
            .previous
            .as_ref()
            .and_then(|it| it.max_score)
            .unwrap_or(max);
        let in_points = self.those(|Graded { student, .. }| {
            max != old_max
                && student
                    .ruling
                    .score()
                    .or(student.ruling.adjustment())
                    .is_some()
        });
        self.about(&in_points, |names| {
            tr!(lang, grade_maximum_changed, max, old_max, names)
        });
    }

    fn of_lateness(&mut self) {
        let Self { lang, class, .. } = *self;
        let rules = &class.problem.marking;
        if rules.due.is_none() && rules.late_per_day == 0.0 {
            return;
        }
        let is_left_to_the_clock = |graded: &Graded| {
            graded.student.ruling.days_late().is_none() && !graded.mark.is_replaced
        };
        let untimed = self.those(|graded| {
            let is_vouched_for =
                rules.due.is_none() && systems::of(graded.student.origin()).flags_all_late_work();
            let has_no_time = graded.mark.timing.at.is_none() && graded.student.has_sent_work();
            has_no_time && !is_vouched_for && !graded.mark.is_late && is_left_to_the_clock(graded)
        });
        let count = students::count(lang, untimed.len());
        self.about(&untimed, |names| tr!(lang, grade_no_time, count, names));
        let flagged = self.those(|graded| {
            graded.mark.lateness == Lateness::LateOnlyByTheSystem && is_left_to_the_clock(graded)
        });
        self.about(&flagged, |names| {
            tr!(lang, grade_late_only_by_the_system, names)
        });
        let timed = self.those(|graded| rules.due.is_none() && graded.mark.timing.at.is_some());
        self.about(&timed, |_| tr!(lang, grade_no_due));
    }

    fn of_the_folder(&mut self, out: &Path, written: &Written) {
        let lang = self.lang;
        if self.class.notices.has_unread_overrides {
            let sheet = words::quoted(&out.join(overrides::DEFAULT_NAME).to_string_lossy());
            self.lines.push(tr!(lang, grade_unused_marks, sheet));
        }
        if written.has_unused_marks {
            let sheet = words::quoted(&out.join(MARKING_SHEET).to_string_lossy());
            self.lines.push(tr!(lang, grade_unused_marks, sheet));
        }
        self.about(&written.stale_gradebooks, |names| {
            tr!(lang, grade_stale_gradebook, names)
        });
        self.about(&written.set_aside, |names| {
            tr!(lang, grade_files_set_aside, names)
        });
    }
}

/// The members of the teams in which one item has been given different marks.
fn unequal_teams(class: &Class) -> Vec<String> {
    let members = || {
        class
            .students
            .iter()
            .map(|it| &it.student)
            .filter(|it| !it.team.is_empty())
    };
    let mut marks = BTreeMap::<(&String, &Column), BTreeSet<&String>>::new();
    for student in members() {
        for (column, mark) in &student.ruling.cells {
            if matches!(column, Column::Item(_)) {
                marks
                    .entry((&student.team, column))
                    .or_default()
                    .insert(mark);
            }
        }
    }
    marks.retain(|_, marks| marks.len() > 1);
    let teams: BTreeSet<&String> = marks.into_keys().map(|(team, _)| team).collect();
    members()
        .filter(|student| teams.contains(&student.team))
        .map(who)
        .collect()
}
