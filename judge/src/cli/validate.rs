use std::path::PathBuf;

use clap::Args;
use npuzzle_runner::sandbox::{self, Isolation};

use super::help::{LANG, examples};
use super::{Exit, Format, IsolationChoice, Shared};
use crate::Error;
use crate::authoring::validate::{self, ExampleRunner, Validation};
use crate::output::terminal::{self, Screen};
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
            self.validate(shared, screen).inspect_err(|error| match shared.format {
                Format::Json => screen.write(&json::failure(screen.lang, &**error)),
                Format::Junit => screen.write(&junit::failure(screen.lang, "validate", &**error)),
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
        let mut findings = validations.iter().flat_map(|validation| &validation.findings);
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
        if isolation == Isolation::None && shared.isolation == IsolationChoice::Auto {
            terminal::no_isolation_notice(&mut shared.stderr());
        }
        let runner = ExampleRunner {
            isolation,
            python: shared.python.clone(),
            workers: shared.jobs(),
            cold: shared.cold,
        };
        sandbox::catch_interrupts();
        let one = |path: &PathBuf| {
            let validation = validate::validate(path, self.strict, &runner)?;
            if shared.format == Format::Text {
                terminal::validation::show(screen, &validation);
            }
            Ok(validation)
        };
        paths.iter().map(one).collect()
    }
}
