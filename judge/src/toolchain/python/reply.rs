//! What the launcher reports about a case.

use std::collections::BTreeMap;

use crate::problem::Interface;
use crate::submission::{Submission, names, python_imports};
use crate::toolchain::{Reply, Toolchain, ToolchainError};

pub struct PythonProgram {
    pub(super) python: Toolchain,
    pub(super) entry: String,
    pub(super) interface: Interface,
    /// Each outside package that the sources import, and the first file that does.
    imports: BTreeMap<String, String>,
}

impl PythonProgram {
    pub fn new(python: &Toolchain, submission: &Submission, interface: Interface) -> Self {
        let own: Vec<&str> =
            submission.used.iter().flat_map(|name| name.split('/')).map(names::stem).collect();
        let mut imports = BTreeMap::new();
        for file in &submission.used {
            for module in python_imports(&submission.sources[file]) {
                let package = top_package(&module);
                if is_identifier(package) && !own.contains(&package) {
                    imports.entry(package.to_owned()).or_insert_with(|| file.clone());
                }
            }
        }
        Self { python: python.clone(), entry: submission.entry.clone(), interface, imports }
    }

    pub fn imports(&self, package: &str) -> bool {
        self.imports.contains_key(package)
    }

    pub fn reply(&self, channel: &str, stdout: &str) -> Result<Reply, ToolchainError> {
        let (tag, rest) = channel.split_once('\n').unwrap_or((channel, ""));
        if tag == "missing-module" {
            self.refuse_if_imported(rest)?;
        }
        let names = || rest.lines().take(20).map(String::from).collect();
        Ok(match (self.interface, tag) {
            (Interface::Stdio, _) => Reply::Text(stdout.to_owned()),
            (_, "text") => Reply::Text(rest.to_owned()),
            (_, "wrong-type") => {
                let (type_name, shown) = rest.split_once('\n').unwrap_or((rest, ""));
                Reply::WrongType { type_name: type_name.into(), shown: shown.into() }
            }
            (_, "no-class") => Reply::NoClass(names()),
            (_, "no-method") => Reply::NoMethod(names()),
            _ => Reply::NeverReturned,
        })
    }

    /// Only a name that stands in an import statement is believed, so that a program cannot pass
    /// a secret board out as the name of a module.
    fn refuse_if_imported(&self, report: &str) -> Result<(), ToolchainError> {
        let mut modules = report.lines();
        // A dotted name is a misspelt part of a package that is there, and so the student's fault.
        let absent = modules.next().into_iter();
        match absent.chain(modules.map(top_package)).find_map(|m| self.imports.get_key_value(m)) {
            Some((module, file)) => Err(ToolchainError::MissingModule {
                module: module.clone(),
                file: file.clone(),
                python: self.python.path.clone(),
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
