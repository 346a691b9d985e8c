//! The steps of a build that every language shares.

use npuzzle_core::run::executor::call::Caller;
use npuzzle_core::{CompileError, Language, Submission, Terms};

use super::program::{
    Runtime, {self},
};
use super::{
    Built, PartProgram, Program, RunOptions, Toolchain, Workspace, build_cache, c_family,
    executable, java, python, rust, versions,
};
use crate::RunnerError;
use crate::sandbox::AnswerStream;

/// A part that has no program is one that does not build.
pub fn build_part(found: &PartProgram, terms: &Terms, options: &RunOptions) -> Built<Program> {
    match found {
        Ok((submission, toolchain)) => toolchain.build(submission, terms, options),
        Err(why) => Ok(Err(CompileError::NoEntry(why.clone()))),
    }
}

impl Toolchain {
    pub fn build(
        &self,
        submission: &Submission,
        terms: &Terms,
        options: &RunOptions,
    ) -> Built<Program> {
        let workspace = Workspace::new(submission)?;
        if let Err(error) = self.compile_or_restore(submission, &workspace)? {
            // Before the student is blamed.
            self.self_test()?;
            java::check_is_the_students(submission, &error)?;
            self.rule_out_its_version(submission, &error)?;
            return Ok(Err(error));
        }
        if self.language == Language::Java && submission.call.is_none() {
            versions::java::check_can_start(self, submission)?;
        }
        self.program_in(workspace, submission, terms, options)
    }

    /// For a program that does not build. It may be valid in a newer version than this one.
    fn rule_out_its_version(
        &self,
        submission: &Submission,
        error: &CompileError,
    ) -> Result<(), RunnerError> {
        let CompileError::Refused(complaint) = error else {
            return Ok(());
        };
        match self.language {
            Language::Python => versions::python::check_syntax(self, &submission.used_sources()),
            Language::Java => versions::java::check(self, submission, complaint),
            Language::C | Language::Cpp => {
                let builds = |name: &str, source: &str| Ok(self.try_out(name, source)?.is_ok());
                versions::c_family::check(self, submission, complaint, builds)
            }
            Language::Rust | Language::Executable => Ok(()),
        }
    }

    fn try_out(&self, name: &str, source: &str) -> Built<()> {
        let trial = Submission::of_one_source(self.language, name, source);
        self.compile(&trial, &Workspace::new(&trial)?)
    }

    /// `workspace` holds what the compiler has made.
    pub(super) fn program_in(
        &self,
        workspace: Workspace,
        submission: &Submission,
        terms: &Terms,
        options: &RunOptions,
    ) -> Built<Program> {
        let mut limits = terms.limits.of(self.language);
        let product = || self.launch(&workspace.executable(), &workspace);
        let (mut launch, runtime) = match self.language {
            Language::Python => {
                let (launch, python) = python::launch(self, submission, &workspace, options);
                (launch, Runtime::Python(python.into()))
            }
            Language::Java => match java::launch(self, submission, &workspace, &mut limits) {
                Some(launch) => (launch, Runtime::Java),
                None => return Ok(Err(CompileError::NoMainMethod)),
            },
            Language::Executable => (product(), Runtime::Executable(executable::name(submission))),
            Language::C | Language::Cpp | Language::Rust => {
                let returns_status = c_family::main_returns_status(&workspace);
                let encoding = c_family::output_encoding(&workspace);
                (
                    product(),
                    Runtime::Native {
                        returns_status,
                        encoding,
                    },
                )
            }
        };
        launch.args.extend(options.args.iter().cloned());
        // Java's caller replies on standard output.
        if terms.convention.output.file.is_some()
            && !(self.language == Language::Java && submission.call.is_some())
        {
            launch.answer_stream = AnswerStream::File;
        }
        let caller = Caller::of(submission, &terms.convention);
        launch.files = Some(workspace.sources().into());
        launch.working_dir = (&submission.layout.working_folder).into();
        let may_signal_itself = program::may_signal_itself(submission);
        Ok(Ok(Program {
            language: self.language,
            launch,
            limits,
            runtime,
            caller,
            may_signal_itself,
            workspace,
        }))
    }

    /// Builds a trivial program, to tell a broken installation from a broken submission.
    pub fn self_test(&self) -> Result<(), RunnerError> {
        let (name, source) = match self.language {
            Language::Python => ("trial.py", "pass"),
            Language::C => (
                "trial.c",
                "#include <stdio.h>\nint main(void) { return 0; }",
            ),
            Language::Cpp => ("trial.cpp", "#include <cstdio>\nint main() {}"),
            Language::Java => ("Trial.java", "class Trial {}"),
            Language::Rust => ("trial.rs", "fn main() {}"),
            Language::Executable => return Ok(()),
        };
        let output = match self.try_out(name, source)? {
            Ok(()) => return Ok(()),
            Err(CompileError::Refused(output)) => output,
            Err(other) => format!("{other:?}"),
        };
        let (language, path) = (self.language, self.path.clone());
        Err(RunnerError::Broken {
            language,
            path,
            output,
        })
    }

    pub(super) fn compile_or_restore(
        &self,
        submission: &Submission,
        workspace: &Workspace,
    ) -> Built<()> {
        if matches!(self.language, Language::Python | Language::Executable) {
            return self.compile(submission, workspace);
        }
        let entry = build_cache::Entry::new(self, submission);
        if entry.restore(workspace) {
            return Ok(Ok(()));
        }
        Ok(self.compile(submission, workspace)?.inspect(|()| {
            workspace.take_in_products();
            entry.store(workspace);
        }))
    }

    fn compile(&self, submission: &Submission, workspace: &Workspace) -> Built<()> {
        match self.language {
            Language::Python => python::prepare(self, submission, workspace),
            Language::C | Language::Cpp => c_family::compile(self, submission, workspace),
            Language::Java => java::compile(self, submission, workspace),
            Language::Rust => rust::compile(self, submission, workspace),
            Language::Executable => executable::install(submission, workspace),
        }
    }
}
