//! `problem.toml`, as it is written.

use std::collections::BTreeMap;
use std::fmt;

use npuzzle_solver::Board;
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer};

use super::folder::{Folder, MANIFEST};
use super::limits::LimitsTable;
use super::{ManifestFlaw, ProblemError};
use crate::convention::{Blank, InputStyle, Interface};
use crate::text::with_plain_line_ends;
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
    #[serde(default)]
    pub limits: LimitsTable,
    pub points: Option<BTreeMap<String, f64>>,
    generator: Option<GeneratorTable>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Astar,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct InputTable {
    style: Option<InputStyle>,
    #[serde(default, deserialize_with = "blank")]
    blank: Blank,
    #[serde(default)]
    many: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GeneratorTable {
    seed: Text,
}

impl Manifest {
    pub fn read(folder: &dyn Folder) -> Result<Self, ProblemError> {
        #[derive(Deserialize)]
        struct Version {
            format: Option<i64>,
        }

        let text = Self::text(folder)?;
        // Before the rest, so that a newer format is not reported as a misspelt key.
        match parse::<Version>(folder, &text)?.format {
            None | Some(FORMAT) => parse(folder, &text),
            Some(other) => Err(folder.manifest_error(ManifestFlaw::UnknownFormat(other))),
        }
    }

    /// TOML refuses the line ends of old editors, and the spaces of text pasted from the web.
    pub fn text(folder: &dyn Folder) -> Result<String, ProblemError> {
        Ok(with_plain_line_ends(&folder.read(MANIFEST)?).replace(['\u{a0}', '\u{3000}'], " "))
    }

    pub fn rules(&self) -> Result<Rules, ManifestFlaw> {
        let goal = match &self.shape {
            Some(shape) => {
                Board::parse(&self.goal.0, shape.parse().map_err(|_| ManifestFlaw::BadShape)?)
            }
            None => self.goal.0.parse(),
        };
        let unsolvable = self.unsolvable.as_ref().map(|text| text.0.trim().to_owned());
        if unsolvable.as_deref() == Some("") {
            return Err(ManifestFlaw::EmptyUnsolvable);
        }
        if self.input.many && self.interface.class().is_some() {
            return Err(ManifestFlaw::CallWithMany);
        }
        let goal = goal.map_err(ManifestFlaw::BadGoal)?;
        goal.shape()
            .check_is_supported()
            .map_err(|_| ManifestFlaw::UnsupportedShape(goal.shape()))?;
        Ok(Rules { goal, answer: self.answer, unsolvable, many: self.input.many })
    }

    pub fn private_seed(&self) -> Option<String> {
        self.generator
            .as_ref()
            .map(|table| table.seed.0.clone())
            .filter(|seed| seed != BUNDLED_SEED)
    }

    pub fn convention(&self, goal: Board) -> Result<Convention, ManifestFlaw> {
        let has_two_digit_tiles = goal.shape().cells() > 10;
        let style = match (self.input.style, has_two_digit_tiles) {
            (Some(InputStyle::Digits), true) => return Err(ManifestFlaw::DigitsAboveTenCells),
            (Some(style), _) => style,
            (None, true) => InputStyle::Spaced,
            (None, false) => InputStyle::Digits,
        };
        Ok(Convention {
            style,
            blank: self.input.blank,
            sends_goal: false,
            class: self.interface.class(),
        })
    }
}

fn parse<T: DeserializeOwned>(folder: &dyn Folder, text: &str) -> Result<T, ProblemError> {
    toml::from_str(text).map_err(|error| {
        // A missing key has no place of its own.
        let span = error.span().filter(|_| !error.message().starts_with("missing field"));
        let index = span.and_then(|span| text.get(..span.start)).map(|s| s.matches('\n').count());
        let source_line = index.and_then(|index| text.lines().nth(index)).unwrap_or_default();
        let flaw = ManifestFlaw::Toml {
            message: error.message().into(),
            source_line: source_line.trim().into(),
        };
        folder.manifest_error(flaw).at_line(index.map(|index| index + 1))
    })
}

/// A string, which may lack its quotes if it is a number: `unsolvable = -1`.
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct TextVisitor;

        impl Visitor<'_> for TextVisitor {
            type Value = Text;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text in double quotes")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Text, E> {
                Ok(Text(text.to_owned()))
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Text, E> {
                Ok(Text(number.to_string()))
            }
        }

        deserializer.deserialize_any(TextVisitor)
    }
}

fn blank<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Blank, D::Error> {
    match Text::deserialize(deserializer)?.0.as_str() {
        "0" => Ok(Blank::Zero),
        "x" => Ok(Blank::X),
        other => Err(de::Error::invalid_value(de::Unexpected::Str(other), &r#""0" or "x""#)),
    }
}
