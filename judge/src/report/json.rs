//! The JSON forms. `docs/reference.md` defines every key, and none may be renamed or removed.

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Checked, Checkup, Lang, Subject, findings_json, visible, words};
use crate::authoring::validate::Validation;
use crate::classroom::{ClassError, ClassFlaw};
use crate::error::Error;
use crate::grading::{CaseResult, Evidence, Report};
use crate::hunt::Hunt;
use crate::language::Language;
use crate::problem::Problem;
use crate::runner::Isolation;
use crate::limits::Limits;
use crate::verdict::Verdict;

pub(super) const FORMAT: u32 = 1;

#[derive(Serialize)]
pub(super) struct Check<'a> {
    format: u32,
    problem: String,
    pub submission: Option<String>,
    pub language: Option<Language>,
    pub isolation: Option<Isolation>,
    verdict: Verdict,
    pub score: Option<f64>,
    pub max_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_output: Option<String>,
    cases: Vec<CaseEntry<'a>>,
    diagnoses: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hunt: Option<Value>,
}

#[derive(Serialize)]
struct CaseEntry<'a> {
    name: &'a str,
    secret: bool,
    verdict: Verdict,
    #[serde(flatten)]
    details: Option<CaseDetails<'a>>,
}

#[derive(Serialize)]
struct CaseDetails<'a> {
    input: String,
    depth: Option<usize>,
    expected: String,
    actual: Option<&'a str>,
    message: String,
    cpu_ms: Option<f64>,
    memory_kib: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stdout: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
}

impl<'a> Check<'a> {
    pub fn of_report(lang: Lang, subject: &Subject, report: &'a Report) -> Self {
        let (score, max_score) = report.score(|_| true);
        let compile_error = report.compile_error.as_ref();
        Self {
            language: Some(subject.language),
            score: Some(score),
            max_score: Some(max_score),
            compiler_output: compile_error.map(|error| words::compile_error(lang, error)),
            cases: report.results.iter().map(|result| case_entry(lang, subject, result)).collect(),
            diagnoses: findings_json::diagnoses(lang, subject, report),
            heuristic: findings_json::heuristic(lang, subject, report),
            search: findings_json::search(lang, report),
            hunt: hunt_summary(lang, subject, report),
            ..Self::new(subject.problem.name.clone(), report.verdict(), None)
        }
    }

    /// With no score and no cases.
    pub fn new(problem: String, verdict: Verdict, reason: Option<String>) -> Self {
        Self {
            format: FORMAT,
            problem,
            submission: None,
            language: None,
            isolation: None,
            verdict,
            score: None,
            max_score: None,
            reason,
            compiler_output: None,
            cases: Vec::new(),
            diagnoses: Vec::new(),
            heuristic: None,
            search: None,
            hunt: None,
        }
    }
}

pub fn check(lang: Lang, checked: &Checked, path: &Path, report: &Report) -> String {
    render(&Check {
        submission: Some(path.display().to_string()),
        isolation: Some(checked.toolchain.isolation),
        ..Check::of_report(lang, &checked.subject, report)
    })
}

/// A check that could not be made has a reason, and no score.
pub fn failed_check(lang: Lang, problem: &Path, submission: &Path, error: &Error) -> String {
    let problem = problem.file_name().unwrap_or(problem.as_os_str()).display().to_string();
    let check = Check::new(problem, error.verdict(), Some(words::reason(lang, error)));
    render(&Check { submission: Some(submission.display().to_string()), ..check })
}

fn hunt_summary(lang: Lang, subject: &Subject, report: &Report) -> Option<Value> {
    let hunt = report.hunt.as_ref()?;
    let (counterexample, diagnoses) =
        (hunt.counterexample(subject.problem, report, subject.hide_secret, |found| {
            (
                counterexample(lang, subject, &found.results[0]),
                findings_json::diagnoses(lang, subject, found),
            )
        }))
        .unwrap_or_default();
    Some(json!({
        "seconds": hunt.time.as_secs_f64(),
        "boards_tried": hunt.boards_tried,
        "counterexample": counterexample,
        "diagnoses": diagnoses,
    }))
}

fn counterexample(lang: Lang, subject: &Subject, result: &CaseResult) -> Value {
    let mut object = json!(case_entry(lang, subject, result).details);
    object["board"] = result.board_to_quote().to_string().into();
    object["verdict"] = json!(result.verdict());
    object
}

/// `hunt` is `None` if the program does not build.
pub fn hunt(lang: Lang, subject: &Subject, hunt: Option<&Hunt>, report: &Report) -> String {
    let counterexample =
        hunt.and(report.results.first()).map(|result| counterexample(lang, subject, result));
    render(&json!({
        "format": FORMAT,
        "boards_tried": hunt.map_or(0, |hunt| hunt.boards_tried),
        "boards_resumed": hunt.map_or(0, |hunt| hunt.boards_resumed),
        "exhaustive": hunt.is_some_and(|hunt| hunt.is_exhaustive),
        "right_to_depth": hunt.and_then(|hunt| hunt.right_to_depth),
        "counterexample": counterexample,
        "compiler_output": report.compile_error.as_ref().map(|error| words::compile_error(lang, error)),
        "diagnoses": findings_json::diagnoses(lang, subject, report),
        "heuristic": findings_json::heuristic(lang, subject, report),
    }))
}

