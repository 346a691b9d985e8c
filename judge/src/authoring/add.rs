//! One more case, with its answer.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::{AuthoringError, AuthoringFlaw, bands};
use crate::error::Error;
use crate::problem::{Case, Problem};

/// Without `group`, each board goes to the one of its depth. Gives each case with its `.in` file.
pub fn add(
    problem: &Problem,
    boards: &[String],
    group: Option<&str>,
) -> Result<Vec<(Case, PathBuf)>, Error> {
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
    let mut cases: Vec<Case> = Vec::new();
    for board in boards {
        let mut case = problem.case_for(board)?;
        let has_it = |other: &&Case| other.boards().any(|other| other == case.puzzles[0].board);
        if let Some(other) = problem.cases.iter().chain(&cases).find(has_it) {
            return Err(
                AuthoringError::new(board, AuthoringFlaw::HasTheBoard(other.name.clone())).into()
            );
        }
        let group = group.clone().unwrap_or_else(|| group_for(problem, case.depth()));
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
            File::create_new(&input)?.write_all(problem.input.case(&case).as_bytes())?;
            writeln!(File::create_new(answer)?, "{}", problem.rules.expected_lines(&case.puzzles))
        };
        create().map_err(AuthoringError::io(&input))?;
        Ok((case, input))
    };
    cases.into_iter().map(write).collect()
}

fn group_for(problem: &Problem, depth: Option<usize>) -> String {
    let bands = bands::of(problem);
    let fits = |band: &&bands::Band| match (&band.depths, depth) {
        (Some(depths), Some(depth)) => depth <= *depths.end(),
        (depths, depth) => depths.is_none() && depth.is_none(),
    };
    let band = bands.iter().find(fits).or(bands.iter().rfind(|band| band.depths.is_some()));
    band.map_or("secret".into(), |band| band.group.clone())
}
