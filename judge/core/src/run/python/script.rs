//! One student's program: how the launcher is told of it, and what the launcher reports.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use regex::Regex;

use super::cells::NotebookScripts;
use super::{CALLING, JUPYTER, PLOTS, RECORDER, colab};
use crate::language::python::{self, PYTHON_2_MODULES};
use crate::run::executor::call;
use crate::submission::notebook;
use crate::{Crash, Ending, Language, Output, Submission};

const SIGINT: i32 = 2;
const PLOTTING_PACKAGES: [&str; 3] = ["matplotlib", "pylab", "seaborn"];

pub struct Script {
    pub entry: String,
    pub is_called: bool,
    opens_a_window: bool,
    /// The most dots that an import of the entry point starts with.
    package_depth: usize,
    /// The judge's scripts that the launcher runs before it.
    preludes: Vec<&'static str>,
    notebooks: NotebookScripts,
    /// The course's own files, but for the entry point.
    provided: Vec<String>,
    /// The packages that its sources import, by name.
    packages: BTreeMap<String, ImportedPackage>,
}

/// A module that is not installed, which is no fault of the program.
#[derive(Debug)]
pub struct MissingModule {
    pub module: String,
    /// The file that imports it.
    pub file: String,
    /// A file or folder of the student's that bears its name.
    pub namesake: Option<String>,
}

struct ImportedPackage {
    /// The first file that imports it.
    file: String,
    /// A file or folder of the student's that bears its name.
    namesake: Option<String>,
}

/// It captures a file's name, without what a download or a file manager puts around it.
static OWN_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[0-9]+[-_])?(\w+)(?: ?\([0-9]+\)|-[0-9]+)*(?:\.|$)").unwrap()
});

impl Script {
    pub fn new(submission: &Submission) -> Self {
        let own_names = own_names(submission);
        let mut packages = BTreeMap::new();
        let mut is_of_jupyter = false;
        for file in &submission.used {
            is_of_jupyter |= was_made_in_jupyter(&submission.sources[file]);
            for module in imported_modules(submission, file) {
                is_of_jupyter |= module.starts_with("google.colab");
                let package = top_package(&module);
                if is_identifier(package) && !packages.contains_key(package) {
                    let imported = ImportedPackage {
                        file: file.clone(),
                        namesake: own_names.get(&package.to_lowercase()).cloned(),
                    };
                    packages.insert(package.to_owned(), imported);
                }
            }
        }

        let mut preludes = Vec::new();
        if is_of_jupyter {
            preludes.push(JUPYTER);
        }
        // A search that is called has a stand-in for matplotlib.
        if submission.has_its_search_called {
            preludes.push(CALLING);
        } else if PLOTTING_PACKAGES
            .iter()
            .any(|&name| packages.contains_key(name))
        {
            preludes.push(PLOTS);
        }
        if submission.recorder.is_some() {
            preludes.push(RECORDER);
        }
        let mut provided = submission.provided.clone();
        provided.retain(|name| *name != submission.entry);
        Self {
            entry: submission.entry.clone(),
            is_called: submission.call.is_some(),
            opens_a_window: submission.window().is_some(),
            package_depth: package_depth(submission),
            preludes,
            notebooks: NotebookScripts::of(submission),
            provided,
            packages,
        }
    }

    pub fn imports(&self, package: &str) -> bool {
        self.packages.contains_key(package)
    }

    pub fn plots(&self) -> bool {
        self.preludes.contains(&PLOTS)
    }

