//! Holds each example under `submissions/` to its folder's verdict.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use npuzzle_core::Part;
use npuzzle_core::show::words;
use npuzzle_core::submission::archive;
use npuzzle_core::{Case, Evidence, Explain, Lang, Language, Limits, Problem, Verdict, Viewer};
use npuzzle_runner::sandbox::{Isolation, interrupt};
use npuzzle_runner::toolchain::{
    Program, RunOptions, Setting, Toolchain, {self},
};
use npuzzle_runner::workers::{
    Job, {self},
};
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
    why: Vec<String>,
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
    fn judge(
        &self,
        problem: &Problem,
        path: &Path,
        expected: Verdict,
    ) -> Result<Option<FindingKind>, RunnerError> {
        let submissions = match disk::open(path, problem) {
            Ok(submissions) => submissions,
            Err(error) => return Ok(Some(FindingKind::NoProgram(error))),
        };
        let setting = Setting::new(
            self.isolation,
            self.python.clone(),
            &Vec::from_iter(problem.path()),
            None,
        )?;
        let options = RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: self.cold,
        };
        let mut near_limit = None;
        for (part, found) in problem
            .parts()
            .iter()
            .zip(Toolchain::for_each(submissions, &setting)?)
        {
            let ExampleResult {
                verdict,
                case,
                cpu,
                why,
            } = match toolchain::build_part(&found, &part.terms, &options)? {
                Ok(program) => self.outcome(part, &program.into(), expected)?,
                Err(error) => {
                    let why = Lang::all()
                        .map(|lang| words::compile_error(lang, &error))
                        .collect();
                    ExampleResult {
                        verdict: Verdict::CompileError,
                        case: part.name.clone(),
                        cpu: Duration::ZERO,
                        why,
                    }
                }
            };
            if verdict != Verdict::Accepted {
                return Ok((verdict != expected).then_some(FindingKind::WrongVerdict {
                    expected,
                    found: verdict,
                    case,
                    why,
                }));
            }
            let limit = found.map_or(Duration::MAX, |(submission, _)| {
                part.terms.limits.of(submission.language).cpu
            });
            near_limit = near_limit.or(case
                .filter(|_| cpu > limit / 2)
                .map(|case| FindingKind::NearLimit { case, cpu, limit }));
        }
        let (found, case, why) = (Verdict::Accepted, None, Vec::new());
        Ok(if expected == found {
            near_limit
        } else {
            Some(FindingKind::WrongVerdict {
                expected,
                found,
                case,
                why,
            })
        })
    }

    fn outcome(
        &self,
        part: &Part,
        program: &Arc<Program>,
        expected: Verdict,
    ) -> Result<ExampleResult, RunnerError> {
        let run = |cases: &[Case], limits| {
            self.until_a_failure(
                part,
                Job {
                    limits,
                    ..Job::new(&part.terms, program, cases)
                },
            )
        };
        if expected == Verdict::TimeLimitExceeded && program.limits.cpu > SHORT_LIMIT {
            let hurried = run(
                &part.cases,
                Limits {
                    cpu: SHORT_LIMIT,
                    ..program.limits
                },
            )?;
            if hurried.verdict != expected {
                return Ok(hurried);
            }
            let deepest = part
                .cases
                .iter()
                .max_by_key(|case| case.depth())
                .map(std::slice::from_ref);
            let slowest = run(deepest.unwrap_or_default(), program.limits)?;
            if slowest.verdict == expected {
                return Ok(slowest);
            }
        }
        run(&part.cases, program.limits)
    }

    fn until_a_failure(&self, part: &Part, job: Job) -> Result<ExampleResult, RunnerError> {
        let mut outcome = ExampleResult {
            verdict: Verdict::Accepted,
            case: None,
            cpu: Duration::ZERO,
            why: Vec::new(),
        };
        let subject = Viewer::in_full(part, job.program.language).subject();
        let has_failed = AtomicBool::new(false);
        let is_cancelled = || has_failed.load(Ordering::Relaxed);
        let ending = workers::run_one(job, self.workers, &is_cancelled, |result| {
            let (verdict, cpu) = (
                result.verdict(),
                result.evidence().map(|run| run.cpu).unwrap_or_default(),
            );
            if !is_cancelled() && (verdict != Verdict::Accepted || cpu > outcome.cpu) {
                let said = |lang, run: &Evidence| {
                    let crash = run.crash_report.lines().find(|line| {
                        !line.starts_with([' ', '\t']) && !line.starts_with("Traceback")
                    });
                    Some(format!(
                        "{} {}",
                        words::fault(lang, &subject, run.fault.as_ref()?),
                        crash.unwrap_or_default()
                    ))
                };
                let why = Lang::all()
                    .filter_map(|lang| said(lang, result.evidence()?))
                    .collect();
                outcome = ExampleResult {
                    verdict,
                    case: Some(result.case.name.clone()),
                    cpu,
                    why,
                };
                has_failed.store(verdict != Verdict::Accepted, Ordering::Relaxed);
            }
        });
        match ending {
            Err(error) if interrupt::requested() || !is_cancelled() => Err(error),
            _ => Ok(outcome),
        }
    }
}
