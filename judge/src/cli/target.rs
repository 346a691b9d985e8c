//! What `check` and `hunt` share: one program, for one problem.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use globset::Glob;
use npuzzle_core::assess::check::{Programs, Trust};
use npuzzle_core::assess::{Look, Options};
use npuzzle_core::submission::SubmissionError;
use npuzzle_core::{Obstacle, Problem};
use npuzzle_runner::disk::{self, Binaries};
use npuzzle_runner::sandbox::{self, Isolation, SandboxError};
use npuzzle_runner::toolchain::{RunOptions, Setting};
use npuzzle_runner::workers::Machine;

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

/// The problem, and the level of isolation, which was tried while the problem loaded.
pub struct OpenedProblem {
    pub problem: Problem,
    /// Its error waits, since one in the problem or in the submission is the likelier to help.
    pub isolation: Result<Isolation, SandboxError>,
}

impl Target {
    pub fn open(&self, shared: &Shared) -> Result<OpenedProblem, Error> {
        let (problem, isolation) =
            rayon::join(|| problems::open(&self.problem), || shared.isolation());
        Ok(OpenedProblem {
            problem: problem?,
            isolation,
        })
    }

    /// Reads the submission, and chooses the program for each part.
    pub fn choose<'a>(
        &self,
        shared: &Shared,
        problem: &'a Problem,
        isolation: Result<Isolation, SandboxError>,
        trust: Trust,
        options: Options,
    ) -> Result<(Machine, Checked<'a>), Error> {
        // Gradescope gives a mark, and a mark is for source that a person can read.
        let binaries = if shared.format == Format::Gradescope {
            Binaries::Dropped
        } else {
            Binaries::Kept
        };
        let candidates = disk::candidates(&self.submission, problem, &self.entry, binaries)?;
        let machine = self.machine(shared, problem, isolation?, options)?;
        sandbox::catch_interrupts();

        let programs = Programs::choose(&machine, candidates, trust, options);
        if !options.survives_an_interrupt {
            sandbox::interrupt::check()?;
        }
        let programs = programs.map_err(|obstacle| self.needs_attention(obstacle))?;
        // A toolchain that is missing is reported before anything is printed.
        for submission in programs.submissions() {
            machine.toolchain(submission.language)?;
        }
        let toolchain = machine.toolchain(programs.first().language)?;
        let checked = Checked {
            problem,
            programs,
            toolchain,
        };
        Ok((machine, checked))
    }

    /// `--entry` names the program, unless this is for Gradescope. There, as in `grade`, it is
    /// given for a whole class, and settles no doubt about one student.
    pub fn trust(&self, format: Format) -> Trust {
        if self.entry.is_empty() || format == Format::Gradescope {
            Trust::Nothing
        } else {
            Trust::TheFavourite
        }
    }

    fn machine(
        &self,
        shared: &Shared,
        problem: &Problem,
        isolation: Isolation,
        options: Options,
    ) -> Result<Machine, Error> {
        shared.warn_if_not_isolated(isolation);
        let secret = problem.path();
        let setting = Setting::new(
            isolation,
            shared.python.clone(),
            secret.as_slice(),
            Some(&self.submission),
        )?;
        let run_options = RunOptions {
            args: self.args.clone(),
            unbuffered: options.look == Look::OneBoard,
            cold: shared.cold,
        };
        Ok(Machine::new(setting, run_options, shared.jobs()))
    }

    pub fn needs_attention(&self, obstacle: Obstacle) -> Error {
        SubmissionError {
            path: self.submission.clone(),
            obstacle,
        }
        .into()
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
        let mut words: Vec<OsString> = vec![judge, "check".into()];
        words.push(self.problem.clone().into());
        words.push(self.submission.clone().into());
        words.extend(["--board".into(), board.into()]);
        if let Some(part) = part {
            words.extend(["--only".into(), part.into()]);
        }
        for glob in self.entry_globs_for(checked, part) {
            words.extend(["--entry".into(), glob.into()]);
        }
        if self.no_adapt {
            words.push("--no-adapt".into());
        }
        if let Some(python) = &shared.python {
            words.extend(["--python".into(), python.into()]);
        }
        if let Some(lang) = &shared.lang {
            words.extend(["--lang".into(), lang.into()]);
        }
        if !self.args.is_empty() {
            words.push("--".into());
            words.extend(self.args.iter().cloned());
        }
        words
            .iter()
            .map(|word| word.to_string_lossy().into_owned())
            .collect()
    }

    /// A quick look trusts the favourite, so a program that was chosen by running must be named.
    fn entry_globs_for(&self, checked: &Checked, part: Option<&str>) -> Vec<String> {
        if part.is_none()
            && let Some(chosen) = checked.programs.chosen_from.first()
        {
            return vec![globset::escape(chosen)];
        }
        self.entry.iter().map(|glob| glob.glob().into()).collect()
    }
}
