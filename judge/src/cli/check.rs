//! `judge check`: one program on a problem's cases.

use std::sync::Mutex;

use clap::Args;
use npuzzle_core::assess::check::{NoResult, Trust};
use npuzzle_core::assess::{Look, Observer, Options};
use npuzzle_core::show::words;
use npuzzle_core::{CaseResult, Explain, Lang, Language, Part, Verdict, View, Viewer};
use npuzzle_runner::sandbox::{self, interrupt};

use super::help::{LANG, examples};
use super::target::{Opened, Target};
use super::{Exit, Format, Shared};
use crate::Error;
use crate::output::terminal::{CheckScreen, Progress, Screen};
use crate::output::{gradescope, json, junit};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Check {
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
}

const EXAMPLES: &str = "
  judge check forest-gems my.py
  judge check forest-gems my.cpp --only sample
  judge check educoder-8puzzle my.py --board 724506831";

/// Shows the cases of one part as their results come.
struct PartObserver<'o, 's> {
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

impl Check {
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
        let Opened { problem, isolation } = self.target.open(shared)?;
        let selections = match &self.board {
            Some(board) => problem.select_board(board, &self.only)?,
            None => problem.select(&self.only)?,
        };
        let options = self.options(shared.format);
        let (machine, checked) = self.target.choose(
            shared,
            &problem,
            isolation,
            self.trust(shared.format),
            options,
        )?;

        let mut live = Live {
            screen: None,
            last_number: 0,
        };
        if shared.format == Format::Text {
            live.screen = Some(CheckScreen::start(screen, &checked));
        }
        let live = Mutex::new(live);
        let progress = Progress::start(
            *LANG,
            selections
                .iter()
                .map(|selection| selection.cases.len())
                .sum(),
        );
        let mut assessed = Vec::new();
        let mut cases_so_far = 0;
        for selection in &selections {
            let viewer = self.viewer(
                shared.format,
                selection.part,
                checked.programs.language_of(selection.part),
            );
            live.lock().unwrap().last_number = cases_so_far;
            let observer = PartObserver {
                viewer,
                progress: &progress,
                live: &live,
            };
            match checked
                .programs
                .assess(&machine, selection, options, &observer)
            {
                Ok(assessment) => assessed.push((viewer, assessment)),
                Err(NoResult::NeedsAttention(obstacle)) => {
                    return Err(self.target.needs_attention(obstacle));
                }
                Err(NoResult::Failed(error)) => return Err(error.into()),
            }
            cases_so_far += selection.cases.len();
        }
        drop(progress);

        let view = View::of(
            assessed
                .iter()
                .map(|(viewer, assessment)| viewer.view(assessment)),
        );
        if let Some(check_screen) = live.into_inner().unwrap().screen {
            check_screen.finish(&view, |part, board| {
                self.target.command_for(shared, &checked, part, board)
            });
        }
        match shared.format {
            Format::Text => {}
            Format::Json => screen.write(&json::check(
                *LANG,
                &checked,
                &self.target.submission,
                &view,
            )),
            Format::Junit => screen.write(&junit::check(*LANG, &view)),
            Format::Gradescope => {
                screen.write(&gradescope::check(*LANG, &view, interrupt::requested()))
            }
        }
        Ok(view.verdict())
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
            examines_the_method: self.method,
            hunt: None,
            survives_an_interrupt: format == Format::Gradescope,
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

impl Observer for PartObserver<'_, '_> {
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
