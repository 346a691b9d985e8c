//! Which of a student's programs is graded. A program that fails may simply be the wrong one, so it
//! is taken only if no other could be the answer.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use crate::submission::{Candidates, Showing, notebook};
use crate::{Assessment, Obstacle, Part, Submission, Verdict};

/// A message names no more programs than this.
const MAX_NAMED: usize = 12;

/// What the choice needs to know of a program before it runs. A class keeps only this in memory,
/// and not each whole submission.
pub trait Candidate {
    fn entry(&self) -> &str;
    fn mentions_a_heuristic(&self) -> bool;
    /// The library with which it opens a window, if it opens one.
    fn window(&self) -> Option<&'static str>;
}

impl Candidate for Submission {
    fn entry(&self) -> &str {
        &self.entry
    }

    fn mentions_a_heuristic(&self) -> bool {
        Submission::mentions_a_heuristic(self)
    }

    fn window(&self) -> Option<&'static str> {
        Submission::window(self)
    }
}

/// The programs that may be a student's answer to one part.
pub struct Shortlist<C> {
    /// The likeliest comes first, and there is at least one.
    pub candidates: Vec<C>,
    /// Whether the first is likelier than the rest by more than its name.
    pub has_a_favourite: bool,
    doubt: Doubt,
}

/// Why the first candidate cannot be graded unless it proves right.
enum Doubt {
    None,
    /// Another of the candidates may be the answer, and running them can tell.
    AmongCandidates(Obstacle),
    /// Something that cannot be run may be the answer, so only a program that passes outright
    /// counts.
    BeyondThem(Obstacle),
}

/// What [`choose`] decides. `A` is an [`Assessment`], or something that lends one.
pub enum Choice<'s, C, A> {
    /// The favourite is graded, pass or fail. It has no assessment if it could not be judged.
    Favourite(Option<A>),
    /// Its runs have shown that this candidate is the answer.
    Proven {
        candidate: &'s C,
        assessment: A,
        /// The entry points of all the candidates, with this one's first. It is empty if there is
        /// no other.
        chosen_from: Vec<String>,
    },
    /// There is no score until a person has looked.
    NeedsAttention(Obstacle),
}

/// Whether adapting a candidate could still change the choice.
#[derive(Clone, Copy, PartialEq)]
pub enum Adapting {
    MayMatter,
    CannotMatter,
}

/// A candidate, with its assessment if it was run and could be judged.
struct Tried<'s, C, A> {
    candidate: &'s C,
    assessment: Option<A>,
}

impl<C> Shortlist<C> {
    /// `keep` makes a candidate of each submission.
    pub fn new(candidates: Candidates, keep: impl FnMut(Submission) -> C) -> Self {
        let doubt = match candidates.doubt {
            None => Doubt::None,
            Some(several @ Obstacle::SeveralPrograms(_)) => Doubt::AmongCandidates(several),
            Some(other) => Doubt::BeyondThem(other),
        };
        Self {
            candidates: candidates.programs.into_iter().map(keep).collect(),
            has_a_favourite: candidates.has_a_favourite,
            doubt,
        }
    }

    pub fn first(&self) -> &C {
        &self.candidates[0]
    }

    /// What else may be the student's answer.
    pub fn doubt(&self) -> Option<&Obstacle> {
        match &self.doubt {
            Doubt::None => None,
            Doubt::AmongCandidates(obstacle) | Doubt::BeyondThem(obstacle) => Some(obstacle),
        }
    }

    /// A person has named the program, or wants only a quick look. Without a favourite it changes
    /// nothing.
    pub fn trust_the_favourite(&mut self) {
        if self.has_a_favourite {
            self.candidates.truncate(1);
            self.doubt = Doubt::None;
        }
    }

    /// The student has sent other work too, which is not among these files.
    pub fn add_a_rival(&mut self, rival: &Obstacle) {
        self.doubt = Doubt::BeyondThem(self.doubt().unwrap_or(rival).clone());
    }
}

