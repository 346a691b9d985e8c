//! `report.html`: the page, with the class in it as JSON. The script puts every value into the page
//! as text, and reads a student's details only when they are opened.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use npuzzle_core::diagnosis::Cause;
use npuzzle_core::render::summary::{compile_errors, once_each};
use npuzzle_core::text::shorten;
use npuzzle_core::visible::{self, lines_spelt_out};
use npuzzle_core::{
    AnswerKind, Assessment, CaseResult, Explain, Lang, Language, Puzzle, Subject, Verdict, Viewer,
    words,
};
use serde_json::{Value, json};

use super::columns::{self, Column};
use super::labels;
use crate::graded::GradedPart;
use crate::words::students;
use crate::{Class, Graded, Store};

const PAGE: &str = include_str!("page/report.html");
const STYLE: &str = include_str!("page/report.css");
const SCRIPTS: [&str; 5] = [
    include_str!("page/common.js"),
    include_str!("page/replay.js"),
    include_str!("page/student.js"),
    include_str!("page/grid.js"),
    include_str!("page/overview.js"),
];

/// For one student. `sources/` has the rest.
const MAX_SOURCE_BYTES: usize = 64 << 10;
const MAX_SOURCES: usize = 20;

pub fn page(lang: Lang, class: &Class, store: &Store, file: &mut dyn Write) -> io::Result<()> {
    let page = PAGE.replace("/* style */", STYLE).replace("/* scripts */", &SCRIPTS.join("\n"));
    let (head, tail) = page.split_once("<!-- data -->").expect("the page has a place for data");
    file.write_all(head.as_bytes())?;
    embed(file, "class", &overview(lang, class))?;
    for (index, graded) in class.students.iter().enumerate() {
        embed(file, &format!("student-{index}"), &details(lang, graded, store))?;
    }
    file.write_all(tail.as_bytes())
}

