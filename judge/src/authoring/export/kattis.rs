//! A package in the legacy dialect, which Kattis and DOMjudge take.

use std::path::Path;

use npuzzle_core::convention::notation::Moves;
use npuzzle_core::submission::names;
use npuzzle_core::{Case, Language, Problem, Puzzle, Terms};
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
        || !name
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    {
        return Err(AuthoringError::new(out, AuthoringFlaw::NotAKattisName).into());
    }
    let Terms {
        convention, rules, ..
    } = &problem.main_set.terms;
    let uses = [
        (problem.has_parts(), "[parts]"),
        (!convention.args.is_empty(), "program.args"),
        (!convention.files.is_empty(), "program.files"),
        (convention.own_call().is_some(), "program.call"),
        (convention.output.file.is_some(), "output.file"),
        (!convention.provided.is_empty(), "provided/"),
    ];
    let lacking: Vec<_> = uses
        .into_iter()
        .filter_map(|(is_used, key)| is_used.then_some(key))
        .collect();
    if !lacking.is_empty() {
        return Err(
            AuthoringError::new(&problem.name, AuthoringFlaw::NotForKattis(lacking)).into(),
        );
    }
    let mut package = Package::default();
    // One limit serves every language there.
    let limits = Language::WITH_SOURCE.map(|language| problem.main_set.terms.limits.of(language));
    let seconds = limits
        .iter()
        .map(|limits| limits.cpu)
        .max()
        .unwrap_or_default()
        .as_secs_f64()
        .ceil();
    let memory = limits
        .iter()
        .map(|limits| limits.memory_bytes >> 20)
        .max()
        .unwrap_or_default();
    // A JSON string is a YAML string too.
    let title = json!(problem.title);
    package.add(
        "problem.yaml",
        format!("name: {title}\nvalidation: custom\nlimits:\n  memory: {memory}\n"),
    );
    package.add(".timelimit", format!("{seconds}\n"));
    let text = problem.statement("en").map_err(|error| vec![error])?;
    let text = text.unwrap_or_else(|| {
        format!(
            "The goal is {}.\n",
            problem
                .main_set
                .terms
                .convention
                .board(problem.main_set.oracle.goal())
        )
    });
    let text = npuzzle_core::base::text::with_plain_line_ends(&text);
    package.add(
        "problem_statement/problem.en.tex",
        as_tex(&problem.title, &text),
    );
    // DOMjudge shows a statement only from the root.
    package.add("problem.txt", text);

    // Numbered, since they run in the order of their names.
    let width = problem.main_set.cases.len().to_string().len();
    for (number, case) in (1..).zip(&problem.main_set.cases) {
        let folder = if case.is_secret() { "secret" } else { "sample" };
        let whole = convention
            .example_output(rules, &case.puzzles[0])
            .filter(|_| !rules.many);
        let answer = whole.unwrap_or_else(|| convention.expected(rules, &case.puzzles));
        package.add(
            format!("data/{folder}/{number:0width$}.in"),
            stdin(problem, case),
        );
        package.add(format!("data/{folder}/{number:0width$}.ans"), answer + "\n");
    }
    add_validators(&mut package, problem);
    for (ours, theirs) in VERDICTS {
        let folder = format!("submissions/{ours}");
        for (file, bytes) in problem.files(&folder).map_err(|error| vec![error])? {
            // There is no driver there for a class.
            let is_a_class = problem.main_set.terms.convention.class.is_some()
                && Language::of_file(&file) == Some(Language::Python);
            if !is_a_class && names::base(&file) != "__init__.py" {
                package.add(
                    format!("submissions/{theirs}{}", &file[folder.len()..]),
                    bytes,
                );
            }
        }
    }
    Ok(package)
}

fn stdin(problem: &Problem, case: &Case) -> String {
    problem
        .main_set
        .terms
        .convention
        .encode(Language::C, &case.questions())
        .stdin
}

fn add_validators(package: &mut Package, problem: &Problem) {
    let Terms {
        rules, convention, ..
    } = &problem.main_set.terms;
    let format = &convention.output;
    let puzzle = |puzzle: &Puzzle| json!({ "tiles": Vec::from_iter(puzzle.board.tiles()), "answer": rules.expected(puzzle), "solvable": puzzle.shortest.is_some() });
    let cases = problem.main_set.cases.iter().map(|case| {
        (
            stdin(problem, case),
            case.puzzles.iter().map(puzzle).collect(),
        )
    });
    let settings = json!({
        "goal": Vec::from_iter(problem.main_set.oracle.goal().tiles()),
        "blank": convention.blank,
        "columns": problem.main_set.oracle.goal().shape().columns(),
        "answer": rules.answer,
        "unsolvable": rules.unsolvable,
        "many": rules.many,
        "find": format.find.as_ref().map(|pattern| pattern.as_str()),
        "needs_a_match": format.needs_a_match(),
        "count": format.count.as_ref().map(|pattern| pattern.as_str()),
        "moves": match format.moves { Moves::Letters => "letters", Moves::Words(_) => "words", Moves::Boards => "boards", Moves::Tiles => "tiles" },
        "words": Vec::from_iter("udlr".chars().map(|letter| format.word(letter))),
        "cases": cases.collect::<serde_json::Map<_, _>>(),
    });
    for (folder, script) in [
        (
            "input_validators/boards",
            include_str!("files/input_validator.py"),
        ),
        (
            "output_validators/replay",
            include_str!("files/output_validator.py"),
        ),
    ] {
        package.add(format!("{folder}/main.py"), script);
        package.add(format!("{folder}/settings.json"), format!("{settings}\n"));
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
