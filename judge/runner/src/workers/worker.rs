//! One long-lived worker. It keeps its sandbox for as long as it stays with one job.

use std::cell::Cell;

use npuzzle_core::Evidence;
use npuzzle_core::run::executor::run_case;
use npuzzle_core::run::report::Status;

use super::queue::Queue;
use super::running::Running;
use super::{Job, Sandboxed};
use crate::RunnerError;

pub fn work(queue: &Queue) {
    while let Some(running) = queue.next_job() {
        run_cases(queue, &running);
        if let Some(results) = running.take_if_finished() {
            queue.batch.finish(running.number, &running.job, results);
        }
    }
}

fn run_cases<'a>(queue: &Queue<'_, 'a>, running: &Running<'a>) {
    let Job {
        terms,
        ref program,
        limits,
        cases,
        keep_prints,
    } = running.job;
    let current = Cell::new(0);
    let is_cancelled = || !running.wants(current.get()) || queue.batch.is_cancelled();
    let mut executor = Sandboxed::until(program, &is_cancelled);
    while let Some(index) = running.next_case() {
        current.set(index);
        let case = &cases[index];
        let mut judged = run_case(&mut executor, &terms.rules, &terms.convention, case, limits);
        if case.is_secret() {
            judged = judged.map_err(RunnerError::on_a_secret_board);
        }
        let result = judged.map(|judged| {
            let evidence = Evidence::new(judged, keep_prints);
            queue.batch.ran(running.number, case, &evidence);
            Status::Ran(Box::new(evidence))
        });
        running.record(index, result, queue.batch);
    }
}
