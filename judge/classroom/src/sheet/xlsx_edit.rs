//! Sets cells in an xlsx workbook by splicing its XML. A library that loads and saves the whole
//! workbook would lose whatever it does not know.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::ops::Range;

use npuzzle_core::base::visible::html_escaped;
use roxmltree::{Document, Node};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Edits, SheetFlaw, Value, column_letters, unreadable};

const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";

/// An xlsx file is a zip, whose members are called parts.
type XlsxZip<'b> = ZipArchive<Cursor<&'b [u8]>>;

/// Text that takes the place of a span of the XML. An empty span makes it an insertion.
struct Splice {
    span: Range<usize>,
    text: String,
}

/// The element of a row or a cell, with its row or column counted from 1.
struct NumberedNode<'a, 'i> {
    number: usize,
    node: Node<'a, 'i>,
}

/// The bytes of a copy of the workbook, with these cells of one sheet changed.
pub fn edited(bytes: &[u8], sheet_name: &str, edits: &Edits) -> Result<Vec<u8>, SheetFlaw> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let workbook_xml = read_part(&mut archive, WORKBOOK)?;
    let relationships_xml = read_part(&mut archive, RELATIONSHIPS)?;
    let workbook = parse(&workbook_xml)?;
    let relationships = parse(&relationships_xml)?;

    let Some(sheet_part) = part_of(sheet_name, &workbook, &relationships) else {
        return Err(unreadable(format!("no part for the sheet {sheet_name}")));
    };
    let sheet_xml = read_part(&mut archive, &sheet_part)?;
    let sheet = parse(&sheet_xml)?;

    let changed = BTreeMap::from([
        (sheet_part, with_edits(&sheet, edits)?),
        (WORKBOOK.into(), with_recalculation(&workbook)),
    ]);
    copy_with(&mut archive, &changed).map_err(unreadable)
}

fn read_part(archive: &mut XlsxZip, name: &str) -> Result<String, SheetFlaw> {
    let part = archive.by_name(name).map_err(unreadable)?;
    io::read_to_string(part).map_err(unreadable)
}

/// Copies the archive. `changed` has the new XML of some parts, by their names.
fn copy_with(archive: &mut XlsxZip, changed: &BTreeMap<String, String>) -> ZipResult<Vec<u8>> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index)?;
        match changed.get_key_value(&*part.name()?) {
            Some((name, xml)) => {
                copy.start_file(name, SimpleFileOptions::DEFAULT)?;
                copy.write_all(xml.as_bytes())?;
            }
            None => copy.raw_copy_file(part)?,
        }
    }
    Ok(copy.finish()?.into_inner())
}

fn parse(xml: &str) -> Result<Document<'_>, SheetFlaw> {
    Document::parse(xml).map_err(unreadable)
}

/// The name of the part that holds a sheet. The workbook gives each sheet an id, and the
/// relationships give each id a path.
fn part_of(sheet_name: &str, workbook: &Document, relationships: &Document) -> Option<String> {
    let mut sheets = named(workbook.descendants(), "sheet");
    let sheet = sheets.find(|sheet| sheet.attribute("name") == Some(sheet_name))?;
    let id = sheet
        .attributes()
        .find(|attribute| attribute.name() == "id")?;
    let relationship = relationships
        .descendants()
        .find(|node| node.attribute("Id") == Some(id.value()))?;
    let target = relationship.attribute("Target")?;
    match target.strip_prefix('/') {
        Some(from_the_root) => Some(from_the_root.to_owned()),
        None => Some(format!("xl/{target}")),
    }
}

/// The workbook's XML, set to work out every formula when it is opened. Totals that use the new
/// cells must not show their old values.
fn with_recalculation(workbook: &Document) -> String {
    let xml = workbook.input_text();
    let Some(settings) = named(workbook.descendants(), "calcPr").next() else {
        return xml.to_owned();
    };
    let span = match settings.attribute_node("fullCalcOnLoad") {
        Some(flag) => flag.range(),
        None => {
            let tag = &xml[settings.range()];
            let name_length = tag.find([' ', '/', '>', '\r', '\n']).unwrap_or(0);
            let after_the_name = settings.range().start + name_length;
            after_the_name..after_the_name
        }
    };
    let text = r#" fullCalcOnLoad="1""#.to_owned();
    spliced(xml, &[Splice { span, text }])
}

/// The sheet's XML, with the new values in it.
fn with_edits(sheet: &Document, edits: &Edits) -> Result<String, SheetFlaw> {
    let mut splices = Vec::new();
    // Readers that trust the stated extent would not see a new column, so it is taken out.
    if let Some(extent) = named(sheet.descendants(), "dimension").next()
        && is_too_narrow(extent, edits)
    {
        splices.push(Splice {
            span: extent.range(),
            text: String::new(),
        });
    }
    for row in numbered(named(sheet.descendants(), "row"), row_number) {
        if let Some(values) = edits.get(&row.number) {
            splices.extend(splices_in_row(&row, values)?);
        }
    }
    Ok(spliced(sheet.input_text(), &splices))
}

