//! Times one program on board after board, within a budget.

use std::time::Duration;

use super::WhyUnknown;
use super::decision::{Baseline, Cost};
use crate::diagnosis::contains_the_answer;
use crate::error::Error;
use crate::problem::{Case, Problem};
use crate::runner::{Limits, Sandbox};
use crate::toolchain::{Program, Reply};
use crate::verdict::{self, Fault};

const BUDGET: Duration = Duration::from_secs(30);
const MAX_CPU: Duration = Duration::from_secs(3);

pub enum Stop {
    WhyUnknown(WhyUnknown),
    Error(Error),
}

impl From<WhyUnknown> for Stop {
    fn from(why_unknown: WhyUnknown) -> Self {
        Self::WhyUnknown(why_unknown)
    }
}

pub struct Stopwatch<'a> {
    problem: &'a Problem,
    program: &'a Program,
    sandbox: Sandbox,
    one_move: Case,
    baseline_costs: Vec<Cost>,
    memory_bytes: u64,
    spent: Duration,
    /// Of the boards other than the baseline's.
    runs: usize,
    right: usize,
}

impl<'a> Stopwatch<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program) -> Result<Self, Error> {
        let near = problem.rules.goal.successors().next().expect("the blank can move").1;
        let one_move = problem.case_of(near).expect("it is one move from the goal");
        let sandbox = Sandbox::open(&program.launch)?;
        let (baseline_costs, memory_bytes, spent, runs, right) = Default::default();
        Ok(Self {
            problem,
            program,
            sandbox,
            one_move,
            baseline_costs,
            memory_bytes,
            spent,
            runs,
            right,
        })
    }

    pub fn time(&mut self, case: &Case) -> Result<Cost, Stop> {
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
    pub fn time_baseline(&mut self, runs: usize) -> Result<Baseline, Stop> {
        for _ in 0..runs {
            let (cost, _, memory_bytes) = self.run(&self.one_move.clone())?;
            self.baseline_costs.push(cost);
            self.memory_bytes = self.memory_bytes.max(memory_bytes);
        }
        self.baseline().ok_or(WhyUnknown::Unclear.into())
    }

    pub fn baseline(&self) -> Option<Baseline> {
        Baseline::of(&self.baseline_costs, self.memory_bytes, self.program.language)
    }

    pub fn was_mostly_right(&self) -> bool {
        5 * self.right >= 4 * self.runs
    }

    fn run(&mut self, case: &Case) -> Result<(Cost, bool, u64), Stop> {
        if self.spent > BUDGET {
            return Err(WhyUnknown::TooSlow.into());
        }
        let limits = Limits { cpu: self.program.limits.cpu.min(MAX_CPU), ..self.program.limits };
        let input = self.problem.input.case(case);
        let raw = self.sandbox.run(input.as_bytes(), limits, &|| false);
        let raw = raw.map_err(|error| Stop::Error(error.into()))?;
        let run = self.program.interpret(&raw).map_err(|_| WhyUnknown::WrongAnswers)?;
        self.spent += run.cpu;
        let rules = &self.problem.rules;
        let is_right = match (verdict::judge(rules, case, limits, &run), &run.reply) {
            (Ok(()), _) => true,
            (Err(Fault::Wrong(_)), Reply::Text(text)) => {
                contains_the_answer(rules, &case.puzzles[0], text)
            }
            (Err(Fault::TooSlow { .. } | Fault::Asleep { .. } | Fault::TooMuchMemory), _) => {
                return Err(WhyUnknown::TooSlow.into());
            }
            _ => return Err(WhyUnknown::WrongAnswers.into()),
        };
        let ms = (run.cpu.as_secs_f64() * 1e5).round() / 100.0;
        Ok((Cost { ms, pages: raw.pages_touched as f64 }, is_right, run.peak_memory_bytes))
    }
}
