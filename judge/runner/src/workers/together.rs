//! Cases that are run ahead, many to a process, where the language makes that worth while.

use std::collections::HashMap;
use std::sync::Mutex;

use npuzzle_core::Output;

use super::{Job, turns};

/// For fewer, the process costs more than it saves.
const LEAST_CASES: usize = 4;
const MOST_CASES: usize = 1000;

#[derive(Default)]
pub struct Together(Mutex<Ahead>);

#[derive(Default)]
struct Ahead {
    outputs: HashMap<usize, Output>,
    /// The index after the last that was run.
    end: usize,
    is_over: bool,
}

impl Together {
    /// `to_run` has the indices of the job's cases that are not known. Other workers wait for a batch.
    pub fn output(
        &self,
        job: &Job,
        to_run: &[usize],
        index: usize,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Output> {
        let Job { problem, program, limits, cases, keep_prints } = job;
        if *keep_prints || !program.can_run_together() {
            return None;
        }
        let mut ahead = self.0.lock().unwrap();
        let next = &to_run[to_run.partition_point(|&earlier| earlier < ahead.end)..];
        if index >= ahead.end && !ahead.is_over && next.len() >= LEAST_CASES {
            let invocation = |&index: &usize| {
                let boards = Vec::from_iter(cases[index].boards());
                problem.convention.encode(program.language, &boards, problem.rules.goal)
            };
            let all = Vec::from_iter(next.iter().take(MOST_CASES).map(invocation));
            let runs = turns::beside_others(|| program.run_together(&all, *limits, is_cancelled));
            ahead.is_over = !runs.may_go_on;
            for (&index, output) in next.iter().zip(runs.outputs) {
                ahead.outputs.insert(index, output);
                ahead.end = index + 1;
            }
        }
        ahead.outputs.remove(&index)
    }
}
