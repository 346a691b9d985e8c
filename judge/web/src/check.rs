//! A check, or a look at one board.

use npuzzle_core::Part;
use npuzzle_core::adapt::Adapter;
use npuzzle_core::assess::choice::{
    Choice, {self},
};
use npuzzle_core::examine::diagnosis::Findings;
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::{
    Assessment, Case, CaseResult, CompileError, Explain, Lang, Language, Obstacle, Problem,
    Submission, View, Viewer, submission,
};

use crate::error::WebError;
use crate::files::{
    File, {self},
};
use crate::program::{Browser, Program};
use crate::show;

pub fn check(
    lang: Lang,
    problem: &Problem,
    files: &[File],
    board: Option<&str>,
) -> Result<(), Box<dyn Explain>> {
    let selected = board.map_or_else(
        || problem.select(&[]),
        |board| problem.select_board(board, &[]),
    )?;
    let selected = problem.by_part(selected);
    let is_one_board = board.is_some();
    show::start(selected.iter().map(Vec::len).sum());
    let (choices, mut assessed, mut number) =
        (choose(lang, problem, files, is_one_board)?, Vec::new(), 0);
    for ((part, choice), cases) in problem
        .parts()
        .iter()
        .zip(choices)
        .zip(&selected)
        .filter(|(_, it)| !it.is_empty())
    {
        let (viewer, mut seen) = (Viewer::in_full(part, Language::Python), number);
        let mut on_result = |result: &CaseResult| {
            seen += 1;
            show::case(lang, &viewer.case(seen, result));
        };
        let assessment = match choice {
            Err(why) => {
                Assessment::not_built(cases, CompileError::NoEntry(why), Findings::default())
            }
            Ok(Choice {
                submission,
                assessment,
                doubts,
                ..
            }) => {
                let assessment = match assessment.filter(|_| !is_one_board) {
                    Some(earlier) => {
                        earlier.report.results.iter().for_each(on_result);
                        Ok(earlier)
                    }
                    None => {
                        let adapter = Some(Adapter::new(part));
                        assess(
                            adapter,
                            part,
                            &submission,
                            cases,
                            is_one_board,
                            &mut on_result,
                        )
                    }
                };
                if !is_one_board
                    && let Some(obstacle) =
                        choice::obstacle_to(part, &submission, assessment.as_ref().ok(), &doubts)
                {
                    return Err(WebError::from(obstacle).into());
                }
                assessment?
            }
        };
        number += cases.len();
        assessed.push((viewer, assessment));
    }
    show::summary(
        lang,
        &View::of(assessed.iter().map(|(viewer, it)| viewer.view(it))),
    );
    Ok(())
}

/// For each part, the program that is run, or why it has none.
pub fn choose<'a>(
    lang: Lang,
    problem: &'a Problem,
    files: &[File],
    trusts_the_favourite: bool,
) -> Result<Vec<Result<Choice<'a>, Obstacle>>, WebError> {
    let of_part = |(part, all): (&'a Part, Result<_, Obstacle>)| {
        let assess = |program: &Submission, adapts: bool| {
            let adapter = adapts.then(|| Adapter::new(part));
            assess(adapter, part, program, &part.cases, false, &mut |_| {}).ok()
        };
        choice::run_and_choose(part, all?, trusts_the_favourite, assess)
    };
    let choices = problem
        .parts()
        .iter()
        .zip(files::candidates(problem, files)?)
        .map(of_part);
    let choices = submission::for_each_part(choices.collect())?;
    show::choice(
        lang,
        &Vec::from_iter(
            choices
                .iter()
                .flatten()
                .flat_map(|it| it.chosen_from.clone()),
        ),
    );
    Ok(choices)
}

fn assess<'a>(
    adapter: Option<Adapter>,
    part: &Part,
    submission: &Submission,
    cases: &'a [Case],
    is_one_board: bool,
    on_result: &mut dyn FnMut(&CaseResult),
) -> Result<Assessment<'a>, WebError> {
    let mut program = match Program::build(submission, &part.terms)? {
        Ok(program) => program,
        Err(error) => {
            let findings = Findings::of_a_failed_build(submission, &error);
            return Ok(Assessment::not_built(cases, error, findings));
        }
    };
    let to_the_end = |result: &CaseResult| {
        on_result(result);
        true
    };
    let results = program
        .run_cases(&part.terms, cases, is_one_board, to_the_end)?
        .unwrap_or_default();
    let findings =
        Probes::new(part, !is_one_board).examine_with_source(&mut program, submission, &results)?;
    let mut assessment = Assessment::new(&part.terms, results, findings);
    if let Some(adapter) = adapter.filter(|_| assessment.is_worth_adapting()) {
        let discovery = adapter.search(submission, &Browser)?;
        let results = match Program::in_form(&discovery, submission, &part.terms)? {
            Some((problem, mut program)) => program.run_cases(&problem, cases, false, |_| true)?,
            None => None,
        };
        assessment.adapt(part, &discovery, results.unwrap_or_default());
    }
    Ok(assessment)
}
