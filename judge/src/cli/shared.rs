//! The options that every command takes.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Args, ColorChoice, ValueEnum};
use npuzzle_classroom::{ClassError, ClassFlaw};
use npuzzle_core::Lang;
use npuzzle_runner::sandbox::{Isolation, SandboxError};

use super::help::LANG;
use crate::Error;
use crate::class_job::MachineOptions;
use crate::output::json;
use crate::output::terminal::{self, Screen};

#[derive(Args)]
#[command(next_help_heading = tr!(*LANG, help_shared_heading))]
pub struct Shared {
    #[arg(short, long, global = true, value_name = "N", overrides_with = "jobs")]
    #[arg(help = tr!(*LANG, help_jobs))]
    jobs: Option<NonZero<usize>>,
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    #[arg(help = tr!(*LANG, help_format))]
    pub format: Format,
    #[arg(long, global = true, help = tr!(*LANG, help_lang))]
    #[arg(value_parser = PossibleValuesParser::new(Lang::all().map(Lang::code)))]
    pub lang: Option<String>,
    #[arg(long, global = true, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    #[arg(help = tr!(*LANG, help_color))]
    color: ColorChoice,
    #[arg(long, global = true, value_name = "PATH", help = tr!(*LANG, help_python))]
    pub python: Option<PathBuf>,
    #[arg(long, global = true, value_enum, default_value_t = IsolationChoice::Auto)]
    #[arg(help = tr!(*LANG, help_isolation))]
    pub isolation: IsolationChoice,
    #[arg(long, global = true, help = tr!(*LANG, help_cold))]
    pub cold: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    #[value(help = tr!(*LANG, help_format_junit))]
    Junit,
    #[value(help = tr!(*LANG, help_format_gradescope))]
    Gradescope,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum IsolationChoice {
    #[value(help = tr!(*LANG, help_isolation_auto))]
    Auto,
    Namespaces,
    Landlock,
    #[value(help = tr!(*LANG, help_isolation_none))]
    None,
}

impl Shared {
    pub fn isolation(&self) -> Result<Isolation, SandboxError> {
        let asked_for = match self.isolation {
            IsolationChoice::Auto => None,
            IsolationChoice::Namespaces => Some(Isolation::Namespaces),
            IsolationChoice::Landlock => Some(Isolation::Landlock),
            IsolationChoice::None => Some(Isolation::None),
        };
        Isolation::choose(asked_for)
    }

    /// A class's programs run without isolation only if the user has asked for that. `class` is
    /// what a refusal names.
    pub fn for_a_class(&self, class: &Path) -> Result<MachineOptions, Error> {
        let isolation = self.isolation()?;
        if isolation == Isolation::None && self.isolation == IsolationChoice::Auto {
            return Err(ClassError::new(class, ClassFlaw::NotIsolated).into());
        }
        Ok(MachineOptions {
            isolation,
            python: self.python.clone(),
            cold: self.cold,
            jobs: self.jobs(),
        })
    }

    pub fn warn_if_not_isolated(&self, isolation: Isolation) {
        if isolation == Isolation::None && self.isolation == IsolationChoice::Auto {
            terminal::no_isolation_notice(&mut self.stderr());
        }
    }

    /// Tells a script of the error. A person reads it on standard error.
    pub fn report_failure(&self, screen: &mut Screen, error: &Error) {
        if self.format == Format::Json {
            screen.write(&json::failure(screen.lang, &**error));
        }
    }

    pub fn colour(&self) -> anstream::ColorChoice {
        match self.color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }

    pub fn stderr(&self) -> Screen {
        Screen::stderr(*LANG, self.colour())
    }

    pub fn jobs(&self) -> usize {
        if let Some(jobs) = self.jobs {
            return jobs.get();
        }
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        // Not every cluster binds a job to its cores.
        match cores_given_by_slurm() {
            Some(given) => cores.min(given).get(),
            None => cores.get(),
        }
    }
}

fn cores_given_by_slurm() -> Option<NonZero<usize>> {
    for name in ["SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"] {
        if let Ok(text) = std::env::var(name)
            && let Ok(cores) = text.parse()
        {
            return Some(cores);
        }
    }
    None
}
