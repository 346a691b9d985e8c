//! Reads one part of a `.docx`, or one slide of a `.pptx`, which has the same names for paragraphs,
//! tables and pictures.

use std::collections::HashMap;

use roxmltree::Node;

use super::numbering::Numbering;
use super::package::Package;
use super::styles::{self, Styles};
use super::{formula, xml};
use crate::documents::builder::Builder;
use crate::documents::document::Unreadable;
use crate::documents::tree::{Kind, Omission};

struct WordReader<'r, 'b, 'a, 'x> {
    package: &'r mut Package<'b>,
    builder: &'r mut Builder,
    paths: HashMap<String, String>,
    styles: Styles,
    numbering: Numbering,
    /// A text box sits in the middle of a paragraph, and waits here until that has ended.
    text_boxes: Vec<Node<'a, 'x>>,
}

pub fn read(package: &mut Package, part: &str, builder: &mut Builder) -> Result<(), Unreadable> {
    let text = package.xml(part)?;
    let document = xml::parse(&text)?;
    let mut reader = WordReader {
        paths: package.relationships(part),
        styles: package.optional("word/styles.xml", Styles::read),
        numbering: package.optional("word/numbering.xml", Numbering::read),
        text_boxes: Vec::new(),
        package,
        builder,
    };
    reader.read(document.root());
    Ok(())
}

impl<'a, 'x> WordReader<'_, '_, 'a, 'x> {
    fn read(&mut self, node: Node<'a, 'x>) {
        match xml::name(node) {
            // These hold deleted text, the old place of moved text, and settings.
            "del" | "moveFrom" | "pPr" | "rPr" => {}
            "AlternateContent" => self.first_alternative(node),
            "p" => self.paragraph(node),
            "r" => self.within(&styles::kinds_of_a_run(node), node),
            "t" => self.builder.text(node.text().unwrap_or_default()),
            "br" | "cr" => self.builder.text("\n"),
            "tab" | "ptab" => self.builder.text("\t"),
            "noBreakHyphen" => self.builder.text("-"),
            // Only a font of symbols knows what this character is.
            "sym" => self.builder.text("\u{FFFD}"),
            "tbl" => self.within(&[Kind::Table], node),
            "tr" => self.within(&[Kind::Row], node),
            "tc" => {
                let columns = xml::number(xml::value(node, &["tcPr", "gridSpan"])).unwrap_or(1);
                self.within(&[Kind::Cell { columns, rows: 1 }], node);
            }
            "oMath" => self.builder.element(Kind::Formula, &formula::text_of(node)),
            "txbxContent" => self.text_boxes.push(node),
            "blip" | "imagedata" => self.picture(node),
            "graphicData" | "pict" | "object" => self.graphic(node),
            "altChunk" | "contentPart" => self.builder.left_out(Omission::Object, ""),
            "footnoteReference" | "endnoteReference" => {
                self.builder.element(Kind::Superscript, &note_marker(node));
            }
            // The notes that have a type are the lines above the real ones.
            "footnote" | "endnote" if xml::attribute(node, "type").is_some() => {}
            "footnote" | "endnote" => {
                self.within(
                    &[
                        Kind::Aside,
                        Kind::Item {
                            marker: note_marker(node),
                            indent: 0,
                        },
                    ],
                    node,
                );
            }
            _ => self.within(&[], node),
        }
    }

    /// Reads a node's children into elements of these kinds, the outermost first.
    fn within(&mut self, kinds: &[Kind], node: Node<'a, 'x>) {
        for kind in kinds {
            self.builder.open(kind.clone());
        }
        for child in node.children() {
            self.read(child);
        }
        for kind in kinds.iter().rev() {
            self.builder.close(kind);
        }
    }

    /// Word writes each text box and shape a second time, for older programs.
    fn first_alternative(&mut self, node: Node<'a, 'x>) {
        if let Some(first) = node.first_element_child() {
            self.read(first);
        }
    }

    fn paragraph(&mut self, node: Node<'a, 'x>) {
        let mut kinds = Vec::new();
        if let Some(place) = self.styles.list_place_of(node) {
            kinds.extend(self.numbering.next_item(place));
        }
        kinds.push(self.styles.kind_of(node));
        self.within(&kinds, node);
        for text_box in std::mem::take(&mut self.text_boxes) {
            self.within(&[Kind::Aside], text_box);
        }
    }

    fn picture(&mut self, node: Node) {
        let mut ids = ["embed", "link", "id"]
            .into_iter()
            .filter_map(|name| xml::attribute(node, name));
        if let Some(path) = ids.find_map(|id| self.paths.get(id)) {
            self.package.add_picture(path, self.builder);
        } else if xml::name(node) == "blip" {
            self.builder.left_out(Omission::Picture, "");
        }
    }

    /// Says what cannot be shown of anything that floats in the text, and then reads the rest.
    fn graphic(&mut self, node: Node<'a, 'x>) {
        let has = |name| xml::all_named(node, name).next().is_some();
        let is_a_group = has("wgp") || has("wpc") || has("group");
        let can_be_shown = has("blip") || has("imagedata") || has("txbxContent") || has("tbl");
        if has("chart") {
            self.builder.left_out(Omission::Chart, "");
        } else if node
            .children()
            .any(|shape| xml::attribute(shape, "hr").is_some())
        {
            self.builder.element(Kind::Rule, "");
        } else if is_a_group || !can_be_shown {
            self.builder.left_out(Omission::Drawing, "");
        }
        self.within(&[], node);
    }
}

fn note_marker(node: Node) -> String {
    format!("[{}]", xml::number(xml::attribute(node, "id")).unwrap_or(0))
}
