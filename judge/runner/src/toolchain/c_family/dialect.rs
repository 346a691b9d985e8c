//! C and C++ as Visual Studio and Dev-C++ take them. The headers that stand in for theirs are
//! supplied only once a build has failed for want of them, so no other program can be affected.

use std::collections::HashSet;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::sync::LazyLock;

use npuzzle_core::language::{c_family, is_header};
use npuzzle_core::{Language, Submission};
use regex::Regex;

use super::ascii_names;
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
    // These are included from habit, or by a project's own stdafx.h.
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

/// A line of a header that gives a name. It captures that, and the bracket of a macro that is
/// called.
static GIVEN_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:#define |using \w+::)(\w+)(\(?)").unwrap());

/// Where the `void` of its `void main` is, if it has one.
pub fn void_main(source: &str) -> Option<Range<usize>> {
    let code = Language::C.code(source);
    let mains = code.find_all("void main|_tmain (");
    Some(code.tokens[mains.first()?.start].range())
}

/// Whether the compiler's complaint is of something that [`supply`] would mend.
pub fn is_wanted(submission: &Submission, complaint: &str) -> bool {
    // The linker of macOS puts an underscore before a name.
    let complaint = complaint.replace("\"_", "\"");
    let is_cpp = submission.language == Language::Cpp;
    complaint.lines().any(is_about_a_missing_header)
        || mentions_a_name_of(RUNTIME, &complaint)
        || !is_cpp && mentions_a_name_of(MINMAX, &complaint)
        || is_cpp && void_main(&submission.sources[&submission.entry]).is_some()
}

fn is_about_a_missing_header(line: &str) -> bool {
    let mut words = line.split([' ', ':', '\'']);
    line.contains("fatal error:") && words.any(|word| stand_in_for(word).is_some())
}

/// Whether the complaint has one of the names that the text of `header` gives.
fn mentions_a_name_of(header: &str, complaint: &str) -> bool {
    let words: HashSet<&str> = complaint
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .collect();
    let mut given = header.lines().filter_map(|line| GIVEN_NAME.captures(line));
    given.any(|given| words.contains(&given[1]))
}

/// Writes the headers, and gives the compiler's options. `entry` is the working copy's text.
pub fn supply(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    units: &[&String],
    entry: &str,
) -> Result<Vec<OsString>, RunnerError> {
    let mut sources = Vec::new();
    for (name, source) in &submission.sources {
        if is_header(name) || units.contains(&name) || submission.used.contains(name) {
            sources.push(source);
        }
    }
    write_headers(&sources, workspace)?;

    // The folder comes after the system's own, so that the real headers are used where there are
    // any.
    let mut options = vec!["-idirafter".into(), folder(workspace).into()];
    if !cfg!(windows) {
        options.push("-D_tmain=main".into());
        options.push("-include".into());
        options.push(folder(workspace).join(RUNTIME_NAME).into());
    }
    if toolchain.language == Language::Cpp
        && let Some(void) = void_main(entry)
    {
        let mut standard = entry.to_owned();
        standard.replace_range(void, "int ");
        workspace.write_source(&ascii_names::twin(&submission.entry), standard.as_bytes())?;
        let allow_a_bare_return = if toolchain.is_clang() {
            "-Wno-return-type"
        } else {
            "-fpermissive"
        };
        options.push(allow_a_bare_return.into());
    }
    Ok(options)
}

fn write_headers(sources: &[&String], workspace: &Workspace) -> Result<(), RunnerError> {
    let write = |name: &str, text: &str| {
        workspace.write_product(&format!("{FOLDER}/{name}"), text.as_bytes())
    };
    let own = OwnNames::of(sources.iter().copied());
    write("judge_standard.h", &standard_headers(&own))?;
    write(
        "judge_windows.h",
        include_str!("headers/windows_definitions.h"),
    )?;
    for (names, text) in HEADERS {
        write(names[0], &without_own_names(text, &own))?;
    }
    for source in sources {
        for include in c_family::includes(&Language::C.code(source)) {
            // Where file names ignore case, it may be there already.
            if let Some(stand_in) = stand_in_for(include.name)
                && !folder(workspace).join(include.name).exists()
            {
                write(include.name, &format!("#include <{stand_in}>\n"))?;
            }
        }
    }
    Ok(())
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
fn stand_in_for(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    HEADERS
        .iter()
        .find(|(names, _)| names.contains(&name.as_str()))
        .map(|(names, _)| names[0])
}

/// The header without the lines that give a name which the program defines for itself. A macro that
/// is called does not disturb a variable of its name.
fn without_own_names(header: &str, own: &OwnNames) -> String {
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
