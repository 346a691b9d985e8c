//! What the judge says about each value. The sentences themselves are in the catalogues.

mod advice;
pub mod audit;
mod boards;
mod complaint;
mod faults;
mod manifests;
pub mod problems;
pub mod submissions;

use std::time::Duration;

pub use advice::{cause_name, change, diagnosis};
pub use complaint::{Complaint, Explain, without_secrets};
pub use faults::{compile_error, fault, fault_kind};

use crate::base::visible;
use crate::{Lang, Verdict};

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
    let shown: Vec<_> = names
        .iter()
        .take(SHOWN)
        .map(|name| visible::clipped(name, 60))
        .collect();
    shown.join(", ") + if names.len() > SHOWN { ", …" } else { "" }
}

/// As it must be typed in a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:=,@".contains(c);
    if cfg!(windows) {
        return quoted_for_windows(word);
    }
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => shlex::try_quote(word).unwrap_or_default().into_owned(),
    }
}

/// For cmd and PowerShell alike. Only PowerShell's single quotes keep `$` and `%` as text.
fn quoted_for_windows(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:=\\".contains(c);
    if word.contains(['$', '`', '%', '"', '“', '”', '„']) {
        let doubled = |c: char| {
            if "'‘’‚‛".contains(c) {
                vec![c, c]
            } else {
                vec![c]
            }
        };
        format!("'{}'", String::from_iter(word.chars().flat_map(doubled)))
    } else if word.is_empty() || !word.chars().all(is_plain) {
        // A backslash before the closing quote would escape it.
        format!("\"{}\"", word.trim_end_matches('\\'))
    } else {
        word.to_owned()
    }
}
