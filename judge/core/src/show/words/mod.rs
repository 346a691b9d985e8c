//! What the judge says about each value. The sentences themselves are in the catalogues.

mod advice;
pub mod audit;
mod boards;
mod complaint;
mod faults;
mod handouts;
mod manifests;
pub mod method;
mod mistakes;
pub mod problems;
mod shell;
pub mod submissions;

use std::time::Duration;

pub use advice::{cause_name, change, diagnosis, first_wrong_step, place};
pub use complaint::{Complaint, Explain, without_secrets};
pub use faults::{compile_error, fault, fault_kind};
pub use shell::{command_line, quoted};

use npuzzle_solver::{Board, Cost};

use crate::Subject;
use crate::base::visible;
use crate::{Lang, Verdict};

/// A name that came from a user is cut to this width in a message.
const NAME_COLUMNS: usize = 60;
/// An example of input or of output is cut to this width.
const EXAMPLE_COLUMNS: usize = 100;
const MAX_NAMES_LISTED: usize = 8;

/// Puts an example of input or of output on one line, with a mark for each line end.
fn in_a_line(text: &str) -> String {
    visible::clipped(&text.trim_end().replace('\n', " ⏎ "), EXAMPLE_COLUMNS)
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

/// Gives a time such as `250 ms` or `1.25 s`.
pub fn duration(time: Duration) -> String {
    let millis = time.as_millis();
    if millis < 1000 {
        return format!("{millis} ms");
    }
    let hundredths = millis / 10;
    format!("{} s", hundredths as f64 / 100.0)
}

/// Gives a size such as `512 KiB` or `1.5 MiB`.
pub fn size(bytes: u64) -> String {
    let kib = bytes / 1024;
    if kib < 1024 {
        return format!("{kib} KiB");
    }
    let tenths_of_a_mib = (kib as f64 / 102.4).round();
    format!("{} MiB", tenths_of_a_mib / 10.0)
}

/// Gives a count such as `1 move` or `2 moves`.
pub fn moves(lang: Lang, count: usize) -> String {
    tr!(lang, moves, count)
}

/// Makes a name, or any short text of a user's, safe and short enough for a message.
pub fn shown(name: &str) -> String {
    visible::clipped(name, NAME_COLUMNS)
}

/// Gives the first few of `names`, with commas between them.
pub fn list(names: &[String]) -> String {
    let first_few = names.iter().take(MAX_NAMES_LISTED);
    let mut items: Vec<String> = first_few.map(|name| shown(name)).collect();
    if names.len() > MAX_NAMES_LISTED {
        items.push("…".into());
    }
    items.join(", ")
}

/// Gives ascending numbers as a list such as `2, 3, 7-12`.
pub fn ranges(numbers: &[usize]) -> String {
    let mut items = Vec::new();
    for run in numbers.chunk_by(|number, next| number + 1 == *next) {
        if run.len() > 2 {
            items.push(format!("{}-{}", run[0], run[run.len() - 1]));
        } else {
            items.extend(run.iter().map(usize::to_string));
        }
    }
    items.join(", ")
}

/// Gives a number of moves or a cost, whichever the answer is about.
pub fn distance(lang: Lang, subject: &Subject, amount: usize) -> String {
    match subject.rules.measure() {
        Cost::Move => moves(lang, amount),
        Cost::Tile => tr!(lang, a_cost_of, cost = amount),
    }
}

/// Names a board, and its goal too where each case has its own.
pub fn board_and_goal(lang: Lang, subject: &Subject, board: Board, goal: Board) -> String {
    let board = subject.convention.board(board);
    if !subject.goals.is_any() {
        return board;
    }
    let goal = subject.convention.board(goal);
    tr!(lang, board_with_its_goal, board, goal)
}
