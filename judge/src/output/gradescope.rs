//! Gradescope's `results.json`. Of a secret case it has only the name and the verdict, and those
//! only once grades are published.

use npuzzle_core::base::visible;
use npuzzle_core::show::render::json::render;
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::{case, summary};
use npuzzle_core::show::words;
use npuzzle_core::{CaseView, Explain, Lang, Verdict, View};
use serde_json::{Value, json};

/// Points are rounded to four decimal places.
const ROUNDING: f64 = 1e4;

/// How much of a check was made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completeness {
    Whole,
    /// The autograder's time ran out.
    CutOff,
}

pub fn check(lang: Lang, view: &View, completeness: Completeness) -> String {
    let mut paragraphs = Vec::new();
    if completeness == Completeness::CutOff {
        paragraphs.push(tr!(lang, gradescope_autograder_time_ran));
    }
    let mut verdict = view.verdict();
    if let Some(library) = view.window_that_withholds_the_mark() {
        paragraphs.push(tr!(lang, gradescope_window, library));
        verdict = Verdict::NeedsAttention;
    }
    for error in summary::compile_errors(lang, view) {
        paragraphs.push(error.into_text());
    }
    paragraphs.push(plain_text(&summary::advice(lang, view)));

    let tests = view.cases().map(|case| test(lang, &case)).collect();
    results(view.earned(), verdict, &paragraphs.join("\n"), tests)
}

fn test(lang: Lang, case: &CaseView) -> Value {
    let points = (case.points * ROUNDING).round() / ROUNDING;
    let passed = case.verdict == Verdict::Accepted;
    let verdict = words::verdict(lang, case.verdict);
    let why = case::failure_as_text(lang, case);
    json!({
        "name": case.name,
        "number": case.number.to_string(),
        "score": if passed { points } else { 0.0 },
        "max_score": points,
        "status": if passed { "passed" } else { "failed" },
        "output": format!("{verdict}\n{why}").trim_end(),
        "visibility": if case.is_secret { "after_published" } else { "visible" },
    })
}

/// Gradescope cannot leave a score empty, so the text says that this one is none.
pub fn failure(lang: Lang, error: &dyn Explain) -> String {
    let reason = error.for_the_student(lang);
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
