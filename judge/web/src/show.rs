//! Tells the page what has happened, in the core's own words.

mod news;
pub mod search;
mod statement;

use npuzzle_core::base::visible::{lines_spelt_out, spelt_out};
use npuzzle_core::examine::hunt::HuntOutcome;
use npuzzle_core::show::render::json::AssessmentJson;
use npuzzle_core::show::render::line::{Line, NOTE, STRONG, notice, quotation};
use npuzzle_core::show::render::{self, case, page, samples, summary};
use npuzzle_core::show::view::PartView;
use npuzzle_core::show::words;
use npuzzle_core::{CaseView, Evidence, Explain, Lang, Language, Problem, Puzzle, Verdict, View};

use crate::host::tell;
use crate::program::SLOWDOWN;
use news::{
    Conclusion, Description, JudgedCase, LangChoice, News, PageLine, RunDetails, StarterFile, Words,
};

/// Sends the page's own words. A `web_` message takes the place of the `page_` one of its name.
pub fn labels(lang: Lang) {
    let mut labels = lang.templates("page_");
    labels.extend(lang.templates("web_"));
    let mut languages = Vec::new();
    for choice in Lang::all() {
        languages.push(LangChoice {
            code: choice.code(),
            name: tr!(choice, web_language_name),
        });
    }
    tell(News::Words(Words {
        lang: lang.code(),
        labels,
        languages,
    }));
}

pub fn problem(lang: Lang, problem: &Problem) -> Result<(), Box<dyn Explain>> {
    let markdown = problem
        .statement(lang.code())
        .map_err(|error| vec![error])?;
    let mut starters = Vec::new();
    for (path, text) in problem.starters().map_err(|error| vec![error])? {
        let name = path.trim_start_matches("starter/").to_owned();
        starters.push(StarterFile { name, text });
    }
    let limits = problem.main_set.terms.limits.of(Language::Python);
    let cpu = words::duration(limits.cpu);
    let memory = words::size(limits.memory_bytes);
    tell(News::Problem(Description {
        title: spelt_out(&problem.title),
        statement: statement::read(&markdown.unwrap_or_default()),
        starters,
        samples: PageLine::of_each(&samples::of_each_part(lang, problem)),
        limits: tr!(lang, web_limits, cpu, memory, slowdown = SLOWDOWN),
        board: example_board(problem),
    }));
    Ok(())
}

/// Finds the first board that can be solved, and is not solved already.
fn example_board(problem: &Problem) -> Option<String> {
    for part in problem.parts() {
        if let Some(case) = part
            .cases
            .iter()
            .find(|case| case.puzzles[0].depth() > Some(0))
        {
            return Some(part.oracle.goals().write(case.puzzles[0].question()));
        }
    }
    None
}

/// Clears the results, and makes room for so many cases.
pub fn start(cases: usize) {
    tell(News::Start { cases });
}

/// Says which program was taken, if there were several.
pub fn choice(lang: Lang, chosen_from: &[String]) {
    if let Some(text) = words::submissions::choice(lang, chosen_from) {
        tell(News::Notes(vec![PageLine::of(&notice(lang, &text))]));
    }
}

pub fn case(lang: Lang, case: &CaseView) {
    tell_of_case(lang, case, &case::heading(lang, case));
}

pub fn watching() {
    tell(News::Watching {});
}

/// Gives the verdict of a check, with all that is known so far.
pub fn summary(lang: Lang, view: &View) {
    let verdict = [
        summary::last_line(lang, view.verdict()),
        Line::new(&summary::tally(lang, view)),
    ];
    // The page shows the advice apart from the groups.
    let mut advice = summary::advice(lang, view);
    let mut groups = summary::groups_and_advice(lang, view);
    groups.truncate(groups.len() - advice.len());
    advice.extend(summary::watched_searches(lang, view));
    let mut table = compile_errors(lang, view);
    table.extend(groups);
    let report =
        serde_json::to_value(AssessmentJson::of_view(lang, view)).expect("a report is JSON");
    tell(News::Conclusion(Conclusion {
        verdict: PageLine::of_each(&verdict),
        table: PageLine::of_each(&table),
        notes: PageLine::of_each(&advice),
        report: Some(report),
    }));
}

/// Ends the hunt in one part. `hunt` is `None` if the program does not build.
pub fn hunt(lang: Lang, hunt: Option<&HuntOutcome>, view: PartView, is_adapted: bool) {
    if hunt.is_some()
        && let Some(failure) = view.cases().next()
        && let Some(result) = failure.result
    {
        tell_of_case(lang, &failure, &render::hunt::failure_heading(lang, result));
    }

    let whole = View::of([view]);
    let mut ending = render::hunt::ending(lang, hunt, view.verdict());
    let verdict = ending.pop();
    let mut notes = Vec::new();
    if let Some(part) = view.subject.part {
        notes.push(Line::styled(NOTE, &format!("[{part}]")));
    }
    if is_adapted {
        notes.push(notice(lang, &tr!(lang, hunt_adapted)));
    }
    notes.extend(summary::advice(lang, &whole));
    notes.extend(ending);
    tell(News::Conclusion(Conclusion {
        verdict: PageLine::of_each(verdict.as_slice()),
        table: PageLine::of_each(&compile_errors(lang, &whole)),
        notes: PageLine::of_each(&notes),
        report: None,
    }));
}

/// Says why the program gets no verdict.
pub fn refusal(lang: Lang, error: &dyn Explain) {
    let text = error.in_full(lang);
    let mut lines = text.lines();
    let mut notes = Vec::new();
    if let Some(cause) = lines.next() {
        notes.push(Line::styled(STRONG, cause));
    }
    notes.extend(lines.map(Line::new));
    let verdict = Line::styled(NOTE, &tr!(lang, web_not_checked));
    tell(News::Conclusion(Conclusion {
        verdict: vec![PageLine::of(&verdict)],
        table: Vec::new(),
        notes: PageLine::of_each(&notes),
        report: None,
    }));
}

fn compile_errors(lang: Lang, view: &View) -> Vec<Line> {
    summary::quoted_compile_errors(lang, view, 40, 5)
}

fn tell_of_case(lang: Lang, case: &CaseView, heading: &Line) {
    tell(News::Case(JudgedCase {
        number: case.number,
        letter: page::letter(case.verdict),
        heading: PageLine::of(heading),
        details: run_details(lang, case),
    }));
}

fn run_details(lang: Lang, case: &CaseView) -> Option<RunDetails> {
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
