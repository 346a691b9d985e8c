//! What was not taken as it came, with a line for each kind.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, notice};
use npuzzle_core::show::words;

use crate::facts::decision::Channel;
use crate::facts::decision::Column;
use crate::folder::out_folder::MARKING_SHEET;
use crate::grading::lateness::Lateness;
use crate::grading::since_last_run;
use crate::input::overrides;
use crate::outputs::written::WrittenOutputs;
use crate::sheet::ids::add_once;
use crate::students::ruling;
use crate::words::students;
use crate::{Class, Graded, Student, systems};

struct NoticeWriter<'n> {
    lang: Lang,
    class: &'n Class<'n>,
    lines: Vec<Line>,
}

pub fn lines(lang: Lang, class: &Class, out: &Path, written: &WrittenOutputs) -> Vec<Line> {
    let mut writer = NoticeWriter {
        lang,
        class,
        lines: Vec::new(),
    };
    writer.of_the_downloads();
    writer.of_the_runs();
    writer.of_the_sheets();
    writer.of_the_decisions();
    writer.of_the_maximum();
    writer.of_lateness();
    writer.of_the_folder(out, written);
    writer.lines
}

impl NoticeWriter<'_> {
    fn say(&mut self, text: &str) {
        self.lines.push(notice(self.lang, text));
    }

    /// Gives `text` the names as a list, and says what it makes of them. It says nothing if there
    /// are no names.
    fn about(&mut self, names: &[String], text: impl FnOnce(String) -> String) {
        if !names.is_empty() {
            self.say(&text(words::list(names)));
        }
    }

    /// Names the students of whom `test` is true.
    fn those(&self, test: impl Fn(&Graded) -> bool) -> Vec<String> {
        let students = self.class.students.iter().filter(|graded| test(graded));
        students.map(|graded| graded.student.shown()).collect()
    }

    fn of_the_downloads(&mut self) {
        let lang = self.lang;
        let noticed = &self.class.notices;
        if let Some(path) = &noticed.copy_of {
            self.say(&tr!(lang, grade_download_is_a_copy, path));
        }
        self.about(&noticed.passed_over, |names| {
            tr!(lang, grade_passed_over, names)
        });

        let out_of_step = &noticed.out_of_step;
        let old_work = self.those(|graded| out_of_step.old_work.contains(&graded.student.id));
        self.about(&old_work, |names| tr!(lang, grade_newer_work, names));
        let old_time = self.those(|graded| out_of_step.old_time.contains(&graded.student.id));
        self.about(&old_time, |names| tr!(lang, grade_older_worksheet, names));

        let kept = self
            .class
            .students
            .iter()
            .filter(|graded| graded.is_kept)
            .count();
        if kept > 0 {
            let count = students::count(lang, kept);
            self.say(&tr!(lang, grade_kept_from_earlier, count));
        }
    }

    fn of_the_runs(&mut self) {
        let lang = self.lang;
        let unhunted = self.those(|graded| graded.hunts().any(|hunt| !hunt.has_run()));
        self.about(&unhunted, |names| tr!(lang, grade_hunt_did_not_run, names));
    }

    fn of_the_sheets(&mut self) {
        let lang = self.lang;
        let noticed = &self.class.notices;
        let mut ignored = Vec::new();
        for header in &noticed.ignored_columns {
            add_once(&mut ignored, header.clone());
        }
        self.about(&ignored, |names| tr!(lang, grade_ignored_columns, names));
        self.about(&noticed.changed_sheets, |names| {
            tr!(lang, grade_changed_sheets, names)
        });
        for shared in &noticed.shared_numbers {
            let id = &shared.taken_for.id;
            let name = &shared.taken_for.name;
            let other_name = &shared.other_name;
            self.say(&tr!(lang, grade_shared_number, id, name, other_name));
        }
    }

    fn of_the_decisions(&mut self) {
        let lang = self.lang;
        let class = self.class;
        let strays = subjects_of_stray_decisions(class);
        self.about(&strays, |names| tr!(lang, grade_stray_decisions, names));
        let inherited = self.those(has_an_inherited_decision);
        self.about(&inherited, |names| {
            tr!(lang, grade_inherited_overrides, names)
        });
        let teams = unequally_marked_teams(class);
        let unequal = self.those(|graded| teams.contains(&graded.student.team));
        self.about(&unequal, |names| tr!(lang, grade_unequal_teams, names));
        let lapsed = since_last_run::lapsed_overrides(class);
        let lapsed: Vec<String> = lapsed.into_iter().map(Student::shown).collect();
        self.about(&lapsed, |names| tr!(lang, grade_override_lapsed, names));
    }

    fn of_the_maximum(&mut self) {
        let lang = self.lang;
        let max = self.class.max_score();
        let above = self.those(|graded| graded.score() > Some(max));
        self.about(&above, |names| tr!(lang, grade_above_maximum_moodle, names));

        if let Some(previous) = &self.class.previous
            && let Some(old_max) = previous.max_score
            && old_max != max
        {
            let in_points = self.those(has_an_override_in_points);
            self.about(&in_points, |names| {
                tr!(lang, grade_maximum_changed, max, old_max, names)
            });
        }
    }

    fn of_lateness(&mut self) {
        let lang = self.lang;
        let class = self.class;
        let rules = &class.problem.marking;
        if rules.due.is_none() && rules.late_per_day == 0.0 {
            return;
        }
        let untimed = self.those(|graded| is_taken_for_on_time(class, graded));
        let count = students::count(lang, untimed.len());
        self.about(&untimed, |names| tr!(lang, grade_no_time, count, names));

        let partly_timed = self.those(|graded| {
            let has_a_time = graded.mark.timing.at.is_some();
            has_a_time && graded.work.has_an_untimed_file && is_left_to_the_clock(graded)
        });
        self.about(&partly_timed, |names| tr!(lang, grade_partly_timed, names));

        let flagged = self.those(|graded| {
            graded.mark.lateness == Lateness::LateOnlyByTheSystem && is_left_to_the_clock(graded)
        });
        self.about(&flagged, |names| {
            tr!(lang, grade_late_only_by_the_system, names)
        });

        let mut students = class.students.iter();
        if rules.due.is_none() && students.any(|graded| graded.mark.timing.at.is_some()) {
            self.say(&tr!(lang, grade_no_due));
        }
    }

    fn of_the_folder(&mut self, out: &Path, written: &WrittenOutputs) {
        let lang = self.lang;
        if self.class.notices.has_unread_overrides {
            self.of_unused_marks(&out.join(overrides::DEFAULT_NAME));
        }
        if written.has_unused_marks {
            self.of_unused_marks(&out.join(MARKING_SHEET));
        }
        self.about(&written.stale_gradebooks, |names| {
            tr!(lang, grade_stale_gradebook, names)
        });
        self.about(&written.set_aside, |names| {
            tr!(lang, grade_files_set_aside, names)
        });
    }

    fn of_unused_marks(&mut self, sheet: &Path) {
        let sheet = words::quoted(&sheet.to_string_lossy());
        self.say(&tr!(self.lang, grade_unused_marks, sheet));
    }
}

