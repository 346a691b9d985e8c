//! One program as JSON. `docs/scripts/json.md` defines every key, and none may be renamed or
//! removed.

use serde::Serialize;
use serde_json::{Value, json};

use super::{findings_json, method_json};
use crate::base::visible;
use crate::examine::diagnosis::Change;
use crate::examine::hunt::HuntOutcome;
use crate::show::view::PartView;
use crate::show::words;
use crate::{CaseResult, CaseView, Lang, Language, Subject, Verdict, View};

/// The version of the JSON, which its `format` key gives.
pub const FORMAT: u32 = 1;

/// What `check` prints, and what `results.json` has for each student's program.
#[derive(Serialize)]
pub struct AssessmentJson<'a> {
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
    cases: Vec<CaseJson<'a>>,
    diagnoses: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hunt: Option<Value>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    secret: bool,
    verdict: Verdict,
    /// A case that is hidden from the reader has none.
    #[serde(flatten)]
    details: Option<CaseDetailsJson<'a>>,
}

#[derive(Default, Serialize)]
struct CaseDetailsJson<'a> {
    input: String,
    goal: String,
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

impl<'a> AssessmentJson<'a> {
    pub fn of_view(lang: Lang, view: &View<'a>) -> Self {
        let subject = &view.parts[0].subject;
        let mut json = Self::new(subject.name.into(), view.verdict(), None);
        json.language = Some(subject.language);
        json.score = Some(view.score());
        json.max_score = Some(view.max_score());
        json.adapted = findings_json::adapted(lang, view);
        json.cases = view.cases().map(|case| case_json(lang, case)).collect();

        let mut parts = Vec::new();
        for part in &view.parts {
            let diagnoses = findings_json::diagnoses(lang, &part.subject, &part.diagnoses());
            json.diagnoses.extend(diagnoses);
            parts.push(part_json(lang, part));
        }
        json.compiler_output = first_with_key(&parts, "compiler_output");
        json.heuristic = first_with_key(&parts, "heuristic");
        json.search = first_with_key(&parts, "search");
        json.hunt = first_with_key(&parts, "hunt");
        if view.has_parts() {
            json.parts = Some(parts);
        }
        json
    }

    /// It has no score and no cases, as for a program that could not be judged.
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

/// Gives the value of `key` in the first of the objects that has it.
fn first_with_key(objects: &[Value], key: &str) -> Option<Value> {
    objects.iter().find_map(|object| object.get(key)).cloned()
}

fn part_json(lang: Lang, part: &PartView) -> Value {
    let mut object = json!({
        "name": part.subject.part,
        "verdict": part.verdict(),
        "score": part.score(None),
        "max_score": part.max_score(None),
    });
    if let Some(error) = part.compile_error {
        object["compiler_output"] = words::compile_error(lang, error).into();
    }
    if let Some(heuristic) = findings_json::heuristic(lang, part) {
        object["heuristic"] = heuristic;
    }
    if let Some(found) = part.search {
        object["search"] = method_json::search(lang, &part.subject, found);
    }
    if let Some(hunt) = hunt_summary(lang, part) {
        object["hunt"] = hunt;
    }
    if let Some(adapted) = findings_json::adapted(lang, &View::of([*part])) {
        object["adapted"] = adapted;
    }
    object
}

fn hunt_summary(lang: Lang, part: &PartView) -> Option<Value> {
    let hunt = part.hunt()?;
    let mut failure = None;
    let mut diagnoses = Vec::new();
    if let Some(found) = part.counterexample() {
        failure = Some(counterexample(lang, &part.subject, &found.tried.result()));
        diagnoses = findings_json::diagnoses(lang, &part.subject, &found.diagnoses);
    }
    Some(json!({
        "seconds": hunt.time.as_secs_f64(),
        "boards_tried": hunt.boards_tried,
        "counterexample": failure,
        "diagnoses": diagnoses,
    }))
}

fn counterexample(lang: Lang, subject: &Subject, result: &CaseResult) -> Value {
    let mut object = json!(details(lang, subject, result));
    object["board"] = result.board_to_quote().to_string().into();
    object["verdict"] = json!(result.verdict());
    object
}

/// What the `hunt` command prints for one part. `hunt` is `None` if the program does not build.
pub fn hunt(lang: Lang, hunt: Option<&HuntOutcome>, part: &PartView, changes: &[Change]) -> Value {
    let subject = &part.subject;
    let mut object = json!({
        "format": FORMAT,
        "part": subject.part,
        "boards_tried": 0,
        "boards_resumed": 0,
        "exhaustive": false,
        "right_to_depth": null,
        "counterexample": null,
        "compiler_output": part.compile_error.map(|error| words::compile_error(lang, error)),
        "diagnoses": findings_json::diagnoses(lang, subject, &part.diagnoses()),
        "heuristic": findings_json::heuristic(lang, part),
    });
    if let Some(hunt) = hunt {
        object["boards_tried"] = json!(hunt.boards_tried);
        object["boards_resumed"] = json!(hunt.boards_resumed);
        object["exhaustive"] = json!(hunt.is_exhaustive);
        if !hunt.has_many_goals {
            object["right_to_depth"] = json!(hunt.right_to_depth);
        }
        if let Some(first_case) = part.cases().next()
            && let Some(result) = first_case.result
        {
            object["counterexample"] = counterexample(lang, subject, result);
        }
    }
    if !changes.is_empty() {
        object["adapted"] = json!({ "changes": findings_json::changes(lang, subject, changes) });
    }
    object
}

fn case_json<'a>(lang: Lang, case: CaseView<'a>) -> CaseJson<'a> {
    CaseJson {
        name: case.name,
        secret: case.is_secret,
        verdict: case.verdict,
        details: case
            .result
            .map(|result| details(lang, &case.subject, result)),
    }
}

fn details<'a>(lang: Lang, subject: &Subject, result: &'a CaseResult) -> CaseDetailsJson<'a> {
    let case = result.case;
    let input = subject.convention.lines(case.boards());
    let mut goals: Vec<_> = case.puzzles.iter().map(|puzzle| puzzle.goal).collect();
    if !subject.goals.is_any() {
        goals.truncate(1);
    }
    let goal = subject.convention.lines(goals.into_iter());
    let mut details = CaseDetailsJson {
        input: input.trim_end().to_owned(),
        goal: goal.trim_end().to_owned(),
        depth: case.depth(),
        expected: subject.expected(&case.puzzles),
        ..CaseDetailsJson::default()
    };
    let Some(run) = result.evidence() else {
        return details;
    };

    // Among many answers, a leading empty line is one of them.
    if subject.rules.many {
        details.actual = Some(&run.actual);
    } else {
        details.actual = Some(run.actual.trim_ascii());
    }
    if let Some(fault) = &run.fault {
        details.message = words::fault(lang, subject, fault);
    }
    details.cpu_ms = Some(run.cpu_ms());
    details.memory_kib = Some(run.peak_memory_bytes / 1024);
    if let Some((stdout, stderr)) = &run.prints {
        details.stdout = Some(stdout);
        details.stderr = Some(stderr);
    } else if !run.crash_report.is_empty() {
        details.stderr = Some(&run.crash_report);
    }
    details
}

/// Gives indented JSON that is safe to print on a terminal, with a line end.
pub fn render(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("reports have only string keys");
    visible::json_escaped(&json) + "\n"
}
