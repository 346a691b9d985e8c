//! One long-lived worker. It keeps its sandbox for as long as it stays with one job.

use std::cell::Cell;

use npuzzle_core::Evidence;
use npuzzle_core::executor::run_case;
use npuzzle_core::report::Status;

use super::queue::Queue;
use super::running::Running;
use super::{Job, Sandboxed};

pub fn work(queue: &Queue) {
    while let Some(running) = queue.next_job() {
        run_cases(queue, &running);
        if let Some(results) = running.take_if_finished() {
            queue.batch.finish(running.number, &running.job, results);
        }
    }
}

fn run_cases<'a>(queue: &Queue<'_, 'a>, running: &Running<'a>) {
    let Job { problem, ref program, limits, cases, keep_prints } = running.job;
    let current = Cell::new(0);
    let is_cancelled = || !running.wants(current.get()) || queue.batch.is_cancelled();
    let mut executor = Sandboxed::until(program, &is_cancelled);
    while let Some(index) = running.next_case() {
        current.set(index);
        let case = &cases[index];
        let mut run = |made_ahead| {
            executor.made_ahead = made_ahead;
            run_case(&mut executor, &problem.rules, &problem.convention, case, limits)
        };
        let ahead =
            running.run_ahead(index, &is_cancelled).and_then(|output| run(Some(output)).ok());
        let judged = ahead.filter(|judged| judged.fault.is_none()).map_or_else(|| run(None), Ok);
        let result = judged.map(|judged| {
            let evidence = Evidence::new(judged, keep_prints);
            queue.batch.ran(running.number, case, &evidence);
            Status::Ran(Box::new(evidence))
        });
        running.record(index, result, queue.batch);
    }
}