/// With no `<` in it, nothing in the JSON can end its element.
fn embed(file: &mut dyn Write, id: &str, data: &Value) -> io::Result<()> {
    let json = data.to_string().replace('<', r"\u003c");
    writeln!(file, r#"<script type="application/json" id="{id}">{json}</script>"#)
}

fn overview(lang: Lang, class: &Class) -> Value {
    let problem = class.problem;
    let more: Vec<_> =
        columns::of(class).into_iter().filter(|column| !column.is_of_a_group()).collect();
    let cases =
        problem.parts().iter().flat_map(|part| part.cases.iter().map(move |case| (part, case)));
    let cases = cases.map(|(problem, case)| {
        let (name, puzzle) = (visible::spelt_out(&case.name), puzzle(&Viewer::in_full(problem, Language::Python).subject(), &case.puzzles[0]));
        json!({ "name": name, "depth": case.depth(), "boards": case.puzzles.len(), "puzzle": puzzle })
    });
    let mut faults = BTreeMap::<String, Vec<usize>>::new();
    for (index, graded) in class.students.iter().enumerate() {
        graded
            .parts()
            .iter()
            .flat_map(|part| fault_kinds(lang, part))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .for_each(|kind| faults.entry(kind).or_default().push(index));
    }
    let absent = class.gradebook.iter().flat_map(|filled| &filled.sent_nothing);
    json!({
        "lang": lang.code(),
        "labels": lang.templates("page_"),
        "verdicts": labels::verdicts(lang),
        "title": visible::spelt_out(&problem.title),
        "max": class.max_score(),
        "averages": class.mean_and_median(),
        "more": more.iter().map(|column| &column.name).collect::<Vec<_>>(),
        "cases": cases.collect::<Vec<_>>(),
        "students": class.students.iter().map(|graded| row(lang, graded, &more)).collect::<Vec<_>>(),
        "faults": faults,
        "sentNothing": absent.map(|(id, name)| visible::clipped(&format!("{id} {name}"), 50)).collect::<Vec<_>>(),
    })
}

/// The named causes, or without one, what the verdicts show.
fn fault_kinds(lang: Lang, part: &GradedPart) -> BTreeSet<String> {
    let Assessment { report, diagnoses, .. } = &*part.assessment;
    let causes = diagnoses.iter().map(|found| &found.cause);
    let mut kinds: BTreeSet<_> =
        causes.clone().map(|cause| words::cause_name(lang, cause)).collect();
    if causes.into_iter().all(Cause::is_from_the_audit) {
        let faults = report.results.iter().filter_map(|result| result.evidence()?.fault.as_ref());
        kinds.extend(faults.map(|fault| words::fault_kind(lang, fault)));
        kinds.extend(
            report.compile_error.as_ref().map(|_| words::verdict(lang, Verdict::CompileError)),
        );
    }
    kinds
}

fn row(lang: Lang, graded: &Graded, more: &[Column]) -> Value {
    let results = graded.parts().iter().flat_map(|part| &part.assessment.report.results);
    let notes = students::notes_for_the_instructor(lang, graded);
    json!({
        "id": visible::clipped(&graded.student.id, 60),
        "name": visible::clipped(&graded.student.name, 60),
        "score": graded.score(),
        "verdict": labels::letter(graded.verdict()),
        "cases": results.map(|result| labels::letter(result.verdict())).collect::<String>(),
        "language": graded.program.as_ref().map(|program| program.language.name()),
        "blind": graded.blind_search().map(|(part, search)| part.named(words::audit::search(lang, search))),
        "form": students::fault_of_form(lang, graded).map(|text| lines_spelt_out(&text)),
        "adapted": graded.adapted_score(),
        "hunted": students::counterexample(lang, graded),
        "more": more.iter().map(|column| column.value(graded)).collect::<Vec<_>>(),
        "late": graded.student.late,
        "overridden": graded.ruling.is_some(),
        "identical": graded.identical_set(),
        "reason": graded.error().map(|error| lines_spelt_out(&error.for_the_instructor(lang))),
        "notes": notes.iter().map(|note| lines_spelt_out(note)).collect::<Vec<_>>(),
    })
}

fn details(lang: Lang, graded: &Graded, store: &Store) -> Value {
    let mut details = json!({ "sources": sources(graded, store), "runs": [], "advice": [] });
    let Some(view) = graded.view(Viewer::in_full) else { return details };
    let said = |texts: Vec<(String, String)>| {
        texts.into_iter().map(|(parts, text)| lines_spelt_out(&(parts + &text))).collect::<Vec<_>>()
    };
    let advice = once_each(lang, &view, |part| {
        let hints =
            part.diagnoses().into_iter().map(|found| words::diagnosis(lang, &part.subject, &found));
        hints.chain(words::audit::heuristic(lang, part)).collect()
    });
    let searches = once_each(lang, &view, |part| {
        Vec::from_iter(part.search.map(|search| words::audit::search(lang, search)))
    });
    let runs = view.cases().filter_map(|case| Some(run(lang, &case.subject, case.result?)));
    details["runs"] = runs.collect();
    details["advice"] = said(advice).into();
    details["search"] = said(searches).join(" ").into();
    details["compiler"] = said(compile_errors(lang, &view)).join("\n\n").into();
    details["limit"] =
        json!(view.parts.iter().map(|part| part.subject.limits.cpu.as_millis()).max());
    details
}

fn run(lang: Lang, subject: &Subject, result: &CaseResult) -> Value {
    let Some(run) = result.evidence() else { return Value::Null };
    let mut shown_run = json!({ "ms": run.cpu_ms() });
    let line = run.wrong_answer().and_then(|wrong| wrong.line.as_deref());
    let first_line = (subject.rules.many && run.fault.is_none()).then(|| run.actual.lines().next());
    let actual = line.or(first_line.flatten()).unwrap_or(&run.actual).trim_ascii();
    if run.fault.is_some() || subject.rules.answer != AnswerKind::Steps {
        shown_run["actual"] = lines_spelt_out(actual).into();
    }
    if let Some(meant) = &run.meant {
        shown_run["path"] = lines_spelt_out(meant).into();
    }
    if let Some(fault) = &run.fault {
        shown_run["message"] = lines_spelt_out(&words::fault(lang, subject, fault)).into();
    }
    if !run.crash_report.is_empty() {
        shown_run["crash"] = lines_spelt_out(&run.crash_report).into();
    }
    if let Some(at_fault) = result.puzzle_at_fault().filter(|_| subject.rules.many) {
        shown_run["puzzle"] = puzzle(subject, at_fault);
    }
    shown_run
}

fn puzzle(subject: &Subject, puzzle: &Puzzle) -> Value {
    let format = &subject.convention.output;
    json!({
        "input": subject.convention.board(puzzle.board),
        "tiles": puzzle.board.tiles().collect::<Vec<_>>(),
        "expected": subject.expected(std::slice::from_ref(puzzle)),
        "goal": subject.rules.goal.tiles().collect::<Vec<_>>(),
        "columns": subject.rules.goal.shape().columns(),
        "wantsPath": subject.rules.answer.is_a_path(),
        "words": BTreeMap::from_iter("udlr".chars().map(|letter| (letter, format.word(letter) + format.between_words()))),
        "shortest": puzzle.shortest.as_ref().map(ToString::to_string),
    })
}

/// Those that the program uses come first.
fn sources(graded: &Graded, store: &Store) -> Vec<Value> {
    let mut sources: Vec<_> = graded.sources(store).into_iter().collect();
    let used = graded.program.as_ref().map_or(&[][..], |program| &program.used);
    sources
        .sort_by_key(|(name, _)| used.iter().position(|part| part == name).unwrap_or(usize::MAX));
    let mut room = MAX_SOURCE_BYTES;
    let source = |(name, text): (String, String)| {
        let text = shorten(&text, room.max(256));
        room = room.saturating_sub(text.len());
        json!({ "name": visible::clipped(&name, 120), "text": lines_spelt_out(&text) })
    };
    sources.into_iter().take(MAX_SOURCES).map(source).collect()
}
