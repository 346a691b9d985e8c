//! One student's check, as the command and the page both do it: choose a program for each part, and
//! then assess it while the student watches.

use super::choice::{Adapting, Choice, Shortlist, choose};
use super::{Assessor, Observer, Options};
use crate::problem::{ForPart, Selection, require_some_program};
use crate::run::host::Host;
use crate::submission::Candidates;
use crate::{Assessment, Language, Obstacle, Part, Submission};

/// The program for each part of a problem. At least one part has one.
pub struct Programs<'a> {
    parts: Vec<ForPart<'a, Chosen<'a>>>,
    /// Where running them has chosen among several programs, these are their entry points, with the
    /// chosen one first.
    pub chosen_from: Vec<String>,
}

/// The program of one part.
enum Chosen<'a> {
    /// It is the only candidate, so it has not been run yet. Its run may still leave a doubt.
    Only(Shortlist<Submission>),
    /// It was run on all the cases to be chosen.
    Assessed(Box<Submission>, Box<Assessment<'a>>),
    /// It is the favourite, and could not be judged. Running it again gives the reason.
    NotJudged(Box<Submission>),
}

/// How much of the choice the user has made.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// The likeliest program must be shown to be the answer, as when a mark is given.
    Nothing,
    /// The user has named a program, or wants only a quick look.
    TheFavourite,
}

/// Why a part has no result.
pub enum NoResult<E> {
    NeedsAttention(Obstacle),
    Failed(E),
}

impl<'a> Programs<'a> {
    pub fn choose<H: Host>(
        host: &H,
        candidates: Vec<ForPart<'a, Candidates>>,
        trust: Trust,
        options: Options,
    ) -> Result<Self, Obstacle> {
        let mut parts = Vec::new();
        let mut chosen_from = Vec::new();
        for ForPart { part, found } in candidates {
            let found = found.and_then(|candidates| {
                let mut shortlist = Shortlist::new(candidates, |submission| submission);
                if trust == Trust::TheFavourite {
                    shortlist.trust_the_favourite();
                }
                choose_for(host, part, shortlist, options, &mut chosen_from)
            });
            parts.push(ForPart { part, found });
        }
        Ok(Self {
            parts: require_some_program(parts)?,
            chosen_from,
        })
    }

    /// The programs of those parts that have one.
    pub fn submissions(&self) -> impl Iterator<Item = &Submission> {
        let chosen = self
            .parts
            .iter()
            .filter_map(|each| each.found.as_ref().ok());
        chosen.map(Chosen::submission)
    }

    pub fn first(&self) -> &Submission {
        self.submissions().next().expect("some part has a program")
    }

    /// The program of `part`, or why it has none.
    pub fn of(&self, part: &Part) -> Result<&Submission, &Obstacle> {
        self.chosen_for(part).map(Chosen::submission)
    }

    /// A part without a program is spoken of in the language of the first that has one.
    pub fn language_of(&self, part: &Part) -> Language {
        self.of(part).unwrap_or(self.first()).language
    }

