//! `judge new`: a problem like another, with fresh secret cases.

use std::borrow::Cow;
use std::collections::HashSet;

use npuzzle_core::problem::{BUNDLED_SEED, Flaw, MANIFEST, RequestError, groups, similar_boards};
use npuzzle_core::puzzle::Goals;
use npuzzle_core::puzzle::space::Space;
use npuzzle_core::{Case, CaseSet, Part, Problem};
use npuzzle_solver::Board;
use toml_edit::{DocumentMut, Item, value};

use super::bands::{self, Band, PointsTable};
use super::limits::{self, PartDepth};
use super::{Package, Seed, generate, heavy_cases, manifest, statements};
use crate::Error;

/// The one sample that is made for a new goal has this depth.
const SAMPLE_DEPTH: usize = 6;
/// A heavy case that several parts share may need more than one round of further cases.
const MOST_ROUNDS: usize = 5;

/// The new problem's files, and what its author should be told of them.
#[derive(Default)]
pub struct Made {
    pub package: Package,
    pub secret_cases: usize,
    pub has_another_goal: bool,
    pub has_lost_its_points: bool,
    /// The deadline that the source had, as it was written.
    pub old_due: Option<String>,
    /// The limits that a draft was given, each as a line of TOML.
    pub added_limits: Vec<String>,
    /// The depths that a draft was given.
    pub added_depths: Vec<PartDepth>,
    /// A draft has a search and does not name it, so there was nothing to choose a depth by.
    pub lacks_a_method: bool,
    /// These parts go deeper than a plain solution can, as their author chose. Each has the depth
    /// that such a solution reaches.
    pub too_deep: Vec<PartDepth>,
    /// These samples are too deep for every part.
    pub unrun_samples: Vec<String>,
}

/// A new problem while it is being made.
struct NewProblem<'a> {
    source: &'a Problem,
    seed: &'a Seed,
    manifest: DocumentMut,
    made: Made,
}

/// One of the source's sets of cases, and what the set that takes its place is made from.
struct NewSet<'a> {
    model: &'a CaseSet,
    /// This is the model itself, unless the goal is new.
    target: &'a CaseSet,
    space: Cow<'a, Space>,
}

pub fn new(source: &Problem, goal: Option<&str>, seed: &Seed) -> Result<Made, Error> {
    let new_goal = parse_new_goal(source, goal)?;
    let main_with_new_goal = new_goal.map(|goal| source.main_set.with_goals(goal));
    let mut sets = Vec::new();
    for model in source.case_sets() {
        // A part with a goal of its own keeps that goal.
        let target = match &main_with_new_goal {
            Some(target) if model.owner.is_none() => target,
            _ => model,
        };
        sets.push(NewSet::of(model, target, seed));
    }

    let mut problem = NewProblem {
        source,
        seed,
        manifest: manifest::with_seed(source, seed)?,
        made: Made::default(),
    };
    problem.made.has_another_goal = new_goal.is_some();
    problem.made.old_due = manifest::remove_due(&mut problem.manifest);
    manifest::remove_void(&mut problem.manifest);
    let depths = problem.choose_limits(&sets)?;
    problem.add_cases(&sets, &depths)?;
    if let Some(target) = &main_with_new_goal {
        problem.set_goal(target);
    } else {
        // These were written for the source's goal.
        let package = &mut problem.made.package;
        statements::copy(package, source)?;
        package.copy(source, &["starter", "submissions"])?;
    }
    problem.made.package.copy(source, &["provided"])?;
    problem.write_manifest();

    let loaded = problem.share_out_heavy_cases()?;
    problem.made.note_what_is_too_deep(&loaded, &sets);
    Ok(problem.made)
}

/// Gives `None` unless a goal was typed that differs from the source's.
fn parse_new_goal(source: &Problem, typed: Option<&str>) -> Result<Option<Goals>, RequestError> {
    let Some(text) = typed else {
        return Ok(None);
    };
    let old_goals = source.main_set.oracle.goals();
    let shape = old_goals.shape().with_one_blank();
    match Goals::parse(text, Some(shape), || shape) {
        Ok(goals) if goals == old_goals => Ok(None),
        Ok(goals) => Ok(Some(goals)),
        Err(error) => Err(RequestError::BadBoard {
            board: text.into(),
            flaw: Flaw::BadBoard(error),
        }),
    }
}

