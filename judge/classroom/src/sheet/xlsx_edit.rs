//! Sets cells in an xlsx workbook by splicing its XML. A library that loads and saves the whole
//! workbook would lose whatever it does not know.

use std::collections::BTreeMap;
use std::io::{
    Cursor, Write, {self},
};
use std::ops::Range;

use roxmltree::{Document, Node};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Edits, SheetFlaw, Value, column_letters, unreadable};

const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONSHIPS: &str = "xl/_rels/workbook.xml.rels";

type Splice = (Range<usize>, String);

pub fn edited(bytes: &[u8], sheet_name: &str, edits: &Edits) -> Result<Vec<u8>, SheetFlaw> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut read = |name: &str| {
        io::read_to_string(archive.by_name(name).map_err(unreadable)?).map_err(unreadable)
    };
    let (workbook, relationships) = (read(WORKBOOK)?, read(RELATIONSHIPS)?);
    let (workbook, relationships) = (parse(&workbook)?, parse(&relationships)?);
    let part = part_of(sheet_name, &workbook, &relationships);
    let part = part.ok_or_else(|| unreadable(format!("no part for the sheet {sheet_name}")))?;
    let sheet = with_cells(&parse(&read(&part)?)?, edits)?;
    let changed = BTreeMap::from([(part, sheet), (WORKBOOK.into(), recalculating(&workbook))]);

    let mut write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            match changed.get_key_value(&*entry.name()?) {
                Some((name, xml)) => {
                    copy.start_file(name, SimpleFileOptions::DEFAULT)?;
                    copy.write_all(xml.as_bytes())?;
                }
                None => copy.raw_copy_file(entry)?,
            }
        }
        Ok(copy.finish()?.into_inner())
    };
    write().map_err(unreadable)
}

fn parse(xml: &str) -> Result<Document<'_>, SheetFlaw> {
    Document::parse(xml).map_err(unreadable)
}

fn part_of(sheet_name: &str, workbook: &Document, relationships: &Document) -> Option<String> {
    let mut sheets = named(workbook.descendants(), "sheet");
    let sheet = sheets.find(|sheet| sheet.attribute("name") == Some(sheet_name))?;
    let id = sheet
        .attributes()
        .find(|attribute| attribute.name() == "id")?
        .value();
    let target = relationships
        .descendants()
        .find(|node| node.attribute("Id") == Some(id))?;
    let target = target.attribute("Target")?;
    Some(
        target
            .strip_prefix('/')
            .map_or(format!("xl/{target}"), String::from),
    )
}

/// Totals that use the new cells must not show their old values.
fn recalculating(workbook: &Document) -> String {
    let splice = named(workbook.descendants(), "calcPr")
        .next()
        .map(|settings| {
            let tag = &workbook.input_text()[settings.range()];
            let name_end =
                settings.range().start + tag.find([' ', '/', '>', '\r', '\n']).unwrap_or(0);
            let present = settings
                .attribute_node("fullCalcOnLoad")
                .map(|flag| flag.range());
            (
                present.unwrap_or(name_end..name_end),
                r#" fullCalcOnLoad="1""#.to_owned(),
            )
        });
    spliced(workbook.input_text(), splice)
}

fn with_cells(sheet: &Document, edits: &Edits) -> Result<String, SheetFlaw> {
    let mut splices = Vec::new();
    for (number, row) in numbered(named(sheet.descendants(), "row"), |r| r.parse().ok()) {
        let Some(values) = edits.get(&number) else {
            continue;
        };
        let cells: Vec<_> = numbered(named(row.children(), "c"), column_number).collect();
        for (&column, value) in values {
            let place = format!("{}{number}", column_letters(column));
            let old = cells
                .iter()
                .find(|(at, _)| *at == column + 1)
                .map(|(_, cell)| *cell);
            if old.is_some_and(|cell| named(cell.children(), "f").next().is_some()) {
                return Err(SheetFlaw::Formula(place));
            }
            let next = cells
                .iter()
                .find(|(at, _)| *at > column)
                .map(|(_, next)| next.range().start);
            let gap = next.or(cells.last().map(|(_, last)| last.range().end));
            let span = old.map(|cell| cell.range()).or(gap.map(|gap| gap..gap));
            splices.extend(span.map(|span| (span, cell_xml(row, &place, old, value))));
        }
    }
    // Readers that trust the stated extent would not see a new column.
    let widest = edits.values().flat_map(BTreeMap::keys).max();
    let extent = named(sheet.descendants(), "dimension")
        .next()
        .filter(|extent| {
            let corner = extent
                .attribute("ref")
                .and_then(|corners| corners.rsplit(':').next());
            corner.and_then(column_number) <= widest.copied()
        });
    let extent = extent.map(|extent| (extent.range(), String::new()));
    Ok(spliced(
        sheet.input_text(),
        extent.into_iter().chain(splices),
    ))
}

fn cell_xml(row: Node, place: &str, old: Option<Node>, value: &Value) -> String {
    let prefix = row
        .tag_name()
        .namespace()
        .and_then(|namespace| row.lookup_prefix(namespace));
    let x = prefix
        .map(|prefix| format!("{prefix}:"))
        .unwrap_or_default();
    let style = old.and_then(|cell| cell.attribute("s")?.parse::<u32>().ok());
    let style = style
        .map(|style| format!(r#" s="{style}""#))
        .unwrap_or_default();
    let (kind, contents) = match value {
        Value::Number(number) => ("n", format!("<{x}v>{number}</{x}v>")),
        Value::Text(text) => {
            let text = npuzzle_core::base::visible::html_escaped(text);
            ("inlineStr", format!("<{x}is><{x}t>{text}</{x}t></{x}is>"))
        }
    };
    format!(r#"<{x}c r="{place}"{style} t="{kind}">{contents}</{x}c>"#)
}

fn named<'a, 'i: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'i>>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    nodes.filter(move |node| node.tag_name().name() == name)
}

/// From 1. A row or a cell that does not give its place follows the one before.
fn numbered<'a, 'i: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'i>>,
    read: fn(&str) -> Option<usize>,
) -> impl Iterator<Item = (usize, Node<'a, 'i>)> {
    nodes.scan(0, move |last: &mut usize, node| {
        *last = node
            .attribute("r")
            .and_then(read)
            .unwrap_or(last.saturating_add(1));
        Some((*last, node))
    })
}

/// 3 for `C7`.
fn column_number(place: &str) -> Option<usize> {
    let mut letters = place.bytes().take_while(u8::is_ascii_uppercase);
    letters.try_fold(0, |sum: usize, letter| {
        sum.checked_mul(26)?.checked_add((letter - b'@').into())
    })
}

/// `splices` are in order.
fn spliced(text: &str, splices: impl IntoIterator<Item = Splice>) -> String {
    let (mut result, mut copied_to) = (String::new(), 0);
    for (span, replacement) in splices {
        result.extend([
            text.get(copied_to..span.start).unwrap_or_default(),
            &replacement,
        ]);
        copied_to = span.end;
    }
    result + &text[copied_to..]
}
