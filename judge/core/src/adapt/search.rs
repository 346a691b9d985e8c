//! Tries the likeliest form first, and lets what the program does suggest the next. Input takes a
//! run for each guess. Output does not, since every reader is held against the same run.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::routes::{Attempt, Routes};
use super::script::{self, Boards, Typed};
use super::{Adaptation, Builder, Discovery, menu};
use crate::convention::lenient::{self, Lenient, Reader, Source};
use crate::diagnosis::Change;
use crate::executor::{Executor, run_case};
use crate::{
    AnswerKind, Case, Digest, Ending, Fault, Language, Limit, Limits, Output, Rules, text, verdict,
};

const MAX_COST: u32 = 14;
const MAX_KEYS: usize = 3;
const MAX_KEYS_TO_LEAVE: usize = 2;
/// Once the program has shown a legal path, only another key could better it.
const RUNS_AFTER_A_PATH: usize = 40;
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

/// What one attempt has shown.
enum Shown {
    Right(Box<Adaptation>),
    /// It answered the first board, and then did not end.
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
        let (mut queue, mut made, mut discovery) = (BTreeMap::new(), 0, Discovery::Nothing);
        let mut next = routes.all();
        self.budget = budget;
        loop {
            for attempt in next.into_iter().filter(|attempt| attempt.cost <= MAX_COST) {
                made += 1;
                queue.insert((attempt.cost, made), attempt);
            }
            let Some((_, attempt)) = queue.pop_first().filter(|_| self.budget > 0) else {
                return Ok(discovery);
            };
            next = match self.try_one(routes, trials, &attempt, &mut discovery)? {
                Shown::Right(adaptation) => return Ok(Discovery::Form(adaptation)),
                Shown::Unending(output) => ways_out(&attempt, &output),
                Shown::Wrong(output) => continuations(routes, &attempt, &output),
                Shown::Nothing => Vec::new(),
            };
        }
    }

    fn try_one(
        &mut self,
        routes: &Routes,
        trials: &[Case],
        attempt: &Attempt,
        discovery: &mut Discovery,
    ) -> Result<Shown, Failure<B>> {
        let rules = &Rules { goal: routes.goal, ..routes.problem.rules.clone() };
        let mut form = attempt.route.clone();
        form.stdin = script::write(form.stdin, &attempt.typed, routes.goal.shape());
        let own = &form.convention(&routes.problem.convention);
        let (mut readers, mut first, mut usual_failure) = (Vec::new(), None, None);
        for case in trials {
            let Some((output, limits)) = self.run_once(routes, rules, &form, case)? else {
                return Ok(Shown::Nothing);
            };
            let puzzle = &case.puzzles[0];
            if first.is_none() && attempt.has_the_board {
                usual_failure = lenient::failure_of(&output);
                for (source, text) in Source::ALL
                    .into_iter()
                    .filter_map(|source| Some((source, source.text(&output)?)))
                {
                    let all = [Reader::Exact]
                        .into_iter()
                        .chain(Reader::suggested_by(own, rules, puzzle, text));
                    readers.extend(all.map(|reader| Lenient {
                        source,
                        reader,
                        usual_failure: usual_failure.clone(),
                    }));
                }
            }
            let read = |it: &Lenient| {
                it.decode(own, rules, &[puzzle.board], &output)
                    .meant()
                    .map(|meant| meant.trim_ascii().to_owned())
            };
            let mut answers: Vec<_> =
                readers.into_iter().filter_map(|it| Some((read(&it)?, it))).collect();
            let longer = answers
                .iter()
                .find(|(_, it)| matches!(it.reader, Reader::Boards(_) | Reader::Moves(_)))
                .cloned();
            answers.retain(|(meant, _)| rules.accepts(puzzle, meant));
            readers = answers.into_iter().map(|(_, it)| it).collect();
            if readers.is_empty() {
                if let Some(moves) =
                    longer.and_then(|(meant, _)| length_if_legal(rules, case, &meant))
                {
                    *discovery = Discovery::TooLong {
                        board: puzzle.board,
                        depth: puzzle.depth().unwrap_or(0),
                        moves,
                    };
                    self.budget = self.budget.min(RUNS_AFTER_A_PATH);
                }
                return Ok(Shown::Wrong(first.unwrap_or(output)));
            }
            let is_excused =
                usual_failure.is_some() && lenient::failure_of(&output) == usual_failure;
            match verdict::of_the_ending(limits, &output) {
                Err(Fault::ExitStatus(_)) if is_excused => {}
                Err(_) if first.is_none() => return Ok(Shown::Unending(output)),
                Err(_) => return Ok(Shown::Nothing),
                Ok(()) => {}
            }
            first.get_or_insert(output);
        }
        let Some((lenient, output)) = readers.into_iter().next().zip(first) else {
            return Ok(Shown::Nothing);
        };
        Ok(Shown::Right(finished(routes, attempt, form, lenient, &output).into()))
    }

    /// `None` if it does not build, or the run is lost.
    fn run_once(
        &mut self,
        routes: &Routes,
        rules: &Rules,
        form: &Adaptation,
        case: &Case,
    ) -> Result<Option<(Output, Limits)>, Failure<B>> {
        let (most_cpu, run, build) = match routes.submission.language {
            Language::Python => (2500, 1, 4),
            Language::Java => (2500, 3, 20),
            _ => (600, 1, 20),
        };
        let key = form.program_digest();
        if !self.programs.contains_key(&key) {
            self.budget = self.budget.saturating_sub(build);
            let problem = Adaptation { output_file: None, ..form.clone() }.problem(routes.problem);
            self.programs.insert(
                key.clone(),
                self.builder.build(&form.submission(routes.submission), &problem)?,
            );
        }
        let Some(Some(program)) = self.programs.get_mut(&key) else { return Ok(None) };
        let cpu = program.limits().cpu.min(Duration::from_millis(most_cpu));
        let limits = Limits { cpu, output_bytes: TRIAL_OUTPUT_BYTES, ..program.limits() };
        let result =
            run_case(program, rules, &form.convention(&routes.problem.convention), case, limits);
        self.budget =
            self.budget.saturating_sub(match result.as_ref().map(|judged| judged.output.ending) {
                Ok(Ending::Stopped(Limit::Output)) => 4 * run,
                Ok(Ending::Stopped(_)) => most_cpu as usize / 40,
                _ => run,
            });
        let mut output = match result {
            Err(error) if B::Program::concerns_one_run(&error) => {
                return Ok((self.lost = Some(error), None).1);
            }
            result => result?.output,
        };
        if matches!(output.ending, Ending::Stopped(_)) {
            output.stdout = text::shorten(&output.stdout, 64 << 10);
        }
        Ok(Some((output, limits)))
    }
}

