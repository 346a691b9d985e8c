//! From a [`Submission`] to a [`Program`], one file a language. Compilers run through the runner.

mod build;
mod build_cache;
mod c_family;
mod compiler;
mod crash_site;
mod executable;
mod java;
mod probe;
mod program;
mod python;
mod rust;
mod setting;
mod versions;
mod workspace;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use npuzzle_core::{CompileError, Language, Obstacle, Submission};

pub use build::build_part;
pub use program::Program;
pub use python::has_numpy;
pub use setting::{RunOptions, Setting};

use crate::RunnerError;
use crate::sandbox::{Isolation, Launch};
use workspace::Workspace;

/// A compiler or an interpreter that is installed.
#[derive(Clone, Debug)]
pub struct Toolchain {
    pub language: Language,
    pub path: PathBuf,
    /// One line, for people.
    pub version: String,
    /// Everything that it says about itself, for the cache.
    identity: String,
    env: Vec<(OsString, OsString)>,
    /// Its own files and folders, which the sandbox must show.
    readable: Vec<OsString>,
    /// Jars from `CLASSPATH`.
    libraries: Vec<PathBuf>,
    pub isolation: Isolation,
}

/// For one part of a problem, what is to be built or why there is nothing.
pub type PartProgram = Result<(Submission, Toolchain), Obstacle>;

/// The judge's fault is the outer error, and the student's the inner.
type Built<T> = Result<Result<T, CompileError>, RunnerError>;

impl Toolchain {
    pub fn find(language: Language, setting: &Setting) -> Result<Self, RunnerError> {
        let mut toolchain = match language {
            Language::Python => python::find(setting.python.as_deref()),
            Language::C | Language::Cpp => c_family::find(language),
            Language::Java => java::find(),
            Language::Rust => rust::find(),
            Language::Executable => Ok(Self::new(language, PathBuf::new(), "", "", Vec::new())),
        }?;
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

    /// Each language is looked for once.
    pub fn for_each(
        submissions: Vec<Result<Submission, Obstacle>>,
        setting: &Setting,
    ) -> Result<Vec<PartProgram>, RunnerError> {
        let languages: BTreeSet<_> = submissions
            .iter()
            .flatten()
            .map(|each| each.language)
            .collect();
        let found = languages
            .into_iter()
            .map(|language| Ok((language, Self::find(language, setting)?)));
        let found = found.collect::<Result<BTreeMap<_, _>, RunnerError>>()?;
        let with_its_own = |submission: Submission| {
            let toolchain = found[&submission.language].clone();
            (submission, toolchain)
        };
        Ok(submissions
            .into_iter()
            .map(|each| each.map(with_its_own))
            .collect())
    }

    fn new(
        language: Language,
        path: PathBuf,
        version: &str,
        identity: &str,
        files: Vec<PathBuf>,
    ) -> Self {
        Self {
            language,
            path,
            version: version.into(),
            identity: identity.into(),
            env: Vec::new(),
            libraries: Vec::new(),
            readable: files.into_iter().map(Into::into).collect(),
            // Until `find` applies the setting.
            isolation: Isolation::Namespaces,
        }
    }

    /// Everything about it that can change what a program does.
    pub fn description(&self) -> impl serde::Serialize {
        let Self {
            language,
            path,
            version,
            identity,
            env,
            isolation,
            ..
        } = self;
        (
            language,
            path.as_os_str(),
            version,
            identity,
            env,
            isolation,
        )
    }

    fn is_clang(&self) -> bool {
        self.identity.contains("clang")
    }

    /// `program`, with this toolchain and the submission in view.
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
