//! Tries one set of files under each standard of its language, until one takes them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use npuzzle_core::{CompileError, Language, Submission};

use super::attempt::CompileAttempt;
use super::diagnostics::{count_errors, failed_to_link, share_an_error, without_temporary_names};
use super::options::{UNOPTIMISED, code_options};
use super::{ascii_names, dialect, portable, precompiled};
use crate::toolchain::{BuildResult, Toolchain, Workspace, compiler};

const CPP_STANDARDS: &[&str] = &[
    "gnu++17", "gnu++2b", "gnu++98", "gnu++11", "gnu++14", "gnu++2a", "gnu++2c",
];
const C_STANDARDS: &[&str] = &["gnu17", "gnu2x", C89, "gnu11"];
const C89: &str = "gnu89";
/// The usual standard, the newest and the oldest come first. An error that all three report has
/// nothing to do with the standard, and ends the search.
const TELLING_STANDARDS: usize = 3;

/// A build product that records that `main` may end with any status.
pub const NO_STATUS_MARKER: &str = "main-returns-no-status";

pub struct StandardSearch<'a> {
    toolchain: &'a Toolchain,
    submission: &'a Submission,
    workspace: &'a Workspace,
    units: &'a [&'a String],
    options: Vec<OsString>,
    /// Whether the headers of Windows compilers have been supplied. They stay for later standards.
    is_in_dialect: bool,
}

impl<'a> StandardSearch<'a> {
    pub fn new(
        toolchain: &'a Toolchain,
        submission: &'a Submission,
        workspace: &'a Workspace,
        units: &'a [&'a String],
        options: &[OsString],
    ) -> Self {
        Self {
            toolchain,
            submission,
            workspace,
            units,
            options: options.to_vec(),
            is_in_dialect: false,
        }
    }

    pub fn run(mut self) -> BuildResult<()> {
        let is_c = self.toolchain.language == Language::C;
        let standards = if is_c { C_STANDARDS } else { CPP_STANDARDS };
        let mut refusals: Vec<String> = Vec::new();
        for &standard in standards {
            if refusals.len() == TELLING_STANDARDS && share_an_error(&refusals) {
                break;
            }
            let header = if standard == standards[0] {
                self.precompiled_header(standard)
            } else {
                None
            };
            let result = self.compile_under(standard, header.as_deref())?;
            let Err(CompileError::Refused(output)) = result else {
                let entry = &self.submission.sources[&self.submission.entry];
                if standard == C89 || dialect::void_main(entry).is_some() {
                    self.workspace.write_product(NO_STATUS_MARKER, b"")?;
                }
                return Ok(result);
            };
            let is_too_old_for_it =
                failed_to_link(&output) && output.contains(&format!("-std={standard}"));
            if is_too_old_for_it {
                continue;
            }
            let output = without_temporary_names(&ascii_names::restored(&output));
            refusals.push(dialect::with_short_names(self.workspace, &output));
            if failed_to_link(&output) && !is_c {
                break;
            }
        }
        Ok(Err(compiler::most_telling(refusals, count_errors)))
    }

    fn precompiled_header(&self, standard: &str) -> Option<PathBuf> {
        let units = self.units.iter();
        let texts: Vec<String> = units
            .map(|unit| portable::text_of(self.submission, unit))
            .collect();
        let mut options = code_options(self.toolchain, standard);
        if self.submission.recorder.is_some() {
            options.push(UNOPTIMISED.into());
        }
        precompiled::include_folder(self.toolchain, &texts, options)
    }

    /// Tries a second time in the dialect of Windows compilers, if the complaint calls for that.
    fn compile_under(&mut self, standard: &'static str, header: Option<&Path>) -> BuildResult<()> {
        let result = self.attempt(standard, header)?;
        let Err(CompileError::Refused(complaint)) = &result else {
            return Ok(result);
        };
        if self.is_in_dialect || !dialect::is_wanted(self.submission, complaint) {
            return Ok(result);
        }
        let entry = portable::text_of(self.submission, &self.submission.entry);
        let more = dialect::supply(
            self.toolchain,
            self.submission,
            self.workspace,
            self.units,
            &entry,
        )?;
        self.options.extend(more);
        self.is_in_dialect = true;
        self.attempt(standard, None)
    }

    fn attempt(&self, standard: &'static str, header: Option<&Path>) -> BuildResult<()> {
        let mut attempt =
            CompileAttempt::new(self.toolchain, self.units, standard, header, &self.options);
        if self.submission.recorder.is_some() {
            attempt = attempt.without_static_linking();
        }
        attempt.run(self.workspace)
    }
}
