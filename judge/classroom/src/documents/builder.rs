//! Builds a document from what a format's reader finds, in reading order. Whatever it is given, the
//! tree is well formed and shallow.

use std::mem::discriminant;

use npuzzle_core::Digest;

use super::document::{Document, Extract, Picture};
use super::tree::{self, Element, Kind, Node, Omission};

/// What lies deeper than this keeps its text, and loses its form.
const MAX_DEPTH: usize = 24;
const MAX_TREE_BYTES: usize = 2 << 20;
pub const MAX_PICTURE_BYTES: usize = 64 << 20;
const MAX_PICTURES: usize = 300;

#[derive(Default)]
pub struct Builder {
    finished: Vec<Node>,
    /// The elements that have not ended, the outermost first.
    open: Vec<Element>,
    /// How many more have begun, and lie too deep to be kept.
    too_deep: usize,
    pictures: Vec<Picture>,
    picture_bytes: Vec<u8>,
}

impl Builder {
    pub fn open(&mut self, kind: Kind) {
        if self.open.len() == MAX_DEPTH {
            self.too_deep += 1;
            return;
        }
        self.open.push(Element {
            kind,
            children: Vec::new(),
        });
    }

    /// Ends the innermost element of this kind, if there is one, and all that are open within it.
    pub fn close(&mut self, kind: &Kind) {
        if self.too_deep > 0 {
            self.too_deep -= 1;
            let has_ended_its_line =
                matches!(self.children().last(), Some(Node::Text(text)) if text.ends_with('\n'));
            if !kind.is_inline() && !has_ended_its_line {
                self.text("\n");
            }
            return;
        }
        let is_alike = |open: &Element| discriminant(&open.kind) == discriminant(kind);
        if let Some(depth) = self.open.iter().rposition(is_alike) {
            self.close_down_to(depth);
        }
    }

    pub fn close_all(&mut self) {
        self.too_deep = 0;
        self.close_down_to(0);
    }

    pub fn innermost(&self) -> Option<&Kind> {
        self.open.last().map(|element| &element.kind)
    }

    /// Adds an element that holds only this text.
    pub fn element(&mut self, kind: Kind, text: &str) {
        self.open(kind.clone());
        self.text(text);
        self.close(&kind);
    }

    pub fn text(&mut self, text: &str) {
        let is_a_control = |character: char| character.is_control() && !character.is_whitespace();
        let text = text.replace(is_a_control, "");
        if !text.is_empty() {
            join(self.children(), Node::Text(text));
        }
    }

    /// Adds a picture, or its `name` if it cannot be shown.
    pub fn picture(&mut self, name: &str, bytes: &[u8]) {
        match self.keep_picture(bytes) {
            Some(file_name) => self.children().push(Node::Picture(file_name)),
            None => self.left_out(Omission::Picture, name),
        }
    }

    pub fn linked_picture(&mut self, address: &str) {
        self.children()
            .push(Node::LinkedPicture(address.to_owned()));
    }

    /// A flow chart may be dozens of shapes in a row, and is mentioned once.
    pub fn left_out(&mut self, what: Omission, name: &str) {
        let node = Node::LeftOut {
            what,
            name: name.to_owned(),
        };
        if what != Omission::Drawing || self.children().last() != Some(&node) {
            self.children().push(node);
        }
    }

    pub fn finish(mut self) -> Extract {
        self.close_all();
        let mut nodes = self.finished;
        let mut room = MAX_TREE_BYTES;
        tree::cut_to_fit(&mut nodes, &mut room);
        Extract {
            document: Document {
                nodes,
                pictures: self.pictures,
            },
            picture_bytes: self.picture_bytes,
        }
    }

    /// Gives the name of its file.
    fn keep_picture(&mut self, bytes: &[u8]) -> Option<String> {
        let extension = picture_extension(bytes)?;
        let digest = Digest::of_bytes(bytes);
        let file_name = format!("{}.{extension}", &digest.0[..16]);
        if self.pictures.iter().any(|kept| kept.digest == digest) {
            return Some(file_name);
        }
        if self.pictures.len() == MAX_PICTURES
            || self.picture_bytes.len() + bytes.len() > MAX_PICTURE_BYTES
        {
            return None;
        }
        self.picture_bytes.extend_from_slice(bytes);
        self.pictures.push(Picture {
            file_name: file_name.clone(),
            digest,
            bytes: bytes.len(),
        });
        Some(file_name)
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            let means_something_empty = matches!(element.kind, Kind::Cell { .. } | Kind::Rule);
            if means_something_empty || !element.children.is_empty() {
                join(self.children(), Node::Element(element));
            }
        }
    }

    fn children(&mut self) -> &mut Vec<Node> {
        match self.open.last_mut() {
            Some(element) => &mut element.children,
            None => &mut self.finished,
        }
    }
}

/// Word cuts a line into many runs that look the same, and these become one node again.
fn join(nodes: &mut Vec<Node>, node: Node) {
    match (nodes.last_mut(), node) {
        (Some(Node::Text(last)), Node::Text(text)) => last.push_str(&text),
        (Some(Node::Element(last)), Node::Element(element))
            if last.kind == element.kind && last.kind.is_inline() =>
        {
            for child in element.children {
                join(&mut last.children, child);
            }
        }
        (_, node) => nodes.push(node),
    }
}

/// SVG is not among these, since a script in it would run once it is opened by itself.
fn picture_extension(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'B', b'M', ..] => Some("bmp"),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Some("webp"),
        _ => None,
    }
}