    fn chosen_for(&self, part: &Part) -> Result<&Chosen<'a>, &Obstacle> {
        let own = self.parts.iter().find(|each| each.part == part);
        own.expect("the part is of this problem").found.as_ref()
    }

    /// Assesses the program of a part on the selected cases.
    pub fn assess<'s, H: Host>(
        &'s self,
        host: &H,
        selection: &'s Selection,
        options: Options,
        observer: &dyn Observer,
    ) -> Result<Assessment<'s>, NoResult<H::Error>> {
        let Selection {
            part,
            cases,
            is_whole,
        } = selection;
        let chosen = match self.chosen_for(part) {
            Ok(chosen) => chosen,
            Err(why) => return Ok(Assessment::without_a_program(cases, why)),
        };
        if let Chosen::Assessed(_, earlier) = chosen
            && *is_whole
        {
            replay(earlier, observer);
            return Ok(Assessment::clone(earlier));
        }

        let result =
            Assessor::new(part).assess(host, chosen.submission(), cases, options, None, observer);
        // A few cases cannot settle a doubt, and nor can a run that was cut off.
        if let Chosen::Only(shortlist) = chosen
            && *is_whole
            && !host.is_interrupted()
            && let Choice::NeedsAttention(obstacle) =
                choose(part, shortlist, |_, _| result.as_ref().ok())
        {
            return Err(NoResult::NeedsAttention(obstacle));
        }
        result.map_err(NoResult::Failed)
    }

    /// Does as much of [`Self::assess`] as the verdict needs. [`Self::advise`] does the rest.
    pub fn find_the_verdict<'s, H: Host>(
        &'s self,
        host: &H,
        selection: &'s Selection,
        options: Options,
        observer: &dyn Observer,
    ) -> Result<Assessment<'s>, NoResult<H::Error>> {
        let Some(submission) = self.beyond_doubt(selection.part) else {
            return self.assess(host, selection, options, observer);
        };
        Assessor::new(selection.part)
            .run_only_the_cases(host, submission, &selection.cases, options, observer)
            .map_err(NoResult::Failed)
    }

    /// Completes an assessment from [`Self::find_the_verdict`], whose verdict stays as it is.
    pub fn advise<'s, H: Host>(
        &self,
        host: &H,
        selection: &'s Selection,
        options: Options,
        assessment: &mut Assessment<'s>,
    ) -> Result<(), H::Error> {
        let Some(submission) = self.beyond_doubt(selection.part) else {
            return Ok(());
        };
        let assessor = Assessor::new(selection.part);
        assessor.advise_afterwards(host, submission, &selection.cases, options, assessment)
    }

    /// The program of `part`, if it is graded whatever its runs show. Whether any other is graded
    /// may turn on adapting it, so its verdict must wait for that.
    fn beyond_doubt(&self, part: &Part) -> Option<&Submission> {
        let Ok(Chosen::Only(shortlist)) = self.chosen_for(part) else {
            return None;
        };
        let submission = shortlist.first();
        if shortlist.doubt().is_some() || submission.window().is_some() {
            return None;
        }
        Some(submission)
    }
}

impl Chosen<'_> {
    fn submission(&self) -> &Submission {
        match self {
            Self::Only(shortlist) => shortlist.first(),
            Self::Assessed(submission, _) | Self::NotJudged(submission) => submission,
        }
    }
}

/// It adds to `all_chosen_from` if running the candidates makes the choice.
fn choose_for<'a, H: Host>(
    host: &H,
    part: &'a Part,
    shortlist: Shortlist<Submission>,
    options: Options,
    all_chosen_from: &mut Vec<String>,
) -> Result<Chosen<'a>, Obstacle> {
    if shortlist.has_a_favourite && shortlist.candidates.len() == 1 {
        return Ok(Chosen::Only(shortlist));
    }
    let assessor = Assessor::new(part);
    let assess = |submission: &Submission, adapting| {
        if host.is_interrupted() {
            return None;
        }
        let adapts = options.adapts && adapting == Adapting::MayMatter;
        assessor
            .assess(
                host,
                submission,
                &part.cases,
                Options { adapts, ..options },
                None,
                &(),
            )
            .ok()
    };
    let favourite = || Box::new(shortlist.first().clone());
    match choose(part, &shortlist, assess) {
        Choice::Favourite(Some(assessment)) => {
            Ok(Chosen::Assessed(favourite(), Box::new(assessment)))
        }
        Choice::Favourite(None) => Ok(Chosen::NotJudged(favourite())),
        Choice::Proven {
            candidate,
            assessment,
            chosen_from,
        } => {
            all_chosen_from.extend(chosen_from);
            Ok(Chosen::Assessed(
                Box::new(candidate.clone()),
                Box::new(assessment),
            ))
        }
        Choice::NeedsAttention(obstacle) => Err(obstacle),
    }
}

/// Tells the observer of results that came while it was not watching.
fn replay(assessment: &Assessment, observer: &dyn Observer) {
    if assessment.report.compile_error.is_some() {
        return;
    }
    for result in &assessment.report.results {
        observer.settled(result);
    }
}
