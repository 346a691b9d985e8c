//! Tries the likeliest attempt first, and lets what the program does suggest the next. An attempt
//! that passes is then stripped of all that it does not need.

use std::collections::{BTreeMap, HashSet};

use super::attempt::InputAttempt;
use super::bench::Bench;
use super::goal_order::{self, Order};
use super::routes::Routes;
use super::trial::{Trial, TrialOutcome};
use super::{Adaptation, Discovery, replies};
use crate::convention::lenient::is_unfinished;
use crate::examine::diagnosis::Change;
use crate::run::host::Host;
use crate::{Case, Digest, Ending, InputWanted, Output};

/// An attempt that costs more than this is never tried.
const MAX_COST: u32 = 15;
/// Once the program has given a wrong answer, only another key could better it.
const RUNS_AFTER_AN_ANSWER: usize = 30;

/// Searches until an attempt passes every one of `trials`, or `budget` runs have been made.
pub fn run<H: Host>(
    bench: &mut Bench<H>,
    routes: &Routes,
    trials: &[Case],
    budget: usize,
) -> Result<Discovery, H::Error> {
    bench.budget = budget;
    let mut search = AdaptationSearch {
        bench,
        routes,
        trials,
    };
    search.run()
}

struct AdaptationSearch<'s, 'a, H: Host> {
    bench: &'s mut Bench<'a, H>,
    routes: &'s Routes<'s>,
    trials: &'s [Case],
}

/// The attempts that wait to be tried. The cheapest is next, and of equals the oldest.
#[derive(Default)]
struct AttemptQueue {
    by_cost_and_age: BTreeMap<(u32, usize), InputAttempt>,
    added: usize,
}

/// An attempt that has passed every trial, with its output for the first.
struct Passed {
    attempt: InputAttempt,
    adaptation: Box<Adaptation>,
    output: Output,
}

/// How a program does when it is given the board and the goal in the order that it means.
enum InTrueOrder {
    Passes(Box<Passed>),
    /// This says what is wrong with its answers.
    Fails(Discovery),
}

impl AttemptQueue {
    fn add(&mut self, attempts: Vec<InputAttempt>) {
        for attempt in attempts {
            if attempt.cost <= MAX_COST {
                self.added += 1;
                self.by_cost_and_age
                    .insert((attempt.cost, self.added), attempt);
            }
        }
    }

    fn pop(&mut self) -> Option<InputAttempt> {
        let (_, attempt) = self.by_cost_and_age.pop_first()?;
        Some(attempt)
    }
}

impl<H: Host> AdaptationSearch<'_, '_, H> {
    fn run(&mut self) -> Result<Discovery, H::Error> {
        let routes = self.routes;
        let mut queue = AttemptQueue::default();
        queue.add(routes.all());
        let mut first_flawed = None;
        let mut tried = HashSet::new();
        while self.bench.budget > 0
            && let Some(attempt) = queue.pop()
        {
            // One line may be typed for two reasons, as a size and as a key.
            if !tried.insert(Digest::of(&attempt.adaptation(routes.goal.shape()))) {
                continue;
            }
            match self.try_one(&attempt)? {
                TrialOutcome::Right(adaptation, output) => {
                    return self.settle(Passed {
                        attempt,
                        adaptation,
                        output,
                    });
                }
                TrialOutcome::Flawed(discovery) => {
                    first_flawed.get_or_insert(discovery);
                    self.bench.budget = self.bench.budget.min(RUNS_AFTER_AN_ANSWER);
                }
                TrialOutcome::Wrong(output) => queue.add(replies::to(routes, &attempt, &output)),
                TrialOutcome::Nothing => {}
            }
        }
        Ok(first_flawed.unwrap_or(Discovery::Nothing))
    }

    /// Makes the final adaptation of an attempt that has passed.
    fn settle(&mut self, passed: Passed) -> Result<Discovery, H::Error> {
        let passed = self.plainest(passed)?;
        let mut passed = match self.in_the_true_order(passed)? {
            InTrueOrder::Passes(passed) => passed,
            InTrueOrder::Fails(discovery) => return Ok(discovery),
        };
        if let Some(change) = self.need_of_a_person(&passed)?
            && !passed.adaptation.changes.contains(&change)
        {
            passed.adaptation.changes.push(change);
        }
        // Its sleeps stay out in any case, since the cases would take long with them.
        if self.fails_with_its_sleeps(&passed)? {
            passed.adaptation.changes.push(Change::Sleep);
        }
        Ok(Discovery::Adapted(passed.adaptation))
    }