/// Runs the candidates in turn, through `assess`, until one passes, and then decides. `assess`
/// gives `None` for a program that cannot be judged.
pub fn choose<'s, 'c, C: Candidate, A: Borrow<Assessment<'c>>>(
    part: &Part,
    shortlist: &'s Shortlist<C>,
    assess: impl FnMut(&'s C, Adapting) -> Option<A>,
) -> Choice<'s, C, A> {
    let mut all = try_in_turn(shortlist, assess);
    if shortlist.has_a_favourite && all[0].passes() {
        return Choice::Favourite(all.remove(0).assessment);
    }
    let proven = match shortlist.doubt {
        Doubt::BeyondThem(_) => all.iter().position(Tried::passes),
        Doubt::None | Doubt::AmongCandidates(_) => position_of_the_answer(part, &all),
    };
    if let Some(position) = proven {
        let Tried {
            candidate,
            assessment,
        } = all.remove(position);
        let mut chosen_from: Vec<String> = all
            .iter()
            .map(|other| other.candidate.entry().into())
            .collect();
        if !chosen_from.is_empty() {
            chosen_from.insert(0, candidate.entry().into());
        }
        let assessment = assessment.expect("only a program that has run can be proven");
        return Choice::Proven {
            candidate,
            assessment,
            chosen_from,
        };
    }

    if shortlist.has_a_favourite {
        // The judge cannot work a window, so it needs the search shown in some other way.
        if let Some(library) = all[0].candidate.window()
            && !all[0].shows_a_search()
        {
            return Choice::NeedsAttention(Obstacle::OnlyAWindow(library.into()));
        }
        // Why it could not be judged says more than any doubt would.
        if all[0].assessment.is_none() {
            return Choice::Favourite(None);
        }
    }
    match shortlist.doubt() {
        Some(Obstacle::SeveralPrograms(names)) => Choice::NeedsAttention(undecided(names, &all)),
        Some(other) => Choice::NeedsAttention(other.clone()),
        None => Choice::Favourite(all.remove(0).assessment),
    }
}

/// Gives every candidate, though those after one that passes are not run.
fn try_in_turn<'s, 'c, C: Candidate, A: Borrow<Assessment<'c>>>(
    shortlist: &'s Shortlist<C>,
    mut assess: impl FnMut(&'s C, Adapting) -> Option<A>,
) -> Vec<Tried<'s, C, A>> {
    let mut all: Vec<Tried<C, A>> = Vec::new();
    let mut adapting = Adapting::MayMatter;
    for candidate in &shortlist.candidates {
        let mut tried = Tried {
            candidate,
            assessment: None,
        };
        if !all.iter().any(Tried::passes) {
            tried.assessment = assess(candidate, adapting);
        }
        if tried.passes_in_some_convention() && candidate.mentions_a_heuristic() {
            adapting = Adapting::CannotMatter;
        }
        all.push(tried);
    }
    all
}

/// Finds the candidate that the runs show to be the student's answer.
fn position_of_the_answer<'c, C: Candidate, A: Borrow<Assessment<'c>>>(
    part: &Part,
    all: &[Tried<C, A>],
) -> Option<usize> {
    if let Some(position) = all.iter().position(Tried::passes) {
        return Some(position);
    }
    // A breadth-first search that lies beside a faulty A* is not the student's answer.
    let has_astar = all
        .iter()
        .any(|tried| tried.candidate.mentions_a_heuristic());
    // Where a script answers for itself, the module that it uses must not answer in its place.
    let has_a_script_that_answers = all.iter().any(|tried| {
        tried.candidate.mentions_a_heuristic() && tried.shows_a_search() && !tried.was_called()
    });
    let is_right_once_adapted = |tried: &Tried<C, A>| {
        if tried.was_called() && has_a_script_that_answers {
            return false;
        }
        tried.passes_in_some_convention() && (tried.candidate.mentions_a_heuristic() || !has_astar)
    };
    let position = match all.iter().position(is_right_once_adapted) {
        Some(position) => position,
        None => position_of_the_only_search(all)?,
    };

    // The choice must not cost more than what a constant gets by luck.
    let most_earned = all
        .iter()
        .map(|tried| tried.earned(part))
        .fold(0.0, f64::max);
    if all[position].earned(part) < most_earned - part.max_score() / 10.0 {
        return None;
    }
    Some(position)
}

