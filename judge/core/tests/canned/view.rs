//! What a student is shown, in every form.

use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::{feedback, json, summary};
use npuzzle_core::{Ending, Lang, Language, Limit, Output, Part, View, Viewer};
use npuzzle_solver::DistanceTable;

use crate::support::*;

/// In full, and for the student.
fn shown(problem: &Part, program: impl Fn(&str) -> Output + Sync) -> [String; 2] {
    let found = Canned::new(&program).assess_for_a_student(problem);
    [Viewer::in_full, Viewer::student].map(|viewer| {
        let view = View::of([viewer(problem, Language::Python).view(&found)]);
        let forms = |lang| {
            let lines = [
                feedback::feedback(lang, &view),
                summary::summary(lang, &view, &[]),
            ];
            plain_text(&lines.concat()) + &json::render(&json::AssessmentJson::of_view(lang, &view))
        };
        Lang::all().map(forms).collect()
    })
}

#[test]
fn a_secret_board_is_never_shown_even_if_the_program_repeats_it() {
    let [in_full, for_the_student] = shown(&STEPS, |b| says(format!("{b} {}", depth(b))));
    for case in &STEPS.cases[2..] {
        let secret = case.puzzles[0].board.to_string();
        assert!(
            in_full.contains(&secret) && !for_the_student.contains(&secret),
            "{secret}"
        );
    }
    assert!(in_full.contains("takes 1 move") && !for_the_student.contains("takes 1 move"));
    assert!(
        for_the_student.contains(&format!("{SAMPLE}, which takes 4 moves")),
        "{for_the_student}"
    );
}

#[test]
fn a_hint_gives_away_no_board_of_the_programs_choosing_and_no_depth() {
    let other = STEPS.cases[15].puzzles[0].board;
    let table = DistanceTable::new(other).unwrap();
    let is_in = |texts: [String; 2], part: &str| texts.map(|text| text.contains(part));
    let heads_elsewhere = shown(&PATH, |b| {
        if PATH.is_secret(board(b)) || b == SAMPLE || b == GOAL {
            return says(table.shortest_path(board(b)).unwrap());
        }
        says(shortest(b))
    });
    assert_eq!(
        is_in(heads_elsewhere, &format!("goal {other}")),
        [true, false]
    );
    let slow = shown(&STEPS, |b| match depth(b) {
        moves if !STEPS.is_secret(board(b)) => says(moves),
        moves @ ..=10 => takes(1 << moves, says(moves)),
        _ => ends(Ending::Stopped(Limit::Cpu)),
    });
    assert_eq!(is_in(slow, "512 ms"), [true, false]);
}

#[test]
fn what_a_program_does_on_secret_boards_changes_nothing_but_their_verdicts() {
    let for_the_student = |on_a_secret: fn(usize) -> String| {
        let program = |b: &str| {
            if STEPS.is_secret(board(b)) {
                says(on_a_secret(depth(b)))
            } else {
                says(depth(b))
            }
        };
        let [in_full, for_the_student] = shown(&STEPS, program);
        assert_ne!(in_full, for_the_student);
        for_the_student
    };
    let one_over = for_the_student(|depth| (depth + 1).to_string());
    assert_eq!(one_over, for_the_student(|depth| (depth + 2).to_string()));
    assert_eq!(one_over, for_the_student(|depth| (depth - 1).to_string()));
    assert_eq!(one_over, for_the_student(|_| "no solution".into()));
}

#[test]
fn a_fault_that_only_secret_cases_show_is_found_again_on_a_board_that_is_no_secret() {
    let [_, for_the_student] = shown(&STEPS, |b| {
        says(depth(b) + if depth(b) > 12 { 2 } else { 0 })
    });
    assert!(
        for_the_student.contains("which takes 13 moves, it gave '15'"),
        "{for_the_student}"
    );
    for case in STEPS
        .cases
        .iter()
        .filter(|case| STEPS.is_secret(case.puzzles[0].board))
    {
        assert!(!for_the_student.contains(&case.puzzles[0].board.to_string()));
    }
}