    /// The launcher's first argument.
    pub fn mode(&self) -> &'static str {
        if self.preludes.contains(&CALLING) {
            return "search";
        }
        if self.is_called { "call" } else { "stdio" }
    }

    /// The variables from which the launcher learns the rest.
    pub fn environment(&self) -> [(&'static str, String); 3] {
        let provided_modules = self.provided.iter().filter(|name| name.ends_with(".py"));
        let one_on_each_line = provided_modules.map(|name| format!("{name}\n")).collect();
        [
            ("JUDGE_PACKAGE_DEPTH", self.package_depth.to_string()),
            ("JUDGE_PRELUDES", self.preludes.join(" ")),
            ("JUDGE_PROVIDED", one_on_each_line),
        ]
    }

    /// Fills in what is particular to Python. `run` has the streams, the ending and the usage, and
    /// `channel` is what the launcher has reported.
    pub fn interpret(&self, run: Output, channel: &str) -> Result<Output, MissingModule> {
        let after_import = channel.strip_prefix("loaded\n");
        let channel = after_import.unwrap_or(channel);
        if let Some(report) = channel.strip_prefix("missing-module\n")
            && let Some(missing) = self.missing_module(report)
        {
            return Err(missing);
        }

        let stderr = self
            .notebooks
            .with_cells_named(&run.stderr.replace("\r\n", "\n"));
        let mut ending = run.ending;
        // Python catches the signal, and ends in its own way.
        if ending == Ending::Exited(1) && stderr.ends_with("\nKeyboardInterrupt\n") {
            ending = Ending::Crashed(Crash::Signal(SIGINT));
        }
        // The lines above the last quote the student's source.
        let error = stderr.lines().last().unwrap_or_default();
        let blames_memory = error.contains("MemoryError") || error.contains("std::bad_alloc");
        let last_traceback = stderr
            .rfind("Traceback (most recent call last):")
            .unwrap_or(0);
        Ok(Output {
            ending,
            out_of_memory: ending != Ending::Exited(0) && blames_memory,
            thread_crashed: stderr.contains("Exception in thread"),
            returned: call::returned(channel),
            failed_at_import: self.is_called && after_import.is_none(),
            crash_report: stderr[last_traceback..].into(),
            stderr,
            ..run
        })
    }

    /// A provided module that fails in loading, unless by what it wants of the student's own.
    /// The exception is not quoted, since a program could put a secret board in it.
    pub fn provided_at_fault(&self, crash_report: &str) -> Option<&String> {
        let error = crash_report.lines().last()?;
        let may_be_the_students = ["Import", "Module", "Attribute", "Type"]
            .iter()
            .any(|kind| error.starts_with(kind));
        let last_frame = crash_report
            .lines()
            .rfind(|line| line.starts_with("  File "))?;
        if may_be_the_students || !last_frame.ends_with("in <module>") {
            return None;
        }
        let mut provided = self.provided.iter();
        provided.find(|name| last_frame.starts_with(&format!("  File \"{name}\"")))
    }

    /// The launcher's `report` names the module that is absent, and then those that were importing
    /// it. Only a name that stands in an import statement is believed, so that a program cannot
    /// pass a secret board out as the name of a module.
    fn missing_module(&self, report: &str) -> Option<MissingModule> {
        // No window could be opened in any case, and `choose` gives no score for that failure. The
        // run stands as a crash, so that the search within the program can still be called.
        if self.opens_a_window {
            return None;
        }
        let mut modules = report.lines();
        // A dotted name is a misspelt part of a package that is there, and so the student's fault.
        let (module, package) = match self.packages.get_key_value(modules.next()?) {
            Some(absent) => absent,
            None => modules
                .filter_map(|importer| self.packages.get_key_value(top_package(importer)))
                .find(|(_, package)| package.namesake.is_none())?,
        };
        // No machine has these.
        if PYTHON_2_MODULES.contains(&module.as_str()) {
            return None;
        }
        Some(MissingModule {
            module: module.clone(),
            file: package.file.clone(),
            namesake: package.namesake.clone(),
        })
    }
}

/// The student's files and folders, by the name in lower case of the module that each may be meant
/// for.
fn own_names(submission: &Submission) -> HashMap<String, String> {
    let files = submission.sources.keys().chain(submission.data.keys());
    let mut own_names = HashMap::new();
    for name in files.chain(&submission.other_names) {
        for part in name.split('/') {
            if let Some(found) = OWN_NAME.captures(part) {
                own_names.insert(found[1].to_lowercase(), part.to_owned());
            }
        }
    }
    own_names
}

fn package_depth(submission: &Submission) -> usize {
    let Some(facts) = submission.facts(&submission.entry) else {
        return 0;
    };
    let leading_dots = |module: &str| module.len() - module.trim_start_matches('.').len();
    let imports = facts.outline.imports.iter();
    let depths = imports.map(|import| leading_dots(&import.module));
    depths.max().unwrap_or(0)
}

/// A script that only tests for Jupyter must not find it, so a mere mention is not enough.
fn was_made_in_jupyter(source: &str) -> bool {
    let is_as_nbconvert_writes =
        |line: &str| line.starts_with("# In[") || line.starts_with("get_ipython().");
    notebook::is_script(source)
        || colab::is_export(source)
        || source.lines().any(is_as_nbconvert_writes)
}

fn imported_modules(submission: &Submission, file: &str) -> Vec<String> {
    let source = &submission.sources[file];
    // Colab's export hides whole cells in comments, and those cells will run.
    if colab::is_export(source) {
        let as_typed = colab::cells_of(source).concat();
        let imports = python::imports(&Language::Python.code(&as_typed));
        return imports.into_iter().map(|import| import.module).collect();
    }
    let Some(facts) = submission.facts(file) else {
        return Vec::new();
    };
    let imports = facts.outline.imports.iter();
    imports.map(|import| import.module.clone()).collect()
}

fn top_package(module: &str) -> &str {
    module.split('.').next().unwrap_or(module)
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}
