//! The columns that follow the fixed ones in the class's tables.

use npuzzle_core::problem::groups;
use serde_json::{Value, json};

use crate::grading::graded::GradedPart;
use crate::{Class, Graded};

const MAX_GROUPS: usize = 100;

pub struct Column<'c> {
    pub name: String,
    part: usize,
    kind: Kind<'c>,
}

enum Kind<'c> {
    /// Of one group, or of the whole part.
    Score(Option<&'c str>),
    Search,
    Admissible,
}

/// The score of each part, or of each group where there are none. Then the kind of search and
/// whether the heuristic is admissible, where that is known of anyone.
pub fn of<'c>(class: &Class<'c>) -> Vec<Column<'c>> {
    let (mut scores, mut findings) = (Vec::new(), Vec::new());
    for (part, problem) in class.problem.parts().iter().enumerate() {
        let of_group = |group: &'c str| Column {
            name: group.into(),
            part,
            kind: Kind::Score(Some(group)),
        };
        match problem.name.clone() {
            Some(name) => scores.push(Column {
                name,
                part,
                kind: Kind::Score(None),
            }),
            None => scores.extend(
                groups(&problem.cases)
                    .into_iter()
                    .take(MAX_GROUPS)
                    .map(of_group),
            ),
        }
        let lead = problem
            .name
            .as_ref()
            .map(|name| format!("{name}/"))
            .unwrap_or_default();
        let kinds = [("search", Kind::Search), ("admissible", Kind::Admissible)];
        findings.extend(kinds.map(|(name, kind)| Column {
            name: format!("{lead}{name}"),
            part,
            kind,
        }));
    }
    findings.retain(|column| {
        class
            .students
            .iter()
            .any(|graded| !column.value(graded).is_null())
    });
    scores.into_iter().chain(findings).collect()
}

impl Column<'_> {
    pub fn is_of_a_group(&self) -> bool {
        matches!(self.kind, Kind::Score(Some(_)))
    }

    /// A number, a word or null.
    pub fn value(&self, graded: &Graded) -> Value {
        let Some(GradedPart { assessment, .. }) = graded.parts().get(self.part) else {
            return Value::Null;
        };
        match self.kind {
            Kind::Score(group) => assessment.report.score(group).0.into(),
            Kind::Search => json!(assessment.search.as_ref().map(|search| search.kind)),
            Kind::Admissible => {
                let audit = assessment.findings.audit.heuristic.iter().flatten().next();
                json!(
                    audit
                        .and_then(|audit| audit.has_none(audit.overestimates))
                        .map(|is| if is { "yes" } else { "no" })
                )
            }
        }
    }
}
