//! Every sentence that the judge says about a value, in both languages.

mod advice;
pub mod audit;
mod classes;
mod faults;
pub mod findings;
pub mod inherited;
mod manifests;
mod problems;
pub mod shards;
mod sheets;
pub mod students;
mod submissions;
mod tools;

use std::time::Duration;

pub use advice::{cause_name, diagnosis};
pub use classes::{how_to_resume, public_cases};
pub use faults::{compile_error, fault, fault_kind};

use super::{Lang, visible};
use crate::error::Error;
use crate::runner::{Gap, RunnerError};
use crate::verdict::Verdict;

const MAX_COMPLAINTS: usize = 10;

/// An error in words: the file and the cause, then what to do.
pub struct Complaint {
    pub cause: String,
    pub advice: Vec<String>,
}

impl From<(String, String)> for Complaint {
    fn from((cause, advice): (String, String)) -> Self {
        Self::new(cause, advice)
    }
}

impl Complaint {
    fn new(cause: String, advice: String) -> Self {
        Self { cause, advice: vec![advice] }
    }

    fn about(self, place: &str) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }
}

pub fn error(lang: Lang, error: &Error) -> Vec<Complaint> {
    let bare = |cause| Complaint { cause, advice: Vec::new() };
    vec![match error {
        Error::Problem(errors) => {
            let shown = errors.iter().take(MAX_COMPLAINTS);
            let more = errors.len().saturating_sub(MAX_COMPLAINTS);
            let rest = (more > 0).then(|| bare(tr!(lang, error_and_more, more)));
            return shown.map(|error| problems::problem_error(lang, error)).chain(rest).collect();
        }
        Error::Request(error) => problems::request_error(lang, error),
        Error::Submission(error) => submissions::submission_error(lang, error),
        Error::Authoring(error) => findings::authoring_error(lang, error),
        Error::Class(error) => classes::class_error(lang, error),
        Error::Sheet(error) => sheets::sheet_error(lang, error),
        Error::OfAShard(error) => bare(shards::in_language(lang, &error.for_the_instructor)),
        Error::Toolchain(error) => tools::toolchain_error(lang, error),
        Error::Runner(RunnerError::CannotStart { program, cause }) => Complaint::from(
            with_advice!(lang, runner_cannot_start, program = program.display(), cause),
        ),
        Error::Runner(RunnerError::Unavailable { isolation, cause }) => {
            Complaint::from(with_advice!(lang, runner_unavailable, isolation, cause))
        }
        Error::Runner(RunnerError::Exposed { private, within }) => {
            Complaint::from(with_advice!(lang, runner_exposed, within))
                .about(&private.display().to_string())
        }
        Error::Runner(RunnerError::Limited(limit)) => inherited::as_a_cause(lang, limit),
        Error::Runner(RunnerError::KilledFromOutside(signal)) => {
            Complaint::from(with_advice!(lang, runner_killed_from_outside, signal))
        }
        Error::Runner(RunnerError::Broken(cause)) => {
            Complaint::from(with_advice!(lang, runner_broken, cause)).with_inherited_limits(lang)
        }
        Error::Runner(RunnerError::Interrupted | RunnerError::Cancelled) => {
            bare(tr!(lang, runner_interrupted))
        }
        Error::Output(cause) => bare(tr!(lang, error_output, cause)),
    }]
}

/// The whole of an error, as lines.
pub fn reason(lang: Lang, error: &Error) -> String {
    let complaints = self::error(lang, error).into_iter();
    let lines = complaints.flat_map(|complaint| [vec![complaint.cause], complaint.advice].concat());
    lines.collect::<Vec<_>>().join("\n")
}

pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!(lang, verdict_accepted),
        Verdict::WrongAnswer => tr!(lang, verdict_wrong_answer),
        Verdict::TimeLimitExceeded => tr!(lang, verdict_time_limit_exceeded),
        Verdict::MemoryLimitExceeded => tr!(lang, verdict_memory_limit_exceeded),
        Verdict::OutputLimitExceeded => tr!(lang, verdict_output_limit_exceeded),
        Verdict::RuntimeError => tr!(lang, verdict_runtime_error),
        Verdict::CompileError => tr!(lang, verdict_compile_error),
        Verdict::Skipped => tr!(lang, verdict_skipped),
        Verdict::JudgeError => tr!(lang, verdict_judge_error),
        Verdict::NeedsAttention => tr!(lang, verdict_needs_attention),
    }
}

pub fn no_isolation(lang: Lang) -> String {
    tr!(lang, notice_no_isolation)
}

pub fn gap(lang: Lang, gap: Gap) -> String {
    match gap {
        Gap::Signals => tr!(lang, gap_signals),
        Gap::UnixSockets => tr!(lang, gap_unix_sockets),
    }
}

pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        millis @ 0..1000 => format!("{millis} ms"),
        millis => format!("{} s", (millis / 10) as f64 / 100.0),
    }
}

pub fn size(bytes: u64) -> String {
    match bytes >> 10 {
        kib @ 0..1024 => format!("{kib} KiB"),
        kib => format!("{} MiB", (kib as f64 / 102.4).round() / 10.0),
    }
}

/// `1 move`, `2 moves`.
pub fn moves(lang: Lang, count: usize) -> String {
    tr!(lang, moves, count)
}

/// The first few of `names`.
pub fn list(names: &[String]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<_> = names.iter().take(SHOWN).map(|name| visible::clipped(name, 60)).collect();
    shown.join(", ") + if names.len() > SHOWN { ", …" } else { "" }
}

/// As it must be typed in a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:=,@".contains(c);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => shlex::try_quote(word).unwrap_or_default().into_owned(),
    }
}
