//! One more case, with its answer.

use std::fs::{
    File, {self},
};
use std::io::Write;
use std::path::PathBuf;

use npuzzle_core::problem::groups;
use npuzzle_core::{Case, CaseSet, Problem};
use npuzzle_solver::Board;

use super::{AuthoringError, AuthoringFlaw, bands};
use crate::Error;

pub struct Added {
    /// Each answer, with its `.in` file.
    pub cases: Vec<(String, PathBuf)>,
    /// Each board that was there already, with the name of its case.
    pub skipped: Vec<(Board, String)>,
}

/// Without `group`, each board goes to the one of its depth.
pub fn add(problem: &Problem, boards: &[String], group: Option<&str>) -> Result<Added, Error> {
    // A part with a goal of its own has its own cases: it is named before the group, or the shape tells.
    let within = |set: &CaseSet| {
        group?
            .strip_prefix(set.owner.as_ref()?)
            .filter(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    let fits = |set: &&CaseSet| {
        [&boards[0], &boards.join(" ")]
            .iter()
            .any(|text| Board::parse(text, set.oracle.goal().shape()).is_ok())
    };
    let named = problem.case_sets().find(|set| within(set).is_some());
    let set = named
        .or(problem.case_sets().find(fits))
        .unwrap_or(&problem.main_set);
    let group = within(set).map_or(group, |rest| rest.strip_prefix('/'));
    let Some(path) = problem.path() else {
        return Err(AuthoringError::new(&problem.name, AuthoringFlaw::IsBundled).into());
    };
    let root = match &set.owner {
        Some(_) => path.join(set.folder().trim_end_matches('/')),
        None => path.to_owned(),
    };
    let refuse = |flaw| AuthoringError::new(&root, flaw);
    let groups: Vec<String> = groups(&set.cases).into_iter().map(String::from).collect();
    let named = |wanted: &str| {
        let wanted = wanted.trim_end_matches('/');
        let is_it =
            |group: &&String| *group == wanted || group.strip_prefix("secret/") == Some(wanted);
        groups
            .iter()
            .find(is_it)
            .cloned()
            .ok_or(refuse(AuthoringFlaw::NoSuchGroup(groups.clone())))
    };
    let group = group.map(named).transpose()?;
    let (mut cases, mut skipped) = (Vec::<Case>::new(), Vec::new());
    // One board with spaces in it, typed without quotes.
    let joined = [boards.join(" ")];
    let is_one = Board::parse(&joined[0], set.oracle.goal().shape()).is_ok();
    for board in if is_one { &joined } else { boards } {
        let mut case = set.oracle.case_for(board)?;
        let has_it = |other: &&Case| other.boards().any(|other| other == case.puzzles[0].board);
        if let Some(other) = set.cases.iter().chain(&cases).find(has_it) {
            skipped.push((case.puzzles[0].board, other.name.clone()));
            continue;
        }
        let group = group
            .clone()
            .unwrap_or_else(|| bands::group_for(set, case.depth()));
        let is_free = |name: &String| {
            set.cases
                .iter()
                .chain(&cases)
                .all(|case| case.name != *name)
        };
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
                .write_all(set.terms.convention.case_file(case.boards()).as_bytes())?;
            writeln!(
                File::create_new(answer)?,
                "{}",
                set.terms.rules.expected_lines(&case.puzzles)
            )
        };
        create().map_err(AuthoringError::io(&input))?;
        Ok((
            set.terms
                .convention
                .expected(&set.terms.rules, &case.puzzles)
                .replace('\n', ", "),
            input,
        ))
    };
    Ok(Added {
        cases: cases.into_iter().map(write).collect::<Result<_, Error>>()?,
        skipped,
    })
}
