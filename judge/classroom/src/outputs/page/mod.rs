//! `report.html`: the page, with the class in it as JSON. The script puts every value into the page
//! as text, and reads the details of a student or a pair only when they are opened.
//!
//! The page's own sources are in `judge/pages/`, and `scripts/bundle-class-page.sh` bundles them.

mod class;
mod row;
mod runs;
mod similar;
mod student;

use std::io::{self, Write};

use npuzzle_core::Lang;
use serde::Serialize;
use serde_json::Value;

pub use class::{LineData, rubric_lines};
pub use row::RowData;

use crate::{Class, Store};

const PAGE: &str = include_str!("report.generated.html");

pub fn write(
    lang: Lang,
    class: &Class,
    store: &Store,
    next_command: &str,
    file: &mut dyn Write,
) -> io::Result<()> {
    let (head, tail) = around_the_data();
    file.write_all(head.as_bytes())?;
    embed(file, "last-entry", &class.last_entry)?;
    embed(file, "class", &class::data(lang, class, next_command))?;
    for (index, graded) in class.students.iter().enumerate() {
        let details = student::details(lang, class, graded, store);
        embed(file, &format!("student-{index}"), &details)?;
    }
    embed_similar_work(lang, class, file)?;
    file.write_all(tail.as_bytes())
}

/// The page with no class in it, from which the desk starts.
pub fn without_a_class() -> String {
    let (head, tail) = around_the_data();
    format!("{head}{tail}")
}

fn around_the_data() -> (&'static str, &'static str) {
    PAGE.split_once("<!-- data -->")
        .expect("the page has a place for data")
}

fn embed_similar_work(lang: Lang, class: &Class, file: &mut dyn Write) -> io::Result<()> {
    let Some(found) = &class.similar else {
        return embed(file, "similar-work", &Value::Null);
    };
    embed(file, "similar-work", &similar::data(lang, class, found))?;
    for (index, party) in found.parties.iter().enumerate() {
        embed(file, &format!("texts-{index}"), &similar::texts(party))?;
    }
    for (index, pair) in found.pairs.iter().enumerate() {
        let passages = similar::passages(found, pair);
        embed(file, &format!("passages-{index}"), &passages)?;
    }
    Ok(())
}

/// Writes an element whose JSON the script reads by its id.
pub fn embed(file: &mut dyn Write, id: &str, data: &impl Serialize) -> io::Result<()> {
    // With no `<` in it, nothing in the JSON can end its element.
    let json = serde_json::to_string(data)?.replace('<', r"\u003c");
    writeln!(
        file,
        r#"<script type="application/json" id="{id}">{json}</script>"#
    )
}
