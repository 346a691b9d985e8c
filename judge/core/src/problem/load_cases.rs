//! Reads the cases of one folder, solves them, and holds their `.ans` files to the answers.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::case_file::{self, FlawInFile, QuestionInFile};
use super::layout::{self, CaseFiles, CaseTexts};
use super::{Case, CaseSet, Flaw, ProblemError, ProblemFolder, Terms};
use crate::{Puzzle, Question};

/// A case whose `.in` file is sound.
struct LoadedCase {
    case: Case,
    /// There is an error for each of its `.ans` files that is wrong.
    wrong_answers: Vec<ProblemError>,
}

/// Whether cases with an unsolvable board are loaded.
#[derive(Clone, Copy, PartialEq)]
pub enum UnsolvableCases {
    Kept,
    LeftOut,
}

/// Fills `set` from `folder`. It gives the names of the groups, with those whose cases are all
/// flawed.
pub fn fill(
    set: &mut CaseSet,
    folder: &dyn ProblemFolder,
    unsolvable: UnsolvableCases,
    errors: &mut Vec<ProblemError>,
) -> BTreeSet<String> {
    let found = layout::find_cases(folder, set.oracle.goal().shape(), errors);
    let groups = found.iter().filter_map(group_of).collect();

    // The files are read while the table is being made.
    let read_all = || {
        found
            .into_par_iter()
            .map(|files| files.read(folder))
            .collect::<Vec<_>>()
    };
    let ((), texts) = rayon::join(|| set.oracle.prepare(), read_all);
    let loaded: Vec<_> = texts
        .into_par_iter()
        .map(|files| load(set, folder, files?))
        .collect();

    let takes_a_search = set.terms.rules.answer.takes_a_search();
    for result in loaded {
        match result {
            Ok(LoadedCase {
                case,
                wrong_answers,
            }) => {
                if unsolvable == UnsolvableCases::Kept || !case.has_an_unsolvable_board() {
                    set.cases.push(case);
                    errors.extend(wrong_answers);
                }
            }
            // A helper function has no answer for such a board, so it is passed over.
            Err(ProblemError {
                flaw: Flaw::Unsolvable { .. },
                ..
            }) if !takes_a_search => {}
            Err(error) => errors.push(error),
        }
    }
    if set.cases.is_empty() && errors.is_empty() {
        errors.push(folder.error("", Flaw::NoCases));
    }
    set.cases.sort_by_cached_key(Case::order);
    groups
}

fn group_of(files: &CaseFiles) -> Option<String> {
    let (group, _) = files.name.rsplit_once('/')?;
    Some(group.to_owned())
}

fn load(
    set: &CaseSet,
    folder: &dyn ProblemFolder,
    files: CaseTexts,
) -> Result<LoadedCase, ProblemError> {
    let error_in = |file: &str, FlawInFile { flaw, line }| folder.error(file, flaw).at_line(line);
    let input = &files.input;
    let puzzles = solve(set, &input.text).map_err(|flaw| error_in(&input.file, flaw))?;

    let mut wrong_answers = Vec::new();
    for answer in &files.answers {
        if let Err(flaw) = check_answer(&set.terms, &puzzles, &answer.text) {
            wrong_answers.push(error_in(&answer.file, flaw));
        }
    }
    let case = Case {
        name: files.name,
        puzzles,
        points: 0.0,
        is_void: false,
    };
    Ok(LoadedCase {
        case,
        wrong_answers,
    })
}

fn solve(set: &CaseSet, input: &str) -> Result<Vec<Puzzle>, FlawInFile> {
    let rules = &set.terms.rules;
    let goals = set.oracle.goals();
    let questions = if rules.many {
        case_file::many_questions(input, goals)?
    } else {
        vec![case_file::one_question(input, goals)?]
    };
    let mut puzzles = Vec::new();
    for QuestionInFile { question, line } in questions {
        let on_its_line = |flaw| FlawInFile { flaw, line };
        let puzzle = set.oracle.solve(question).map_err(on_its_line)?;
        if puzzle.shortest.is_none() && rules.unsolvable.is_none() {
            let Question { board, goal } = question;
            return Err(on_its_line(Flaw::Unsolvable { board, goal }));
        }
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

fn check_answer(terms: &Terms, puzzles: &[Puzzle], answer: &str) -> Result<(), FlawInFile> {
    let rules = &terms.rules;
    let Err(wrong) = rules.check(puzzles, answer) else {
        return Ok(());
    };
    if is_right_in_the_courses_words(terms, puzzles, answer) {
        return Ok(());
    }
    let line = if rules.many {
        Some(wrong.index + 1)
    } else {
        None
    };
    let right = puzzles
        .get(wrong.index)
        .map(|puzzle| rules.expected(puzzle));
    let flaw = Flaw::WrongAnswerFile {
        wrong: wrong.into(),
        right: right.unwrap_or_default(),
        whole: rules.expected_lines(puzzles),
    };
    Err(FlawInFile { flaw, line })
}

/// An `.ans` file may also hold the answer as the course writes it, or a program's whole output.
fn is_right_in_the_courses_words(terms: &Terms, puzzles: &[Puzzle], answer: &str) -> bool {
    let Terms {
        rules, convention, ..
    } = terms;
    let format = &convention.output;
    if format.is_plain(rules) {
        return false;
    }
    let question = puzzles[0].question();
    let as_the_answer = format.translate(rules, &convention.blank, question.board, answer.trim());
    let as_an_output = format.read(rules, &convention.blank, question, answer);
    as_the_answer.check(rules, puzzles).is_ok() || as_an_output.check(rules, puzzles).is_ok()
}
