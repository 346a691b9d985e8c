//! Tries the likeliest form first, and lets what the program does suggest the next. Input takes a
//! run for each guess. Output does not, since every reader is held against the same run.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::attempt::{Attempt, is_starved};
use super::routes::Routes;
use super::{Adaptation, Builder, Discovery, script};
use crate::convention::lenient::{self, Lenient, Reader, Source};
use crate::diagnosis::Change;
use crate::executor::{Executor, run_case};
use crate::{
    Case, Convention, Digest, Ending, Fault, Language, Limit, Limits, Output, Puzzle, Rules, text,
    verdict,
};

const MAX_COST: u32 = 14;
/// Once the program has shown a legal path, only another key could better it.
const RUNS_AFTER_A_PATH: usize = 30;
const TRIAL_OUTPUT_BYTES: u64 = 4 << 20;

type Failure<B> = <<B as Builder>::Program as Executor>::Error;

pub struct Search<'a, B: Builder> {
    builder: &'a B,
    programs: HashMap<Digest, Option<B::Program>>,
    /// Runs that may still be made. A slow one, and a build, count as several.
    budget: usize,
    /// Why a run was lost, which may have been the one that mattered.
    pub lost: Option<Failure<B>>,
}

/// What one attempt has shown. Each output is that for the first board.
enum Shown {
    Right(Box<Adaptation>),
    TooLong(Discovery),
    /// It answered, and then did not end.
    Unending(Output),
    Wrong(Output),
    Nothing,
}

impl<'a, B: Builder> Search<'a, B> {
    pub fn new(builder: &'a B) -> Self {
        Self { builder, programs: HashMap::new(), budget: 0, lost: None }
    }

    pub fn run(
        &mut self,
        routes: &Routes,
        trials: &[Case],
        budget: usize,
    ) -> Result<Discovery, Failure<B>> {
        let (mut queue, mut made, mut discovery) = (BTreeMap::new(), 0, None);
        let mut next = routes.all();
        self.budget = budget;
        loop {
            for attempt in next.drain(..).filter(|attempt| attempt.cost <= MAX_COST) {
                made += 1;
                queue.insert((attempt.cost, made), attempt);
            }
            let Some((_, attempt)) = queue.pop_first().filter(|_| self.budget > 0) else {
                return Ok(discovery.unwrap_or_default());
            };
            match self.try_one(routes, trials, &attempt)? {
                Shown::Right(form) => {
                    return self.plainest(routes, trials, attempt, form).map(Discovery::Form);
                }
                Shown::TooLong(found) => {
                    discovery.get_or_insert(found);
                    self.budget = self.budget.min(RUNS_AFTER_A_PATH);
                }
                Shown::Unending(output) => next = attempt.ways_out(&output),
                Shown::Wrong(output) => {
                    next = attempt.continuations(
                        routes.clues,
                        routes.boards(),
                        routes.goal.shape(),
                        &output,
                    )
                }
                Shown::Nothing => {}
            }
        }
    }

    /// So that the student is not told to change what works already.
    fn plainest(
        &mut self,
        routes: &Routes,
        trials: &[Case],
        mut attempt: Attempt,
        mut form: Box<Adaptation>,
    ) -> Result<Box<Adaptation>, Failure<B>> {
        type Plainer<'p> = &'p dyn Fn(&Attempt) -> Option<Attempt>;
        let plainer: [Plainer; 2] =
            [&|attempt| attempt.with_blank(&routes.problem.convention.blank), &|attempt| {
                attempt.with_style(routes.own_style()?).filter(|_| {
                    attempt.typed.len() > 1
                        || attempt.route.blank != routes.problem.convention.blank
                })
            }];
        for plainer in plainer {
            if let Some(other) = plainer(&attempt)
                && let Shown::Right(found) = self.try_one(routes, trials, &other)?
            {
                (attempt, form) = (other, found);
            }
        }
        Ok(form)
    }

    fn try_one(
        &mut self,
        routes: &Routes,
        trials: &[Case],
        attempt: &Attempt,
    ) -> Result<Shown, Failure<B>> {
        let rules = &Rules { goal: routes.goal, ..routes.problem.rules.clone() };
        let form = attempt.form(routes.goal.shape());
        let own = &form.convention(&routes.problem.convention);
        let (mut readers, mut first) = (Vec::new(), None);
        for case in trials {
            let Some((output, limits)) = self.run_once(routes, rules, &form, case)? else {
                return Ok(Shown::Nothing);
            };
            let puzzle = &case.puzzles[0];
            if first.is_none() && attempt.has_the_board {
                readers = suggested(own, rules, puzzle, &output);
            }
            let read = |it: &Lenient| {
                it.decode(own, rules, &[puzzle.board], &output)
                    .meant()
                    .unwrap_or_default()
                    .trim_ascii()
                    .to_owned()
            };
            let wrong: Vec<_> =
                readers.extract_if(.., |it| !rules.accepts(puzzle, &read(it))).collect();
            let Some(best) = readers.first() else {
                let paths = wrong
                    .into_iter()
                    .filter(|it| matches!(it.reader, Reader::Boards(_) | Reader::Moves(_)));
                let mut legal =
                    paths.filter_map(|it| Some((length_if_legal(rules, puzzle, &read(&it))?, it)));
                return Ok(match legal.next() {
                    Some((moves, it)) => {
                        let mut changes = finished(routes, attempt, form, it, &output).changes;
                        changes.retain(|change| *change != Change::AmongText);
                        Shown::TooLong(Discovery::TooLong {
                            board: puzzle.board,
                            depth: puzzle.depth().unwrap_or(0),
                            moves,
                            changes,
                        })
                    }
                    None => Shown::Wrong(first.unwrap_or(output)),
                });
            };
            match verdict::of_the_ending(limits, &output) {
                Err(Fault::ExitStatus(_)) if lenient::failure_of(&output) == best.usual_failure => {
                }
                Err(_) if first.is_none() => return Ok(Shown::Unending(output)),
                Err(_) => return Ok(Shown::Nothing),
                Ok(()) => {}
            }
            first.get_or_insert(output);
        }
        let right = readers.into_iter().next().zip(first);
        Ok(right.map_or(Shown::Nothing, |(it, output)| {
            Shown::Right(finished(routes, attempt, form, it, &output).into())
        }))
    }

