//! `problem.toml`, as it is written.

use std::collections::BTreeMap;

use npuzzle_solver::{Cost, DistanceTable, Shape};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::convention_tables::{ConventionTables, InputTable, ProgramTable};
use super::document::{self, typed};
use super::error::LocatedFlaw;
use super::folder::{MANIFEST, ProblemFolder};
use super::inheritance::inherit;
use super::limits::LimitsTable;
use super::marking::MarkingTable;
use super::method::{AskedAlgorithm, AskedHeuristic, Method};
use super::output_table::OutputTable;
use super::sample_table::SampleTable;
use super::text_value::Text;
use super::{ManifestFlaw, ProblemError};
use crate::convention::NamedConvention;
use crate::puzzle::Goals;
use crate::{AnswerKind, Convention, Rules};

const FORMAT: i64 = 1;
pub const BUNDLED_SEED: &str = "bundled";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProblemManifest {
    #[serde(rename = "format")]
    _format: i64,
    pub title: Option<Text>,
    goal: Text,
    shape: Option<String>,
    #[serde(default)]
    cost: CostName,
    answer: AnswerKind,
    #[serde(default, rename = "interface")]
    named_convention: NamedConvention,
    unsolvable: Option<Text>,
    method: Option<AskedAlgorithm>,
    heuristic: Option<AskedHeuristic>,
    /// This is the one at the top, also in a part's manifest.
    pub max_depth: Option<usize>,
    #[serde(default)]
    input: InputTable,
    program: Option<ProgramTable>,
    output: Option<OutputTable>,
    #[serde(default)]
    pub sample: SampleTable,
    #[serde(default)]
    pub limits: LimitsTable,
    pub points: Option<BTreeMap<String, f64>>,
    #[serde(default)]
    pub marking: MarkingTable,
    generator: Option<GeneratorTable>,
}

/// The key `cost`.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CostName {
    #[default]
    Move,
    Tile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GeneratorTable {
    seed: Text,
}

/// The problem again, with some keys replaced.
pub struct PartManifest {
    pub name: Spanned<String>,
    pub points: f64,
    pub max_depth: Option<usize>,
    pub manifest: ProblemManifest,
}

/// The key `format` alone.
#[derive(Deserialize)]
struct Version {
    format: Option<i64>,
}

/// The `[parts]` table alone.
#[derive(Deserialize)]
struct Parts {
    #[serde(default)]
    parts: BTreeMap<Spanned<String>, Share>,
}

/// The keys that mean something else in a part than at the top.
#[derive(Deserialize)]
struct Share {
    points: Option<f64>,
    max_depth: Option<usize>,
}

/// A file that has only the `[marking]` tables.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MarkingFile {
    #[serde(rename = "format")]
    _format: Option<i64>,
    #[serde(default)]
    marking: MarkingTable,
}

impl ProblemManifest {
    /// Reads the top of problem.toml, and its parts in the order in which they are written.
    pub fn read(text: &str) -> Result<(Self, Vec<PartManifest>), LocatedFlaw> {
        let mut top = document::parse(text)?;
        // The format comes first, so that a newer one is not reported as a misspelt key.
        if let Some(format) = typed::<Version>(text, &top)?.format
            && format != FORMAT
        {
            return Err(ManifestFlaw::UnknownFormat(format).into());
        }
        let mut shares = Vec::from_iter(typed::<Parts>(text, &top)?.parts);
        shares.sort_by_key(|(name, _)| name.span().start);
        let part_tables = top.get_mut().remove("parts");
        let manifest = typed(text, &top)?;

        let mut parts = Vec::new();
        for (name, share) in shares {
            let own = table_of_part(part_tables.as_ref(), name.get_ref()).unwrap_or_default();
            let merged = Spanned::new(top.span(), inherit(top.get_ref().clone(), own));
            let manifest = typed(text, &merged)?;
            let Some(points) = share.points else {
                let flaw = ManifestFlaw::PartWithoutPoints(name.get_ref().clone());
                return Err(flaw.at(name.span().start));
            };
            parts.push(PartManifest {
                name,
                points,
                max_depth: share.max_depth,
                manifest,
            });
        }
        Ok((manifest, parts))
    }

