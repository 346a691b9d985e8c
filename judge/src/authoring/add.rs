//! `judge add`: more cases for a problem, each with its answer.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use npuzzle_core::problem::groups;
use npuzzle_core::{Case, CaseSet, Problem, Question};

use super::{AuthoringError, AuthoringFlaw, bands};
use crate::Error;

/// What became of the boards that were given.
pub struct Added {
    pub cases: Vec<AddedCase>,
    pub skipped: Vec<SkippedBoard>,
}

pub struct AddedCase {
    pub input_file: PathBuf,
    /// The answer is put on one line, to be shown.
    pub answer: String,
    /// Whether it is deeper than `max_depth`, so that no program is run on it.
    pub is_too_deep: bool,
}

/// A board that the problem had already.
pub struct SkippedBoard {
    /// It has its goal too, if each case has its own.
    pub board: String,
    pub case_name: String,
}

/// Where the new cases go.
struct AddedTo<'a> {
    set: &'a CaseSet,
    /// The group as it was typed, without the name of a part.
    group: Option<&'a str>,
}

/// Writes a case for each board. Without `group`, each board goes to the group for its depth.
pub fn add(problem: &Problem, boards: &[String], group: Option<&str>) -> Result<Added, Error> {
    let AddedTo { set, group } = choose_set(problem, boards, group);
    let root = folder_of(problem, set)?;
    let group = match group {
        Some(typed) => Some(find_group(set, typed, &root)?),
        None => None,
    };

    let mut new_cases: Vec<Case> = Vec::new();
    let mut skipped = Vec::new();
    for text in &one_text_for_each_board(set, boards) {
        let mut case = set.oracle.case_for(text)?;
        let question = case.puzzles[0].question();
        if let Some(other) = case_asking(set, &new_cases, question) {
            let board = set.oracle.goals().write(question);
            let case_name = other.name.clone();
            skipped.push(SkippedBoard { board, case_name });
            continue;
        }
        let group = match &group {
            Some(group) => group.clone(),
            None => bands::group_for(set, case.depth()),
        };
        case.name = free_name(set, &new_cases, &group);
        new_cases.push(case);
    }

    // Nothing is written until every board has been read.
    let mut cases = Vec::new();
    for case in &new_cases {
        let input_file = root.join(format!("{}.in", case.name));
        write_case(set, case, &root, &input_file).map_err(AuthoringError::io(&input_file))?;
        let terms = &set.terms;
        let answer = terms.convention.expected(&terms.rules, &case.puzzles);
        let answer = answer.replace('\n', ", ");
        let is_too_deep = !set.reaches(case.depth());
        cases.push(AddedCase {
            input_file,
            answer,
            is_too_deep,
        });
    }
    Ok(Added { cases, skipped })
}

/// A part with a goal of its own has its own cases. Either its name stands before the group, or the
/// shape of the boards tells which part is meant.
fn choose_set<'a>(problem: &'a Problem, boards: &[String], group: Option<&'a str>) -> AddedTo<'a> {
    for set in problem.case_sets() {
        if let Some(typed) = group
            && let Some(part_name) = &set.owner
            && let Some(rest) = typed.strip_prefix(part_name)
            && (rest.is_empty() || rest.starts_with('/'))
        {
            let group = rest.strip_prefix('/');
            return AddedTo { set, group };
        }
    }
    for set in problem.case_sets() {
        if is_a_board_of(set, &boards[0]) || is_a_board_of(set, &boards.join(" ")) {
            return AddedTo { set, group };
        }
    }
    let set = &problem.main_set;
    AddedTo { set, group }
}

fn is_a_board_of(set: &CaseSet, text: &str) -> bool {
    set.oracle.goals().read(text).is_ok()
}

fn folder_of(problem: &Problem, set: &CaseSet) -> Result<PathBuf, AuthoringError> {
    let Some(path) = problem.path() else {
        return Err(AuthoringError::new(&problem.name, AuthoringFlaw::IsBundled));
    };
    if set.owner.is_none() {
        return Ok(path.to_owned());
    }
    Ok(path.join(set.folder().trim_end_matches('/')))
}

/// Gives the full name of a group, which may be typed without `secret/`.
fn find_group(set: &CaseSet, typed: &str, root: &Path) -> Result<String, AuthoringError> {
    let wanted = typed.trim_end_matches('/');
    let groups = groups(&set.cases);
    for &group in &groups {
        if group == wanted || group.strip_prefix("secret/") == Some(wanted) {
            return Ok(group.to_owned());
        }
    }
    let known = groups.into_iter().map(String::from).collect();
    Err(AuthoringError::new(root, AuthoringFlaw::NoSuchGroup(known)))
}

/// The arguments may be one board with spaces in it, which was typed without quotes. Where each case
/// has its own goal, they may be starts and goals in turn.
fn one_text_for_each_board(set: &CaseSet, arguments: &[String]) -> Vec<String> {
    let joined = arguments.join(" ");
    if is_a_board_of(set, &joined) {
        return vec![joined];
    }
    if set.oracle.goals().is_any() && !is_a_board_of(set, &arguments[0]) {
        return arguments.chunks(2).map(|pair| pair.join(" ")).collect();
    }
    arguments.to_vec()
}

fn case_asking<'a>(
    set: &'a CaseSet,
    new_cases: &'a [Case],
    question: Question,
) -> Option<&'a Case> {
    let mut all = set.cases.iter().chain(new_cases);
    all.find(|case| case.questions().contains(&question))
}

/// Names a case with the lowest number that `group` does not have yet.
fn free_name(set: &CaseSet, new_cases: &[Case], group: &str) -> String {
    let mut number = 1;
    loop {
        let name = format!("{group}/{number:02}");
        let mut all = set.cases.iter().chain(new_cases);
        if !all.any(|case| case.name == name) {
            return name;
        }
        number += 1;
    }
}

fn write_case(set: &CaseSet, case: &Case, root: &Path, input_file: &Path) -> io::Result<()> {
    fs::create_dir_all(root.join(case.group()))?;

    let input = set.case_file(&case.questions());
    File::create_new(input_file)?.write_all(input.as_bytes())?;

    let answer = set.terms.rules.expected_lines(&case.puzzles);
    let answer_file = root.join(format!("{}.ans", case.name));
    writeln!(File::create_new(answer_file)?, "{answer}")
}