/// Finds a search that has beside it only programs such as one that makes boards, or tries out a
/// library.
fn position_of_the_only_search<'c, C: Candidate, A: Borrow<Assessment<'c>>>(
    all: &[Tried<C, A>],
) -> Option<usize> {
    let may_be_a_search = |tried: &Tried<C, A>| {
        tried.candidate.mentions_a_heuristic()
            || tried.assessment.is_none()
            || tried.shows_a_search()
    };
    if all.iter().filter(|tried| may_be_a_search(tried)).count() != 1 {
        return None;
    }
    all.iter()
        .position(|tried| tried.candidate.mentions_a_heuristic() && tried.shows_a_search())
}

/// Says how each of the named programs has done, for the person who must decide.
fn undecided<'c, C: Candidate, A: Borrow<Assessment<'c>>>(
    names: &[String],
    all: &[Tried<C, A>],
) -> Obstacle {
    let mut showings = Vec::new();
    for name in names.iter().take(MAX_NAMED) {
        let showing = match all.iter().find(|tried| tried.candidate.entry() == name) {
            Some(tried) => tried.showing(),
            None => Showing::NotRun,
        };
        showings.push((notebook::sent_name(name).to_owned(), showing));
    }
    Obstacle::Undecided(showings)
}

impl<'c, C, A: Borrow<Assessment<'c>>> Tried<'_, C, A> {
    fn assessment(&self) -> Option<&Assessment<'c>> {
        self.assessment.as_ref().map(Borrow::borrow)
    }

    /// Whether it passes every case just as it is. Nothing could better that.
    fn passes(&self) -> bool {
        self.assessment()
            .is_some_and(|found| found.report.verdict() == Verdict::Accepted)
    }

    fn passes_in_some_convention(&self) -> bool {
        self.assessment()
            .is_some_and(|found| found.best_report().verdict() == Verdict::Accepted)
    }

    fn was_called(&self) -> bool {
        self.assessment()
            .is_some_and(Assessment::had_its_search_called)
    }

    fn earned(&self, part: &Part) -> f64 {
        self.assessment().map_or(0.0, |found| found.earned(part))
    }

    /// Whether its answers show that it takes a board in and searches, rightly or not.
    fn shows_a_search(&self) -> bool {
        let Some(assessment) = self.assessment() else {
            return false;
        };
        let results = assessment.best_report().results.iter();
        let passed = results.filter(|result| result.verdict() == Verdict::Accepted);
        // A program that prints a constant is right at one depth.
        let depths: BTreeSet<_> = passed.filter_map(|result| result.case.depth()).collect();
        let mut diagnoses = assessment.advice.diagnoses.iter();
        self.passes_in_some_convention()
            || depths.len() > 1
            || diagnoses.any(|found| found.cause.kind().shows_that_the_convention_suits())
    }

    fn showing(&self) -> Showing {
        let Some(assessment) = self.assessment() else {
            return Showing::NotRun;
        };
        if assessment.report.compile_error.is_some() {
            return Showing::DoesNotBuild;
        }
        let results = &assessment.best_report().results;
        let passed = results
            .iter()
            .filter(|result| result.verdict() == Verdict::Accepted)
            .count();
        let total = results.len();
        if assessment.adapted.is_some() {
            return Showing::PassesOnceAdapted { passed, total };
        }
        Showing::Passes { passed, total }
    }
}
