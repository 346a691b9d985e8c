//! From a folder to a [`Problem`], or to everything that is wrong with it.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use npuzzle_solver::{Board, Shape};

use super::error::LocatedFlaw;
use super::folder::{ProblemFolder, Within};
use super::limits::in_range;
use super::load_cases::{self, UnsolvableCases};
use super::manifest::{self, PartManifest, ProblemManifest};
use super::method::Method;
use super::points::{self, GroupPoints, MAX_POINTS};
use super::{
    Case, CaseSet, Flaw, MANIFEST, ManifestFlaw, Marking, Oracle, Part, PathCache, Problem,
    ProblemError, Terms, names,
};
use super::{case_file, document};
use crate::puzzle::Goals;

const PROVIDED: &str = "provided";

/// What the loading of every part needs.
struct Loader<'a> {
    folder: &'a Arc<dyn ProblemFolder>,
    cache: &'static dyn PathCache,
    manifest_text: &'a str,
    provided: Arc<BTreeMap<String, Vec<u8>>>,
    part_names: Vec<&'a str>,
    group_points: Option<&'a GroupPoints>,
}

/// The keys of problem.toml, or of one part with what it inherits, once they are checked.
struct Settings {
    title: String,
    goals: Goals,
    terms: Terms,
    marking: Marking,
    method: Option<Method>,
    max_depth: Option<usize>,
}

impl Problem {
    pub fn load(
        folder: Arc<dyn ProblemFolder>,
        cache: &'static dyn PathCache,
    ) -> Result<Problem, Vec<ProblemError>> {
        let mut errors = Vec::new();
        match Self::load_what_is_sound(folder, cache, &mut errors) {
            Ok(problem) if errors.is_empty() => return Ok(problem),
            Ok(_) => {}
            Err(error) => errors.push(error),
        }
        Err(errors)
    }

    /// Flaws that leave the rest readable go to `errors`, so that `validate` can list them all.
    pub fn load_what_is_sound(
        folder: Arc<dyn ProblemFolder>,
        cache: &'static dyn PathCache,
        errors: &mut Vec<ProblemError>,
    ) -> Result<Problem, ProblemError> {
        let text = ProblemManifest::text(&*folder)?;
        let (manifest, part_manifests) = ProblemManifest::read(&text)
            .map_err(|located| error_in(&*folder, MANIFEST, &text, located))?;
        let loader = Loader {
            folder: &folder,
            cache,
            manifest_text: &text,
            provided: Arc::new(read_provided(&*folder)?),
            part_names: part_manifests
                .iter()
                .map(|part| part.name.get_ref().as_str())
                .collect(),
            group_points: manifest.points.as_ref(),
        };

        let settings = loader
            .settings(&manifest, "")
            .map_err(|located| loader.error(located))?;
        let mut problem = Problem {
            name: folder.name(),
            title: settings.title.clone(),
            private_seed: manifest.private_seed(),
            marking: settings.marking.clone(),
            main_set: loader.main_set(&settings, errors),
            part_sets: Vec::new(),
            parts: Vec::new(),
            folder: folder.clone(),
        };
        if part_manifests.is_empty() {
            let whole = loader.only_part(settings, &problem.main_set, errors);
            problem.parts.push(whole);
        }
        for part_manifest in &part_manifests {
            loader.add_part(&mut problem, part_manifest, errors)?;
        }
        // A case that did not load may be the one that the handout shows, or that is void.
        if errors.is_empty() {
            let part_tables = part_manifests.iter().map(|part| &part.manifest.sample);
            for wrong in problem.add_handouts(&manifest.sample, part_tables.collect()) {
                let line = document::line_at(&text, wrong.offset);
                let error = folder.error(MANIFEST, Flaw::WrongSample(wrong.into()));
                errors.push(error.at_line(Some(line)));
            }
            if let Err(flaw) = problem.find_the_void_cases() {
                errors.push(loader.error(flaw.into()));
            }
        }
        for part in &mut problem.parts {
            part.hints_may_cost_marks = problem.marking.follows_a_hint();
        }
        problem.tell_each_part_of_the_others();
        problem.find_the_strictest_parts();
        errors.extend(problem.cases_of_no_part());
        Ok(problem)
    }

