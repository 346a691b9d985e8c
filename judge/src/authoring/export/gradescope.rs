//! An autograder for Gradescope: the judge, the problem and the two scripts that Gradescope runs.

use std::path::Path;

use npuzzle_core::{Lang, Language, Problem};

use crate::Error;
use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

/// Gradescope's default container has this much memory.
pub const CONTAINER_MEMORY_BYTES: u64 = 768_000_000;
/// The judge and Java themselves need this much.
const OVERHEAD_BYTES: u64 = 256 << 20;

/// `judge` is the binary that is to run there, and it will speak `lang`.
pub fn package(lang: Lang, problem: &Problem, judge: &Path) -> Result<Package, Error> {
    let binary = std::fs::read(judge).map_err(AuthoringError::io(judge))?;
    if !is_for_linux_on_x86_64(&binary) {
        return Err(AuthoringError::new(judge, AuthoringFlaw::NotALinuxJudge).into());
    }
    let script = include_str!("files/run_autograder.sh");
    let script = script.replace("lang=en", &format!("lang={}", lang.code()));

    let mut package = Package::default();
    package.add_program("judge", binary);
    package.add_program("setup.sh", include_str!("files/setup.sh"));
    package.add_program("run_autograder", script);
    let needed = ["problem.toml", "sample", "secret", "parts", "provided"];
    package.copy_into("problem/", problem, &needed)?;
    Ok(package)
}

/// Gives the most memory that the container may need. A case's files count, as they are in memory.
pub fn memory_needed(problem: &Problem) -> u64 {
    let mut most = 0;
    for part in problem.parts() {
        for language in Language::all() {
            let limits = part.terms.limits.of(language);
            most = most.max(limits.memory_bytes + limits.disk_bytes);
        }
    }
    most + OVERHEAD_BYTES
}

fn is_for_linux_on_x86_64(binary: &[u8]) -> bool {
    const MACHINE_FIELD: std::ops::Range<usize> = 18..20;
    const X86_64: [u8; 2] = [0x3e, 0];
    binary.starts_with(b"\x7fELF") && binary.get(MACHINE_FIELD) == Some(&X86_64)
}
