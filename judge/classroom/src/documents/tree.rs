//! What a report says, as one tree for every format. The page's `class/document.js` has the same
//! types, and draws it. No kind of node holds markup, or an address that the page would follow.

use serde::{Deserialize, Serialize};

/// About what a node takes as JSON, beside its text.
const BYTES_A_NODE: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Node {
    /// One of the document's own pictures, by the name of its file.
    Picture(String),
    /// A picture outside the document, by the address that the student wrote.
    LinkedPicture(String),
    /// Something that the student put here and that cannot be shown. Its name may be empty.
    LeftOut { what: Omission, name: String },
    #[serde(untagged)]
    Text(String),
    #[serde(untagged)]
    Element(Element),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Element {
    #[serde(flatten)]
    pub kind: Kind,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Kind {
    Heading {
        level: usize,
    },
    Paragraph,
    /// A quotation, a text box or a note.
    Aside,
    CodeBlock,
    /// Text whose columns line up, as in a text file.
    Plain,
    /// An item of a list. Word's items do not lie within each other, and have an `indent` instead.
    Item {
        marker: String,
        indent: usize,
    },
    Table,
    Row,
    Cell {
        columns: usize,
        rows: usize,
    },
    Rule,
    Code,
    Strong,
    Emphasis,
    Struck,
    Subscript,
    Superscript,
    Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    Picture,
    Chart,
    Drawing,
    Object,
    /// All that an old Word file has beside its text.
    OldWordFormatting,
    SlideLayout,
    TheRest,
}

impl Kind {
    pub const PLAIN_CELL: Self = Self::Cell {
        columns: 1,
        rows: 1,
    };
    pub const BULLET: &str = "•";

    /// Whether it lies within a line.
    pub fn is_inline(&self) -> bool {
        matches!(
            self,
            Self::Code
                | Self::Strong
                | Self::Emphasis
                | Self::Struck
                | Self::Subscript
                | Self::Superscript
                | Self::Formula
        )
    }
}

/// Gives every node but the elements, in reading order.
pub fn leaves(nodes: &[Node]) -> Vec<&Node> {
    let mut found = Vec::new();
    for node in nodes {
        match node {
            Node::Element(element) => found.extend(leaves(&element.children)),
            leaf => found.push(leaf),
        }
    }
    found
}

/// Gives the text with a line for each paragraph, and with one space between words.
pub fn plain_text(nodes: &[Node]) -> String {
    let mut raw = String::new();
    push_text(nodes, &mut raw);
    let mut text = String::new();
    for line in raw.lines() {
        let line = line.replace(is_unreadable, "");
        let words: Vec<&str> = line.split_whitespace().collect();
        if words.is_empty() {
            continue;
        }
        text.push_str(&words.join(" "));
        text.push('\n');
    }
    text
}

fn push_text(nodes: &[Node], text: &mut String) {
    for node in nodes {
        match node {
            Node::Text(own) => text.push_str(own),
            Node::Element(element) if element.kind.is_inline() => {
                push_text(&element.children, text)
            }
            Node::Element(element) => {
                text.push('\n');
                push_text(&element.children, text);
                text.push('\n');
            }
            Node::Picture(_) | Node::LinkedPicture(_) | Node::LeftOut { .. } => {}
        }
    }
}

fn is_unreadable(character: char) -> bool {
    match character {
        // A soft hyphen, a zero-width space and a byte order mark are invisible.
        '\u{AD}' | '\u{200B}' | '\u{FEFF}' => true,
        // These are for private use, so only the font knows what they mean.
        '\u{E000}'..='\u{F8FF}' | '\u{F0000}'.. => true,
        // Writers put these in place of a character that they do not know.
        '\u{FFFC}'..='\u{FFFF}' => true,
        _ => false,
    }
}

/// Keeps as much as fits in about `room` bytes, and takes that from `room`. If there was more, the
/// last node says so.
pub fn cut_to_fit(nodes: &mut Vec<Node>, room: &mut usize) {
    if !fit(nodes, room) {
        nodes.push(Node::LeftOut {
            what: Omission::TheRest,
            name: String::new(),
        });
    }
}

/// Gives whether all of them fitted.
fn fit(nodes: &mut Vec<Node>, room: &mut usize) -> bool {
    for index in 0..nodes.len() {
        let Some(left) = room.checked_sub(BYTES_A_NODE) else {
            nodes.truncate(index);
            return false;
        };
        *room = left;
        let is_whole = match &mut nodes[index] {
            Node::Element(element) => fit(&mut element.children, room),
            Node::Text(text)
            | Node::Picture(text)
            | Node::LinkedPicture(text)
            | Node::LeftOut { name: text, .. } => {
                let is_whole = text.len() <= *room;
                text.truncate(text.floor_char_boundary(*room));
                *room -= text.len();
                is_whole
            }
        };
        if !is_whole {
            nodes.truncate(index + 1);
            return false;
        }
    }
    true
}
