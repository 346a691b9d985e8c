//! Makes the catalogues in `i18n/` a matter for the compiler. Each is a folder, whose files must
//! parse, and all have the same messages. Each message becomes a struct with a field for each
//! variable, which `tr!` fills in.
#![expect(
    clippy::disallowed_methods,
    reason = "it runs where the crate is built"
)]

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, path};

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, Pattern, PatternElement};

/// What the code that says a message must know of it.
#[derive(Default)]
struct Signature {
    has_advice: bool,
    variables: BTreeSet<String>,
}

/// A catalogue's messages, by id.
type Messages = BTreeMap<String, Signature>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=i18n");
    let english = Path::new("i18n").join("en");
    let mut messages = read(&english)?;
    let mut code = String::from("pub const CATALOGUES: &[Catalogue] = &[\n");
    code += &catalogue_entry(&english)?;
    for folder in translations()? {
        add_translation(&mut messages, &folder)?;
        code += &catalogue_entry(&folder)?;
    }
    code += "];\n";
    for (id, signature) in &messages {
        writeln!(code, "pub struct {id} {{ {} }}", fields(signature))?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?;
    Ok(())
}

/// Lists every catalogue but the English one.
fn translations() -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir("i18n")? {
        let folder = entry?.path();
        if folder.is_dir() && !folder.ends_with("en") {
            folders.push(folder);
        }
    }
    folders.sort();
    Ok(folders)
}

fn files_of(catalogue: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(catalogue)? {
        let file = entry?.path();
        if file.extension().is_some_and(|ending| ending == "ftl") {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}

/// A translation must have the same messages as English, and advice for the same ones. It may use
/// other variables, and the code must then give those too.
fn add_translation(messages: &mut Messages, folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut translated = read(folder)?;
    let mut differing = Vec::new();
    for (id, signature) in messages {
        match translated.remove(id) {
            Some(own) if own.has_advice == signature.has_advice => {
                signature.variables.extend(own.variables);
            }
            _ => differing.push(id.clone()),
        }
    }
    differing.extend(translated.into_keys());
    assert!(
        differing.is_empty(),
        "{} and the English catalogue differ in having {differing:?}",
        folder.display()
    );
    Ok(())
}

fn catalogue_entry(folder: &Path) -> Result<String, Box<dyn Error>> {
    let code = folder.file_name().unwrap_or_default();
    let mut texts = String::new();
    for file in files_of(folder)? {
        let file = path::absolute(file)?;
        write!(texts, r#"include_str!({file:?}), "\n", "#)?;
    }
    Ok(format!(
        "Catalogue {{ code: {code:?}, text: concat!({texts}) }},\n"
    ))
}

/// Only `with_advice!` fills in `_advice`, so the two macros cannot be mixed up.
fn fields(signature: &Signature) -> String {
    let mut fields = String::new();
    if signature.has_advice {
        fields += "pub _advice: (), ";
    }
    for name in &signature.variables {
        fields += &format!("pub {name}: (), ");
    }
    fields
}

fn read(catalogue: &Path) -> Result<Messages, Box<dyn Error>> {
    let mut messages = Messages::new();
    for file in files_of(catalogue)? {
        let name = file.display();
        let text = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse(text.as_str())
            .map_err(|(_, errors)| format!("{name}: {errors:?}"))?;
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                let earlier = messages.insert(id.to_owned(), signature_of(message));
                assert!(earlier.is_none(), "{name} defines {id} again");
            }
        }
    }
    Ok(messages)
}

fn signature_of(message: &ast::Message<&str>) -> Signature {
    let mut signature = Signature::default();
    if let Some(value) = &message.value {
        find_in_pattern(value, &mut signature.variables);
    }
    for attribute in &message.attributes {
        if attribute.id.name == "advice" {
            signature.has_advice = true;
            find_in_pattern(&attribute.value, &mut signature.variables);
        }
    }
    signature
}

fn find_in_pattern(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        match expression {
            Expression::Inline(inline) => find_in_expression(inline, variables),
            Expression::Select { selector, variants } => {
                find_in_expression(selector, variables);
                for variant in variants {
                    find_in_pattern(&variant.value, variables);
                }
            }
        }
    }
}

fn find_in_expression(expression: &InlineExpression<&str>, variables: &mut BTreeSet<String>) {
    match expression {
        InlineExpression::VariableReference { id } => {
            variables.insert(id.name.to_owned());
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                find_in_expression(argument, variables);
            }
        }
        _ => {}
    }
}