    /// Lays the `[marking]` tables of `file`, which is in `folder`, over the problem's own.
    pub fn with_marking(
        mut self,
        folder: &dyn ProblemFolder,
        file: &str,
    ) -> Result<Self, ProblemError> {
        let text = document::tidied(&folder.read(file)?);
        let in_file = |located| error_in(folder, file, &text, located);
        let table = manifest::marking_file(&text).map_err(in_file)?;
        let part_names: Vec<&str> = self
            .parts
            .iter()
            .filter_map(|part| part.name.as_deref())
            .collect();
        self.marking = table
            .over(&self.marking, &part_names)
            .map_err(|flaw| in_file(flaw.into()))?;
        self.find_the_void_cases()
            .map_err(|flaw| in_file(flaw.into()))?;
        for part in &mut self.parts {
            part.adapted_credit = table.adapted.unwrap_or(part.adapted_credit);
            part.hints_may_cost_marks = self.marking.follows_a_hint();
        }
        Ok(self)
    }

    fn tell_each_part_of_the_others(&mut self) {
        let secret_boards = Arc::new(self.secret_boards());
        let mut entries = Vec::new();
        let mut called_functions = Vec::new();
        for part in &self.parts {
            let convention = &part.terms.convention;
            entries.extend(convention.entry.iter().cloned());
            if let Some(call) = &convention.call {
                called_functions.push(call.function());
            }
        }
        for part in &mut self.parts {
            part.secret_boards = secret_boards.clone();
            part.called_functions = called_functions.clone();
            let convention = &mut part.terms.convention;
            convention.other_entries = entries.clone();
            convention
                .other_entries
                .retain(|glob| !convention.entry.contains(glob));
        }
    }

    /// The boards that a secret case has, and no sample.
    fn secret_boards(&self) -> HashSet<Board> {
        let mut secret = HashSet::new();
        let mut public = HashSet::new();
        for case in self.case_sets().flat_map(|set| &set.cases) {
            if case.is_secret() {
                secret.extend(case.boards());
            } else {
                public.extend(case.boards());
            }
        }
        &secret - &public
    }

    /// Tells the main set which of its parts are hardest on a faulty search.
    fn find_the_strictest_parts(&mut self) {
        let goals = self.main_set.oracle.goals();
        let mut parts = Vec::from_iter(&self.parts);
        parts.retain(|part| part.oracle.goals() == goals && part.terms.rules.wants_the_best());
        if parts
            .iter()
            .any(|part| part.terms.rules.wants_the_cheapest())
        {
            parts.retain(|part| part.terms.rules.wants_the_cheapest());
        }
        let depths = parts
            .iter()
            .map(|part| part.max_depth.unwrap_or(usize::MAX));
        if let Some(depth) = depths.max() {
            self.main_set.strictest_depth = depth;
            self.main_set.strictest_rules = parts[0].terms.rules.clone();
        }
    }

    /// An error for each case under `parts/` that no part would run.
    fn cases_of_no_part(&self) -> Vec<ProblemError> {
        let mut errors = Vec::new();
        if !self.has_parts() {
            return errors;
        }
        for file in self.folder.files_under("parts").unwrap_or_default() {
            let has_a_part = self
                .part_sets
                .iter()
                .any(|set| file.starts_with(&set.folder()));
            if file.ends_with(".in") && !has_a_part {
                errors.push(self.folder.error(&file, Flaw::CasesOfNoPart));
            }
        }
        errors
    }
}

