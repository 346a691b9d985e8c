//! One more case, with its answer.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use npuzzle_core::{Case, Problem};
use npuzzle_solver::Board;

use super::{AuthoringError, AuthoringFlaw, bands};
use crate::Error;

pub struct Added {
    /// Each with its `.in` file.
    pub cases: Vec<(Case, PathBuf)>,
    /// Each board that was there already, with the name of its case.
    pub skipped: Vec<(Board, String)>,
}

/// Without `group`, each board goes to the one of its depth.
pub fn add(problem: &Problem, boards: &[String], group: Option<&str>) -> Result<Added, Error> {
    let refuse = |flaw| AuthoringError::new(problem.path().unwrap_or(problem.name.as_ref()), flaw);
    let root = problem.path().ok_or(refuse(AuthoringFlaw::IsBundled))?;
    let groups: Vec<String> = problem.groups().into_iter().map(String::from).collect();
    let named = |wanted: &str| {
        let wanted = wanted.trim_end_matches('/');
        let is_it =
            |group: &&String| *group == wanted || group.strip_prefix("secret/") == Some(wanted);
        groups.iter().find(is_it).cloned().ok_or(refuse(AuthoringFlaw::NoSuchGroup(groups.clone())))
    };
    let group = group.map(named).transpose()?;
    let (mut cases, mut skipped) = (Vec::<Case>::new(), Vec::new());
    // One board with spaces in it, typed without quotes.
    let joined = [boards.join(" ")];
    let is_one = Board::parse(&joined[0], problem.rules.goal.shape()).is_ok();
    for board in if is_one { &joined } else { boards } {
        let mut case = problem.case_for(board)?;
        let has_it = |other: &&Case| other.boards().any(|other| other == case.puzzles[0].board);
        if let Some(other) = problem.cases.iter().chain(&cases).find(has_it) {
            skipped.push((case.puzzles[0].board, other.name.clone()));
            continue;
        }
        let group = group.clone().unwrap_or_else(|| bands::group_for(problem, case.depth()));
        let is_free =
            |name: &String| problem.cases.iter().chain(&cases).all(|case| case.name != *name);
        case.name = (1..)
            .map(|number| format!("{group}/{number:02}"))
            .find(is_free)
            .expect("numbers do not end");
        cases.push(case);
    }

    let write = |case: Case| {
        let [input, answer] =
            ["in", "ans"].map(|ending| root.join(format!("{}.{ending}", case.name)));
        let create = || {
            fs::create_dir_all(root.join(case.group()))?;
            File::create_new(&input)?
                .write_all(problem.convention.lines(case.boards()).as_bytes())?;
            writeln!(File::create_new(answer)?, "{}", problem.rules.expected_lines(&case.puzzles))
        };
        create().map_err(AuthoringError::io(&input))?;
        Ok((case, input))
    };
    Ok(Added { cases: cases.into_iter().map(write).collect::<Result<_, Error>>()?, skipped })
}
