//! A sample of each part, exactly as a program receives it and may answer it.

use super::line::{Line, STRONG};
use crate::{AnswerKind, Lang, Language, Problem, Viewer};

/// Nothing for a problem whose sample files say it all.
pub fn samples(lang: Lang, problem: &Problem) -> Vec<Line> {
    if problem.has_its_own_convention() {
        of_each_part(lang, problem)
    } else {
        Vec::new()
    }
}

pub fn of_each_part(lang: Lang, problem: &Problem) -> Vec<Line> {
    let mut lines = Vec::new();
    for part in problem.parts() {
        let is_java = part
            .terms
            .convention
            .own_call()
            .is_some_and(|call| !call.suits(Language::Python));
        let subject = Viewer::student(
            part,
            if is_java {
                Language::Java
            } else {
                Language::Python
            },
        )
        .subject();
        let (name, points) = (
            part.name.as_ref().unwrap_or(&problem.name),
            part.max_score(),
        );
        let title = tr!(
            lang,
            list_sample_of,
            name,
            answer = answer_kind(lang, part.terms.rules.answer),
            points
        );
        lines.extend([Line::default(), Line::styled(STRONG, &title)]);
        let entry = part.terms.convention.entry.join(" / ");
        lines.extend(
            (!entry.is_empty()).then(|| Line::new(&format!("  {}", tr!(lang, list_entry, entry)))),
        );
        let samples = part
            .cases
            .iter()
            .filter(|case| !case.is_secret())
            .map(|case| case.puzzles[0].clone());
        // Without a sample, a board next to the goal shows the form and gives nothing away.
        let near = part
            .oracle
            .goal()
            .successors()
            .flat_map(|(_, near)| part.oracle.case_of(near))
            .map(|case| case.puzzles[0].clone());
        let puzzle = samples
            .filter(|puzzle| puzzle.depth() > Some(0))
            .chain(near)
            .next();
        lines.extend(
            puzzle
                .iter()
                .flat_map(|puzzle| super::case::sample(lang, &subject, puzzle)),
        );
    }
    lines
}

pub fn answer_kind(lang: Lang, kind: AnswerKind) -> String {
    match kind {
        AnswerKind::Steps => tr!(lang, answer_steps),
        AnswerKind::Path => tr!(lang, answer_path),
        AnswerKind::ShortestPath => tr!(lang, answer_shortest_path),
        AnswerKind::Misplaced => tr!(lang, answer_misplaced),
        AnswerKind::Manhattan => tr!(lang, answer_manhattan),
        AnswerKind::Admissible => tr!(lang, answer_admissible),
        AnswerKind::Neighbours => tr!(lang, answer_neighbours),
    }
}
