//! `judge doctor`: what this machine can run, and how well it can isolate a program.

use npuzzle_core::Language;
use npuzzle_core::problem::DEFAULT_LIMITS;
use npuzzle_runner::sandbox::{self, Isolation, SandboxError, inherited};
use npuzzle_runner::toolchain::{self, Setting, Toolchain};
use npuzzle_runner::{RunnerError, cache};
use rayon::prelude::*;

use super::{Exit, Format, Shared};
use crate::Error;
use crate::output::terminal::{self, Screen};
use crate::output::{Checkup, TriedIsolation, TriedToolchain, json};

/// A language that is not installed is no failure, since most users need only one.
pub fn run(shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
    sandbox::catch_interrupts();
    let levels = try_each_isolation()?;
    let isolation = shared.isolation()?;
    let setting = Setting::new(isolation, shared.python.clone(), &[], None)?;
    let toolchains = try_each_toolchain(&setting)?;
    let checkup = Checkup {
        has_numpy: has_numpy(&toolchains),
        toolchains,
        isolation,
        levels,
        inherited: inherited::too_low(DEFAULT_LIMITS),
        cache: cache::folder(),
        jobs: shared.jobs(),
    };
    match shared.format {
        Format::Json => screen.write(&json::checkup(screen.lang, &checkup)),
        _ => terminal::checkup(screen, &checkup),
    }
    Ok(Exit::Success)
}

fn try_each_isolation() -> Result<Vec<TriedIsolation>, SandboxError> {
    let mut tried = Vec::new();
    for level in Isolation::STRONGEST_FIRST {
        let refusal = match level.probe() {
            Ok(()) => None,
            Err(SandboxError::Unavailable { cause, .. }) => Some(cause),
            Err(error) => return Err(error),
        };
        tried.push(TriedIsolation { level, refusal });
    }
    Ok(tried)
}

fn try_each_toolchain(setting: &Setting) -> Result<Vec<TriedToolchain>, RunnerError> {
    let results: Vec<_> = Language::WITH_SOURCE
        .into_par_iter()
        .map(|language| (language, find_and_test(language, setting)))
        .collect();
    let mut tried = Vec::new();
    for (language, result) in results {
        match result {
            Err(error) if !concerns_one_toolchain(&error) => return Err(error),
            found => tried.push(TriedToolchain { language, found }),
        }
    }
    Ok(tried)
}

fn find_and_test(language: Language, setting: &Setting) -> Result<Toolchain, RunnerError> {
    let toolchain = Toolchain::find(language, setting)?;
    toolchain.self_test()?;
    Ok(toolchain)
}

/// Such an error is a line of the report. Any other ends the command.
fn concerns_one_toolchain(error: &RunnerError) -> bool {
    matches!(
        error,
        RunnerError::Missing { .. }
            | RunnerError::Broken { .. }
            | RunnerError::DoesNotStart { .. }
            | RunnerError::CompilerFailed { .. }
            | RunnerError::Workspace(_)
            | RunnerError::Sandbox(SandboxError::Limited(_))
    )
}

fn has_numpy(toolchains: &[TriedToolchain]) -> bool {
    toolchains.iter().any(|tried| {
        tried.language == Language::Python && tried.found.as_ref().is_ok_and(toolchain::has_numpy)
    })
}
