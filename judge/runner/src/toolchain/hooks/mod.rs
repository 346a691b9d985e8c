//! Puts a call of the recorder before each statement of a C, C++ or Java source. Every line keeps
//! its number. A source that does not build with the calls is simply not watched.

pub mod c_family;
pub mod java;
mod structure;

use std::ffi::OsString;

use npuzzle_core::Submission;
use npuzzle_core::language::code::{Code, Edit, edited};

use super::build_cache::CachedBuild;
use super::{BuildResult, Toolchain, Workspace, compiler};

/// A file with more statements than this is a table that another program has written. It would
/// take long to build with hooks, and is left as it is.
const MOST_HOOKS: usize = 3000;

/// Numbers the places of one program, and writes what tells the recorder where each is.
pub struct Places<'p> {
    file: &'p str,
    count: &'p mut usize,
}

impl Places<'_> {
    fn next_number(&mut self) -> usize {
        *self.count += 1;
        *self.count - 1
    }

    /// The line and the file, as a string that means the same bytes in all three languages.
    fn literal(&self, line: u32) -> String {
        let mut literal = format!("\"{line} ");
        for byte in self.file.bytes() {
            if byte.is_ascii_alphanumeric() || byte == b'.' {
                literal.push(byte.into());
            } else {
                literal += &format!("\\{byte:03o}");
            }
        }
        literal + "\""
    }
}

/// Puts the compiled recorder among the workspace's products, before anything else is there. It
/// is the same for every program, so the cache keeps it.
fn add_the_recorder(
    toolchain: &Toolchain,
    workspace: &Workspace,
    file_name: &str,
    source: &str,
    mut args: Vec<OsString>,
) -> BuildResult<()> {
    let cached = CachedBuild::of_the_recorder(toolchain);
    if cached.restore(workspace) {
        return Ok(Ok(()));
    }
    workspace.write_product(file_name, source.as_bytes())?;
    args.push(workspace.products().join(file_name).into());
    let result = compiler::run(toolchain, workspace, args)?;
    if result.is_ok() {
        cached.store(workspace);
    }
    Ok(result)
}

/// The submission, with the edits that `hooks_for` gives made in each of the student's sources.
fn with_hooks(
    submission: &Submission,
    hooks_for: fn(&Code, &mut Places) -> Vec<Edit>,
) -> Submission {
    let mut hooked = submission.clone();
    let mut count = 0;
    for (file, source) in &mut hooked.sources {
        if submission.provided.contains(file) {
            continue;
        }
        let mut places = Places {
            file,
            count: &mut count,
        };
        let edits = hooks_for(&submission.language.code(source), &mut places);
        if edits.len() <= MOST_HOOKS {
            *source = edited(source, edits);
        }
    }
    hooked
}

fn insertion(offset: usize, text: String) -> Edit {
    Edit {
        range: offset..offset,
        text,
    }
}
