//! The file that goes back to one student.

use std::collections::BTreeMap;

use npuzzle_core::show::render::line::{Line, plain_text};
use npuzzle_core::show::{render, words};
use npuzzle_core::{Lang, View, Viewer};

use crate::words::{marks, rubric, students};
use crate::{Class, Graded};

/// `sources` has the student's files by name.
pub fn feedback(
    lang: Lang,
    class: &Class,
    graded: &Graded,
    sources: &BTreeMap<String, String>,
) -> String {
    let view = graded.view(Viewer::student);
    let opening = opening(lang, class, graded, view.as_ref());
    let mut lines: Vec<Line> = opening.iter().map(|text| Line::new(text)).collect();
    lines.push(Line::default());
    let applied = rubric::lines(lang, &graded.mark);
    lines.extend(section(&tr!(lang, rubric_heading), &applied));
    let comments = rubric::comments(lang, graded, sources);
    lines.extend(section(&tr!(lang, rubric_comments_heading), &comments));
    if let Some(view) = &view {
        lines.extend(render::feedback::feedback(lang, view));
    }
    format!("{}\n", plain_text(&lines).trim_end())
}

/// It is empty if there are no texts.
fn section(heading: &str, texts: &[String]) -> Vec<Line> {
    if texts.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Line::new(heading)];
    for text in texts {
        lines.push(Line::new(&format!("  {text}")));
    }
    lines.push(Line::default());
    lines
}

/// Gives the lines that come before the cases: whose it is, the score, and how that came about.
fn opening(lang: Lang, class: &Class, graded: &Graded, view: Option<&View>) -> Vec<String> {
    let mut lines = vec![
        class.problem.title.clone(),
        graded.student.shown(),
        String::new(),
        score(lang, class, graded),
    ];
    lines.extend(marks::sum(lang, class.problem, graded));
    if let Some(view) = view {
        lines.push(marks::cases_passed(lang, view));
        lines.extend(rubric::void_cases(lang, class.problem));
    }
    lines.extend(marks::why_not_graded(lang, graded));
    if let Some(program) = &graded.program {
        let files = words::list(&program.used);
        let language = program.language.name();
        lines.push(tr!(lang, feedback_program, files, language));
    }
    for note in students::notes(lang, graded) {
        lines.extend(note.lines().map(String::from));
    }
    lines
}

fn score(lang: Lang, class: &Class, graded: &Graded) -> String {
    match graded.score() {
        Some(score) => tr!(lang, feedback_score, score, max = class.max_score()),
        None if graded.error().is_some() => tr!(lang, feedback_score_none_yet),
        None => tr!(lang, feedback_score_being_marked),
    }
}
