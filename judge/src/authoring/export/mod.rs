//! A problem, packed for elsewhere.

mod kattis;

use std::collections::HashSet;
use std::path::Path;

pub use kattis::kattis;

use super::generate::{self, Seed};
use super::{AuthoringError, AuthoringFlaw, Package, bands, new};
use crate::error::Error;
use crate::problem::{Case, Problem};

/// Practice cases stand where the secret ones did, so that the groups and their points are the same.
pub fn student(problem: &Problem) -> Result<Package, Error> {
    let (mut package, seed) = (Package::default(), Seed::random());
    package.copy(problem, &["statement.md", "statement.zh.md", "starter", "sample"], "")?;
    let mut manifest = new::manifest(problem, &seed)?.as_table().clone();
    // A comment may hold anything, such as an old seed.
    toml_edit::visit_mut::VisitMut::visit_table_mut(&mut WithoutComments, &mut manifest);
    package.add("problem.toml", toml_edit::DocumentMut::from(manifest).to_string());
    let avoided: HashSet<_> = problem.cases.iter().flat_map(Case::boards).collect();
    for case in generate::cases(problem, &bands::of(problem), &seed, &avoided)? {
        package.add_case(&case.name, problem, &case);
    }
    Ok(package)
}

struct WithoutComments;

impl toml_edit::visit_mut::VisitMut for WithoutComments {
    fn visit_table_mut(&mut self, table: &mut toml_edit::Table) {
        table.decor_mut().clear();
        table.fmt();
        toml_edit::visit_mut::visit_table_mut(self, table);
    }
}

/// `judge` is the binary that is to run there.
pub fn gradescope(problem: &Problem, judge: &Path) -> Result<Package, Error> {
    const X86_64: [u8; 2] = [0x3e, 0];
    let binary = std::fs::read(judge).map_err(AuthoringError::io(judge))?;
    if !binary.starts_with(b"\x7fELF") || binary.get(18..20) != Some(&X86_64) {
        return Err(AuthoringError::new(judge, AuthoringFlaw::NotALinuxJudge).into());
    }
    let mut package = Package::default();
    package.add_program("judge", binary);
    package.add_program("setup.sh", include_str!("files/setup.sh"));
    package.add_program("run_autograder", include_str!("files/run_autograder.sh"));
    package.copy(problem, &["problem.toml", "sample", "secret"], "problem/")?;
    Ok(package)
}
