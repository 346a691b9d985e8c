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

use std::collections::BTreeSet;
use std::ffi::OsString;

use npuzzle_core::base::text::{
    Encoding, {self},
};
use npuzzle_core::submission::{INCLUDE, names};
use npuzzle_core::{CompileError, Language, Submission};

use super::{Built, Toolchain, Workspace, compiler, probe};
use crate::RunnerError;
use attempt::Attempt;
use diagnostics::{error_places, failed_to_link, share_an_error, without_temporary_names};
use repairs::Repairs;

/// The usual one, the newest and the oldest come first. An error that all three report has nothing
/// to do with the standard, and ends the search.
const CPP_STANDARDS: &[&str] = &[
    "gnu++17", "gnu++2b", "gnu++98", "gnu++11", "gnu++14", "gnu++2a", "gnu++2c",
];
const C_STANDARDS: &[&str] = &["gnu17", "gnu2x", C89, "gnu11"];
const C89: &str = "gnu89";
/// One repair can bring the need for another to light.
const MAX_ROUNDS_OF_REPAIRS: usize = 4;

/// A build product that records that `main` may end with any status.
const NO_STATUS_MARKER: &str = "main-returns-no-status";

pub fn find(language: Language) -> Result<Toolchain, RunnerError> {
    let names = if language == Language::C {
        ["gcc", "clang", "cc"]
    } else {
        ["g++", "clang++", "c++"]
    };
    probe::first(language, &names, |name| {
        let answer = probe::ask(name, &["--version"])?;
        let (version, files) = (answer.first_line(), probe::installation(&answer.path));
        Ok(Toolchain::new(
            language,
            answer.path.clone(),
            version,
            &answer.stdout,
            files,
        ))
    })
}

pub fn compile(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    compile_with(toolchain, submission, workspace, &["-s".into()])
}

pub fn compile_with(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    options: &[OsString],
) -> Built<()> {
    let mut repairs = Repairs::default();
    let mut refusals = Vec::new();
    for _ in 0..MAX_ROUNDS_OF_REPAIRS {
        let all_options = [options, &repairs.options()].concat();
        let result = compile_as_it_is(
            toolchain,
            &repairs.applied_to(submission),
            workspace,
            &all_options,
        )?;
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
    Ok(Err(compiler::most_telling(refusals, |output| {
        error_places(output).len()
    })))
}

fn compile_as_it_is(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    options: &[OsString],
) -> Built<()> {
    for name in submission.sources.keys() {
        let text = portable::text_of(submission, name);
        workspace.write_source(&ascii_names::twin(name), text.as_bytes())?;
    }
    let used = units(submission, submission.used.iter());
    let all = units(
        submission,
        submission.used.iter().chain(&submission.companions),
    );
    let mut nearby = all.clone();
    nearby.retain(|name| names::folder(name) == names::folder(&submission.entry));
    // Neither a stray file nor a backup in another folder should stop it from building.
    compiler::first_that_builds(vec![all, used, nearby], |units| {
        under_any_standard(toolchain, submission, workspace, units, options)
    })
}

/// That of the program's strings, and so of what it prints.
pub fn output_encoding(workspace: &Workspace) -> &'static Encoding {
    if workspace.products().join(attempt::GBK_MARKER).exists() {
        text::GBK
    } else {
        text::UTF_8
    }
}

/// False for `void main` and under C89, where the status is whatever a register happens to hold.
pub fn main_returns_status(workspace: &Workspace) -> bool {
    !workspace.products().join(NO_STATUS_MARKER).exists()
}

/// The files to give the compiler: not headers, nor sources that one of them includes.
fn units<'a>(
    submission: &'a Submission,
    files: impl Iterator<Item = &'a String> + Clone,
) -> Vec<&'a String> {
    let included_by = |user: &'a String| {
        let lines = INCLUDE.captures_iter(&submission.sources[user]);
        lines.filter_map(move |include| includes::target(submission, user, &include))
    };
    let included: BTreeSet<&String> = files.clone().flat_map(included_by).collect();
    let is_unit = |name: &&String| {
        **name == submission.entry
            || Language::of_file(name).is_some_and(Language::is_c_family)
                && !included.contains(name)
    };
    files.filter(is_unit).collect()
}

fn under_any_standard(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    units: &[&String],
    options: &[OsString],
) -> Built<()> {
    let is_c = toolchain.language == Language::C;
    let standards = if is_c { C_STANDARDS } else { CPP_STANDARDS };
    let mut refusals: Vec<String> = Vec::new();
    let mut in_dialect: Option<Vec<OsString>> = None;
    for (tried, &standard) in standards.iter().enumerate() {
        if refusals.len() == 3 && share_an_error(&refusals) {
            break;
        }
        let texts = || Vec::from_iter(units.iter().map(|unit| portable::text_of(submission, unit)));
        let header = (tried == 0)
            .then(|| precompiled::include_folder(toolchain, &texts(), standard))
            .flatten();
        let attempt = |header, options: &[OsString]| {
            Attempt::new(toolchain, units, standard, header, options).run(workspace)
        };
        let mut result = attempt(header.as_deref(), in_dialect.as_deref().unwrap_or(options))?;
        if let (Err(CompileError::Refused(output)), None) = (&result, &in_dialect)
            && dialect::is_wanted(submission, output)
        {
            let entry = portable::text_of(submission, &submission.entry);
            let more = dialect::supply(toolchain, submission, workspace, units, &entry)?;
            result = attempt(None, in_dialect.insert([options, &more].concat()))?;
        }
        let Err(CompileError::Refused(output)) = result else {
            let entry = &submission.sources[&submission.entry];
            if standard == C89 || dialect::void_main(entry).is_some() {
                workspace.write_product(NO_STATUS_MARKER, b"")?;
            }
            return Ok(result);
        };
        if failed_to_link(&output) && output.contains(&format!("-std={standard}")) {
            continue; // This compiler is too old to know the standard.
        }
        let output = without_temporary_names(&ascii_names::restored(&output));
        refusals.push(dialect::with_short_names(workspace, &output));
        if failed_to_link(&output) && !is_c {
            break;
        }
    }
    Ok(Err(compiler::most_telling(refusals, |output| {
        error_places(output).len()
    })))
}