fn length_if_legal(rules: &Rules, case: &Case, meant: &str) -> Option<usize> {
    let any_path = Rules { answer: AnswerKind::Path, ..rules.clone() };
    meant.parse().ok().or(any_path.accepts(&case.puzzles[0], meant).then_some(meant.len()))
}

fn is_starved(output: &Output) -> bool {
    let signs = ["EOFError", "NoSuchElementException"];
    signs.iter().any(|sign| output.crash_report.contains(sign))
}

fn then(attempt: &Attempt, cost: u32, typed: impl IntoIterator<Item = Typed>) -> Attempt {
    let mut next = Attempt { cost: attempt.cost + cost, ..attempt.clone() };
    next.typed.extend(typed);
    next
}

/// What the program may be waiting for.
fn continuations(routes: &Routes, attempt: &Attempt, output: &Output) -> Vec<Attempt> {
    let Routes { clues, .. } = routes;
    let has_had_enough =
        clues.tells_when_starved && !is_starved(output) || attempt.typed.contains(&Typed::Pauses);
    if !clues.reads_stdin || has_had_enough {
        return Vec::new();
    }
    let mut next = Vec::new();
    if !attempt.has_the_board {
        next.extend(routes.boards().into_iter().map(|Boards { cost, blank, typed }| {
            let mut next = then(attempt, cost, typed);
            (next.has_the_board, next.route.blank) = (true, blank);
            next
        }));
        let sizes = script::sizes(clues, routes.goal.shape()).into_iter();
        let has_a_size = attempt.typed.iter().any(|typed| matches!(typed, Typed::Size(_)));
        next.extend(sizes.filter(|_| !has_a_size).map(|(cost, size)| then(attempt, cost, [size])));
    }
    // Where nothing shows that it waits, a board that it did not understand is the likelier cause.
    let doubt = if attempt.has_the_board && !is_starved(output) && !attempt.typed.is_empty() {
        2
    } else {
        0
    };
    if attempt.typed.iter().filter(|typed| matches!(typed, Typed::Key(_))).count() < MAX_KEYS {
        let mut keys = menu::keys(if is_starved(output) {
            last_prompt(&output.stdout)
        } else {
            &output.stdout
        });
        keys.extend(keys.iter().all(|(_, key)| key != "1").then(|| (5, "1".into())));
        keys.extend((!attempt.has_the_board).then(|| (4, String::new())));
        next.extend(
            keys.into_iter().map(|(cost, key)| then(attempt, cost + doubt, [Typed::Key(key)])),
        );
    }
    next.extend(
        (attempt.has_the_board && is_starved(output)).then(|| then(attempt, 3, [Typed::Pauses])),
    );
    next
}

