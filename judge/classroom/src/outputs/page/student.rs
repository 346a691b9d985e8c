//! What the page reads when a student is opened.
//! The page's `class/details.js` has the same types, and says what each field is.

use npuzzle_core::base::text::shorten;
use npuzzle_core::base::visible::{self, lines_spelt_out};
use npuzzle_core::show::render::page_search::{self, SearchData};
use npuzzle_core::show::render::parts::{OfParts, once_each};
use npuzzle_core::show::render::summary::compile_errors;
use npuzzle_core::show::view::PartView;
use npuzzle_core::show::words;
use npuzzle_core::submission::{Files, is_document, names};
use npuzzle_core::{Lang, Verdict, View, Viewer};
use serde::Serialize;

use super::runs::{self, RunsData};
use crate::folder::file_names;
use crate::outputs::reports::{self, ReportFileData};
use crate::students::work::Work;
use crate::words::{history, marks};
use crate::{Class, Graded, Store};

/// The page holds about this much of one student's sources, and `sources/` has the rest.
const MAX_SOURCE_BYTES: usize = 64 * 1024;
/// This much of each source is shown, even when the earlier ones have taken all the room.
const MIN_BYTES_OF_A_SOURCE: usize = 256;
const MAX_SOURCES: usize = 20;
const FILE_NAME_COLUMNS: usize = 120;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DetailsData {
    sum: Option<String>,
    documents: Vec<ReportFileData>,
    earlier_documents: Vec<ReportFileData>,
    history: Vec<String>,
    not_kept: String,
    sources: Vec<SourceData>,
    source_folder: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<ProgramData>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SourceData {
    name: String,
    text: String,
    is_cut: bool,
}

#[derive(Serialize)]
struct ProgramData {
    groups: Vec<GroupData>,
    #[serde(flatten)]
    runs: RunsData,
    hints: Vec<String>,
    search: String,
    drawings: Vec<SearchData>,
    compiler: String,
    limit: Option<u128>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GroupData {
    name: String,
    is_part: bool,
    passed: usize,
    cases: usize,
    score: f64,
    max: f64,
}

pub fn details(lang: Lang, class: &Class, graded: &Graded, store: &Store) -> DetailsData {
    let files = match &graded.files {
        Some(file_list) => store.outline(file_list).unwrap_or_default(),
        None => Files::default(),
    };
    let work = &graded.work;
    let stem = &graded.file_stem;
    let steps = history::lines(lang, &graded.student);
    let view = graded.view(Viewer::in_full);
    let program = view.map(|view| program(lang, &view, &files));
    DetailsData {
        sum: marks::sum(lang, class.problem, graded),
        documents: reports::data(graded, store),
        earlier_documents: reports::earlier_data(graded),
        history: steps.iter().map(|step| visible::spelt_out(step)).collect(),
        not_kept: words::list(&documents_not_kept(work, &files)),
        sources: sources(graded, files),
        source_folder: file_names::source_folder(stem),
        program,
    }
}

/// Names the documents that were handed in, and of which the results folder has no copy.
fn documents_not_kept(work: &Work, files: &Files) -> Vec<String> {
    let kept: Vec<_> = work.reports.keys().map(|name| names::base(name)).collect();
    files
        .unread
        .iter()
        .filter(|name| is_document(name) && !kept.contains(&names::base(name)))
        .cloned()
        .collect()
}

fn program(lang: Lang, view: &View, files: &Files) -> ProgramData {
    let hints = once_each(lang, view, |part| hints(lang, part));
    let searches = once_each(lang, view, |part| match part.search {
        Some(search) => vec![words::method::finding(lang, &part.subject, search)],
        None => Vec::new(),
    });
    let cpu_limits = view.parts.iter().map(|part| part.subject.limits.cpu);
    ProgramData {
        groups: groups(view),
        runs: runs::data(lang, view),
        hints: after_their_parts(hints),
        search: after_their_parts(searches).join(" "),
        drawings: drawings(lang, view, files),
        compiler: after_their_parts(compile_errors(lang, view)).join("\n\n"),
        limit: cpu_limits.max().map(|limit| limit.as_millis()),
    }
}

fn drawings(lang: Lang, view: &View, files: &Files) -> Vec<SearchData> {
    let mut drawings = Vec::new();
    for part in &view.parts {
        if let Some(found) = part.search {
            let drawing = page_search::search(lang, &part.subject, &found.watched, &files.sources);
            drawings.extend(drawing);
        }
    }
    drawings
}

fn hints(lang: Lang, part: &PartView) -> Vec<String> {
    let mut hints = Vec::new();
    for diagnosis in part.diagnoses() {
        hints.push(words::diagnosis(lang, &part.subject, &diagnosis));
    }
    if let Some(of_the_heuristic) = words::audit::heuristic(lang, part) {
        hints.push(of_the_heuristic);
    }
    hints
}

/// Puts each text after the words that name the parts which it concerns.
fn after_their_parts(texts: Vec<OfParts<String>>) -> Vec<String> {
    texts
        .into_iter()
        .map(|text| lines_spelt_out(&text.into_text()))
        .collect()
}

/// Gives a row for each part, if the problem has parts, and after it one for each of its groups.
fn groups(view: &View) -> Vec<GroupData> {
    let mut rows = Vec::new();
    for part in &view.parts {
        if let Some(name) = part.subject.part {
            rows.push(tally(part, name, None));
        }
        for group in part.groups() {
            rows.push(tally(part, group, Some(group)));
        }
    }
    rows
}

/// Counts one group, or without one the whole part.
fn tally(part: &PartView, name: &str, group: Option<&str>) -> GroupData {
    let verdicts: Vec<Verdict> = part
        .cases()
        .filter(|case| group.is_none_or(|wanted| case.group == wanted))
        .map(|case| case.verdict)
        .collect();
    let passed = verdicts
        .iter()
        .filter(|&&verdict| verdict == Verdict::Accepted);
    GroupData {
        name: visible::spelt_out(name),
        is_part: group.is_none(),
        passed: passed.count(),
        cases: verdicts.len(),
        score: part.score(group),
        max: part.max_score(group),
    }
}

/// The sources that the program uses come first.
fn sources(graded: &Graded, files: Files) -> Vec<SourceData> {
    let used: &[String] = match &graded.program {
        Some(program) => &program.used,
        None => &[],
    };
    let mut texts: Vec<(String, String)> = files.sources.into_iter().collect();
    texts.sort_by_key(|(name, _)| {
        let place = used.iter().position(|used_name| used_name == name);
        place.unwrap_or(usize::MAX)
    });
    texts.truncate(MAX_SOURCES);

    let mut room = MAX_SOURCE_BYTES;
    let mut sources = Vec::new();
    for (name, whole) in texts {
        let text = shorten(&whole, room.max(MIN_BYTES_OF_A_SOURCE));
        room = room.saturating_sub(text.len());
        sources.push(SourceData {
            name: visible::clipped(&name, FILE_NAME_COLUMNS),
            text: lines_spelt_out(&text),
            is_cut: text != whole,
        });
    }
    sources
}
