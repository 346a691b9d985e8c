//! The file that goes back to one student.

use npuzzle_core::show::render::line::{Line, plain_text};
use npuzzle_core::show::{render, words};
use npuzzle_core::{Explain, Lang, Viewer};

use crate::words::{marks, students};
use crate::{Class, Graded};

pub fn feedback(lang: Lang, class: &Class, graded: &Graded) -> String {
    let (max, verdict) = (class.max_score(), words::verdict(lang, graded.verdict()));
    let mut text = vec![
        class.problem.title.clone(),
        students::who(&graded.student),
        String::new(),
    ];
    text.push(match graded.score() {
        Some(score) => tr!(lang, feedback_score, score, max),
        None if graded.error().is_some() => tr!(lang, feedback_score_none_yet),
        None => tr!(lang, feedback_score_being_marked),
    });
    text.extend(marks::sum(lang, class.problem, graded));
    let view = graded.view(Viewer::student);
    text.extend(
        view.as_ref()
            .map(|view| (view.passed(), view.case_count()))
            .map(|(passed, all)| tr!(lang, feedback_passed, verdict, passed, all)),
    );
    text.extend(graded.error().map(|error| {
        tr!(
            lang,
            feedback_not_graded_judge,
            reason = error.for_the_student(lang)
        )
    }));
    text.extend(graded.program.as_ref().map(|program| {
        let (files, language) = (words::list(&program.used), program.language.name());
        tr!(lang, feedback_program, files, language)
    }));
    text.extend(
        students::notes(lang, graded)
            .iter()
            .flat_map(|note| note.lines())
            .map(String::from),
    );

    let mut lines: Vec<Line> = text.iter().map(|line| Line::new(line)).collect();
    lines.push(Line::default());
    lines.extend(
        view.iter()
            .flat_map(|view| render::feedback::feedback(lang, view)),
    );
    format!("{}\n", plain_text(&lines).trim_end())
}
