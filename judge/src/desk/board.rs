//! The notice board on which a job says how it is going, and reads the answer to its question.

use std::any::Any;
use std::sync::{Condvar, Mutex};
use std::time::Instant;

use npuzzle_classroom::{ClassError, ClassFlaw, ClassroomError, Fall, GradebookFlaw};
use npuzzle_core::base::progress::{self, Listener};
use npuzzle_core::base::visible::lines_spelt_out;
use npuzzle_core::{Explain, Lang};
use serde::Serialize;

use super::error::DeskError;

#[derive(Default)]
pub struct Board {
    notice: Mutex<Notice>,
    answered: Condvar,
}

/// What is known of the last job that began.
#[derive(Clone, Default, Serialize)]
pub struct Notice {
    /// It rises with each job, and with each question.
    pub number: u32,
    #[serde(flatten)]
    stage: Stage,
}

#[derive(Clone, Default, Serialize)]
#[serde(
    tag = "stage",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Stage {
    Reading,
    Running {
        done: usize,
        all: usize,
        seconds_left: Option<u64>,
        #[serde(skip)]
        since: Instant,
    },
    /// It waits to hear whether these marks may fall.
    Asking {
        falls: Vec<Fall>,
    },
    /// The answer has come, and the job has yet to read it.
    Answered {
        may_fall: bool,
    },
    Writing,
    #[default]
    Done,
    /// The answer was no, and nothing has changed.
    Declined,
    Failed {
        failure: Failure,
    },
}

/// An error, in words.
#[derive(Clone, Serialize)]
pub struct Failure {
    causes: Vec<String>,
    advice: Vec<String>,
    /// What a person can say of the gradebook to get past it.
    question: Option<Question>,
}

#[derive(Clone, Serialize)]
struct Question {
    /// The field of the choices that takes the answer.
    choice: &'static str,
    /// If there are none, the answer is typed.
    options: Vec<String>,
}

impl Board {
    pub fn notice(&self) -> Notice {
        self.notice.lock().unwrap().clone()
    }

    /// Gives the new job's number, unless another has not ended.
    pub fn begin(&self) -> Result<u32, DeskError> {
        let mut notice = self.notice.lock().unwrap();
        if !matches!(
            notice.stage,
            Stage::Done | Stage::Declined | Stage::Failed { .. }
        ) {
            return Err(DeskError::Busy);
        }
        notice.number += 1;
        notice.stage = Stage::Reading;
        Ok(notice.number)
    }

    pub fn post(&self, stage: Stage) {
        self.notice.lock().unwrap().stage = stage;
    }

    /// Waits for a person to say whether these marks may fall.
    pub fn ask(&self, falls: Vec<Fall>) -> bool {
        let mut notice = self.notice.lock().unwrap();
        notice.number += 1;
        notice.stage = Stage::Asking { falls };
        let is_waiting = |notice: &mut Notice| matches!(notice.stage, Stage::Asking { .. });
        let notice = self.answered.wait_while(notice, is_waiting).unwrap();
        matches!(notice.stage, Stage::Answered { may_fall: true })
    }

    /// An answer counts only for the question of this number, so that an old tab cannot agree to what it
    /// has not shown.
    pub fn answer(&self, number: u32, may_fall: bool) {
        let mut notice = self.notice.lock().unwrap();
        if notice.number != number || !matches!(notice.stage, Stage::Asking { .. }) {
            return;
        }
        notice.stage = Stage::Answered { may_fall };
        self.answered.notify_all();
    }
}

impl Listener for Board {
    fn expect(&self, cases: usize) {
        if cases > 0 {
            self.post(Stage::Running {
                done: 0,
                all: cases,
                seconds_left: None,
                since: Instant::now(),
            });
        }
    }

    fn advance(&self, cases: usize) {
        let mut notice = self.notice.lock().unwrap();
        if let Stage::Running {
            done,
            all,
            seconds_left,
            since,
        } = &mut notice.stage
        {
            *done += cases;
            *seconds_left = progress::seconds_left(since.elapsed(), *done as u64, *all as u64);
        }
    }
}

impl Failure {
    pub fn of(lang: Lang, error: &dyn Explain) -> Self {
        let mut failure = Self {
            causes: Vec::new(),
            advice: Vec::new(),
            question: gradebook_flaw(error).and_then(Question::about),
        };
        for complaint in error.complaints(lang) {
            failure.causes.push(lines_spelt_out(&complaint.cause));
            // The advice would name an option of the command, where the page asks instead.
            if failure.question.is_none() {
                failure
                    .advice
                    .extend(complaint.advice.iter().map(|text| lines_spelt_out(text)));
            }
        }
        failure
    }
}

fn gradebook_flaw(error: &dyn Explain) -> Option<&GradebookFlaw> {
    let error: &dyn Any = error;
    match error.downcast_ref()? {
        ClassroomError::Class(ClassError {
            flaw: ClassFlaw::Gradebook(flaw),
            ..
        }) => Some(flaw),
        _ => None,
    }
}

impl Question {
    fn about(flaw: &GradebookFlaw) -> Option<Self> {
        let none = &Vec::new();
        let (choice, options) = match flaw {
            GradebookFlaw::SeveralIdColumns(headers) => ("id_column", headers),
            GradebookFlaw::NoIdColumn(_) => ("id_column", none),
            GradebookFlaw::SeveralSheets(names) | GradebookFlaw::NoSuchSheet(names) => {
                ("sheet", names)
            }
            GradebookFlaw::WhichColumn(headers) | GradebookFlaw::NoSuchColumn { headers, .. } => {
                ("column", headers)
            }
            GradebookFlaw::NotAScoreColumn(_) => ("column", none),
            GradebookFlaw::UnclearMaximum(_) | GradebookFlaw::AnotherMaximum { .. } => {
                ("out_of", none)
            }
            GradebookFlaw::OfItsSystem(_)
            | GradebookFlaw::RoundedIds(_)
            | GradebookFlaw::NoHeader => return None,
        };
        Some(Self {
            choice,
            options: options.clone(),
        })
    }
}
