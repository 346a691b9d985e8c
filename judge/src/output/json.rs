//! The commands' JSON. `docs/scripts/json.md` defines every key, and none may be renamed or
//! removed.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::Path;

use npuzzle_classroom::{ClassError, ClassFlaw, ClassroomError};
use npuzzle_core::problem::{groups, size_and_points};
use npuzzle_core::show::render::json::{AssessmentJson, FORMAT, render};
use npuzzle_core::{Explain, Lang, Language, Problem, View};
use npuzzle_runner::sandbox::inherited::Inherited;
use serde_json::{Value, json};

use super::{Checked, Checkup, TriedIsolation, TriedToolchain, findings};
use crate::authoring::validate::Validation;

pub fn check(lang: Lang, checked: &Checked, path: &Path, view: &View) -> String {
    let mut check = AssessmentJson::of_view(lang, view);
    check.submission = Some(path.display().to_string());
    check.candidates = checked.programs.chosen_from.clone();
    check.isolation = Some(checked.toolchain.isolation.to_string());
    render(&check)
}

/// A check that could not be made has a reason, and no score.
pub fn failed_check(lang: Lang, problem: &Path, submission: &Path, error: &dyn Explain) -> String {
    let name = problem.file_name().unwrap_or(problem.as_os_str());
    let problem = name.display().to_string();
    let mut check = AssessmentJson::new(problem, error.verdict(), Some(error.in_full(lang)));
    check.submission = Some(submission.display().to_string());
    render(&check)
}

/// Gives the reason why any other command could not do its job.
pub fn failure(lang: Lang, error: &dyn Explain) -> String {
    let mut object = json!({ "format": FORMAT, "reason": error.in_full(lang) });
    if let Some(ClassroomError::Class(ClassError { flaw, .. })) = (error as &dyn Any).downcast_ref()
        && let ClassFlaw::ShardsNotReady { count, unready } = flaw
    {
        object["shards"] = json!(count);
        object["missing"] = unready.iter().map(|&(index, _)| index).collect();
    }
    render(&object)
}

pub fn validations(lang: Lang, validations: &[Validation]) -> String {
    let problems: Vec<Value> = validations
        .iter()
        .map(|each| validation(lang, each))
        .collect();
    render(&json!({ "format": FORMAT, "problems": problems }))
}

fn validation(lang: Lang, validation: &Validation) -> Value {
    let mut findings = Vec::new();
    for finding in &validation.findings {
        findings.push(json!({
            "level": finding.severity,
            "code": finding.kind.code(),
            "file": finding.file,
            "line": finding.line,
            "message": findings::message(lang, &validation.path, finding),
        }));
    }
    json!({
        "path": validation.path.display().to_string(),
        "valid": validation.is_valid(),
        "findings": findings,
    })
}

pub fn problem_list(problems: &[Problem]) -> String {
    let problems: Vec<Value> = problems.iter().map(describe).collect();
    render(&json!({ "format": FORMAT, "problems": problems }))
}

pub fn problem(problem: &Problem, statement: Option<&str>) -> String {
    let mut description = describe(problem);
    description["statement"] = statement.into();
    render(&json!({ "format": FORMAT, "problems": [description] }))
}

fn describe(problem: &Problem) -> Value {
    let set = &problem.main_set;
    json!({
        "name": problem.name,
        "title": problem.title,
        "goal": set.oracle.goals().to_string(),
        "answer": set.terms.rules.answer,
        "interface": set.terms.convention.named(),
        "limits": limits_by_language(problem),
        "groups": groups_of(problem),
        "parts": named_parts(problem),
    })
}

fn limits_by_language(problem: &Problem) -> BTreeMap<Language, Value> {
    let mut by_language = BTreeMap::new();
    for language in Language::all() {
        let limits = problem.main_set.terms.limits.of(language);
        let object = json!({
            "cpu_seconds": limits.cpu.as_secs_f64(),
            "memory_mib": limits.memory_bytes >> 20,
            "output_kib": limits.output_bytes >> 10,
        });
        by_language.insert(language, object);
    }
    by_language
}

fn groups_of(problem: &Problem) -> Vec<Value> {
    let mut objects = Vec::new();
    for part in problem.parts() {
        for name in groups(&part.cases) {
            let (cases, points) = size_and_points(&part.cases, name);
            objects.push(json!({ "name": name, "cases": cases, "points": points }));
        }
    }
    objects
}

fn named_parts(problem: &Problem) -> Vec<Value> {
    let mut objects = Vec::new();
    for part in problem.parts() {
        let Some(name) = &part.name else {
            continue;
        };
        objects.push(json!({
            "name": name,
            "goal": part.oracle.goals().to_string(),
            "answer": part.terms.rules.answer,
            "cases": part.cases.len(),
            "points": part.max_score(),
        }));
    }
    objects
}

pub fn checkup(lang: Lang, checkup: &Checkup) -> String {
    let levels: Vec<Value> = checkup.levels.iter().map(isolation_level).collect();
    let inherited = checkup.inherited.iter();
    let inherited: Vec<Value> = inherited.map(|each| inherited_limit(lang, each)).collect();
    let toolchains = checkup.toolchains.iter();
    let toolchains: Vec<Value> = toolchains.map(|each| toolchain(lang, each)).collect();
    render(&json!({
        "format": FORMAT,
        "version": env!("CARGO_PKG_VERSION"),
        "isolation": checkup.isolation,
        "levels": levels,
        "inherited_limits": inherited,
        "jobs": checkup.jobs,
        "cache": checkup.cache.as_ref().map(|path| path.display().to_string()),
        "numpy": checkup.has_numpy,
        "toolchains": toolchains,
    }))
}

fn isolation_level(tried: &TriedIsolation) -> Value {
    match &tried.refusal {
        None => json!({ "name": tried.level, "ready": true, "gaps": tried.level.gaps() }),
        Some(reason) => json!({ "name": tried.level, "ready": false, "reason": reason }),
    }
}

fn inherited_limit(lang: Lang, inherited: &Inherited) -> Value {
    json!({
        "ulimit": inherited.resource.flag(),
        "limit": inherited.limit,
        "needed": inherited.needed,
        "message": npuzzle_runner::words::inherited::limit(lang, inherited),
    })
}

fn toolchain(lang: Lang, tried: &TriedToolchain) -> Value {
    match &tried.found {
        Ok(toolchain) => json!({
            "language": tried.language,
            "ready": true,
            "version": toolchain.version,
            "path": toolchain.path.display().to_string(),
        }),
        Err(error) => {
            let complaints = error.complaints(lang);
            let causes: Vec<String> = complaints.into_iter().map(|each| each.cause).collect();
            json!({ "language": tried.language, "ready": false, "reason": causes.join("\n") })
        }
    }
}
