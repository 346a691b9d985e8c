//! What the judge and its callers, `launcher.py` and `JudgeCall.java`, say to each other.
//!
//! Standard input starts with three lines: the mode, the expression and its values. The rest is the
//! program's own. For an audit, every further line is more values. The reply is a tag and its
//! fields, a line each.

use std::time::Duration;

use super::{AuditAnswers, AuditQuestions, SwapAnswer};
use crate::convention::Missing;
use crate::{Answer, Convention, Invocation, Limits, Submission};

/// For a heuristic that is marked in its own right, and so must be seen on every board.
const AUDIT_TIME: Duration = Duration::from_secs(20);
/// For one that is only a method of the class that is marked.
const CLASS_AUDIT_TIME: Duration = Duration::from_millis(2700);

#[derive(Clone)]
pub struct Caller {
    expression: String,
    /// Only a string or an integer is an answer.
    is_strict: bool,
}

/// All that a run's standard input holds.
pub fn stdin(caller: Option<&Caller>, invocation: &Invocation) -> String {
    let header = caller
        .zip(invocation.call_values.as_ref())
        .map(|(it, values)| it.header(values));
    header.unwrap_or_default() + &invocation.stdin
}

impl Caller {
    /// `None` for a program that runs from its start.
    pub fn of(submission: &Submission, convention: &Convention) -> Option<Self> {
        let is_strict = convention.class.is_some();
        submission.call.clone().map(|expression| Self {
            expression,
            is_strict,
        })
    }

    /// With the limits for it, given those of a case.
    pub fn audit(&self, questions: &AuditQuestions, limits: Limits) -> (String, Limits) {
        let (input, cpu) = self.audit_input(questions);
        // Room for the boards, and for a program that remembers each.
        let memory_bytes = limits.memory_bytes + (512 << 20);
        (
            input,
            Limits {
                cpu,
                memory_bytes,
                output_bytes: 64 << 20,
                ..limits
            },
        )
    }

    fn header(&self, values: &str) -> String {
        format!(
            "{}\n{}\n{values}\n",
            if self.is_strict { "strict" } else { "any" },
            self.expression
        )
    }

    /// With the time that it may take.
    fn audit_input(&self, questions: &AuditQuestions) -> (String, Duration) {
        let AuditQuestions {
            class,
            goal,
            shallow,
            moves,
            boards,
        } = questions;
        let Some(class) = class else {
            return (
                format!(
                    "audit {}\n{}\n{boards}",
                    AUDIT_TIME.as_secs(),
                    self.expression
                ),
                AUDIT_TIME,
            );
        };
        let names = [class.name, class.method, class.heuristic, class.swap].join(" ");
        let moves: Vec<_> = moves
            .iter()
            .map(|(board, i, j)| format!("{board},{i},{j}"))
            .collect();
        let (seconds, moves) = (CLASS_AUDIT_TIME.as_secs_f64(), moves.join(";"));
        (
            format!("class {seconds}\n{names}\n{goal}\n{shallow}\n{moves}\n{boards}"),
            CLASS_AUDIT_TIME,
        )
    }
}

pub fn returned(reply: &str) -> Option<Answer> {
    let (tag, rest) = reply.split_once('\n')?;
    let (first, others) = rest.split_once('\n').unwrap_or((rest, ""));
    match tag {
        "text" => Some(Answer::Text(rest.to_owned())),
        "wrong-type" => Some(Answer::WrongType {
            type_name: first.into(),
            shown: others.into(),
        }),
        "no-name" | "no-attribute" => Some(Answer::Missing(Missing {
            name: first.chars().take(80).collect(),
            is_attribute: tag == "no-attribute",
            found: others.lines().take(20).map(String::from).collect(),
        })),
        _ => None,
    }
}

pub fn audit_answers(report: &str) -> AuditAnswers {
    let mut answers = AuditAnswers::default();
    let lines = report
        .split_inclusive('\n')
        .filter_map(|line| line.strip_suffix('\n'));
    for (tag, text) in lines.filter_map(|line| line.split_once(' ')) {
        let text_kept = || crate::base::text::shorten(text, 800);
        match tag {
            "returned" => answers.moves.push(SwapAnswer::Returned(text_kept())),
            "raised" => answers.moves.push(SwapAnswer::Raised(text_kept())),
            "calls" | "calls-so-far" => answers.calls = text.parse().ok().zip(Some(tag == "calls")),
            "values" => {
                answers.values.extend(
                    text.split_whitespace()
                        .map(|v| v.parse().unwrap_or(f64::NAN)),
                );
            }
            "failed" => answers.failure = Some(text_kept()),
            "other-arguments" => answers.takes_other_arguments = true,
            _ => {}
        }
    }
    answers
}
