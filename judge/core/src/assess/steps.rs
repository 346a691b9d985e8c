//! The steps that `outline.rs` puts in order. Each takes its result from the memo if it can, and
//! otherwise runs the program and keeps what it finds.

use std::cell::OnceCell;
use std::convert::Infallible;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::built::Built;
use super::memo::{self, Entry, Memo};
use super::tools::Tools;
use super::{Look, MethodScope, Observer, Options};
use crate::adapt::{Adaptation, Discovery};
use crate::examine::diagnosis::Findings;
use crate::examine::hunt::Summary;
use crate::examine::method::MethodFinding;
use crate::examine::stand_ins::{self, StandInRuns};
use crate::examine::watch::Watched;
use crate::run::host::{Host, Job};
use crate::run::ordered_results::OrderedResults;
use crate::run::report::{EarlierRuns, Prints};
use crate::{Assessment, Case, CaseResult, Evidence};

/// One program's way through the steps.
pub struct Steps<'s, 'p, 'c, H: Host> {
    pub tools: &'s Tools<'p>,
    pub options: Options,
    pub cases: &'c [Case],
    pub memo: Option<&'s dyn Memo>,
    pub observer: &'s dyn Observer,
    /// Without a program nothing is run, and only the memo can answer.
    pub program: Option<Built<'s, H>>,
    /// The adapted working copy is built when a step first needs it. It is `None` if it does not
    /// build.
    pub adapted_program: OnceCell<Option<Built<'s, H>>>,
}

/// Why the steps have come to no assessment.
pub enum Halt<E> {
    /// The memo lacks something, and there is no program to run.
    NotInTheMemo,
    Failed(E),
}

impl<E> From<E> for Halt<E> {
    fn from(error: E) -> Self {
        Self::Failed(error)
    }
}

