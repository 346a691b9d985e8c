//! Gradescope's `results.json`. Of a secret case it has only the verdict, and that only once grades
//! are published.

use serde_json::{Value, json};

use super::json::render;
use super::{Lang, Subject, terminal, visible, words};
use crate::error::Error;
use crate::grading::{CaseResult, Report};
use crate::verdict::Verdict;

pub fn check(lang: Lang, subject: &Subject, report: &Report, was_cut_off: bool) -> String {
    let test = |(number, result): (usize, &CaseResult)| {
        let (is_secret, passed) = (result.case.is_secret(), result.verdict() == Verdict::Accepted);
        let points = (result.case.points * 1e4).round() / 1e4;
        let verdict = words::verdict(lang, result.verdict());
        json!({
            "name": if is_secret { tr!(lang, gradescope_hidden_case, number) } else { result.case.name.clone() },
            "number": number.to_string(),
            "score": if passed { points } else { 0.0 },
            "max_score": points,
            "status": if passed { "passed" } else { "failed" },
            "output": format!("{verdict}\n{}", terminal::case_as_text(lang, subject, result)).trim_end(),
            "visibility": if is_secret { "after_published" } else { "visible" },
        })
    };
    let cut_off = was_cut_off.then(|| tr!(lang, gradescope_autograder_time_ran));
    let compiler = report.compile_error.as_ref().map(|error| words::compile_error(lang, error));
    let output = [cut_off, compiler, Some(terminal::advice_as_text(lang, subject, report))];
    let output: Vec<String> = output.into_iter().flatten().collect();
    let tests = (1..).zip(&report.results).map(test).collect();
    results(report.score(|_| true).0, report.verdict(), &output.join("\n"), tests)
}

/// Gradescope cannot leave a score empty, so the text says that this one is none.
pub fn failure(lang: Lang, error: &Error) -> String {
    let reason = words::students::reason_for_the_student(lang, error);
    let output = tr!(lang, gradescope_not_graded, reason);
    results(0.0, error.verdict(), &output, Vec::new())
}

fn results(score: f64, verdict: Verdict, output: &str, tests: Vec<Value>) -> String {
    render(&json!({
        "score": score,
        "output": visible::lines_spelt_out(output),
        // Anything else would be rendered as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": { "verdict": verdict },
        "tests": tests,
    }))
}
