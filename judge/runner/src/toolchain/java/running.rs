//! How a Java program is started, and how its runs are read.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::PathBuf;

use npuzzle_core::run::executor::call;
use npuzzle_core::submission::names;
use npuzzle_core::{Crash, Ending, Limits, Output, Submission};

use super::{CALLER, kit, outline};
use crate::RunnerError;
use crate::sandbox::{Launch, RawOutput};
use crate::toolchain::backend::{self, FinishedBuild, Runnable, Runtime};

/// The memory limit is the heap's. This is allowed on top, for the virtual machine and the stack.
const RUNTIME_ALLOWANCE_BYTES: u64 = 192 << 20;

const OPTIONS: [&str; 7] = [
    "-Xss64m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    // From Java 19, these two follow the system and not `file.encoding`.
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
];

/// A run that is watched is too short for the slower compiler to pay.
const QUICK_COMPILER_ONLY: &str = "-XX:TieredStopAtLevel=1";

/// Java buffers nothing that it would write out on a hang-up, and its orderly end takes 0.3 seconds
/// while a thread is reading. Only the recorder needs that.
const NO_SIGNAL_HANDLERS: &str = "-Xrs";

/// It is `None` if no class has a `main`.
pub fn runnable(build: &FinishedBuild) -> Option<Runnable> {
    let class = class_to_start(build.submission)?;
    let heap_bytes = build.limits.memory_bytes;
    let mut args: Vec<OsString> = vec![format!("-Xmx{}k", heap_bytes >> 10).into()];
    args.extend(OPTIONS.map(OsString::from));
    if build.submission.recorder.is_some() {
        args.push(QUICK_COMPILER_ONLY.into());
    } else if build.is_typed_at {
        args.push(NO_SIGNAL_HANDLERS.into());
    }
    args.extend(["-cp".into(), class_path(build), class.into()]);

    let javac = &build.toolchain.path;
    let java = javac.with_file_name("java").with_extension(EXE_EXTENSION);
    Some(Runnable {
        launch: Launch {
            args,
            ..build.toolchain.launch(&java, build.workspace)
        },
        limits: Limits {
            memory_bytes: heap_bytes + RUNTIME_ALLOWANCE_BYTES,
            ..build.limits
        },
        runtime: Box::new(JavaRuntime {
            is_called: build.submission.call.is_some(),
        }),
    })
}

fn class_to_start(submission: &Submission) -> Option<String> {
    let source = &submission.sources[&submission.entry];
    if submission.call.is_some() {
        return Some(outline::qualified(source, CALLER));
    }
    if outline::is_compact(source) {
        let file = outline::name_for_javac(&submission.entry, source);
        return Some(names::stem(&file).to_owned());
    }
    outline::main_class(&submission.entry, source)
}

/// The classes, the jars, and the folders of the case's copy from which an IDE or Maven would take
/// resources.
fn class_path(build: &FinishedBuild) -> OsString {
    let submission = build.submission;
    let products = build.workspace.products();
    let mut all = vec![products.clone()];
    all.extend(kit::jars(build.toolchain, submission, build.workspace));

    let depth = submission
        .layout
        .working_folder
        .split_terminator('/')
        .count();
    let root = format!("./{}", "../".repeat(depth));
    let mut folders = vec![root.clone()];
    folders
        .extend(names::folders_above(&submission.entry).map(|folder| format!("{root}{folder}/")));
    for folder in folders {
        all.push(PathBuf::from(&folder));
        all.push(PathBuf::from(format!("{folder}resources")));
    }
    std::env::join_paths(all).unwrap_or(products.into())
}

struct JavaRuntime {
    is_called: bool,
}

impl Runtime for JavaRuntime {
    fn interpret(&self, mut run: Output, _raw: &RawOutput) -> Result<Output, RunnerError> {
        // Java catches a signal, and ends in its own way.
        if let Some(signal) = run.ending.signal_from_outside() {
            run.ending = Ending::Crashed(Crash::Signal(signal));
        }
        if self.is_called {
            let reply = std::mem::take(&mut run.stdout);
            run.returned = call::returned(&reply);
        }
        let crash_report = crash_report(&run.stderr);
        Ok(backend::with_crash_report(run, crash_report))
    }

    fn must_answer_on_stdout(&self) -> bool {
        self.is_called
    }
}

/// The trace of an uncaught exception, without the frames of Java's own library.
fn crash_report(stderr: &str) -> String {
    let trace = &stderr[stderr.rfind("Exception in thread").unwrap_or(0)..];
    trace
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("\tat java.") && !line.contains("(JudgeCall.java:"))
        .collect()
}
