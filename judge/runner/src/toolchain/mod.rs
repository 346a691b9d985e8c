//! From a [`Submission`](npuzzle_core::Submission) to a [`Program`]. Compilers run in the sandbox,
//! as programs do.
//!
//! Each language has a file or a folder here that implements [`Backend`], and a line in
//! [`backend_of`]. The other files are what all the languages share.

mod backend;
mod build;
mod build_cache;
mod c_family;
mod compiler;
mod crash_site;
mod executable;
mod hooks;
mod java;
mod native;
mod probe;
mod program;
mod python;
mod rust;
mod setting;
mod versions;
mod workspace;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use npuzzle_core::{CompileError, Language};

pub use program::Program;
pub use python::has_numpy;
pub use setting::{RunOptions, Setting};

use crate::RunnerError;
use crate::sandbox::{Isolation, Launch};
use backend::Backend;
use workspace::Workspace;

fn backend_of(language: Language) -> &'static dyn Backend {
    match language {
        Language::Python => &python::Python,
        Language::C => &c_family::C,
        Language::Cpp => &c_family::CPP,
        Language::Java => &java::Java,
        Language::Rust => &rust::Rust,
        Language::Executable => &executable::Executable,
    }
}

/// A compiler or an interpreter that is installed.
#[derive(Clone, Debug)]
pub struct Toolchain {
    pub language: Language,
    pub path: PathBuf,
    /// Its version in one line, for people to read.
    pub version: String,
    /// Everything that it says about itself, for the cache.
    identity: String,
    env: Vec<(OsString, OsString)>,
    /// Its own files and folders, which the sandbox must show.
    readable: Vec<OsString>,
    /// The libraries that the user has added to it, such as the jars of `CLASSPATH`.
    libraries: Vec<PathBuf>,
    pub isolation: Isolation,
}

/// The judge's fault is the outer error, and the student's the inner.
type BuildResult<T> = Result<Result<T, CompileError>, RunnerError>;

impl Toolchain {
    pub fn find(language: Language, setting: &Setting) -> Result<Self, RunnerError> {
        let mut toolchain = backend_of(language).find(setting)?;
        let mut paths: Vec<PathBuf> = toolchain.readable.drain(..).map(Into::into).collect();
        // On a cluster this is how a toolchain finds its libraries.
        if let Some(folders) = std::env::var_os("LD_LIBRARY_PATH") {
            paths.extend(std::env::split_paths(&folders));
            toolchain.env.push(("LD_LIBRARY_PATH".into(), folders));
        }
        Ok(Self {
            readable: setting.safe_to_show(paths),
            isolation: setting.isolation,
            ..toolchain
        })
    }

    fn new(language: Language, path: PathBuf, version: &str) -> Self {
        Self {
            language,
            path,
            version: version.into(),
            identity: String::new(),
            env: Vec::new(),
            libraries: Vec::new(),
            readable: Vec::new(),
            // The strictest stands in until `find` applies the setting.
            isolation: Isolation::Namespaces,
        }
    }

    fn backend(&self) -> &'static dyn Backend {
        backend_of(self.language)
    }

    /// Has the sandbox show these files and folders to the toolchain and to its programs.
    fn make_readable(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.readable.extend(paths.into_iter().map(OsString::from));
    }

    /// Everything about it that can change what a program does.
    pub fn description(&self) -> impl serde::Serialize {
        (
            self.language,
            self.path.as_os_str(),
            &self.version,
            &self.identity,
            &self.env,
            self.isolation,
        )
    }

    fn is_clang(&self) -> bool {
        self.identity.contains("clang")
    }

    /// A launch of `program`, with this toolchain and the submission in view.
    fn launch(&self, program: &Path, workspace: &Workspace) -> Launch {
        let own = [workspace.sources().into(), workspace.products().into()];
        let readable = [&self.readable[..], &own].concat();
        Launch {
            env: self.env.clone(),
            readable,
            ..Launch::new(self.isolation, program)
        }
    }
}
