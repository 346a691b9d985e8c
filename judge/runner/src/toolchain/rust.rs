//! Rust, with the standard library alone.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use npuzzle_core::{CompileError, Language, Submission};

use super::compiler::{
    file_argument, {self},
};
use super::{Built, Toolchain, Workspace, probe};
use crate::RunnerError;

const LIBRARY: &str = "src/lib.rs";
const EDITIONS: [&str; 3] = ["2021", "2024", "2015"];

pub fn find() -> Result<Toolchain, RunnerError> {
    probe::first(Language::Rust, &["rustc"], |name| {
        // rustup's proxy needs the user's home, which a build does not get.
        let sysroot = probe::ask(name, &["--print", "sysroot"])?.stdout;
        let answer = probe::ask(
            Path::new(sysroot.trim()).join("bin").join("rustc"),
            &["-vV"],
        )?;
        let version = answer.first_line();
        let files = probe::installation(&answer.path);
        Ok(Toolchain::new(
            Language::Rust,
            answer.path.clone(),
            version,
            &answer.stdout,
            files,
        ))
    })
}

pub fn compile(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    let mut refusals = Vec::new();
    for edition in EDITIONS {
        match in_edition(edition, toolchain, submission, workspace)? {
            Err(CompileError::Refused(output)) if output.contains("argument for `--edition`") => {}
            Err(CompileError::Refused(output)) => refusals.push(output),
            result => return Ok(result),
        }
    }
    let errors = |output: &str| {
        output
            .lines()
            .filter(|line| line.starts_with("error"))
            .count()
    };
    Ok(Err(compiler::most_telling(refusals, errors)))
}

fn in_edition(
    edition: &str,
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
) -> Built<()> {
    let rustc = |file: &str, output: PathBuf, more: Vec<OsString>| {
        let options = [
            "--edition",
            edition,
            "-O",
            "-Cstrip=symbols",
            "-Awarnings",
            "-o",
        ];
        let args = options
            .iter()
            .map(Into::into)
            .chain([output.into(), file_argument(file)]);
        compiler::run(toolchain, workspace, args.chain(more).collect())
    };
    let mut options = vec!["--crate-name=judged_program".into()];
    if let Some(name) = library_name(submission) {
        let library = workspace.products().join("libown.rlib");
        let mut dependency = OsString::from(format!("--extern={name}="));
        dependency.push(&library);
        options.push(dependency);
        let kind = vec![
            "--crate-type=lib".into(),
            format!("--crate-name={name}").into(),
        ];
        if let Err(error) = rustc(LIBRARY, library, kind)? {
            return Ok(Err(error));
        }
    }
    rustc(&submission.entry, workspace.executable(), options)
}

/// That of a Cargo package that has a library beside its program.
fn library_name(submission: &Submission) -> Option<String> {
    submission.sources.get(LIBRARY)?;
    let manifest: toml::Table =
        npuzzle_core::base::text::decode(submission.data.get("Cargo.toml")?)
            .parse()
            .ok()?;
    let name = ["lib", "package"]
        .iter()
        .find_map(|table| manifest.get(*table)?.get("name"))?;
    Some(name.as_str()?.replace('-', "_"))
}
