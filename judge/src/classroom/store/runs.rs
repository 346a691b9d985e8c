//! The stored runs of one program. Skips and scores are not among them.

use std::collections::HashMap;

use serde::de::DeserializeOwned;

use super::{Digest, Journal};
use crate::classroom::ClassError;
use crate::diagnosis::Diagnosis;
use crate::grading::{Evidence, Known};
use crate::problem::{Case, Problem, Rules};
use crate::toolchain::{CompileError, Toolchain};

const JUDGE: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_SOURCE_DIGEST"));
const BUILD: &str = "build";
const DIAGNOSES: &str = "diagnoses";

pub struct Runs(pub(super) Journal);

#[derive(Default)]
pub struct Stored {
    pub compile_error: Option<CompileError>,
    pub cases: Known,
    pub diagnoses: Option<Vec<Diagnosis>>,
}

impl Runs {
    /// Everything that affects a run, but for the case. `program` covers the files and the entry point.
    pub fn key(program: &Digest, problem: &Problem, toolchain: &Toolchain, cold: bool) -> Digest {
        let Rules { goal, answer, unsolvable, many } = &problem.rules;
        let rules =
            (goal.shape().to_string(), problem.input.board(*goal), answer, unsolvable, many);
        let limits = problem.limits.of(toolchain.language);
        Digest::of(&(
            JUDGE,
            program,
            rules,
            problem.interface,
            limits,
            toolchain.description(),
            cold,
        ))
    }

    pub fn load(&self, problem: &Problem) -> Stored {
        fn value<T: DeserializeOwned>(latest: &HashMap<String, String>, key: &str) -> Option<T> {
            serde_json::from_str(latest.get(key)?).ok()
        }
        let latest: HashMap<_, _> = self.0.entries().into_iter().collect();
        let run = |(index, case)| Some((index, value(&latest, case_key(problem, case).as_str())?));
        Stored {
            compile_error: value(&latest, BUILD),
            cases: problem.cases.iter().enumerate().filter_map(run).collect(),
            diagnoses: value(&latest, DIAGNOSES),
        }
    }

    pub fn add_build(&self, error: Option<&CompileError>) -> Result<(), ClassError> {
        self.0.append(BUILD, &error)
    }

    pub fn add_case(
        &self,
        problem: &Problem,
        case: &Case,
        run: &Evidence,
    ) -> Result<(), ClassError> {
        self.0.append(case_key(problem, case).as_str(), run)
    }

    pub fn add_diagnoses(&self, diagnoses: &[Diagnosis]) -> Result<(), ClassError> {
        self.0.append(DIAGNOSES, &diagnoses)
    }
}

/// By what the program is sent, so that a case may be renamed or moved to another group.
fn case_key(problem: &Problem, case: &Case) -> Digest {
    Digest::of(&problem.input.case(case))
}
