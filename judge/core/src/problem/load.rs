//! From a folder to a [`Problem`], or to everything that is wrong with its cases.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rayon::prelude::*;

use super::folder::Folder;
use super::layout::{self, CaseFiles};
use super::limits::in_range;
use super::manifest::Manifest;
use super::oracle::Oracle;
use super::{Case, Flaw, ManifestFlaw, PathCache, Problem, ProblemError, case_file};
use crate::Rules;

const DEFAULT_TOTAL_POINTS: f64 = 100.0;

impl Problem {
    pub fn load(
        folder: Arc<dyn Folder>,
        cache: &'static dyn PathCache,
    ) -> Result<Problem, Vec<ProblemError>> {
        let mut errors = Vec::new();
        let problem = Self::load_what_is_sound(folder, cache, &mut errors)
            .map_err(|error| errors.push(error));
        problem.ok().filter(|_| errors.is_empty()).ok_or(errors)
    }

    /// Flaws that leave the rest readable go to `errors`.
    pub fn load_what_is_sound(
        folder: Arc<dyn Folder>,
        cache: &'static dyn PathCache,
        errors: &mut Vec<ProblemError>,
    ) -> Result<Problem, ProblemError> {
        let manifest = Manifest::read(&*folder)?;
        let in_manifest = |flaw| folder.manifest_error(flaw);
        let rules = manifest.rules().map_err(in_manifest)?;
        let convention = manifest.convention(rules.goal).map_err(in_manifest)?;
        let limits = manifest.limits.resolve().map_err(in_manifest)?;

        let found = layout::find_cases(&*folder, rules.goal.shape(), errors);
        let groups: BTreeSet<String> = found
            .iter()
            .filter_map(|files| Some(files.name.rsplit_once('/')?.0.to_owned()))
            .collect();
        // The files are read while the table is being made.
        let read_all =
            || -> Vec<_> { found.into_par_iter().map(|files| files.read(&*folder)).collect() };
        let (oracle, texts) = rayon::join(|| Oracle::new(rules.goal, cache), read_all);
        let solve = |texts: Result<_, _>| solve_case(&*folder, texts?, &rules, &oracle);
        let mut cases = Vec::new();
        for solved in texts.into_par_iter().map(solve).collect::<Vec<_>>() {
            match solved {
                Ok((case, wrong_answers)) => {
                    cases.push(case);
                    errors.extend(wrong_answers);
                }
                Err(error) => errors.push(error),
            }
        }
        cases.sort_by_cached_key(Case::order);
        errors.extend(
            share_points(&mut cases, &groups, manifest.points.as_ref())
                .into_iter()
                .map(in_manifest),
        );

        let (name, private_seed) = (folder.name(), manifest.private_seed());
        let title = manifest.title.map_or(name.clone(), |title| title.0);
        let demands_astar = manifest.method.is_some();
        Ok(Problem {
            name,
            title,
            rules,
            convention,
            demands_astar,
            private_seed,
            limits,
            cases,
            folder,
            cache,
            oracle,
        })
    }
}

/// With its wrong answer files.
fn solve_case(
    folder: &dyn Folder,
    files: CaseFiles<(String, String)>,
    rules: &Rules,
    oracle: &Oracle,
) -> Result<(Case, Vec<ProblemError>), ProblemError> {
    let (input, text) = &files.input;
    let in_input = |(line, flaw)| folder.error(input, flaw).at_line(line);
    let boards = case_file::boards(text, rules.goal.shape(), rules.many).map_err(in_input)?;
    let puzzles = (boards.into_iter())
        .map(|(line, board)| oracle.puzzle(board, rules).map_err(|flaw| in_input((line, flaw))))
        .collect::<Result<Vec<_>, _>>()?;

    let mut errors = Vec::new();
    for (file, text) in &files.answers {
        if let Err(wrong) = rules.check(&puzzles, text) {
            let line = rules.many.then_some(wrong.index + 1);
            let right = puzzles.get(wrong.index).map(|puzzle| rules.expected(puzzle));
            let flaw =
                Flaw::WrongAnswerFile { wrong: wrong.into(), right: right.unwrap_or_default() };
            errors.push(folder.error(file, flaw).at_line(line));
        }
    }
    Ok((Case { name: files.name, puzzles, points: 0.0 }, errors))
}

fn share_points(
    cases: &mut [Case],
    groups: &BTreeSet<String>,
    points: Option<&BTreeMap<String, f64>>,
) -> Vec<ManifestFlaw> {
    let Some(points) = points else {
        let share = DEFAULT_TOTAL_POINTS / cases.len() as f64;
        cases.iter_mut().for_each(|case| case.points = share);
        return Vec::new();
    };
    let mut sizes = HashMap::<String, usize>::new();
    cases.iter().for_each(|case| *sizes.entry(case.group().into()).or_default() += 1);
    for case in cases {
        case.points =
            points.get(case.group()).map_or(0.0, |total| total / sizes[case.group()] as f64);
    }
    let flaw = |(group, &total): (&String, &f64)| match groups.contains(group) {
        true => in_range(format!("points.\"{group}\""), total, 0.0, 1e6).err(),
        false => Some(ManifestFlaw::PointsForMissingGroup {
            group: group.clone(),
            groups: groups.iter().cloned().collect(),
        }),
    };
    let no_points = points.values().all(|&total| total == 0.0).then_some(ManifestFlaw::NoPoints);
    no_points.into_iter().chain(points.iter().filter_map(flaw)).collect()
}
