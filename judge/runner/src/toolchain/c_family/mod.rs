//! C and C++. No one standard builds everything that students write, so several are tried.

mod ascii_names;
mod attempt;
mod diagnostics;
mod dialect;
mod includes;
mod options;
mod own_names;
mod portable;
mod precompiled;
mod repairs;
mod standards;
mod versions;

use std::collections::BTreeSet;
use std::ffi::OsString;

use npuzzle_core::base::text::{self, Encoding};
use npuzzle_core::submission::names;
use npuzzle_core::{CompileError, Ending, Language, Output, Submission};

use super::backend::{Backend, FinishedBuild, Runnable, Runtime, TrivialProgram};
use super::native::NativeRuntime;
use super::{BuildResult, Setting, Toolchain, Workspace, compiler, hooks, probe};
use crate::RunnerError;
use crate::sandbox::RawOutput;
use repairs::Repairs;
use standards::StandardSearch;

const STRIP_SYMBOLS: &str = "-s";
/// One repair can bring the need for another to light.
const MAX_ROUNDS_OF_REPAIRS: usize = 4;

pub struct CFamily {
    language: Language,
    /// The names that its compiler may have, the best first.
    compilers: [&'static str; 3],
    trivial_program: TrivialProgram,
}

pub static C: CFamily = CFamily {
    language: Language::C,
    compilers: ["gcc", "clang", "cc"],
    trivial_program: TrivialProgram {
        file_name: "trial.c",
        source: "#include <stdio.h>\nint main(void) { return 0; }",
    },
};

pub static CPP: CFamily = CFamily {
    language: Language::Cpp,
    compilers: ["g++", "clang++", "c++"],
    trivial_program: TrivialProgram {
        file_name: "trial.cpp",
        source: "#include <cstdio>\nint main() {}",
    },
};

impl Backend for CFamily {
    fn find(&self, _setting: &Setting) -> Result<Toolchain, RunnerError> {
        probe::first(self.language, &self.compilers, |name| {
            Ok(probe::ask(name, &["--version"])?.into_toolchain(self.language))
        })
    }

    fn trivial_program(&self) -> Option<TrivialProgram> {
        Some(self.trivial_program)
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
        let mut options = vec![STRIP_SYMBOLS.into()];
        if submission.recorder.is_none() {
            return compile_with(toolchain, submission, workspace, &options);
        }
        let recorder = match hooks::c_family::add_the_recorder(toolchain, workspace)? {
            Ok(object) => object,
            Err(error) => return Ok(Err(error)),
        };
        options.extend([
            options::UNOPTIMISED.into(),
            "-xnone".into(),
            recorder.into(),
        ]);
        let hooked = hooks::c_family::with_hooks(submission);
        compile_with(toolchain, &hooked, workspace, &options)
    }

    fn rule_out_the_machine(
        &self,
        toolchain: &Toolchain,
        submission: &Submission,
        complaint: &str,
    ) -> Result<(), RunnerError> {
        versions::check(
            toolchain,
            submission,
            complaint,
            self.trivial_program.file_name,
        )
    }

    fn prepare_runs(&self, build: &FinishedBuild) -> BuildResult<Runnable> {
        let has_marker = |name: &str| build.workspace.products().join(name).exists();
        let runtime = CRuntime {
            returns_a_status: !has_marker(standards::NO_STATUS_MARKER),
            encoding: if has_marker(attempt::GBK_MARKER) {
                text::GBK
            } else {
                text::UTF_8
            },
        };
        Ok(Ok(build.run_as_executable(runtime)))
    }
}

struct CRuntime {
    /// It is false for `void main` and under C89, where the status is whatever a register holds.
    returns_a_status: bool,
    /// The encoding of the program's strings, and so of what it prints.
    encoding: &'static Encoding,
}

impl Runtime for CRuntime {
    fn interpret(&self, mut run: Output, raw: &RawOutput) -> Result<Output, RunnerError> {
        if !self.returns_a_status && matches!(run.ending, Ending::Exited(_)) {
            run.ending = Ending::Exited(0);
        }
        NativeRuntime.interpret(run, raw)
    }

    fn encoding(&self) -> &'static Encoding {
        self.encoding
    }
}

/// Builds with these further `options`, and repairs the working copy for as long as that helps.
pub fn compile_with(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    options: &[OsString],
) -> BuildResult<()> {
    let mut repairs = Repairs::default();
    let mut refusals = Vec::new();
    for _ in 0..MAX_ROUNDS_OF_REPAIRS {
        let repaired = repairs.applied_to(submission);
        let all_options = [options, &repairs.options()].concat();
        let result = compile_as_it_is(toolchain, &repaired, workspace, &all_options)?;
        let Err(CompileError::Refused(complaint)) = result else {
            return Ok(result);
        };
        let more = repairs.and_those_for(submission, &complaint);
        refusals.push(complaint);
        if more == repairs {
            break;
        }
        repairs = more;
    }
    Ok(Err(compiler::most_telling(
        refusals,
        diagnostics::count_errors,
    )))
}

fn compile_as_it_is(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    options: &[OsString],
) -> BuildResult<()> {
    for name in submission.sources.keys() {
        let text = portable::text_of(submission, name);
        workspace.write_source(&ascii_names::twin(name), text.as_bytes())?;
    }
    let used = units(submission, submission.used.iter().collect());
    let with_companions = submission.used.iter().chain(&submission.companions);
    let all = units(submission, with_companions.collect());
    let mut nearby = all.clone();
    nearby.retain(|name| names::folder(name) == names::folder(&submission.entry));
    // Neither a stray file nor a backup in another folder should stop it from building.
    compiler::first_that_builds(vec![all, used, nearby], |units| {
        StandardSearch::new(toolchain, submission, workspace, units, options).run()
    })
}

/// Those of `files` to give the compiler: not headers, nor sources that one of them includes.
fn units<'a>(submission: &'a Submission, mut files: Vec<&'a String>) -> Vec<&'a String> {
    let included: BTreeSet<&String> = files
        .iter()
        .flat_map(|user| includes::own_files_included_by(submission, user))
        .collect();
    files.retain(|name| {
        let is_a_source = Language::of_file(name).is_some_and(Language::is_c_family);
        **name == submission.entry || is_a_source && !included.contains(name)
    });
    files
}
