//! What the launcher reports about a case.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use npuzzle_core::submission::purpose::PYTHON_2_MODULES;
use npuzzle_core::submission::python_imports;
use npuzzle_core::{Answer, Submission};
use regex::Regex;

use super::cells::Cells;
use super::preludes;
use crate::RunnerError;
use crate::toolchain::{Toolchain, call};

pub struct PythonProgram {
    pub(super) python: Toolchain,
    pub(super) entry: String,
    pub(super) is_called: bool,
    /// The most dots that an import of the entry point starts with.
    pub(super) package_depth: usize,
    pub(super) preludes: Vec<&'static str>,
    pub cells: Cells,
    /// Those that are not the entry point.
    provided: Vec<String>,
    /// By the name of each package that the sources import.
    imports: BTreeMap<String, Import>,
}

struct Import {
    /// The first that imports it.
    file: String,
    namesake: Option<String>,
}

/// A file's name, without what a download or a file manager puts around it.
static OWN_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[0-9]+[-_])?(\w+)(?: ?\([0-9]+\)|-[0-9]+)*(?:\.|$)").unwrap()
});

impl PythonProgram {
    pub fn new(python: &Toolchain, submission: &Submission, is_called: bool) -> Self {
        let Submission { entry, used, sources, data, other_names, .. } = submission;
        let parts =
            sources.keys().chain(data.keys()).chain(other_names).flat_map(|name| name.split('/'));
        let own: HashMap<String, &str> = parts
            .filter_map(|part| Some((OWN_NAME.captures(part)?[1].to_lowercase(), part)))
            .collect();
        let mut imports = BTreeMap::new();
        for file in used {
            let modules = python_imports(&sources[file]);
            for package in
                modules.iter().map(|module| top_package(module)).filter(|p| is_identifier(p))
            {
                let namesake = own.get(&package.to_lowercase()).map(|&name| name.to_owned());
                imports
                    .entry(package.to_owned())
                    .or_insert_with(|| Import { file: file.clone(), namesake });
            }
        }
        let dots = |module: &String| module.len() - module.trim_start_matches('.').len();
        let package_depth = python_imports(&sources[entry]).iter().map(dots).max().unwrap_or(0);
        let provided = submission.provided.iter().filter(|name| *name != entry).cloned().collect();
        Self {
            provided,
            python: python.clone(),
            entry: entry.clone(),
            is_called,
            package_depth,
            preludes: preludes::needed_by(submission),
            cells: Cells::of(submission),
            imports,
        }
    }

    pub fn imports(&self, package: &str) -> bool {
        self.imports.contains_key(package)
    }

    /// Whether the file that is called into failed to load, and what the call gave.
    pub fn reply(&self, channel: &str) -> Result<(bool, Option<Answer>), RunnerError> {
        let after_import = channel.strip_prefix("loaded\n");
        let channel = after_import.unwrap_or(channel);
        let (tag, rest) = channel.split_once('\n').unwrap_or((channel, ""));
        if tag == "missing-module" {
            self.refuse_if_imported(rest)?;
        }
        Ok((self.is_called && after_import.is_none(), call::returned(channel)))
    }

    /// For a provided module that fails in loading, unless by what it wants of the student's own.
    /// The exception is not quoted, since a program could put a secret board in it.
    pub fn rule_out_the_provided(&self, crash_report: &str) -> Result<(), RunnerError> {
        let frame =
            crash_report.lines().rfind(|line| line.starts_with("  File ")).unwrap_or_default();
        let is_its = |name: &&String| {
            frame.starts_with(&format!("  File \"{name}\"")) && frame.ends_with("in <module>")
        };
        let error = crash_report.lines().last().unwrap_or_default();
        let may_be_the_students =
            ["Import", "Module", "Attribute", "Type"].iter().any(|kind| error.starts_with(kind));
        let at_fault = self.provided.iter().find(is_its).filter(|_| !may_be_the_students);
        at_fault.map_or(Ok(()), |name| Err(RunnerError::ProblemAtFault(name.clone())))
    }

    /// Only a name that stands in an import statement is believed, so that a program cannot pass
    /// a secret board out as the name of a module.
    fn refuse_if_imported(&self, report: &str) -> Result<(), RunnerError> {
        let mut modules = report.lines();
        // A dotted name is a misspelt part of a package that is there, and so the student's fault.
        let absent = modules.next().and_then(|module| self.imports.get_key_value(module));
        let mut importers =
            modules.filter_map(|module| self.imports.get_key_value(top_package(module)));
        match absent.or_else(|| importers.find(|(_, import)| import.namesake.is_none())) {
            // No machine has these.
            Some((module, _)) if PYTHON_2_MODULES.contains(&module.as_str()) => Ok(()),
            Some((module, Import { file, namesake })) => Err(RunnerError::MissingModule {
                module: module.clone(),
                file: file.clone(),
                python: self.python.path.clone(),
                namesake: namesake.clone(),
            }),
            None => Ok(()),
        }
    }
}

fn top_package(module: &str) -> &str {
    module.split('.').next().unwrap_or(module)
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}
