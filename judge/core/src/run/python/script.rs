//! One student's program: how the launcher is told of it, and what the launcher reports.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use regex::Regex;

use super::cells::Cells;
use super::{JUPYTER, PLOTS, colab};
use crate::run::executor::call;
use crate::submission::python_2::PYTHON_2_MODULES;
use crate::submission::{notebook, python_imports};
use crate::{Crash, Ending, Output, Submission};

const PLOTTING_PACKAGES: [&str; 3] = ["matplotlib", "pylab", "seaborn"];

pub struct Script {
    pub entry: String,
    pub is_called: bool,
    /// The most dots that an import of the entry point starts with.
    package_depth: usize,
    /// What the launcher runs before it.
    preludes: Vec<&'static str>,
    cells: Cells,
    /// Those that are not the entry point.
    provided: Vec<String>,
    /// By the name of each package that the sources import.
    imports: BTreeMap<String, Import>,
}

/// It is not installed, which is no fault of the program.
#[derive(Debug)]
pub struct MissingModule {
    pub module: String,
    pub file: String,
    /// A file or folder of the student's that bears its name.
    pub namesake: Option<String>,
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

impl Script {
    pub fn new(submission: &Submission) -> Self {
        let Submission {
            entry,
            used,
            sources,
            data,
            other_names,
            ..
        } = submission;
        let parts = sources
            .keys()
            .chain(data.keys())
            .chain(other_names)
            .flat_map(|name| name.split('/'));
        let own: HashMap<String, &str> = parts
            .filter_map(|part| Some((OWN_NAME.captures(part)?[1].to_lowercase(), part)))
            .collect();
        let mut imports = BTreeMap::new();
        for file in used {
            let modules = imports_of(&sources[file]);
            for package in modules
                .iter()
                .map(|module| top_package(module))
                .filter(|p| is_identifier(p))
            {
                let namesake = own
                    .get(&package.to_lowercase())
                    .map(|&name| name.to_owned());
                imports.entry(package.to_owned()).or_insert_with(|| Import {
                    file: file.clone(),
                    namesake,
                });
            }
        }
        let dots = |module: &String| module.len() - module.trim_start_matches('.').len();
        let package_depth = python_imports(&sources[entry])
            .iter()
            .map(dots)
            .max()
            .unwrap_or(0);
        let provided = submission
            .provided
            .iter()
            .filter(|name| *name != entry)
            .cloned()
            .collect();
        Self {
            provided,
            entry: entry.clone(),
            is_called: submission.call.is_some(),
            package_depth,
            preludes: preludes(submission),
            cells: Cells::of(submission),
            imports,
        }
    }

    pub fn imports(&self, package: &str) -> bool {
        self.imports.contains_key(package)
    }

    pub fn plots(&self) -> bool {
        self.preludes.contains(&PLOTS)
    }

    /// The launcher's first argument.
    pub fn mode(&self) -> &'static str {
        if self.is_called { "call" } else { "stdio" }
    }

