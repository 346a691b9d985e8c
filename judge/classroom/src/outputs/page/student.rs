//! What the page reads when a student is opened.

use npuzzle_core::base::text::{
    shorten, {self},
};
use npuzzle_core::base::visible::{
    lines_spelt_out, {self},
};
use npuzzle_core::show::render::summary::{compile_errors, once_each};
use npuzzle_core::show::words;
use npuzzle_core::submission::{Files, is_a_text_report, is_document, is_picture, names};
use npuzzle_core::{Digest, Lang, Verdict, View, Viewer};
use serde_json::{Value, json};

use super::runs;
use crate::outputs::file_names;
use crate::students::work::Work;
use crate::words::{history, marks};
use crate::{Class, Graded, Store};

/// For one student. `sources/` has the rest.
const MAX_SOURCE_BYTES: usize = 64 << 10;
const MAX_SOURCES: usize = 20;

pub fn details(lang: Lang, class: &Class, graded: &Graded, stem: &str, store: &Store) -> Value {
    let files = graded
        .files
        .as_ref()
        .and_then(|files| store.outline(files))
        .unwrap_or_default();
    let Work {
        reports,
        earlier_reports,
        ..
    } = &graded.work;
    let link = |(name, path): (&String, String)| json!({ "name": visible::clipped(name, 120), "path": path, "isPicture": is_picture(name) });
    let documents = reports
        .keys()
        .zip(file_names::documents(stem, reports.keys()))
        .map(link);
    let earlier = earlier_reports.iter().map(|(name, _)| name);
    let earlier = earlier
        .zip(file_names::earlier_documents(stem, earlier_reports))
        .map(link);
    let steps = history::lines(lang, &graded.student);
    let is_kept = |name: &str| {
        reports
            .keys()
            .any(|it| names::base(it) == names::base(name))
    };
    let not_kept = files
        .unread
        .iter()
        .filter(|name| is_document(name) && !is_kept(name));
    let mut details = json!({
        "sum": marks::sum(lang, class.problem, graded),
        "documents": Vec::from_iter(documents),
        "earlierDocuments": Vec::from_iter(earlier),
        "history": Vec::from_iter(steps.iter().map(|step| visible::spelt_out(step))),
        "notKept": words::list(&Vec::from_iter(not_kept.cloned())),
        "sources": sources(graded, files, store),
        "sourceFolder": file_names::source_folder(stem),
    });
    if let Some(view) = graded.view(Viewer::in_full) {
        details["program"] = program(lang, &view);
    }
    details
}

fn program(lang: Lang, view: &View) -> Value {
    let said = |texts: Vec<(String, String)>| {
        Vec::from_iter(
            texts
                .into_iter()
                .map(|(parts, text)| lines_spelt_out(&(parts + &text))),
        )
    };
    let hints = once_each(lang, view, |part| {
        let hints = part
            .diagnoses()
            .into_iter()
            .map(|it| words::diagnosis(lang, &part.subject, &it));
        hints.chain(words::audit::heuristic(lang, part)).collect()
    });
    let searches = once_each(lang, view, |part| {
        Vec::from_iter(part.search.map(|search| words::audit::search(lang, search)))
    });
    let (runs, texts) = runs::with_texts(lang, view);
    json!({
        "groups": groups(view),
        "runs": runs,
        "texts": texts,
        "hints": said(hints),
        "search": said(searches).join(" "),
        "compiler": said(compile_errors(lang, view)).join("\n\n"),
        "limit": view.parts.iter().map(|part| part.subject.limits.cpu.as_millis()).max(),
    })
}

/// Each part, if there are parts, and then its groups.
fn groups(view: &View) -> Vec<Value> {
    let rows = view.parts.iter().flat_map(|part| {
        let whole = part.subject.part.map(|name| (name, None));
        let groups = part.groups().into_iter().map(|group| (group, Some(group)));
        whole.into_iter().chain(groups).map(|(name, group)| {
            let cases: Vec<_> = part
                .cases()
                .filter(|it| group.is_none_or(|own| it.group == own))
                .collect();
            let passed = cases
                .iter()
                .filter(|case| case.verdict == Verdict::Accepted)
                .count();
            json!([
                visible::spelt_out(name),
                group.is_none(),
                [passed, cases.len()],
                part.score(group)
            ])
        })
    });
    rows.collect()
}

/// Those that the program uses come first, and a report that is plain text last.
fn sources(graded: &Graded, files: Files, store: &Store) -> Vec<Value> {
    let mut sources: Vec<_> = files.sources.into_iter().collect();
    let used = graded
        .program
        .as_ref()
        .map_or(&[][..], |program| &program.used);
    sources.sort_by_key(|(name, _)| used.iter().position(|it| it == name).unwrap_or(usize::MAX));
    let reports = files
        .data
        .into_iter()
        .filter(|(name, _)| is_a_text_report(name))
        .take(MAX_SOURCES);
    let reports = reports.filter_map(|(name, digest)| {
        let bytes = store.get(&Digest(String::from_utf8(digest.to_vec()).ok()?))?;
        Some((name, text::with_plain_line_ends(&text::decode(&bytes))))
    });
    let mut room = MAX_SOURCE_BYTES;
    let source = |(name, whole): (String, String)| {
        let text = shorten(&whole, room.max(256));
        room = room.saturating_sub(text.len());
        let (name, is_cut) = (visible::clipped(&name, 120), text != whole);
        json!({ "name": name, "text": lines_spelt_out(&text), "isCut": is_cut })
    };
    sources
        .into_iter()
        .take(MAX_SOURCES)
        .chain(reports)
        .map(source)
        .collect()
}
