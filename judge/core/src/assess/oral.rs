//! `judge oral`: the questions to ask of one student about one part.

use std::time::Duration;

use super::Assessor;
use super::built::Built;
use super::public::PublicRuns;
use crate::examine::CaseRun;
use crate::examine::oral::{self, BoardQuestion, Excerpt, Flaw, Owner, Questions, StepQuestion};
use crate::examine::watch::{Course, Followed, Watched};
use crate::problem::Method;
use crate::puzzle::space::Estimate;
use crate::run::executor::probe_case;
use crate::run::host::Host;
use crate::run::report::Prints;
use crate::{AnswerKind, Assessment, Evidence, Submission};

impl Assessor<'_> {
    /// Asks about the program wherever it can be watched, and otherwise about the reference
    /// search. `assessment` is what grading has made of it, and `lot` decides the boards.
    pub fn questions<H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        assessment: &Assessment,
        lot: u64,
    ) -> Result<Questions, H::Error> {
        let part = self.part();
        let mut questions = self.questions_about_the_reference(lot);
        let mut built = match Built::new(host, submission, &part.terms)? {
            Ok(built) => built,
            Err(error) => {
                questions.flaw = Some(Flaw::NotBuilt(error.shortened()));
                return Ok(questions);
            }
        };
        if let Some(adaptation) = assessment.discovery.adaptation()
            && let Some(adapted) = built.adapted(adaptation)?
        {
            built = adapted;
        }

        let answer = part.terms.rules.answer;
        let mut followed = Followed::default();
        if answer.takes_a_search() {
            followed = built.follow(&self.tools.watcher, submission, lot)?;
        } else if answer.is_a_heuristic()
            && let Some(question) = self.ask_for_its_answer(&built, submission, lot)?
        {
            questions.board = Some(question);
        }
        self.add_what_is_wrong(&mut questions, assessment, &followed.watched, lot);
        add_what_was_followed(&mut questions, submission, followed);
        Ok(questions)
    }

    /// These need no program.
    pub fn questions_about_the_reference(&self, lot: u64) -> Questions {
        let watcher = &self.tools.watcher;
        let estimate = self.estimate_of_the_reference();
        let mut questions = Questions::default();
        if self.part().terms.rules.answer.takes_a_search()
            && let Some(opening) = watcher.opening_of_the_reference(estimate, lot)
        {
            questions.step = Some(StepQuestion {
                owner: Owner::Reference,
                opening,
                excerpt: None,
            });
        }
        let Some(board) = watcher.spare_board(lot) else {
            return questions;
        };
        if estimate == Estimate::Zero {
            questions.board = Some(BoardQuestion::Neighbours(board));
        } else {
            let h = estimate.towards(self.part().oracle.goal())(board);
            questions.board = Some(BoardQuestion::ReferenceHeuristic { board, estimate, h });
        }
        questions
    }

    /// The reference search is blind where the course asks for no heuristic.
    fn estimate_of_the_reference(&self) -> Estimate {
        let part = self.part();
        let rules = &part.terms.rules;
        let is_blind = |method: Method| !method.algorithm.uses_a_heuristic();
        if rules.answer == AnswerKind::Neighbours || part.method.is_some_and(is_blind) {
            return Estimate::Zero;
        }
        match rules.answer {
            AnswerKind::Misplaced => Estimate::MisplacedTiles,
            AnswerKind::Manhattan => Estimate::Manhattan,
            _ => {
                let asked = part.method.and_then(Method::estimate);
                asked.unwrap_or(Estimate::Manhattan).at(rules.measure())
            }
        }
    }

    /// Where the answer is a heuristic's value, the program need only be run.
    fn ask_for_its_answer<H: Host>(
        &self,
        built: &Built<H>,
        submission: &Submission,
        lot: u64,
    ) -> Result<Option<BoardQuestion>, H::Error> {
        let part = self.part();
        let Some(board) = self.tools.watcher.spare_board(lot) else {
            return Ok(None);
        };
        let case = part.oracle.case_of_all([part.oracle.goals().ask(board)]);
        let rules = &built.terms.rules;
        let convention = &built.terms.convention;
        let mut executor = built.executor();
        let judged = probe_case(&mut executor, rules, convention, &case, Duration::MAX)?;
        let Some(judged) = judged else {
            return Ok(None);
        };
        let answer = Evidence::new(judged, Prints::Dropped).meant().to_owned();
        if answer.trim().parse::<f64>().is_err() {
            return Ok(None);
        }
        let mut excerpts = Vec::new();
        if let Some(call) = &convention.call {
            excerpts = Excerpt::of_the_function(submission, &call.function());
        }
        Ok(Some(BoardQuestion::OwnAnswer {
            board,
            answer,
            excerpts,
        }))
    }

    fn add_what_is_wrong(
        &self,
        questions: &mut Questions,
        assessment: &Assessment,
        watched: &Watched,
        lot: u64,
    ) {
        let part = self.part();
        let public = PublicRuns::of(part, assessment);
        let mut advice = public.advice();
        // Grading watches only some programs.
        if assessment.search.is_none() {
            advice.add_what_was_watched(watched);
        }
        let hunts = assessment.hunt.iter();
        let hunted: Vec<CaseRun> = hunts.flat_map(|hunt| hunt.runs(part)).collect();
        let runs: Vec<&CaseRun> = public.best_runs().iter().chain(&hunted).collect();
        questions.flaw = Flaw::find(part, &runs, &advice.diagnoses, lot);
        for hint in advice.diagnoses {
            questions
                .hints
                .push(oral::without_secret_boards(part, hint));
        }
    }
}

/// Each question about the student's own search takes the place of the one about the reference.
fn add_what_was_followed(questions: &mut Questions, submission: &Submission, followed: Followed) {
    let name = followed.watched.heuristic();
    questions.search = followed.watched.search;
    if let Some(opening) = followed.opening {
        let line = opening.line.as_ref();
        let excerpt = line.and_then(|line| Excerpt::around(submission, line));
        // Which boards a walk comes to depends on the line at which one looks.
        if excerpt.is_some() || opening.course != Course::Walk {
            questions.step = Some(StepQuestion {
                owner: Owner::Student,
                opening,
                excerpt,
            });
        }
    }
    if let Some(value) = followed.heuristic
        && let Some(name) = name
    {
        let excerpts = Excerpt::of_the_heuristic(submission, name, value.line.as_ref());
        questions.board = Some(BoardQuestion::OwnHeuristic { value, excerpts });
    }
}
