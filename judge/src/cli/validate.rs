//! `judge validate`: what is wrong or weak in each problem under some paths.

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};

use clap::Args;
use npuzzle_runner::sandbox;

use super::help::{LANG, examples};
use super::{Exit, Format, Shared};
use crate::Error;
use crate::authoring::validate::{self, ExampleRunner, Finding, Strictness, Validation};
use crate::output::terminal::{self, Screen};
use crate::output::{json, junit};

#[derive(Args)]
#[command(after_help = examples("
  judge validate lab2
  judge validate --strict problems/ --format junit > report.xml"))]
pub struct ValidateCommand {
    #[arg(required = true, value_name = "PATH", help = tr!(*LANG, help_validate_paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!(*LANG, help_validate_strict))]
    strict: bool,
}

impl ValidateCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let lang = screen.lang;
        let validations = match self.validate(shared, screen) {
            Ok(validations) => validations,
            Err(error) => {
                if shared.format == Format::Junit {
                    screen.write(&junit::failure(lang, "validate", &*error));
                }
                shared.report_failure(screen, &error);
                return Err(error);
            }
        };
        match shared.format {
            Format::Json => screen.write(&json::validations(lang, &validations)),
            Format::Junit => screen.write(&junit::validations(lang, &validations)),
            _ => terminal::validation::tally(screen, &validations),
        }
        if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
            match shared.format {
                Format::Text => terminal::validation::annotate(screen, &validations),
                _ => terminal::validation::annotate(&mut shared.stderr(), &validations),
            }
        }
        Ok(exit_status(&validations))
    }

    fn validate(&self, shared: &Shared, screen: &mut Screen) -> Result<Vec<Validation>, Error> {
        let paths = self.problem_paths()?;
        let isolation = shared.isolation()?;
        shared.warn_if_not_isolated(isolation);
        let at_a_time = shared.jobs().min(paths.len()).max(1);
        let runner = ExampleRunner {
            isolation,
            python: shared.python.clone(),
            workers: shared.jobs() / at_a_time,
            cold: shared.cold,
        };
        let strictness = if self.strict {
            Strictness::Strict
        } else {
            Strictness::Usual
        };
        sandbox::catch_interrupts();

        let validate_one = |path: &PathBuf| validate::validate(path, strictness, &runner);
        let show = |validation: &Validation| {
            if shared.format == Format::Text {
                terminal::validation::show(screen, validation);
            }
        };
        validate_in_parallel(&paths, at_a_time, validate_one, show)
    }

    fn problem_paths(&self) -> Result<Vec<PathBuf>, Error> {
        let mut paths = Vec::new();
        for path in &self.paths {
            paths.extend(validate::problems_under(path)?);
        }
        paths.sort();
        paths.dedup();
        Ok(paths)
    }
}

/// Validates several problems at a time, and shows each as soon as those before it have been shown.
/// It stops at the first error.
fn validate_in_parallel(
    paths: &[PathBuf],
    at_a_time: usize,
    validate_one: impl Fn(&PathBuf) -> Result<Validation, Error> + Sync,
    mut show: impl FnMut(&Validation),
) -> Result<Vec<Validation>, Error> {
    // Each problem has a channel of its own, which keeps the results in order.
    let mut waiting = Vec::new();
    let mut receivers = Vec::new();
    for path in paths {
        let (sender, receiver) = mpsc::channel();
        waiting.push((path, sender));
        receivers.push(receiver);
    }
    let waiting = Mutex::new(waiting.into_iter());
    let take_next = || waiting.lock().unwrap().next();
    let work = || {
        while let Some((path, sender)) = take_next() {
            // The receivers are dropped after an error, and then no more is wanted.
            if sender.send(validate_one(path)).is_err() {
                break;
            }
        }
    };

    std::thread::scope(|scope| {
        for _ in 0..at_a_time {
            scope.spawn(work);
        }
        let mut validations = Vec::new();
        for receiver in receivers {
            // Nothing comes if the worker has panicked, and the scope then passes its panic on.
            let Ok(result) = receiver.recv() else {
                break;
            };
            let validation = result?;
            show(&validation);
            validations.push(validation);
        }
        Ok(validations)
    })
}

fn exit_status(validations: &[Validation]) -> Exit {
    let mut findings = validations.iter().flat_map(|each| &each.findings);
    if findings.any(Finding::is_the_judges) {
        Exit::CouldNotJudge
    } else if validations.iter().all(Validation::is_valid) {
        Exit::Success
    } else {
        Exit::NotAccepted
    }
}
