//! What a program is given for one run.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub stdin: String,
    /// Without one, the program runs from its start.
    pub call: Option<Call>,
}

/// `class().method(arguments)`, where each argument is a string of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub class: &'static str,
    pub method: &'static str,
    pub arguments: Vec<String>,
}
