//! Reads a notebook's Markdown cells and its outputs. Its code is shown among the sources.

use std::collections::BTreeMap;

use npuzzle_core::base::text;
use serde::Deserialize;
use serde_json::Value;

use super::builder::Builder;
use super::document::Unreadable;
use super::pictures::{self, Attachments};
use super::tree::{Kind, Omission};
use super::{html, markdown};

/// A search may print thousands of boards, so only the start and the end of each output are shown.
const MAX_PRINTED_BYTES: usize = 1500;
const PICTURE_TYPES: [&str; 5] = [
    "image/png",
    "image/jpeg",
    "image/gif",
    "image/webp",
    "image/bmp",
];

/// One thing in several forms, by media type.
type Forms = BTreeMap<String, Value>;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Cell {
    cell_type: String,
    source: Value,
    attachments: Option<BTreeMap<String, Forms>>,
    outputs: Vec<Output>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Output {
    /// What the cell printed.
    text: Value,
    data: Forms,
}

pub fn read(bytes: &[u8], builder: &mut Builder) -> Result<(), Unreadable> {
    let (json, ..) = text::UTF_8.decode(bytes);
    let Notebook { cells } = serde_json::from_str(&json).map_err(|_| Unreadable::Damaged)?;
    // What a bare program has printed is no report.
    if !cells.iter().any(has_more_than_code) {
        return Ok(());
    }
    for cell in &cells {
        match cell.cell_type.as_str() {
            "markdown" => markdown::read(&joined(&cell.source), &attachments(cell), builder),
            "raw" => builder.element(Kind::Plain, &joined(&cell.source)),
            _ => {}
        }
        for output in &cell.outputs {
            add_printed(&output.text, builder);
            add_the_best_form(&output.data, builder);
        }
    }
    Ok(())
}

fn has_more_than_code(cell: &Cell) -> bool {
    let mut media_types = cell.outputs.iter().flat_map(|output| output.data.keys());
    cell.cell_type != "code" || media_types.any(|media_type| media_type != "text/plain")
}

fn attachments(cell: &Cell) -> Attachments {
    let mut attachments = Attachments::new();
    for (name, forms) in cell.attachments.iter().flatten() {
        attachments.insert(
            name.clone(),
            forms.values().next().map(joined).unwrap_or_default(),
        );
    }
    attachments
}

fn add_the_best_form(forms: &Forms, builder: &mut Builder) {
    if let Some(media_type) = PICTURE_TYPES
        .into_iter()
        .find(|each| forms.contains_key(*each))
    {
        builder.open(Kind::Paragraph);
        pictures::add_encoded(media_type, &joined(&forms[media_type]), builder);
    } else if forms.contains_key("image/svg+xml") {
        builder.left_out(Omission::Picture, "SVG");
    } else if let Some(source) = forms.get("text/html") {
        html::read(&joined(source), &Attachments::new(), builder);
    } else if let Some(source) = forms.get("text/markdown") {
        markdown::read(&joined(source), &Attachments::new(), builder);
    } else if let Some(other) = forms.keys().find(|each| !each.starts_with("text/")) {
        builder.left_out(Omission::Object, other);
    } else if let Some(printed) = forms.get("text/plain") {
        add_printed(printed, builder);
    }
    builder.close_all();
}

fn add_printed(printed: &Value, builder: &mut Builder) {
    let whole = text::with_plain_line_ends(&joined(printed));
    builder.element(
        Kind::CodeBlock,
        &text::shorten(whole.trim_end(), MAX_PRINTED_BYTES),
    );
}

/// The format allows any text to be one string, or a list of lines.
fn joined(text: &Value) -> String {
    match text {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}
