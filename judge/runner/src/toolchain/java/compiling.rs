//! Which files javac is given, and how it is called.

use std::ffi::OsString;
use std::path::PathBuf;

use npuzzle_core::submission::names;
use npuzzle_core::{Language, Submission};

use super::outline::{self, name_for_javac};
use super::{CALLER, kit};
use crate::RunnerError;
use crate::toolchain::compiler::{self, file_argument};
use crate::toolchain::{BuildResult, Toolchain, Workspace};

/// These make javac itself start sooner.
const QUICK_START: [&str; 3] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
];

const OPTIONS: [&str; 7] = [
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-J-Duser.language=en",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
];

pub fn compile(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
) -> BuildResult<()> {
    let mut all: Vec<&String> = submission.sources.keys().collect();
    all.retain(|name| is_for_javac(submission, name));
    for name in &all {
        let source = outline::fit_file_name(name, &submission.sources[*name]);
        workspace.write_source(&name_for_javac(name, &source), source.as_bytes())?;
    }
    if let Some(call) = &submission.call {
        write_caller(submission, call, workspace)?;
    }

    let mut used: Vec<&String> = submission.used.iter().collect();
    used.sort();
    let mut usual = all.clone();
    usual.retain(|name| submission.used.contains(name) || submission.companions.contains(name));
    // A file with a `main` of its own may still be needed, and a stray one may be broken.
    compiler::first_that_builds(vec![usual, all, used], |files| {
        let args = arguments(toolchain, submission, workspace, files);
        compiler::run(toolchain, workspace, args)
    })
}

/// A module's description and a unit test would need more than the kit.
fn is_for_javac(submission: &Submission, name: &str) -> bool {
    if Language::of_file(name) != Some(Language::Java) || names::stem(name) == "module-info" {
        return false;
    }
    name == submission.entry
        || !Language::Java
            .code(&submission.sources[name])
            .has("org . junit")
}

/// The caller goes into the package of the entry point, so that it can see all that is there.
fn write_caller(
    submission: &Submission,
    call: &str,
    workspace: &Workspace,
) -> Result<(), RunnerError> {
    let mut source = include_str!("JudgeCall.java").replace("/* call */ null", call);
    if let Some(package) = outline::package(&submission.sources[&submission.entry]) {
        source = format!("package {package}; {source}");
    }
    workspace.write_source(&format!("{CALLER}.java"), source.as_bytes())
}

fn arguments(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    files: &[&String],
) -> Vec<OsString> {
    let mut class_path = vec![PathBuf::from(".")];
    if submission.recorder.is_some() {
        class_path.push(workspace.products());
    }
    class_path.extend(kit::jars(toolchain, submission, workspace));
    let class_path = std::env::join_paths(class_path).unwrap_or_default();

    let mut args: Vec<OsString> = QUICK_START
        .iter()
        .chain(&OPTIONS)
        .map(OsString::from)
        .collect();
    args.extend(["-d".into(), workspace.products().into()]);
    args.extend(["-cp".into(), class_path]);
    if submission.call.is_some() {
        args.push(format!("{CALLER}.java").into());
    }
    for &name in files {
        args.push(file_argument(&name_for_javac(
            name,
            &submission.sources[name],
        )));
    }
    args
}
