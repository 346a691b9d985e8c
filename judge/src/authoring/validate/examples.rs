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
    Case, CaseResult, CompileError, Explain, Language, Part, Problem, Submission, Verdict, Viewer,
};
use npuzzle_runner::sandbox::{Isolation, interrupt};
use npuzzle_runner::toolchain::{Program, RunOptions, Setting};
use npuzzle_runner::workers::Machine;
use npuzzle_runner::{RunnerError, disk};

use super::finding::{FindingKind, InEachLang, RawFinding};

/// An example that is meant to time out gets this long on its way up, and the whole limit only
/// once.
const SHORT_LIMIT: Duration = Duration::from_millis(500);

/// How the examples are to be run.
pub struct ExampleRunner {
    pub isolation: Isolation,
    pub python: Option<PathBuf>,
    pub workers: usize,
    pub cold: bool,
}

/// How an example has done on one part.
enum ExampleResult {
    Passed {
        slowest: Option<SlowestCase>,
    },
    Failed {
        verdict: Verdict,
        case: Option<String>,
        why: InEachLang,
    },
}

struct SlowestCase {
    name: String,
    cpu: Duration,
}

/// An example that has been built for one part.
struct BuiltExample<'e> {
    machine: &'e Machine,
    part: &'e Part,
    program: Arc<Program>,
}

pub fn examine(
    problem: &Problem,
    root: &Path,
    runner: &ExampleRunner,
) -> Result<Vec<RawFinding>, RunnerError> {
    let mut found = Vec::new();
    for name in names_in(&root.join("submissions")) {
        let folder = format!("submissions/{name}");
        if !root.join(&folder).is_dir() {
            if Language::of_file(&name).is_some() || archive::is_zip(&name) {
                found.push(RawFinding::new(folder, FindingKind::MisplacedExample));
            }
            continue;
        }
        let Some(expected) = verdict_of_folder(&name) else {
            found.push(RawFinding::new(folder, FindingKind::UnknownVerdict));
            continue;
        };
        for example in names_in(&root.join(&folder)) {
            let file = format!("{folder}/{example}");
            match runner.judge(problem, &root.join(&file), expected) {
                Ok(None) => {}
                Ok(Some(kind)) => found.push(RawFinding::new(file, kind)),
                Err(error) if error.is_interrupt() => return Err(error),
                Err(error) => found.push(RawFinding::new(file, FindingKind::NotRun(error))),
            }
        }
    }
    Ok(found)
}

/// Lists a folder in order, without its hidden files, caches and notes.
fn names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    let mut names = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !name.starts_with("__") && !name.ends_with(".md") {
            names.push(name);
        }
    }
    names.sort();
    names
}

/// A folder is named as its verdict is in JSON, or as Kattis names it.
fn verdict_of_folder(name: &str) -> Option<Verdict> {
    let name = name.replace("run_time", "runtime");
    let verdict: Verdict = serde_json::from_value(name.into()).ok()?;
    // The later verdicts are for a program that was not judged.
    if verdict > Verdict::CompileError {
        return None;
    }
    Some(verdict)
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
                    if near_limit.is_none() {
                        near_limit = nearness_to_the_limit(each, slowest);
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
            why: InEachLang::default(),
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

/// An example that takes over half its time may fail on a slower machine.
fn nearness_to_the_limit(
    submission: &ForPart<Submission>,
    slowest: Option<SlowestCase>,
) -> Option<FindingKind> {
    let SlowestCase { name, cpu } = slowest?;
    let language = submission.found.as_ref().ok()?.language;
    let limit = submission.part.terms.limits.of(language).cpu;
    if cpu <= limit / 2 {
        return None;
    }
    Some(FindingKind::NearLimit {
        case: name,
        cpu,
        limit,
    })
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
        Ok(program) => {
            let example = BuiltExample {
                machine,
                part,
                program,
            };
            example.run(expected)
        }
        Err(error) => Ok(ExampleResult::Failed {
            verdict: Verdict::CompileError,
            case: part.name.clone(),
            why: InEachLang::new(|lang| words::compile_error(lang, &error)),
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

impl BuiltExample<'_> {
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
        let slowest = slowest_of(&results?);
        Ok(ExampleResult::Passed { slowest })
    }

    fn failure(&self, result: &CaseResult) -> ExampleResult {
        let mut why = InEachLang::default();
        if let Some(run) = result.evidence()
            && let Some(fault) = &run.fault
        {
            let subject = Viewer::in_full(self.part, self.program.language).subject();
            let error = line_of_the_error(&run.crash_report);
            why =
                InEachLang::new(|lang| format!("{} {error}", words::fault(lang, &subject, fault)));
        }
        ExampleResult::Failed {
            verdict: result.verdict(),
            case: Some(result.case.name.clone()),
            why,
        }
    }
}

fn slowest_of(results: &[CaseResult]) -> Option<SlowestCase> {
    let mut slowest = None;
    let mut most_cpu = Duration::ZERO;
    for result in results {
        if let Some(run) = result.evidence()
            && run.cpu > most_cpu
        {
            most_cpu = run.cpu;
            let name = result.case.name.clone();
            slowest = Some(SlowestCase { name, cpu: run.cpu });
        }
    }
    slowest
}

/// Finds the first line that is no part of a stack trace.
fn line_of_the_error(crash_report: &str) -> &str {
    crash_report
        .lines()
        .find(|line| !line.starts_with([' ', '\t']) && !line.starts_with("Traceback"))
        .unwrap_or_default()
}
