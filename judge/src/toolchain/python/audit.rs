//! Calls the parts of an Educoder solution, through `audit.py`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::AUDIT;
use crate::problem::Interface;
use crate::runner::{self, AnswerStream, Launch, Limits, RunnerError};
use crate::toolchain::Program;
use crate::toolchain::program::Runtime;

const BUDGET: Duration = Duration::from_millis(2700);

/// Boards are as the program is sent them.
pub struct Questions<'a> {
    pub goal: String,
    pub shallow: String,
    /// Each board, blank and target.
    pub moves: Vec<(String, usize, usize)>,
    /// A line each.
    pub boards: &'a str,
}

/// As far as the program got.
#[derive(Default)]
pub struct Answers {
    pub moves: Vec<MoveMapAnswer>,
    /// Of `calcDistH` on the shallow board, and whether `salvePuzzle` returned.
    pub calls: Option<(u64, bool)>,
    pub values: Vec<f64>,
    /// The exception that ended the values.
    pub failure: Option<String>,
    pub takes_other_arguments: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveMapAnswer {
    /// As Python's `repr` writes it.
    Returned(String),
    Raised(String),
}

impl Program {
    pub fn is_educoder_class(&self) -> bool {
        matches!(&self.runtime, Runtime::Python(python) if python.interface == Interface::Educoder)
    }

    pub fn call_parts(&self, questions: &Questions) -> Result<Answers, RunnerError> {
        let Runtime::Python(python) = &self.runtime else { return Ok(Answers::default()) };
        let Questions { goal, shallow, moves, boards } = questions;
        let moves: Vec<_> = moves.iter().map(|(board, i, j)| format!("{board},{i},{j}")).collect();
        let input =
            format!("{}\n{goal}\n{shallow}\n{}\n{boards}", BUDGET.as_secs_f64(), moves.join(";"));
        let Launch { files, working_dir, .. } = self.launch.clone();
        let launch = Launch {
            files,
            working_dir,
            answer_stream: AnswerStream::Channel,
            ..python.launch(AUDIT, None, &self.workspace)
        };
        // Room for the boards, and for a program that remembers each.
        let memory_bytes = self.limits.memory_bytes + (512 << 20);
        let limits = Limits { cpu: BUDGET, memory_bytes, output_bytes: 64 << 20, ..self.limits };
        Ok(parse(&runner::run_once(&launch, input.as_bytes(), limits)?.channel.text()))
    }
}

fn parse(report: &str) -> Answers {
    let mut answers = Answers::default();
    let lines = report.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
    for (tag, text) in lines.filter_map(|line| line.split_once(' ')) {
        let text_kept = || crate::text::shorten(text, 800);
        match tag {
            "returned" => answers.moves.push(MoveMapAnswer::Returned(text_kept())),
            "raised" => answers.moves.push(MoveMapAnswer::Raised(text_kept())),
            "calls" | "calls-so-far" => answers.calls = text.parse().ok().zip(Some(tag == "calls")),
            "values" => {
                answers
                    .values
                    .extend(text.split_whitespace().map(|v| v.parse().unwrap_or(f64::NAN)));
            }
            "failed" => answers.failure = Some(text_kept()),
            "other-arguments" => answers.takes_other_arguments = true,
            _ => {}
        }
    }
    answers
}
