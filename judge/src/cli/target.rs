//! What `check` and `hunt` share: one program, for one problem.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use globset::Glob;
use npuzzle_core::assess::choice::{Choice, Doubts, run_and_choose};
use npuzzle_core::submission::{
    SubmissionError, {self},
};
use npuzzle_core::{Assessment, Obstacle, Problem, Submission};
use npuzzle_runner::disk::{
    Binaries, {self},
};
use npuzzle_runner::sandbox::{
    Isolation, SandboxError, {self},
};
use npuzzle_runner::toolchain::{RunOptions, Setting, Toolchain};

use super::assess::Assessor;
use super::help::LANG;
use super::{Format, Shared};
use crate::output::Checked;
use crate::{Error, problems};

#[derive(Args)]
pub struct Target {
    #[arg(help = tr!(*LANG, help_target_problem))]
    pub problem: PathBuf,
    #[arg(help = tr!(*LANG, help_target_submission))]
    pub submission: PathBuf,
    #[arg(long, value_name = "GLOB", help = tr!(*LANG, help_target_entry))]
    entry: Vec<Glob>,
    #[arg(long, help = tr!(*LANG, help_no_adapt))]
    pub no_adapt: bool,
    #[arg(last = true, help = tr!(*LANG, help_target_args))]
    pub args: Vec<OsString>,
}

/// What choosing one part's program has left for the check itself.
pub struct Chosen<'a> {
    /// Its results on all the cases, where it had to be run to be chosen.
    pub assessment: Option<Assessment<'a>>,
    pub doubts: Doubts,
}

impl Target {
    pub fn problem(
        &self,
        shared: &Shared,
    ) -> Result<(Problem, Result<Isolation, SandboxError>), Error> {
        let (problem, isolation) =
            rayon::join(|| problems::open(&self.problem), || shared.isolation());
        Ok((problem?, isolation))
    }

    pub fn open<'a>(
        &self,
        shared: &Shared,
        assessor: &Assessor<'a>,
        isolation: Result<Isolation, SandboxError>,
        is_a_quick_look: bool,
    ) -> Result<(Checked<'a>, Vec<Chosen<'a>>), Error> {
        let problem = assessor.whole;
        // Gradescope gives a mark. There, as in `grade`, `--entry` is for a whole class, and settles
        // no doubt about one student.
        let is_for_a_mark = shared.format == Format::Gradescope;
        let binaries = if is_for_a_mark {
            Binaries::Dropped
        } else {
            Binaries::Kept
        };
        let trusts_the_favourite = is_a_quick_look || !self.entry.is_empty() && !is_for_a_mark;
        let candidates = disk::candidates(&self.submission, problem, &self.entry, binaries)?;
        let isolation = isolation?;
        shared.warn_if_not_isolated(isolation);
        let secret = Vec::from_iter(problem.path());
        let setting = Setting::new(
            isolation,
            shared.python.clone(),
            &secret,
            Some(&self.submission),
        )?;
        sandbox::catch_interrupts();
        let (mut submissions, mut left, mut chosen_from) = (Vec::new(), Vec::new(), Vec::new());
        for (part, candidates) in problem.parts().iter().zip(candidates) {
            let assess = |program: &Submission, adapts: bool| {
                sandbox::interrupt::check().ok()?;
                let found = Ok((
                    program.clone(),
                    Toolchain::find(program.language, &setting).ok()?,
                ));
                let assessor = Assessor {
                    adapts: adapts && assessor.adapts,
                    ..assessor.clone()
                };
                assessor
                    .assess(part, &found, &part.cases, None, |_| {})
                    .ok()
            };
            let choice =
                candidates.and_then(|all| run_and_choose(part, all, trusts_the_favourite, assess));
            if !assessor.survives_an_interrupt {
                sandbox::interrupt::check()?;
            }
            let (submission, chosen) = match choice {
                Ok(Choice {
                    submission,
                    assessment,
                    chosen_from: more,
                    doubts,
                }) => {
                    chosen_from.extend(more);
                    (Ok(submission), Chosen { assessment, doubts })
                }
                Err(why) => (
                    Err(why),
                    Chosen {
                        assessment: None,
                        doubts: Doubts::NONE,
                    },
                ),
            };
            submissions.push(submission);
            left.push(chosen);
        }
        let submissions =
            submission::for_each_part(submissions).map_err(|why| self.needs_attention(why))?;
        Ok((
            Checked {
                problem,
                programs: Toolchain::for_each(submissions, &setting)?,
                chosen_from,
            },
            left,
        ))
    }

    pub fn needs_attention(&self, obstacle: Obstacle) -> Error {
        SubmissionError {
            path: self.submission.clone(),
            obstacle,
        }
        .into()
    }

    pub fn assessor<'a>(&self, shared: &Shared, whole: &'a Problem) -> Assessor<'a> {
        let (options, workers) = (self.run_options(shared, false), shared.jobs());
        Assessor {
            whole,
            options,
            workers,
            is_one_board: false,
            adapts: !self.no_adapt,
            examines_the_method: false,
            hides_secrets: false,
            survives_an_interrupt: false,
        }
    }

    pub fn run_options(&self, shared: &Shared, unbuffered: bool) -> RunOptions {
        RunOptions {
            args: self.args.clone(),
            unbuffered,
            cold: shared.cold,
        }
    }

    /// The words of the command that runs the same program on `board`.
    pub fn command_for(
        &self,
        shared: &Shared,
        checked: &Checked,
        part: Option<&str>,
        board: &str,
    ) -> Vec<String> {
        let judge = std::env::args_os().next().unwrap_or("judge".into());
        let (problem, submission) = (self.problem.clone().into(), self.submission.clone().into());
        let mut words = vec![
            judge,
            "check".into(),
            problem,
            submission,
            "--board".into(),
            board.into(),
        ];
        words.extend(part.iter().flat_map(|part| ["--only".into(), part.into()]));
        let chosen = checked
            .chosen_from
            .first()
            .filter(|_| part.is_none())
            .map(|name| vec![globset::escape(name)]);
        let entries =
            chosen.unwrap_or_else(|| self.entry.iter().map(|glob| glob.glob().into()).collect());
        words.extend(
            entries
                .into_iter()
                .flat_map(|glob| ["--entry".into(), glob.into()]),
        );
        words.extend(self.no_adapt.then(|| "--no-adapt".into()));
        words.extend(
            shared
                .python
                .iter()
                .flat_map(|path| ["--python".into(), path.into()]),
        );
        words.extend(
            shared
                .lang
                .iter()
                .flat_map(|lang| ["--lang".into(), lang.into()]),
        );
        words.extend((!self.args.is_empty()).then(|| "--".into()));
        words.extend(self.args.iter().cloned());
        words
            .iter()
            .map(|word| word.to_string_lossy().into_owned())
            .collect()
    }
}
