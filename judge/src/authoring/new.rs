//! `judge new`: a problem like another, with fresh secret cases.

use std::collections::HashSet;

use npuzzle_core::problem::{Flaw, MANIFEST, RequestError, groups, similar_boards};
use npuzzle_core::puzzle::space::Space;
use npuzzle_core::{Case, CaseSet, Problem};
use npuzzle_solver::Board;
use toml_edit::{DocumentMut, Item, value};

use super::bands::{self, Band, PointsTable};
use super::{Package, Seed, generate, manifest, statements};
use crate::Error;

/// The one sample that is made for a new goal has this depth.
const SAMPLE_DEPTH: usize = 6;

/// The new problem's files, and what its author should be told of them.
#[derive(Default)]
pub struct Made {
    pub package: Package,
    pub secret_cases: usize,
    pub has_another_goal: bool,
    pub has_lost_its_points: bool,
}

/// A new problem while it is being made.
struct ProblemDraft<'a> {
    source: &'a Problem,
    seed: &'a Seed,
    manifest: DocumentMut,
    made: Made,
}

pub fn new(source: &Problem, goal: Option<&str>, seed: &Seed) -> Result<Made, Error> {
    let new_goal = parse_new_goal(source, goal)?;
    let mut draft = ProblemDraft {
        source,
        seed,
        manifest: manifest::with_seed(source, seed)?,
        made: Made::default(),
    };
    for set in source.case_sets() {
        // A part with a goal of its own keeps that goal.
        let new_goal = if set.owner.is_none() { new_goal } else { None };
        draft.add_cases_like(set, new_goal)?;
    }

    let mut made = draft.made;
    made.has_another_goal = new_goal.is_some();
    // These were written for the source's goal.
    if !made.has_another_goal {
        statements::copy(&mut made.package, source)?;
        made.package.copy(source, &["starter", "submissions"])?;
    }
    made.package.copy(source, &["provided"])?;
    made.package.add(MANIFEST, draft.manifest.to_string());
    Ok(made)
}

/// Gives `None` unless a goal was typed that differs from the source's.
fn parse_new_goal(source: &Problem, typed: Option<&str>) -> Result<Option<Board>, RequestError> {
    let Some(text) = typed else {
        return Ok(None);
    };
    let old_goal = source.main_set.oracle.goal();
    match Board::parse(text, old_goal.shape()) {
        Ok(goal) if goal == old_goal => Ok(None),
        Ok(goal) => Ok(Some(goal)),
        Err(error) => Err(RequestError::BadBoard {
            board: text.into(),
            flaw: Flaw::BadBoard(error),
        }),
    }
}

impl ProblemDraft<'_> {
    /// Adds the samples and the secret cases that take the place of `model`.
    fn add_cases_like(&mut self, model: &CaseSet, new_goal: Option<Board>) -> Result<(), Error> {
        let with_new_goal = new_goal.map(|goal| model.with_goal(goal));
        let target = with_new_goal.as_ref().unwrap_or(model);
        let space = &*target.oracle.space_or_sample(|| {
            similar_boards::boards_like(&model.cases, &target.oracle, self.seed.key("walks"))
        });

        let deepest = similar_boards::reach(space, &model.cases, model.max_depth);
        let bands = bands::complete(model, self.points_table(), deepest);
        if model.owner.is_none() && !self.has_points_for(model, &bands) {
            self.made.has_lost_its_points = self.manifest.remove("points").is_some();
        }

        let sample_boards = match new_goal {
            Some(goal) => {
                self.set_goal(target, goal);
                self.make_a_sample(target, space)
            }
            None => self.copy_samples(model)?,
        };

        let cases = generate::cases(target, space, &bands, self.seed, &sample_boards)?;
        self.made.package.add_cases(target, &cases);
        self.made.secret_cases += cases.len();
        Ok(())
    }

    fn points_table(&self) -> PointsTable {
        if self.manifest.contains_key("points") {
            PointsTable::Given
        } else {
            PointsTable::NotGiven
        }
    }

    /// Points that were written for samples alone would leave the new cases worthless.
    fn has_points_for(&self, model: &CaseSet, bands: &[Band]) -> bool {
        let old_groups = groups(&model.cases);
        let had_every_group = bands
            .iter()
            .all(|band| old_groups.contains(&band.group.as_str()));
        self.manifest.get("points").is_some_and(Item::is_table_like) && had_every_group
    }

    fn set_goal(&mut self, target: &CaseSet, goal: Board) {
        let text = target.terms.convention.case_file([goal].into_iter());
        self.manifest["goal"] = value(text.trim_end());
        // The title names the exercise that had the old goal.
        self.manifest.remove("title");
        self.manifest.remove("sample");
        for part in self.source.parts() {
            let has_its_own_cases = self.source.case_sets().any(|set| set.owner == part.name);
            if !has_its_own_cases {
                manifest::table_of(&mut self.manifest, part).remove("sample");
            }
        }
    }

    /// Gives the board that it has used.
    fn make_a_sample(&mut self, target: &CaseSet, space: &Space) -> HashSet<Board> {
        // A tiny puzzle must keep some boards for its secret cases.
        let depth = SAMPLE_DEPTH.min(space.deepest() / 2);
        let board = space.boards[space.layer(depth).start];
        let samples = generate::numbered_cases(target, "sample", &[board]);
        self.made.package.add_cases(target, &samples);
        HashSet::from([board])
    }

    /// Gives the boards of the samples.
    fn copy_samples(&mut self, model: &CaseSet) -> Result<HashSet<Board>, Error> {
        self.made.package.copy_samples(self.source, model)?;
        let samples = model.cases.iter().filter(|case| !case.is_secret());
        Ok(samples.flat_map(Case::boards).collect())
    }
}
