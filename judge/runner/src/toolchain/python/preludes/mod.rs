//! Scripts that the launcher runs before a program, if the program needs them.

use npuzzle_core::Submission;
use npuzzle_core::submission::{notebook, python_imports};

use crate::RunnerError;
use crate::toolchain::{Toolchain, Workspace, compiler};

const JUPYTER: &str = "jupyter.py";
const PLOTS: &str = "plots.py";
/// Where `plots.py` looks.
const FONT_CACHE: &str = "matplotlib";
const PLOTTING_PACKAGES: [&str; 3] = ["matplotlib", "pylab", "seaborn"];

/// Their names among the products.
pub fn needed_by(submission: &Submission) -> Vec<&'static str> {
    let sources = || submission.used.iter().map(|name| &submission.sources[name]);
    // As nbconvert writes a cell and a magic. A script that only tests for Jupyter must not find it.
    let is_exported =
        |line: &str| ["# In[", "get_ipython()."].iter().any(|start| line.starts_with(start));
    let is_of_jupyter =
        sources().any(|source| notebook::is_script(source) || source.lines().any(is_exported));
    let plots = sources()
        .flat_map(|source| python_imports(source))
        .any(|module| PLOTTING_PACKAGES.contains(&module.split('.').next().unwrap_or_default()));
    [is_of_jupyter.then_some(JUPYTER), plots.then_some(PLOTS)].into_iter().flatten().collect()
}

pub fn prepare(
    python: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
) -> Result<(), RunnerError> {
    workspace.write_product(JUPYTER, include_bytes!("jupyter.py"))?;
    workspace.write_product(PLOTS, include_bytes!("plots.py"))?;
    if needed_by(submission).contains(&PLOTS) {
        let mut python = python.clone();
        python.env.push(("MPLCONFIGDIR".into(), workspace.products().join(FONT_CACHE).into()));
        // Not from the working folder, which holds the student's files.
        let script = "import sys; del sys.path[0]; import matplotlib.font_manager";
        // If matplotlib is not installed, the first case says so.
        _ = compiler::run(&python, workspace, vec!["-c".into(), script.into()])?;
    }
    Ok(())
}
