//! Holds each example under `submissions/` to its folder's verdict.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use npuzzle_core::submission::archive;
use npuzzle_core::{Case, Explain, Language, Limits, Problem, Verdict};
use npuzzle_runner::sandbox::{Isolation, interrupt};
use npuzzle_runner::toolchain::{Program, RunOptions, Setting, Toolchain};
use npuzzle_runner::workers::{self, Job};
use npuzzle_runner::{RunnerError, disk};

use super::FindingKind;

/// An example that is meant to time out gets this long on its way up, and the whole limit only once.
const SHORT_LIMIT: Duration = Duration::from_millis(500);

pub struct ExampleRunner {
    pub isolation: Isolation,
    pub python: Option<PathBuf>,
    pub workers: usize,
    pub cold: bool,
}

/// The first case that fails or, if none does, the slowest.
struct ExampleResult {
    verdict: Verdict,
    case: Option<String>,
    cpu: Duration,
}

pub fn examine(
    problem: &Problem,
    root: &Path,
    runner: &ExampleRunner,
) -> Result<Vec<(String, FindingKind)>, RunnerError> {
    let mut found = Vec::new();
    for folder in listing(&root.join("submissions")) {
        if !root.join("submissions").join(&folder).is_dir() {
            let is_a_program = Language::of_file(&folder).is_some() || archive::is_zip(&folder);
            found.extend(
                is_a_program
                    .then(|| (format!("submissions/{folder}"), FindingKind::MisplacedExample)),
            );
            continue;
        }
        let expected = serde_json::from_value(folder.replace("run_time", "runtime").into());
        let folder = format!("submissions/{folder}");
        let Some(expected) = expected.ok().filter(|&verdict| verdict <= Verdict::CompileError)
        else {
            found.push((folder, FindingKind::UnknownVerdict));
            continue;
        };
        for file in listing(&root.join(&folder)).into_iter().map(|name| format!("{folder}/{name}"))
        {
            match runner.judge(problem, &root.join(&file), expected) {
                Err(error) if error.is_interrupt() => return Err(error),
                Err(error) => found.push((file, FindingKind::NotRun(error))),
                Ok(kind) => found.extend(kind.map(|kind| (file, kind))),
            }
        }
    }
    Ok(found)
}

fn listing(folder: &Path) -> Vec<String> {
    let names = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = names
        .filter(|name| !name.starts_with('.') && !name.starts_with("__") && !name.ends_with(".md"))
        .collect();
    names.sort();
    names
}

impl ExampleRunner {
    fn judge(
        &self,
        problem: &Problem,
        path: &Path,
        expected: Verdict,
    ) -> Result<Option<FindingKind>, RunnerError> {
        let submission = match disk::open(path, &problem.convention, &[]) {
            Ok(submission) => submission,
            Err(error) => return Ok(Some(FindingKind::NoProgram(error))),
        };
        let setting = Setting::new(
            self.isolation,
            self.python.clone(),
            &Vec::from_iter(problem.path()),
            None,
        )?;
        let options = RunOptions { args: Vec::new(), unbuffered: false, cold: self.cold };
        let built = Toolchain::find(submission.language, &setting)?.build(
            &submission,
            problem,
            &options,
        )?;
        let ExampleResult { verdict, case, cpu } = match built.map(Arc::new) {
            Ok(program) => self.outcome(problem, &program, expected)?,
            Err(_) => {
                ExampleResult { verdict: Verdict::CompileError, case: None, cpu: Duration::ZERO }
            }
        };
        let limit = problem.limits.of(submission.language).cpu;
        Ok(match verdict {
            _ if verdict != expected => Some(FindingKind::WrongVerdict {
                expected,
                found: verdict,
                case: case.filter(|_| verdict != Verdict::Accepted),
            }),
            Verdict::Accepted if cpu > limit / 2 => {
                case.map(|case| FindingKind::NearLimit { case, cpu, limit })
            }
            _ => None,
        })
    }

    fn outcome(
        &self,
        problem: &Problem,
        program: &Arc<Program>,
        expected: Verdict,
    ) -> Result<ExampleResult, RunnerError> {
        let run = |cases: &[Case], limits| {
            self.until_a_failure(Job { limits, ..Job::new(problem, program, cases) })
        };
        if expected == Verdict::TimeLimitExceeded && program.limits.cpu > SHORT_LIMIT {
            let hurried = run(&problem.cases, Limits { cpu: SHORT_LIMIT, ..program.limits })?;
            if hurried.verdict != expected {
                return Ok(hurried);
            }
            let deepest =
                problem.cases.iter().max_by_key(|case| case.depth()).map(std::slice::from_ref);
            let slowest = run(deepest.unwrap_or_default(), program.limits)?;
            if slowest.verdict == expected {
                return Ok(slowest);
            }
        }
        run(&problem.cases, program.limits)
    }

    fn until_a_failure(&self, job: Job) -> Result<ExampleResult, RunnerError> {
        let mut outcome =
            ExampleResult { verdict: Verdict::Accepted, case: None, cpu: Duration::ZERO };
        let has_failed = AtomicBool::new(false);
        let is_cancelled = || has_failed.load(Ordering::Relaxed);
        let ending = workers::run_one(job, self.workers, &is_cancelled, |result| {
            let (verdict, cpu) =
                (result.verdict(), result.evidence().map(|run| run.cpu).unwrap_or_default());
            if !is_cancelled() && (verdict != Verdict::Accepted || cpu > outcome.cpu) {
                outcome = ExampleResult { verdict, case: Some(result.case.name.clone()), cpu };
                has_failed.store(verdict != Verdict::Accepted, Ordering::Relaxed);
            }
        });
        match ending {
            Err(error) if interrupt::requested() || !is_cancelled() => Err(error),
            _ => Ok(outcome),
        }
    }
}
