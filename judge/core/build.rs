//! Makes the catalogues in `i18n/` a matter for the compiler. Each must parse, and have the same
//! messages. Each message becomes a struct with a field for each variable, which `tr!` fills in.
#![expect(
    clippy::disallowed_methods,
    reason = "it runs where the crate is built"
)]

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::{env, fs, path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// For each message and whether it has `.advice`, its variables.
type Messages = BTreeMap<(String, bool), BTreeSet<String>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=i18n");
    let mut files: Vec<_> = fs::read_dir("i18n")?
        .flatten()
        .map(|file| file.path())
        .collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
    files.sort_by_key(|file| (!file.ends_with("en.ftl"), file.clone()));
    let (mut all, mut list) = (read(&files[0])?, String::new());
    for file in &files {
        let own = read(file)?;
        let keys = |messages: &Messages| messages.keys().cloned().collect::<BTreeSet<_>>();
        let odd: Vec<_> = (&keys(&own) ^ &keys(&all))
            .into_iter()
            .map(|(id, _)| id)
            .collect();
        assert!(
            odd.is_empty(),
            "{} and en.ftl differ in having {odd:?}",
            file.display()
        );
        all.values_mut()
            .zip(own.into_values())
            .for_each(|(known, more)| known.extend(more));
        let (code, file) = (file.file_stem().unwrap_or_default(), path::absolute(file)?);
        write!(list, "({code:?}, include_str!({file:?})),")?;
    }
    let mut code = format!("pub const CATALOGUES: &[(&str, &str)] = &[{list}];\n");
    for ((id, has_advice), mut fields) in all {
        fields.extend(has_advice.then(|| "_advice".to_owned()));
        let fields: String = fields
            .iter()
            .map(|name| format!("pub {name}: (), "))
            .collect();
        writeln!(code, "pub struct {id} {{ {fields}}}")?;
    }
    Ok(fs::write(
        path::Path::new(&env::var("OUT_DIR")?).join("messages.rs"),
        code,
    )?)
}

fn read(file: &path::Path) -> Result<Messages, Box<dyn std::error::Error>> {
    let (text, name) = (fs::read_to_string(file)?, file.display());
    let resource =
        fluent_syntax::parser::parse(&*text).map_err(|(_, e)| format!("{name}: {e:?}"))?;
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let advice = message
            .attributes
            .iter()
            .find(|attribute| attribute.id.name == "advice");
        let patterns = message
            .value
            .iter()
            .chain(advice.map(|advice| &advice.value));
        let key = (message.id.name.to_owned(), advice.is_some());
        let earlier = messages.insert(key, patterns.flat_map(variables).collect());
        assert!(earlier.is_none(), "{name} has {} twice", message.id.name);
    }
    Ok(messages)
}

fn variables(pattern: &Pattern<&str>) -> Vec<String> {
    fn inline(expression: &InlineExpression<&str>) -> Vec<String> {
        match expression {
            InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(inline).collect()
            }
            _ => Vec::new(),
        }
    }
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable {
            expression: Expression::Inline(only),
        } => inline(only),
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } => variants
            .iter()
            .flat_map(|each| variables(&each.value))
            .chain(inline(selector))
            .collect(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}
