//! What `check` and `hunt` share: one program, for one problem.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use globset::Glob;
use npuzzle_core::Problem;
use npuzzle_runner::disk;
use npuzzle_runner::sandbox::{Isolation, SandboxError};
use npuzzle_runner::toolchain::{RunOptions, Setting, Toolchain};

use super::assess::Assessor;
use super::help::LANG;
use super::{IsolationChoice, Shared};
use crate::output::{Checked, terminal};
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
        problem: &'a Problem,
        isolation: Result<Isolation, SandboxError>,
    ) -> Result<Checked<'a>, Error> {
        let submissions = disk::open(&self.submission, problem, &self.entry)?;
        let isolation = isolation?;
        if isolation == Isolation::None && shared.isolation == IsolationChoice::Auto {
            terminal::no_isolation_notice(&mut shared.stderr());
        }
        let secret = Vec::from_iter(problem.path());
        let setting =
            Setting::new(isolation, shared.python.clone(), &secret, Some(&self.submission))?;
        Ok(Checked { problem, programs: Toolchain::for_each(submissions, &setting)? })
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
        }
    }

    pub fn run_options(&self, shared: &Shared, unbuffered: bool) -> RunOptions {
        RunOptions { args: self.args.clone(), unbuffered, cold: shared.cold }
    }

    /// The words of the command that runs the same program on `board`.
    pub fn command_for(&self, shared: &Shared, part: Option<&str>, board: &str) -> Vec<String> {
        let judge = std::env::args_os().next().unwrap_or("judge".into());
        let (problem, submission) = (self.problem.clone().into(), self.submission.clone().into());
        let mut words =
            vec![judge, "check".into(), problem, submission, "--board".into(), board.into()];
        words.extend(part.iter().flat_map(|part| ["--only".into(), part.into()]));
        words.extend(self.entry.iter().flat_map(|glob| ["--entry".into(), glob.glob().into()]));
        words.extend(shared.python.iter().flat_map(|path| ["--python".into(), path.into()]));
        words.extend(shared.lang.iter().flat_map(|lang| ["--lang".into(), lang.into()]));
        words.extend((!self.args.is_empty()).then(|| "--".into()));
        words.extend(self.args.iter().cloned());
        words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
    }
}