impl Loader<'_> {
    fn error(&self, located: LocatedFlaw) -> ProblemError {
        error_in(&**self.folder, MANIFEST, self.manifest_text, located)
    }

    /// The shape of the first case that has a square start and goal. It looks in `own_folder`, and
    /// then at the top. Without one, loading the cases says what is wrong with them.
    fn shape_of_the_cases(&self, own_folder: &str) -> Shape {
        for top in [own_folder, ""] {
            for name in ["sample", "secret"] {
                let files = self.folder.files_under(&format!("{top}{name}"));
                for file in files.unwrap_or_default() {
                    if let Ok(text) = self.folder.read(&file)
                        && let Some(shape) = case_file::square_shape_of_pairs(&text)
                    {
                        return shape;
                    }
                }
            }
        }
        Shape::new(3, 3).expect("it has nine cells")
    }

    /// `own_folder` is where a part's own cases would be.
    fn settings(
        &self,
        manifest: &ProblemManifest,
        own_folder: &str,
    ) -> Result<Settings, LocatedFlaw> {
        let rules = manifest.rules()?;
        let goals = manifest.goals(|| self.shape_of_the_cases(own_folder))?;
        let is_in_parts = !self.part_names.is_empty();
        let mut convention = manifest.convention(&rules, goals, is_in_parts)?;
        convention.provided = self.provided.clone();
        let limits = manifest.limits.resolve()?;
        let marking = manifest
            .marking
            .over(&Marking::default(), &self.part_names)?;
        let title = match &manifest.title {
            Some(title) => title.0.clone(),
            None => self.folder.name(),
        };
        Ok(Settings {
            title,
            goals,
            terms: Terms {
                rules,
                convention,
                limits,
            },
            marking,
            method: manifest.method(is_in_parts)?,
            max_depth: manifest.max_depth,
        })
    }

    fn empty_set(&self, settings: &Settings) -> CaseSet {
        CaseSet {
            owner: None,
            problem_name: self.folder.name(),
            terms: settings.terms.clone(),
            cases: Vec::new(),
            oracle: Oracle::new(settings.goals, &settings.terms.rules, self.cache),
            max_depth: settings.max_depth,
            strictest_depth: usize::MAX,
            strictest_rules: settings.terms.rules.clone(),
        }
    }

    fn main_set(&self, settings: &Settings, errors: &mut Vec<ProblemError>) -> CaseSet {
        // Where there are parts, each leaves out for itself what it cannot take.
        let is_in_parts = !self.part_names.is_empty();
        let unsolvable = if is_in_parts || settings.terms.rules.has_an_answer_for_unsolvable() {
            UnsolvableCases::Kept
        } else {
            UnsolvableCases::LeftOut
        };
        let mut set = self.empty_set(settings);
        let groups = load_cases::fill(&mut set, &**self.folder, unsolvable, errors);
        points::share(&mut set.cases, self.group_points);
        if let Some(table) = self.group_points {
            for flaw in points::flaws(table, &groups) {
                errors.push(self.error(flaw.into()));
            }
        }
        set
    }

    /// Loads the cases under `parts/NAME`, for a part with a goal of its own.
    fn part_set(
        &self,
        settings: &Settings,
        written: &PartManifest,
        errors: &mut Vec<ProblemError>,
    ) -> CaseSet {
        let mut set = self.empty_set(settings);
        set.owner = Some(written.name.get_ref().clone());
        set.max_depth = lesser_depth(set.max_depth, written.max_depth);
        let folder = Within::new(self.folder, set.folder().trim_end_matches('/'));
        let groups = load_cases::fill(&mut set, &folder, UnsolvableCases::Kept, errors);
        let table = self
            .group_points
            .and_then(|table| points::table_for_own_cases(table, &groups));
        points::share(&mut set.cases, table.as_ref());
        set
    }

    /// Makes the one part of a problem without `[parts]`. The points of the cases that are too deep
    /// go to the others.
    fn only_part(&self, settings: Settings, set: &CaseSet, errors: &mut Vec<ProblemError>) -> Part {
        let mut part = part_without_cases(settings, set);
        part.cases = within_depth(&set.cases, part.max_depth);
        if part.cases.len() == set.cases.len() {
            return part;
        }
        if part.cases.iter().any(|case| case.points > 0.0) {
            let total = set.cases.iter().map(|case| case.points).sum();
            points::scale(&mut part.cases, total);
        } else if errors.is_empty() {
            errors.push(self.error(ManifestFlaw::AllCasesTooDeep.into()));
        }
        part
    }

    fn add_part(
        &self,
        problem: &mut Problem,
        written: &PartManifest,
        errors: &mut Vec<ProblemError>,
    ) -> Result<(), ProblemError> {
        let name = written.name.get_ref();
        let place_of_name = written.name.span().start;
        let at_its_name = |flaw: ManifestFlaw| self.error(flaw.at(place_of_name));
        let own_folder = format!("parts/{name}/");
        let settings = self
            .settings(&written.manifest, &own_folder)
            .map_err(|located| {
                let offset = located.offset.unwrap_or(place_of_name);
                self.error(located.flaw.at(offset))
            })?;
        if !names::is_allowed(name) {
            return Err(at_its_name(ManifestFlaw::BadPartName(name.clone())));
        }
        let total = in_range(
            format!("parts.{name}.points"),
            written.points,
            0.0,
            MAX_POINTS,
        )
        .map_err(at_its_name)?;

        let mut own_set = None;
        if settings.goals != problem.main_set.oracle.goals() {
            own_set = Some(self.part_set(&settings, written, errors));
        }
        let set = own_set.as_ref().unwrap_or(&problem.main_set);
        let mut part = part_without_cases(settings, set);
        part.name = Some(name.clone());
        let within_the_top = within_depth(&set.cases, part.max_depth);
        if written.max_depth.is_some() {
            part.max_depth = lesser_depth(part.max_depth, written.max_depth);
            part.unsolvable_cases = UnsolvableCases::LeftOut;
        }

        let mut cases = within_the_top.clone();
        cases.retain(|case| part.takes(case));
        let cost = part.terms.rules.cost;
        for puzzle in cases.iter_mut().flat_map(|case| &mut case.puzzles) {
            if puzzle.cost != cost {
                *puzzle = puzzle.with_cost(cost);
            }
        }
        if self.group_points.is_some() {
            points::keep_each_groups_worth(&mut cases, &within_the_top);
        }
        if cases.iter().any(|case| case.points > 0.0) {
            points::scale(&mut cases, total);
        } else if errors.is_empty() {
            // An earlier error is the likelier cause, and this one would only repeat it.
            errors.push(at_its_name(ManifestFlaw::PartWithoutCases(name.clone())));
        }
        part.cases = cases
            .into_iter()
            .map(|case| case.in_part(Some(name)))
            .collect();

        problem.parts.push(part);
        if let Some(set) = own_set {
            problem.part_sets.push(set);
        }
        Ok(())
    }
}

