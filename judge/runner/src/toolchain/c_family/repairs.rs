//! Standard libraries differ in which headers bring which others along, and in the names that they
//! take. So code that built at home can lack a header here, or clash with one. The compiler's
//! complaint says which, and the working copy is mended to suit.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::LazyLock;

use npuzzle_core::language::code::{Edit, edited};
use npuzzle_core::{Language, Submission};
use regex::Regex;

/// Headers that come along with others in some library, each with the names that students use.
const HEADERS_OF_C: [(&str, &str); 9] = [
    ("ctype.h", "isalnum isalpha isdigit isspace tolower toupper"),
    (
        "limits.h",
        "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN UINT_MAX",
    ),
    ("math.h", "ceil fabs floor pow sqrt"),
    ("stdbool.h", "bool false true"),
    (
        "stdint.h",
        "INT32_MAX INT64_MAX SIZE_MAX UINT32_MAX UINT64_MAX int8_t int16_t int32_t int64_t \
         uint8_t uint16_t uint32_t uint64_t",
    ),
    (
        "stdio.h",
        "EOF fgets freopen getchar printf putchar puts scanf sprintf sscanf stdin",
    ),
    (
        "stdlib.h",
        "NULL abs atoi calloc exit free malloc qsort rand srand system",
    ),
    (
        "string.h",
        "memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncpy",
    ),
    ("time.h", "CLOCKS_PER_SEC clock clock_t time time_t"),
];
const HEADERS_OF_CPP: [(&str, &str); 20] = [
    (
        "algorithm",
        "all_of any_of binary_search copy count count_if equal fill find find_if for_each \
         is_sorted lower_bound make_heap max max_element min min_element next_permutation none_of \
         pop_heap push_heap remove remove_if replace reverse rotate shuffle sort stable_sort \
         transform unique upper_bound",
    ),
    ("array", "array"),
    ("cctype", "isalnum isalpha isdigit isspace tolower toupper"),
    ("cmath", "abs ceil fabs floor pow sqrt"),
    (
        "cstdint",
        "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
    ),
    ("cstdio", "getchar printf puts scanf"),
    ("cstdlib", "atoi exit rand srand"),
    ("cstring", "memcmp memcpy memset strcmp strcpy strlen"),
    ("functional", "function greater hash less"),
    (
        "iterator",
        "back_inserter istream_iterator ostream_iterator",
    ),
    ("limits", "numeric_limits"),
    (
        "memory",
        "make_shared make_unique shared_ptr unique_ptr weak_ptr",
    ),
    ("numeric", "accumulate iota"),
    (
        "sstream",
        "basic_istringstream basic_stringstream istringstream ostringstream stringstream",
    ),
    (
        "stdexcept",
        "invalid_argument logic_error out_of_range runtime_error",
    ),
    ("string", "getline stoi string to_string"),
    ("tuple", "make_tuple tie tuple"),
    ("unordered_map", "unordered_map"),
    ("utility", "exchange make_pair pair swap"),
    ("vector", "vector"),
];

/// An error in the compiler's complaint. It captures the file, the line, the column and the
/// message.
static ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+):([0-9]+):([0-9]+): error: (.*)").unwrap());
static OF_A_CLASH: LazyLock<Regex> = LazyLock::new(|| {
    let signs = "different kind of|conflicting|ambiguating|reference to .* is ambiguous|redefinition|\
        differ only in their return type|follows non-static|exception specif";
    Regex::new(signs).unwrap()
});
/// A note that points into a library. The student's own files have relative names.
static NOTE_IN_A_LIBRARY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(?:/|[A-Za-z]:[/\\]).*: note: ").unwrap());
/// It captures the name in `'int link [9]'` or `'long random()'`.
static QUOTED_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"['‘][^'’(\[]*?(\w+)\s*['’(\[]").unwrap());
static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").unwrap());

#[derive(Clone, Default, PartialEq)]
pub struct Repairs {
    /// The headers that are included before every file.
    headers: BTreeSet<&'static str>,
    /// The program's own names that the library also has.
    clashing_names: BTreeSet<String>,
}

impl Repairs {
    /// These repairs, with whatever more the complaint calls for.
    pub fn and_those_for(&self, submission: &Submission, complaint: &str) -> Self {
        let mut repairs = self.clone();
        let involves_a_library = NOTE_IN_A_LIBRARY.is_match(complaint);
        for error in ERROR.captures_iter(complaint) {
            let (_, [file, line, column, message]) = error.extract();
            if !OF_A_CLASH.is_match(message) {
                repairs
                    .headers
                    .extend(headers_named_in(submission.language, message));
            } else if involves_a_library {
                let name = match QUOTED_NAME.captures(message) {
                    Some(quoted) => Some(quoted[1].to_owned()),
                    None => word_at(submission, file, line, column),
                };
                if let Some(name) = name {
                    repairs.clashing_names.insert(name);
                }
            }
        }
        repairs
    }

    pub fn options(&self) -> Vec<OsString> {
        self.headers
            .iter()
            .flat_map(|header| ["-include".into(), header.into()])
            .collect()
    }

    /// The submission with a `_` after each name that clashes.
    pub fn applied_to(&self, submission: &Submission) -> Submission {
        let mut repaired = submission.clone();
        for name in &self.clashing_names {
            let new_name = format!("{name}_");
            for source in repaired.sources.values_mut() {
                *source = renamed(source, name, &new_name);
            }
        }
        repaired
    }
}

fn headers_named_in(language: Language, message: &str) -> Vec<&'static str> {
    let mut headers = HEADERS_OF_C.to_vec();
    if language == Language::Cpp {
        headers.retain(|&(header, _)| header != "stdbool.h");
        headers.extend(HEADERS_OF_CPP);
    }
    // Outside the quotes, the compiler has words of its own such as "function" and "array".
    let quoted = message.split(['\'', '‘', '’']).skip(1).step_by(2);
    let words: BTreeSet<&str> = quoted
        .flat_map(|text| WORD.find_iter(text))
        .map(|word| word.as_str())
        .collect();
    headers.retain(|(_, names)| names.split(' ').any(|name| words.contains(name)));
    headers.into_iter().map(|(header, _)| header).collect()
}

/// Some of clang's messages name nothing, but point at the name. It counts columns in bytes.
fn word_at(submission: &Submission, file: &str, line: &str, column: &str) -> Option<String> {
    let index_of = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let line = submission.sources.get(file)?.lines().nth(index_of(line)?)?;
    let word = WORD.find(line.get(index_of(column)?..)?)?;
    Some(word.as_str().to_owned())
}

/// `source` with `new_name` for `name`. It leaves the library's own uses of the name: `<list>`,
/// `std::count` and `seen.count(board)`.
pub fn renamed(source: &str, name: &str, new_name: &str) -> String {
    let code = Language::C.code(source);
    let mut edits = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        if token.text != name {
            continue;
        }
        let follows =
            |pattern: &str, length: usize| index >= length && code.has_at(index - length, pattern);
        let is_a_method = (follows(".", 1) || follows("->", 2)) && code.text(index + 1) == "(";
        if !is_a_method && !follows("include <", 2) && !follows("std ::", 3) {
            edits.push(Edit {
                range: token.range(),
                text: new_name.to_owned(),
            });
        }
    }
    edited(source, edits)
}