impl<'s, 'c, H: Host> Steps<'s, '_, 'c, H> {
    pub fn run_the_cases(&self) -> Result<Vec<CaseResult<'c>>, Halt<H::Error>> {
        let known = self.known_runs(None);
        let Some(built) = &self.program else {
            return self.settle(known);
        };
        let observer = self.observer;
        let memo = self.memo;
        let terms = &self.tools.part.terms;
        let on_run = |case: &Case, run: &Evidence| {
            observer.ran();
            Entry::Case(case, None).keep(memo, run);
        };
        let prints = match self.options.look {
            Look::OneBoard => Prints::Kept,
            _ => Prints::Dropped,
        };
        let job = Job {
            known,
            prints,
            on_run: &on_run,
            on_result: Box::new(|result| observer.settled(result)),
            ..Job::new(terms, self.cases)
        };
        let results = built.host.run_cases(&built.program, job)?;
        observer.examining();
        Ok(results)
    }

    pub fn examine(&self, results: &[CaseResult]) -> Result<Findings, Halt<H::Error>> {
        self.remembered(Entry::Findings, || {
            Ok(self
                .program()?
                .examine(self.tools, self.options.look, results)?)
        })
    }

    /// Searches for a convention in which the program works.
    pub fn discover(&self) -> Result<Discovery, Halt<H::Error>> {
        self.remembered(Entry::Discovery, || {
            let built = self.program()?;
            Ok(self.tools.adapter.search(&built.submission, built.host)?)
        })
    }

    /// It gives no results if no adaptation was found.
    pub fn run_the_cases_adapted(
        &self,
        discovery: &Discovery,
    ) -> Result<Vec<CaseResult<'c>>, Halt<H::Error>> {
        let Some(adaptation) = discovery.adaptation() else {
            return Ok(Vec::new());
        };
        let known = self.known_runs(Some(adaptation));
        if self.program.is_none() {
            return self.settle(known);
        }
        let Some(built) = self.adapted_program(adaptation)? else {
            return Ok(Vec::new());
        };
        let memo = self.memo;
        let on_run =
            |case: &Case, run: &Evidence| Entry::Case(case, Some(adaptation)).keep(memo, run);
        let job = Job {
            known,
            on_run: &on_run,
            ..Job::new(&built.terms, self.cases)
        };
        Ok(built.host.run_cases(&built.program, job)?)
    }

    /// Runs the boards from which a student gets their hints.
    pub fn run_stand_ins(&self, assessment: &Assessment) -> Result<StandInRuns, Halt<H::Error>> {
        let kinds = stand_ins::kinds_for(&assessment.report, assessment.best_report());
        let entry = Entry::StandIns(assessment.discovery.adaptation());
        if let Some(runs) = entry.recall::<StandInRuns>(self.memo)
            && runs.are_of(&kinds)
        {
            return Ok(runs);
        }

        let is_adapted = assessment.adapted.is_some();
        let built = if is_adapted {
            self.best_program(&assessment.discovery)?
        } else {
            self.program()?
        };
        let mut runs = self
            .tools
            .stand_ins
            .run(&mut built.executor(), &built.terms, kinds)?;
        // The lines of a working copy are not the student's own.
        if !is_adapted {
            built.locate_public_failures(self.tools.part, &assessment.report, &mut runs);
        }
        entry.keep(self.memo, &runs);
        Ok(runs)
    }

    /// Watches the search. A program that shows nothing and has no recorder may be timed. It gives
    /// `None` if nobody has asked what the search is, and that could not be told.
    pub fn examine_the_method(
        &self,
        discovery: &Discovery,
    ) -> Result<Option<MethodFinding>, Halt<H::Error>> {
        let part = self.tools.part;
        let adaptation = discovery.adaptation();
        let watched = self.watch(discovery)?;
        if watched.search.is_none() && !self.options.method.is_asked_for(part) {
            return Ok(None);
        }
        let mut timing = None;
        if watched.search.is_none() && watched.lacks_a_recorder && self.options.method.times(part) {
            timing = Some(self.remembered(Entry::Timing(adaptation), || {
                let built = self.best_program(discovery)?;
                Ok(self
                    .tools
                    .timer
                    .examine(&mut built.executor(), &built.terms)?)
            })?);
        }
        Ok(Some(MethodFinding {
            watched,
            timing,
            is_by_request: self.options.method == MethodScope::Always,
        }))
    }

    fn watch(&self, discovery: &Discovery) -> Result<Watched, Halt<H::Error>> {
        let entry = Entry::Watched(self.tools.part.method, discovery.adaptation());
        if let Some(known) = entry.recall(self.memo) {
            return Ok(known);
        }
        let as_sent = &self.program()?.submission;
        let built = self.best_program(discovery)?;
        // Watching must never cost a score. What has failed is tried again on the next run.
        let Ok(watched) = built.watch(&self.tools.watcher, as_sent, None) else {
            if !self.options.survives_an_interrupt {
                built.host.rule_out_an_interrupt()?;
            }
            return Ok(Watched::default());
        };
        entry.keep(self.memo, &watched);
        Ok(watched)
    }

    /// Looks beyond the cases for a board on which the program fails.
    pub fn hunt(&self, discovery: &Discovery, time: Duration) -> Result<Summary, Halt<H::Error>> {
        let entry = Entry::Hunt(discovery.adaptation());
        if let Some(hunt) = entry.recall::<Summary>(self.memo) {
            let can_be_tried_again = !hunt.has_run() && self.program.is_some();
            if hunt.covers(time) && !can_be_tried_again {
                return Ok(hunt);
            }
        }

        let built = self.best_program(discovery)?;
        let hunt = match self
            .tools
            .hunter
            .hunt(built.host, &built.program, &built.terms, time)
        {
            Ok(hunt) => hunt,
            // A hunt must never cost a score.
            Err(_) => {
                built.host.rule_out_an_interrupt()?;
                Summary::not_run(time)
            }
        };
        entry.keep(self.memo, &hunt);
        Ok(hunt)
    }

    fn remembered<T: Serialize + DeserializeOwned>(
        &self,
        entry: Entry,
        find: impl FnOnce() -> Result<T, Halt<H::Error>>,
    ) -> Result<T, Halt<H::Error>> {
        if let Some(known) = entry.recall(self.memo) {
            return Ok(known);
        }
        let found = find()?;
        entry.keep(self.memo, &found);
        Ok(found)
    }

    fn known_runs(&self, adaptation: Option<&Adaptation>) -> EarlierRuns {
        memo::known_runs(self.memo, self.cases, adaptation)
    }

    /// Gives the results if `known` leaves no case to run.
    fn settle(&self, known: EarlierRuns) -> Result<Vec<CaseResult<'c>>, Halt<H::Error>> {
        let stop_after_timeouts = self.tools.part.terms.limits.stop_after_timeouts;
        let Ok(results) =
            OrderedResults::<Infallible>::resumed(self.cases, stop_after_timeouts, known).finish();
        if results.len() < self.cases.len() {
            return Err(Halt::NotInTheMemo);
        }
        Ok(results)
    }

    fn program(&self) -> Result<&Built<'s, H>, Halt<H::Error>> {
        self.program.as_ref().ok_or(Halt::NotInTheMemo)
    }

    fn adapted_program(
        &self,
        adaptation: &Adaptation,
    ) -> Result<Option<&Built<'s, H>>, Halt<H::Error>> {
        if let Some(built) = self.adapted_program.get() {
            return Ok(built.as_ref());
        }
        let built = self.program()?.adapted(adaptation)?;
        Ok(self.adapted_program.get_or_init(|| built).as_ref())
    }

    /// The adapted program if there is one, or else the program as it was sent.
    fn best_program(&self, discovery: &Discovery) -> Result<&Built<'s, H>, Halt<H::Error>> {
        if let Some(adaptation) = discovery.adaptation()
            && let Some(built) = self.adapted_program(adaptation)?
        {
            return Ok(built);
        }
        self.program()
    }
}
