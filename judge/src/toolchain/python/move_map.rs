//! Calls the `moveMap` of an Educoder solution.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::problem::Interface;
use crate::runner::{self, AnswerStream, Launch, Limits, RunnerError};
use crate::toolchain::Program;
use crate::toolchain::program::Runtime;

const MAX_CPU: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveMapAnswer {
    /// As Python's `repr` writes it.
    Returned(String),
    Raised(String),
}

impl Program {
    /// One answer for each board, blank and target. None if there is no such method to call.
    pub fn call_move_map(
        &self,
        calls: impl Iterator<Item = (String, usize, usize)>,
    ) -> Result<Vec<MoveMapAnswer>, RunnerError> {
        let python = match &self.runtime {
            Runtime::Python(python) if python.interface == Interface::Educoder => python,
            _ => return Ok(Vec::new()),
        };
        let input: String = calls.map(|(board, i, j)| format!("{board}\t{i}\t{j}\n")).collect();
        let launch = python.launch("move-map", &self.workspace);
        let launch = Launch { answer_stream: AnswerStream::Channel, ..launch };
        let limits =
            Limits { cpu: self.limits.cpu.min(MAX_CPU), output_bytes: 64 << 10, ..self.limits };
        let report = runner::run_once(&launch, input.as_bytes(), limits)?.channel.text();
        let answer = |line: &str| match line.strip_prefix('!') {
            Some(error) => MoveMapAnswer::Raised(error.to_owned()),
            None => MoveMapAnswer::Returned(line.to_owned()),
        };
        Ok(report.strip_prefix("moves\n").unwrap_or_default().lines().map(answer).collect())
    }
}
