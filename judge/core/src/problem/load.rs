//! From a folder to a [`Problem`], or to everything that is wrong with its cases.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rayon::prelude::*;

use super::convention_tables::Located;
use super::folder::{Folder, Within};
use super::layout::{
    CaseFiles, {self},
};
use super::limits::in_range;
use super::manifest::{
    Manifest, {self},
};
use super::{
    Case, Flaw, MANIFEST, ManifestFlaw, Marking, PathCache, Problem, ProblemError, case_file, parts,
};
use crate::Convention;

const PROVIDED: &str = "provided";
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
        let text = &Manifest::text(&*folder)?;
        let in_manifest = |(flaw, at): Located| {
            let line = at.map(|at| manifest::line_at(text, at));
            folder.error(MANIFEST, Flaw::Manifest(flaw)).at_line(line)
        };
        let (manifest, parts) = Manifest::read(text).map_err(in_manifest)?;
        let read = |name: String| {
            Ok((
                name[PROVIDED.len() + 1..].to_owned(),
                folder.read_bytes(&name)?,
            ))
        };
        let provided = folder
            .files_under(PROVIDED)?
            .into_iter()
            .filter(|name| name != PROVIDED);
        let provided = Arc::new(
            provided
                .map(read)
                .collect::<Result<BTreeMap<_, _>, ProblemError>>()?,
        );
        let part_names: Vec<_> = parts.iter().map(|part| &**part.name.get_ref()).collect();
        let without_cases = |manifest: &Manifest| {
            let rules = manifest.rules().map_err(|flaw| (flaw, None))?;
            let convention = manifest.convention(&rules, !parts.is_empty())?;
            Ok(Problem {
                name: folder.name(),
                title: manifest
                    .title
                    .as_ref()
                    .map_or(folder.name(), |title| title.0.clone()),
                convention: Convention {
                    provided: provided.clone(),
                    ..convention
                },
                demands_astar: manifest.method.is_some(),
                private_seed: manifest.private_seed(),
                limits: manifest.limits.resolve().map_err(|flaw| (flaw, None))?,
                marking: manifest
                    .marking
                    .over(&Marking::default(), &part_names)
                    .map_err(|flaw| (flaw, None))?,
                cases: Vec::new(),
                part: None,
                max_depth: None,
                parts: Vec::new(),
                own_cases: Vec::new(),
                secret_boards: Arc::default(),
                folder: folder.clone(),
                oracle: Arc::default(),
                cache,
                rules,
            })
        };

        let mut problem = without_cases(&manifest).map_err(in_manifest)?;
        let groups = problem.load_cases(parts.is_empty(), errors);
        let flaws = share_points(&mut problem.cases, &groups, manifest.points.as_ref());
        errors.extend(flaws.into_iter().map(|flaw| in_manifest((flaw, None))));
        for written in &parts {
            let at_its_name = |flaw| in_manifest((flaw, Some(written.name.span().start)));
            let own = without_cases(&written.manifest).map_err(|(flaw, at)| match at {
                Some(_) => in_manifest((flaw, at)),
                None => at_its_name(flaw),
            })?;
            let name = parts::checked_name(written.name.get_ref()).map_err(at_its_name)?;
            let points = in_range(format!("parts.{name}.points"), written.points, 0.0, 1e6)
                .map_err(at_its_name)?;
            let part = Problem {
                part: Some(name),
                max_depth: written.max_depth,
                ..own
            };
            if part.rules.goal != problem.rules.goal {
                problem
                    .own_cases
                    .push(part.with_its_own_cases(manifest.points.clone(), errors));
            }
            let flaw = problem
                .add_part(part, points, manifest.points.is_some())
                .err()
                .filter(|_| errors.is_empty());
            errors.extend(flaw.map(at_its_name));
        }
        errors.extend(problem.join_parts());
        Ok(problem)
    }

    /// Lays the `[marking]` tables of `file`, which is in `folder`, over the problem's own.
    pub fn with_marking(mut self, folder: &dyn Folder, file: &str) -> Result<Self, ProblemError> {
        let text = &manifest::tidied(&folder.read(file)?);
        let in_file = |(flaw, at): Located| {
            let line = at.map(|at| manifest::line_at(text, at));
            folder.error(file, Flaw::Manifest(flaw)).at_line(line)
        };
        let table = manifest::marking_file(text).map_err(in_file)?;
        let names: Vec<_> = self
            .parts
            .iter()
            .filter_map(|part| part.part.clone())
            .collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let of_parts = self.parts.iter_mut().map(|part| &mut part.marking);
        for marking in of_parts.chain([&mut self.marking]) {
            *marking = table
                .over(marking, &names)
                .map_err(|flaw| in_file((flaw, None)))?;
        }
        Ok(self)
    }

    /// For a part with another goal.
    fn with_its_own_cases(
        &self,
        mut points: Option<BTreeMap<String, f64>>,
        errors: &mut Vec<ProblemError>,
    ) -> Self {
        let folder = Arc::new(Within::new(
            &self.folder,
            self.case_folder().trim_end_matches('/'),
        ));
        let mut set = Problem {
            folder,
            ..self.clone()
        };
        let groups = set.load_cases(false, errors);
        points
            .iter_mut()
            .for_each(|points| points.retain(|group, _| groups.contains(group)));
        share_points(
            &mut set.cases,
            &groups,
            points
                .filter(|points| points.keys().any(|group| group.starts_with("secret")))
                .as_ref(),
        );
        set
    }

    /// Gives the groups, those of flawed cases too.
    fn load_cases(&mut self, is_run: bool, errors: &mut Vec<ProblemError>) -> BTreeSet<String> {
        let found = layout::find_cases(&*self.folder, self.rules.goal.shape(), errors);
        let groups = found
            .iter()
            .filter_map(|files| Some(files.name.rsplit_once('/')?.0.to_owned()))
            .collect();
        // The files are read while the table is being made.
        let read_all = || -> Vec<_> {
            found
                .into_par_iter()
                .map(|files| files.read(&*self.folder))
                .collect()
        };
        let (_, texts) = rayon::join(|| self.oracle(), read_all);
        let solved: Vec<_> = texts
            .into_par_iter()
            .map(|texts| solve_case(self, texts?))
            .collect();
        let skips_unsolvable = !self.rules.answer.takes_a_search();
        for solved in solved {
            match solved {
                Ok((case, _)) if is_run && !self.takes_case(&case) => {}
                Ok((case, wrong_answers)) => {
                    self.cases.push(case);
                    errors.extend(wrong_answers);
                }
                Err(ProblemError {
                    flaw: Flaw::Unsolvable { .. },
                    ..
                }) if skips_unsolvable => {}
                Err(error) => errors.push(error),
            }
        }
        if self.cases.is_empty() && errors.is_empty() {
            errors.push(self.folder.error("", Flaw::NoCases));
        }
        self.cases.sort_by_cached_key(Case::order);
        groups
    }
}

