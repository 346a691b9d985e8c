//! Rust, with the standard library alone.

use std::ffi::OsString;
use std::path::Path;

use npuzzle_core::base::text;
use npuzzle_core::{CompileError, Language, Submission};

use super::backend::{Backend, FinishedBuild, Runnable, TrivialProgram};
use super::compiler::{self, file_argument};
use super::native::NativeRuntime;
use super::{BuildResult, Setting, Toolchain, Workspace, probe};
use crate::RunnerError;

const LIBRARY: &str = "src/lib.rs";
/// The editions are tried in this order.
const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];
const OPTIONS: [&str; 3] = ["-O", "-Cstrip=symbols", "-Awarnings"];

pub struct Rust;

impl Backend for Rust {
    fn find(&self, _setting: &Setting) -> Result<Toolchain, RunnerError> {
        probe::first(Language::Rust, &["rustc"], |name| {
            // rustup's proxy needs the user's home, which a build does not get.
            let sysroot = probe::ask(name, &["--print", "sysroot"])?.stdout;
            let rustc = Path::new(sysroot.trim()).join("bin").join("rustc");
            Ok(probe::ask(rustc, &["-vV"])?.into_toolchain(Language::Rust))
        })
    }

    fn trivial_program(&self) -> Option<TrivialProgram> {
        Some(TrivialProgram {
            file_name: "trial.rs",
            source: "fn main() {}",
        })
    }

    fn is_worth_caching(&self) -> bool {
        true
    }

    fn compile(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        workspace: &Workspace,
    ) -> BuildResult<()> {
        let mut refusals = Vec::new();
        for edition in EDITIONS {
            let result = compile_in_edition(edition, toolchain, submission, workspace)?;
            let Err(CompileError::Refused(output)) = result else {
                return Ok(result);
            };
            let is_too_old_for_it = output.contains("argument for `--edition`");
            if !is_too_old_for_it {
                refusals.push(output);
            }
        }
        Ok(Err(compiler::most_telling(refusals, count_errors)))
    }

    fn prepare_runs(&self, build: &FinishedBuild) -> BuildResult<Runnable> {
        Ok(Ok(build.run_as_executable(NativeRuntime)))
    }
}

fn count_errors(output: &str) -> usize {
    let lines = output.lines();
    lines.filter(|line| line.starts_with("error")).count()
}

fn compile_in_edition(
    edition: &str,
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
) -> BuildResult<()> {
    let mut args = arguments(edition, &submission.entry, &workspace.executable());
    args.push("--crate-name=judged_program".into());
    if let Some(name) = library_name(submission) {
        let library = workspace.products().join("libown.rlib");
        let mut library_args = arguments(edition, LIBRARY, &library);
        library_args.push("--crate-type=lib".into());
        library_args.push(format!("--crate-name={name}").into());
        if let Err(error) = compiler::run(toolchain, workspace, library_args)? {
            return Ok(Err(error));
        }
        let mut dependency = OsString::from(format!("--extern={name}="));
        dependency.push(&library);
        args.push(dependency);
    }
    compiler::run(toolchain, workspace, args)
}

fn arguments(edition: &str, source: &str, product: &Path) -> Vec<OsString> {
    let mut args = vec!["--edition".into(), edition.into()];
    args.extend(OPTIONS.map(OsString::from));
    args.extend(["-o".into(), product.into(), file_argument(source)]);
    args
}

/// The name of the library, if this is a Cargo package that has one beside its program.
fn library_name(submission: &Submission) -> Option<String> {
    if !submission.sources.contains_key(LIBRARY) {
        return None;
    }
    let manifest = text::decode(submission.data.get("Cargo.toml")?);
    let manifest: toml::Table = manifest.parse().ok()?;
    let name_in = |table: &str| manifest.get(table)?.get("name");
    let name = name_in("lib").or_else(|| name_in("package"))?;
    Some(name.as_str()?.replace('-', "_"))
}
