//! Tells the page the verdict and the advice, or why it gives none.

use npuzzle_core::assess::Hunted;
use npuzzle_core::show::render::groups::{GroupRow, group_rows};
use npuzzle_core::show::render::json::AssessmentJson;
use npuzzle_core::show::render::line::{Line, NOTE, STRONG, notice, quotation};
use npuzzle_core::show::render::{hunt, summary};
use npuzzle_core::show::view::PartView;
use npuzzle_core::show::words;
use npuzzle_core::{CompileError, Complaint, Lang, Verdict, View};

use super::case::practice_name;
use super::failing_line;
use super::news::{Conclusion, News, PageLine};
use crate::doubt::{self, Outcome};
use crate::error::WebError;
use crate::files::File;
use crate::host::tell;
use crate::request::PageRequest;

// A syntax error is cut to this many lines of its start, and of its end.
const COMPLAINT_HEAD: usize = 40;
const COMPLAINT_TAIL: usize = 5;

pub fn of_a_check(request: &PageRequest, view: &View, outcomes: &[Outcome]) {
    let lang = request.lang();
    let mut conclusion = with_compile_errors(request, view);
    if is_in_doubt(outcomes) {
        withhold(request, outcomes, &mut conclusion);
    } else {
        conclusion.verdict = PageLine::of_each(&[
            summary::last_line(lang, view.verdict()),
            Line::new(&summary::tally(lang, view)),
        ]);
        conclusion.groups = groups(lang, view);
    }
    let skips = summary::why_cases_were_skipped(lang, view);
    conclusion.notes.extend(skips.iter().map(PageLine::of));
    tell(News::Conclusion(conclusion));
}

/// Gives all the advice that there is so far.
pub fn advice(lang: Lang, view: &View) {
    let mut lines = summary::advice(lang, view);
    lines.extend(summary::watched_searches(lang, view));
    tell(News::Advice(PageLine::of_each(&lines)));
}

pub fn no_more_advice(lang: Lang, error: &WebError) {
    let cause = error.complaints(lang).remove(0).cause;
    let note = notice(lang, &tr!(lang, web_no_more_hints, cause));
    tell(News::Notes(vec![PageLine::of(&note)]));
}

/// A report has a verdict for every case, so there is none where any is in doubt.
pub fn report(lang: Lang, view: &View, outcomes: &[Outcome]) {
    if is_in_doubt(outcomes) {
        return;
    }
    let report = serde_json::to_value(AssessmentJson::of_view(lang, view));
    tell(News::Report(report.expect("a report is JSON")));
}

/// Ends the hunt in one part. `outcomes` has that of the failure, if one was found.
pub fn of_a_hunt(request: &PageRequest, hunted: &Hunted, view: PartView, outcomes: &[Outcome]) {
    let lang = request.lang();
    let whole = View::of([view]);
    let mut ending = hunt::ending(lang, hunted.hunt(), view.verdict());
    let verdict = ending.pop();
    let mut conclusion = with_compile_errors(request, &whole);
    if is_in_doubt(outcomes) {
        withhold(request, outcomes, &mut conclusion);
    } else {
        conclusion.verdict = PageLine::of_each(verdict.as_slice());
    }
    tell(News::Conclusion(conclusion));

    let mut notes = Vec::new();
    if let Some(part) = view.subject.part {
        notes.push(Line::styled(NOTE, &format!("[{part}]")));
    }
    if !hunted.changes().is_empty() {
        notes.push(notice(lang, &tr!(lang, hunt_adapted)));
    }
    notes.extend(summary::advice(lang, &whole));
    notes.extend(ending);
    tell(News::Notes(PageLine::of_each(&notes)));
}

pub fn not_built(lang: Lang, files: &[File], error: &CompileError) {
    let said = words::compile_error(lang, error);
    let quoted = quotation(lang, &said, COMPLAINT_HEAD, COMPLAINT_TAIL);
    let verdict = summary::last_line(lang, Verdict::CompileError);
    tell(News::Conclusion(Conclusion {
        verdict: vec![PageLine::of(&verdict)],
        compile_errors: PageLine::of_each(&quoted),
        failing_line: failing_line::find(files, &said),
        ..Conclusion::default()
    }));
}

/// Says why the program could not be run to the end of its cases.
pub fn refusal(request: &PageRequest, error: &WebError) {
    let lang = request.lang();
    let mut notes = complaints_in_lines(error.complaints(lang));
    if let WebError::Differs(_) = error {
        notes.push(pointer_to_the_command(request));
    }
    tell(News::Conclusion(Conclusion {
        verdict: vec![PageLine::of(&no_verdict(lang))],
        notes: PageLine::of_each(&notes),
        ..Conclusion::default()
    }));
}

fn is_in_doubt(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(|outcome| outcome.doubt.is_some())
}

/// Gives no score, and a verdict only if no doubt can change it. It says why.
fn withhold(request: &PageRequest, outcomes: &[Outcome], conclusion: &mut Conclusion) {
    let lang = request.lang();
    let verdict = match doubt::sure_verdict(outcomes) {
        Some(verdict) => vec![
            summary::last_line(lang, verdict),
            Line::new(&tr!(lang, web_no_score)),
        ],
        None => vec![no_verdict(lang)],
    };
    conclusion.verdict = PageLine::of_each(&verdict);

    let mut differences = Vec::new();
    for outcome in outcomes {
        if let Some(difference) = &outcome.doubt
            && !differences.contains(&difference)
        {
            differences.push(difference);
        }
    }
    let complaints = differences.iter().map(|each| each.complaint(lang));
    let mut notes = complaints_in_lines(complaints.collect());
    notes.push(pointer_to_the_command(request));
    conclusion.notes = PageLine::of_each(&notes);
}

fn no_verdict(lang: Lang) -> Line {
    Line::styled(NOTE, &tr!(lang, web_no_verdict))
}

fn pointer_to_the_command(request: &PageRequest) -> Line {
    let command = request.command();
    Line::new(&tr!(request.lang(), web_use_the_command, command))
}

fn complaints_in_lines(complaints: Vec<Complaint>) -> Vec<Line> {
    let mut lines = Vec::new();
    for Complaint { cause, advice } in complaints {
        lines.push(Line::styled(STRONG, &cause));
        lines.extend(advice.iter().map(|text| Line::new(text)));
    }
    lines
}

/// Begins a conclusion, with whatever has kept the program from building.
fn with_compile_errors(request: &PageRequest, view: &View) -> Conclusion {
    let lang = request.lang();
    let quoted = summary::quoted_compile_errors(lang, view, COMPLAINT_HEAD, COMPLAINT_TAIL);
    let errors = summary::compile_errors(lang, view);
    let mut complaints = errors.iter().map(|error| &error.said);
    Conclusion {
        compile_errors: PageLine::of_each(&quoted),
        failing_line: complaints.find_map(|said| failing_line::find(request.files(), said)),
        ..Conclusion::default()
    }
}

fn groups(lang: Lang, view: &View) -> Vec<Vec<PageLine>> {
    if !summary::has_groups_to_show(view) {
        return Vec::new();
    }
    let mut rows = Vec::new();
    for GroupRow { name, figures } in group_rows(lang, view) {
        let mut cells = vec![Line::new(&practice_name(lang, name))];
        cells.extend(figures);
        rows.push(PageLine::of_each(&cells));
    }
    rows
}
