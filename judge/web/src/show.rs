//! Tells the page what has happened, in the core's own words.

pub mod case;
pub mod conclusion;
mod failing_line;
mod news;
pub mod search;
mod statement;

use npuzzle_core::base::visible::spelt_out;
use npuzzle_core::show::render::line::{Line, notice};
use npuzzle_core::show::render::samples;
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Language, Problem};

use crate::difference::SLOWDOWN;
use crate::error::WebError;
use crate::host::tell;
pub use news::Stage;
use news::{Description, LangChoice, News, PageLine, StarterFile, Words};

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

pub fn problem(lang: Lang, problem: &Problem) -> Result<(), WebError> {
    let markdown = problem
        .statement(lang.code())
        .map_err(|error| vec![error])?;
    let markdown = markdown.unwrap_or_default();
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
        statement: statement::read(&markdown),
        starters,
        samples: PageLine::of_each(&samples_beside(lang, problem, &markdown)),
        limits: tr!(lang, web_limits, cpu, memory, slowdown = SLOWDOWN),
        board: example_board(problem),
    }));
    Ok(())
}

/// Gives no sample where the statement has one. With parts, each needs its own.
fn samples_beside(lang: Lang, problem: &Problem, statement: &str) -> Vec<Line> {
    let signs = |text: &str| text.replace(|sign: char| !sign.is_alphanumeric(), "");
    if let [part] = problem.parts() {
        let statement = signs(statement);
        for case in &part.cases {
            let puzzle = &case.puzzles[0];
            let board = signs(&part.terms.convention.board(puzzle.board));
            if !case.is_secret() && puzzle.board != puzzle.goal && statement.contains(&board) {
                return Vec::new();
            }
        }
    }
    samples::of_each_part(lang, problem)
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

pub fn stage(stage: Stage) {
    tell(News::Stage(stage));
}
