//! What a program is given for one run.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invocation {
    pub stdin: String,
    pub args: Vec<String>,
    /// The names and the texts of the files to put in the working folder.
    pub files: Vec<(String, String)>,
    /// The values for the convention's call. Without them, the program runs from its start.
    pub call_values: Option<String>,
    /// This file is deleted before the run, and read after it.
    pub output_file: Option<String>,
}
