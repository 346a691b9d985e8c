//! Reads and edits CSV, with commas, semicolons or tabs. Edits are spliced into the file's own
//! bytes, so that its encoding, quotes and line ends stay as they were.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use npuzzle_core::base::text;

use super::{Edits, MAX_CELLS, Sheet, SheetFlaw, SheetRow, Value, cell};

/// Where two delimiters fit equally well, the later one is taken.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub struct Delimited {
    /// The file in an encoding that ASCII is part of, without the byte-order mark.
    bytes: Vec<u8>,
    /// The encoding of `bytes`.
    encoding: &'static Encoding,
    /// The encoding that the file's byte-order mark named, if it had one.
    marked_as: Option<&'static Encoding>,
    delimiter: u8,
    rows: Vec<RawRow>,
}

/// A row as it lies in the file. It has at least one field.
struct RawRow {
    /// The line on which it starts, counted from 1. A quoted field may hold line ends.
    line: usize,
    fields: Vec<RawField>,
}

struct RawField {
    /// Where it lies in the file, with its quotes.
    span: Range<usize>,
    /// Its bytes without the quotes.
    value: Vec<u8>,
}

impl Delimited {
    pub fn parse(bytes: Vec<u8>) -> Result<Self, SheetFlaw> {
        let marked_as = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        let (encoding, bytes) = match marked_as {
            Some(_) => (UTF_8, text::decode(&bytes).into_bytes()),
            None => (text::encoding_of(&bytes), bytes),
        };
        let delimiter = DELIMITERS
            .into_iter()
            .max_by_key(|&delimiter| fit(&bytes, delimiter))
            .unwrap_or(b',');
        let rows = split(&bytes, delimiter)?;
        for row in &rows {
            if row.fields.iter().any(|field| field.is_unclosed(&bytes)) {
                return Err(SheetFlaw::UnclosedQuote { line: row.line });
            }
        }
        Ok(Self {
            bytes,
            encoding,
            marked_as,
            delimiter,
            rows,
        })
    }

