//! Times one program on board after board, within a budget.

use std::time::Duration;

use super::WhyUnknown;
use super::baseline::{Baseline, Cost};
use crate::convention::lenient::holds_the_answer;
use crate::problem::Oracle;
use crate::run::executor::{Executor, Judged, probe_case};
use crate::{Case, Fault, Terms};

/// All the runs together may take this much processor time, and one run may take `MAX_CPU`.
const BUDGET: Duration = Duration::from_secs(30);
const MAX_CPU: Duration = Duration::from_secs(3);
/// A program that gets none of this many boards right may be solving a board of its own.
const RUNS_FOR_A_RIGHT_ANSWER: usize = 3;

/// Why the timing has ended without a kind of search.
pub enum Stop<E> {
    WhyUnknown(WhyUnknown),
    Error(E),
}

impl<E> From<WhyUnknown> for Stop<E> {
    fn from(why_unknown: WhyUnknown) -> Self {
        Self::WhyUnknown(why_unknown)
    }
}

pub struct Stopwatch<'a, E> {
    terms: &'a Terms,
    program: &'a mut E,
    /// The baseline is timed on this.
    one_move: Case,
    baseline_costs: Vec<Cost>,
    baseline_memory_bytes: u64,
    spent: Duration,
    /// Neither count includes the baseline's runs.
    runs: usize,
    right_runs: usize,
}

struct TimedRun {
    cost: Cost,
    is_right: bool,
    peak_memory_bytes: u64,
}

impl<'a, E: Executor> Stopwatch<'a, E> {
    pub fn new(oracle: &Oracle, terms: &'a Terms, program: &'a mut E) -> Self {
        let (_, neighbour) = oracle
            .goal()
            .successors()
            .next()
            .expect("the blank can move");
        Self {
            terms,
            program,
            one_move: oracle
                .case_of(neighbour)
                .expect("it is one move from the goal"),
            baseline_costs: Vec::new(),
            baseline_memory_bytes: 0,
            spent: Duration::ZERO,
            runs: 0,
            right_runs: 0,
        }
    }

    pub fn time(&mut self, case: &Case) -> Result<Cost, Stop<E::Error>> {
        let run = self.run(case)?;
        self.runs += 1;
        if run.is_right {
            self.right_runs += 1;
        }
        if self.runs >= RUNS_FOR_A_RIGHT_ANSWER && self.right_runs == 0 {
            return Err(WhyUnknown::WrongAnswers.into());
        }
        Ok(run.cost)
    }

    /// Gives the baseline from all its runs so far, and this many more.
    pub fn time_baseline(&mut self, more_runs: usize) -> Result<Baseline, Stop<E::Error>> {
        let case = self.one_move.clone();
        for _ in 0..more_runs {
            let run = self.run(&case)?;
            self.baseline_costs.push(run.cost);
            self.baseline_memory_bytes = self.baseline_memory_bytes.max(run.peak_memory_bytes);
        }
        self.baseline().ok_or(WhyUnknown::Unclear.into())
    }

    /// It is `None` until the baseline has been timed.
    pub fn baseline(&self) -> Option<Baseline> {
        Baseline::of(
            &self.baseline_costs,
            self.baseline_memory_bytes,
            self.program.language(),
        )
    }

    /// Whether four runs in five gave the right answer.
    pub fn was_mostly_right(&self) -> bool {
        5 * self.right_runs >= 4 * self.runs
    }

    fn run(&mut self, case: &Case) -> Result<TimedRun, Stop<E::Error>> {
        if self.spent > BUDGET {
            return Err(WhyUnknown::TooSlow.into());
        }
        let terms = self.terms;
        let judged = match probe_case(self.program, &terms.rules, &terms.convention, case, MAX_CPU)
        {
            Ok(Some(judged)) => judged,
            Ok(None) => return Err(WhyUnknown::WrongAnswers.into()),
            Err(error) => return Err(Stop::Error(error)),
        };
        let output = &judged.output;
        self.spent += output.cpu;
        let cost = Cost {
            // This rounds to a hundredth of a millisecond.
            ms: (output.cpu.as_secs_f64() * 1e5).round() / 100.0,
            pages: output.pages_touched as f64,
        };
        Ok(TimedRun {
            cost,
            is_right: is_right(terms, case, &judged)?,
            peak_memory_bytes: output.peak_memory_bytes,
        })
    }
}

/// An answer among other words counts as right. A run with no answer at all ends the timing.
fn is_right(terms: &Terms, case: &Case, judged: &Judged) -> Result<bool, WhyUnknown> {
    match &judged.fault {
        None => Ok(true),
        Some(Fault::Wrong(_)) => {
            let text = judged.answer.meant().ok_or(WhyUnknown::WrongAnswers)?;
            Ok(holds_the_answer(
                &terms.convention,
                &terms.rules,
                &case.puzzles[0],
                text,
            ))
        }
        Some(Fault::TooSlow { .. } | Fault::Asleep { .. } | Fault::TooMuchMemory) => {
            Err(WhyUnknown::TooSlow)
        }
        Some(_) => Err(WhyUnknown::WrongAnswers),
    }
}