/// With its wrong answer files.
fn solve_case(
    problem: &Problem,
    files: CaseFiles<(String, String)>,
) -> Result<(Case, Vec<ProblemError>), ProblemError> {
    let (
        Problem {
            folder,
            rules,
            convention,
            ..
        },
        oracle,
    ) = (problem, problem.oracle());
    let (input, text) = &files.input;
    let in_input = |(line, flaw)| folder.error(input, flaw).at_line(line);
    let boards = case_file::boards(text, rules.goal.shape(), rules.many).map_err(in_input)?;
    let puzzles = (boards.into_iter())
        .map(|(line, board)| {
            oracle
                .puzzle(board, rules)
                .map_err(|flaw| in_input((line, flaw)))
        })
        .collect::<Result<Vec<_>, _>>()?;

    let mut errors = Vec::new();
    // As the judge writes it, as the course writes the answer, or as a program's whole output.
    let is_the_courses = |text: &str| {
        let (format, blank, start) = (&convention.output, &convention.blank, puzzles[0].board);
        let readings = [
            format.translate(rules, blank, start, text.trim()),
            format.read(rules, blank, start, text),
        ];
        !format.is_plain(rules)
            && readings
                .iter()
                .any(|reading| reading.check(rules, &puzzles).is_ok())
    };
    for (file, text) in &files.answers {
        if let Err(wrong) = rules.check(&puzzles, text)
            && !is_the_courses(text)
        {
            let line = rules.many.then_some(wrong.index + 1);
            let right = puzzles
                .get(wrong.index)
                .map(|puzzle| rules.expected(puzzle));
            let flaw = Flaw::WrongAnswerFile {
                wrong: wrong.into(),
                right: right.unwrap_or_default(),
                whole: rules.expected_lines(&puzzles),
            };
            errors.push(folder.error(file, flaw).at_line(line));
        }
    }
    Ok((
        Case {
            name: files.name,
            puzzles,
            points: 0.0,
        },
        errors,
    ))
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
    cases
        .iter()
        .for_each(|case| *sizes.entry(case.group().into()).or_default() += 1);
    for case in cases {
        case.points = points
            .get(case.group())
            .map_or(0.0, |total| total / sizes[case.group()] as f64);
    }
    let flaw = |(group, &total): (&String, &f64)| match groups.contains(group) {
        true => in_range(format!("points.\"{group}\""), total, 0.0, 1e6).err(),
        false => Some(ManifestFlaw::PointsForMissingGroup {
            group: group.clone(),
            groups: groups.iter().cloned().collect(),
        }),
    };
    let no_points = points
        .values()
        .all(|&total| total == 0.0)
        .then_some(ManifestFlaw::NoPoints);
    no_points
        .into_iter()
        .chain(points.iter().filter_map(flaw))
        .collect()
}