    pub fn sheet(&self) -> Sheet {
        let mut rows = Vec::new();
        for row in &self.rows {
            let cells: Vec<String> = row.fields.iter().map(|field| self.text_of(field)).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                rows.push(SheetRow {
                    number: row.line,
                    first_column: 0,
                    cells,
                });
            }
        }
        Sheet {
            name: String::new(),
            rows,
        }
    }

    fn text_of(&self, field: &RawField) -> String {
        let (text, _) = self.encoding.decode_without_bom_handling(&field.value);
        cell::tidied(&text)
    }

    /// The bytes of a copy of the file, with these cells changed.
    pub fn edited(&self, sheet: &Sheet, edits: &Edits) -> Vec<u8> {
        let decimal_mark = self.decimal_mark(sheet);
        let mut copy = Vec::new();
        let mut copied_to = 0;
        for row in &self.rows {
            let Some(values) = edits.get(&row.line) else {
                continue;
            };
            let mut width = row.fields.len();
            for (&column, value) in values {
                let span = row.span_of(column);
                copy.extend_from_slice(&self.bytes[copied_to..span.start]);
                // A row that is too short gets empty fields up to this column.
                while width <= column {
                    copy.push(self.delimiter);
                    width += 1;
                }
                let field = self.written(value, decimal_mark);
                let (encoded, _, _) = self.encoding.encode(&field);
                copy.extend_from_slice(&encoded);
                copied_to = span.end;
            }
        }
        copy.extend_from_slice(&self.bytes[copied_to..]);
        self.in_the_original_encoding(copy)
    }

    /// The decimal mark that the sheet's own numbers have, or else the one that is usual with its
    /// delimiter.
    fn decimal_mark(&self, sheet: &Sheet) -> &'static str {
        let usual = if self.delimiter == b';' { "," } else { "." };
        let other = if usual == "," { "." } else { "," };
        if !has_a_number_with(sheet, usual) && has_a_number_with(sheet, other) {
            return other;
        }
        usual
    }

    /// A value as it is written in the file, in quotes if it needs them.
    fn written(&self, value: &Value, decimal_mark: &str) -> String {
        let text = match value {
            Value::Number(number) => number.to_string().replace('.', decimal_mark),
            Value::Text(text) => text.clone(),
        };
        if text.contains([self.delimiter.into(), '"', '\r', '\n']) {
            return format!("\"{}\"", text.replace('"', "\"\""));
        }
        text
    }

    /// Gives a file that had a byte-order mark that mark again, and the encoding that it names.
    fn in_the_original_encoding(&self, bytes: Vec<u8>) -> Vec<u8> {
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

impl RawRow {
    /// Where a column's field lies. For a column beyond the last, this is the end of the row.
    fn span_of(&self, column: usize) -> Range<usize> {
        if let Some(field) = self.fields.get(column) {
            return field.span.clone();
        }
        let end = self.fields[self.fields.len() - 1].span.end;
        end..end
    }
}

impl RawField {
    fn is_unclosed(&self, file: &[u8]) -> bool {
        let written = &file[self.span.clone()];
        let quotes = written.iter().filter(|&&byte| byte == b'"').count();
        written.starts_with(b"\"") && quotes % 2 == 1
    }
}

fn has_a_number_with(sheet: &Sheet, decimal_mark: &str) -> bool {
    let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
    cells.any(|text| text.contains(decimal_mark) && cell::number(text).is_some())
}

/// How well a delimiter fits the file. The right one splits the most rows, and failing that makes
/// the most fields.
fn fit(bytes: &[u8], delimiter: u8) -> (usize, usize) {
    let rows = split(bytes, delimiter).unwrap_or_default();
    let rows_split = rows.iter().filter(|row| row.fields.len() > 1).count();
    let fields = rows.iter().map(|row| row.fields.len()).sum();
    (rows_split, fields)
}

fn split(bytes: &[u8], delimiter: u8) -> Result<Vec<RawRow>, SheetFlaw> {
    let mut reader = FieldReader::new(bytes, delimiter);
    let mut rows = Vec::new();
    let mut fields = Vec::new();
    let mut line = 1;
    let mut row_start = 0;
    for _ in 0..=MAX_CELLS {
        let Some((field, ends_its_row)) = reader.next_field() else {
            return Ok(rows);
        };
        if fields.is_empty() {
            line += count_line_ends(bytes, row_start..field.span.start);
            row_start = field.span.start;
        }
        fields.push(field);
        if ends_its_row {
            let fields = std::mem::take(&mut fields);
            rows.push(RawRow { line, fields });
        }
    }
    Err(SheetFlaw::TooLarge)
}

/// Reads one field after another, and knows where each lies in the file.
struct FieldReader<'b> {
    bytes: &'b [u8],
    parser: csv_core::Reader,
    /// How many bytes of the file have been read.
    at: usize,
    /// Room for the value of one field.
    buffer: Vec<u8>,
}

impl<'b> FieldReader<'b> {
    fn new(bytes: &'b [u8], delimiter: u8) -> Self {
        Self {
            bytes,
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            at: 0,
            buffer: vec![0; bytes.len() + 1],
        }
    }

    /// The next field, and whether it is the last of its row.
    fn next_field(&mut self) -> Option<(RawField, bool)> {
        let mut start = self.at;
        let mut length = 0;
        loop {
            let input = &self.bytes[self.at..];
            let (result, read, written) = self.parser.read_field(input, &mut self.buffer[length..]);
            self.at += read;
            length += written;
            let ends_its_row = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            };
            // What was read ends with a delimiter or a line end, unless the file ends there.
            let end = if read > 0 { self.at - 1 } else { self.at };
            // It may also start with empty lines.
            while start < end && is_a_line_end(self.bytes[start]) {
                start += 1;
            }
            let field = RawField {
                span: start..end,
                value: self.buffer[..length].to_vec(),
            };
            return Some((field, ends_its_row));
        }
    }
}

fn is_a_line_end(byte: u8) -> bool {
    byte == b'\r' || byte == b'\n'
}

/// `\r\n` counts as one line end.
fn count_line_ends(bytes: &[u8], span: Range<usize>) -> usize {
    span.filter(|&at| is_a_line_end(bytes[at]) && !bytes[at..].starts_with(b"\r\n"))
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_column_two_set(text: &str) -> String {
        let file = Delimited::parse(text.into()).unwrap();
        let sheet = file.sheet();
        let edit = |row: &SheetRow| (row.number, [(2, Value::Number(1.5))].into());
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
