//! Calls the parts of a class, through `audit.py`.

use std::time::Duration;

use npuzzle_core::Limits;
use npuzzle_core::executor::{AuditAnswers, AuditQuestions, SwapAnswer};

use super::{AUDIT, PythonProgram};
use crate::sandbox::{self, AnswerStream, Launch, SandboxError};
use crate::toolchain::workspace::Workspace;

const BUDGET: Duration = Duration::from_millis(2700);

/// `launch` is that of the program's cases.
pub fn audit(
    python: &PythonProgram,
    workspace: &Workspace,
    launch: &Launch,
    limits: Limits,
    questions: &AuditQuestions,
) -> Result<AuditAnswers, SandboxError> {
    let AuditQuestions { class, goal, shallow, moves, boards } = questions;
    let names = [class.name, class.method, class.heuristic, class.swap].join(" ");
    let moves: Vec<_> = moves.iter().map(|(board, i, j)| format!("{board},{i},{j}")).collect();
    let (seconds, moves) = (BUDGET.as_secs_f64(), moves.join(";"));
    let input = format!("{names}\n{seconds}\n{goal}\n{shallow}\n{moves}\n{boards}");
    let Launch { files, working_dir, .. } = launch.clone();
    let answer_stream = AnswerStream::Channel;
    let launch =
        Launch { files, working_dir, answer_stream, ..python.launch(AUDIT, None, workspace) };
    // Room for the boards, and for a program that remembers each.
    let memory_bytes = limits.memory_bytes + (512 << 20);
    let limits = Limits { cpu: BUDGET, memory_bytes, output_bytes: 64 << 20, ..limits };
    Ok(parse(&sandbox::run_once(&launch, input.as_bytes(), limits)?.channel.text()))
}

fn parse(report: &str) -> AuditAnswers {
    let mut answers = AuditAnswers::default();
    let lines = report.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
    for (tag, text) in lines.filter_map(|line| line.split_once(' ')) {
        let text_kept = || npuzzle_core::text::shorten(text, 800);
        match tag {
            "returned" => answers.moves.push(SwapAnswer::Returned(text_kept())),
            "raised" => answers.moves.push(SwapAnswer::Raised(text_kept())),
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