    /// A program that sleeps after its answer fails too, though the trials would excuse that.
    fn fails_with_its_sleeps(&mut self, passed: &Passed) -> Result<bool, H::Error> {
        let Some(sleeping) = passed.attempt.with_its_sleeps() else {
            return Ok(false);
        };
        match self.passes(sleeping)? {
            Some(slept) => Ok(is_unfinished(&slept.output) && !is_unfinished(&passed.output)),
            None => Ok(true),
        }
    }

    /// Why the program fails when it is not typed at, if it does. One that waits after its answer
    /// may well end quietly at the end of its input.
    fn need_of_a_person(&mut self, passed: &Passed) -> Result<Option<Change>, H::Error> {
        let change = match passed.output.input_wanted {
            InputWanted::More => Change::Pause,
            InputWanted::NoMore if !is_unfinished(&passed.output) => Change::Typed,
            InputWanted::NoMore | InputWanted::Unknown => return Ok(None),
        };
        let Some(reader) = &passed.adaptation.lenient else {
            return Ok(None);
        };
        let trial = Trial::new(self.routes, &passed.attempt);
        if trial.passes_at_once(self.bench, &self.trials[0], reader)? {
            return Ok(None);
        }
        Ok(Some(change))
    }

    /// Takes out one thing after another, so that the student is not told to change what works
    /// already.
    fn plainest(&mut self, passed: Passed) -> Result<Passed, H::Error> {
        let own_blank = &self.routes.part.terms.convention.blank;
        let mut plainer = passed.attempt.with_a_line_less();
        if goal_order::asked_in(&passed.output.stdout).is_none() {
            plainer.extend(passed.attempt.with_a_key_for_the_goal());
        }
        plainer.extend(passed.attempt.with_blank(own_blank));
        if let Some(own_style) = self.routes.own_style() {
            plainer.extend(passed.attempt.with_style(own_style));
        }
        for attempt in plainer {
            if let Some(passed_too) = self.passes(attempt)? {
                return self.plainest(passed_too);
            }
        }
        Ok(passed)
    }

    /// It is as far from the goal to a board as back, so a program that reads both may pass in the
    /// wrong order, and so get round a fault of its heuristic. Its prompts say which order is its
    /// own. Where they do not, it must be right in both.
    fn in_the_true_order(&mut self, mut passed: Passed) -> Result<InTrueOrder, H::Error> {
        if let Some(swapped) = passed.attempt.with_the_boards_swapped() {
            match goal_order::asked_in(&passed.output.stdout) {
                Some(order) if order == swapped.original_order => {}
                Some(_) => return self.in_the_prompted_order(passed, swapped.attempt),
                None => {
                    if let Some(other) = self.passes(swapped.attempt)? {
                        passed = match swapped.original_order {
                            Order::GoalLast => in_both_orders(passed, other),
                            Order::GoalFirst => in_both_orders(other, passed),
                        };
                    }
                }
            }
        }
        Ok(InTrueOrder::Passes(Box::new(passed)))
    }

    /// The program has `passed` in one order, but its prompts ask for that of `prompted`.
    fn in_the_prompted_order(
        &mut self,
        passed: Passed,
        prompted: InputAttempt,
    ) -> Result<InTrueOrder, H::Error> {
        let rules = &self.routes.part.terms.rules;
        match self.try_one(&prompted)? {
            TrialOutcome::Right(adaptation, output) => Ok(InTrueOrder::Passes(Box::new(Passed {
                attempt: prompted,
                adaptation,
                output,
            }))),
            TrialOutcome::Flawed(discovery) => Ok(InTrueOrder::Fails(discovery)),
            // Only a count can be right in the wrong order. A time-out may be the machine's doing.
            TrialOutcome::Wrong(output)
                if passed.adaptation.reads_a_count(rules) && output.ending == Ending::Exited(0) =>
            {
                Ok(InTrueOrder::Fails(Discovery::Nothing))
            }
            _ => Ok(InTrueOrder::Passes(Box::new(passed))),
        }
    }

    fn passes(&mut self, attempt: InputAttempt) -> Result<Option<Passed>, H::Error> {
        let TrialOutcome::Right(adaptation, output) = self.try_one(&attempt)? else {
            return Ok(None);
        };
        Ok(Some(Passed {
            attempt,
            adaptation,
            output,
        }))
    }

    fn try_one(&mut self, attempt: &InputAttempt) -> Result<TrialOutcome, H::Error> {
        Trial::new(self.routes, attempt).run(self.bench, self.trials)
    }
}

/// Joins the two, so that every case is run in both orders. The goal usually comes last.
fn in_both_orders(mut goal_last: Passed, goal_first: Passed) -> Passed {
    for change in &mut goal_last.adaptation.changes {
        if matches!(change, Change::Goal { .. }) {
            *change = Change::GoalToo;
        }
    }
    goal_last.adaptation.other_order = Some(goal_first.adaptation);
    goal_last
}
