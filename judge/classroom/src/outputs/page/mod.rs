//! `report.html`: the page, with the class in it as JSON. The script puts every value into the page
//! as text, and reads a student's details only when they are opened.

mod class;
mod runs;
mod student;

use std::io::{
    Write, {self},
};

use npuzzle_core::Lang;
use serde_json::Value;

use super::file_names;
use crate::{Class, Store};

const PAGE: &str = include_str!("report.html");
const STYLES: [&str; 4] = [
    include_str!("style/base.css"),
    include_str!("style/class.css"),
    include_str!("style/student.css"),
    include_str!("style/print.css"),
];
/// Each imports only from those before it.
const MODULES: [&str; 14] = [
    include_str!("script/dom.js"),
    include_str!("script/replay.js"),
    include_str!("script/source.js"),
    include_str!("script/course.js"),
    include_str!("script/address.js"),
    include_str!("script/entries.js"),
    include_str!("script/saving.js"),
    include_str!("script/filters.js"),
    include_str!("script/overview.js"),
    include_str!("script/table.js"),
    include_str!("script/cases.js"),
    include_str!("script/form.js"),
    include_str!("script/student.js"),
    include_str!("script/main.js"),
];

pub fn write(
    lang: Lang,
    class: &Class,
    store: &Store,
    next_command: &str,
    file: &mut dyn Write,
) -> io::Result<()> {
    let page = PAGE
        .replace("/* style */", &STYLES.concat())
        .replace("/* script */", &script());
    let (head, tail) = page
        .split_once("<!-- data -->")
        .expect("the page has a place for data");
    file.write_all(head.as_bytes())?;
    embed(file, "class", &class::data(lang, class, next_command))?;
    for (index, (graded, stem)) in class
        .students
        .iter()
        .zip(file_names::stems(class))
        .enumerate()
    {
        embed(
            file,
            &format!("student-{index}"),
            &student::details(lang, class, graded, &stem, store),
        )?;
    }
    file.write_all(tail.as_bytes())
}

/// A page that is opened as a file cannot import, so the modules share one scope.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    Vec::from_iter(lines.map(|line| line.strip_prefix("export ").unwrap_or(line))).join("\n")
}

/// With no `<` in it, nothing in the JSON can end its element.
fn embed(file: &mut dyn Write, id: &str, data: &Value) -> io::Result<()> {
    let json = data.to_string().replace('<', r"\u003c");
    writeln!(
        file,
        r#"<script type="application/json" id="{id}">{json}</script>"#
    )
}
