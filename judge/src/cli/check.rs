//! `judge check`: one program on a problem's cases.

use std::sync::Mutex;

use clap::Args;
use npuzzle_core::assess::check::{NoResult, Trust};
use npuzzle_core::assess::{Look, MethodScope, Observer, Options};
use npuzzle_core::problem::Selection;
use npuzzle_core::show::words;
use npuzzle_core::{Assessment, CaseResult, Explain, Lang, Language, Part, Verdict, View, Viewer};
use npuzzle_runner::sandbox::{self, interrupt};
use npuzzle_runner::workers::Machine;

use super::help::{LANG, examples};
use super::target::{OpenedProblem, Target};
use super::{Exit, Format, Shared};
use crate::Error;
use crate::output::gradescope::Completeness;
use crate::output::terminal::{CheckScreen, Progress, Screen};
use crate::output::{Checked, gradescope, json, junit};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct CheckCommand {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "PART|GROUP|CASE", help = tr!(*LANG, help_check_only))]
    only: Vec<String>,
    #[arg(long, help = tr!(*LANG, help_check_board))]
    board: Option<String>,
    #[arg(long, help = tr!(*LANG, help_check_hide_secret))]
    hide_secret: bool,
    #[arg(long, help = tr!(*LANG, help_check_method))]
    method: bool,
    #[arg(long, conflicts_with = "method", help = tr!(*LANG, help_check_no_method))]
    no_method: bool,
}

const EXAMPLES: &str = "
  judge check forest-gems my.py
  judge check forest-gems my.cpp --only sample
  judge check educoder-8puzzle my.py --board 724506831";

/// Shows the cases of one part as their results come.
struct TerminalObserver<'o, 's> {
    viewer: Viewer<'o>,
    progress: &'o Progress,
    live: &'o Mutex<Live<'s>>,
}

/// What changes on the screen while a check goes on.
struct Live<'s> {
    /// Only the format for people shows cases as they come.
    screen: Option<CheckScreen<'s>>,
    /// The cases are numbered through all the parts.
    last_number: usize,
}

