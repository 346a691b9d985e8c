//! The command line: one file a command. Each parses, calls the library and picks the exit status.

mod authoring;
mod check;
mod doctor;
mod grade;
mod gradebook;
mod hunt;
mod list;
mod merge;
mod target;
mod validate;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::error::Error;
use crate::report::Lang;
use crate::report::terminal::{self, Screen};
use crate::runner::{self, Isolation, RunnerError, interrupt};

/// Grades sliding-puzzle solvers.
#[derive(Parser)]
#[command(name = "judge", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    shared: Shared,
}

const EXAMPLES: &str = "Examples:
  judge list
  judge check forest-gems my.py
  judge check forest-gems my.py --lang zh    (中文输出)
  judge hunt forest-gems my.py
  judge new lab2 --from forest-gems
  judge grade lab2 download.zip --out results

Exit status: 0 accepted, valid or graded, 1 not accepted or not valid, 2 the judge could not do its job.";

#[derive(Subcommand)]
enum Command {
    /// Run a program on a problem's cases, and print Accepted or what went wrong
    Check(check::Check),
    /// Look beyond the cases for a board on which a program fails
    Hunt(hunt::Hunt),
    /// Grade a folder or an LMS download of submissions, and fill in the gradebook
    Grade(Box<grade::Grade>),
    /// Join the shards of a grading into the results of one class
    Merge(merge::Merge),
    /// Make a problem with fresh secret cases
    New(authoring::New),
    /// Add boards to a problem, with their answers
    Add(authoring::Add),
    /// Check that problems are right, and that their cases catch known faults
    Validate(validate::Validate),
    /// Pack a problem for students, Gradescope or Kattis
    Export(authoring::Export),
    /// Show the bundled problems, or one problem's statement and limits
    List(list::List),
    /// Show which languages this machine can grade
    #[command(after_help = "Example:\n  judge doctor --python /usr/bin/python3")]
    Doctor,
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Example:\n  judge completions bash > ~/.local/share/bash-completion/completions/judge"
    )]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn has_format(&self, format: Format) -> bool {
        match self {
            Self::Check(_) => true,
            Self::Validate(_) => format != Format::Gradescope,
            Self::New(_) | Self::Add(_) | Self::Export(_) | Self::Completions { .. } => {
                format == Format::Text
            }
            _ => matches!(format, Format::Text | Format::Json),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
struct Shared {
    /// Cases to run at a time [default: the number of cores, or those of the Slurm job]
    #[arg(short, long, global = true, value_name = "N", overrides_with = "jobs")]
    jobs: Option<NonZero<usize>>,
    /// The form of the report
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// English or Chinese [default: from the locale]
    #[arg(long, global = true, value_enum)]
    lang: Option<Lang>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    color: ColorChoice,
    /// The Python to use [default: the first of python3, python and py that works]
    #[arg(long, global = true, value_name = "PATH")]
    python: Option<PathBuf>,
    /// How programs are kept from the rest of the machine
    #[arg(long, global = true, value_enum, default_value_t = IsolationChoice::Auto)]
    isolation: IsolationChoice,
    /// Start every Python case in a new interpreter, instead of forking a warm one
    #[arg(long, global = true)]
    cold: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    /// For check and validate
    Junit,
    /// For check. It hides the secret cases
    Gradescope,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum IsolationChoice {
    /// The strongest that works here
    Auto,
    Namespaces,
    Landlock,
    /// Limits only
    None,
}

impl Shared {
    fn isolation(&self) -> Result<Isolation, RunnerError> {
        Isolation::choose(match self.isolation {
            IsolationChoice::Auto => None,
            IsolationChoice::Namespaces => Some(Isolation::Namespaces),
            IsolationChoice::Landlock => Some(Isolation::Landlock),
            IsolationChoice::None => Some(Isolation::None),
        })
    }

    fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::of_locale)
    }

    fn colour(&self) -> anstream::ColorChoice {
        match self.color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }

    fn stderr(&self) -> Screen {
        Screen::stderr(self.lang(), self.colour())
    }

    fn jobs(&self) -> usize {
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        // Not every cluster binds a job to its cores.
        let number = |name| std::env::var(name).ok()?.parse().ok();
        let given = number("SLURM_CPUS_PER_TASK").or_else(|| number("SLURM_CPUS_ON_NODE"));
        self.jobs.unwrap_or(cores.min(given.unwrap_or(cores))).get()
    }
}

#[derive(Clone, Copy)]
enum Exit {
    Success = 0,
    NotAccepted = 1,
    CouldNotJudge = 2,
}

/// Does what the process's arguments ask, as the `judge` binary.
pub fn run() -> ExitCode {
    if let Some(status) = runner::run_as_init_if_asked() {
        return status;
    }
    runner::lift_soft_limits();
    let Cli { command, shared } = Cli::parse();
    if !command.has_format(shared.format) {
        let kind = clap::error::ErrorKind::InvalidValue;
        Cli::command().error(kind, "this command does not have that --format").exit();
    }
    // Loading keeps to `--jobs` too. Should this fail, rayon makes a pool of its own.
    let _ = rayon::ThreadPoolBuilder::new().num_threads(shared.jobs()).build_global();
    let mut screen = Screen::stdout(shared.lang(), shared.colour());
    let result = match command {
        Command::Check(check) => check.run(&shared, &mut screen),
        Command::Hunt(hunt) => hunt.run(&shared, &mut screen),
        Command::Grade(grade) => grade.run(&shared, &mut screen),
        Command::Merge(merge) => merge.run(&shared, &mut screen),
        Command::New(new) => new.run(&mut screen),
        Command::Add(add) => add.run(&mut screen),
        Command::Validate(validate) => validate.run(&shared, &mut screen),
        Command::Export(export) => export.run(&mut screen),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            screen.write(&String::from_utf8_lossy(&script));
            Ok(Exit::Success)
        }
        Command::List(list) => list.run(&shared, &mut screen),
        Command::Doctor => doctor::run(&shared, &mut screen),
    };
    let written = screen.finish().map_err(Error::Output);
    match result.and_then(|exit| written.map(|()| exit)) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(Error::Runner(RunnerError::Interrupted)) => ExitCode::from(interrupt::EXIT_STATUS),
        Err(error) => {
            terminal::error(&mut shared.stderr(), &error);
            ExitCode::from(Exit::CouldNotJudge as u8)
        }
    }
}
