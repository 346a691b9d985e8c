//! Reads `submission_metadata.yml`. This is the part of it that matters:
//!
//! ```yaml
//! submission_123:
//!   :submitters:
//!   - :name: Jane Doe
//!     :sid: '0042'
//!     :email: jane@example.edu
//!   :created_at: 2026-10-01 23:59:00.000000000 Z
//! ```
//!
//! It is read from the parser's events, and no tree is built. That is because the file holds all
//! that every autograder printed, and because an id must keep its zeros.

use std::collections::HashMap;

use npuzzle_core::Moment;
use yaml_rust2::parser::{Event, Parser};

/// What the file says of each folder, by the folder's name.
pub type ExportMetadata = HashMap<String, FolderMetadata>;

#[derive(Default)]
pub struct FolderMetadata {
    pub submitters: Vec<Submitter>,
    pub created_at: Option<Moment>,
}

#[derive(Default)]
pub struct Submitter {
    pub name: String,
    pub student_id: String,
    pub email: Option<String>,
}

/// Where the parser stands in one list or mapping that has begun and not yet ended.
enum Position {
    InList,
    /// It is in a mapping, and a key comes next.
    AtKey,
    /// It is in a mapping, and the value of this key comes next.
    AtValueOf(String),
}

#[derive(Default)]
struct MetadataReader {
    metadata: ExportMetadata,
    /// The position at each depth, from the outermost.
    path: Vec<Position>,
    /// The texts that an alias may repeat, by the numbers of their anchors.
    anchors: HashMap<usize, String>,
}

/// An error is the reason why the file cannot be used.
pub fn parse(yaml: &str) -> Result<ExportMetadata, String> {
    let mut parser = Parser::new_from_str(yaml);
    let mut reader = MetadataReader::default();
    loop {
        let (event, _) = parser.next_token().map_err(|error| error.to_string())?;
        match event {
            Event::StreamEnd => break,
            Event::MappingStart(..) => reader.enter(Position::AtKey),
            Event::SequenceStart(..) => reader.enter(Position::InList),
            Event::MappingEnd | Event::SequenceEnd => reader.leave(),
            Event::Scalar(text, _, anchor, _) => reader.read_scalar(text, anchor),
            Event::Alias(anchor) => reader.read_alias(anchor),
            _ => {}
        }
    }
    if reader.metadata.is_empty() {
        return Err("no :submitters:".into());
    }
    Ok(reader.metadata)
}

impl MetadataReader {
    /// Begins a list or a mapping. One that is an item of `:submitters:` is a new submitter.
    fn enter(&mut self, position: Position) {
        use Position::{AtValueOf, InList};
        if let [AtValueOf(folder), AtValueOf(key), InList] = &self.path[..]
            && key == ":submitters"
        {
            let about = self.metadata.entry(folder.clone()).or_default();
            about.submitters.push(Submitter::default());
        }
        self.path.push(position);
    }

    fn leave(&mut self) {
        self.path.pop();
        self.step_past(String::new());
    }

    /// The parser gives the anchor 0 to a scalar that has none.
    fn read_scalar(&mut self, text: String, anchor: usize) {
        if anchor > 0 {
            self.anchors.insert(anchor, text.clone());
        }
        self.read_text(text);
    }

    /// An alias of a list or a mapping is passed over.
    fn read_alias(&mut self, anchor: usize) {
        match self.anchors.get(&anchor) {
            Some(text) => self.read_text(text.clone()),
            None => self.step_past(String::new()),
        }
    }

    fn read_text(&mut self, text: String) {
        let is_null = text == "~" || text == "null";
        if !is_null {
            self.keep_if_wanted(&text);
        }
        self.step_past(text);
    }

    fn keep_if_wanted(&mut self, value: &str) {
        use Position::{AtValueOf, InList};
        match &self.path[..] {
            [AtValueOf(folder), AtValueOf(key)] if key == ":created_at" => {
                let about = self.metadata.entry(folder.clone()).or_default();
                about.created_at = Moment::parse(value);
            }
            [AtValueOf(folder), AtValueOf(list), InList, AtValueOf(key)]
                if list == ":submitters" =>
            {
                if let Some(about) = self.metadata.get_mut(folder)
                    && let Some(submitter) = about.submitters.last_mut()
                {
                    submitter.set(key, value.trim());
                }
            }
            _ => {}
        }
    }

    /// Moves on from what has just been read. In a mapping, keys and values take turns.
    fn step_past(&mut self, text: String) {
        let Some(position) = self.path.last_mut() else {
            return;
        };
        match position {
            Position::AtKey => *position = Position::AtValueOf(text),
            Position::AtValueOf(_) => *position = Position::AtKey,
            Position::InList => {}
        }
    }
}

impl Submitter {
    fn set(&mut self, key: &str, value: &str) {
        match key {
            ":name" => self.name = value.into(),
            ":sid" => self.student_id = value.into(),
            ":email" => self.email = Some(value.into()),
            _ => {}
        }
    }
}
