//! The classes of a Java source, and its package.

use npuzzle_core::Language;
use npuzzle_core::language::code::{Code, Token};
use npuzzle_core::language::java::TYPE_DECLARATION;
use npuzzle_core::submission::names;

/// The words that may stand between `public` and `class`.
const MODIFIERS: [&str; 5] = ["final", "abstract", "static", "strictfp", "sealed"];

/// javac wants a public class in a file of its name, but downloads rename files. Taking `public`
/// off, where renaming the file would also do, keeps the student's file name in every message.
pub fn fit_file_name(file: &str, source: &str) -> String {
    let mut fitted = source.to_owned();
    for class in Classes::of(source).all {
        if let Some(public) = class.public
            && class.is_top_level
            && class.name != names::stem(file)
        {
            fitted.replace_range(public.range(), &" ".repeat(public.text.len()));
        }
    }
    fitted
}

/// The name under which javac gets a file. It takes only a lower-case extension. A compact source
/// gives its class the file's name, which a download may have made into no name for a class.
pub fn name_for_javac(file: &str, source: &str) -> String {
    let stem = names::stem(file);
    let is_a_class_name = stem.starts_with(char::is_alphabetic)
        && stem
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_');
    if !is_a_class_name && is_compact(source) {
        let letters: String = stem.matches(char::is_alphanumeric).collect();
        return format!("_{letters}.java");
    }
    let without_ending = file.rsplit_once('.').map_or(file, |(rest, _)| rest);
    format!("{without_ending}.java")
}

/// The class to start. Of those with a `main`, it is the one named like the file, or the public
/// one, or the first.
pub fn main_class(file: &str, source: &str) -> Option<String> {
    let rank = |class: &JavaClass| (class.name != names::stem(file), class.public.is_none());
    let classes = Classes::of(source).all.into_iter();
    let class = classes.filter(|class| class.has_main).min_by_key(rank)?;
    Some(qualified(source, &class.name))
}

/// Whether its `main` stands outside any class, as Java 25 allows.
pub fn is_compact(source: &str) -> bool {
    let classes = Classes::of(source);
    // One `}` too many closes a class early, and leaves its `main` outside by mistake.
    classes.has_main_outside && classes.depth == 0
}

pub fn package(source: &str) -> Option<String> {
    let code = Language::Java.code(source);
    let keyword = code
        .tokens
        .iter()
        .position(|token| token.text == "package")?;
    let rest = &code.tokens[keyword + 1..];
    let end = rest.iter().position(|token| token.text == ";")?;
    Some(rest[..end].iter().map(|token| token.text).collect())
}

/// The full name of `class`, in the package of `source`.
pub fn qualified(source: &str, class: &str) -> String {
    match package(source) {
        Some(package) => format!("{package}.{class}"),
        None => class.to_owned(),
    }
}

struct JavaClass<'s> {
    /// A nested one is named as `Outer$Inner`.
    name: String,
    is_top_level: bool,
    /// Its keyword `public`, if it has one.
    public: Option<Token<'s>>,
    has_main: bool,
}

#[derive(Default)]
struct Classes<'s> {
    all: Vec<JavaClass<'s>>,
    has_main_outside: bool,
    /// How many more braces are opened than closed.
    depth: isize,
}

impl<'s> Classes<'s> {
    fn of(source: &'s str) -> Self {
        let code = Language::Java.code(source);
        let declarations = code.find_all(TYPE_DECLARATION);
        let mut declarations = declarations.iter().map(|found| found.start).peekable();
        let mut classes = Self::default();
        // For each open brace, the index of the class whose body it starts, if it starts one.
        let mut open: Vec<Option<usize>> = Vec::new();
        let mut awaiting_body = None;
        for (index, token) in code.tokens.iter().enumerate() {
            let enclosing = open.last().copied().flatten();
            if token.text == "{" {
                open.push(awaiting_body.take());
                classes.depth += 1;
            } else if token.text == "}" {
                open.pop();
                classes.depth -= 1;
            } else if token.text == "void" && code.has_at(index, "void main (") {
                classes.has_main_outside |= classes.depth == 0;
                if let Some(enclosing) = enclosing {
                    classes.all[enclosing].has_main = true;
                }
            } else if declarations.next_if_eq(&index).is_some() {
                let mut name = name_at(&code, index + 1);
                if let Some(enclosing) = enclosing {
                    name = format!("{}${name}", classes.all[enclosing].name);
                }
                awaiting_body = Some(classes.all.len());
                classes.all.push(JavaClass {
                    name,
                    is_top_level: open.is_empty(),
                    public: public_before(&code, index),
                    has_main: false,
                });
            }
        }
        classes
    }
}

/// A name in Java may have `$` in it, which the lexer takes for a mark.
fn name_at(code: &Code, index: usize) -> String {
    let mut runs = code.tokens[index..].chunk_by(Token::touches);
    let parts = runs.next().unwrap_or_default().iter();
    parts
        .take_while(|part| part.is_a_word() || part.text == "$")
        .map(|part| part.text)
        .collect()
}

fn public_before<'s>(code: &Code<'s>, keyword: usize) -> Option<Token<'s>> {
    let mut before = code.tokens[..keyword].iter();
    let word = before.rfind(|token| !MODIFIERS.contains(&token.text))?;
    if word.text == "public" {
        Some(*word)
    } else {
        None
    }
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
