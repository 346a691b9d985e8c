//! `judge hunt`: the same steps as an assessment, with a hunt in place of the cases.

use std::time::Duration;

use super::built::Built;
use super::{Assessor, Look, Options};
use crate::base::progress::Listener;
use crate::examine::CaseRun;
use crate::examine::diagnosis::{Change, Diagnosis, Findings};
use crate::examine::hunt::{self, BoardOrder, Coverage, HuntOutcome, Tracker};
use crate::puzzle::space::Space;
use crate::run::host::Host;
use crate::{Assessment, CaseResult, CompileError, Part, Submission, Terms};

/// How far a hunt goes.
#[derive(Clone, Copy)]
pub enum HuntExtent<'e> {
    Time(Duration),
    /// Every board to this depth.
    Depth(usize, &'e dyn Checkpoints),
}

/// Keeps count of the boards that a hunt to a depth has found right, so that it can be resumed. A
/// program has a count for each of the terms on which it is run.
pub trait Checkpoints: Sync {
    fn read(&self, terms: &Terms) -> usize;
    fn write(&self, terms: &Terms, count: usize);
    fn remove(&self, terms: &Terms);
}

/// How a hunt has ended.
pub enum Hunted {
    NotBuilt(CompileError),
    /// The program was hunted on the part's own terms.
    AsSent {
        hunt: HuntOutcome,
        findings: Findings,
    },
    /// It failed at once, and was hunted on the terms that adapting found.
    Adapted {
        hunt: HuntOutcome,
        findings: Findings,
        terms: Box<Terms>,
        changes: Vec<Change>,
    },
}

impl Assessor<'_> {
    /// `space` holds the boards to try, and comes from [`hunt::ground`].
    pub fn hunt<H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        space: &Space,
        extent: HuntExtent,
        options: Options,
        listener: &dyn Listener,
    ) -> Result<Hunted, H::Error> {
        let part = self.part();
        let built = match Built::new(host, submission, &part.terms)? {
            Ok(built) => built,
            Err(error) => return Ok(Hunted::NotBuilt(error)),
        };
        let hunt = run_hunt(part, &built, space, extent, listener)?;
        let mut findings = built.examine(&self.tools, Look::Thorough, &results_of(&hunt))?;

        if options.adapts && hunt.is_worth_adapting() {
            let discovery = self.tools.adapter.search(submission, host)?;
            if let Some(adaptation) = discovery.adaptation()
                && !adaptation.changes.is_empty()
                && let Some(adapted) = built.adapted(adaptation)?
            {
                // That crash came of the convention that it is no longer run in.
                findings.crash_site = None;
                return Ok(Hunted::Adapted {
                    hunt: run_hunt(part, &adapted, space, extent, listener)?,
                    findings,
                    terms: Box::new(adapted.terms.into_owned()),
                    changes: adaptation.changes.clone(),
                });
            }
        }
        Ok(Hunted::AsSent { hunt, findings })
    }
}

fn run_hunt<H: Host>(
    part: &Part,
    built: &Built<H>,
    space: &Space,
    extent: HuntExtent,
    listener: &dyn Listener,
) -> Result<HuntOutcome, H::Error> {
    let terms = &*built.terms;
    let tracker = Tracker::new(part, terms, space, built.host, &built.program, listener);
    match extent {
        HuntExtent::Time(time) => hunt::hunt(
            tracker,
            Coverage::Seconds(time, &BoardOrder::new(part, space)),
        ),
        HuntExtent::Depth(depth, checkpoints) => {
            let right_already = checkpoints.read(terms);
            let save = |count| checkpoints.write(terms, count);
            let hunt = hunt::hunt(
                tracker,
                Coverage::Depth {
                    depth,
                    right_already,
                    save: &save,
                },
            )?;
            checkpoints.remove(terms);
            Ok(hunt)
        }
    }
}

fn results_of(hunt: &HuntOutcome) -> Vec<CaseResult<'_>> {
    hunt.evidence.iter().map(CaseRun::result).collect()
}

impl Hunted {
    /// It is `None` if the program does not build.
    pub fn hunt(&self) -> Option<&HuntOutcome> {
        match self {
            Self::NotBuilt(_) => None,
            Self::AsSent { hunt, .. } | Self::Adapted { hunt, .. } => Some(hunt),
        }
    }

    /// The ways in which the program had to be adapted.
    pub fn changes(&self) -> &[Change] {
        match self {
            Self::Adapted { changes, .. } => changes,
            Self::NotBuilt(_) | Self::AsSent { .. } => &[],
        }
    }

    /// Whether it does not build, or some board breaks it.
    pub fn has_failed(&self) -> bool {
        self.hunt().is_none_or(|hunt| !hunt.evidence.is_empty())
    }

    /// The failures that were found, with the hints that they lead to.
    pub fn assessment<'h>(&'h self, part: &'h Part) -> Assessment<'h> {
        match self {
            Self::NotBuilt(error) => {
                Assessment::not_built(&part.cases, error.clone(), Findings::default())
            }
            Self::AsSent { hunt, findings } => {
                Assessment::new(&part.terms, results_of(hunt), findings.clone())
            }
            Self::Adapted {
                hunt,
                findings,
                terms,
                changes,
            } => {
                let mut assessment = Assessment::new(terms, results_of(hunt), findings.clone());
                let hints = changes.iter().cloned().map(Diagnosis::of_change);
                assessment.advice.diagnoses.splice(..0, hints);
                assessment
            }
        }
    }
}
