//! What the page is told, in the core's own words. `page/script/news.js` has the types.

use npuzzle_core::base::visible::{lines_spelt_out, spelt_out};
use npuzzle_core::examine::hunt::Hunt;
use npuzzle_core::show::render::json::Check;
use npuzzle_core::show::render::line::{Line, NOTE, STRONG, notice, quotation};
use npuzzle_core::show::render::{
    case, page, samples, summary, {self},
};
use npuzzle_core::show::view::PartView;
use npuzzle_core::show::words;
use npuzzle_core::{CaseView, Explain, Lang, Language, Problem, Verdict, View};
use serde_json::{Value, json};

use crate::host::tell;
use crate::program::SLOWDOWN;

pub fn labels(lang: Lang) {
    let mut labels = lang.templates("page_");
    labels.extend(lang.templates("web_"));
    let languages = Lang::all().map(|lang| [lang.code().into(), tr!(lang, web_language_name)]);
    tell(json!({ "labels": labels, "lang": lang.code(), "languages": Vec::from_iter(languages) }));
}

pub fn problem(lang: Lang, problem: &Problem) -> Result<(), Box<dyn Explain>> {
    let statement = problem
        .statement(lang.code())
        .map_err(|error| vec![error])?;
    let starters = problem.starters().map_err(|error| vec![error])?.into_iter();
    let starters = starters
        .map(|(name, text)| json!({ "name": name.trim_start_matches("starter/"), "text": text }));
    let limits = problem.main_set.terms.limits.of(Language::Python);
    let (cpu, memory) = (
        words::duration(limits.cpu),
        words::size(limits.memory_bytes),
    );
    let mut boards = problem
        .cases_to_run()
        .map(|case| &case.puzzles[0])
        .filter(|it| it.depth() > Some(0));
    tell(json!({ "problem": {
        "title": spelt_out(&problem.title),
        "statement": statement,
        "starters": Vec::from_iter(starters),
        "samples": styled(samples::of_each_part(lang, problem)),
        "limits": tr!(lang, web_limits, cpu, memory, slowdown = SLOWDOWN),
        "board": boards.next().map(|puzzle| puzzle.board.to_string()),
    }}));
    Ok(())
}

pub fn start(cases: usize) {
    tell(json!({ "start": { "cases": cases } }));
}

pub fn choice(lang: Lang, chosen_from: &[String]) {
    let note = words::submissions::choice(lang, chosen_from).map(|text| notice(lang, &text));
    tell(json!({ "notes": styled(note) }));
}

pub fn case(lang: Lang, case: &CaseView) {
    tell(json!({ "case": case_data(lang, case, case::heading(lang, case)) }));
}

pub fn summary(lang: Lang, view: &View) {
    let advice = summary::advice(lang, view);
    let table = summary::groups_and_advice(lang, view);
    tell(json!({
        "verdict": styled([summary::last_line(lang, view.verdict()), Line::new(&summary::tally(lang, view))]),
        "table": styled(summary::quoted_compile_errors(lang, view, 40, 5).into_iter().chain(table[..table.len() - advice.len()].to_vec())),
        "notes": styled(advice),
        "report": Check::of_view(lang, view),
    }));
}

/// `hunt` is `None` if the program does not build.
pub fn hunt(lang: Lang, hunt: Option<&Hunt>, view: PartView, is_adapted: bool) {
    let whole = &View::of([view]);
    let failure = hunt
        .and(view.cases().next())
        .and_then(|case| Some((case, case.result?)));
    let mut ending = render::hunt::ending(lang, hunt, view.verdict());
    let verdict = ending.pop();
    let part = view
        .subject
        .part
        .map(|part| Line::styled(NOTE, &format!("[{part}]")));
    let adapted = is_adapted.then(|| notice(lang, &tr!(lang, hunt_adapted)));
    tell(json!({
        "verdict": styled(verdict),
        "table": styled(summary::quoted_compile_errors(lang, whole, 40, 5)),
        "notes": styled(part.into_iter().chain(adapted).chain(summary::advice(lang, whole)).chain(ending)),
        "case": failure.map(|(case, result)| case_data(lang, &case, render::hunt::failure_heading(lang, result))),
    }));
}

pub fn refusal(lang: Lang, error: &dyn Explain) {
    let text = error.in_full(lang);
    let mut lines = text.lines();
    let cause = lines.next().map(|cause| Line::styled(STRONG, cause));
    let verdict = Line::styled(NOTE, &tr!(lang, web_not_checked));
    tell(
        json!({ "verdict": styled([verdict]), "notes": styled(cause.into_iter().chain(lines.map(Line::new))) }),
    );
}

fn case_data(lang: Lang, case: &CaseView, heading: Line) -> Value {
    let mut data = json!({
        "number": case.number,
        "letter": page::letter(case.verdict),
        "heading": heading.to_styled_text(),
    });
    let Some((result, run)) = case.result.zip(case.run()) else {
        return data;
    };
    let (subject, at_fault) = (&case.subject, result.puzzle_at_fault());
    let rows = case::comparison(lang, subject, result, at_fault, run)
        .into_iter()
        .map(styled);
    let mut quoted = if case::was_not_read(run) {
        quotation(lang, &run.actual, 20, 10)
    } else {
        Vec::new()
    };
    quoted.extend(if run.prints.is_some() {
        case::prints(lang, run)
    } else {
        quotation(lang, &run.crash_report, 20, 20)
    });
    let has_answered = [Verdict::Accepted, Verdict::WrongAnswer].contains(&case.verdict);
    let gave_a_path = subject.rules.answer.is_a_path()
        && has_answered
        && at_fault.is_some_and(|it| it.shortest.is_some());
    let own_line = run.wrong_answer().and_then(|wrong| wrong.line.as_deref());
    data["details"] = json!({
        "message": run.fault.as_ref().map(|fault| lines_spelt_out(&words::fault(lang, subject, fault))),
        "rows": Vec::from_iter(rows),
        "quoted": styled(quoted),
        "puzzle": at_fault.map(|puzzle| page::puzzle(subject, puzzle)),
        "board": at_fault.map(|puzzle| puzzle.board.to_string()),
        "path": gave_a_path.then(|| lines_spelt_out(own_line.unwrap_or(run.meant()).trim_ascii())),
    });
    data
}

/// With a terminal's colours. A line holds no other control.
fn styled(lines: impl IntoIterator<Item = Line>) -> Vec<String> {
    lines
        .into_iter()
        .map(|line| line.to_styled_text())
        .collect()
}
