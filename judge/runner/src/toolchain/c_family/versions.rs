//! What the newer standards of C and C++ have added. Compilers and their libraries take a standard
//! up piece by piece, so a version number tells little. Each feature has a trial program in its
//! place.

use npuzzle_core::language::code_only;
use npuzzle_core::{Language, Submission};

use crate::RunnerError;
use crate::error::Needs;
use crate::toolchain::Toolchain;
use crate::toolchain::versions::has;

struct Feature {
    standard: &'static str,
    example: &'static str,
    /// A pattern for the program's code, or for the compiler's complaint.
    sign: String,
    /// Code that builds if the compiler has the feature.
    trial: String,
}

/// The standard, the header, and the names in `std` that it has. The newest is first.
const LIBRARY: [(&str, &str, &str); 17] = [
    ("C++26", "inplace_vector", "inplace_vector"),
    ("C++23", "algorithm", "ranges::contains ranges::fold_left"),
    ("C++23", "expected", "expected"),
    ("C++23", "flat_map", "flat_map"),
    ("C++23", "flat_set", "flat_set"),
    ("C++23", "generator", "generator"),
    ("C++23", "mdspan", "mdspan"),
    ("C++23", "print", "print println"),
    (
        "C++23",
        "ranges",
        "ranges::to views::adjacent views::chunk views::enumerate views::zip",
    ),
    (
        "C++20",
        "algorithm",
        "ranges::find ranges::reverse ranges::sort",
    ),
    ("C++20", "bit", "popcount"),
    ("C++20", "format", "format"),
    (
        "C++20",
        "ranges",
        "views::iota views::reverse views::transform",
    ),
    ("C++20", "span", "span"),
    ("C++17", "filesystem", "filesystem::path"),
    ("C++17", "optional", "optional"),
    ("C++17", "string_view", "string_view"),
];

/// The standard, an example, a pattern for the code, and a trial.
const SYNTAX_OF_CPP: [(&str, &str, &str, &str); 8] = [
    ("C++23", "import std;", r"\bimport\s+std\b", "import std;"),
    (
        "C++23",
        "this auto",
        r"\(\s*this\s+\w",
        "struct S { void f(this S) {} };",
    ),
    (
        "C++23",
        "static operator()",
        r"\bstatic\s[^;{(]*operator\s*\(",
        "struct S { static void operator()() {} };",
    ),
    (
        "C++23",
        "append_range",
        r"\.(?:append|insert|push)_range\(",
        "#include <vector>\nvoid f(std::vector<int> v) { v.append_range(v); }",
    ),
    (
        "C++20",
        "<=>",
        "<=>",
        "#include <compare>\nauto order = 1 <=> 2;",
    ),
    (
        "C++20",
        "concept",
        r"\bconcept\s+\w+\s*=",
        "template <class> concept C = true;",
    ),
    (
        "C++20",
        "contains",
        r"\.contains\(",
        "#include <set>\nbool b = std::set<int>().contains(0);",
    ),
    (
        "C++17",
        "auto [a, b]",
        r"\bauto\s*&*\s*\[",
        "int p[2]; void f() { auto [a, b] = p; }",
    ),
];
const SYNTAX_OF_C: [(&str, &str, &str, &str); 2] = [
    ("C23", "nullptr", r"\bnullptr\b", "void *p = nullptr;"),
    ("C23", "constexpr", r"\bconstexpr\b", "constexpr int n = 1;"),
];

/// Fails if a program that does not build has a feature that the compiler lacks. `trial_file` is a
/// name for a source in the compiler's language.
pub fn check(
    compiler: &Toolchain,
    submission: &Submission,
    complaint: &str,
    trial_file: &str,
) -> Result<(), RunnerError> {
    let texts = code_and_errors(submission, complaint);
    for feature in features(compiler.language) {
        let Some((file, _)) = texts.iter().find(|(_, text)| has(text, &feature.sign)) else {
            continue;
        };
        let trial = format!("{}\nint main() {{}}", feature.trial);
        if compiler.try_out(trial_file, &trial)?.is_err() {
            let needs = Needs::AtLeast(feature.standard.to_owned());
            return Err(compiler.lacks(file, feature.example, needs));
        }
    }
    Ok(())
}

/// The name of each file that has errors, with its code and then those errors as one text.
fn code_and_errors<'s>(submission: &'s Submission, complaint: &str) -> Vec<(&'s String, String)> {
    let all_errors: Vec<&str> = complaint
        .lines()
        .filter(|line| line.contains("error:"))
        .collect();
    let mut texts = Vec::new();
    for (file, source) in &submission.sources {
        let mut errors = all_errors.clone();
        errors.retain(|line| line.contains(file.as_str()));
        if !errors.is_empty() {
            let code = code_only(Language::C, source);
            texts.push((file, format!("{code}\n{}", errors.join("\n"))));
        }
    }
    texts
}

/// The features of a language, the newest first.
fn features(language: Language) -> Vec<Feature> {
    let of_syntax = |&(standard, example, sign, trial): &(_, _, &str, &str)| Feature {
        standard,
        example,
        sign: sign.to_owned(),
        trial: trial.to_owned(),
    };
    if language == Language::C {
        return SYNTAX_OF_C.iter().map(of_syntax).collect();
    }
    let mut features: Vec<Feature> = SYNTAX_OF_CPP.iter().map(of_syntax).collect();
    for (standard, header, names) in LIBRARY {
        for name in names.split(' ') {
            features.push(Feature {
                standard,
                example: name,
                sign: sign_of_a_library_name(header, name),
                trial: format!("#include <{header}>\nusing std::{name};"),
            });
        }
    }
    features.sort_by_key(|feature| std::cmp::Reverse(feature.standard));
    features
}

fn sign_of_a_library_name(header: &str, name: &str) -> String {
    if name.contains("::") {
        return format!(r"\b{name}\b");
    }
    // A program may have a `print` or a `format` of its own, so the bare name is no sign.
    let mut sign = format!(r"\bstd::{name}\b|#\s*include\s*<{header}>");
    if matches!(name, "format" | "println") {
        sign += &format!(r"|\W{name}\W was not declared|undeclared identifier '{name}'");
    }
    sign
}
