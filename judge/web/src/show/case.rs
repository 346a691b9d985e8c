//! Tells the page of one case that has ended.

use npuzzle_core::base::visible::lines_spelt_out;
use npuzzle_core::show::render::line::{Line, NOTE, STRONG, quotation};
use npuzzle_core::show::render::{case, hunt, page};
use npuzzle_core::show::words;
use npuzzle_core::{CaseResult, CaseView, Evidence, Lang, Puzzle, Verdict};

use super::failing_line;
use super::news::{JudgedCase, News, PageLine, RunDetails};
use crate::doubt::Outcome;
use crate::host::tell;
use crate::request::PageRequest;

pub fn of_a_check(request: &PageRequest, case: &CaseView, outcome: &Outcome) {
    let lang = request.lang();
    let name = practice_name(lang, case.name);
    let heading = if outcome.doubt.is_some() {
        let title = tr!(lang, case_heading, name);
        Line::styled(STRONG, &title).with(NOTE, &tr!(lang, web_no_verdict))
    } else {
        case::heading(
            lang,
            &CaseView {
                name: &name,
                ..*case
            },
        )
    };
    tell_of(request, case, outcome, &heading);
}

pub fn of_a_hunt(request: &PageRequest, case: &CaseView, result: &CaseResult, outcome: &Outcome) {
    let lang = request.lang();
    let heading = if outcome.doubt.is_some() {
        Line::styled(STRONG, &tr!(lang, web_what_happened_here))
    } else {
        hunt::failure_heading(lang, result)
    };
    tell_of(request, case, outcome, &heading);
}

/// Nothing in the page is secret, so a case or a group goes without that folder. `--only` takes
/// the name either way.
pub fn practice_name(lang: Lang, name: &str) -> String {
    let mut folders: Vec<&str> = name.split('/').collect();
    // A part's name may come before it.
    if let Some(index) = folders
        .iter()
        .take(2)
        .position(|&folder| folder == "secret")
    {
        folders.remove(index);
    }
    if folders.is_empty() {
        return tr!(lang, web_practice_cases);
    }
    folders.join("/")
}

fn tell_of(request: &PageRequest, case: &CaseView, outcome: &Outcome, heading: &Line) {
    let mut letter = None;
    if outcome.doubt.is_none() {
        letter = Some(page::letter(case.verdict));
    }
    tell(News::Case(Box::new(JudgedCase {
        number: case.number,
        letter,
        heading: PageLine::of(heading),
        details: run_details(request, case),
    })));
}

fn run_details(request: &PageRequest, case: &CaseView) -> Option<RunDetails> {
    let lang = request.lang();
    let result = case.result?;
    let run = case.run()?;
    let subject = &case.subject;
    let puzzle = result.puzzle_at_fault();
    let rows = case::comparison(lang, subject, result, puzzle, run);
    let message = run
        .fault
        .as_ref()
        .map(|fault| words::fault(lang, subject, fault));
    Some(RunDetails {
        message: message.as_deref().map(lines_spelt_out),
        rows: rows.iter().map(|row| PageLine::of_each(row)).collect(),
        quoted: PageLine::of_each(&quoted_output(lang, run)),
        failing_line: failing_line::find(request.files(), &run.crash_report),
        puzzle: puzzle.map(|puzzle| page::puzzle(subject, puzzle)),
        board: puzzle.map(|puzzle| subject.goals.write(puzzle.question())),
        path: puzzle.and_then(|puzzle| path_to_replay(case, run, puzzle)),
    })
}

fn quoted_output(lang: Lang, run: &Evidence) -> Vec<Line> {
    let mut lines = Vec::new();
    if case::was_not_read(run) {
        lines.extend(quotation(lang, &run.actual, 20, 10));
    }
    if run.prints.is_some() {
        lines.extend(case::prints(lang, run));
    } else {
        lines.extend(quotation(lang, &run.crash_report, 20, 20));
    }
    lines
}

/// Gives the program's answer for this puzzle, if that is a path.
fn path_to_replay(case: &CaseView, run: &Evidence, puzzle: &Puzzle) -> Option<String> {
    let has_answered = matches!(case.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    if !has_answered || !case.subject.rules.answer.is_a_path() || puzzle.shortest.is_none() {
        return None;
    }
    let own_line = run.wrong_answer().and_then(|wrong| wrong.line.as_deref());
    let path = own_line.unwrap_or(run.meant());
    Some(lines_spelt_out(path.trim_ascii()))
}
