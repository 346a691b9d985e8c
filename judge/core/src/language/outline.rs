//! The structure of a source file, which each language reads in its own way.

use super::Language;
use super::reach::Reach;

#[derive(Debug)]
pub struct Outline {
    /// Whether it has a `main` or, in a script, does more than define things.
    pub is_program: bool,
    /// The sources that it may refer to, as relative paths. These are guesses, and those that exist
    /// count.
    pub references: Vec<String>,
    /// The modules that it imports by name.
    pub imports: Vec<Import>,
    /// The names that it defines, and that a problem's call could use.
    pub defined_names: Vec<String>,
    /// Its classes that the judge could call, as it does Berkeley's.
    pub callable_classes: Vec<String>,
    /// Which parts of it can run. `None` if all of it is taken to run.
    pub reach: Option<Reach>,
    /// The language that it is really in, if the ending of its name says another.
    pub true_language: Option<Language>,
    /// Whether it works only in Python 2.
    pub is_python_2: bool,
}

impl Outline {
    /// An outline with only what every language must know.
    pub fn new(is_program: bool, references: Vec<String>) -> Self {
        Self {
            is_program,
            references,
            imports: Vec::new(),
            defined_names: Vec::new(),
            callable_classes: Vec::new(),
            reach: None,
            true_language: None,
            is_python_2: false,
        }
    }
}

#[derive(Debug)]
pub struct Import {
    /// A dotted name. That of a relative import starts with dots.
    pub module: String,
    /// Whether its statement stands at the left margin, and so is sure to run.
    pub is_at_margin: bool,
}