impl CheckCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let mut error = match self.check(shared, screen) {
            Ok(Verdict::Accepted) => return Ok(Exit::Success),
            Ok(_) => return Ok(Exit::NotAccepted),
            Err(error) => error,
        };
        if self.hide_secret {
            error = words::without_secrets(error);
        }
        if let Some(text) = self.failure_for_a_script(shared.format, screen.lang, &*error) {
            screen.write(&text);
        }
        Err(error)
    }

    fn check(&self, shared: &Shared, screen: &mut Screen) -> Result<Verdict, Error> {
        if shared.format == Format::Gradescope {
            sandbox::never_as_root();
        }
        let OpenedProblem { problem, isolation } = self.target.open(shared)?;
        let selections = match &self.board {
            Some(board) => problem.select_board(board, &self.only)?,
            None => problem.select(&self.only)?,
        };
        let options = self.options(shared.format);
        let trust = self.trust(shared.format);
        let (machine, checked) = self
            .target
            .choose(shared, &problem, isolation, trust, options)?;

        let mut live = Live {
            screen: None,
            last_number: 0,
        };
        if shared.format == Format::Text {
            live.screen = Some(CheckScreen::start(screen, &checked));
        }
        let live = Mutex::new(live);
        let assessed = self.assess(shared.format, &machine, &checked, &selections, &live)?;
        let part_views = assessed
            .iter()
            .map(|(viewer, assessment)| viewer.view(assessment));
        let view = View::of(part_views);

        if let Some(check_screen) = live.into_inner().unwrap().screen {
            check_screen.finish(&view, |part, board| {
                self.target.command_for(shared, &checked, part, board)
            });
        }
        if let Some(text) = self.result_for_a_script(shared.format, &checked, &view) {
            screen.write(&text);
        }
        Ok(view.verdict())
    }

    /// Assesses each part in turn, and gives each assessment with the viewer that is to show it.
    fn assess<'a>(
        &self,
        format: Format,
        machine: &Machine,
        checked: &'a Checked,
        selections: &'a [Selection],
        live: &Mutex<Live>,
    ) -> Result<Vec<(Viewer<'a>, Assessment<'a>)>, Error> {
        let options = self.options(format);
        let all_cases = selections.iter().map(|each| each.cases.len()).sum();
        let progress = Progress::start(*LANG, all_cases);

        let mut assessed = Vec::new();
        let mut cases_so_far = 0;
        for selection in selections {
            let language = checked.programs.language_of(selection.part);
            let viewer = self.viewer(format, selection.part, language);
            live.lock().unwrap().last_number = cases_so_far;
            let observer = TerminalObserver {
                viewer,
                progress: &progress,
                live,
            };
            match checked
                .programs
                .assess(machine, selection, options, &observer)
            {
                Ok(assessment) => assessed.push((viewer, assessment)),
                Err(NoResult::NeedsAttention(obstacle)) => {
                    return Err(self.target.needs_attention(obstacle));
                }
                Err(NoResult::Failed(error)) => return Err(error.into()),
            }
            cases_so_far += selection.cases.len();
        }
        Ok(assessed)
    }

    fn options(&self, format: Format) -> Options {
        Options {
            look: if self.board.is_some() {
                Look::OneBoard
            } else {
                Look::Thorough
            },
            adapts: !self.target.no_adapt,
            makes_public_hints: self.hides_secrets(format),
            method: self.method_scope(),
            hunt: None,
            survives_an_interrupt: format == Format::Gradescope,
        }
    }

    fn method_scope(&self) -> MethodScope {
        if self.method {
            MethodScope::Always
        } else if self.no_method || self.board.is_some() {
            MethodScope::Never
        } else {
            MethodScope::WatchIfCalledFor
        }
    }

    fn trust(&self, format: Format) -> Trust {
        let is_a_quick_look = self.board.is_some() || !self.only.is_empty();
        if is_a_quick_look {
            return Trust::TheFavourite;
        }
        self.target.trust(format)
    }

    fn hides_secrets(&self, format: Format) -> bool {
        self.hide_secret || format == Format::Gradescope
    }

    fn viewer<'a>(&self, format: Format, part: &'a Part, language: Language) -> Viewer<'a> {
        if self.hides_secrets(format) {
            Viewer::student(part, language)
        } else {
            Viewer::in_full(part, language)
        }
    }

    fn result_for_a_script(
        &self,
        format: Format,
        checked: &Checked,
        view: &View,
    ) -> Option<String> {
        match format {
            Format::Text => None,
            Format::Json => Some(json::check(*LANG, checked, &self.target.submission, view)),
            Format::Junit => Some(junit::check(*LANG, view)),
            Format::Gradescope if interrupt::requested() => {
                Some(gradescope::check(*LANG, view, Completeness::CutOff))
            }
            Format::Gradescope => Some(gradescope::check(*LANG, view, Completeness::Whole)),
        }
    }

    /// A script expects its format on standard output even when there is no verdict.
    fn failure_for_a_script(
        &self,
        format: Format,
        lang: Lang,
        error: &dyn Explain,
    ) -> Option<String> {
        let Target {
            problem,
            submission,
            ..
        } = &self.target;
        match format {
            Format::Text => None,
            Format::Json => Some(json::failed_check(lang, problem, submission, error)),
            Format::Junit => Some(junit::failure(lang, &problem.to_string_lossy(), error)),
            Format::Gradescope => Some(gradescope::failure(lang, error)),
        }
    }
}

impl Observer for TerminalObserver<'_, '_> {
    fn built(&self) {
        self.progress.built();
    }

    fn settled(&self, result: &CaseResult) {
        let Live {
            screen,
            last_number,
        } = &mut *self.live.lock().unwrap();
        *last_number += 1;
        self.progress.advance();
        if let Some(screen) = screen {
            screen.case(&self.viewer.case(*last_number, result), self.progress);
        }
    }

    fn examining(&self) {
        self.progress.examining();
    }
}