    pub fn environment(&self) -> [(&'static str, String); 3] {
        [
            ("JUDGE_PACKAGE_DEPTH", self.package_depth.to_string()),
            ("JUDGE_PRELUDES", self.preludes.join(" ")),
            (
                "JUDGE_PROVIDED",
                self.provided
                    .iter()
                    .filter(|name| name.ends_with(".py"))
                    .map(|name| format!("{name}\n"))
                    .collect(),
            ),
        ]
    }

    /// Fills in what is particular to Python. `run` has the streams, the ending and the usage.
    pub fn interpret(&self, run: Output, channel: &str) -> Result<Output, MissingModule> {
        let after_import = channel.strip_prefix("loaded\n");
        let channel = after_import.unwrap_or(channel);
        let (tag, rest) = channel.split_once('\n').unwrap_or((channel, ""));
        if tag == "missing-module" {
            self.refuse_if_imported(rest)?;
        }
        let stderr = self.cells.named_in(&run.stderr.replace("\r\n", "\n"));
        // The lines above the last quote the student's source.
        let error = stderr.lines().last().unwrap_or_default();
        Ok(Output {
            // Python catches the signal, and ends in its own way.
            ending: match run.ending {
                Ending::Exited(1) if stderr.ends_with("\nKeyboardInterrupt\n") => {
                    Ending::Crashed(Crash::Signal(2))
                }
                ending => ending,
            },
            out_of_memory: run.ending != Ending::Exited(0)
                && ["MemoryError", "std::bad_alloc"]
                    .iter()
                    .any(|sign| error.contains(sign)),
            thread_crashed: stderr.contains("Exception in thread"),
            returned: call::returned(channel),
            failed_at_import: self.is_called && after_import.is_none(),
            crash_report: stderr[stderr
                .rfind("Traceback (most recent call last):")
                .unwrap_or(0)..]
                .into(),
            stderr,
            ..run
        })
    }

    /// A provided module that fails in loading, unless by what it wants of the student's own.
    /// The exception is not quoted, since a program could put a secret board in it.
    pub fn provided_at_fault(&self, crash_report: &str) -> Option<&String> {
        let frame = crash_report
            .lines()
            .rfind(|line| line.starts_with("  File "))
            .unwrap_or_default();
        let is_its = |name: &&String| {
            frame.starts_with(&format!("  File \"{name}\"")) && frame.ends_with("in <module>")
        };
        let error = crash_report.lines().last().unwrap_or_default();
        let may_be_the_students = ["Import", "Module", "Attribute", "Type"]
            .iter()
            .any(|kind| error.starts_with(kind));
        self.provided
            .iter()
            .find(is_its)
            .filter(|_| !may_be_the_students)
    }

    /// Only a name that stands in an import statement is believed, so that a program cannot pass
    /// a secret board out as the name of a module.
    fn refuse_if_imported(&self, report: &str) -> Result<(), MissingModule> {
        let mut modules = report.lines();
        // A dotted name is a misspelt part of a package that is there, and so the student's fault.
        let absent = modules
            .next()
            .and_then(|module| self.imports.get_key_value(module));
        let mut importers =
            modules.filter_map(|module| self.imports.get_key_value(top_package(module)));
        match absent.or_else(|| importers.find(|(_, import)| import.namesake.is_none())) {
            // No machine has these.
            Some((module, _)) if PYTHON_2_MODULES.contains(&module.as_str()) => Ok(()),
            Some((module, Import { file, namesake })) => Err(MissingModule {
                module: module.clone(),
                file: file.clone(),
                namesake: namesake.clone(),
            }),
            None => Ok(()),
        }
    }
}

fn preludes(submission: &Submission) -> Vec<&'static str> {
    let sources = || submission.used.iter().map(|name| &submission.sources[name]);
    // As nbconvert writes a cell and a magic. A script that only tests for Jupyter must not find it.
    let is_exported = |line: &str| {
        ["# In[", "get_ipython()."]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let is_of_jupyter = sources().any(|source| {
        notebook::is_script(source)
            || colab::is_export(source)
            || source.lines().any(is_exported)
            || imports_of(source)
                .iter()
                .any(|module| module.starts_with("google.colab"))
    });
    let plots = sources()
        .flat_map(|source| imports_of(source))
        .any(|module| PLOTTING_PACKAGES.contains(&top_package(&module)));
    [is_of_jupyter.then_some(JUPYTER), plots.then_some(PLOTS)]
        .into_iter()
        .flatten()
        .collect()
}

fn imports_of(source: &str) -> Vec<String> {
    if colab::is_export(source) {
        return python_imports(&colab::cells_of(source).concat());
    }
    python_imports(source)
}

fn top_package(module: &str) -> &str {
    module.split('.').next().unwrap_or(module)
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}