    /// `None` if it does not build, or the run is lost.
    fn run_once(
        &mut self,
        routes: &Routes,
        rules: &Rules,
        form: &Adaptation,
        case: &Case,
    ) -> Result<Option<(Output, Limits)>, Failure<B>> {
        let (most_ms, per_run, per_build, per_timeout) = match routes.submission.language {
            Language::Python => (2500, 1, 4, 60),
            Language::Java => (2500, 3, 20, 60),
            _ => (600, 1, 20, 15),
        };
        let key = form.program_digest();
        if !self.programs.contains_key(&key) {
            self.budget = self.budget.saturating_sub(per_build);
            // So that all that it prints is kept.
            let problem = Adaptation { output_file: None, ..form.clone() }.problem(routes.problem);
            self.programs.insert(
                key.clone(),
                self.builder.build(&form.submission(routes.submission), &problem)?,
            );
        }
        let Some(Some(program)) = self.programs.get_mut(&key) else { return Ok(None) };
        let cpu = program.limits().cpu.min(Duration::from_millis(most_ms));
        let limits = Limits { cpu, output_bytes: TRIAL_OUTPUT_BYTES, ..program.limits() };
        let result =
            run_case(program, rules, &form.convention(&routes.problem.convention), case, limits);
        self.budget =
            self.budget.saturating_sub(match result.as_ref().map(|judged| judged.output.ending) {
                Ok(Ending::Stopped(Limit::Output)) => 4 * per_run,
                Ok(Ending::Stopped(_)) => per_timeout,
                _ => per_run,
            });
        let mut output = match result {
            Err(error) if B::Program::concerns_one_run(&error) => {
                self.lost = Some(error);
                return Ok(None);
            }
            result => result?.output,
        };
        if matches!(output.ending, Ending::Stopped(_)) {
            output.stdout = text::shorten(&output.stdout, 64 << 10);
        }
        Ok(Some((output, limits)))
    }
}

fn suggested(own: &Convention, rules: &Rules, puzzle: &Puzzle, output: &Output) -> Vec<Lenient> {
    let (usual_failure, mut all) = (lenient::failure_of(output), Vec::new());
    for (source, text) in
        Source::ALL.into_iter().filter_map(|source| Some((source, source.text(output)?)))
    {
        let readers =
            [Reader::Exact].into_iter().chain(Reader::suggested_by(own, rules, puzzle, text));
        all.extend(readers.map(|reader| Lenient {
            source,
            reader,
            usual_failure: usual_failure.clone(),
        }));
    }
    all
}

/// `meant` is a path, or the length of a legal one.
fn length_if_legal(rules: &Rules, puzzle: &Puzzle, meant: &str) -> Option<usize> {
    let is_legal = meant
        .parse()
        .is_ok_and(|path: npuzzle_solver::Path| puzzle.board.replay(&path) == Ok(rules.goal));
    meant.parse().ok().or(is_legal.then_some(meant.len()))
}

/// With its reader, and all that differs from the problem's convention.
fn finished(
    routes: &Routes,
    attempt: &Attempt,
    mut form: Adaptation,
    lenient: Lenient,
    output: &Output,
) -> Adaptation {
    let own = &routes.problem.convention;
    form.output_file = form.output_file.filter(|_| lenient.source == Source::File);
    let blank = attempt.with_blank(&own.blank).map(|_| Change::Blank(form.blank.clone()));
    let place = match &form.output_file {
        Some(name) => {
            (own.output.file.as_ref() != Some(name)).then(|| Change::OutputFile(name.clone()))
        }
        None => (own.output.file.is_some() || form.is_called && lenient.source == Source::Printed)
            .then_some(Change::Printed),
    };
    let ending = if is_starved(output) { Change::Pause } else { Change::ExitStatus };
    // How a script reads its board will not matter once it is called.
    let is_moot = form.changes.contains(&Change::NotCalled);
    let more = (script::changes(&attempt.typed, routes.own_style()).into_iter())
        .filter(|change| !(is_moot && matches!(change, Change::Layout(_))))
        .chain(blank)
        .chain(Change::of_reader(&lenient.reader, own, &routes.problem.rules))
        .chain(place)
        .chain(lenient.usual_failure.as_ref().map(|_| ending))
        .chain(routes.clues.has_sleeps.then_some(Change::Sleep));
    for change in more {
        form.changes.extend(Some(change).filter(|change| !form.changes.contains(change)));
    }
    Adaptation { lenient: Some(lenient), ..form }
}
