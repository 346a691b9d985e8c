//! Reads an `.odt` file. It keeps the structure of the text, but not its bold or italics.

use std::collections::HashSet;

use roxmltree::Node;

use super::package::Package;
use super::xml;
use crate::documents::builder::Builder;
use crate::documents::document::Unreadable;
use crate::documents::tree::{Kind, Omission};

pub const CONTENT: &str = "content.xml";
const TEXT_NAMESPACE: &str = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";
const MAX_SPACES: usize = 80;

/// Each level of a list's style that counts its items, as the style's name and the level from 1.
type NumberedLevels = HashSet<(String, usize)>;

struct OpenDocumentReader<'r, 'b> {
    package: &'r mut Package<'b>,
    builder: &'r mut Builder,
    numbered_levels: NumberedLevels,
}

pub fn read(package: &mut Package, builder: &mut Builder) -> Result<(), Unreadable> {
    let text = package.xml(CONTENT)?;
    let document = xml::parse(&text)?;
    let body = xml::child(document.root_element(), &["body"]).ok_or(Unreadable::Damaged)?;
    let mut levels = package.optional("styles.xml", numbered_levels);
    levels.extend(numbered_levels(document.root()));
    OpenDocumentReader {
        package,
        builder,
        numbered_levels: levels,
    }
    .read(body);
    Ok(())
}

fn numbered_levels(root: Node) -> NumberedLevels {
    let mut levels = NumberedLevels::new();
    for level in xml::all_named(root, "list-level-style-number") {
        let style = level
            .parent()
            .and_then(|style| xml::attribute(style, "name"));
        let depth = xml::number(xml::attribute(level, "level")).unwrap_or(1);
        levels.insert((style.unwrap_or_default().to_owned(), depth));
    }
    levels
}

impl OpenDocumentReader<'_, '_> {
    fn read(&mut self, node: Node) {
        let count = |name| xml::number(xml::attribute(node, name)).unwrap_or(1);
        match xml::name(node) {
            _ if node.is_text() => self.text(node),
            // These hold deleted text, comments, and cells that a wider one hides.
            "tracked-changes" | "annotation" | "covered-table-cell" | "note-citation" => {}
            "p" => self.within(Kind::Paragraph, node),
            "h" => self.within(
                Kind::Heading {
                    level: count("outline-level"),
                },
                node,
            ),
            "list" => self.list(node),
            "table" => self.within(Kind::Table, node),
            "table-row" => self.within(Kind::Row, node),
            "table-cell" => {
                let columns = count("number-columns-spanned");
                let rows = count("number-rows-spanned");
                self.within(Kind::Cell { columns, rows }, node);
            }
            "text-box" | "note-body" => self.within(Kind::Aside, node),
            "line-break" => self.builder.text("\n"),
            "tab" => self.builder.text("\t"),
            "s" => self.builder.text(&" ".repeat(count("c").min(MAX_SPACES))),
            // What follows a picture or an object in its frame is the same thing in another form.
            "image" if node.prev_sibling_element().is_some() => {}
            "image" => self.package.add_picture(address(node), self.builder),
            "object" | "object-ole" => self.object(node),
            "custom-shape" | "g" | "line" | "connector" | "rect" | "ellipse" | "path"
            | "polygon" => {
                self.builder.left_out(Omission::Drawing, "");
                self.children(node);
            }
            _ => self.children(node),
        }
    }

    fn children(&mut self, node: Node) {
        for child in node.children() {
            self.read(child);
        }
    }

    fn within(&mut self, kind: Kind, node: Node) {
        self.builder.open(kind.clone());
        self.children(node);
        self.builder.close(&kind);
    }

    /// A picture's title is text too, but under an element of another namespace.
    fn text(&mut self, node: Node) {
        let text = node.text().unwrap_or_default();
        let only_lays_out_the_xml = text.contains('\n') && text.trim().is_empty();
        let namespace = node
            .parent()
            .and_then(|parent| parent.tag_name().namespace());
        if namespace == Some(TEXT_NAMESPACE) && !only_lays_out_the_xml {
            self.builder.text(&text.replace('\n', " "));
        }
    }

    fn list(&mut self, list: Node) {
        let lists = || list.ancestors().filter(|each| xml::name(*each) == "list");
        let style = lists().find_map(|each| xml::attribute(each, "style-name"));
        let level = (style.unwrap_or_default().to_owned(), lists().count());
        let is_numbered = self.numbered_levels.contains(&level);
        for (index, item) in list.children().filter(Node::is_element).enumerate() {
            // A list that starts deeper than the one before it lies in an item that has no marker.
            let marker = if item.first_element_child().map(xml::name) == Some("list") {
                String::new()
            } else if is_numbered {
                format!("{}.", index + 1)
            } else {
                Kind::BULLET.to_owned()
            };
            self.within(Kind::Item { marker, indent: 0 }, item);
        }
    }

    /// A formula is an object, which keeps the text that was typed for it.
    fn object(&mut self, node: Node) {
        let typed = self
            .package
            .optional(&format!("{}/{CONTENT}", address(node)), |root| {
                let math = xml::child(root, &["math"])?;
                let source = xml::all_named(math, "annotation").next().unwrap_or(math);
                let texts = source.descendants().filter(Node::is_text);
                Some(
                    texts
                        .filter_map(|each| each.text())
                        .map(str::trim)
                        .collect::<String>(),
                )
            });
        match typed {
            Some(formula) => self.builder.element(Kind::Formula, &formula),
            None => self.builder.left_out(Omission::Object, ""),
        }
    }
}

fn address<'a>(node: Node<'a, '_>) -> &'a str {
    let address = xml::attribute(node, "href").unwrap_or_default();
    address.trim_start_matches("./").trim_end_matches('/')
}
