//! `judge watch`: one program's own search, step by step.

use clap::Args;
use npuzzle_core::assess::{Assessor, MethodScope, Options};
use npuzzle_core::examine::method::MethodFinding;
use npuzzle_core::problem::Selection;
use npuzzle_core::show::render;
use npuzzle_core::{CompileError, Subject};
use npuzzle_runner::workers::Machine;
use serde_json::json;

use super::help::{LANG, examples};
use super::target::{OpenedProblem, Target};
use super::{Exit, Format, Shared};
use crate::Error;
use crate::output::Checked;
use crate::output::terminal::{self, Screen};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct WatchCommand {
    #[command(flatten)]
    target: Target,
    #[arg(long, help = tr!(*LANG, help_watch_board))]
    board: Option<String>,
    #[arg(long, value_name = "PART", help = tr!(*LANG, help_watch_only))]
    only: Vec<String>,
}

const EXAMPLES: &str = "
  judge watch forest-gems my.py
  judge watch forest-gems my.cpp --board 150732684";

impl WatchCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let result = self.watch(shared, screen);
        if let Err(error) = &result {
            shared.report_failure(screen, error);
        }
        result
    }

    fn options(&self) -> Options {
        Options {
            adapts: !self.target.no_adapt,
            method: MethodScope::Never,
            ..Options::default()
        }
    }

    fn watch(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let OpenedProblem { problem, isolation } = self.target.open(shared)?;
        let mut selections = match &self.board {
            Some(board) => problem.select_board(board, &self.only)?,
            None => problem.select(&self.only)?,
        };
        selections.retain(|selection| selection.part.terms.rules.answer.takes_a_search());
        let trust = self.target.trust(shared.format);
        let (machine, checked) =
            self.target
                .choose(shared, &problem, isolation, trust, self.options())?;

        let mut objects = Vec::new();
        let mut exit = Exit::Success;
        if selections.is_empty() {
            shared.stderr().notice(&tr!(*LANG, watch_no_search));
            exit = Exit::CouldNotJudge;
        }
        for selection in &selections {
            let part = selection.part;
            let subject = Subject::of(part, checked.programs.language_of(part));
            let found = self.watch_part(&machine, &checked, selection)?;
            if !found
                .as_ref()
                .is_ok_and(|found| found.watched.drawing.is_some())
            {
                exit = Exit::NotAccepted;
            }
            match (shared.format, &found) {
                (Format::Json, Ok(found)) => {
                    objects.push(render::watch::json(screen.lang, &subject, found));
                }
                (Format::Json, Err(error)) => {
                    objects.push(render::watch::not_built(screen.lang, &subject, error));
                }
                _ => terminal::watch(screen, &checked, &subject, &found),
            }
        }

        // The object is that of the first part, and lists them all.
        if let Some(mut first) = objects.first().cloned() {
            if problem.has_parts() {
                first["parts"] = json!(objects);
            }
            screen.write(&render::json::render(&first));
        }
        Ok(exit)
    }

    fn watch_part(
        &self,
        machine: &Machine,
        checked: &Checked,
        selection: &Selection,
    ) -> Result<Result<MethodFinding, CompileError>, Error> {
        let submission = match checked.programs.of(selection.part) {
            Ok(submission) => submission,
            Err(why) => return Ok(Err(CompileError::NoEntry(why.clone()))),
        };
        let mut board = None;
        if self.board.is_some() {
            board = selection.cases[0].puzzles.first();
        }
        let watched =
            Assessor::new(selection.part).watch(machine, submission, board, self.options())?;
        Ok(watched.map(|watched| MethodFinding {
            watched,
            timing: None,
            is_by_request: true,
        }))
    }
}
