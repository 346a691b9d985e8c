//! Rust, with the standard library alone.

use std::ffi::OsString;
use std::path::Path;

use super::compiler::{self, file_argument};
use super::{Built, CompileError, Toolchain, ToolchainError, Workspace, probe};
use crate::language::Language;
use crate::submission::Submission;

const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];

pub fn find() -> Result<Toolchain, ToolchainError> {
    probe::first(Language::Rust, &["rustc"], |name| {
        // rustup's proxy needs the user's home, which a build does not get.
        let sysroot = probe::ask(name, &["--print", "sysroot"]).ok()?.stdout;
        let answer = probe::ask(Path::new(sysroot.trim()).join("bin/rustc"), &["-vV"]).ok()?;
        let version = answer.stdout.lines().next()?;
        Some(Toolchain::new(Language::Rust, answer.path, version, &answer.stdout))
    })
}

pub fn compile(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    let mut refusals = Vec::new();
    for edition in EDITIONS {
        let options = ["--edition", edition, "--crate-name=program", "-O", "-Cstrip=symbols"];
        let mut args: Vec<OsString> = options.iter().map(Into::into).collect();
        args.extend(["-Awarnings".into(), file_argument(&submission.entry)]);
        args.extend(["-o".into(), workspace.executable().into()]);
        match compiler::run(toolchain, workspace, args)? {
            Err(CompileError::Refused(output)) if output.contains("argument for `--edition`") => {}
            Err(CompileError::Refused(output)) => refusals.push(output),
            result => return Ok(result.map(drop)),
        }
    }
    let errors = |output: &str| output.lines().filter(|line| line.starts_with("error")).count();
    Ok(Err(compiler::most_telling(refusals, errors)))
}
