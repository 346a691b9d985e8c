//! A package in the legacy dialect, which Kattis and DOMjudge take.

use std::path::Path;

use npuzzle_core::submission::names;
use npuzzle_core::{Language, Problem};
use serde_json::json;

use crate::Error;
use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

/// Our folders, with theirs. They have none for the other verdicts.
const VERDICTS: [(&str, &str); 4] = [
    ("accepted", "accepted"),
    ("wrong_answer", "wrong_answer"),
    ("time_limit_exceeded", "time_limit_exceeded"),
    ("runtime_error", "run_time_error"),
];

pub fn kattis(problem: &Problem, out: &Path) -> Result<Package, Error> {
    let name = out.file_stem().unwrap_or_default().to_string_lossy();
    if name.is_empty()
        || !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    {
        return Err(AuthoringError::new(out, AuthoringFlaw::NotAKattisName).into());
    }
    let mut package = Package::default();
    // One limit serves every language there.
    let limits = Language::WITH_SOURCE.map(|language| problem.limits.of(language));
    let seconds =
        limits.iter().map(|limits| limits.cpu).max().unwrap_or_default().as_secs_f64().ceil();
    let memory = limits.iter().map(|limits| limits.memory_bytes >> 20).max().unwrap_or_default();
    // A JSON string is a YAML string too.
    let title = json!(problem.title);
    package.add(
        "problem.yaml",
        format!("name: {title}\nvalidation: custom\nlimits:\n  memory: {memory}\n"),
    );
    package.add(".timelimit", format!("{seconds}\n"));
    let text = problem.statement("en").map_err(|error| vec![error])?;
    let text = text.unwrap_or_else(|| {
        format!("The goal is {}.\n", problem.convention.board(problem.rules.goal))
    });
    let text = npuzzle_core::text::with_plain_line_ends(&text);
    package.add("problem_statement/problem.en.tex", as_tex(&problem.title, &text));
    // DOMjudge shows a statement only from the root.
    package.add("problem.txt", text);

    // Numbered, since they run in the order of their names.
    let width = problem.cases.len().to_string().len();
    for (number, case) in (1..).zip(&problem.cases) {
        let folder = if case.is_secret() { "secret" } else { "sample" };
        package.add_case(&format!("data/{folder}/{number:0width$}"), problem, case);
    }
    add_validators(&mut package, problem);
    for (ours, theirs) in VERDICTS {
        let folder = format!("submissions/{ours}");
        for (file, bytes) in problem.files(&folder).map_err(|error| vec![error])? {
            // There is no driver there for a class.
            let is_a_class = problem.convention.class.is_some()
                && Language::of_file(&file) == Some(Language::Python);
            if !is_a_class && names::base(&file) != "__init__.py" {
                package.add(format!("submissions/{theirs}{}", &file[folder.len()..]), bytes);
            }
        }
    }
    Ok(package)
}

fn add_validators(package: &mut Package, problem: &Problem) {
    let rules = &problem.rules;
    let settings = json!({
        "goal": problem.convention.tiles(rules.goal),
        "blank": problem.convention.tiles(rules.goal)[rules.goal.blank()],
        "columns": rules.goal.shape().columns(),
        "separator": if problem.convention.board(rules.goal).contains(' ') { " " } else { "" },
        "answer": rules.answer,
        "unsolvable": rules.unsolvable,
        "many": rules.many,
    });
    for (folder, script) in [
        ("input_validators/boards", include_str!("files/input_validator.py")),
        ("output_validators/replay", include_str!("files/output_validator.py")),
    ] {
        package.add(format!("{folder}/main.py"), script);
        package.add(format!("{folder}/settings.json"), format!("{settings:#}\n"));
    }
}

/// As plain text, so that nothing in it is a TeX command.
fn as_tex(title: &str, text: &str) -> String {
    let plain = |text: &str| text.replace(|c: char| !(c == '\n' || (' '..='~').contains(&c)), "?");
    let title = plain(title).replace(|c: char| r"\{}$&#^_%~".contains(c) || c == '\n', " ");
    let text = plain(text).replace(r"\end", r"\ end");
    format!(
        "\\problemname{{{title}}}\n\n\\begin{{verbatim}}\n{}\n\\end{{verbatim}}\n",
        text.trim_end()
    )
}
