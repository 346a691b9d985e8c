//! From a folder to a [`Problem`], or to everything that is wrong with its cases.

use std::collections::{BTreeMap, HashMap};

use rayon::iter::Either;
use rayon::prelude::*;

use super::folder::Folder;
use super::layout::{self, CaseFiles};
use super::limits::in_range;
use super::manifest::Manifest;
use super::oracle::Oracle;
use super::{Case, Flaw, ManifestFlaw, Problem, ProblemError, Rules, case, case_file};

const DEFAULT_TOTAL_POINTS: f64 = 100.0;

pub fn load(folder: Folder) -> Result<Problem, Vec<ProblemError>> {
    let manifest = Manifest::read(&folder).map_err(|error| vec![error])?;
    let in_manifest = |flaw| vec![folder.manifest_error(flaw)];
    let rules = manifest.rules().map_err(in_manifest)?;
    let input = manifest.input_format(rules.goal).map_err(in_manifest)?;
    let limits = manifest.limits.resolve().map_err(in_manifest)?;

    // The files are read while the table is being made.
    let mut errors = Vec::new();
    let read_all = || -> Vec<_> {
        let found = layout::find_cases(&folder, rules.goal.shape(), &mut errors);
        found.into_par_iter().map(|files| files.read(&folder)).collect()
    };
    let (oracle, texts) = rayon::join(|| Oracle::new(rules.goal), read_all);
    let solve = |texts: Result<_, _>| solve_case(&folder, texts?, &rules, &oracle);
    let (mut cases, flawed): (Vec<Case>, Vec<_>) = texts
        .into_par_iter()
        .partition_map(|texts| solve(texts).map_or_else(Either::Right, Either::Left));
    errors.extend(flawed);
    if !errors.is_empty() {
        return Err(errors);
    }
    cases.sort_by_cached_key(Case::order);
    share_points(&mut cases, manifest.points.as_ref()).map_err(in_manifest)?;

    let name = folder.name();
    let title = manifest.title.map_or(name.clone(), |title| title.0);
    let (interface, demands_astar) = (manifest.interface, manifest.method.is_some());
    Ok(Problem {
        name,
        title,
        rules,
        interface,
        demands_astar,
        input,
        limits,
        cases,
        folder,
        oracle,
    })
}

fn solve_case(
    folder: &Folder,
    files: CaseFiles<(String, String)>,
    rules: &Rules,
    oracle: &Oracle,
) -> Result<Case, ProblemError> {
    let (input, text) = &files.input;
    let in_input = |(line, flaw)| folder.error(input, flaw).at_line(line);
    let boards = case_file::boards(text, rules.goal.shape(), rules.many).map_err(in_input)?;
    let puzzles = (boards.into_iter())
        .map(|(line, board)| oracle.puzzle(board, rules).map_err(|flaw| in_input((line, flaw))))
        .collect::<Result<Vec<_>, _>>()?;

    for (file, text) in &files.answers {
        if let Err(wrong) = rules.check(&puzzles, text) {
            let line = rules.many.then_some(wrong.index + 1);
            let right = puzzles.get(wrong.index).map(|puzzle| rules.expected(puzzle));
            let flaw =
                Flaw::WrongAnswerFile { wrong: wrong.into(), right: right.unwrap_or_default() };
            return Err(folder.error(file, flaw).at_line(line));
        }
    }
    Ok(Case { name: files.name, puzzles, points: 0.0 })
}

fn share_points(
    cases: &mut [Case],
    points: Option<&BTreeMap<String, f64>>,
) -> Result<(), ManifestFlaw> {
    let Some(points) = points else {
        let share = DEFAULT_TOTAL_POINTS / cases.len() as f64;
        cases.iter_mut().for_each(|case| case.points = share);
        return Ok(());
    };
    if points.values().all(|&total| total == 0.0) {
        return Err(ManifestFlaw::NoPoints);
    }
    let mut sizes = HashMap::<&str, usize>::new();
    for case in cases.iter() {
        *sizes.entry(case.group()).or_default() += 1;
    }
    let mut shares = HashMap::new();
    for (group, &total) in points {
        let Some(&size) = sizes.get(group.as_str()) else {
            let groups = case::groups(&*cases).into_iter().map(String::from).collect();
            return Err(ManifestFlaw::PointsForMissingGroup { group: group.clone(), groups });
        };
        let total = in_range(format!("points.\"{group}\""), total, 0.0, 1e6)?;
        shares.insert(group.as_str(), total / size as f64);
    }
    for case in cases {
        case.points = shares.get(case.group()).copied().unwrap_or(0.0);
    }
    Ok(())
}
