//! CSV and its kin. Edits are spliced into the file's own bytes, so that its encoding, quotes and
//! line ends stay as they were.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use npuzzle_core::base::text;

use super::{Edits, MAX_CELLS, Row, Sheet, SheetFlaw, Value, cell};

pub struct Delimited {
    /// In an encoding that ASCII is part of, without the byte-order mark.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// What the byte-order mark said.
    marked_as: Option<&'static Encoding>,
    delimiter: u8,
    records: Vec<Record>,
}

struct Record {
    line: usize,
    /// Where each lies, quotes and all, and its value.
    fields: Vec<(Range<usize>, Vec<u8>)>,
}

impl Delimited {
    pub fn parse(bytes: Vec<u8>) -> Result<Self, SheetFlaw> {
        let marked_as = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        let (encoding, bytes) = match marked_as {
            Some(_) => (UTF_8, text::decode(&bytes).into_bytes()),
            None => (text::encoding_of(&bytes), bytes),
        };
        // The right delimiter splits the most lines, and failing that makes the most fields.
        let fit = |delimiter: &u8| {
            let records = split(&bytes, *delimiter).unwrap_or_default();
            let widths = records.iter().map(|record| record.fields.len());
            (
                widths.clone().filter(|&width| width > 1).count(),
                widths.sum::<usize>(),
            )
        };
        let delimiter = b"\t;,".iter().copied().max_by_key(fit).unwrap_or(b',');
        let records = split(&bytes, delimiter)?;
        let is_unclosed = |(span, _): &(Range<usize>, _)| {
            let quotes = bytes[span.clone()]
                .iter()
                .filter(|&&byte| byte == b'"')
                .count();
            bytes[span.clone()].starts_with(b"\"") && quotes % 2 == 1
        };
        if let Some(record) = records
            .iter()
            .find(|record| record.fields.iter().any(is_unclosed))
        {
            return Err(SheetFlaw::UnclosedQuote { line: record.line });
        }
        Ok(Self {
            bytes,
            encoding,
            marked_as,
            delimiter,
            records,
        })
    }

    pub fn sheet(&self) -> Sheet {
        let text = |value| cell::tidied(&self.encoding.decode_without_bom_handling(value).0);
        let rows = self.records.iter().map(|Record { line, fields }| Row {
            number: *line,
            first_column: 0,
            cells: fields.iter().map(|(_, value)| text(value)).collect(),
        });
        let rows = rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        Sheet {
            name: String::new(),
            rows: rows.collect(),
        }
    }

    pub fn edited(&self, sheet: &Sheet, edits: &Edits) -> Vec<u8> {
        let decimal_mark = self.decimal_mark(sheet);
        let (mut copy, mut copied_to) = (Vec::new(), 0);
        for Record { line, fields } in &self.records {
            let mut width = fields.len();
            for (&column, value) in edits.get(line).into_iter().flatten() {
                let end = fields[fields.len() - 1].0.end;
                let span = fields
                    .get(column)
                    .map_or(end..end, |(span, _)| span.clone());
                copy.extend(&self.bytes[copied_to..span.start]);
                copy.extend((width..=column).map(|_| self.delimiter));
                copy.extend(&*self.encoding.encode(&self.field(value, decimal_mark)).0);
                (width, copied_to) = (width.max(column + 1), span.end);
            }
        }
        copy.extend(&self.bytes[copied_to..]);
        self.with_its_mark(copy)
    }

    /// As the sheet's own numbers have it, or else as is usual with its delimiter.
    fn decimal_mark(&self, sheet: &Sheet) -> &'static str {
        let cells = sheet.rows.iter().flat_map(|row| &row.cells);
        let uses = |mark: &&str| {
            cells
                .clone()
                .any(|c| c.contains(mark) && cell::number(c).is_some())
        };
        let marks = if self.delimiter == b';' {
            [",", "."]
        } else {
            [".", ","]
        };
        marks.into_iter().find(uses).unwrap_or(marks[0])
    }

    fn field(&self, value: &Value, decimal_mark: &str) -> String {
        let text = match value {
            Value::Number(number) => number.to_string().replace('.', decimal_mark),
            Value::Text(text) => text.clone(),
        };
        match text.contains([self.delimiter.into(), '"', '\r', '\n']) {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text,
        }
    }

    fn with_its_mark(&self, bytes: Vec<u8>) -> Vec<u8> {
        let Some(encoding) = self.marked_as else {
            return bytes;
        };
        let text = format!("\u{feff}{}", String::from_utf8_lossy(&bytes));
        if encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

fn split(bytes: &[u8], delimiter: u8) -> Result<Vec<Record>, SheetFlaw> {
    let is_line_end = |at: &usize| b"\r\n".contains(&bytes[*at]);
    let ends_a_line = |at: &usize| is_line_end(at) && !bytes[*at..].starts_with(b"\r\n");
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut records, mut fields) = (Vec::new(), Vec::new());
    let mut value = vec![0; bytes.len() + 1];
    let (mut start, mut at, mut length) = (0, 0, 0);
    let (mut line, mut counted_to, mut cells) = (1, 0, 0);
    while cells <= MAX_CELLS {
        let (result, read, written) = reader.read_field(&bytes[at..], &mut value[length..]);
        (at, length) = (at + read, length + written);
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => return Ok(records),
            _ => continue,
        };
        // What was read may start with empty lines, and ends with a delimiter or a line end.
        let end = at - read.min(1);
        let first = (start..end).find(|at| !is_line_end(at)).unwrap_or(end);
        if fields.is_empty() {
            line += (counted_to..first).filter(ends_a_line).count();
            counted_to = first;
        }
        fields.push((first..end, value[..length].to_vec()));
        if record_end {
            records.push(Record {
                line,
                fields: std::mem::take(&mut fields),
            });
        }
        (start, length, cells) = (at, 0, cells + 1);
    }
    Err(SheetFlaw::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_column_two_set(text: &str) -> String {
        let file = Delimited::parse(text.into()).unwrap();
        let sheet = file.sheet();
        let edit = |row: &Row| (row.number, [(2, Value::Number(1.5))].into());
        String::from_utf8(file.edited(&sheet, &sheet.rows.iter().map(edit).collect())).unwrap()
    }

    #[test]
    fn an_edit_changes_no_other_byte() {
        for (before, after) in [
            (
                "a,\"b\r\nc\",\"x\", d \r\n\r\ne,f,\r\ng",
                "a,\"b\r\nc\",1.5, d \r\n\r\ne,f,1.5\r\ng,,1.5",
            ),
            ("\u{feff}a;b, c;\rd;e, f;", "\u{feff}a;b, c;1,5\rd;e, f;1,5"),
            ("a,\"2,5\",old\n,,\n", "a,\"2,5\",\"1,5\"\n,,\n"),
        ] {
            assert_eq!(with_column_two_set(before), after);
        }
    }
}
