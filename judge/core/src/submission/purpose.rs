//! What a source file looks like it is for.

use std::sync::LazyLock;

use regex::Regex;

use super::{Files, code_only, names, python_reach};
use crate::Language;
use crate::convention::CalledClass;

static MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)(?:^|\b(?:int|int32_t|signed|void|auto|fn))\s*\b(?:_t)?main\s*\(").unwrap()
});

/// At the left margin: a block such as `if`, a magic that runs code, or a call whose result is not assigned.
static PYTHON_ACTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:(?:import|from) .*; *)?(?:(?:if|for|while|try|with|%(?:p?run|time|timeit))\b|[^\s=@()]+[ \t]*\()")
        .unwrap()
});

static CALLED_CLASS: LazyLock<Regex> = LazyLock::new(|| {
    let names: Vec<_> = CalledClass::known().map(|class| class.name).collect();
    Regex::new(&format!(r"(?m)^class\s+(?:{})\b", names.join("|"))).unwrap()
});
static READS_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\binput\s*\(|stdin|open\(0|\bcin\b|scanf|\bgets|getchar|System\.in\b|\bIO\.readln")
        .unwrap()
});

static READS_ARGUMENTS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\bargv\b|argparse|\bargs\s*[\[(]|open\s*\(|fstream|\bFile").unwrap()
});
static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)(?:^def|\bclass|\binterface|\benum|\brecord)\s+(\w+)|^(\w+)\s*=").unwrap()
});

static CPP_ONLY: LazyLock<Regex> = LazyLock::new(|| {
    let header = r"#\s*include\s*<(?:\w+|(?i:bits.stdc\+\+\.h))>";
    Regex::new(&format!(r"{header}|\busing\s+namespace\b|\bstd::|\btemplate\s*<\s*(?:class|typename)\b|\bclass\s+\w+\s*\{{")).unwrap()
});

/// Whether it has a `main`, or in Python does more than define things.
pub fn is_program(name: &str, source: &str) -> bool {
    match Language::of_file(name) {
        Some(Language::Python) => PYTHON_ACTION.is_match(&code(name, source)),
        Some(_) => MAIN.is_match(&code(name, source)),
        None => false,
    }
}

pub fn has_called_class(name: &str, source: &str) -> bool {
    Language::of_file(name) == Some(Language::Python) && CALLED_CLASS.is_match(&code(name, source))
}

pub fn reads_input(name: &str, source: &str) -> bool {
    READS_INPUT.is_match(&code(name, source))
}

pub fn reads_arguments_or_files(name: &str, source: &str) -> bool {
    READS_ARGUMENTS.is_match(&code(name, source))
}

/// Those of `candidates` that define `wanted`.
pub fn defining<'a>(files: &Files, candidates: &[&'a String], wanted: &str) -> Vec<&'a String> {
    let defines = |name: &&String| {
        let code = code(name, files.sources.get(*name).map_or("", String::as_str));
        DEFINITION
            .captures_iter(&code)
            .any(|found| found.extract::<1>().1 == [wanted])
    };
    candidates.iter().copied().filter(defines).collect()
}

/// Whether the program made of `used`, with its entry point first, can come to read its input.
pub fn program_reads_input(files: &Files, used: &[String]) -> bool {
    if Language::of_file(&used[0]) != Some(Language::Python) {
        return used.iter().any(|name| files.passes(name, reads_input));
    }
    let sources: Vec<&str> = used
        .iter()
        .filter_map(|name| Some(&**files.sources.get(name)?))
        .collect();
    READS_INPUT.is_match(&python_reach::reachable(&sources))
}

/// Whether it could be someone's whole answer, and not a helper with a test or a setting in it.
pub fn may_be_an_answer(name: &str, source: &str) -> bool {
    match Language::of_file(name) {
        Some(Language::Python) => {
            has_called_class(name, source)
                || READS_INPUT.is_match(&python_reach::reachable(&[source]))
        }
        _ => is_program(name, source),
    }
}

/// Whether a `.c` file can only be C++, which an IDE on Windows builds without complaint.
pub fn needs_cpp(name: &str, source: &str) -> bool {
    !source.contains("__cplusplus") && CPP_ONLY.is_match(&code(name, source))
}

pub fn is_build_script(name: &str) -> bool {
    ["setup.py", "conftest.py", "__init__.py", "build.rs"].contains(&names::base(name))
}

pub fn is_named_main(name: &str) -> bool {
    names::stem(name)
        .trim_matches('_')
        .eq_ignore_ascii_case("main")
}

pub fn is_named_as_test(name: &str) -> bool {
    let stem = names::stem(name).to_lowercase();
    stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests")
}

fn code(name: &str, source: &str) -> String {
    code_only(Language::of_file(name).unwrap_or(Language::C), source)
}
