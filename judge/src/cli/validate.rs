use std::path::PathBuf;
use std::sync::{Mutex, mpsc};

use clap::Args;
use npuzzle_runner::sandbox::{self};

use super::help::{LANG, examples};
use super::{Exit, Format, Shared};
use crate::Error;
use crate::authoring::validate::{
    ExampleRunner, Validation, {self},
};
use crate::output::terminal::{
    Screen, {self},
};
use crate::output::{json, junit};

#[derive(Args)]
#[command(after_help = examples("
  judge validate lab2
  judge validate --strict problems/ --format junit > report.xml"))]
pub struct Validate {
    #[arg(required = true, value_name = "PATH", help = tr!(*LANG, help_validate_paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!(*LANG, help_validate_strict))]
    strict: bool,
}

impl Validate {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let validations =
            self.validate(shared, screen)
                .inspect_err(|error| match shared.format {
                    Format::Json => screen.write(&json::failure(screen.lang, &**error)),
                    Format::Junit => {
                        screen.write(&junit::failure(screen.lang, "validate", &**error))
                    }
                    _ => {}
                })?;
        match shared.format {
            Format::Json => screen.write(&json::validations(screen.lang, &validations)),
            Format::Junit => screen.write(&junit::validations(screen.lang, &validations)),
            _ => terminal::validation::tally(screen, &validations),
        }
        if std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
            match shared.format {
                Format::Text => terminal::validation::annotate(screen, &validations),
                _ => terminal::validation::annotate(&mut shared.stderr(), &validations),
            }
        }
        let mut findings = validations
            .iter()
            .flat_map(|validation| &validation.findings);
        Ok(if findings.any(|finding| finding.is_the_judges()) {
            Exit::CouldNotJudge
        } else if validations.iter().all(Validation::is_valid) {
            Exit::Success
        } else {
            Exit::NotAccepted
        })
    }

    fn validate(&self, shared: &Shared, screen: &mut Screen) -> Result<Vec<Validation>, Error> {
        let found = self.paths.iter().map(|path| validate::problems_under(path));
        let mut paths = found.collect::<Result<Vec<_>, _>>()?.concat();
        paths.sort();
        paths.dedup();
        let isolation = shared.isolation()?;
        shared.warn_if_not_isolated(isolation);
        let at_a_time = shared.jobs().min(paths.len()).max(1);
        let runner = ExampleRunner {
            isolation,
            python: shared.python.clone(),
            workers: shared.jobs() / at_a_time,
            cold: shared.cold,
        };
        sandbox::catch_interrupts();
        let (senders, receivers): (Vec<_>, Vec<_>) = paths.iter().map(|_| mpsc::channel()).unzip();
        let waiting = Mutex::new(paths.iter().zip(senders));
        let next = || waiting.lock().unwrap().next();
        let work = || {
            std::iter::from_fn(next).try_for_each(|(path, sender)| {
                sender
                    .send(validate::validate(path, self.strict, &runner))
                    .ok()
            })
        };
        std::thread::scope(|scope| {
            (0..at_a_time).for_each(|_| _ = scope.spawn(work));
            let in_order = receivers
                .into_iter()
                .map_while(|receiver| receiver.recv().ok());
            let mut show = |validation: &Validation| {
                if shared.format == Format::Text {
                    terminal::validation::show(screen, validation);
                }
            };
            in_order.map(|result| result.inspect(&mut show)).collect()
        })
    }
}
