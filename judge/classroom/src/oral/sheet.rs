//! One student's questions. A problem in parts has several of each kind, and the sheet takes the
//! one that says most about the student's own work.

use std::cmp::Reverse;
use std::sync::Arc;

use npuzzle_core::examine::oral::{BoardQuestion, Flaw, Owner, Questions, StepQuestion};
use npuzzle_core::examine::watch::{Algorithm, SearchFault};
use npuzzle_core::{Language, Part, Subject, Verdict};
use npuzzle_solver::Board;

use crate::{ClassroomError, Student};

pub struct Sheet<'a> {
    pub(super) student: Student,
    pub(super) parts: Vec<AboutAPart<'a>>,
}

/// What is known of a student's answer to one part, and what can be asked about it.
pub struct AboutAPart<'a> {
    pub part: &'a Part,
    pub standing: Standing,
    pub questions: Questions,
}

pub enum Standing {
    Run {
        language: Language,
        /// The student's own files that it runs, with the entry point first.
        files: Vec<String>,
        verdict: Verdict,
        /// It is `None` unless the program had to be adapted.
        adapted_verdict: Option<Verdict>,
    },
    NotRun(Arc<ClassroomError>),
}

/// One question on a sheet, with the part that it is about.
pub struct Asked<'s> {
    pub about: &'s AboutAPart<'s>,
    pub question: Question<'s>,
}

#[derive(Clone, Copy)]
pub enum Question<'s> {
    Step(&'s StepQuestion),
    Board(&'s BoardQuestion),
    Flaw(&'s Flaw),
}

impl<'a> Sheet<'a> {
    pub(super) fn new(student: Student, parts: Vec<AboutAPart<'a>>) -> Self {
        Self { student, parts }
    }

    /// There is at most one of each kind.
    pub(super) fn asked(&self) -> Vec<Asked<'_>> {
        let step = self.best(|all| all.step.as_ref().map(Question::Step));
        let board = self.best(|all| all.board.as_ref().map(Question::Board));
        let flaw = self.best(|all| all.flaw.as_ref().map(Question::Flaw));
        [step, board, flaw].into_iter().flatten().collect()
    }

    fn best<'s>(&'s self, kind: fn(&'s Questions) -> Option<Question<'s>>) -> Option<Asked<'s>> {
        let mut all = Vec::new();
        for about in &self.parts {
            if let Some(question) = kind(&about.questions) {
                all.push(Asked { about, question });
            }
        }
        all.into_iter().min_by_key(|asked| Reverse(asked.worth()))
    }
}

impl Asked<'_> {
    /// The student's own work comes first. Of that, the search with most in it does.
    fn worth(&self) -> impl Ord + use<> {
        let search = self.about.questions.search.as_ref();
        let algorithm = search.and_then(|search| search.algorithm);
        (
            self.question.owner() == Owner::Student,
            self.question.is_about_a_heuristic(),
            matches!(algorithm, Some(Algorithm::Astar | Algorithm::Ida)),
            search.is_some(),
        )
    }
}

impl Question<'_> {
    pub fn owner(self) -> Owner {
        match self {
            Self::Step(step) => step.owner,
            Self::Board(board) => board.owner(),
            Self::Flaw(_) => Owner::Student,
        }
    }

    fn is_about_a_heuristic(self) -> bool {
        match self {
            Self::Step(step) => step.opening.search.heuristic.is_some(),
            Self::Board(board) => !matches!(board, BoardQuestion::Neighbours(_)),
            Self::Flaw(_) => false,
        }
    }
}

impl AboutAPart<'_> {
    /// The board to which the program's heuristic measures, if that is not the goal.
    pub fn aim_of_the_heuristic(&self) -> Option<Board> {
        let mut faults = self.questions.search.as_ref()?.faults.iter();
        faults.find_map(|fault| match fault {
            SearchFault::OtherGoal(aim) => Some(*aim),
            _ => None,
        })
    }

    pub fn subject(&self) -> Subject<'_> {
        // No message about a student without a program depends on the language.
        let language = match self.standing {
            Standing::Run { language, .. } => language,
            Standing::NotRun(_) => Language::Python,
        };
        Subject::of(self.part, language)
    }
}
