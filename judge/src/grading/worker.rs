//! One long-lived worker. It keeps its sandbox for as long as the tasks are of one job.

use super::queue::{Queue, Task};
use super::{Evidence, Status};
use crate::error::Error;
use crate::runner::Sandbox;
use crate::verdict;

pub fn work(queue: &Queue, report: impl Fn(Task, Result<Status, Error>)) {
    let mut kept: Option<(usize, Sandbox)> = None;
    while let Some(task) = queue.pop() {
        let sandbox = match kept.take().filter(|(job, _)| *job == task.job) {
            Some((_, sandbox)) => Ok(sandbox),
            None => Sandbox::open(&queue.jobs[task.job].program.launch),
        };
        let result = sandbox.map_err(Error::from).and_then(|mut sandbox| {
            let status = run_task(queue, task, &mut sandbox)?;
            kept = Some((task.job, sandbox));
            Ok(status)
        });
        report(task, result);
    }
}

fn run_task(queue: &Queue, task: Task, sandbox: &mut Sandbox) -> Result<Status, Error> {
    let job = &queue.jobs[task.job];
    let (case, limits) = (&job.cases[task.case], job.program.limits);
    let input = job.problem.input.case(case);
    let mut attempt = || -> Result<_, Error> {
        let outcome = sandbox.run(input.as_bytes(), limits, &|| !queue.is_wanted(task))?;
        job.program.interpret(&outcome)
    };
    let mut run = queue.beside_others(&mut attempt)?;
    if verdict::deserves_a_run_alone(limits, &run) {
        run = queue.alone(attempt)?;
    }
    let fault = verdict::judge(&job.problem.rules, case, limits, &run).err();
    Ok(Status::Ran(Box::new(Evidence::new(run, fault, job.keep_prints))))
}
