//! A package in the legacy dialect, which Kattis and DOMjudge take.

use std::path::Path;
use std::time::Duration;

use npuzzle_core::base::text::with_plain_line_ends;
use npuzzle_core::convention::notation::Moves;
use npuzzle_core::puzzle::Goals;
use npuzzle_core::submission::names;
use npuzzle_core::{Case, CaseSet, Language, Problem};
use npuzzle_solver::Cost;
use serde_json::{Value, json};

use crate::Error;
use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

/// Each of our folders of examples is paired with theirs. They have none for the other verdicts.
const VERDICT_FOLDERS: [(&str, &str); 4] = [
    ("accepted", "accepted"),
    ("wrong_answer", "wrong_answer"),
    ("time_limit_exceeded", "time_limit_exceeded"),
    ("runtime_error", "run_time_error"),
];

/// Each validator has its folder and its script.
const VALIDATORS: [(&str, &str); 2] = [
    (
        "input_validators/boards",
        include_str!("files/input_validator.py"),
    ),
    (
        "output_validators/replay",
        include_str!("files/output_validator.py"),
    ),
];

/// `out` is where the package will be written, and it gives the problem its name there.
pub fn package(problem: &Problem, out: &Path) -> Result<Package, Error> {
    if !is_a_kattis_name(&out.file_stem().unwrap_or_default().to_string_lossy()) {
        return Err(AuthoringError::new(out, AuthoringFlaw::NotAKattisName).into());
    }
    let lacking = what_kattis_lacks(problem);
    if !lacking.is_empty() {
        let flaw = AuthoringFlaw::NotForKattis(lacking);
        return Err(AuthoringError::new(&problem.name, flaw).into());
    }
    let mut package = Package::default();
    add_title_and_limits(&mut package, problem);
    add_statement(&mut package, problem)?;
    add_cases(&mut package, &problem.main_set);
    add_validators(&mut package, &problem.main_set);
    add_examples(&mut package, problem)?;
    Ok(package)
}

fn is_a_kattis_name(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    !name.is_empty() && name.bytes().all(is_allowed)
}

/// Names the features that the problem uses and Kattis does not have.
fn what_kattis_lacks(problem: &Problem) -> Vec<&'static str> {
    let convention = &problem.main_set.terms.convention;
    let mut lacking = Vec::new();
    if problem.has_parts() {
        lacking.push("[parts]");
    }
    if !convention.args.is_empty() {
        lacking.push("program.args");
    }
    if !convention.files.is_empty() {
        lacking.push("program.files");
    }
    if convention.own_call().is_some() {
        lacking.push("program.call");
    }
    if convention.output.file.is_some() {
        lacking.push("output.file");
    }
    if convention.output.line.is_some() {
        lacking.push("output.line");
    }
    if convention.output.is_sorted {
        lacking.push("output.sorted");
    }
    if !convention.provided.is_empty() {
        lacking.push("provided/");
    }
    lacking
}

/// One limit serves every language there, so it is the most generous of ours.
fn add_title_and_limits(package: &mut Package, problem: &Problem) {
    let mut cpu = Duration::ZERO;
    let mut memory_mib = 0;
    for language in Language::WITH_SOURCE {
        let limits = problem.main_set.terms.limits.of(language);
        cpu = cpu.max(limits.cpu);
        memory_mib = memory_mib.max(limits.memory_bytes >> 20);
    }
    // A JSON string is a YAML string too.
    let title = json!(problem.title);
    let yaml = format!("name: {title}\nvalidation: custom\nlimits:\n  memory: {memory_mib}\n");
    package.add("problem.yaml", yaml);
    package.add(".timelimit", format!("{}\n", cpu.as_secs_f64().ceil()));
}

fn add_statement(package: &mut Package, problem: &Problem) -> Result<(), Error> {
    let text = match problem.statement("en").map_err(|error| vec![error])? {
        Some(text) => text,
        None => {
            let set = &problem.main_set;
            match set.oracle.goals() {
                Goals::One(goal) => format!("The goal is {}.\n", set.terms.convention.board(goal)),
                Goals::Any(_) => "Each case gives a start and its goal.\n".to_owned(),
            }
        }
    };
    let text = with_plain_line_ends(&text);
    let tex = as_tex(&problem.title, &text);
    package.add("problem_statement/problem.en.tex", tex);
    // DOMjudge shows a statement only from the root.
    package.add("problem.txt", text);
    Ok(())
}

