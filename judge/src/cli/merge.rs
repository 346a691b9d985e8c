//! `judge merge`: the results of a class, from what its shards have stored.

use std::path::PathBuf;

use clap::Args;
use npuzzle_classroom::folder::out_folder::OutFolder;
use npuzzle_classroom::shards;
use npuzzle_classroom::{Enrolment, Plan, Request};
use npuzzle_runner::sandbox;

use super::gradebook::GradebookOptions;
use super::help::{LANG, examples};
use super::marking::MarkingOptions;
use super::similarity::SimilarityOptions;
use super::{Exit, Shared, grade};
use crate::class_job::{self, Unpublished};
use crate::output::terminal::{self, LongProgress, Screen};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples("
  judge merge results
  judge merge results --gradebook export.csv --column 'Lab 2'"))]
pub struct MergeCommand {
    #[arg(help = tr!(*LANG, help_merge_dir))]
    dir: PathBuf,
    #[command(flatten)]
    marking: MarkingOptions,
    #[command(flatten)]
    gradebook: GradebookOptions,
    #[command(flatten)]
    similarity: SimilarityOptions,
}

impl MergeCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        self.merge(shared, screen)
            .inspect_err(|error| shared.report_failure(screen, error))
    }

    fn merge(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let store = &class_job::store_within(&self.dir);
        let (command_line, count) = shards::latest_command_line(store, &self.dir)?;
        let request = &self.amend(command_line.request(&self.dir, screen.lang));
        let problem = &problems::open_for(&command_line.problem(&self.dir), request)?;
        let plan = Plan::make(problem, request, store)?;
        store.create()?;
        if problem.path().is_none() {
            terminal::public_cases_notice(&mut shared.stderr(), &problem.name);
        }
        sandbox::catch_interrupts();
        let progress = LongProgress::for_a_class(screen.lang);
        let out = OutFolder::open(&self.dir, store);
        let enrolment = Enrolment::new(problem, store, request, plan)?;
        let unpublished = Unpublished {
            class: shards::merge(enrolment, &command_line, count)?,
            comparison: class_job::prepare_to_compare(problem, request, store)?,
            out,
        };
        grade::publish(shared, screen, unpublished, &progress)
    }

    /// The options of this command take the place of those that the shards were given.
    fn amend(&self, mut request: Request) -> Request {
        request.gradebook = self.gradebook.request();
        request.compare = self.similarity.compare();
        if !self.marking.overrides.is_empty() {
            request.overrides = self.marking.overrides.clone();
        }
        if let Some(file) = &self.marking.marking {
            request.marking = Some(file.clone());
        }
        request
    }
}
