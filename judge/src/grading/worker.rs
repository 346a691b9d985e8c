//! One long-lived worker. It keeps its sandbox for as long as it stays with one job.

use super::queue::Queue;
use super::running::Running;
use super::{Evidence, Status};
use crate::error::Error;
use crate::runner::Sandbox;
use crate::verdict;

pub fn work(queue: &Queue) {
    while let Some(running) = queue.next_job() {
        let mut kept = None;
        while let Some(index) = running.next_case() {
            let sandbox =
                kept.take().map_or_else(|| Sandbox::open(&running.job.program.launch), Ok);
            let result = sandbox.map_err(Error::from).and_then(|mut sandbox| {
                let evidence = run_case(queue, &running, index, &mut sandbox)?;
                kept = Some(sandbox);
                queue.batch.ran(running.number, &running.job.cases[index], &evidence)?;
                Ok(Status::Ran(Box::new(evidence)))
            });
            running.record(index, result, queue.batch);
        }
        drop(kept);
        if let Some(results) = running.take_if_finished() {
            queue.beside_others(|| queue.batch.finish(running.number, &running.job, results));
        }
    }
}

fn run_case(
    queue: &Queue,
    running: &Running,
    index: usize,
    sandbox: &mut Sandbox,
) -> Result<Evidence, Error> {
    let job = &running.job;
    let (case, limits) = (&job.cases[index], job.limits);
    let input = job.problem.input.case(case);
    let mut attempt = || -> Result<_, Error> {
        let is_cancelled = || !running.wants(index) || queue.batch.is_cancelled();
        let raw = sandbox.run(input.as_bytes(), limits, &is_cancelled)?;
        job.program.interpret(&raw)
    };
    let mut run = queue.beside_others(&mut attempt)?;
    if verdict::deserves_a_run_alone(limits, &run) {
        run = queue.alone(attempt)?;
    }
    let fault = verdict::judge(&job.problem.rules, case, limits, &run).err();
    if fault.is_some() {
        job.program.rule_out_the_machine(limits, &run)?;
    }
    Ok(Evidence::new(run, fault, job.keep_prints))
}