/// An unsolvable board has no depth, so it stays.
fn within_depth(cases: &[Case], max_depth: Option<usize>) -> Vec<Case> {
    let mut cases = cases.to_vec();
    cases.retain(|case| max_depth.is_none() || case.depth() <= max_depth);
    cases
}

/// `None` stands for every depth.
fn lesser_depth(one: Option<usize>, other: Option<usize>) -> Option<usize> {
    one.into_iter().chain(other).min()
}

fn part_without_cases(settings: Settings, set: &CaseSet) -> Part {
    Part {
        name: None,
        problem_name: set.problem_name.clone(),
        title: settings.title,
        oracle: set.oracle.for_rules(&settings.terms.rules),
        terms: settings.terms,
        cases: Vec::new(),
        max_depth: settings.max_depth,
        unsolvable_cases: UnsolvableCases::Kept,
        method: settings.method,
        handout: None,
        adapted_credit: settings.marking.adapted,
        hints_may_cost_marks: false,
        called_functions: Vec::new(),
        secret_boards: Arc::default(),
    }
}

/// The files under `provided/`, by their paths within it.
fn read_provided(folder: &dyn ProblemFolder) -> Result<BTreeMap<String, Vec<u8>>, ProblemError> {
    let mut provided = BTreeMap::new();
    for file in folder.files_under(PROVIDED)? {
        if let Some(name) = file.strip_prefix(&format!("{PROVIDED}/")) {
            provided.insert(name.to_owned(), folder.read_bytes(&file)?);
        }
    }
    Ok(provided)
}

/// `text` is that of `file`, and gives the line of the flaw.
fn error_in(
    folder: &dyn ProblemFolder,
    file: &str,
    text: &str,
    located: LocatedFlaw,
) -> ProblemError {
    let LocatedFlaw { flaw, offset } = located;
    let line = offset.map(|offset| document::line_at(text, offset));
    folder.error(file, Flaw::Manifest(flaw)).at_line(line)
}