    pub fn text(folder: &dyn ProblemFolder) -> Result<String, ProblemError> {
        Ok(document::tidied(&folder.read(MANIFEST)?))
    }

    /// `shape_of_the_cases` is asked only if each case has its own goal, and no shape is given.
    pub fn goals(&self, shape_of_the_cases: impl FnOnce() -> Shape) -> Result<Goals, ManifestFlaw> {
        let mut shape = None;
        if let Some(text) = &self.shape {
            shape = Some(text.parse().map_err(|_| ManifestFlaw::BadShape)?);
        }
        let goals =
            Goals::parse(&self.goal.0, shape, shape_of_the_cases).map_err(ManifestFlaw::BadGoal)?;
        let shape = goals.shape();
        if shape.check_is_supported().is_err() {
            return Err(ManifestFlaw::UnsupportedShape(shape));
        }
        let needs_a_table = shape.blanks() > 1 || self.cost == CostName::Tile;
        if needs_a_table && shape.cells() > DistanceTable::MAX_CELLS {
            return Err(ManifestFlaw::TooLargeForThisPuzzle(shape));
        }
        Ok(goals)
    }

    pub fn rules(&self) -> Result<Rules, ManifestFlaw> {
        let unsolvable = self
            .unsolvable
            .as_ref()
            .map(|text| text.0.trim().to_owned());
        if unsolvable.as_deref() == Some("") {
            return Err(ManifestFlaw::EmptyUnsolvable);
        }
        if self.input.many && self.named_convention.class().is_some() {
            return Err(ManifestFlaw::CallWithMany);
        }
        Ok(Rules {
            answer: self.answer,
            cost: match self.cost {
                CostName::Move => Cost::Move,
                CostName::Tile => Cost::Tile,
            },
            unsolvable,
            many: self.input.many,
        })
    }

    /// A part that has no method passes over a heuristic, which the top may have for the others.
    pub fn method(&self, is_in_parts: bool) -> Result<Option<Method>, ManifestFlaw> {
        let method = self.method.map(|asked| Method::new(asked, self.heuristic));
        let is_heeded = method.is_some_and(|method| method.heuristic.is_some());
        if self.heuristic.is_some() && !is_heeded && !is_in_parts {
            return Err(ManifestFlaw::HeuristicOfNoMethod);
        }
        Ok(method)
    }

    pub fn convention(
        &self,
        rules: &Rules,
        goals: Goals,
        is_in_parts: bool,
    ) -> Result<Convention, LocatedFlaw> {
        let has_more = is_in_parts || self.program.is_some() || self.output.is_some();
        if rules.many && (has_more || rules.answer == AnswerKind::Neighbours) {
            return Err(ManifestFlaw::ManyWithAConvention.into());
        }
        let no_program = ProgramTable::default();
        let no_output = OutputTable::default();
        let tables = ConventionTables {
            named: self.named_convention,
            input: &self.input,
            program: self.program.as_ref().unwrap_or(&no_program),
            output: self.output.as_ref().unwrap_or(&no_output),
        };
        tables.resolve(rules, goals)
    }

    /// The seed of its cases, unless that is the one that every bundled problem has.
    pub fn private_seed(&self) -> Option<String> {
        let Text(seed) = &self.generator.as_ref()?.seed;
        if seed == BUNDLED_SEED {
            return None;
        }
        Some(seed.clone())
    }
}

fn table_of_part<'t>(parts: Option<&Spanned<DeValue<'t>>>, name: &str) -> Option<DeTable<'t>> {
    let part = parts?.get_ref().get(name)?;
    part.get_ref().as_table().cloned()
}

/// Reads a file that has only the `[marking]` tables.
pub fn marking_file(text: &str) -> Result<MarkingTable, LocatedFlaw> {
    let file: MarkingFile = typed(text, &document::parse(text)?)?;
    Ok(file.marking)
}
