//! Java, under any file, class or package name.

mod blame;
mod kit;
mod outline;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::PathBuf;

use npuzzle_core::submission::names;
use npuzzle_core::{Language, Limits, Submission};

pub use blame::check_is_the_students;
pub use kit::find;
pub use outline::is_compact;

use super::compiler::{
    file_argument, {self},
};
use super::{Built, Toolchain, Workspace};
use crate::sandbox::Launch;
use kit::is_jar;
use outline::{fit_file_name, main_class};

/// The memory limit is the heap's. This is allowed on top, for the virtual machine and the stack.
const RUNTIME_ALLOWANCE_BYTES: u64 = 192 << 20;

const CALLER: &str = "JudgeCall";

fn jars(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Vec<PathBuf> {
    let provided = submission.provided.iter().filter(|name| is_jar(name));
    provided
        .map(|name| workspace.sources().join(name))
        .chain(toolchain.libraries.clone())
        .collect()
}

pub fn compile(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    let is_code = |name: &&String| {
        Language::of_file(name) == Some(Language::Java)
            && names::stem(name) != "module-info"
            && (**name == submission.entry || !submission.sources[*name].contains("org.junit"))
    };
    let sorted = |mut files: Vec<_>| {
        files.sort();
        files
    };
    let used = sorted(submission.used.iter().collect());
    let usual = sorted(
        used.iter()
            .copied()
            .chain(&submission.companions)
            .filter(is_code)
            .collect(),
    );
    let all: Vec<&String> = submission.sources.keys().filter(is_code).collect();
    for name in &all {
        let source = fit_file_name(name, &submission.sources[*name]);
        workspace.write_source(&name_for_javac(name, &source), source.as_bytes())?;
    }
    if let Some(call) = &submission.call {
        let package = outline::package(&submission.sources[&submission.entry]);
        let package = package
            .map(|name| format!("package {name}; "))
            .unwrap_or_default();
        let source = package + &include_str!("JudgeCall.java").replace("/* call */ null", call);
        workspace.write_source(&format!("{CALLER}.java"), source.as_bytes())?;
    }
    let jars = [PathBuf::from(".")]
        .into_iter()
        .chain(jars(toolchain, submission, workspace));
    let jars = std::env::join_paths(jars).unwrap_or_default();
    // A file with a `main` of its own may still be needed, and a stray one may be broken.
    compiler::first_that_builds(vec![usual, all, used], |files| {
        let quick_start = [
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
        ];
        let options = [
            "-J-Dfile.encoding=UTF-8",
            "-J-Dstderr.encoding=UTF-8",
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-d",
        ];
        let mut args: Vec<OsString> = quick_start.iter().chain(&options).map(Into::into).collect();
        args.push(workspace.products().into());
        args.extend(["-cp".into(), jars.clone()]);
        args.extend(
            submission
                .call
                .as_ref()
                .map(|_| format!("{CALLER}.java").into()),
        );
        args.extend(
            files
                .iter()
                .map(|name| file_argument(&name_for_javac(name, &submission.sources[*name]))),
        );
        compiler::run(toolchain, workspace, args)
    })
}

/// `None` if no class has a `main`.
pub fn launch(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    limits: &mut Limits,
) -> Option<Launch> {
    let source = &submission.sources[&submission.entry];
    let class = match submission.call {
        Some(_) => outline::qualified(source, CALLER),
        None if is_compact(source) => {
            names::stem(&name_for_javac(&submission.entry, source)).to_owned()
        }
        None => main_class(&submission.entry, source)?,
    };
    let heap = format!("-Xmx{}k", limits.memory_bytes >> 10);
    limits.memory_bytes += RUNTIME_ALLOWANCE_BYTES;
    let options = [
        &heap,
        "-Xss64m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
    ];
    let mut args: Vec<OsString> = options.iter().map(Into::into).collect();
    args.extend([
        // From Java 19, these follow the system and not `file.encoding`.
        "-Dstdout.encoding=UTF-8".into(),
        "-Dstderr.encoding=UTF-8".into(),
        "-Djava.io.tmpdir=.".into(),
        "-cp".into(),
        class_path(toolchain, submission, workspace),
        class.into(),
    ]);
    let java = toolchain
        .path
        .with_file_name("java")
        .with_extension(EXE_EXTENSION);
    Some(Launch {
        args,
        ..toolchain.launch(&java, workspace)
    })
}

/// With the folders of the case's copy from which an IDE or Maven would take resources.
fn class_path(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> OsString {
    let (entry, start) = (&submission.entry, &submission.layout.working_folder);
    let root = "../".repeat(start.split_terminator('/').count());
    let above = [""]
        .into_iter()
        .chain(entry.match_indices('/').map(|(at, _)| &entry[..=at]));
    let folders =
        above.flat_map(|folder| ["", "resources"].map(|last| format!("./{root}{folder}{last}")));
    let products = workspace.products();
    let all = [products.clone()]
        .into_iter()
        .chain(jars(toolchain, submission, workspace))
        .chain(folders.map(PathBuf::from));
    std::env::join_paths(all).unwrap_or(products.into())
}

/// The trace of an uncaught exception, without the frames of Java's own library.
pub fn crash_report(stderr: &str) -> String {
    let trace = &stderr[stderr.rfind("Exception in thread").unwrap_or(0)..];
    trace
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("\tat java.") && !line.contains("(JudgeCall.java:"))
        .collect()
}

/// javac takes only a lower-case extension. A compact source gives its class the file's name, which
/// a download may have made into no name for a class.
pub fn name_for_javac(file: &str, source: &str) -> String {
    let stem = names::stem(file);
    let is_a_class_name = stem.starts_with(char::is_alphabetic)
        && stem
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_');
    if !is_a_class_name && is_compact(source) {
        let letters: String = stem
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .collect();
        return format!("_{letters}.java");
    }
    format!(
        "{}.java",
        file.rsplit_once('.').map_or(file, |(rest, _)| rest)
    )
}
