//! The command line: one file a command. Each parses, calls the library and picks the exit status.

mod authoring;
mod check;
mod doctor;
mod grade;
mod gradebook;
mod help;
mod hunt;
mod list;
mod marking;
mod merge;
mod target;
mod translation;
mod validate;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand, ValueEnum};
use npuzzle_core::Lang;
use npuzzle_runner::sandbox::{
    Isolation, SandboxError, interrupt, {self},
};

use crate::Error;
use crate::output::terminal::{
    Screen, {self},
};
use help::{LANG, examples};

#[derive(Parser)]
#[command(name = "judge", version, about = tr!(*LANG, help_about))]
#[command(after_help = format!("{}\n\n{}", examples(EXAMPLES), tr!(*LANG, help_exit_status)))]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    shared: Shared,
}

const EXAMPLES: &str = "
  judge list
  judge check forest-gems my.py
  judge check forest-gems my.py --lang zh    (中文输出)
  judge hunt forest-gems my.py
  judge new lab2 --from forest-gems
  judge grade lab2 download.zip --out results";

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!(*LANG, help_check))]
    Check(check::Check),
    #[command(about = tr!(*LANG, help_hunt))]
    Hunt(hunt::Hunt),
    #[command(about = tr!(*LANG, help_grade))]
    Grade(Box<grade::Grade>),
    #[command(about = tr!(*LANG, help_merge))]
    Merge(merge::Merge),
    #[command(about = tr!(*LANG, help_new))]
    New(authoring::New),
    #[command(about = tr!(*LANG, help_add))]
    Add(authoring::Add),
    #[command(about = tr!(*LANG, help_answers))]
    Answers(authoring::Answers),
    #[command(about = tr!(*LANG, help_validate))]
    Validate(validate::Validate),
    #[command(about = tr!(*LANG, help_export))]
    Export(authoring::Export),
    #[command(about = tr!(*LANG, help_list))]
    List(list::List),
    #[command(after_help = examples("\n  judge doctor --python /usr/bin/python3"))]
    #[command(about = tr!(*LANG, help_doctor))]
    Doctor,
    #[command(
        after_help = examples("\n  judge completions bash > ~/.local/share/bash-completion/completions/judge")
    )]
    #[command(about = tr!(*LANG, help_completions))]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn has_format(&self, format: Format) -> bool {
        match self {
            Self::Check(_) => true,
            Self::Validate(_) => format != Format::Gradescope,
            Self::New(_)
            | Self::Add(_)
            | Self::Answers(_)
            | Self::Export(_)
            | Self::Completions { .. } => format == Format::Text,
            _ => matches!(format, Format::Text | Format::Json),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = tr!(*LANG, help_shared_heading))]
struct Shared {
    #[arg(short, long, global = true, value_name = "N", overrides_with = "jobs")]
    #[arg(help = tr!(*LANG, help_jobs))]
    jobs: Option<NonZero<usize>>,
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    #[arg(help = tr!(*LANG, help_format))]
    format: Format,
    #[arg(long, global = true, help = tr!(*LANG, help_lang))]
    #[arg(value_parser = PossibleValuesParser::new(Lang::all().map(Lang::code)))]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    #[arg(help = tr!(*LANG, help_color))]
    color: ColorChoice,
    #[arg(long, global = true, value_name = "PATH", help = tr!(*LANG, help_python))]
    python: Option<PathBuf>,
    #[arg(long, global = true, value_enum, default_value_t = IsolationChoice::Auto)]
    #[arg(help = tr!(*LANG, help_isolation))]
    isolation: IsolationChoice,
    #[arg(long, global = true, help = tr!(*LANG, help_cold))]
    cold: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    #[value(help = tr!(*LANG, help_format_junit))]
    Junit,
    #[value(help = tr!(*LANG, help_format_gradescope))]
    Gradescope,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum IsolationChoice {
    #[value(help = tr!(*LANG, help_isolation_auto))]
    Auto,
    Namespaces,
    Landlock,
    #[value(help = tr!(*LANG, help_isolation_none))]
    None,
}

impl Shared {
    fn isolation(&self) -> Result<Isolation, SandboxError> {
        Isolation::choose(match self.isolation {
            IsolationChoice::Auto => None,
            IsolationChoice::Namespaces => Some(Isolation::Namespaces),
            IsolationChoice::Landlock => Some(Isolation::Landlock),
            IsolationChoice::None => Some(Isolation::None),
        })
    }

    fn warn_if_not_isolated(&self, isolation: Isolation) {
        if isolation == Isolation::None && self.isolation == IsolationChoice::Auto {
            terminal::no_isolation_notice(&mut self.stderr());
        }
    }

    /// For a script. A person reads it on standard error.
    fn report_failure(&self, screen: &mut Screen, error: &Error) {
        if self.format == Format::Json {
            screen.write(&crate::output::json::failure(screen.lang, &**error));
        }
    }

    fn colour(&self) -> anstream::ColorChoice {
        match self.color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }

    fn stderr(&self) -> Screen {
        Screen::stderr(*LANG, self.colour())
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
    if let Some(status) = sandbox::run_as_init_if_asked() {
        return status;
    }
    sandbox::lift_soft_limits();
    let Cli { command, shared } =
        Cli::try_parse().unwrap_or_else(|error| help::exit(error, Cli::command()));
    if !command.has_format(shared.format) {
        let kind = clap::error::ErrorKind::InvalidValue;
        Cli::command()
            .error(kind, tr!(*LANG, help_no_such_format))
            .exit();
    }
    // Loading keeps to `--jobs` too. Should this fail, rayon makes a pool of its own.
    let _ = rayon::ThreadPoolBuilder::new()
        .num_threads(shared.jobs())
        .build_global();
    let mut screen = Screen::stdout(*LANG, shared.colour());
    let result = match command {
        Command::Check(check) => check.run(&shared, &mut screen),
        Command::Hunt(hunt) => hunt.run(&shared, &mut screen),
        Command::Grade(grade) => grade.run(&shared, &mut screen),
        Command::Merge(merge) => merge.run(&shared, &mut screen),
        Command::New(new) => new.run(&mut screen),
        Command::Add(add) => add.run(&mut screen),
        Command::Answers(answers) => answers.run(&mut screen),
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
    let written = screen.finish().map_err(Error::from);
    match result.and_then(|exit| written.map(|()| exit)) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) if error.is_interrupt() => ExitCode::from(interrupt::EXIT_STATUS),
        Err(error) => {
            terminal::error(&mut shared.stderr(), &*error);
            ExitCode::from(Exit::CouldNotJudge as u8)
        }
    }
}
