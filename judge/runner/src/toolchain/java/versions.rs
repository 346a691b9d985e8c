//! What each release of Java has added.

use npuzzle_core::language::code::TokenKind;
use npuzzle_core::language::code_only;
use npuzzle_core::{Language, Submission};

use super::outline;
use crate::RunnerError;
use crate::error::Needs;
use crate::toolchain::Toolchain;
use crate::toolchain::versions::has;

/// The release that starts a `main` which is not `public static`, or takes no arguments.
const SIMPLE_MAIN: u32 = 25;

const TEXT_BLOCK: &str = "\"\"\"";

/// The release, an example, and a pattern for code whose strings are blanked. The newest is first.
const SYNTAX: [(u32, &str, &str); 11] = [
    (25, "import module", r"\bimport\s+module\s"),
    (25, "IO.println", r"\bIO\.(?:print|println|readln)\("),
    (22, "_", r"[(,]\s*_\s*(?:,|\)\s*->|->)|\w\s+_\s*[:=)]"),
    (
        21,
        "case Type name ->",
        r"\bcase\s+(?:null\b|[A-Z][\w.]*(?:\s+[a-z]\w*\s*(?:->|:|when\b)|\())",
    ),
    (
        21,
        "instanceof Point(int x, int y)",
        r"\binstanceof\s+[\w.]+\(",
    ),
    (
        17,
        "sealed",
        r"\bsealed\s+(?:abstract\s+)?(?:class|interface)\b",
    ),
    (16, "record", r"\brecord\s+[A-Z]\w*\s*[(<]"),
    (
        16,
        "instanceof Type name",
        r"\binstanceof\s+[\w.]+\s+[a-z]\w*",
    ),
    (
        14,
        "case 1 ->",
        r"\b(?:case\s[^:;]*|default\s*)->|(?:=|\breturn)\s*switch\s*\(",
    ),
    (10, "var", r"\bvar\s+\w+\s*[=:]"),
    (9, "new Type<>() {}", r"<>\s*\(\s*\)\s*\{"),
];

/// The release, the ends of the names of the library's types, and the methods that they gained.
const METHODS: [(u32, &str, &str); 12] = [
    (
        21,
        "List|Set|Deque|Stack|Vector",
        "addFirst|addLast|getFirst|getLast|removeFirst|removeLast|reversed",
    ),
    (
        21,
        "Map",
        "firstEntry|lastEntry|pollFirstEntry|pollLastEntry|putFirst|putLast|reversed",
    ),
    (21, "Math", "clamp"),
    (21, "StringBuilder", "repeat"),
    (19, "HashMap|HashSet", "newHashMap|newHashSet"),
    (16, "Stream", "mapMulti|toList"),
    (15, "String", "formatted"),
    (
        11,
        "String",
        "isBlank|lines|repeat|strip|stripLeading|stripTrailing",
    ),
    (11, "Files|Path", "of|readString|writeString"),
    (10, "List|Set|Map", "copyOf"),
    (9, "List|Set|Map", "entry|of|ofEntries"),
    (9, "Arrays|InputStream", "compare|mismatch|readAllBytes"),
];

/// A feature that a file uses. These sort with the newest last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct UsedFeature<'s> {
    release: u32,
    file: &'s str,
    example: String,
}

/// Fails if a program that does not build has a feature of a newer release than the kit's.
pub fn check(kit: &Toolchain, submission: &Submission, complaint: &str) -> Result<(), RunnerError> {
    let mut used = Vec::new();
    for (file, source) in &submission.sources {
        // The kit stops at the first file that it cannot read, and names it.
        if Language::of_file(file) != Some(Language::Java)
            || !complaint.contains(&outline::name_for_javac(file, source))
        {
            continue;
        }
        let mut features = new_syntax(kit, source);
        features.extend(features_complained_of(kit, complaint));
        for (release, example) in features {
            used.push(UsedFeature {
                release,
                file,
                example,
            });
        }
    }
    match used.into_iter().max() {
        Some(newest) if newest.release > kit.release() => {
            Err(kit.lacks(newest.file, &newest.example, at_least(newest.release)))
        }
        _ => Ok(()),
    }
}

/// The release and an example of each piece of new syntax in `source`.
fn new_syntax(kit: &Toolchain, source: &str) -> Vec<(u32, String)> {
    let code = code_only(Language::Java, source);
    let mut features = Vec::new();
    for (release, example, pattern) in SYNTAX {
        if release > kit.release() && has(&code, pattern) {
            features.push((release, example.to_owned()));
        }
    }
    if outline::is_compact(source) {
        features.push((SIMPLE_MAIN, "void main()".to_owned()));
    }
    let has_a_text_block = Language::Java.tokens(source).any(|token| {
        token.kind == TokenKind::String
            && token.text.starts_with(TEXT_BLOCK)
            && token.text.contains('\n')
    });
    if has_a_text_block {
        features.push((15, TEXT_BLOCK.to_owned()));
    }
    features
}

/// The release and an example of each new feature that only javac's complaint shows.
fn features_complained_of(kit: &Toolchain, complaint: &str) -> Vec<(u32, String)> {
    let mut features = Vec::new();
    if has(complaint, "call to (?:this|super) must be first") {
        features.push((25, "check(); super();".to_owned()));
    }
    for (release, types, methods) in METHODS {
        let place = format!(r"location: .*(?:{types})\b");
        let is_missing =
            |method: &&str| has(complaint, &format!(r"method {method}\(.*\n\s*{place}"));
        if release > kit.release()
            && let Some(method) = methods.split('|').find(is_missing)
        {
            features.push((release, format!("{method}()")));
        }
    }
    features
}

/// Fails if a program that has built has a simple `main`. Any kit compiles one, but an older kit
/// cannot start it.
pub fn check_can_start(kit: &Toolchain, submission: &Submission) -> Result<(), RunnerError> {
    let code = code_only(Language::Java, &submission.sources[&submission.entry]);
    let usual = r"(?:public\s+static|static\s+public|interface[^{]*\{\s*static)[\s\w]*\bvoid\s+main\s*\(\s*[^)\s]";
    let any = r"\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?String\b)";
    if kit.release() < SIMPLE_MAIN && has(&code, any) && !has(&code, usual) {
        return Err(kit.lacks(&submission.entry, "void main()", at_least(SIMPLE_MAIN)));
    }
    Ok(())
}

fn at_least(release: u32) -> Needs {
    Needs::AtLeast(format!("Java {release}"))
}