/// Sets the statement as plain text, so that nothing in it is a TeX command.
fn as_tex(title: &str, text: &str) -> String {
    let is_special = |c: char| r"\{}$&#^_%~".contains(c) || c == '\n';
    let title = printable_ascii(title).replace(is_special, " ");
    let text = printable_ascii(text).replace(r"\end", r"\ end");
    let text = text.trim_end();
    format!("\\problemname{{{title}}}\n\n\\begin{{verbatim}}\n{text}\n\\end{{verbatim}}\n")
}

fn printable_ascii(text: &str) -> String {
    let is_printable = |c: char| c == '\n' || (' '..='~').contains(&c);
    text.replace(|c| !is_printable(c), "?")
}

/// The cases are numbered, since they run there in the order of their names.
fn add_cases(package: &mut Package, set: &CaseSet) {
    let width = set.cases.len().to_string().len();
    for (index, case) in set.cases_in_reach().enumerate() {
        let folder = if case.is_secret() { "secret" } else { "sample" };
        let stem = format!("data/{folder}/{:0width$}", index + 1);
        package.add(format!("{stem}.in"), stdin(set, case));
        package.add(format!("{stem}.ans"), answer(set, case) + "\n");
    }
}

fn stdin(set: &CaseSet, case: &Case) -> String {
    let invocation = set.terms.convention.encode(Language::C, &case.questions());
    invocation.stdin
}

/// Gives all that a right program would print, if that is known, and otherwise the bare answer.
fn answer(set: &CaseSet, case: &Case) -> String {
    let convention = &set.terms.convention;
    let rules = &set.terms.rules;
    if !rules.many
        && let Some(output) = convention.example_output(rules, &case.puzzles[0])
    {
        return output;
    }
    convention.expected(rules, &case.puzzles)
}

fn add_validators(package: &mut Package, set: &CaseSet) {
    let settings = validator_settings(set);
    for (folder, script) in VALIDATORS {
        package.add(format!("{folder}/main.py"), script);
        package.add(format!("{folder}/settings.json"), format!("{settings}\n"));
    }
}

/// Gives all that the two scripts know of the problem.
fn validator_settings(set: &CaseSet) -> Value {
    let rules = &set.terms.rules;
    let output = &set.terms.convention.output;
    let goal = set.oracle.goal();
    let moves = match output.moves {
        Moves::Letters => "letters",
        Moves::Words(_) => "words",
        Moves::Boards => "boards",
        Moves::Tiles => "tiles",
    };
    let words: Vec<_> = "udlr".chars().map(|letter| output.word(letter)).collect();
    json!({
        "tiles": Vec::from_iter(goal.tiles()),
        "costs_its_tile": rules.cost == Cost::Tile,
        "blank": set.terms.convention.blank,
        "columns": goal.shape().columns(),
        "answer": rules.answer,
        "unsolvable": rules.unsolvable,
        "many": rules.many,
        "find": output.find.as_ref().map(|pattern| pattern.as_str()),
        "needs_a_match": output.needs_a_match(),
        "count": output.count.as_ref().map(|pattern| pattern.as_str()),
        "cost": output.cost.as_ref().map(|pattern| pattern.as_str()),
        "expanded": output.expanded.as_ref().map(|pattern| pattern.as_str()),
        "moves": moves,
        "words": words,
        "cases": puzzles_by_input(set),
    })
}

fn puzzles_by_input(set: &CaseSet) -> serde_json::Map<String, Value> {
    let mut by_input = serde_json::Map::new();
    for case in &set.cases {
        let mut puzzles = Vec::new();
        for puzzle in &case.puzzles {
            puzzles.push(json!({
                "tiles": Vec::from_iter(puzzle.board.tiles()),
                "goal": Vec::from_iter(puzzle.goal.tiles()),
                "minimum": set.terms.rules.minimum(puzzle),
                "answer": set.terms.rules.expected(puzzle),
                "solvable": puzzle.shortest.is_some(),
            }));
        }
        by_input.insert(stdin(set, case), puzzles.into());
    }
    by_input
}

fn add_examples(package: &mut Package, problem: &Problem) -> Result<(), Error> {
    let python_is_a_class = problem.main_set.terms.convention.class.is_some();
    for (ours, theirs) in VERDICT_FOLDERS {
        let folder = format!("submissions/{ours}");
        for (file, bytes) in problem.files(&folder).map_err(|error| vec![error])? {
            // There is no driver there for a class.
            let is_a_class =
                python_is_a_class && Language::of_file(&file) == Some(Language::Python);
            if is_a_class || names::base(&file) == "__init__.py" {
                continue;
            }
            let within = &file[folder.len()..];
            package.add(format!("submissions/{theirs}{within}"), bytes);
        }
    }
    Ok(())
}
