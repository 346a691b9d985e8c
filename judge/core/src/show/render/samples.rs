//! A sample of each part, exactly as a program receives it and may answer it.

use super::case;
use super::line::{Line, STRONG};
use crate::{AnswerKind, Lang, Language, Part, Problem, Puzzle, Subject};

/// This is empty for a problem whose sample files say it all.
pub fn samples(lang: Lang, problem: &Problem) -> Vec<Line> {
    let has_a_handout = problem.parts().iter().any(|part| part.handout.is_some());
    if problem.has_its_own_convention() || has_a_handout {
        of_each_part(lang, problem)
    } else {
        Vec::new()
    }
}

pub fn of_each_part(lang: Lang, problem: &Problem) -> Vec<Line> {
    let mut lines = Vec::new();
    for part in problem.parts() {
        let name = part.name.as_ref().unwrap_or(&problem.name);
        let answer = answer_kind(lang, part.terms.rules.answer);
        let title = tr!(
            lang,
            list_sample_of,
            name,
            answer,
            points = part.max_score()
        );
        lines.push(Line::default());
        lines.push(Line::styled(STRONG, &title));

        let entry = part.terms.convention.entry.join(" / ");
        if !entry.is_empty() {
            lines.push(Line::new(&format!("  {}", tr!(lang, list_entry, entry))));
        }
        let subject = Subject::of(part, language_to_show(part));
        if let Some(handout) = &part.handout {
            lines.extend(case::sample(lang, &subject, &handout.case.puzzles));
        } else if let Some(puzzle) = puzzle_to_show(part) {
            lines.extend(case::sample(lang, &subject, &[puzzle]));
        }
    }
    lines
}

/// A sample is shown for Python, unless the part makes a call that only Java can take.
fn language_to_show(part: &Part) -> Language {
    match part.terms.convention.own_call() {
        Some(call) if !call.suits(Language::Python) => Language::Java,
        _ => Language::Python,
    }
}

/// Gives the first public puzzle that takes any moves.
fn puzzle_to_show(part: &Part) -> Option<Puzzle> {
    for case in &part.cases {
        if !case.is_secret() && case.puzzles[0].depth() > Some(0) {
            return Some(case.puzzles[0].clone());
        }
    }
    // Without one, a board next to the goal shows the convention and gives nothing away.
    for (_, board) in part.oracle.goal().successors() {
        if let Ok(case) = part.oracle.case_of(board) {
            return Some(case.puzzles[0].clone());
        }
    }
    None
}

pub fn answer_kind(lang: Lang, kind: AnswerKind) -> String {
    match kind {
        AnswerKind::Steps => tr!(lang, answer_steps),
        AnswerKind::Path => tr!(lang, answer_path),
        AnswerKind::ShortestPath => tr!(lang, answer_shortest_path),
        AnswerKind::Cost => tr!(lang, answer_cost),
        AnswerKind::CheapestPath => tr!(lang, answer_cheapest_path),
        AnswerKind::Misplaced => tr!(lang, answer_misplaced),
        AnswerKind::Manhattan => tr!(lang, answer_manhattan),
        AnswerKind::Admissible => tr!(lang, answer_admissible),
        AnswerKind::Neighbours => tr!(lang, answer_neighbours),
    }
}
