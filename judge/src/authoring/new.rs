//! A problem like another, with fresh secret cases.

use std::collections::HashSet;

use npuzzle_core::problem::{Flaw, RequestError, groups, similar_boards};
use npuzzle_core::{Case, CaseSet, Problem};
use npuzzle_solver::Board;
use toml_edit::{DocumentMut, Item, table, value};

use super::bands::{
    Band, {self},
};
use super::{Package, Seed, generate, statements};
use crate::Error;

const SAMPLE_DEPTH: usize = 6;

pub struct Made {
    pub package: Package,
    pub secret_cases: usize,
    pub has_another_goal: bool,
    pub has_lost_its_points: bool,
}

pub fn new(source: &Problem, goal: Option<&str>, seed: &Seed) -> Result<Made, Error> {
    let goal = goal
        .map(|text| parse_goal(source, text))
        .transpose()?
        .filter(|&goal| goal != source.main_set.oracle.goal());
    let (mut manifest, mut package) = (manifest(source, seed)?, Package::default());
    let (mut secret_cases, mut has_lost_its_points) = (0, false);
    for set in source.case_sets() {
        let (folder, goal) = (set.folder(), goal.filter(|_| set.owner.is_none()));
        let changed = goal.map(|goal| set.with_goal(goal));
        let target = changed.as_ref().unwrap_or(set);
        let space = &*target.oracle.space_or_sample(|| {
            similar_boards::boards_like(&set.cases, &target.oracle, seed.key("walks"))
        });
        let bands = bands::complete(
            set,
            manifest.contains_key("points"),
            similar_boards::reach(space, &set.cases, set.max_depth),
        );
        has_lost_its_points |= set.owner.is_none()
            && !has_points_for(&manifest, set, &bands)
            && manifest.remove("points").is_some();

        let mut samples: Vec<Case> = set
            .cases
            .iter()
            .filter(|case| !case.is_secret())
            .cloned()
            .collect();
        if let Some(goal) = goal {
            manifest["goal"] = value(
                target
                    .terms
                    .convention
                    .case_file([goal].into_iter())
                    .trim_end(),
            );
            // It names the exercise that had the old goal.
            manifest.remove("title");
            // A tiny puzzle must keep some boards for its secret cases.
            let depth = SAMPLE_DEPTH.min(space.deepest() / 2);
            samples = generate::named(target, "sample", &[space.boards[space.layer(depth).start]]);
            samples
                .iter()
                .for_each(|case| package.add_case(&case.name, &target.terms, case));
        } else {
            package.copy(source, &[&format!("{folder}sample")], "")?;
        }
        let avoided: HashSet<Board> = samples.iter().flat_map(Case::boards).collect();
        let cases = generate::cases(target, space, &bands, seed, &avoided)?;
        cases.iter().for_each(|case| {
            package.add_case(&format!("{folder}{}", case.name), &target.terms, case)
        });
        secret_cases += cases.len();
    }
    if goal.is_none() {
        statements::copy(&mut package, source)?;
        package.copy(source, &["starter", "submissions"], "")?;
    }
    package.copy(source, &["provided"], "")?;
    package.add("problem.toml", manifest.to_string());
    Ok(Made {
        package,
        secret_cases,
        has_another_goal: goal.is_some(),
        has_lost_its_points,
    })
}

fn parse_goal(source: &Problem, text: &str) -> Result<Board, RequestError> {
    let goal = Board::parse(text, source.main_set.oracle.goal().shape());
    goal.map_err(|error| RequestError::BadBoard {
        board: text.into(),
        flaw: Flaw::BadBoard(error),
    })
}

/// The source's, with its comments, and this seed in place of its own.
pub fn manifest(source: &Problem, seed: &Seed) -> Result<DocumentMut, Error> {
    let text = source.manifest_text().map_err(|error| vec![error])?;
    let mut manifest: DocumentMut = text.parse().expect("the problem has been read");
    manifest.remove("generator");
    manifest["generator"] = table();
    manifest["generator"]["seed"] = value(&seed.0);
    Ok(manifest)
}

/// Points that were written for samples alone would leave the new cases worthless.
fn has_points_for(manifest: &DocumentMut, set: &CaseSet, bands: &[Band]) -> bool {
    let had_secret_cases = bands
        .iter()
        .all(|band| groups(&set.cases).contains(&&*band.group));
    manifest.get("points").is_some_and(Item::is_table_like) && had_secret_cases
}
