//! The command line. Each command parses its arguments, calls the library and picks the exit
//! status. A doc comment on a type that clap derives from would become part of `--help`.

mod authoring;
mod check;
mod doctor;
mod export;
mod grade;
mod gradebook;
mod help;
mod hunt;
mod list;
mod marking;
mod merge;
mod oral;
mod serve;
mod shared;
mod similarity;
mod target;
mod translation;
mod validate;
mod watch;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use npuzzle_runner::sandbox::{self, interrupt};

use crate::Error;
use crate::output::terminal::{self, Screen};
use help::{LANG, examples};
use shared::{Format, Shared};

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
  judge watch forest-gems my.py
  judge new lab2 --from forest-gems
  judge serve
  judge grade lab2 download.zip --out results";

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!(*LANG, help_check))]
    Check(check::CheckCommand),
    #[command(about = tr!(*LANG, help_hunt))]
    Hunt(hunt::HuntCommand),
    #[command(about = tr!(*LANG, help_watch))]
    Watch(watch::WatchCommand),
    #[command(about = tr!(*LANG, help_grade))]
    Grade(Box<grade::GradeCommand>),
    #[command(about = tr!(*LANG, help_serve))]
    Serve(serve::ServeCommand),
    #[command(about = tr!(*LANG, help_merge))]
    Merge(merge::MergeCommand),
    #[command(about = tr!(*LANG, help_oral))]
    Oral(oral::OralCommand),
    #[command(about = tr!(*LANG, help_new))]
    New(authoring::NewCommand),
    #[command(about = tr!(*LANG, help_add))]
    Add(authoring::AddCommand),
    #[command(about = tr!(*LANG, help_answers))]
    Answers(authoring::AnswersCommand),
    #[command(about = tr!(*LANG, help_validate))]
    Validate(validate::ValidateCommand),
    #[command(about = tr!(*LANG, help_export))]
    Export(export::ExportCommand),
    #[command(about = tr!(*LANG, help_list))]
    List(list::ListCommand),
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
    fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        match self {
            Self::Check(check) => check.run(shared, screen),
            Self::Hunt(hunt) => hunt.run(shared, screen),
            Self::Watch(watch) => watch.run(shared, screen),
            Self::Grade(grade) => grade.run(shared, screen),
            Self::Serve(serve) => serve.run(shared, screen),
            Self::Merge(merge) => merge.run(shared, screen),
            Self::Oral(oral) => oral.run(shared, screen),
            Self::New(new) => new.run(screen),
            Self::Add(add) => add.run(screen),
            Self::Answers(answers) => answers.run(screen),
            Self::Validate(validate) => validate.run(shared, screen),
            Self::Export(export) => export.run(screen),
            Self::List(list) => list.run(shared, screen),
            Self::Doctor => doctor::run(shared, screen),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Cli::command(), "judge", &mut script);
                screen.write(&String::from_utf8_lossy(&script));
                Ok(Exit::Success)
            }
        }
    }

    fn has_format(&self, format: Format) -> bool {
        match self {
            Self::Check(_) => true,
            Self::Validate(_) => format != Format::Gradescope,
            Self::New(_)
            | Self::Add(_)
            | Self::Answers(_)
            | Self::Export(_)
            | Self::Oral(_)
            | Self::Serve(_)
            | Self::Completions { .. } => format == Format::Text,
            _ => matches!(format, Format::Text | Format::Json),
        }
    }
}

/// The status with which the process ends.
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
    if let Some(status) = crate::report_reader::run_if_asked() {
        return status;
    }
    sandbox::lift_soft_limits();
    let Cli { command, shared } = parse_or_exit();
    // Loading keeps to `--jobs` too. Should this fail, rayon makes a pool of its own.
    let _ = rayon::ThreadPoolBuilder::new()
        .num_threads(shared.jobs())
        .build_global();

    match run_and_flush(&command, &shared) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) if error.is_interrupt() => ExitCode::from(interrupt::EXIT_STATUS),
        Err(error) => {
            terminal::error(&mut shared.stderr(), &*error);
            ExitCode::from(Exit::CouldNotJudge as u8)
        }
    }
}

fn parse_or_exit() -> Cli {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => help::exit(error, Cli::command()),
    };
    if !cli.command.has_format(cli.shared.format) {
        let message = tr!(*LANG, help_no_such_format);
        Cli::command()
            .error(ErrorKind::InvalidValue, message)
            .exit();
    }
    cli
}

/// The output is flushed even if the command fails, and then the command's error is the one given.
fn run_and_flush(command: &Command, shared: &Shared) -> Result<Exit, Error> {
    let mut screen = Screen::stdout(*LANG, shared.colour());
    let result = command.run(shared, &mut screen);
    let flushed = screen.finish();
    let exit = result?;
    flushed?;
    Ok(exit)
}
