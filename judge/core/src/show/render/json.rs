//! One program as JSON. `docs/scripts/json.md` defines every key, and none may be renamed or removed.

use serde::Serialize;
use serde_json::{Value, json};

use super::findings_json;
use crate::base::visible;
use crate::examine::diagnosis::Change;
use crate::examine::hunt::HuntOutcome;
use crate::show::view::PartView;
use crate::show::words;
use crate::{CaseResult, CaseView, Evidence, Lang, Language, Subject, Verdict, View};

pub const FORMAT: u32 = 1;

#[derive(Serialize)]
pub struct Check<'a> {
    format: u32,
    problem: String,
    pub submission: Option<String>,
    /// The programs among which running them has chosen, the graded one first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<String>,
    pub language: Option<Language>,
    pub isolation: Option<String>,
    verdict: Verdict,
    pub score: Option<f64>,
    pub max_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_output: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    adapted: Option<Value>,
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
    pub fn of_view(lang: Lang, view: &View<'a>) -> Self {
        let (first, (score, max_score)) = (&view.parts[0].subject, view.score());
        let entry = |case: CaseView<'a>| CaseEntry {
            name: case.name,
            secret: case.is_secret,
            verdict: case.verdict,
            details: case
                .result
                .map(|result| details(lang, &case.subject, result)),
        };
        let diagnoses =
            |part: &PartView| findings_json::diagnoses(lang, &part.subject, &part.diagnoses());
        let parts: Vec<_> = view
            .parts
            .iter()
            .map(|part| part_entry(lang, part))
            .collect();
        let of_any = |key: &str| parts.iter().find_map(|part| part.get(key).cloned());
        Self {
            language: Some(first.language),
            score: Some(score),
            max_score: Some(max_score),
            compiler_output: of_any("compiler_output"),
            adapted: findings_json::adapted(lang, view),
            cases: view.cases().map(entry).collect(),
            diagnoses: view.parts.iter().flat_map(diagnoses).collect(),
            heuristic: of_any("heuristic"),
            search: of_any("search"),
            hunt: of_any("hunt"),
            parts: view.has_parts().then_some(parts),
            ..Self::new(first.name.into(), view.verdict(), None)
        }
    }

    /// With no score and no cases.
    pub fn new(problem: String, verdict: Verdict, reason: Option<String>) -> Self {
        Self {
            format: FORMAT,
            problem,
            submission: None,
            candidates: Vec::new(),
            language: None,
            isolation: None,
            verdict,
            score: None,
            max_score: None,
            reason,
            compiler_output: None,
            parts: None,
            adapted: None,
            cases: Vec::new(),
            diagnoses: Vec::new(),
            heuristic: None,
            search: None,
            hunt: None,
        }
    }
}

fn part_entry(lang: Lang, part: &PartView) -> Value {
    let (score, max_score) = part.score(None);
    let mut object = json!({ "name": part.subject.part, "verdict": part.verdict(), "score": score, "max_score": max_score });
    let more = [
        (
            "compiler_output",
            part.compile_error
                .map(|error| words::compile_error(lang, error).into()),
        ),
        ("heuristic", findings_json::heuristic(lang, part)),
        ("search", findings_json::search(lang, part)),
        ("hunt", hunt_summary(lang, part)),
        ("adapted", findings_json::adapted(lang, &View::of([*part]))),
    ];
    more.into_iter()
        .for_each(|(key, value)| value.into_iter().for_each(|value| object[key] = value));
    object
}

fn hunt_summary(lang: Lang, view: &PartView) -> Option<Value> {
    let (subject, (time, boards_tried), found) =
        (&view.subject, view.hunt()?, view.counterexample());
    let diagnoses = found.as_ref().map_or(&[][..], |found| &found.diagnoses);
    Some(json!({
        "seconds": time.as_secs_f64(),
        "boards_tried": boards_tried,
        "counterexample": found.as_ref().map(|found| counterexample(lang, subject, &found.tried.result())),
        "diagnoses": findings_json::diagnoses(lang, subject, diagnoses),
    }))
}

fn counterexample(lang: Lang, subject: &Subject, result: &CaseResult) -> Value {
    let mut object = json!(details(lang, subject, result));
    object["board"] = result.board_to_quote().to_string().into();
    object["verdict"] = json!(result.verdict());
    object
}

/// `hunt` is `None` if the program does not build.
pub fn hunt(lang: Lang, hunt: Option<&HuntOutcome>, view: &PartView, changes: &[Change]) -> Value {
    let (subject, first) = (
        &view.subject,
        view.cases().next().and_then(|case| case.result),
    );
    let counterexample = hunt
        .and(first)
        .map(|result| counterexample(lang, subject, result));
    let mut object = json!({
        "format": FORMAT,
        "part": subject.part,
        "boards_tried": hunt.map_or(0, |hunt| hunt.boards_tried),
        "boards_resumed": hunt.map_or(0, |hunt| hunt.boards_resumed),
        "exhaustive": hunt.is_some_and(|hunt| hunt.is_exhaustive),
        "right_to_depth": hunt.and_then(|hunt| hunt.right_to_depth),
        "counterexample": counterexample,
        "compiler_output": view.compile_error.map(|error| words::compile_error(lang, error)),
        "diagnoses": findings_json::diagnoses(lang, subject, &view.diagnoses()),
        "heuristic": findings_json::heuristic(lang, view),
    });
    if !changes.is_empty() {
        object["adapted"] = json!({ "changes": findings_json::changes(lang, subject, changes) });
    }
    object
}

fn details<'a>(lang: Lang, subject: &Subject, result: &'a CaseResult) -> CaseDetails<'a> {
    let (case, evidence) = (result.case, result.evidence());
    let fault = evidence.and_then(|evidence| evidence.fault.as_ref());
    let prints = evidence.and_then(|evidence| evidence.prints.as_ref());
    let crash_report = evidence.map(|evidence| evidence.crash_report.as_str());
    // Among many answers, a leading empty line is one.
    let trim = |text: &'a str| {
        if subject.rules.many {
            text
        } else {
            text.trim_ascii()
        }
    };
    CaseDetails {
        input: subject
            .convention
            .lines(case.boards())
            .trim_end()
            .to_owned(),
        depth: case.depth(),
        expected: subject.expected(&case.puzzles),
        actual: evidence.map(|evidence| trim(&evidence.actual)),
        message: fault
            .map(|fault| words::fault(lang, subject, fault))
            .unwrap_or_default(),
        cpu_ms: evidence.map(Evidence::cpu_ms),
        memory_kib: evidence.map(|evidence| evidence.peak_memory_bytes >> 10),
        stdout: prints.map(|(stdout, _)| stdout.as_str()),
        stderr: (prints.map(|(_, stderr)| stderr.as_str()))
            .or(crash_report.filter(|report| !report.is_empty())),
    }
}

pub fn render(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("reports have only string keys");
    visible::json_escaped(&json) + "\n"
}
