//! The columns that follow the fixed ones in the class's tables.

use npuzzle_core::examine::method::MethodFinding;
use npuzzle_core::examine::watch::Watched;
use npuzzle_core::problem::groups;
use npuzzle_core::{Assessment, Lang, Part};
use serde_json::{Value, json};

use crate::{Class, Graded};

/// Only this many groups of cases get a column.
const MAX_GROUPS: usize = 100;
/// This parts the codes of a column that has several.
const CODE_SEPARATOR: &str = ", ";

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
    Algorithm,
    Heuristic,
    Nodes,
    /// The algorithm, the heuristic and the nodes together, in the part of this name.
    SearchInBrief(&'c str),
}

/// Gives a column for the score of each part, or of each group where there are no parts. Then come
/// the kind of search, whether the heuristic is admissible and what watching has found, where each
/// is known of anyone.
pub fn of<'c>(class: &Class<'c>) -> Vec<FurtherColumn<'c>> {
    let mut columns = Vec::new();
    for part in class.problem.parts() {
        columns.extend(score_columns(part));
    }
    let mut of_findings = Vec::new();
    for part in class.problem.parts() {
        of_findings.extend(finding_columns(part));
    }
    for part in class.problem.parts() {
        of_findings.extend(watching_columns(part));
    }
    columns.extend(known_of_anyone(class, of_findings));
    columns
}

/// The page has less room than a sheet. It leaves out the groups, and where there are parts it puts
/// all that is known of a search in one column.
pub fn for_the_page<'c>(class: &Class<'c>) -> Vec<FurtherColumn<'c>> {
    let mut columns = Vec::new();
    let mut of_findings = Vec::new();
    for part in class.problem.parts() {
        let [kind, admissibility] = finding_columns(part);
        if let Some(name) = &part.name {
            columns.extend(score_columns(part));
            let in_brief = ColumnContent::SearchInBrief(name);
            of_findings.push(FurtherColumn::within(part, "search", in_brief));
        } else {
            // The algorithm and the heuristic say more than the kind, but timing gives only that.
            if is_anyone_timed(class, part) {
                of_findings.push(kind);
            }
            of_findings.extend(watching_columns(part));
        }
        of_findings.push(admissibility);
    }
    columns.extend(known_of_anyone(class, of_findings));
    columns
}

fn known_of_anyone<'c>(
    class: &Class,
    mut columns: Vec<FurtherColumn<'c>>,
) -> Vec<FurtherColumn<'c>> {
    columns.retain(|column| {
        let mut students = class.students.iter();
        students.any(|graded| !column.value(graded).is_null())
    });
    columns
}

fn is_anyone_timed(class: &Class, part: &Part) -> bool {
    class.results_on(part).iter().any(|result| {
        let search = result.assessment.search.as_ref();
        search.is_some_and(|search| search.timing.is_some())
    })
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
    [
        FurtherColumn::within(part, "search", ColumnContent::KindOfSearch),
        FurtherColumn::within(part, "admissible", ColumnContent::Admissibility),
    ]
}

/// An item or a part may well be called `heuristic`, but none can have a `/` in its name.
fn watching_columns(part: &Part) -> [FurtherColumn<'_>; 3] {
    [
        FurtherColumn::within(part, "search/algorithm", ColumnContent::Algorithm),
        FurtherColumn::within(part, "search/heuristic", ColumnContent::Heuristic),
        FurtherColumn::within(part, "search/nodes", ColumnContent::Nodes),
    ]
}

impl<'c> FurtherColumn<'c> {
    fn new(name: &str, part: &'c Part, shows: ColumnContent<'c>) -> Self {
        let name = name.to_owned();
        Self { name, part, shows }
    }

    /// Its name starts with that of the part, if the problem has parts.
    fn within(part: &'c Part, name: &str, shows: ColumnContent<'c>) -> Self {
        match &part.name {
            Some(part_name) => Self::new(&format!("{part_name}/{name}"), part, shows),
            None => Self::new(name, part, shows),
        }
    }

    /// Gives its header in the page.
    pub fn title(&self, lang: Lang) -> String {
        match self.shows {
            ColumnContent::PartScore | ColumnContent::GroupScore(_) => self.name.clone(),
            ColumnContent::KindOfSearch => tr!(lang, column_kind_of_search),
            ColumnContent::Admissibility => match &self.part.name {
                Some(part) => tr!(lang, column_admissible_in_part, part),
                None => tr!(lang, column_admissible),
            },
            ColumnContent::Algorithm => tr!(lang, grade_column_algorithm),
            ColumnContent::Heuristic => tr!(lang, grade_column_heuristic),
            ColumnContent::Nodes => tr!(lang, grade_column_nodes),
            ColumnContent::SearchInBrief(part) => tr!(lang, grade_column_search, part),
        }
    }

    /// Gives its value in the page, where the codes are in the reader's language.
    pub fn shown(&self, lang: Lang, graded: &Graded) -> Value {
        let value = self.value(graded);
        let Some(text) = value.as_str() else {
            return value;
        };
        let mut words = Vec::new();
        for code in text.split(CODE_SEPARATOR) {
            if code.parse::<usize>().is_ok() {
                words.push(code.to_owned());
            } else {
                words.push(tr!(lang, column_code, code));
            }
        }
        json!(words.join(CODE_SEPARATOR))
    }

    /// Gives a number, a word or null.
    pub fn value(&self, graded: &Graded) -> Value {
        let Some(result) = graded.result_on(self.part) else {
            return Value::Null;
        };
        let assessment = &result.assessment;
        let watched = assessment.search.as_ref().map(|search| &search.watched);
        match self.shows {
            ColumnContent::PartScore => json!(result.score(None)),
            ColumnContent::GroupScore(group) => json!(result.score(Some(group))),
            ColumnContent::KindOfSearch => {
                json!(assessment.search.as_ref().map(|search| search.kind()))
            }
            ColumnContent::Admissibility => json!(admissibility(assessment)),
            ColumnContent::Algorithm => json!(watched.and_then(Watched::algorithm)),
            ColumnContent::Heuristic => json!(watched.and_then(Watched::heuristic)),
            ColumnContent::Nodes => json!(watched.and_then(Watched::nodes)),
            ColumnContent::SearchInBrief(_) => json!(assessment.search.as_ref().map(in_brief)),
        }
    }
}

/// Gives text such as `astar, manhattan, 32`, or the kind of a search that was not watched.
fn in_brief(search: &MethodFinding) -> String {
    let watched = &search.watched;
    let mut values = vec![json!(watched.algorithm()), json!(watched.heuristic())];
    if watched.search.is_none() {
        values.push(json!(search.kind()));
    }
    let mut words = Vec::new();
    for value in &values {
        words.extend(value.as_str().map(str::to_owned));
    }
    words.extend(watched.nodes().map(|nodes| nodes.to_string()));
    words.join(CODE_SEPARATOR)
}

/// This is `None` if the audit did not settle it.
fn admissibility(assessment: &Assessment) -> Option<&'static str> {
    let Some(Ok(audit)) = &assessment.findings.audit.heuristic else {
        return None;
    };
    let is_admissible = audit.has_none(audit.overestimates)?;
    Some(if is_admissible { "yes" } else { "no" })
}
