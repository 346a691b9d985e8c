//! The commands' JSON. `docs/scripts/json.md` defines every key, and none may be renamed or removed.

use std::any::Any;
use std::path::Path;

use npuzzle_classroom::{ClassError, ClassFlaw, ClassroomError};
use npuzzle_core::Part;
use npuzzle_core::problem::{groups, size_and_points};
use npuzzle_core::show::render::json::{Check, FORMAT, render};
use npuzzle_core::{Explain, Lang, Language, Limits, Problem, View};
use npuzzle_runner::sandbox::Isolation;
use serde_json::{Value, json};

use super::{Checked, Checkup, findings};
use crate::authoring::validate::Validation;

pub fn check(lang: Lang, checked: &Checked, path: &Path, view: &View) -> String {
    let mut check = Check::of_view(lang, view);
    check.submission = Some(path.display().to_string());
    check.candidates = checked.programs.chosen_from.clone();
    check.isolation = Some(checked.toolchain.isolation.to_string());
    render(&check)
}

/// A check that could not be made has a reason, and no score.
pub fn failed_check(lang: Lang, problem: &Path, submission: &Path, error: &dyn Explain) -> String {
    let problem = problem
        .file_name()
        .unwrap_or(problem.as_os_str())
        .display()
        .to_string();
    let mut check = Check::new(problem, error.verdict(), Some(error.in_full(lang)));
    check.submission = Some(submission.display().to_string());
    render(&check)
}

/// For any other command that could not do its job.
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
    let problem = |validation: &Validation| {
        let findings = validation.findings.iter().map(|finding| {
            json!({
                "level": finding.level,
                "code": finding.kind.code(),
                "file": finding.file,
                "line": finding.line,
                "message": findings::message(lang, &validation.path, finding),
            })
        });
        let (path, findings) = (
            validation.path.display().to_string(),
            findings.collect::<Vec<_>>(),
        );
        json!({ "path": path, "valid": validation.is_valid(), "findings": findings })
    };
    render(
        &json!({ "format": FORMAT, "problems": validations.iter().map(problem).collect::<Vec<_>>() }),
    )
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
    let by_language: std::collections::BTreeMap<Language, Value> = languages
        .map(|language| (language, limits(problem.main_set.terms.limits.of(language))))
        .collect();
    let group = |part: &Part, name: &str| {
        let (cases, points) = size_and_points(&part.cases, name);
        json!({ "name": name, "cases": cases, "points": points })
    };
    let part = |part: &Part| {
        let rules = &part.terms.rules;
        let cases = &part.cases;
        Some(
            json!({ "name": part.name.as_ref()?, "goal": part.oracle.goal().to_string(), "answer": rules.answer, "cases": cases.len(), "points": part.max_score() }),
        )
    };
    json!({
        "name": problem.name,
        "title": problem.title,
        "goal": problem.main_set.oracle.goal().to_string(),
        "answer": problem.main_set.terms.rules.answer,
        "interface": problem.main_set.terms.convention.interface(),
        "limits": by_language,
        "groups": problem.parts().iter().flat_map(|part| groups(&part.cases).into_iter().map(move |name| group(part, name))).collect::<Vec<_>>(),
        "parts": problem.parts().iter().filter_map(part).collect::<Vec<_>>(),
    })
}

pub fn checkup(lang: Lang, checkup: &Checkup) -> String {
    let toolchains = checkup
        .toolchains
        .iter()
        .map(|(language, found)| match found {
            Ok(tool) => json!({
                "language": language,
                "ready": true,
                "version": tool.version,
                "path": tool.path.display().to_string(),
            }),
            Err(error) => {
                let causes: Vec<_> = error
                    .complaints(lang)
                    .into_iter()
                    .map(|c| c.cause)
                    .collect();
                json!({ "language": language, "ready": false, "reason": causes.join("\n") })
            }
        });
    let inherited = checkup.inherited.iter().map(|found| {
        let message = npuzzle_runner::words::inherited::limit(lang, found);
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
