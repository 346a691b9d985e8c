//! C and C++. No one standard builds everything that students write, so several are tried.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::LazyLock;

use regex::Regex;

use super::compiler::{self, file_argument};
use super::{Built, CompileError, Toolchain, ToolchainError, Workspace, includes, probe};
use crate::language::Language;
use crate::submission::{INCLUDE, Submission, code_only};

/// The usual one, the newest and the oldest come first. An error that all three report has nothing
/// to do with the standard, and ends the search.
const CPP_STANDARDS: &[&str] = &["gnu++17", "gnu++2b", "gnu++98", "gnu++11", "gnu++14", "gnu++2a"];
const C_STANDARDS: &[&str] = &["gnu17", "gnu2x", C89];
const C89: &str = "gnu89";

/// A build product that records that `main` may end with any status.
const NO_STATUS_MARKER: &str = "main-returns-no-status";

static ERROR_PLACE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+:[0-9]+:[0-9]+): (?:fatal )?error: ").unwrap());

static TEMPORARY_OBJECT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\S*ld: /.*\.o: ").unwrap());

static VOID_MAIN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bvoid\s+main\s*\(").unwrap());

pub fn find(language: Language) -> Result<Toolchain, ToolchainError> {
    let names =
        if language == Language::C { ["gcc", "clang", "cc"] } else { ["g++", "clang++", "c++"] };
    probe::first(language, &names, |name| {
        let answer = probe::ask(name, &["--version"]).ok()?;
        Some(Toolchain::new(language, answer.path, answer.stdout.lines().next()?, &answer.stdout))
    })
}

pub fn compile(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    includes::respell(submission, workspace)?;
    let used = units(submission, submission.used.iter());
    let all = units(submission, submission.used.iter().chain(&submission.companions));
    let build = |units| Build { toolchain, submission, workspace, units }.under_any_standard();
    let result = build(&all)?;
    // A stray file that the program never names should not stop it from building.
    if matches!(result, Err(CompileError::Refused(_))) && used != all && build(&used)?.is_ok() {
        return Ok(Ok(()));
    }
    Ok(result)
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

struct Build<'a> {
    toolchain: &'a Toolchain,
    submission: &'a Submission,
    workspace: &'a Workspace,
    units: &'a Vec<&'a String>,
}

impl Build<'_> {
    fn under_any_standard(&self) -> Built<()> {
        let is_c = self.toolchain.language == Language::C;
        let mut refusals: Vec<String> = Vec::new();
        for (tried, &standard) in if is_c { C_STANDARDS } else { CPP_STANDARDS }.iter().enumerate()
        {
            if tried == 3 && share_an_error(&refusals) {
                break;
            }
            let output = match self.under(standard)? {
                Ok(()) => return Ok(Ok(())),
                Err(CompileError::Refused(output)) => output,
                Err(other) => return Ok(Err(other)),
            };
            let failed_to_link = error_places(&output).is_empty();
            if failed_to_link && output.contains(&format!("-std={standard}")) {
                continue; // This compiler is too old to know the standard.
            }
            refusals.push(TEMPORARY_OBJECT.replace_all(from_first_error(&output), "").into_owned());
            if failed_to_link && !is_c {
                break;
            }
        }
        Ok(Err(compiler::most_telling(refusals, |output| error_places(output).len())))
    }

    fn under(&self, standard: &str) -> Built<()> {
        let mut result = self.run(standard, "-O2")?;
        // Optimised, a C++ function that lacks its `return` runs on into whatever follows it.
        // Unoptimised, as its author ran it, it simply returns.
        if result.as_ref().is_ok_and(|warnings| warnings.contains("no return statement in")) {
            result = self.run(standard, "-O0")?;
        }
        let entry = code_only(Language::C, &self.submission.sources[&self.submission.entry]);
        if result.is_ok() && (standard == C89 || VOID_MAIN.is_match(&entry)) {
            self.workspace.write_product(NO_STATUS_MARKER, b"")?;
        }
        Ok(result.map(drop))
    }

    fn run(&self, standard: &str, optimisation: &str) -> Built<String> {
        let is_c = self.toolchain.language == Language::C;
        let mut args: Vec<OsString> = vec![format!("-std={standard}").into()];
        // -g1 gives the linker's errors line numbers. Students guard their `freopen` with the macro.
        args.extend([optimisation, "-g1", "-s", "-pthread", "-DONLINE_JUDGE"].map(Into::into));
        args.extend(
            if is_c { &["-fcommon", "-xc"][..] } else { &["-xc++"] }.iter().map(Into::into),
        );
        args.extend(self.units.iter().map(|name| file_argument(name)));
        args.extend(["-lm".into(), "-o".into(), self.workspace.executable().into()]);
        compiler::run(self.toolchain, self.workspace, args)
    }
}

fn error_places(output: &str) -> BTreeSet<&str> {
    ERROR_PLACE.captures_iter(output).map(|found| found.extract::<1>().1[0]).collect()
}

fn share_an_error(outputs: &[String]) -> bool {
    let places = outputs.iter().map(|output| error_places(output));
    places.reduce(|shared, next| &shared & &next).is_some_and(|shared| !shared.is_empty())
}

/// Drops the warnings that come first, so that they cannot push the error off the screen.
fn from_first_error(output: &str) -> &str {
    let error = ERROR_PLACE.find(output).map(|found| found.start());
    let error = error.or_else(|| output.find("undefined reference")).unwrap_or(0);
    let Some(warning) = output[..error].rfind(": warning: ") else { return output };
    // Below its first line, a warning is indented.
    let mut lines = output[warning..].split_inclusive('\n');
    let first = lines.next().map_or(0, str::len);
    let rest: usize = lines.take_while(|line| line.starts_with(' ')).map(str::len).sum();
    &output[warning + first + rest..]
}
