//! The options that decide a program's code. A precompiled header must be made with the same.

use std::ffi::OsString;

use npuzzle_core::Language;

use crate::toolchain::Toolchain;

/// `-g1` gives the linker's errors line numbers. Students guard their `freopen` with the macro.
const COMMON: [&str; 5] = ["-O2", "-w", "-g1", "-pthread", "-DONLINE_JUDGE"];

/// This overrules the usual level. A recorder needs each variable to be in its function's frame.
pub const UNOPTIMISED: &str = "-O0";

/// What older compilers only warn of, and gcc 14 and clang 16 refuse. A compiler passes over the
/// names that it does not know.
const OLD_HABITS_OF_C: [&str; 8] = [
    "-Wno-declaration-missing-parameter-type",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];

/// What gcc only warns of, and clang refuses.
const HABITS_OF_GCC: [&str; 3] = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
];

pub fn code_options(toolchain: &Toolchain, standard: &str) -> Vec<OsString> {
    let mut options = COMMON.to_vec();
    // Optimised, a C++ function that lacks a `return` runs on into whatever follows it, though it
    // worked for its author. With the options for C++, it returns.
    if toolchain.language == Language::C {
        options.push("-fcommon");
        options.extend(OLD_HABITS_OF_C);
    } else if toolchain.is_clang() {
        options.push("-fno-strict-return");
        options.extend(HABITS_OF_GCC);
    } else {
        options.extend([
            "-fsanitize=unreachable",
            "-fsanitize-undefined-trap-on-error",
        ]);
        options.push("-Wno-narrowing");
    }
    let standard = format!("-std={standard}");
    options.push(&standard);
    options.into_iter().map(OsString::from).collect()
}
