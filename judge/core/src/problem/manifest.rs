//! `problem.toml`, as it is written.

use std::collections::BTreeMap;

use npuzzle_solver::{Board, BoardError, Shape};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::convention_tables::{
    InputTable, Located, OutputTable, ProgramTable, {self},
};
use super::folder::{Folder, MANIFEST};
use super::limits::LimitsTable;
use super::marking::MarkingTable;
use super::text_value::Text;
use super::{ManifestFlaw, ProblemError};
use crate::base::text::with_plain_line_ends;
use crate::convention::Interface;
use crate::{AnswerKind, Convention, Rules};

const FORMAT: i64 = 1;
const BUNDLED_SEED: &str = "bundled";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "format")]
    _format: i64,
    pub title: Option<Text>,
    goal: Text,
    shape: Option<String>,
    answer: AnswerKind,
    #[serde(default)]
    interface: Interface,
    unsolvable: Option<Text>,
    pub method: Option<Method>,
    #[serde(default)]
    input: InputTable,
    program: Option<ProgramTable>,
    output: Option<OutputTable>,
    #[serde(default)]
    pub limits: LimitsTable,
    pub points: Option<BTreeMap<String, f64>>,
    #[serde(default)]
    pub marking: MarkingTable,
    generator: Option<GeneratorTable>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Astar,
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
    pub manifest: Manifest,
}

impl Manifest {
    /// With its parts, in the order in which they are written.
    pub fn read(text: &str) -> Result<(Self, Vec<PartManifest>), Located> {
        #[derive(Deserialize)]
        struct Version {
            format: Option<i64>,
        }
        #[derive(Deserialize)]
        struct Parts {
            #[serde(default)]
            parts: BTreeMap<Spanned<String>, Share>,
        }
        #[derive(Deserialize)]
        struct Share {
            points: Option<f64>,
            max_depth: Option<usize>,
        }

        let mut whole = DeTable::parse(text).map_err(|error| located(text, &error))?;
        // Before the rest, so that a newer format is not reported as a misspelt key.
        if let Some(other) = typed::<Version>(text, &whole)?
            .format
            .filter(|&found| found != FORMAT)
        {
            return Err((ManifestFlaw::UnknownFormat(other), None));
        }
        let mut shares = Vec::from_iter(typed::<Parts>(text, &whole)?.parts);
        shares.sort_by_key(|(name, _)| name.span().start);
        let tables = whole.get_mut().remove("parts");
        let top = typed(text, &whole)?;
        let part = |(name, Share { points, max_depth }): (Spanned<String>, Share)| {
            let own = tables
                .as_ref()
                .and_then(|all| all.get_ref().get(name.get_ref().as_str()));
            let own = own
                .and_then(|own| own.get_ref().as_table())
                .cloned()
                .unwrap_or_default();
            let no_points = (
                ManifestFlaw::PartWithoutPoints(name.get_ref().clone()),
                Some(name.span().start),
            );
            let manifest = typed(
                text,
                &Spanned::new(whole.span(), inherit(whole.get_ref().clone(), own)),
            )?;
            Ok(PartManifest {
                points: points.ok_or(no_points)?,
                name,
                max_depth,
                manifest,
            })
        };
        Ok((
            top,
            shares
                .into_iter()
                .map(part)
                .collect::<Result<_, Located>>()?,
        ))
    }

    pub fn text(folder: &dyn Folder) -> Result<String, ProblemError> {
        Ok(tidied(&folder.read(MANIFEST)?))
    }

    pub fn goal(&self) -> Result<Board, ManifestFlaw> {
        let parsed = match &self.shape {
            Some(shape) => {
                let shape = shape.parse().map_err(|_| ManifestFlaw::BadShape)?;
                Board::parse(&self.goal.0, shape)
            }
            None => self.goal.0.parse(),
        };
        let goal = match parsed {
            Ok(goal) => goal,
            Err(BoardError::RepeatedTile { tile: 0, .. }) => return Err(ManifestFlaw::TwoBlanks),
            Err(error) => return Err(ManifestFlaw::BadGoal(error)),
        };
        if goal.shape().check_is_supported().is_err() {
            return Err(ManifestFlaw::UnsupportedShape(goal.shape()));
        }
        Ok(goal)
    }

