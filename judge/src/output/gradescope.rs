//! Gradescope's `results.json`. Of a secret case it has only the verdict, and that only once grades
//! are published.

use npuzzle_core::base::visible;
use npuzzle_core::show::render::json::render;
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::{case, summary};
use npuzzle_core::show::words;
use npuzzle_core::{CaseView, Explain, Lang, Verdict, View};
use serde_json::{Value, json};

pub fn check(lang: Lang, view: &View, was_cut_off: bool) -> String {
    let test = |case: CaseView| {
        let CaseView {
            number, is_secret, ..
        } = case;
        let (points, passed) = (
            (case.points * 1e4).round() / 1e4,
            case.verdict == Verdict::Accepted,
        );
        let (verdict, why) = (
            words::verdict(lang, case.verdict),
            case::failure_as_text(lang, &case),
        );
        json!({
            "name": if is_secret { case.subject.part.map_or(String::new(), |part| format!("{part}: ")) + &tr!(lang, gradescope_hidden_case, number) } else { case.name.to_owned() },
            "number": number.to_string(),
            "score": if passed { points } else { 0.0 },
            "max_score": points,
            "status": if passed { "passed" } else { "failed" },
            "output": format!("{verdict}\n{why}").trim_end(),
            "visibility": if is_secret { "after_published" } else { "visible" },
        })
    };
    let cut_off = was_cut_off.then(|| tr!(lang, gradescope_autograder_time_ran));
    let compiler = summary::compile_errors(lang, view)
        .into_iter()
        .map(|(parts, text)| parts + &text)
        .reduce(|a, b| a + "\n" + &b);
    let output = [
        cut_off,
        compiler,
        Some(plain_text(&summary::advice(lang, view))),
    ];
    let output: Vec<String> = output.into_iter().flatten().collect();
    let tests = view.cases().map(test).collect();
    results(view.earned(), view.verdict(), &output.join("\n"), tests)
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
