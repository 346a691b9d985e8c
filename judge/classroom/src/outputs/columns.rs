//! The columns that follow the fixed ones in the class's tables.

use npuzzle_core::problem::groups;
use npuzzle_core::{Assessment, Part};
use serde_json::{Value, json};

use crate::{Class, Graded};

/// Only this many groups of cases get a column.
const MAX_GROUPS: usize = 100;

/// A column that depends on the problem, or on what was found of the programs.
pub struct FurtherColumn<'c> {
    pub name: String,
    part: &'c Part,
    shows: ColumnContent<'c>,
}

enum ColumnContent<'c> {
    PartScore,
    GroupScore(&'c str),
    KindOfSearch,
    Admissibility,
}

/// Gives a column for the score of each part, or of each group where there are no parts. Then come
/// the kind of search and whether the heuristic is admissible, where that is known of anyone.
pub fn of<'c>(class: &Class<'c>) -> Vec<FurtherColumn<'c>> {
    let mut columns = Vec::new();
    for part in class.problem.parts() {
        columns.extend(score_columns(part));
    }
    for part in class.problem.parts() {
        for column in finding_columns(part) {
            if class
                .students
                .iter()
                .any(|graded| !column.value(graded).is_null())
            {
                columns.push(column);
            }
        }
    }
    columns
}

fn score_columns(part: &Part) -> Vec<FurtherColumn<'_>> {
    if let Some(name) = &part.name {
        return vec![FurtherColumn::new(name, part, ColumnContent::PartScore)];
    }
    let mut columns = Vec::new();
    for group in groups(&part.cases).into_iter().take(MAX_GROUPS) {
        columns.push(FurtherColumn::new(
            group,
            part,
            ColumnContent::GroupScore(group),
        ));
    }
    columns
}

fn finding_columns(part: &Part) -> [FurtherColumn<'_>; 2] {
    let prefix = match &part.name {
        Some(name) => format!("{name}/"),
        None => String::new(),
    };
    let search = format!("{prefix}search");
    let admissible = format!("{prefix}admissible");
    [
        FurtherColumn::new(&search, part, ColumnContent::KindOfSearch),
        FurtherColumn::new(&admissible, part, ColumnContent::Admissibility),
    ]
}

impl<'c> FurtherColumn<'c> {
    fn new(name: &str, part: &'c Part, shows: ColumnContent<'c>) -> Self {
        let name = name.to_owned();
        Self { name, part, shows }
    }

    pub fn is_of_a_group(&self) -> bool {
        matches!(self.shows, ColumnContent::GroupScore(_))
    }

    /// Gives a number, a word or null.
    pub fn value(&self, graded: &Graded) -> Value {
        let Some(result) = graded.result_on(self.part) else {
            return Value::Null;
        };
        let assessment = &result.assessment;
        match self.shows {
            ColumnContent::PartScore => json!(result.score(None)),
            ColumnContent::GroupScore(group) => json!(result.score(Some(group))),
            ColumnContent::KindOfSearch => {
                json!(assessment.search.as_ref().map(|search| search.kind()))
            }
            ColumnContent::Admissibility => json!(admissibility(assessment)),
        }
    }
}

/// This is `None` if the audit did not settle it.
fn admissibility(assessment: &Assessment) -> Option<&'static str> {
    let Some(Ok(audit)) = &assessment.findings.audit.heuristic else {
        return None;
    };
    let is_admissible = audit.has_none(audit.overestimates)?;
    Some(if is_admissible { "yes" } else { "no" })
}
