//! What the page shows of each case of one student, within a budget of bytes.
//! The page's `class/details.js` has the same types, and says what each field is.

use std::collections::HashMap;

use npuzzle_core::base::text::shorten;
use npuzzle_core::base::visible::lines_spelt_out;
use npuzzle_core::show::render::page;
use npuzzle_core::show::words;
use npuzzle_core::{AnswerKind, CaseResult, Evidence, Lang, Subject, View};
use serde::Serialize;
use serde_json::Value;

/// The first cases are shown whole until their texts of one kind come to this. Later texts of that
/// kind are shortened, and `results.json` has the rest.
const BYTES_FOR_EACH_KIND: usize = 8 * 1024;
const BYTES_OF_A_SHORTENED_TEXT: usize = 120;

#[derive(Serialize)]
pub struct RunsData {
    /// There is one for each case, which is `None` if the case was not run.
    runs: Vec<Option<RunData>>,
    texts: Vec<String>,
}

/// Each text is given by its index in [`RunsData::texts`].
#[derive(Default, Serialize)]
struct RunData {
    ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    actual: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crash: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Value>,
}

#[derive(PartialEq, Eq, Hash)]
enum TextKind {
    Actual,
    Path,
    Message,
    Crash,
}

/// Holds each distinct text once, since a program tends to fail in one way.
#[derive(Default)]
struct SharedTexts {
    list: Vec<String>,
    indices: HashMap<String, usize>,
    bytes_used: HashMap<TextKind, usize>,
}

impl SharedTexts {
    /// Gives the text's index in the list.
    fn add(&mut self, kind: TextKind, text: &str) -> usize {
        if let Some(&index) = self.indices.get(text) {
            return index;
        }
        let mut shown = lines_spelt_out(text);
        let used = self.bytes_used.entry(kind).or_default();
        let is_the_first_of_its_kind = *used == 0;
        *used += shown.len();
        if *used > BYTES_FOR_EACH_KIND && !is_the_first_of_its_kind {
            shown = shorten(&shown, BYTES_OF_A_SHORTENED_TEXT);
        }
        let index = self.list.len();
        self.list.push(shown);
        self.indices.insert(text.to_owned(), index);
        index
    }
}

pub fn data(lang: Lang, view: &View) -> RunsData {
    let mut texts = SharedTexts::default();
    let mut runs = Vec::new();
    for case in view.cases() {
        if let Some(result) = case.result {
            runs.push(run_data(lang, &case.subject, result, &mut texts));
        }
    }
    RunsData {
        runs,
        texts: texts.list,
    }
}

fn run_data(
    lang: Lang,
    subject: &Subject,
    result: &CaseResult,
    texts: &mut SharedTexts,
) -> Option<RunData> {
    let run = result.evidence()?;
    let mut data = RunData {
        ms: run.cpu_ms(),
        ..RunData::default()
    };
    // A right count of steps is the expected one, which the page has already.
    if run.fault.is_some() || subject.rules.answer != AnswerKind::Steps {
        let actual = output_to_show(subject, run).trim_ascii();
        data.actual = Some(texts.add(TextKind::Actual, actual));
    }
    if let Some(meant) = &run.meant {
        data.path = Some(texts.add(TextKind::Path, meant));
    }
    if let Some(fault) = &run.fault {
        let message = words::fault(lang, subject, fault);
        data.message = Some(texts.add(TextKind::Message, &message));
    }
    if !run.crash_report.is_empty() {
        data.crash = Some(texts.add(TextKind::Crash, &run.crash_report));
    }
    if subject.rules.many
        && let Some(at_fault) = result.puzzle_at_fault()
    {
        data.puzzle = Some(page::puzzle(subject, at_fault));
    }
    Some(data)
}

/// The page shows one puzzle of a case, so of a case with many this gives only that puzzle's line.
fn output_to_show<'r>(subject: &Subject, run: &'r Evidence) -> &'r str {
    if let Some(wrong) = run.wrong_answer()
        && let Some(line) = &wrong.line
    {
        return line;
    }
    if subject.rules.many && run.fault.is_none() {
        return run.actual.lines().next().unwrap_or_default();
    }
    &run.actual
}
