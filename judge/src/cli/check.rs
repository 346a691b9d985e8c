use clap::Args;
use npuzzle_core::assess::choice;
use npuzzle_core::show::words;
use npuzzle_core::{CaseResult, Verdict, View, Viewer};
use npuzzle_runner::sandbox::{
    interrupt, {self},
};

use super::assess::Assessor;
use super::help::{LANG, examples};
use super::target::{Chosen, Target};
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

impl Check {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let mut checked = self.check(shared, screen);
        if self.hide_secret {
            checked = checked.map_err(words::without_secrets);
        }
        let verdict = checked.inspect_err(|error| {
            let (
                lang,
                Target {
                    problem,
                    submission,
                    ..
                },
            ) = (screen.lang, &self.target);
            screen.write(&match shared.format {
                Format::Text => return,
                Format::Json => json::failed_check(lang, problem, submission, &**error),
                Format::Junit => junit::failure(lang, &problem.to_string_lossy(), &**error),
                Format::Gradescope => gradescope::failure(lang, &**error),
            });
        })?;
        Ok(if verdict == Verdict::Accepted {
            Exit::Success
        } else {
            Exit::NotAccepted
        })
    }

    fn check(&self, shared: &Shared, screen: &mut Screen) -> Result<Verdict, Error> {
        let is_for_gradescope = shared.format == Format::Gradescope;
        if is_for_gradescope {
            sandbox::never_as_root();
        }
        let (problem, isolation) = self.target.problem(shared)?;
        let selected = match &self.board {
            Some(board) => problem.select_board(board, &self.only)?,
            None => problem.select(&self.only)?,
        };
        let selected = problem.by_part(selected);
        let hides_secrets = self.hide_secret || is_for_gradescope;
        let viewer = if hides_secrets {
            Viewer::student
        } else {
            Viewer::in_full
        };

        let is_one_board = self.board.is_some();
        let assessor = Assessor {
            options: self.target.run_options(shared, is_one_board),
            is_one_board,
            examines_the_method: self.method,
            hides_secrets,
            survives_an_interrupt: is_for_gradescope,
            ..self.target.assessor(shared, &problem)
        };

        let is_a_quick_look = is_one_board || !self.only.is_empty();
        let (checked, earlier) = self
            .target
            .open(shared, &assessor, isolation, is_a_quick_look)?;

        let mut shown =
            (shared.format == Format::Text).then(|| CheckScreen::start(screen, &checked));
        let progress = Progress::start(*LANG, selected.iter().map(Vec::len).sum());
        let (mut assessed, mut number) = (Vec::new(), 0);
        for (
            index,
            Chosen {
                assessment: earlier,
                doubts,
            },
        ) in earlier
            .into_iter()
            .enumerate()
            .filter(|(index, _)| !selected[*index].is_empty())
        {
            let (part, found, cases) = (
                &problem.parts()[index],
                &checked.programs[index],
                &selected[index],
            );
            let (viewer, mut seen) = (viewer(part, checked.language_of(index)), number);
            let mut on_result = |result: &CaseResult| {
                seen += 1;
                progress.advance();
                shown
                    .iter_mut()
                    .for_each(|shown| shown.case(&viewer.case(seen, result), &progress));
            };
            let assessment = match earlier.filter(|_| !is_a_quick_look) {
                Some(earlier) => {
                    earlier
                        .report
                        .results
                        .iter()
                        .filter(|_| earlier.report.compile_error.is_none())
                        .for_each(&mut on_result);
                    Ok(earlier)
                }
                None => assessor.assess(part, found, cases, Some(&progress), on_result),
            };
            if let Ok((submission, _)) = found
                && !interrupt::requested()
                && !is_a_quick_look
                && let Some(obstacle) =
                    choice::obstacle_to(part, submission, assessment.as_ref().ok(), &doubts)
            {
                return Err(self.target.needs_attention(obstacle));
            }
            number += cases.len();
            assessed.push((viewer, assessment?));
        }
        drop(progress);

        let view = &View::of(
            assessed
                .iter()
                .map(|(viewer, assessment)| viewer.view(assessment)),
        );
        match (shown, shared.format) {
            (Some(shown), _) => shown.finish(view, |part, board| {
                self.target.command_for(shared, &checked, part, board)
            }),
            (_, Format::Gradescope) => {
                screen.write(&gradescope::check(*LANG, view, interrupt::requested()))
            }
            (_, Format::Junit) => screen.write(&junit::check(*LANG, view)),
            _ => screen.write(&json::check(*LANG, &checked, &self.target.submission, view)),
        }
        Ok(view.verdict())
    }
}
