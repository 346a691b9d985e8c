//! The order in which a marker is shown a student's files: the likeliest report first.

use std::sync::LazyLock;

use npuzzle_core::language::extension;
use npuzzle_core::submission::{is_named_as_a_report, is_picture, names};
use regex::{Captures, Regex};

/// These are in the names of files that go with a report, in lower case.
const WORDS_FOR_AN_EXTRA: [&str; 12] = [
    "appendi",
    "supplement",
    "readme",
    "handout",
    "instruction",
    "template",
    "statement",
    "附录",
    "附件",
    "指导",
    "模板",
    "要求",
];

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").unwrap());

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    NamedAsAReport,
    WrittenToBeRead,
    Other,
    Extra,
    Picture,
}

/// Gives the key by which to sort a file.
pub fn place_of(name: &str) -> impl Ord + use<> {
    // With numbers of one width, `page2` comes before `page10`.
    let padded = |number: &Captures| format!("{:0>20}", &number[0]);
    let lower_case = name.to_lowercase();
    (
        standing(name),
        NUMBER.replace_all(&lower_case, padded).into_owned(),
    )
}

fn standing(name: &str) -> Standing {
    let base = names::base(name).to_lowercase();
    if is_picture(name) {
        return Standing::Picture;
    }
    if WORDS_FOR_AN_EXTRA.iter().any(|word| base.contains(word)) {
        return Standing::Extra;
    }
    if is_named_as_a_report(name) {
        return Standing::NamedAsAReport;
    }
    match extension(name).as_str() {
        "pdf" | "docx" | "doc" | "odt" | "wps" | "rtf" => Standing::WrittenToBeRead,
        _ => Standing::Other,
    }
}
