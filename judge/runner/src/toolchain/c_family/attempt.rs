//! One way to call the C or C++ compiler.

use std::ffi::OsString;
use std::path::Path;

use npuzzle_core::{CompileError, Language};

use super::ascii_names::twin;
use super::diagnostics::failed_to_link;
use super::options::code_options;
use super::precompiled;
use crate::toolchain::compiler::{
    file_argument, {self},
};
use crate::toolchain::{Built, Toolchain, Workspace};

const ALLOCATION: &str = "allocation.c";
/// A build product that records that the program's strings are in GBK.
pub const GBK_MARKER: &str = "strings-are-gbk";

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    toolchain: &'a Toolchain,
    units: &'a [&'a String],
    standard: &'static str,
    precompiled_header: Option<&'a Path>,
    /// They come last, and so prevail.
    options: &'a [OsString],
    /// A static program starts much faster, but the static libraries may not be installed.
    is_static: bool,
    /// In `char up[3] = "上"` the array has room only for the two bytes of GBK.
    has_gbk_strings: bool,
    /// `g++ *.c *.cpp` takes every file for C++, and an IDE takes each by its name.
    keeps_c_as_c: bool,
}

impl<'a> Attempt<'a> {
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

    /// Tries again for as long as the compiler's complaint has a remedy.
    pub fn run(self, workspace: &Workspace) -> Built<()> {
        workspace.write_product(ALLOCATION, include_bytes!("allocation.c"))?;
        let mut toolchain = self.toolchain.clone();
        toolchain
            .readable
            .extend(self.precompiled_header.map(Into::into));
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
            (next.has_gbk_strings, next.keeps_c_as_c) == (self.has_gbk_strings, self.keeps_c_as_c);
        Ok(if retried.is_ok() || is_plainer {
            retried
        } else {
            result
        })
    }

    fn remedy(self, output: &str) -> Option<Self> {
        let is_mixed =
            self.toolchain.language == Language::Cpp && self.units.iter().any(|n| is_c(n));
        let is_named = |folder: &Path| {
            output.contains(&*folder.to_string_lossy()) || output.contains(precompiled::SOURCE)
        };
        if self.precompiled_header.is_some_and(is_named) {
            Some(Self {
                precompiled_header: None,
                ..self
            })
        } else if !self.has_gbk_strings && output.contains("initializer-string") {
            Some(Self {
                has_gbk_strings: true,
                precompiled_header: None,
                ..self
            })
        } else if self.is_static && failed_to_link(output) {
            Some(Self {
                is_static: false,
                ..self
            })
        } else {
            (is_mixed && !self.keeps_c_as_c).then_some(Self {
                keeps_c_as_c: true,
                ..self
            })
        }
    }

    fn arguments(self, workspace: &Workspace) -> Vec<OsString> {
        let mut args = code_options(self.toolchain, self.standard);
        args.extend(
            self.precompiled_header
                .iter()
                .flat_map(|folder| ["-I".into(), folder.into()]),
        );
        args.extend(self.has_gbk_strings.then(|| "-fexec-charset=GBK".into()));
        for unit in self.units {
            let as_c = is_c(unit) && (self.keeps_c_as_c || self.toolchain.language == Language::C);
            args.extend([
                if as_c { "-xc" } else { "-xc++" }.into(),
                file_argument(&twin(unit)),
            ]);
        }
        if cfg!(target_os = "linux") {
            let kind = if self.toolchain.language == Language::C {
                "-xc"
            } else {
                "-xc++"
            };
            args.extend([kind.into(), workspace.products().join(ALLOCATION).into()]);
            args.push("-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc".into());
        }
        // Before glibc 2.34, threads in a static program need the whole of their library.
        let static_link = [
            "-static",
            "-Wl,--whole-archive,-lpthread,--no-whole-archive",
        ];
        args.extend(
            static_link
                .iter()
                .filter(|_| self.is_static)
                .map(Into::into),
        );
        args.extend(self.options.iter().cloned());
        args.extend(["-lm".into(), "-o".into(), workspace.executable().into()]);
        args
    }
}

fn is_c(name: &str) -> bool {
    Language::of_file(name) == Some(Language::C)
}
