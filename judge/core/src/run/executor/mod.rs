//! The one function that runs a case and judges it, and the trait through which it runs a program.

mod audit;
pub mod call;
mod going_on;

use std::time::Duration;

pub use audit::{AuditAnswers, AuditQuestions, CallCount, SwapAnswer, SwapQuestion};

use crate::run::verdict;
use crate::{Answer, Case, Convention, Ending, Fault, Invocation, Language, Limits, Output, Rules};
use going_on::AdaptedCase;

/// Runs one program, which is built already.
pub trait Executor {
    /// A fault of the machine or of the judge. It never becomes a verdict.
    type Error;

    fn language(&self) -> Language;

    /// The problem's limits, with what the language needs beside them.
    fn limits(&self) -> Limits;

    fn run(&mut self, invocation: &Invocation, limits: Limits) -> Result<Output, Self::Error>;

    /// Runs the program while nothing else is running.
    fn run_alone(
        &mut self,
        invocation: &Invocation,
        limits: Limits,
    ) -> Result<Output, Self::Error> {
        self.run(invocation, limits)
    }

    /// Gives an error if a run has failed through the machine's fault. It is asked before the
    /// program is blamed.
    fn rule_out_the_machine(&self, _: Limits, _: &Output) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether only this run is lost, as when it comes to a module that is not installed.
    fn concerns_one_run(_: &Self::Error) -> bool {
        false
    }

    fn audit(&mut self, questions: &AuditQuestions) -> Result<AuditAnswers, Self::Error>;
}

/// One run, with the answer that was read from it and what was wrong, if anything.
pub struct Judged {
    pub output: Output,
    pub answer: Answer,
    pub fault: Option<Fault>,
}

/// Runs one case and judges it. Cases, hunts, probes and hints all come through here.
pub fn run_case<E: Executor>(
    executor: &mut E,
    rules: &Rules,
    convention: &Convention,
    case: &Case,
    limits: Limits,
) -> Result<Judged, E::Error> {
    let questions = case.questions();
    let invocation = convention.encode(executor.language(), &questions);
    let mut output = executor.run(&invocation, limits)?;
    if verdict::deserves_a_run_alone(limits, &output) {
        output = executor.run_alone(&invocation, limits)?;
    }
    if convention.lenient.is_some() {
        let adapted = AdaptedCase {
            rules,
            convention,
            case,
            limits,
        };
        output = adapted.excuse(executor, output)?;
    }
    let answer = convention.decode(executor.language(), rules, &questions, &output);
    if let Some(lenient) = &convention.lenient
        && lenient.excuses(rules, &output, &answer)
    {
        output.ending = Ending::Exited(0);
    }
    let fault = verdict::judge(rules, &case.puzzles, limits, &output, &answer).err();
    if fault.is_some() {
        executor.rule_out_the_machine(limits, &output)?;
    } else if let Some(other_order) = &convention.other_order {
        // A heuristic that is made for one goal is only slow in the wrong order, which is no fault.
        let other = run_case(executor, rules, other_order, case, limits)?;
        if matches!(other.fault, Some(Fault::Wrong(_))) {
            return Ok(other);
        }
    }
    Ok(Judged {
        output,
        answer,
        fault,
    })
}

/// Runs a case only for advice, so the run is cut short and must not cost a score. It gives `None`
/// if the run is lost.
pub fn probe_case<E: Executor>(
    executor: &mut E,
    rules: &Rules,
    convention: &Convention,
    case: &Case,
    most_cpu: Duration,
) -> Result<Option<Judged>, E::Error> {
    let limits = Limits {
        cpu: executor.limits().cpu.min(most_cpu),
        ..executor.limits()
    };
    match run_case(executor, rules, convention, case, limits) {
        Ok(judged) => Ok(Some(judged)),
        Err(error) if E::concerns_one_run(&error) => Ok(None),
        Err(error) => Err(error),
    }
}
