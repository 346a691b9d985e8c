//! The cases that a command asks for, with `--only` and `--board`, and those that are void.

use super::{Case, ManifestFlaw, Part, Problem, RequestError, groups};

/// Some cases to run on one part. There is at least one.
pub struct Selection<'a> {
    pub part: &'a Part,
    pub cases: Vec<Case>,
    /// Whether the command asked for all the cases, and not for a quick look at some.
    pub is_whole: bool,
}

impl Problem {
    /// The cases that any of `wanted` names, or all of them if it is empty.
    pub fn select(&self, wanted: &[String]) -> Result<Vec<Selection<'_>>, RequestError> {
        for name in wanted {
            self.check_has_a_case_called(name)?;
        }
        let mut selections = Vec::new();
        for part in self.parts() {
            let mut cases = part.cases.clone();
            if !wanted.is_empty() {
                cases.retain(|case| wanted.iter().any(|name| answers_to(part, case, name)));
            }
            if !cases.is_empty() {
                selections.push(Selection {
                    part,
                    cases,
                    is_whole: wanted.is_empty(),
                });
            }
        }
        Ok(selections)
    }

    /// One typed board, for each of the `wanted` parts that can take it.
    pub fn select_board(
        &self,
        board: &str,
        wanted: &[String],
    ) -> Result<Vec<Selection<'_>>, RequestError> {
        let mut selections = Vec::new();
        let mut refusals = Vec::new();
        for Selection { part, .. } in self.select(wanted)? {
            match part.oracle.case_for(board) {
                Ok(case) => selections.push(Selection {
                    part,
                    cases: vec![case.in_part(part.name.as_deref())],
                    is_whole: false,
                }),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if selections.is_empty() && !refusals.is_empty() {
            return Err(refusals.remove(0));
        }
        Ok(selections)
    }

    /// Marks the cases that `[marking]` voids. It names them as `--only` does.
    pub(super) fn find_the_void_cases(&mut self) -> Result<(), ManifestFlaw> {
        let names = &self.marking.void;
        for name in names {
            if self.check_has_a_case_called(name).is_err() {
                return Err(ManifestFlaw::NoCaseToVoid(name.clone()));
            }
        }
        for part in &mut self.parts {
            for index in 0..part.cases.len() {
                let case = &part.cases[index];
                let is_void = names.iter().any(|name| answers_to(part, case, name));
                part.cases[index].is_void = is_void;
            }
        }
        Ok(())
    }

    fn check_has_a_case_called(&self, name: &str) -> Result<(), RequestError> {
        let has_it = |part: &Part| part.cases.iter().any(|case| answers_to(part, case, name));
        if self.parts().iter().any(has_it) {
            return Ok(());
        }
        let mut known: Vec<String> = self
            .parts()
            .iter()
            .filter_map(|part| part.name.clone())
            .collect();
        known.extend(groups(&self.main_set.cases).into_iter().map(String::from));
        Err(RequestError::NoSuchCase {
            name: name.to_owned(),
            groups: known,
        })
    }
}

/// Whether `wanted` names the case or a folder above it. The part and `secret/` may be left out,
/// and `.in` may be left on.
fn answers_to(part: &Part, case: &Case, wanted: &str) -> bool {
    let wanted = wanted.replace('\\', "/");
    let wanted = wanted.trim_end_matches('/');
    let is_named = |name: &str| {
        name == wanted
            || name.starts_with(&format!("{wanted}/"))
            || wanted.strip_suffix(".in") == Some(name)
    };

    let prefix = match &part.name {
        Some(part) => format!("{part}/"),
        None => String::new(),
    };
    let in_its_part = &case.name[prefix.len()..];
    let short = in_its_part.strip_prefix("secret/").unwrap_or(in_its_part);
    is_named(&case.name)
        || is_named(in_its_part)
        || is_named(short)
        || is_named(&format!("{prefix}{short}"))
}
