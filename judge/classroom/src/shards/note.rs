//! What a shard leaves for the merge. Only the judge that wrote it need read it: the runs
//! themselves are stored apart, so a shard whose note is lost is redone in seconds.

use std::collections::BTreeMap;
use std::fmt;
use std::time::SystemTime;

use npuzzle_core::Digest;
use npuzzle_runner::sandbox::Isolation;
use serde::{Deserialize, Serialize};

use super::basis::Basis;
use super::command_line::CommandLine;
use crate::grading::grader::Outcomes;
use crate::{ClassError, Enrolment, Recorded, Store};

/// One of `count` processes that grade a class together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Shards are numbered from 0.
    pub index: usize,
    pub count: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Note {
    pub shard: Shard,
    pub started: SystemTime,
    #[serde(rename = "invocation")]
    pub command_line: CommandLine,
    pub basis: Basis,
    /// This is `None` until the shard has finished.
    pub done: Option<Done>,
}

#[derive(Serialize, Deserialize)]
pub struct Done {
    pub isolation: Isolation,
    pub cases_run: usize,
    /// What came of each program, by the program's digest.
    pub results: BTreeMap<Digest, ProgramResult>,
}

#[derive(Serialize, Deserialize)]
pub enum ProgramResult {
    /// The key of its runs in the store. That depends on a toolchain, which the merge may not have.
    Runs(Digest),
    Ungraded(Recorded),
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl Note {
    pub fn new(enrolment: &Enrolment, shard: Shard, command_line: CommandLine) -> Self {
        let basis = Basis::of(enrolment, &command_line);
        Self {
            shard,
            started: SystemTime::now(),
            command_line,
            basis,
            done: None,
        }
    }

    pub fn save(&self, store: &Store) -> Result<(), ClassError> {
        let name = format!("{}-of-{}", self.shard.index, self.shard.count);
        store.keep_shard(&name, self)
    }
}

impl Done {
    pub fn of(outcomes: &Outcomes) -> Self {
        let mut results = BTreeMap::new();
        for (program, outcome) in &outcomes.by_program {
            let result = match outcome {
                Ok(_) => ProgramResult::Runs(outcomes.run_keys[program].clone()),
                Err(error) => ProgramResult::Ungraded(Recorded::of(&**error)),
            };
            results.insert(program.clone(), result);
        }
        Self {
            isolation: outcomes.isolation,
            cases_run: outcomes.cases_run,
            results,
        }
    }

    /// The error of each program that has no assessment.
    pub fn ungraded(&self) -> impl Iterator<Item = &Recorded> {
        self.results.values().filter_map(|result| match result {
            ProgramResult::Ungraded(error) => Some(error),
            ProgramResult::Runs(_) => None,
        })
    }
}
