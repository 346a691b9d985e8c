//! C and C++ as Visual Studio and Dev-C++ take them. The headers that stand in for theirs are
//! supplied only once a build has failed for want of them, so no other program can be affected.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::LazyLock;

use npuzzle_core::language::is_header;
use npuzzle_core::submission::{INCLUDE, code_only};
use npuzzle_core::{Language, Submission};
use regex::Regex;

use super::own_names::OwnNames;
use crate::RunnerError;
use crate::toolchain::{Toolchain, Workspace};

const FOLDER: &str = "include";
const RUNTIME_NAME: &str = "judge_runtime.h";
const RUNTIME: &str = include_str!("headers/runtime.h");
const MINMAX: &str = include_str!("headers/minmax.h");

/// Each text, with the names that it is included by. The first is the one that the others lead to.
const HEADERS: &[(&[&str], &str)] = &[
    (&[RUNTIME_NAME], RUNTIME),
    (&["minmax.h"], MINMAX),
    (&["bits/stdc++.h"], include_str!("headers/stdc++.h")),
    (&["conio.h"], include_str!("headers/conio.h")),
    (
        &["iostream.h", "fstream.h", "iomanip.h"],
        include_str!("headers/iostream.h"),
    ),
    (
        &["stdafx.h", "pch.h", "framework.h"],
        include_str!("headers/stdafx.h"),
    ),
    (&["tchar.h"], include_str!("headers/tchar.h")),
    (
        &[
            "windows.h",
            "mmsystem.h",
            "synchapi.h",
            "sysinfoapi.h",
            "timeapi.h",
            "winbase.h",
        ],
        include_str!("headers/windows.h"),
    ),
    // Included from habit, or by a project's own stdafx.h.
    (
        &[
            "targetver.h",
            "sdkddkver.h",
            "crtdbg.h",
            "direct.h",
            "io.h",
            "malloc.h",
            "process.h",
        ],
        "",
    ),
];

/// A line of a header that gives a name. Captures that, and the bracket of a macro that is called.
static GIVEN_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:#define |using \w+::)(\w+)(\(?)").unwrap());

static VOID_MAIN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\bvoid\s+(?:_t)?main\s*\(").unwrap());

static WIDE_FORMAT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(%[-+#*.0-9]*)I64([diouxX])").unwrap());

/// `%I64d` builds anywhere, but only Microsoft's library takes it for `%lld`.
pub fn with_standard_formats(source: &str) -> Cow<'_, str> {
    if cfg!(windows) {
        source.into()
    } else {
        WIDE_FORMAT.replace_all(source, "${1}ll$2")
    }
}

/// Where its `void` is.
pub fn void_main(source: &str) -> Option<usize> {
    VOID_MAIN
        .find(&code_only(Language::C, source))
        .map(|found| found.start())
}

/// Whether the compiler's complaint is of something that [`supply`] would mend.
pub fn is_wanted(submission: &Submission, complaint: &str) -> bool {
    let is_cpp = submission.language == Language::Cpp;
    // The linker of macOS puts an underscore before a name.
    let complaint = complaint.replace("\"_", "\"");
    let words: HashSet<_> = complaint
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    let lines = RUNTIME.lines().chain(MINMAX.lines().filter(|_| !is_cpp));
    let mut given = lines.filter_map(|line| GIVEN_NAME.captures(line));
    let lacks_a_header = |line: &str| {
        line.contains("fatal error:") && line.split([' ', ':', '\'']).any(|w| header(w).is_some())
    };
    complaint.lines().any(lacks_a_header)
        || given.any(|given| words.contains(&given[1]))
        || is_cpp && void_main(&submission.sources[&submission.entry]).is_some()
}

/// Writes the headers, and gives the compiler's options. `entry` is the working copy's text.
pub fn supply(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    units: &[&String],
    entry: &str,
) -> Result<Vec<OsString>, RunnerError> {
    let is_built =
        |name: &String| is_header(name) || units.contains(&name) || submission.used.contains(name);
    let sources = submission
        .sources
        .iter()
        .filter(|(name, _)| is_built(name))
        .map(|(_, source)| source);
    let own = OwnNames::of(sources.clone());
    let write = |name: &str, text: &str| {
        workspace.write_product(&format!("{FOLDER}/{name}"), text.as_bytes())
    };
    write("judge_standard.h", &standard_headers(&own))?;
    write(
        "judge_windows.h",
        include_str!("headers/windows_definitions.h"),
    )?;
    for (names, text) in HEADERS {
        write(names[0], &without(&own, text))?;
    }
    for include in sources.flat_map(|source| INCLUDE.captures_iter(source)) {
        let name = &include[3];
        // Where file names ignore case, it may be there already.
        if let Some(first) = header(name).filter(|_| !folder(workspace).join(name).exists()) {
            write(name, &format!("#include <{first}>\n"))?;
        }
    }

    // After the system's own, so that the real headers are used where there are any.
    let mut options = vec!["-idirafter".into(), folder(workspace).into()];
    if !cfg!(windows) {
        options.push("-D_tmain=main".into());
        options.extend([
            "-include".into(),
            folder(workspace).join(RUNTIME_NAME).into(),
        ]);
    }
    if let Some(at) = void_main(entry).filter(|_| toolchain.language == Language::Cpp) {
        let standard = format!("{}int {}", &entry[..at], &entry[at + "void".len()..]);
        workspace.write_source(
            &super::ascii_names::twin(&submission.entry),
            standard.as_bytes(),
        )?;
        // For its `return;`.
        options.push(
            if toolchain.is_clang() {
                "-Wno-return-type"
            } else {
                "-fpermissive"
            }
            .into(),
        );
    }
    Ok(options)
}

/// The program did not ask for these headers, so a macro of theirs such as `INFINITY` must give way
/// to a constant of its own.
fn standard_headers(own: &OwnNames) -> String {
    let mut text = include_str!("headers/standard.h").to_owned();
    for name in &own.other {
        let is_named_as_a_macro = name.starts_with(|letter: char| letter.is_ascii_uppercase())
            && name
                .chars()
                .all(|letter| matches!(letter, 'A'..='Z' | '0'..='9' | '_'));
        if is_named_as_a_macro {
            text += &format!("#undef {name}\n");
        }
    }
    text
}

/// The compiler's words, with the headers named as the program names them.
pub fn with_short_names(workspace: &Workspace, output: &str) -> String {
    output.replace(
        &format!("{}{MAIN_SEPARATOR}", folder(workspace).display()),
        "",
    )
}

fn folder(workspace: &Workspace) -> PathBuf {
    workspace.products().join(FOLDER)
}

/// The first name of the header that `name` means.
fn header(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    HEADERS
        .iter()
        .find(|(names, _)| names.contains(&&*name))
        .map(|(names, _)| names[0])
}

/// A macro that is called does not disturb a variable of its name.
fn without(own: &OwnNames, header: &str) -> String {
    let is_own = |line: &str| {
        GIVEN_NAME.captures(line).is_some_and(|given| {
            let (_, [name, bracket]) = given.extract();
            own.callable.contains(name) || bracket.is_empty() && own.other.contains(name)
        })
    };
    header
        .split_inclusive('\n')
        .filter(|line| !is_own(line))
        .collect()
}
