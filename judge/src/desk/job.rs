//! One job of the desk. It grades the class with a change, on trial. If no mark would fall, or a
//! person agrees that they may, it grades it again in earnest, from the stored runs.

use std::path::{Path, PathBuf};

use npuzzle_classroom::outputs::Published;
use npuzzle_classroom::{
    Choices, Extras, LastGrading, ProblemPlace, Request, Store, StoredRuns, falls,
};
use npuzzle_core::problem::Marking;
use npuzzle_core::{Lang, Problem};

use super::board::{Board, Stage};
use super::change::{Change, Order};
use super::error::DeskError;
use super::problem_choice;
use super::uploads::Uploads;
use crate::class_job::{ClassJob, MachineOptions};
use crate::output::terminal::shell_words;
use crate::{Error, problems};

pub struct Job<'j> {
    pub out: &'j Path,
    pub lang: Lang,
    pub store: &'j Store,
    pub machine_options: &'j MachineOptions,
    pub uploads: &'j Uploads,
    pub board: &'j Board,
    /// The sheets of marks that count.
    pub given_sheets: Vec<PathBuf>,
}

pub enum Outcome {
    /// The files are written, and have taken in the record up to the entry of this number.
    Published {
        published: Box<Published>,
        last_entry: u32,
        rules: Marking,
    },
    /// Only the rules have changed, in a way that changes no mark.
    Ruled(Marking),
    Declined,
}

/// The problem and the options of a job, which are those of the last grading unless it has others.
struct Setup {
    place: ProblemPlace,
    request: Request,
    extras: Extras,
}

impl Job<'_> {
    pub fn run(&self, order: &Order) -> Result<Outcome, Error> {
        let mut agreed = Vec::new();
        // Anything may change while a question is open, so each answer is followed by a new trial.
        loop {
            self.board.post(Stage::Reading);
            let setup = self.setup(order)?;
            let problem = setup.problem_with(&order.change)?;
            if let Change::Rules(change) = &order.change
                && change.changes_no_mark()
            {
                setup.save(&order.change)?;
                return Ok(Outcome::Ruled(problem.marking));
            }

            let class_job = ClassJob {
                problem: &problem,
                request: &setup.request,
                store: self.store,
                extras: setup.extras,
                stored_runs: StoredRuns::Used,
                machine_options: self.machine_options,
                listener: self.board,
            };
            let falls = falls(&class_job.try_out()?);
            if falls.iter().all(|fall| agreed.contains(fall)) {
                setup.save(&order.change)?;
                return self.publish(&class_job, &order.change);
            }
            if !self.board.ask(falls.clone()) {
                return Ok(Outcome::Declined);
            }
            agreed = falls;
        }
    }

    fn publish(&self, class_job: &ClassJob, change: &Change) -> Result<Outcome, Error> {
        self.board.post(Stage::Writing);
        if let Change::Give { upload, .. } = change {
            self.uploads.close(*upload);
        }
        let command = [
            "judge".into(),
            "serve".into(),
            self.out.display().to_string(),
        ];
        class_job
            .grade()?
            .publish(&shell_words(&command), |class, written| {
                Outcome::Published {
                    published: Box::new(Published::of(self.lang, class, written)),
                    last_entry: class.last_entry,
                    rules: class.problem.marking.clone(),
                }
            })
    }

    /// The rules as the problem and the file of rules have them now.
    pub fn rules(&self) -> Result<Marking, Error> {
        Ok(self.setup(&Order::default())?.problem()?.marking)
    }

    fn setup(&self, order: &Order) -> Result<Setup, Error> {
        let last = LastGrading::read(self.store);
        let place = match (&order.problem, &last) {
            (Some(choice), _) => choice.place(self.out)?,
            (None, Some(last)) => last.problem(self.out),
            (None, None) => return Err(DeskError::NoProblem.into()),
        };
        let mut request = Request::new(self.out, self.lang);
        let mut extras = Extras::default();
        if let Some(last) = &last {
            request = last.request(self.out, self.lang);
            extras = last.extras;
        }

        match &order.change {
            Change::Give { upload, roles } => {
                self.uploads
                    .add_to(&mut request, *upload, roles, &self.given_sheets)?
            }
            Change::Withdraw(path) => withdraw(&mut request, Path::new(path)),
            Change::Refresh | Change::Rules(_) => {}
        }
        if let Some((_, choices)) = &mut request.gradebook {
            *choices = laid_over(&order.choices, choices);
        }
        Ok(Setup {
            place,
            request,
            extras,
        })
    }
}

impl Setup {
    fn problem(&self) -> Result<Problem, Error> {
        let problem = problem_choice::open(&self.place)?;
        Ok(problems::with_the_rules_of(problem, &self.request)?)
    }

    /// The problem with the rules that the change would give it.
    fn problem_with(&self, change: &Change) -> Result<Problem, Error> {
        let problem = self.problem()?;
        let Change::Rules(change) = change else {
            return Ok(problem);
        };
        let file = change.applied(&problem, &self.request)?;
        file.over(problem_choice::open(&self.place)?)
    }

    /// The file of rules is read afresh, since someone may have edited it during a long trial.
    fn save(&self, change: &Change) -> Result<(), Error> {
        if let Change::Rules(change) = change {
            change.applied(&self.problem()?, &self.request)?.save()?;
        }
        Ok(())
    }
}

/// A gradebook that is taken back is no longer filled in.
fn withdraw(request: &mut Request, path: &Path) {
    request.withdraw.push(path.into());
    request
        .gradebook
        .take_if(|(gradebook, _)| gradebook == path);
}

fn laid_over(new: &Choices, old: &Choices) -> Choices {
    // A maximum that was given for one column says nothing of another.
    let mut out_of = new.out_of;
    if new.column.is_none() {
        out_of = out_of.or(old.out_of);
    }
    Choices {
        column: new.column.clone().or(old.column.clone()),
        id_column: new.id_column.clone().or(old.id_column.clone()),
        sheet: new.sheet.clone().or(old.sheet.clone()),
        out_of,
    }
}