impl<'a> NewSet<'a> {
    fn of(model: &'a CaseSet, target: &'a CaseSet, seed: &Seed) -> Self {
        let space = target.oracle.space_or_sample(|| {
            similar_boards::boards_like(&model.cases, &target.oracle, seed.key("walks"))
        });
        Self {
            model,
            target,
            space,
        }
    }

    fn has_a_new_goal(&self) -> bool {
        self.target.oracle.goals() != self.model.oracle.goals()
    }
}

/// Gives the boards from which the part's cases are drawn.
fn space_of<'s>(sets: &'s [NewSet], part: &Part) -> &'s Space {
    let own_set = sets.iter().find(|set| set.model.owner == part.name);
    &own_set.unwrap_or(&sets[0]).space
}

impl NewProblem<'_> {
    /// Gives a draft the limits and depths that it lacks. The result has, for each set, the depth
    /// beyond which no case would be run.
    fn choose_limits(&mut self, sets: &[NewSet]) -> Result<Vec<Option<usize>>, Error> {
        let source = self.source;
        if source.main_set.cases.iter().any(Case::is_secret) {
            return Ok(sets.iter().map(|set| depth_to_keep(set.model)).collect());
        }
        self.made.added_limits = limits::add_limits(&mut self.manifest, source);

        // The depths depend on the limits, so the draft is read again with those.
        let mut files = Package::default();
        files.copy(source, &["sample", "parts", "provided"])?;
        files.add(MANIFEST, self.manifest.to_string());
        let draft = files.as_a_problem(&source.name)?;

        let mut depths = Vec::new();
        for part in draft.parts() {
            let space = space_of(sets, part);
            depths.push(limits::depth_for(part, space));
            self.made.lacks_a_method |= limits::needs_a_method(part, space);
        }
        self.made.added_depths = limits::add_depths(&mut self.manifest, &draft, &depths);

        let at_the_top = self.manifest.get("max_depth").and_then(Item::as_integer);
        let mut of_each_set = vec![at_the_top.map(|depth| depth as usize)];
        for (part, depth) in draft.parts().iter().zip(depths) {
            if draft.set_of(part).owner.is_some() {
                of_each_set.push(depth.or(of_each_set[0]));
            }
        }
        Ok(of_each_set)
    }

    fn add_cases(&mut self, sets: &[NewSet], depths: &[Option<usize>]) -> Result<(), Error> {
        let mut bands_of_each = Vec::new();
        for (set, &max_depth) in sets.iter().zip(depths) {
            let deepest = similar_boards::reach(&set.space, &set.model.cases, max_depth);
            bands_of_each.push(bands::complete(set.model, self.points_table(), deepest));
        }
        self.renew_points(&bands_of_each);

        for (set, bands) in sets.iter().zip(&bands_of_each) {
            let sample_boards = if set.has_a_new_goal() {
                self.make_a_sample(set.target, &set.space)
            } else {
                self.copy_samples(set.model)?
            };
            let stale = self.stale_boards(set);
            let cases = generate::cases(
                set.target,
                &set.space,
                bands,
                self.seed,
                &sample_boards,
                &stale,
            )?;
            self.add_secret_cases(set.target, &cases);
        }
        Ok(())
    }

    /// Where the answer is about cost, so few boards are fit for a case that every seed would come to
    /// many of the source's. With its own seed, the source is only being made again.
    fn stale_boards(&self, set: &NewSet) -> HashSet<Board> {
        let old_seed = self.source.private_seed.as_deref().unwrap_or(BUNDLED_SEED);
        if old_seed == self.seed.0 || !set.model.strictest_rules.wants_the_cheapest() {
            return HashSet::new();
        }
        set.model.usual_boards(&set.model.cases)
    }

    fn add_secret_cases(&mut self, set: &CaseSet, cases: &[Case]) {
        self.made.package.add_cases(set, cases);
        self.made.secret_cases += cases.len();
    }

    fn points_table(&self) -> PointsTable {
        if self.manifest.contains_key("points") {
            PointsTable::Given
        } else {
            PointsTable::NotGiven
        }
    }

    /// Points that were written for samples alone would leave new groups worthless. The first
    /// bands are those of the main set.
    fn renew_points(&mut self, bands_of_each: &[Vec<Band>]) {
        let old_groups = groups(&self.source.main_set.cases);
        let main_bands = &bands_of_each[0];
        let is_old = |band: &Band| old_groups.contains(&band.group.as_str());
        if main_bands.iter().all(is_old) {
            return;
        }
        self.made.has_lost_its_points = self.manifest.remove("points").is_some();

        // The table can name only the main set's groups, and a part's other groups would get none.
        let is_in_the_main_set = |band: &Band| main_bands.iter().any(|own| own.group == band.group);
        if !bands_of_each.iter().flatten().all(is_in_the_main_set) {
            return;
        }
        let has_samples = old_groups.contains(&"sample") || self.made.has_another_goal;
        for (group, points) in bands::standard_points(main_bands, has_samples) {
            manifest::set(&mut self.manifest, &["points", &group], points);
        }
    }

    fn set_goal(&mut self, target: &CaseSet) {
        let text = match target.oracle.goals() {
            Goals::One(goal) => target.terms.convention.case_file([goal].into_iter()),
            any => any.to_string(),
        };
        self.manifest["goal"] = value(text.trim_end());

        // The title and the handout's sample are those of the exercise that had the old goal.
        self.manifest.remove("title");
        self.manifest.remove("sample");
        for part in self.source.parts() {
            if self.source.set_of(part).owner.is_none() {
                manifest::table_of(&mut self.manifest, part).remove("sample");
            }
        }
    }

    /// Gives the board that it has used.
    fn make_a_sample(&mut self, target: &CaseSet, space: &Space) -> HashSet<Board> {
        // A tiny puzzle must keep some boards for its secret cases.
        let depth = SAMPLE_DEPTH.min(space.deepest() / 2);
        let board = space.boards[space.layer(depth).start];
        let samples =
            generate::numbered_cases(target, "sample", &[target.oracle.goals().vary(board)]);
        self.made.package.add_cases(target, &samples);
        HashSet::from([board])
    }

    /// Gives the boards of the samples.
    fn copy_samples(&mut self, model: &CaseSet) -> Result<HashSet<Board>, Error> {
        self.made.package.copy_samples(self.source, model)?;
        let samples = model.cases.iter().filter(|case| !case.is_secret());
        Ok(model.usual_boards(samples))
    }

    fn write_manifest(&mut self) {
        manifest::put_the_seed_last(&mut self.manifest);
        self.made.package.add(MANIFEST, self.manifest.to_string());
    }

    /// Adds cases until no easy one is heavy. It gives the problem as it was last read.
    fn share_out_heavy_cases(&mut self) -> Result<Problem, Error> {
        let mut rounds = 0;
        loop {
            let loaded = self.made.package.as_a_problem(&self.source.name)?;
            let further = heavy_cases::cases_to_add(&loaded, self.seed);
            if further.is_empty() || rounds == MOST_ROUNDS {
                return Ok(loaded);
            }
            for (set, cases) in further {
                self.add_secret_cases(set, &cases);
            }
            rounds += 1;
        }
    }
}

/// Where `max_depth` at the top leaves some of a problem's cases out, its copy has such cases too.
/// So the groups stay as they are, and the key can be taken out again.
fn depth_to_keep(model: &CaseSet) -> Option<usize> {
    let max_depth = model.max_depth?;
    if model.owner.is_some() {
        return Some(max_depth);
    }
    let secret = model.cases.iter().filter(|case| case.is_secret());
    secret.filter_map(Case::depth).chain([max_depth]).max()
}

impl Made {
    fn note_what_is_too_deep(&mut self, made: &Problem, sets: &[NewSet]) {
        for part in made.parts() {
            let deepest_case = part.cases.iter().filter_map(Case::depth).max();
            if let Some(depth) = limits::plain_reach(part, space_of(sets, part))
                && Some(depth) < deepest_case
            {
                let part = part.name.clone();
                self.too_deep.push(PartDepth { part, depth });
            }
        }
        for case in made.main_set.cases.iter().filter(|case| !case.is_secret()) {
            let mut parts = made.parts().iter();
            if !parts.any(|part| part.case_named(&case.name).is_some()) {
                self.unrun_samples.push(case.name.clone());
            }
        }
    }
}