fn last_prompt(printed: &str) -> &str {
    &printed[printed.trim_end().rmatch_indices('\n').nth(9).map_or(0, |(at, _)| at)..]
}

fn ways_out(attempt: &Attempt, output: &Output) -> Vec<Attempt> {
    let tried = attempt.typed.iter().filter(|typed| matches!(typed, Typed::Leave(_))).count();
    let keys = menu::ways_out(&output.stdout).into_iter().filter(|_| tried < MAX_KEYS_TO_LEAVE);
    // Before all else, since the board has been understood.
    keys.map(|key| Attempt { cost: 0, ..then(attempt, 0, [Typed::Leave(key)]) }).collect()
}

fn finished(
    routes: &Routes,
    attempt: &Attempt,
    mut form: Adaptation,
    lenient: Lenient,
    output: &Output,
) -> Adaptation {
    let own = &routes.problem.convention;
    let changes = &mut form.changes;
    changes.extend(script::changes(&attempt.typed, routes.own_style()));
    let has_typed_the_board = attempt.typed.iter().any(|typed| matches!(typed, Typed::Start(_)));
    changes.extend(
        (has_typed_the_board && form.blank != own.blank).then(|| Change::Blank(form.blank.clone())),
    );
    changes.extend(Change::of_reader(&lenient.reader, own, &routes.problem.rules));
    form.output_file = form.output_file.filter(|_| lenient.source == Source::File);
    changes.extend(match &form.output_file {
        Some(name) => {
            (own.output.file.as_ref() != Some(name)).then(|| Change::OutputFile(name.clone()))
        }
        None => (own.output.file.is_some() || form.is_called && lenient.source == Source::Printed)
            .then_some(Change::Printed),
    });
    let ending = if is_starved(output) { Change::Pause } else { Change::ExitStatus };
    changes.extend(lenient.usual_failure.as_ref().map(|_| ending));
    changes.extend(routes.clues.has_sleeps.then_some(Change::Sleep));
    let mut said = Vec::new();
    changes.retain(|change| !said.contains(change) && (said.push(change.clone()), true).1);
    Adaptation { lenient: Some(lenient), ..form }
}
