//! What `new`, `add` and `export` have written, and what to do next.

use std::path::Path;

use npuzzle_core::show::words;
use npuzzle_core::{Case, Lang, Problem};

use super::screen::Screen;
use super::shell::shell_path;
use crate::authoring::export::practice::Practice;
use crate::authoring::export::{class, gradescope};
use crate::authoring::{Added, Made, Package, PartDepth};

/// Below this many characters, a seed can be found by trying them all.
const SAFE_SEED_LENGTH: usize = 16;

/// `seed` is the one that the user gave, if any.
pub fn made(screen: &mut Screen, dir: &Path, source: &Problem, made: &Made, seed: Option<&str>) {
    let lang = screen.lang;
    let dir = shell_path(dir);
    let cases = made.secret_cases;
    screen.say(&tr!(lang, authoring_made_secret_case, dir, cases));
    if made.has_another_goal {
        screen.notice(&tr!(lang, authoring_left_out_for_the_old_goal));
    }
    left_out(screen, &made.package.left_out_of(source));
    if made.has_lost_its_points {
        screen.notice(&tr!(lang, authoring_points_named_none));
    }
    if let Some(due) = &made.old_due {
        screen.notice(&tr!(lang, authoring_due_left_out, due));
    }
    limits_and_depths(screen, &dir, made);
    parts(screen, source);
    if seed.is_some_and(|seed| seed.len() < SAFE_SEED_LENGTH) {
        screen.notice(&tr!(lang, authoring_short_seed));
    }
    screen.say(&tr!(lang, authoring_students_judge_export, dir));
}

/// Says what was chosen for the author, and how to change it.
fn limits_and_depths(screen: &mut Screen, dir: &str, made: &Made) {
    let lang = screen.lang;
    if !made.added_limits.is_empty() {
        let limits = made.added_limits.join(", ");
        screen.say(&tr!(lang, authoring_added_limits, limits));
    }
    if !made.added_depths.is_empty() {
        let depths = depths(lang, &made.added_depths);
        screen.say(&tr!(lang, authoring_added_depths, depths));
        screen.say(&tr!(lang, authoring_how_to_change_depths, dir));
    }
    if made.lacks_a_method {
        screen.notice(&tr!(lang, authoring_no_method));
    }
    if !made.too_deep.is_empty() {
        let depths = depths(lang, &made.too_deep);
        screen.notice(&tr!(lang, authoring_deeper_than_plain, depths));
    }
    if !made.unrun_samples.is_empty() {
        let list = words::list(&made.unrun_samples);
        screen.notice(&tr!(lang, authoring_unrun_samples, list));
    }
}

fn depths(lang: Lang, depths: &[PartDepth]) -> String {
    let mut texts = Vec::new();
    for PartDepth { part, depth } in depths {
        texts.push(match part {
            Some(part) => tr!(lang, authoring_depth_of_a_part, depth, part),
            None => format!("max_depth = {depth}"),
        });
    }
    texts.join(", ")
}

/// A course seldom asks for just the same parts as another.
fn parts(screen: &mut Screen, source: &Problem) {
    let mut parts = Vec::new();
    for part in source.parts() {
        if let Some(name) = &part.name {
            parts.push(format!("{name} ({})", part.max_score()));
        }
    }
    if parts.len() > 1 {
        let parts = parts.join(", ");
        screen.say(&tr!(screen.lang, authoring_how_to_drop_a_part, parts));
    }
}

fn left_out(screen: &mut Screen, names: &[String]) {
    if !names.is_empty() {
        let list = words::list(names);
        screen.notice(&tr!(screen.lang, authoring_not_copied, list));
    }
}

pub fn added(screen: &mut Screen, added: &Added) {
    let lang = screen.lang;
    for skipped in &added.skipped {
        let board = &skipped.board;
        let case = &skipped.case_name;
        screen.notice(&tr!(lang, authoring_board_is_there_already, board, case));
    }
    for case in &added.cases {
        let file = case.input_file.display();
        let answer = &case.answer;
        screen.say(&tr!(lang, authoring_added_answer, file, answer));
        if case.is_too_deep {
            screen.notice(&tr!(lang, authoring_added_too_deep));
        }
    }
}

pub fn for_students(screen: &mut Screen, out: &Path, practice: &Practice) {
    let out = out.display();
    screen.say(&tr!(screen.lang, authoring_wrote_practice_cases, out));
    how_practice_differs(screen, practice);
}

pub fn no_page(screen: &mut Screen) {
    let how = tr!(screen.lang, authoring_how_to_get_the_page);
    screen.say(&tr!(screen.lang, authoring_wrote_no_page, how));
}

pub fn for_the_web(screen: &mut Screen, out: &Path, practice: &Practice) {
    let out = out.display();
    screen.say(&tr!(screen.lang, authoring_wrote_the_page, out));
    how_practice_differs(screen, practice);
}

fn how_practice_differs(screen: &mut Screen, practice: &Practice) {
    let lang = screen.lang;
    left_out(screen, &practice.left_out);
    let of_another_depth = practice.of_another_depth;
    if of_another_depth > 0 {
        let text = tr!(lang, authoring_practice_of_another_depth, of_another_depth);
        screen.notice(&text);
    }
}

pub fn for_a_rehearsal(screen: &mut Screen, problem: &Path, out: &Path) {
    let lang = screen.lang;
    let problem = shell_path(problem);
    let download = shell_path(&out.join(class::DOWNLOAD));
    let gradebook = shell_path(&out.join(class::GRADEBOOK));
    let text = tr!(lang, authoring_wrote_a_class, problem, download, gradebook);
    screen.say(&text);
}

pub fn for_gradescope(screen: &mut Screen, problem: &Problem, out: &Path) {
    let lang = screen.lang;
    let out = out.display();
    let points = problem.max_score();
    screen.say(&tr!(lang, authoring_wrote_upload_autograder, out, points));

    let needed = gradescope::memory_needed(problem);
    if needed > gradescope::CONTAINER_MEMORY_BYTES {
        let memory = words::size(needed);
        let default = words::size(gradescope::CONTAINER_MEMORY_BYTES);
        screen.notice(&tr!(lang, authoring_container_too_small, memory, default));
    }
    if problem.path().is_none() {
        screen.notice(&tr!(lang, class_public_cases, problem = &problem.name));
    } else if !problem.main_set.cases.iter().any(Case::is_secret) {
        screen.notice(&tr!(lang, authoring_only_samples_students));
    }
}

pub fn for_kattis(screen: &mut Screen, problem: &Problem, out: &Path, package: &Package) {
    let lang = screen.lang;
    screen.say(&tr!(lang, authoring_wrote_pass_fail, out = out.display()));
    let statement = problem.statement("en").ok().flatten().unwrap_or_default();
    if !statement.is_ascii() || !problem.title.is_ascii() {
        screen.notice(&tr!(lang, authoring_statement_plain_ascii));
    }
    if !package.has_files_under("submissions/accepted/") {
        screen.notice(&tr!(lang, authoring_no_accepted_example));
    }
    if problem.main_set.terms.convention.class.is_some() {
        screen.notice(&tr!(lang, authoring_python_must_read));
    }
}
