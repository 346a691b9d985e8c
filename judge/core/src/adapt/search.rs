//! Tries the likeliest form first, and lets what the program does suggest the next. A form that
//! passes is then stripped of all that it does not need.

use std::collections::BTreeMap;

use super::attempt::Attempt;
use super::goal_order::{
    Order, {self},
};
use super::routes::Routes;
use super::trial::{Bench, Shown};
use super::{Adaptation, Discovery};
use crate::examine::diagnosis::Change;
use crate::run::host::Host;
use crate::{Case, Ending, Output};

const MAX_COST: u32 = 14;
/// Once the program has given a wrong answer, only another key could better it.
const RUNS_AFTER_AN_ANSWER: usize = 30;

pub struct Search<'s, 'a, H: Host> {
    pub bench: &'s mut Bench<'a, H>,
    pub routes: &'s Routes<'s>,
    pub trials: &'s [Case],
}

/// An attempt that has passed every trial, with its output for the first.
struct Passed {
    attempt: Attempt,
    form: Adaptation,
    output: Output,
}

impl<H: Host> Search<'_, '_, H> {
    pub fn run(&mut self, budget: usize) -> Result<Discovery, H::Error> {
        let routes = self.routes;
        let mut queue = BTreeMap::new();
        let mut made = 0;
        let mut flawed = None;
        let mut next = routes.all();
        self.bench.budget = budget;
        while self.bench.budget > 0 {
            for attempt in next.drain(..).filter(|attempt| attempt.cost <= MAX_COST) {
                made += 1;
                queue.insert((attempt.cost, made), attempt);
            }
            let Some((_, attempt)) = queue.pop_first() else {
                break;
            };
            match self.bench.try_one(routes, self.trials, &attempt)? {
                Shown::Right(form, output) => {
                    return self.settle(Passed {
                        attempt,
                        form: *form,
                        output,
                    });
                }
                Shown::Flawed(found) => {
                    flawed.get_or_insert(found);
                    self.bench.budget = self.bench.budget.min(RUNS_AFTER_AN_ANSWER);
                }
                Shown::Unending(output) => next = attempt.ways_out(&output),
                Shown::Wrong(output) => {
                    next = attempt.continuations(
                        routes.clues,
                        routes.boards(),
                        routes.goal.shape(),
                        &output,
                    );
                }
                Shown::Nothing => {}
            }
        }
        Ok(flawed.unwrap_or_default())
    }

    fn settle(&mut self, passed: Passed) -> Result<Discovery, H::Error> {
        let passed = self.plainest(passed)?;
        let Passed {
            attempt, mut form, ..
        } = match self.in_the_true_order(passed)? {
            Ok(passed) => passed,
            Err(flawed) => return Ok(flawed),
        };
        // Its sleeps stay out in any case, since the cases would take long with them.
        if let Some(sleeping) = attempt.with_its_sleeps()
            && self.passes(sleeping)?.is_none()
        {
            form.changes.push(Change::Sleep);
        }
        Ok(Discovery::Form(form.into()))
    }

    /// Takes out one thing after another, so that the student is not told to change what works already.
    fn plainest(&mut self, passed: Passed) -> Result<Passed, H::Error> {
        let own = &self.routes.part.terms.convention;
        let mut plainer = passed.attempt.with_a_line_less();
        plainer.extend(passed.attempt.with_blank(&own.blank));
        plainer.extend(
            self.routes
                .own_style()
                .and_then(|style| passed.attempt.with_style(style)),
        );
        for attempt in plainer {
            if let Some(found) = self.passes(attempt)? {
                return self.plainest(found);
            }
        }
        Ok(passed)
    }

    /// It is as far from the goal to a board as back, so a program that reads both may pass in the
    /// wrong order, and so get round a fault of its heuristic. Its prompts say which order is its
    /// own. Where they do not, it must be right in both. The error is what is wrong with its answers in its own.
    fn in_the_true_order(&mut self, passed: Passed) -> Result<Result<Passed, Discovery>, H::Error> {
        let Some((order, swapped)) = passed.attempt.with_the_boards_swapped() else {
            return Ok(Ok(passed));
        };
        let prompted = goal_order::asked_in(&passed.output.stdout);
        if prompted == Some(order) {
            return Ok(Ok(passed));
        }
        let other = match self.bench.try_one(self.routes, self.trials, &swapped)? {
            Shown::Right(form, output) => Passed {
                attempt: swapped,
                form: *form,
                output,
            },
            Shown::Flawed(flawed) if prompted.is_some() => return Ok(Err(flawed)),
            // Only a count can be right in the wrong order. A time-out may be the machine's doing.
            Shown::Wrong(output)
                if prompted.is_some()
                    && passed.form.reads_a_count()
                    && output.ending == Ending::Exited(0) =>
            {
                return Ok(Err(Discovery::Nothing));
            }
            _ => return Ok(Ok(passed)),
        };
        if prompted.is_some() {
            return Ok(Ok(other));
        }
        let (mut usual, rare) = if order == Order::GoalLast {
            (passed, other)
        } else {
            (other, passed)
        };
        for change in &mut usual.form.changes {
            if matches!(change, Change::Goal { .. }) {
                *change = Change::GoalToo;
            }
        }
        usual.form.other_order = Some(rare.form.into());
        Ok(Ok(usual))
    }

    fn passes(&mut self, attempt: Attempt) -> Result<Option<Passed>, H::Error> {
        Ok(
            match self.bench.try_one(self.routes, self.trials, &attempt)? {
                Shown::Right(form, output) => Some(Passed {
                    attempt,
                    form: *form,
                    output,
                }),
                _ => None,
            },
        )
    }
}
