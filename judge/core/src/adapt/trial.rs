//! Puts one attempt to the trial boards. Input takes a run for each guess. Output does not, since
//! every reader is held against the same run.

use std::collections::HashMap;
use std::time::Duration;

use super::attempt::Attempt;
use super::routes::Routes;
use super::{Adaptation, Discovery, Flaw, naming};
use crate::base::text;
use crate::convention::lenient::{
    Journey, Lenient, Objection, Reader, Said, Source, {self},
};
use crate::examine::diagnosis::Change;
use crate::run::executor::{Executor, run_case};
use crate::run::host::Host;
use crate::run::verdict;
use crate::{
    Case, Convention, Digest, Ending, Fault, Language, Limit, Limits, Output, Puzzle, Rules,
};

const TRIAL_OUTPUT_BYTES: u64 = 4 << 20;

pub struct Bench<'a, H: Host> {
    host: &'a H,
    programs: HashMap<Digest, Option<H::Executor>>,
    /// How many runs may still be made. A slow one, and a build, count as several.
    pub budget: usize,
    /// Why a run was lost, which may have been the one that mattered.
    pub lost: Option<H::Error>,
}

/// What one attempt has shown. Each output is that for the first board.
pub enum Shown {
    Right(Box<Adaptation>, Output),
    /// The program has taken the board in and answered, but its answer is wrong.
    Flawed(Discovery),
    /// It answered, and then did not end.
    Unending(Output),
    Wrong(Output),
    Nothing,
}

/// One attempt, as the program meets it.
struct Trial<'t> {
    routes: &'t Routes<'t>,
    attempt: &'t Attempt,
    form: Adaptation,
    convention: Convention,
    rules: Rules,
}

impl<'a, H: Host> Bench<'a, H> {
    pub fn new(host: &'a H) -> Self {
        Self {
            host,
            programs: HashMap::new(),
            budget: 0,
            lost: None,
        }
    }

    pub fn try_one(
        &mut self,
        routes: &Routes,
        boards: &[Case],
        attempt: &Attempt,
    ) -> Result<Shown, H::Error> {
        let trial = Trial::new(routes, attempt);
        let mut readers = Vec::new();
        let mut outputs: Vec<Output> = Vec::new();
        for case in boards {
            let Some((output, limits)) = self.run_once(&trial, case)? else {
                return Ok(Shown::Nothing);
            };
            let puzzle = &case.puzzles[0];
            if outputs.is_empty() && attempt.has_the_board {
                readers = trial.suggested(puzzle, &output);
            }
            if trial.answers_wrongly_where_asked(puzzle, &output) {
                readers.retain(|it| it.source == trial.asked_source());
            }
            let is_wrong = |it: &mut Lenient| {
                !trial
                    .rules
                    .accepts(puzzle, &trial.read(it, puzzle, &output))
            };
            let wrong: Vec<_> = readers.extract_if(.., is_wrong).collect();
            let Some(best) = readers.first() else {
                if let Some(discovery) = trial.too_long(wrong, puzzle, &output) {
                    return Ok(Shown::Flawed(discovery));
                }
                return Ok(Shown::Wrong(outputs.into_iter().next().unwrap_or(output)));
            };
            match verdict::of_the_ending(limits, &output) {
                Err(Fault::ExitStatus(_)) if lenient::failure_of(&output) == best.usual_failure => {
                }
                Err(_) if outputs.is_empty() => return Ok(Shown::Unending(output)),
                Err(_) => return Ok(Shown::Nothing),
                Ok(()) => {}
            }
            outputs.push(output);
        }
        Ok(match readers.into_iter().next() {
            Some(reader) => trial.conclude(reader, boards, outputs),
            None => Shown::Nothing,
        })
    }

