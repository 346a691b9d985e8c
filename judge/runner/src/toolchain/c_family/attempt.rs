//! One way to call the C or C++ compiler.

use std::ffi::OsString;
use std::path::Path;

use npuzzle_core::{CompileError, Language};

use super::ascii_names::twin;
use super::diagnostics::failed_to_link;
use super::options::code_options;
use super::precompiled;
use crate::toolchain::compiler::{self, file_argument};
use crate::toolchain::{BuildResult, Toolchain, Workspace};

const SUPPORT: &str = "support.c";
/// Before glibc 2.34, threads in a static program need the whole of their library.
const STATIC_LINK: [&str; 2] = [
    "-static",
    "-Wl,--whole-archive,-lpthread,--no-whole-archive",
];
/// A build product that records that the program's strings are in GBK.
pub const GBK_MARKER: &str = "strings-are-gbk";

#[derive(Clone, Copy)]
pub struct CompileAttempt<'a> {
    toolchain: &'a Toolchain,
    units: &'a [&'a String],
    standard: &'static str,
    precompiled_header: Option<&'a Path>,
    /// These options come last, and so prevail.
    options: &'a [OsString],
    /// A static program starts much faster, but the static libraries may not be installed.
    is_static: bool,
    /// In `char up[3] = "上"` the array has room only for the two bytes of GBK.
    has_gbk_strings: bool,
    /// `g++ *.c *.cpp` takes every file for C++, and an IDE takes each by its name.
    keeps_c_as_c: bool,
}

impl<'a> CompileAttempt<'a> {
    pub fn new(
        toolchain: &'a Toolchain,
        units: &'a [&'a String],
        standard: &'static str,
        precompiled_header: Option<&'a Path>,
        options: &'a [OsString],
    ) -> Self {
        let is_static = cfg!(target_os = "linux");
        Self {
            toolchain,
            units,
            standard,
            precompiled_header,
            options,
            is_static,
            has_gbk_strings: false,
            keeps_c_as_c: false,
        }
    }

    /// A program that starts only a few times gains less by being static than the linking takes.
    pub fn without_static_linking(mut self) -> Self {
        self.is_static = false;
        self
    }

    /// Tries again for as long as the compiler's complaint has a remedy.
    pub fn run(self, workspace: &Workspace) -> BuildResult<()> {
        workspace.write_product(SUPPORT, include_bytes!("support.c"))?;
        let mut toolchain = self.toolchain.clone();
        if let Some(folder) = self.precompiled_header {
            toolchain.make_readable([folder.to_owned()]);
        }
        let result = compiler::run(&toolchain, workspace, self.arguments(workspace))?;
        if result.is_ok() && self.has_gbk_strings {
            workspace.write_product(GBK_MARKER, b"")?;
        }
        let Err(CompileError::Refused(output)) = &result else {
            return Ok(result);
        };
        let Some(next) = self.remedy(output) else {
            return Ok(result);
        };
        let retried = next.run(workspace)?;
        // Of two failures, the one to show has nothing of the cache or of static linking in it.
        let is_plainer =
            next.has_gbk_strings == self.has_gbk_strings && next.keeps_c_as_c == self.keeps_c_as_c;
        if retried.is_ok() || is_plainer {
            Ok(retried)
        } else {
            Ok(result)
        }
    }

    /// The attempt that may get past what the compiler says in `output`, if there is one.
    fn remedy(mut self, output: &str) -> Option<Self> {
        let is_mixed =
            self.toolchain.language == Language::Cpp && self.units.iter().any(|unit| is_c(unit));
        let is_blamed = |folder: &Path| {
            output.contains(&*folder.to_string_lossy()) || output.contains(precompiled::SOURCE)
        };
        if self.precompiled_header.is_some_and(is_blamed) {
            self.precompiled_header = None;
        } else if !self.has_gbk_strings && output.contains("initializer-string") {
            self.has_gbk_strings = true;
            self.precompiled_header = None;
        } else if self.is_static && failed_to_link(output) {
            self.is_static = false;
        } else if is_mixed && !self.keeps_c_as_c {
            self.keeps_c_as_c = true;
        } else {
            return None;
        }
        Some(self)
    }

    fn arguments(self, workspace: &Workspace) -> Vec<OsString> {
        let mut args = code_options(self.toolchain, self.standard);
        if let Some(folder) = self.precompiled_header {
            args.extend(["-I".into(), folder.into()]);
        }
        if self.has_gbk_strings {
            args.push("-fexec-charset=GBK".into());
        }
        let is_a_c_program = self.toolchain.language == Language::C;
        for unit in self.units {
            let is_taken_as_c = is_c(unit) && (is_a_c_program || self.keeps_c_as_c);
            let kind = if is_taken_as_c { "-xc" } else { "-xc++" };
            args.extend([kind.into(), file_argument(&twin(unit))]);
        }
        if cfg!(target_os = "linux") {
            let kind = if is_a_c_program { "-xc" } else { "-xc++" };
            args.extend([kind.into(), workspace.products().join(SUPPORT).into()]);
            args.push("-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=fflush".into());
        }
        if self.is_static {
            args.extend(STATIC_LINK.map(OsString::from));
        }
        args.extend_from_slice(self.options);
        args.extend(["-lm".into(), "-o".into(), workspace.executable().into()]);
        args
    }
}

fn is_c(name: &str) -> bool {
    Language::of_file(name) == Some(Language::C)
}
