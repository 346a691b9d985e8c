use std::path::PathBuf;

use clap::Args;
use npuzzle_classroom::folder::out_folder::OutFolder;
use npuzzle_classroom::shards;
use npuzzle_classroom::{Enrolment, Plan, Request, Store};
use npuzzle_runner::sandbox;

use super::gradebook::GradebookOptions;
use super::help::{LANG, examples};
use super::marking::{
    MarkingOptions, {self},
};
use super::{Exit, Shared, grade};
use crate::output::terminal::{
    LongProgress, Screen, {self},
};
use crate::{Error, FINGERPRINT};

#[derive(Args)]
#[command(after_help = examples("
  judge merge results
  judge merge results --gradebook export.csv --column 'Lab 2'"))]
pub struct Merge {
    #[arg(help = tr!(*LANG, help_merge_dir))]
    dir: PathBuf,
    #[command(flatten)]
    marking: MarkingOptions,
    #[command(flatten)]
    gradebook: GradebookOptions,
}

impl Merge {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        self.merge(shared, screen)
            .inspect_err(|error| shared.report_failure(screen, error))
    }

    fn merge(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let store = &Store::within(&self.dir, FINGERPRINT);
        let (command_line, count) = shards::latest_command_line(store, &self.dir)?;
        let of_the_shards = command_line.request(&self.dir, screen.lang);
        let sheets = Some(self.marking.overrides.clone()).filter(|sheets| !sheets.is_empty());
        let request = &Request {
            gradebook: self.gradebook.request(),
            overrides: sheets.unwrap_or(of_the_shards.overrides),
            marking: self.marking.marking.clone().or(of_the_shards.marking),
            ..of_the_shards
        };
        let problem = &marking::open_problem(&command_line.problem(&self.dir), request)?;
        let plan = Plan::make(problem, request, store)?;
        store.create()?;
        if problem.path().is_none() {
            terminal::public_cases_notice(&mut shared.stderr(), &problem.name);
        }
        sandbox::catch_interrupts();
        let (progress, out) = (
            LongProgress::for_a_class(screen.lang),
            OutFolder::open(&self.dir, store),
        );
        let class = shards::merge(
            Enrolment::new(problem, store, request, plan)?,
            &command_line,
            count,
        )?;
        grade::publish(shared, screen, &class, out, progress)
    }
}
