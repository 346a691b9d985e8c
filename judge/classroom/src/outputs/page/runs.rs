//! What the page shows of each case of one student, within a budget of bytes.

use std::collections::HashMap;

use npuzzle_core::base::text::shorten;
use npuzzle_core::base::visible::lines_spelt_out;
use npuzzle_core::show::render::page::puzzle;
use npuzzle_core::show::words;
use npuzzle_core::{AnswerKind, CaseResult, Lang, Subject, View};
use serde_json::{Value, json};

/// For each kind of text. The first cases are shown whole, and `results.json` has the rest.
const ROOM: usize = 8 << 10;
const BYTES_PAST_THE_ROOM: usize = 120;

/// Each distinct text once, since a program tends to fail in one way.
#[derive(Default)]
struct Texts {
    list: Vec<String>,
    indices: HashMap<String, usize>,
    used: HashMap<&'static str, usize>,
}

impl Texts {
    fn add(&mut self, kind: &'static str, text: &str, run: &mut Value) {
        let Self {
            list,
            indices,
            used,
        } = self;
        let index = indices.entry(text.into()).or_insert_with(|| {
            let (text, used) = (lines_spelt_out(text), used.entry(kind).or_default());
            *used += text.len();
            list.push(if *used <= ROOM.max(text.len()) {
                text
            } else {
                shorten(&text, BYTES_PAST_THE_ROOM)
            });
            list.len() - 1
        });
        run[kind] = (*index).into();
    }
}

/// Each run, null if there was none, and the texts that the runs refer to.
pub fn with_texts(lang: Lang, view: &View) -> (Vec<Value>, Vec<String>) {
    let mut texts = Texts::default();
    let runs = view
        .cases()
        .filter_map(|it| Some(run(lang, &it.subject, it.result?, &mut texts)));
    (runs.collect(), texts.list)
}

fn run(lang: Lang, subject: &Subject, result: &CaseResult, texts: &mut Texts) -> Value {
    let Some(run) = result.evidence() else {
        return Value::Null;
    };
    let mut shown = json!({ "ms": run.cpu_ms() });
    let line = run.wrong_answer().and_then(|wrong| wrong.line.as_deref());
    let first_line = (subject.rules.many && run.fault.is_none()).then(|| run.actual.lines().next());
    let actual = line
        .or(first_line.flatten())
        .unwrap_or(&run.actual)
        .trim_ascii();
    if run.fault.is_some() || subject.rules.answer != AnswerKind::Steps {
        texts.add("actual", actual, &mut shown);
    }
    if let Some(meant) = &run.meant {
        texts.add("path", meant, &mut shown);
    }
    if let Some(fault) = &run.fault {
        texts.add("message", &words::fault(lang, subject, fault), &mut shown);
    }
    if !run.crash_report.is_empty() {
        texts.add("crash", &run.crash_report, &mut shown);
    }
    if let Some(at_fault) = result.puzzle_at_fault().filter(|_| subject.rules.many) {
        shown["puzzle"] = puzzle(subject, at_fault);
    }
    shown
}