/// For any other command that could not do its job.
pub fn failure(lang: Lang, error: &Error) -> String {
    let mut object = json!({ "format": FORMAT, "reason": words::reason(lang, error) });
    if let Error::Class(ClassError { flaw: ClassFlaw::ShardsNotReady { count, unready }, .. }) =
        error
    {
        object["shards"] = json!(count);
        object["missing"] = unready.iter().map(|&(index, _)| index).collect();
    }
    render(&object)
}

pub fn validations(lang: Lang, validations: &[Validation]) -> String {
    let problem = |validation: &Validation| {
        let findings = validation.findings.iter().map(|finding| {
            json!({
                "level": finding.level,
                "code": finding.kind.code(),
                "file": finding.file,
                "line": finding.line,
                "message": words::findings::message(lang, &validation.path, finding),
            })
        });
        let (path, findings) =
            (validation.path.display().to_string(), findings.collect::<Vec<_>>());
        json!({ "path": path, "valid": validation.is_valid(), "findings": findings })
    };
    render(
        &json!({ "format": FORMAT, "problems": validations.iter().map(problem).collect::<Vec<_>>() }),
    )
}

fn case_entry<'a>(lang: Lang, subject: &Subject, result: &'a CaseResult) -> CaseEntry<'a> {
    let (problem, case, evidence) = (subject.problem, result.case, result.evidence());
    let details = || {
        let fault = evidence.and_then(|evidence| evidence.fault.as_ref());
        let prints = evidence.and_then(|evidence| evidence.prints.as_ref());
        let crash_report = evidence.map(|evidence| evidence.crash_report.as_str());
        // Among many answers, a leading empty line is one.
        let trim = |text: &'a str| if problem.rules.many { text } else { text.trim_ascii() };
        CaseDetails {
            input: problem.convention.lines(case.boards()).trim_end().to_owned(),
            depth: case.depth(),
            expected: problem.rules.expected_lines(&case.puzzles),
            actual: evidence.map(|evidence| trim(&evidence.actual)),
            message: fault.map(|fault| words::fault(lang, subject, fault)).unwrap_or_default(),
            cpu_ms: evidence.map(Evidence::cpu_ms),
            memory_kib: evidence.map(|evidence| evidence.peak_memory_bytes >> 10),
            stdout: prints.map(|(stdout, _)| stdout.as_str()),
            stderr: (prints.map(|(_, stderr)| stderr.as_str()))
                .or(crash_report.filter(|report| !report.is_empty())),
        }
    };
    let details = (!subject.hides(case)).then(details);
    CaseEntry { name: &case.name, secret: case.is_secret(), verdict: result.verdict(), details }
}

pub fn problem_list(problems: &[Problem]) -> String {
    render(
        &json!({ "format": FORMAT, "problems": problems.iter().map(describe).collect::<Vec<_>>() }),
    )
}

pub fn problem(problem: &Problem, statement: Option<&str>) -> String {
    let mut description = describe(problem);
    description["statement"] = statement.into();
    render(&json!({ "format": FORMAT, "problems": [description] }))
}

fn describe(problem: &Problem) -> Value {
    let limits = |limits: Limits| {
        json!({
            "cpu_seconds": limits.cpu.as_secs_f64(),
            "memory_mib": limits.memory_bytes >> 20,
            "output_kib": limits.output_bytes >> 10,
        })
    };
    let languages = Language::all();
    let by_language: std::collections::BTreeMap<Language, Value> =
        languages.map(|language| (language, limits(problem.limits.of(language)))).collect();
    let group = |name: &str| {
        let (cases, points) = problem.size_and_points(name);
        json!({ "name": name, "cases": cases, "points": points })
    };
    json!({
        "name": problem.name,
        "title": problem.title,
        "goal": problem.rules.goal.to_string(),
        "answer": problem.rules.answer,
        "interface": problem.convention.interface(),
        "limits": by_language,
        "groups": problem.groups().into_iter().map(group).collect::<Vec<_>>(),
    })
}

pub fn checkup(lang: Lang, checkup: &Checkup) -> String {
    let toolchains = checkup.toolchains.iter().map(|(language, found)| match found {
        Ok(tool) => json!({
            "language": language,
            "ready": true,
            "version": tool.version,
            "path": tool.path.display().to_string(),
        }),
        Err(error) => {
            let causes: Vec<_> = words::error(lang, error).into_iter().map(|c| c.cause).collect();
            json!({ "language": language, "ready": false, "reason": causes.join("\n") })
        }
    });
    let inherited = checkup.inherited.iter().map(|found| {
        let message = words::inherited::limit(lang, found);
        json!({ "ulimit": found.resource.flag(), "limit": found.limit, "needed": found.needed, "message": message })
    });
    let level = |(level, refusal): &(Isolation, Option<String>)| match refusal {
        None => json!({ "name": level, "ready": true, "gaps": level.gaps() }),
        Some(reason) => json!({ "name": level, "ready": false, "reason": reason }),
    };
    render(&json!({
        "format": FORMAT,
        "version": env!("CARGO_PKG_VERSION"),
        "isolation": checkup.isolation,
        "levels": checkup.levels.iter().map(level).collect::<Vec<_>>(),
        "inherited_limits": inherited.collect::<Vec<_>>(),
        "jobs": checkup.jobs,
        "cache": checkup.cache.as_ref().map(|path| path.display().to_string()),
        "numpy": checkup.has_numpy,
        "toolchains": toolchains.collect::<Vec<_>>(),
    }))
}

pub(super) fn render(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("reports have only string keys");
    visible::json_escaped(&json) + "\n"
}