/// Whether an edit lies to the right of an extent such as `A1:D20`.
fn is_too_narrow(extent: Node, edits: &Edits) -> bool {
    let corners = extent.attribute("ref");
    let last_corner = corners.and_then(|corners| corners.rsplit(':').next());
    let Some(width) = last_corner.and_then(column_number) else {
        return true;
    };
    let mut columns = edits.values().flat_map(BTreeMap::keys);
    columns.any(|&column| column >= width)
}

fn splices_in_row(
    row: &NumberedNode,
    values: &BTreeMap<usize, Value>,
) -> Result<Vec<Splice>, SheetFlaw> {
    let cells = numbered(named(row.node.children(), "c"), column_number);
    let mut splices = Vec::new();
    for (&column, value) in values {
        let cell_name = format!("{}{}", column_letters(column), row.number);
        let old_cell = cells.iter().find(|cell| cell.number == column + 1);
        let old_cell = old_cell.map(|cell| cell.node);
        let span = match old_cell {
            Some(cell) if has_a_formula(cell) => return Err(SheetFlaw::Formula(cell_name)),
            Some(cell) => Some(cell.range()),
            None => gap_for(column, &cells),
        };
        if let Some(span) = span {
            let text = cell_xml(row.node, &cell_name, old_cell, value);
            splices.push(Splice { span, text });
        }
    }
    Ok(splices)
}

fn has_a_formula(cell: Node) -> bool {
    named(cell.children(), "f").next().is_some()
}

/// Where a new cell goes: before the next one, or else after the last. It is `None` in a row that
/// has no cells.
fn gap_for(column: usize, cells: &[NumberedNode]) -> Option<Range<usize>> {
    let at = match cells.iter().find(|cell| cell.number > column) {
        Some(next) => next.node.range().start,
        None => cells.last()?.node.range().end,
    };
    Some(at..at)
}

/// The element of a cell that has this value, and the style of the old cell.
fn cell_xml(row: Node, cell_name: &str, old_cell: Option<Node>, value: &Value) -> String {
    let ns = namespace_prefix(row);
    let style = match old_cell.and_then(style_number) {
        Some(number) => format!(r#" s="{number}""#),
        None => String::new(),
    };
    let (kind, contents) = match value {
        Value::Number(number) => ("n", format!("<{ns}v>{number}</{ns}v>")),
        Value::Text(text) => {
            let text = html_escaped(text);
            (
                "inlineStr",
                format!("<{ns}is><{ns}t>{text}</{ns}t></{ns}is>"),
            )
        }
    };
    format!(r#"<{ns}c r="{cell_name}"{style} t="{kind}">{contents}</{ns}c>"#)
}

/// What stands before the name of an element, such as `x:`. Most files have nothing there.
fn namespace_prefix(element: Node) -> String {
    let namespace = element.tag_name().namespace();
    match namespace.and_then(|namespace| element.lookup_prefix(namespace)) {
        Some(prefix) => format!("{prefix}:"),
        None => String::new(),
    }
}

fn style_number(cell: Node) -> Option<u32> {
    cell.attribute("s")?.parse().ok()
}

fn named<'a, 'i: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'i>>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    nodes.filter(move |node| node.tag_name().name() == name)
}

/// Numbers rows or cells by their `r` attributes. One that has none follows the one before.
fn numbered<'a, 'i: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'i>>,
    read_number: fn(&str) -> Option<usize>,
) -> Vec<NumberedNode<'a, 'i>> {
    let mut numbered = Vec::new();
    let mut number: usize = 0;
    for node in nodes {
        let stated = node.attribute("r").and_then(read_number);
        number = stated.unwrap_or(number.saturating_add(1));
        numbered.push(NumberedNode { number, node });
    }
    numbered
}

fn row_number(text: &str) -> Option<usize> {
    text.parse().ok()
}

/// The column in a cell's name, counted from 1. That of `C7` is 3.
fn column_number(cell_name: &str) -> Option<usize> {
    let mut number: usize = 0;
    for letter in cell_name.bytes().take_while(u8::is_ascii_uppercase) {
        let digit = usize::from(letter - b'A') + 1;
        number = number.checked_mul(26)?.checked_add(digit)?;
    }
    Some(number)
}

/// Applies the splices, which must be in the order of the text.
fn spliced(xml: &str, splices: &[Splice]) -> String {
    let mut result = String::new();
    let mut copied_to = 0;
    for splice in splices {
        result.push_str(xml.get(copied_to..splice.span.start).unwrap_or_default());
        result.push_str(&splice.text);
        copied_to = splice.span.end;
    }
    result.push_str(&xml[copied_to..]);
    result
}
