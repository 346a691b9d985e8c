//! What the judge and its callers, `launcher.py` and `JudgeCall.java`, say to each other.
//!
//! Standard input starts with three lines: the mode, the expression and its values. The rest is the
//! program's own. For an audit, every further line is more values. The reply is a tag and its
//! fields, a line each.

use std::time::Duration;

use super::{AuditAnswers, AuditQuestions, CallCount, SwapAnswer};
use crate::base::text::shorten;
use crate::convention::{CalledClass, Missing};
use crate::{Answer, Convention, Invocation, Limits, Submission};

/// The audit of a heuristic that is marked in its own right must see it on every board.
const AUDIT_TIME: Duration = Duration::from_secs(20);
/// A heuristic that is only a method of the class that is marked gets less time.
const CLASS_AUDIT_TIME: Duration = Duration::from_millis(2700);
/// An audit needs room for the boards, and for a program that remembers each.
const AUDIT_EXTRA_MEMORY_BYTES: u64 = 512 << 20;
const AUDIT_OUTPUT_BYTES: u64 = 64 << 20;

// A reply comes from the student's process, so what is kept of it is bounded.
const MAX_NAME_CHARS: usize = 80;
const MAX_NAMES_FOUND: usize = 20;
const MAX_AUDIT_TEXT_BYTES: usize = 800;

/// Makes the input for a program that is called, and does not run from its start.
#[derive(Clone)]
pub struct Caller {
    expression: String,
    mode: CallMode,
}

/// Which of the values that a call may return are taken as an answer.
#[derive(Clone, Copy)]
enum CallMode {
    /// Only a string or an integer is.
    Strict,
    Any,
    /// What the call prints is the answer, so what is printed before it is set aside.
    Printed,
}

/// All that a run's standard input holds.
pub fn stdin(caller: Option<&Caller>, invocation: &Invocation) -> String {
    if let Some(caller) = caller
        && let Some(values) = &invocation.call_values
    {
        return caller.header(values) + &invocation.stdin;
    }
    invocation.stdin.clone()
}

impl Caller {
    /// It is `None` for a program that runs from its start.
    pub fn of(submission: &Submission, convention: &Convention) -> Option<Self> {
        let expression = submission.call.clone()?;
        let mode = match convention.class {
            Some(_) => CallMode::Strict,
            None if convention.output.is_printed => CallMode::Printed,
            None => CallMode::Any,
        };
        Some(Self { expression, mode })
    }

    /// The standard input of an audit, and its limits. `limits` are those of a case.
    pub fn audit(&self, questions: &AuditQuestions, mut limits: Limits) -> (String, Limits) {
        limits.memory_bytes += AUDIT_EXTRA_MEMORY_BYTES;
        limits.output_bytes = AUDIT_OUTPUT_BYTES;
        if let Some(class) = questions.class {
            limits.cpu = CLASS_AUDIT_TIME;
            return (class_audit_input(class, questions), limits);
        }
        limits.cpu = AUDIT_TIME;
        let seconds = AUDIT_TIME.as_secs();
        let input = format!("audit {seconds}\n{}\n{}", self.expression, questions.boards);
        (input, limits)
    }

    fn header(&self, values: &str) -> String {
        let mode = match self.mode {
            CallMode::Strict => "strict",
            CallMode::Any => "any",
            CallMode::Printed => "printed",
        };
        format!("{mode}\n{}\n{values}\n", self.expression)
    }
}

fn class_audit_input(class: CalledClass, questions: &AuditQuestions) -> String {
    let AuditQuestions {
        goal,
        shallow,
        boards,
        ..
    } = questions;
    let seconds = CLASS_AUDIT_TIME.as_secs_f64();
    let names = [class.name, class.method, class.heuristic, class.swap].join(" ");
    let swaps: Vec<String> = questions
        .moves
        .iter()
        .map(|swap| format!("{},{},{}", swap.board, swap.blank, swap.target))
        .collect();
    let swaps = swaps.join(";");
    format!("class {seconds}\n{names}\n{goal}\n{shallow}\n{swaps}\n{boards}")
}

/// Reads the reply to a call. It gives `None` if the call did not come to an end.
pub fn returned(reply: &str) -> Option<Answer> {
    let (tag, fields) = reply.split_once('\n')?;
    let (first, others) = fields.split_once('\n').unwrap_or((fields, ""));
    match tag {
        "text" => Some(Answer::Text(fields.to_owned())),
        "wrong-type" => Some(Answer::WrongType {
            type_name: first.into(),
            shown: others.into(),
        }),
        "no-name" | "no-attribute" => {
            let found = others.lines().take(MAX_NAMES_FOUND);
            Some(Answer::Missing(Missing {
                name: first.chars().take(MAX_NAME_CHARS).collect(),
                is_attribute: tag == "no-attribute",
                found: found.map(String::from).collect(),
            }))
        }
        _ => None,
    }
}

/// Reads the reply to an audit, in which each line is a tag, a space and some text.
pub fn audit_answers(report: &str) -> AuditAnswers {
    let mut answers = AuditAnswers::default();
    for line in report.split_inclusive('\n') {
        // A line with no end was cut short when the program was stopped.
        if let Some(line) = line.strip_suffix('\n')
            && let Some((tag, text)) = line.split_once(' ')
        {
            add_answer(&mut answers, tag, text);
        }
    }
    answers
}

fn add_answer(answers: &mut AuditAnswers, tag: &str, text: &str) {
    let kept = || shorten(text, MAX_AUDIT_TEXT_BYTES);
    match tag {
        "returned" => answers.moves.push(SwapAnswer::Returned(kept())),
        "raised" => answers.moves.push(SwapAnswer::Raised(kept())),
        "calls" | "calls-so-far" => {
            let has_finished = tag == "calls";
            answers.calls = text
                .parse()
                .ok()
                .map(|made| CallCount { made, has_finished });
        }
        "values" => {
            for value in text.split_whitespace() {
                answers.values.push(value.parse().unwrap_or(f64::NAN));
            }
        }
        "failed" => answers.failure = Some(kept()),
        "other-arguments" => answers.takes_other_arguments = true,
        _ => {}
    }
}