    pub fn rules(&self) -> Result<Rules, ManifestFlaw> {
        let unsolvable = self
            .unsolvable
            .as_ref()
            .map(|text| text.0.trim().to_owned());
        if unsolvable.as_deref() == Some("") {
            return Err(ManifestFlaw::EmptyUnsolvable);
        }
        if self.input.many && self.interface.class().is_some() {
            return Err(ManifestFlaw::CallWithMany);
        }
        Ok(Rules {
            answer: self.answer,
            unsolvable,
            many: self.input.many,
        })
    }

    pub fn convention(
        &self,
        rules: &Rules,
        shape: Shape,
        is_in_parts: bool,
    ) -> Result<Convention, Located> {
        let has_more = is_in_parts || self.program.is_some() || self.output.is_some();
        if rules.many && (has_more || rules.answer == AnswerKind::Neighbours) {
            return Err((ManifestFlaw::ManyWithAConvention, None));
        }
        let (none, plain) = Default::default();
        let (program, output) = (
            self.program.as_ref().unwrap_or(&none),
            self.output.as_ref().unwrap_or(&plain),
        );
        convention_tables::resolve(rules, shape, self.interface, &self.input, program, output)
    }

    pub fn private_seed(&self) -> Option<String> {
        self.generator
            .as_ref()
            .map(|table| table.seed.0.clone())
            .filter(|seed| seed != BUNDLED_SEED)
    }
}

/// A file that has only the `[marking]` tables.
pub fn marking_file(text: &str) -> Result<MarkingTable, Located> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        #[serde(rename = "format")]
        _format: Option<i64>,
        #[serde(default)]
        marking: MarkingTable,
    }
    let whole = DeTable::parse(text).map_err(|error| located(text, &error))?;
    Ok(typed::<File>(text, &whole)?.marking)
}

/// TOML refuses the line ends of old editors, and the spaces of text pasted from the web.
pub fn tidied(text: &str) -> String {
    with_plain_line_ends(text).replace(['\u{a0}', '\u{3000}'], " ")
}

/// Tables merge key by key, and `false` takes a key out.
fn merge<'t>(into: &mut DeTable<'t>, own: DeTable<'t>) {
    for (key, value) in own {
        let inherited = into.remove(key.get_ref().as_ref()).map(Spanned::into_inner);
        let span = value.span();
        let value = match value.into_inner() {
            DeValue::Boolean(false) => continue,
            DeValue::Table(table) => {
                let mut merged = inherited
                    .and_then(|old| old.as_table().cloned())
                    .unwrap_or_default();
                merge(&mut merged, table);
                DeValue::Table(merged)
            }
            other => other,
        };
        into.insert(key, Spanned::new(span, value));
    }
}

fn inherit<'t>(mut whole: DeTable<'t>, mut part: DeTable<'t>) -> DeTable<'t> {
    let call = part
        .get("program")
        .and_then(|program| program.get_ref().get("call"));
    if call.is_some_and(|call| call.get_ref().is_str()) {
        for (table, keys) in [
            ("program", ["args", "stdin", "files"]),
            ("output", ["file", "find", "count"]),
        ] {
            if let Some(DeValue::Table(table)) = whole.get_mut(table).map(Spanned::get_mut) {
                keys.iter().for_each(|key| _ = table.remove(*key));
            }
        }
    }
    ["points", "max_depth"]
        .iter()
        .for_each(|key| _ = part.remove(*key));
    merge(&mut whole, part);
    whole
}

fn typed<T: DeserializeOwned>(text: &str, table: &Spanned<DeTable>) -> Result<T, Located> {
    T::deserialize(toml::Deserializer::from(table.clone())).map_err(|error| located(text, &error))
}

fn located(text: &str, error: &toml::de::Error) -> Located {
    // A missing key has no place of its own.
    let at = error
        .span()
        .filter(|_| !error.message().starts_with("missing field"))
        .map(|span| span.start);
    let line = at
        .and_then(|at| text.lines().nth(line_at(text, at) - 1))
        .unwrap_or_default();
    (
        ManifestFlaw::Toml {
            message: error.message().into(),
            source_line: line.trim().into(),
        },
        at,
    )
}

/// From 1.
pub fn line_at(text: &str, at: usize) -> usize {
    text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1
}