/// Names the people who are no longer in the class, and about whom decisions still stand.
fn subjects_of_stray_decisions(class: &Class) -> Vec<String> {
    let mut names = BTreeSet::new();
    for decided in &class.notices.strays {
        let who = &decided.decision.who;
        names.insert(format!("{} {}", who.id, who.name));
    }
    names.into_iter().collect()
}

fn has_an_inherited_decision(graded: &Graded) -> bool {
    let standing = ruling::standing(&graded.student.decisions);
    standing
        .iter()
        .any(|decided| decided.channel == Channel::EarlierRelease)
}

/// Such an override does not follow a change of the maximum.
fn has_an_override_in_points(graded: &Graded) -> bool {
    let ruling = &graded.student.ruling;
    ruling.score().is_some() || ruling.adjustment().is_some()
}

/// Whether their work counts as on time only because nothing says when it came.
fn is_taken_for_on_time(class: &Class, graded: &Graded) -> bool {
    let has_no_time = graded.mark.timing.at.is_none() && graded.student.has_sent_work();
    let system = systems::of(graded.student.origin());
    let is_vouched_for = class.problem.marking.due.is_none() && system.flags_all_late_work();
    has_no_time && !is_vouched_for && !graded.mark.is_late && is_left_to_the_clock(graded)
}

/// Whether no override gives their days late, or their score.
fn is_left_to_the_clock(graded: &Graded) -> bool {
    graded.student.ruling.days_late().is_none() && !graded.mark.is_replaced
}

/// Names the teams in which one item has been given different marks.
fn unequally_marked_teams<'c>(class: &'c Class) -> BTreeSet<&'c String> {
    let mut first_marks = BTreeMap::new();
    let mut teams = BTreeSet::new();
    for Graded { student, .. } in &class.students {
        if student.team.is_empty() {
            continue;
        }
        for (column, mark) in &student.ruling.cells {
            if !matches!(column, Column::Item(_)) {
                continue;
            }
            let first_mark = first_marks.entry((&student.team, column)).or_insert(mark);
            if *first_mark != mark {
                teams.insert(&student.team);
            }
        }
    }
    teams
}
