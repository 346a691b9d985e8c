//! Holds each example under `submissions/` to its folder's verdict.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use npuzzle_core::problem::ForPart;
use npuzzle_core::run::host::{Host, Job};
use npuzzle_core::show::words;
use npuzzle_core::submission::archive;
use npuzzle_core::{
    Case, CaseResult, CompileError, Explain, Lang, Language, Part, Problem, Submission, Verdict,
    Viewer,
};
use npuzzle_runner::sandbox::{Isolation, interrupt};
use npuzzle_runner::toolchain::{Program, RunOptions, Setting};
use npuzzle_runner::workers::Machine;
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

/// How an example has done on one part.
enum ExampleResult {
    /// It has passed every case, and this one took the longest.
    Passed { slowest: Option<(String, Duration)> },
    /// `why` has the reason in each language for messages.
    Failed {
        verdict: Verdict,
        case: Option<String>,
        why: Vec<String>,
    },
}

/// An example that has been built for one part.
struct Example<'e> {
    machine: &'e Machine,
    part: &'e Part,
    program: Arc<Program>,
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
            found.extend(is_a_program.then(|| {
                (
                    format!("submissions/{folder}"),
                    FindingKind::MisplacedExample,
                )
            }));
            continue;
        }
        let expected = serde_json::from_value(folder.replace("run_time", "runtime").into());
        let folder = format!("submissions/{folder}");
        let Some(expected) = expected
            .ok()
            .filter(|&verdict| verdict <= Verdict::CompileError)
        else {
            found.push((folder, FindingKind::UnknownVerdict));
            continue;
        };
        for file in listing(&root.join(&folder))
            .into_iter()
            .map(|name| format!("{folder}/{name}"))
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
    /// It gives `None` if the example does as its folder says, with time to spare.
    fn judge(
        &self,
        problem: &Problem,
        path: &Path,
        expected: Verdict,
    ) -> Result<Option<FindingKind>, RunnerError> {
        let submissions = match disk::favourites(path, problem) {
            Ok(submissions) => submissions,
            Err(error) => return Ok(Some(FindingKind::NoProgram(error))),
        };
        let machine = self.machine(problem)?;
        let mut near_limit = None;
        for each in &submissions {
            match run_part(&machine, each, expected)? {
                ExampleResult::Failed { verdict, .. } if verdict == expected => return Ok(None),
                ExampleResult::Failed { verdict, case, why } => {
                    return Ok(Some(FindingKind::WrongVerdict {
                        expected,
                        found: verdict,
                        case,
                        why,
                    }));
                }
                ExampleResult::Passed { slowest } => {
                    if let Some((case, cpu)) = slowest
                        && let Ok(submission) = &each.found
                    {
                        let limit = each.part.terms.limits.of(submission.language).cpu;
                        if cpu > limit / 2 {
                            near_limit.get_or_insert(FindingKind::NearLimit { case, cpu, limit });
                        }
                    }
                }
            }
        }
        if expected == Verdict::Accepted {
            return Ok(near_limit);
        }
        Ok(Some(FindingKind::WrongVerdict {
            expected,
            found: Verdict::Accepted,
            case: None,
            why: Vec::new(),
        }))
    }

    fn machine(&self, problem: &Problem) -> Result<Machine, RunnerError> {
        let setting = Setting::new(
            self.isolation,
            self.python.clone(),
            problem.path().as_slice(),
            None,
        )?;
        let options = RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: self.cold,
        };
        Ok(Machine::new(setting, options, self.workers))
    }
}

fn run_part(
    machine: &Machine,
    submission: &ForPart<Submission>,
    expected: Verdict,
) -> Result<ExampleResult, RunnerError> {
    let part = submission.part;
    let built = match &submission.found {
        Ok(submission) => machine.build(submission, &part.terms)?,
        Err(why) => Err(CompileError::NoEntry(why.clone())),
    };
    match built {
        Ok(program) => Example {
            machine,
            part,
            program,
        }
        .run(expected),
        Err(error) => Ok(ExampleResult::Failed {
            verdict: Verdict::CompileError,
            case: part.name.clone(),
            why: Lang::all()
                .map(|lang| words::compile_error(lang, &error))
                .collect(),
        }),
    }
}

impl ExampleResult {
    fn has_timed_out(&self) -> bool {
        matches!(
            self,
            Self::Failed {
                verdict: Verdict::TimeLimitExceeded,
                ..
            }
        )
    }
}

impl Example<'_> {
    fn run(&self, expected: Verdict) -> Result<ExampleResult, RunnerError> {
        let cases = &self.part.cases;
        if expected == Verdict::TimeLimitExceeded && self.program.limits.cpu > SHORT_LIMIT {
            let hurried = self.run_until_a_failure(cases, Some(SHORT_LIMIT))?;
            if !hurried.has_timed_out() {
                return Ok(hurried);
            }
            if let Some(deepest) = cases.iter().max_by_key(|case| case.depth()) {
                let in_full_time = self.run_until_a_failure(std::slice::from_ref(deepest), None)?;
                if in_full_time.has_timed_out() {
                    return Ok(in_full_time);
                }
            }
        }
        self.run_until_a_failure(cases, None)
    }

    fn run_until_a_failure(
        &self,
        cases: &[Case],
        cpu_limit: Option<Duration>,
    ) -> Result<ExampleResult, RunnerError> {
        let has_failed = AtomicBool::new(false);
        let is_cancelled = || has_failed.load(Ordering::Relaxed);
        let mut failure = None;
        let on_result = |result: &CaseResult| {
            if failure.is_none() && result.verdict() != Verdict::Accepted {
                failure = Some(self.failure(result));
                has_failed.store(true, Ordering::Relaxed);
            }
        };
        let job = Job {
            cpu_limit,
            on_result: Box::new(on_result),
            is_cancelled: &is_cancelled,
            ..Job::new(&self.part.terms, cases)
        };
        let results = self.machine.run_cases(&self.program, job);
        interrupt::check()?;
        // An error on a later case does not undo a failure that is settled.
        if let Some(failure) = failure {
            return Ok(failure);
        }

        let mut slowest = None;
        let mut most_cpu = Duration::ZERO;
        for result in results? {
            if let Some(run) = result.evidence()
                && run.cpu > most_cpu
            {
                most_cpu = run.cpu;
                slowest = Some((result.case.name.clone(), run.cpu));
            }
        }
        Ok(ExampleResult::Passed { slowest })
    }

    fn failure(&self, result: &CaseResult) -> ExampleResult {
        let subject = Viewer::in_full(self.part, self.program.language).subject();
        let mut why = Vec::new();
        if let Some(run) = result.evidence()
            && let Some(fault) = &run.fault
        {
            let is_the_error =
                |line: &&str| !line.starts_with([' ', '\t']) && !line.starts_with("Traceback");
            let error = run
                .crash_report
                .lines()
                .find(is_the_error)
                .unwrap_or_default();
            for lang in Lang::all() {
                why.push(format!("{} {error}", words::fault(lang, &subject, fault)));
            }
        }
        ExampleResult::Failed {
            verdict: result.verdict(),
            case: Some(result.case.name.clone()),
            why,
        }
    }
}