    /// `None` if it does not build, or the run is lost.
    fn run_once(
        &mut self,
        trial: &Trial,
        case: &Case,
    ) -> Result<Option<(Output, Limits)>, H::Error> {
        let Trial {
            routes,
            form,
            convention,
            rules,
            ..
        } = trial;
        let (most_ms, per_run, per_build, per_timeout) = match routes.submission.language {
            Language::Python => (2500, 1, 4, 60),
            Language::Java => (2500, 3, 20, 60),
            _ => (600, 1, 20, 15),
        };
        let key = form.program_digest();
        if !self.programs.contains_key(&key) {
            self.budget = self.budget.saturating_sub(per_build);
            // So that all that it prints is kept.
            let terms = Adaptation {
                output_file: None,
                ..form.clone()
            }
            .terms(&routes.part.terms);
            let built = self
                .host
                .build(&form.submission(routes.submission), &terms)?;
            let executor = built.ok().map(|program| self.host.executor(&program));
            self.programs.insert(key.clone(), executor);
        }
        let Some(Some(program)) = self.programs.get_mut(&key) else {
            return Ok(None);
        };
        let cpu = program.limits().cpu.min(Duration::from_millis(most_ms));
        let limits = Limits {
            cpu,
            output_bytes: TRIAL_OUTPUT_BYTES,
            ..program.limits()
        };
        let result = run_case(program, rules, convention, case, limits);
        self.budget =
            self.budget
                .saturating_sub(match result.as_ref().map(|judged| judged.output.ending) {
                    Ok(Ending::Stopped(Limit::Output)) => 4 * per_run,
                    Ok(Ending::Stopped(_)) => per_timeout,
                    _ => per_run,
                });
        let mut output = match result {
            Err(error) if H::Executor::concerns_one_run(&error) => {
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

impl<'t> Trial<'t> {
    fn new(routes: &'t Routes, attempt: &'t Attempt) -> Self {
        let form = attempt.form(routes.goal.shape());
        let convention = form.convention(&routes.part.terms.convention);
        let rules = routes.part.terms.rules.clone();
        Self {
            routes,
            attempt,
            form,
            convention,
            rules,
        }
    }

    fn suggested(&self, puzzle: &Puzzle, output: &Output) -> Vec<Lenient> {
        let mut all = Vec::new();
        for source in Source::ALL {
            let Some(text) = source.text(output) else {
                continue;
            };
            let readers = Reader::suggested_by(&self.convention, &self.rules, puzzle, text);
            for reader in [Reader::Exact].into_iter().chain(readers) {
                let usual_failure = lenient::failure_of(output);
                all.push(Lenient {
                    source,
                    reader,
                    usual_failure,
                    claims: Vec::new(),
                });
            }
        }
        all
    }

    fn read(&self, reader: &Lenient, puzzle: &Puzzle, output: &Output) -> String {
        let answer = reader.decode(&self.convention, &self.rules, &[puzzle.question()], output);
        answer.meant().unwrap_or_default().trim_ascii().to_owned()
    }

    /// Where the problem takes the answer from.
    fn asked_source(&self) -> Source {
        if self.routes.part.terms.convention.output.file.is_some() {
            return Source::File;
        }
        if self.form.is_called {
            Source::Returned
        } else {
            Source::Printed
        }
    }

    /// Such a program has given its answer, whatever it says elsewhere.
    fn answers_wrongly_where_asked(&self, puzzle: &Puzzle, output: &Output) -> bool {
        let Some(text) = self.asked_source().text(output) else {
            return false;
        };
        let Some(meant) =
            Reader::Exact.read(&self.convention, &self.rules, puzzle.question(), text)
        else {
            return false;
        };
        let meant = meant.trim_ascii();
        // A function that prints its answer may return 0 or 1 as its status.
        lenient::length_of(meant) > Some(1) && !self.rules.accepts(puzzle, meant)
    }

    /// If one of the readers that have failed has found a legal path, it is not the shortest.
    fn too_long(
        &self,
        failed: Vec<Lenient>,
        puzzle: &Puzzle,
        output: &Output,
    ) -> Option<Discovery> {
        for reader in failed {
            if !reader.reader.reads_a_path() {
                continue;
            }
            if let Some(moves) = length_if_legal(puzzle, &self.read(&reader, puzzle, output)) {
                let flaw = Flaw::TooLong {
                    board: puzzle.board,
                    depth: puzzle.depth()?,
                    moves,
                };
                let mut changes = self.finished(reader, output).changes;
                changes.retain(|change| *change != Change::AmongText);
                return Some(Discovery::Flawed { flaw, changes });
            }
        }
        None
    }

    /// `reader` has found a right answer in each of `outputs`. The rest of them may still contradict it.
    fn conclude(&self, mut reader: Lenient, boards: &[Case], mut outputs: Vec<Output>) -> Shown {
        let is_as_asked = reader.reader == Reader::Exact && reader.source == self.asked_source();
        let mut all = Vec::new();
        for (case, output) in boards.iter().zip(&outputs) {
            let puzzle = &case.puzzles[0];
            let length = lenient::length_of(&self.read(&reader, puzzle, output)).unwrap_or(0);
            let journey = Journey {
                start: puzzle.board,
                goal: puzzle.goal,
                length,
            };
            all.push(Said {
                journey,
                text: lenient::all_said(output),
            });
        }
        let first = outputs.swap_remove(0);
        // A program with its board in its source may have an unsolvable one there too.
        let has_own_boards = self
            .form
            .changes
            .iter()
            .any(|change| matches!(change, Change::InSource(_)));
        if !is_as_asked
            && !has_own_boards
            && let Err(objection) = lenient::weigh_last_words(&all)
        {
            return Shown::Flawed(self.contradicted(objection, reader, &first));
        }
        if !is_as_asked {
            match lenient::claims_in(&self.convention, &self.rules, &all) {
                Ok(claims) => reader.claims = claims,
                Err(objection) => {
                    return Shown::Flawed(self.contradicted(objection, reader, &first));
                }
            }
        }
        Shown::Right(self.finished(reader, &first).into(), first)
    }

    fn contradicted(&self, objection: Objection, reader: Lenient, output: &Output) -> Discovery {
        let mut changes = self.finished(reader, output).changes;
        // What was read is not its answer, so nothing is said of how that is written.
        changes.retain(Change::is_of_input);
        Discovery::Flawed {
            flaw: Flaw::Contradicted(objection),
            changes,
        }
    }

    fn finished(&self, reader: Lenient, output: &Output) -> Adaptation {
        naming::finished(self.routes, self.attempt, self.form.clone(), reader, output)
    }
}

/// `meant` is a path, or the length of a legal one.
fn length_if_legal(puzzle: &Puzzle, meant: &str) -> Option<usize> {
    let is_legal = meant
        .parse()
        .is_ok_and(|path: npuzzle_solver::Path| puzzle.board.replay(&path) == Ok(puzzle.goal));
    meant.parse().ok().or(is_legal.then_some(meant.len()))
}
