//! What `new`, `add` and `export` have written, and what to do next.

use std::path::Path;

use npuzzle_core::Problem;
use npuzzle_core::show::render::line::{Line, notice};
use npuzzle_core::show::words;

use super::screen::Screen;
use crate::authoring::{Added, Made, export};

/// Below this many characters, a seed can be found by trying them all.
const SAFE_SEED_LENGTH: usize = 16;

pub fn made(screen: &mut Screen, dir: &Path, source: &Problem, made: &Made, seed: Option<&str>) {
    let (lang, dir, cases) = (
        screen.lang,
        words::quoted(&dir.to_string_lossy()),
        made.secret_cases,
    );
    screen.print(Line::new(&tr!(
        lang,
        authoring_made_secret_case,
        dir,
        cases
    )));
    if made.has_another_goal {
        screen.print(notice(
            lang,
            &tr!(lang, authoring_left_out_for_the_old_goal),
        ));
    }
    left_out(screen, &made.package.left_out_of(source));
    if made.has_lost_its_points {
        screen.print(notice(lang, &tr!(lang, authoring_points_named_none)));
    }
    if seed.is_some_and(|seed| seed.len() < SAFE_SEED_LENGTH) {
        screen.print(notice(lang, &tr!(lang, authoring_short_seed)));
    }
    screen.print(Line::new(&tr!(lang, authoring_students_judge_export, dir)));
}

fn left_out(screen: &mut Screen, names: &[String]) {
    let (lang, list) = (screen.lang, words::list(names));
    if !names.is_empty() {
        screen.print(notice(lang, &tr!(lang, authoring_not_copied, list)));
    }
}

pub fn added(screen: &mut Screen, added: &Added) {
    let lang = screen.lang;
    for (board, case) in &added.skipped {
        screen.print(notice(
            lang,
            &tr!(lang, authoring_board_is_there_already, board, case),
        ));
    }
    for (answer, file) in &added.cases {
        let file = file.display();
        screen.print(Line::new(&tr!(
            screen.lang,
            authoring_added_answer,
            file,
            answer
        )));
    }
}

pub fn for_students(
    screen: &mut Screen,
    wrote: &str,
    not_copied: &[String],
    of_another_depth: usize,
) {
    screen.print(Line::new(wrote));
    left_out(screen, not_copied);
    if of_another_depth > 0 {
        screen.print(notice(
            screen.lang,
            &tr!(
                screen.lang,
                authoring_practice_of_another_depth,
                of_another_depth
            ),
        ));
    }
}

pub fn for_a_rehearsal(screen: &mut Screen, problem: &Path, out: &Path) {
    let paths = [
        problem,
        &out.join(export::class::DOWNLOAD),
        &out.join(export::class::GRADEBOOK),
    ];
    let [problem, download, gradebook] = paths.map(|path| words::quoted(&path.to_string_lossy()));
    screen.print(Line::new(&tr!(
        screen.lang,
        authoring_wrote_a_class,
        problem,
        download,
        gradebook
    )));
}

pub fn for_gradescope(screen: &mut Screen, problem: &Problem, out: &Path) {
    let (out, points) = (out.display(), problem.max_score());
    screen.print(Line::new(&tr!(
        screen.lang,
        authoring_wrote_upload_autograder,
        out,
        points
    )));
    let lang = screen.lang;
    let (memory, default) = (
        export::gradescope_memory(problem),
        export::GRADESCOPE_MEMORY_BYTES,
    );
    if memory > default {
        let [memory, default] = [memory, default].map(words::size);
        screen.print(notice(
            lang,
            &tr!(lang, authoring_container_too_small, memory, default),
        ));
    }
    if problem.path().is_none() {
        screen.print(notice(
            lang,
            &tr!(lang, class_public_cases, problem = &problem.name),
        ));
    } else if !problem.main_set.cases.iter().any(|case| case.is_secret()) {
        screen.print(notice(lang, &tr!(lang, authoring_only_samples_students)));
    }
}

pub fn for_kattis(
    screen: &mut Screen,
    problem: &Problem,
    out: &Path,
    has_an_accepted_example: bool,
) {
    let (lang, out) = (screen.lang, out.display());
    screen.print(Line::new(&tr!(lang, authoring_wrote_pass_fail, out)));
    let statement = problem.statement("en").ok().flatten().unwrap_or_default();
    if !(statement.is_ascii() && problem.title.is_ascii()) {
        screen.print(notice(lang, &tr!(lang, authoring_statement_plain_ascii)));
    }
    if !has_an_accepted_example {
        screen.print(notice(lang, &tr!(lang, authoring_no_accepted_example)));
    }
    if problem.main_set.terms.convention.class.is_some() {
        screen.print(notice(lang, &tr!(lang, authoring_python_must_read)));
    }
}
