//! Times one program on board after board, within a budget.

use std::time::Duration;

use super::WhyUnknown;
use super::decision::{Baseline, Cost};
use crate::convention::lenient::holds_the_answer;
use crate::problem::Oracle;
use crate::run::executor::{Executor, Judged, probe_case};
use crate::{Case, Fault, Terms};

const BUDGET: Duration = Duration::from_secs(30);
const MAX_CPU: Duration = Duration::from_secs(3);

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
    one_move: Case,
    baseline_costs: Vec<Cost>,
    memory_bytes: u64,
    spent: Duration,
    /// Of the boards other than the baseline's.
    runs: usize,
    right: usize,
}

impl<'a, E: Executor> Stopwatch<'a, E> {
    pub fn new(oracle: &Oracle, terms: &'a Terms, program: &'a mut E) -> Self {
        let near = oracle
            .goal()
            .successors()
            .next()
            .expect("the blank can move")
            .1;
        let one_move = oracle.case_of(near).expect("it is one move from the goal");
        let (baseline_costs, memory_bytes, spent, runs, right) = Default::default();
        Self {
            terms,
            program,
            one_move,
            baseline_costs,
            memory_bytes,
            spent,
            runs,
            right,
        }
    }

    pub fn time(&mut self, case: &Case) -> Result<Cost, Stop<E::Error>> {
        let (cost, is_right, _) = self.run(case)?;
        (self.runs, self.right) = (self.runs + 1, self.right + usize::from(is_right));
        // It may be solving a board of its own.
        if self.runs >= 3 && self.right == 0 {
            Err(WhyUnknown::WrongAnswers.into())
        } else {
            Ok(cost)
        }
    }

    /// From all its runs so far, and this many more.
    pub fn time_baseline(&mut self, runs: usize) -> Result<Baseline, Stop<E::Error>> {
        for _ in 0..runs {
            let (cost, _, memory_bytes) = self.run(&self.one_move.clone())?;
            self.baseline_costs.push(cost);
            self.memory_bytes = self.memory_bytes.max(memory_bytes);
        }
        self.baseline().ok_or(WhyUnknown::Unclear.into())
    }

    pub fn baseline(&self) -> Option<Baseline> {
        Baseline::of(
            &self.baseline_costs,
            self.memory_bytes,
            self.program.language(),
        )
    }

    pub fn was_mostly_right(&self) -> bool {
        5 * self.right >= 4 * self.runs
    }

    fn run(&mut self, case: &Case) -> Result<(Cost, bool, u64), Stop<E::Error>> {
        if self.spent > BUDGET {
            return Err(WhyUnknown::TooSlow.into());
        }
        let Terms {
            rules, convention, ..
        } = self.terms;
        let judged =
            probe_case(self.program, rules, convention, case, MAX_CPU).map_err(Stop::Error)?;
        let Judged {
            output,
            answer,
            fault,
        } = judged.ok_or(WhyUnknown::WrongAnswers)?;
        self.spent += output.cpu;
        let is_right = match (fault, answer.meant()) {
            (None, _) => true,
            (Some(Fault::Wrong(_)), Some(text)) => {
                holds_the_answer(convention, rules, &case.puzzles[0], text)
            }
            (Some(Fault::TooSlow { .. } | Fault::Asleep { .. } | Fault::TooMuchMemory), _) => {
                return Err(WhyUnknown::TooSlow.into());
            }
            _ => return Err(WhyUnknown::WrongAnswers.into()),
        };
        let ms = (output.cpu.as_secs_f64() * 1e5).round() / 100.0;
        Ok((
            Cost {
                ms,
                pages: output.pages_touched as f64,
            },
            is_right,
            output.peak_memory_bytes,
        ))
    }
}
