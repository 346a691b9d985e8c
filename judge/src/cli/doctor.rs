use npuzzle_core::Language;
use npuzzle_core::problem::DEFAULT_LIMITS;
use npuzzle_runner::sandbox::{
    Isolation, SandboxError, inherited, {self},
};
use npuzzle_runner::toolchain::{
    Setting, Toolchain, {self},
};
use npuzzle_runner::{RunnerError, cache};
use rayon::prelude::*;

use super::{Exit, Format, Shared};
use crate::Error;
use crate::output::terminal::{
    Screen, {self},
};
use crate::output::{Checkup, json};

/// A language that is not installed is no failure, since most users need only one.
pub fn run(shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
    sandbox::catch_interrupts();
    let refusal = |level: Isolation| match level.probe() {
        Ok(()) => Ok((level, None)),
        Err(SandboxError::Unavailable { cause, .. }) => Ok((level, Some(cause))),
        Err(error) => Err(error),
    };
    let levels = Isolation::STRONGEST_FIRST
        .into_iter()
        .map(refusal)
        .collect::<Result<_, _>>()?;
    let isolation = shared.isolation()?;
    let setting = Setting::new(isolation, shared.python.clone(), &[], None)?;
    let examine = |language| -> Result<Toolchain, RunnerError> {
        let toolchain = Toolchain::find(language, &setting)?;
        toolchain.self_test().map(|()| toolchain)
    };
    let findings: Vec<_> = Language::WITH_SOURCE.into_par_iter().map(examine).collect();
    let mut toolchains = Vec::new();
    for (language, found) in Language::WITH_SOURCE.into_iter().zip(findings) {
        match found {
            Ok(_)
            | Err(
                RunnerError::Missing { .. }
                | RunnerError::Broken { .. }
                | RunnerError::DoesNotStart { .. }
                | RunnerError::CompilerFailed { .. }
                | RunnerError::Workspace(_)
                | RunnerError::Sandbox(SandboxError::Limited(_)),
            ) => {
                toolchains.push((language, found));
            }
            Err(error) => return Err(error.into()),
        }
    }
    let mut ready = toolchains.iter().flat_map(|(_, found)| found);
    let has_numpy =
        ready.any(|tool| tool.language == Language::Python && toolchain::has_numpy(tool));
    let checkup = Checkup {
        toolchains,
        isolation,
        levels,
        has_numpy,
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
