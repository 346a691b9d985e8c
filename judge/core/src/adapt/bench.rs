//! Builds and runs the working copies of one submission, and charges that to a budget.

use std::collections::HashMap;
use std::time::Duration;

use super::Adaptation;
use super::routes::Routes;
use crate::base::text;
use crate::convention::lenient::all_said;
use crate::run::executor::{Executor, run_case};
use crate::run::host::Host;
use crate::{Case, Convention, Delivery, Digest, Ending, Language, Limit, Limits, Output, Puzzle};

const OUTPUT_BYTES: u64 = 4 << 20;
/// Only this much is kept of what a program printed before it was stopped.
const OUTPUT_BYTES_IF_STOPPED: usize = 64 << 10;
const OUTPUT_BYTES_REMEMBERED: usize = 16 << 10;
/// A program may say the same of a board that it has misread as of one that it has read, so more
/// than one such run is remembered.
const MOST_ALIKE: usize = 4;
/// A run that fills its output counts as this many.
const RUNS_FOR_A_FLOOD: usize = 4;
/// A run that takes this part of its time counts as the same part of a time-out.
const SLOW_PART: u32 = 3;

pub struct Bench<'a, H: Host> {
    pub host: &'a H,
    /// Each working copy is built once. It is `None` here if it does not build.
    programs: HashMap<Digest, Option<H::Executor>>,
    /// How many runs may still be made. A slow one, and a build, count as several.
    pub budget: usize,
    /// Why a run was lost, which may have been the one that mattered.
    pub lost: Option<H::Error>,
    /// Of the runs that have said the same of one board, it has the first few.
    pub past_runs: Vec<PastRun>,
}

/// What a program has said of a board, and how it was given that.
pub struct PastRun {
    pub adaptation: Adaptation,
    pub puzzle: Puzzle,
    pub said: String,
}

/// What a run gave, and the limits that it had.
pub struct BenchRun {
    pub output: Output,
    pub limits: Limits,
}

/// How long a run in some language may take, and how much each thing takes from the budget.
struct Tariff {
    most_cpu: Duration,
    run: usize,
    build: usize,
    timeout: usize,
}

impl Tariff {
    fn of(language: Language) -> Self {
        match language {
            Language::Python => Self {
                most_cpu: Duration::from_millis(2500),
                run: 1,
                build: 4,
                timeout: 60,
            },
            Language::Java => Self {
                most_cpu: Duration::from_millis(2500),
                run: 3,
                build: 20,
                timeout: 60,
            },
            _ => Self {
                most_cpu: Duration::from_millis(600),
                run: 1,
                build: 20,
                timeout: 15,
            },
        }
    }

    fn for_a_run(&self, output: &Output) -> usize {
        match output.ending {
            Ending::Stopped(Limit::Output) => RUNS_FOR_A_FLOOD * self.run,
            Ending::Stopped(_) => self.timeout,
            // A search that meets every board, as on one that was garbled, may still end in time.
            _ if output.cpu > self.most_cpu / SLOW_PART => self.timeout / SLOW_PART as usize,
            _ => self.run,
        }
    }
}

impl<'a, H: Host> Bench<'a, H> {
    pub fn new(host: &'a H) -> Self {
        Self {
            host,
            programs: HashMap::new(),
            budget: 0,
            lost: None,
            past_runs: Vec::new(),
        }
    }

    /// `convention` is the adaptation's. It gives `None` if the working copy does not build, or if
    /// the run is lost.
    pub fn run(
        &mut self,
        routes: &Routes,
        adaptation: &Adaptation,
        convention: &Convention,
        case: &Case,
    ) -> Result<Option<BenchRun>, H::Error> {
        let tariff = Tariff::of(routes.submission.language);
        let digest = adaptation.program_digest();
        if !self.programs.contains_key(&digest) {
            self.spend(tariff.build);
            let program = self.build(routes, adaptation)?;
            self.programs.insert(digest.clone(), program);
        }
        let Some(Some(program)) = self.programs.get_mut(&digest) else {
            return Ok(None);
        };

        let limits = Limits {
            cpu: program.limits().cpu.min(tariff.most_cpu),
            output_bytes: OUTPUT_BYTES,
            ..program.limits()
        };
        let mut output = match run_case(program, &routes.part.terms.rules, convention, case, limits)
        {
            Ok(judged) => judged.output,
            Err(error) if H::Executor::concerns_one_run(&error) => {
                self.spend(tariff.run);
                self.lost = Some(error);
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        self.spend(tariff.for_a_run(&output));
        if matches!(output.ending, Ending::Stopped(_)) {
            output.stdout = text::shorten(&output.stdout, OUTPUT_BYTES_IF_STOPPED);
        }
        self.remember(adaptation, &case.puzzles[0], &output);
        Ok(Some(BenchRun { output, limits }))
    }

    fn remember(&mut self, adaptation: &Adaptation, puzzle: &Puzzle, output: &Output) {
        let said = text::shorten(&all_said(output), OUTPUT_BYTES_REMEMBERED);
        let is_the_same = |run: &&PastRun| run.puzzle.board == puzzle.board && run.said == said;
        if self.past_runs.iter().filter(is_the_same).count() < MOST_ALIKE {
            self.past_runs.push(PastRun {
                adaptation: adaptation.clone(),
                puzzle: puzzle.clone(),
                said,
            });
        }
    }

    fn build(
        &self,
        routes: &Routes,
        adaptation: &Adaptation,
    ) -> Result<Option<H::Executor>, H::Error> {
        // With no file for its answer, all that the program prints is kept. A program that is built
        // to be typed at can be given its input at once too.
        let printing = Adaptation {
            output_file: None,
            delivery: Delivery::Typed,
            ..adaptation.clone()
        };
        let terms = printing.terms(&routes.part.terms);
        let submission = adaptation.submission(routes.submission);
        match self.host.build(&submission, &terms)? {
            Ok(program) => Ok(Some(self.host.executor(&program))),
            Err(_) => Ok(None),
        }
    }

    fn spend(&mut self, runs: usize) {
        self.budget = self.budget.saturating_sub(runs);
    }
}
