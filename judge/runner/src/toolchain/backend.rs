//! What the runner must know of a language: how to find its tools, how to build a program with
//! them, and how to start that program and read its runs. `rust.rs` is the shortest example.

use npuzzle_core::base::text::{self, Encoding};
use npuzzle_core::{Ending, Limits, Output, Submission};

use super::setting::{RunOptions, Setting};
use super::workspace::Workspace;
use super::{BuildResult, Toolchain};
use crate::RunnerError;
use crate::sandbox::{Launch, RawOutput};

/// How the runtimes of C++, Java and Rust say that they have run out of memory.
const OUT_OF_MEMORY_SIGNS: [&str; 3] = [
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "memory allocation of ",
];

pub trait Backend {
    /// Looks for the compiler or the interpreter on this machine.
    fn find(&self, setting: &Setting) -> Result<Toolchain, RunnerError>;

    /// A program that any sound installation builds. `None` if there is no installation to test.
    fn trivial_program(&self) -> Option<TrivialProgram>;

    /// Whether a build takes long, and leaves all that it makes among the workspace's products.
    fn is_worth_caching(&self) -> bool;

    /// Builds the working copy in `workspace` or, for an interpreter, checks it. `compiler.rs` takes
    /// exit status 1 for a refusal of the program, and any other for a fault of the machine.
    fn compile(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        workspace: &Workspace,
    ) -> BuildResult<()>;

    /// Fails if the compiler's `complaint` is no fault of the student's, as when the program needs
    /// a newer version of its language.
    fn rule_out_the_machine(
        &self,
        _toolchain: &Toolchain,
        _submission: &Submission,
        _complaint: &str,
    ) -> Result<(), RunnerError> {
        Ok(())
    }

    /// Says how to run what `compile` has made.
    fn prepare_runs(&self, build: &FinishedBuild) -> BuildResult<Runnable>;
}

#[derive(Clone, Copy)]
pub struct TrivialProgram {
    pub file_name: &'static str,
    pub source: &'static str,
}

pub struct FinishedBuild<'a> {
    pub toolchain: &'a Toolchain,
    pub submission: &'a Submission,
    pub workspace: &'a Workspace,
    /// The problem's limits for the language.
    pub limits: Limits,
    pub options: &'a RunOptions,
    /// Whether its input may be typed, and so its runs be ended by a hang-up.
    pub is_typed_at: bool,
}

impl FinishedBuild<'_> {
    /// For a build that has made the workspace's executable.
    pub fn run_as_executable(&self, runtime: impl Runtime + 'static) -> Runnable {
        let executable = self.workspace.executable();
        Runnable {
            launch: self.toolchain.launch(&executable, self.workspace),
            limits: self.limits,
            runtime: Box::new(runtime),
        }
    }
}

pub struct Runnable {
    pub launch: Launch,
    /// The problem's limits, with any allowance that the runtime needs for itself.
    pub limits: Limits,
    pub runtime: Box<dyn Runtime>,
}

/// What the runs of one program mean in its language.
pub trait Runtime: Send + Sync {
    /// Fills in the crash report and whatever else is particular to the language. `run` has the
    /// decoded streams, the ending and the usage.
    fn interpret(&self, run: Output, raw: &RawOutput) -> Result<Output, RunnerError>;

    /// The encoding of what the program prints.
    fn encoding(&self) -> &'static Encoding {
        text::UTF_8
    }

    /// Whether a call's result comes on standard output, even where the problem has an output file.
    fn must_answer_on_stdout(&self) -> bool {
        false
    }

    /// Fails if a run that has failed is no fault of the program's.
    fn rule_out_the_machine(&self, _run: &Output) -> Result<(), RunnerError> {
        Ok(())
    }

    /// The launch that answers an audit. `of_cases` is the one that answers cases.
    fn audit_launch(&self, _workspace: &Workspace, of_cases: &Launch) -> Launch {
        of_cases.clone()
    }
}

/// `run` with its crash report, and with what that and its other words show.
pub fn with_crash_report(run: Output, crash_report: String) -> Output {
    let mut signs = OUT_OF_MEMORY_SIGNS.iter();
    let blames_memory = signs.any(|sign| crash_report.contains(sign));
    Output {
        out_of_memory: run.ending != Ending::Exited(0) && blames_memory,
        thread_crashed: run.stderr.contains("Exception in thread"),
        crash_report,
        ..run
    }
}
