//! The options that decide a program's code. A precompiled header must be made with the same.

use std::ffi::OsString;

use npuzzle_core::Language;

use crate::toolchain::Toolchain;

pub fn code_options(toolchain: &Toolchain, standard: &str) -> Vec<OsString> {
    // -g1 gives the linker's errors line numbers. Students guard their `freopen` with the macro.
    let common = ["-O2", "-w", "-g1", "-pthread", "-DONLINE_JUDGE"];
    // Optimised, a C++ function that lacks a `return` runs on into whatever follows it, though it
    // worked for its author. With these options it returns.
    let particular: &[&str] = match (toolchain.language, toolchain.is_clang()) {
        (Language::C, _) => &["-fcommon"],
        (_, true) => &["-fno-strict-return"],
        (_, false) => &["-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"],
    };
    let options = common.iter().chain(particular).map(Into::into);
    options.chain([format!("-std={standard}").into()]).collect()
}
