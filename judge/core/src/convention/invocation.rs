//! What a program is given for one run.

use serde::{Deserialize, Serialize};

/// How standard input reaches a program. A host that cannot see a program wait gives it at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// It is a file, as with a shell's `<`.
    #[default]
    AtOnce,
    /// A line is typed each time that the program waits for one. When it waits for more than there
    /// is, the run is over, and has ended well.
    Typed,
    /// The lines are typed in the same way, and then the input is ended, as by Ctrl-D.
    TypedThenEnded,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invocation {
    pub stdin: String,
    pub delivery: Delivery,
    pub args: Vec<String>,
    /// The names and the texts of the files to put in the working folder.
    pub files: Vec<(String, String)>,
    /// The values for the convention's call. Without them, the program runs from its start.
    pub call_values: Option<String>,
    /// This file is deleted before the run, and read after it.
    pub output_file: Option<String>,
}
