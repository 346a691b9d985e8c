//! The classes of a Java source, and its package.

use std::sync::LazyLock;

use npuzzle_core::Language;
use npuzzle_core::submission::{code_only, names};
use regex::Regex;

static PACKAGE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bpackage\s+([^;]+);").unwrap());

static LANDMARK: LazyLock<Regex> = LazyLock::new(|| {
    let modifiers = r"(?:(?:final|abstract|static|strictfp|sealed)\s+)*";
    let declaration = r"(?:class|interface|enum|record)\s+(?<name>[^\s<({;,)]+)";
    let pattern =
        format!(r"[{{}}]|\bvoid\s+main\s*\(|\b(?<public>public\s+{modifiers})?{declaration}");
    Regex::new(&pattern).unwrap()
});

/// javac wants a public class in a file of its name, but downloads rename files. Taking `public`
/// off, where renaming the file would also do, keeps the student's file name in every message.
pub fn fit_file_name(file: &str, source: &str) -> String {
    let mut source = source.to_owned();
    for class in outline(&code_only(Language::Java, &source)) {
        if let Some(at) = class
            .public_at
            .filter(|_| class.is_top_level && class.name != names::stem(file))
        {
            source.replace_range(at..at + "public".len(), "      ");
        }
    }
    source
}

/// Of the classes with a `main`: the one named like the file, or the public one, or the first.
pub fn main_class(file: &str, source: &str) -> Option<String> {
    let code = code_only(Language::Java, source);
    let rank = |class: &Class| (class.name != names::stem(file), class.public_at.is_none());
    let class = outline(&code)
        .into_iter()
        .filter(|class| class.has_main)
        .min_by_key(rank)?;
    Some(qualified(source, &class.name))
}

/// Whether its `main` stands outside any class, as Java 25 allows.
pub fn is_compact(source: &str) -> bool {
    let mut depth = 0;
    for landmark in LANDMARK.find_iter(&code_only(Language::Java, source)) {
        match landmark.as_str() {
            "{" => depth += 1,
            "}" => depth -= 1,
            text if text.starts_with("void") && depth == 0 => return !has_a_stray_brace(source),
            _ => {}
        }
    }
    false
}

/// One `}` too many closes a class early, and leaves its `main` outside by mistake.
fn has_a_stray_brace(source: &str) -> bool {
    let code = code_only(Language::Java, source);
    code.matches('{').count() != code.matches('}').count()
}

pub fn package(source: &str) -> Option<String> {
    PACKAGE
        .captures(&code_only(Language::Java, source))
        .map(|found| found[1].replace(char::is_whitespace, ""))
}

/// `class`, in the package of `source`.
pub fn qualified(source: &str, class: &str) -> String {
    package(source).map_or(class.into(), |package| format!("{package}.{class}"))
}

struct Class {
    /// `Outer$Inner` for a nested one.
    name: String,
    is_top_level: bool,
    public_at: Option<usize>,
    has_main: bool,
}

fn outline(code: &str) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    // For each open brace, the class whose body it starts.
    let mut open: Vec<Option<usize>> = Vec::new();
    let mut awaiting_body = None;
    for landmark in LANDMARK.captures_iter(code) {
        let enclosing = open.last().copied().flatten();
        match (&landmark[0], landmark.name("name")) {
            ("{", _) => open.push(awaiting_body.take()),
            ("}", _) => _ = open.pop(),
            (_, None) => enclosing
                .into_iter()
                .for_each(|index| classes[index].has_main = true),
            (_, Some(name)) => {
                let outer = enclosing.map(|index| format!("{}$", classes[index].name));
                awaiting_body = Some(classes.len());
                classes.push(Class {
                    name: outer.unwrap_or_default() + name.as_str(),
                    is_top_level: open.is_empty(),
                    public_at: landmark.name("public").map(|public| public.start()),
                    has_main: false,
                });
            }
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_past_comments_strings_and_nesting() {
        let source = "// class No {\npackage a . b;\nclass Node { char c = '{'; }\n\
            public final class 八数码<T> { String s = \"}\"; Object o = Node.class;\n\
            static class Inner { public static void main(String[] args) {} } }";
        assert_eq!(main_class("x.java", source).unwrap(), "a.b.八数码$Inner");
        assert_eq!(main_class("x.java", "class A { /* void main( */ }"), None);
    }
}
