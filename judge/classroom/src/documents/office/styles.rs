//! What a paragraph or a run of a `.docx` is, by its style and its own settings.

use std::collections::HashMap;

use roxmltree::Node;

use super::xml;
use crate::documents::tree::Kind;

/// Styles may be based on each other in a ring.
const MAX_BASES: usize = 8;
const FONTS_FOR_CODE: [&str; 4] = ["Consolas", "Courier", "Menlo", "Mono"];
/// Word's outline has the levels 0 to 8, and calls all other text level 9.
const BODY_TEXT_LEVEL: usize = 9;

#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

#[derive(Default)]
struct Style {
    based_on: String,
    kind: Option<Kind>,
    list: Option<ListPlace>,
}

/// Which list a paragraph is in, and how deep.
#[derive(Clone, Copy)]
pub struct ListPlace {
    pub list: usize,
    pub level: usize,
}

impl Styles {
    pub fn read(root: Node) -> Self {
        let mut styles = HashMap::new();
        for node in xml::all_named(root, "style") {
            let id = xml::attribute(node, "styleId").unwrap_or_default();
            let name = xml::value(node, &["name"]).unwrap_or_default();
            let style = Style {
                based_on: xml::value(node, &["basedOn"])
                    .unwrap_or_default()
                    .to_owned(),
                kind: kind_by_name(&name.to_lowercase()).or(kind_by_outline(node)),
                list: own_list_place(node),
            };
            styles.insert(id.to_owned(), style);
        }
        Self(styles)
    }

    pub fn kind_of(&self, paragraph: Node) -> Kind {
        let by_style = || self.of(paragraph).find_map(|style| style.kind.clone());
        kind_by_outline(paragraph)
            .or_else(by_style)
            .unwrap_or(Kind::Paragraph)
    }

    pub fn list_place_of(&self, paragraph: Node) -> Option<ListPlace> {
        own_list_place(paragraph).or_else(|| self.of(paragraph).find_map(|style| style.list))
    }

    /// Gives a paragraph's style, and then each that it is based on.
    fn of(&self, paragraph: Node) -> impl Iterator<Item = &Style> {
        let own = xml::value(paragraph, &["pPr", "pStyle"]).and_then(|id| self.0.get(id));
        std::iter::successors(own, |style| self.0.get(&style.based_on)).take(MAX_BASES)
    }
}

/// The names of Word's own styles are stored in English, whatever language it is used in.
fn kind_by_name(name: &str) -> Option<Kind> {
    if let Some(level) = xml::number(name.strip_prefix("heading ")) {
        return Some(Kind::Heading { level });
    }
    match name {
        "title" => Some(Kind::Heading { level: 1 }),
        "source code" | "code" | "html preformatted" | "preformatted text" => Some(Kind::CodeBlock),
        _ => None,
    }
}

fn kind_by_outline(node: Node) -> Option<Kind> {
    let level = xml::number(xml::value(node, &["pPr", "outlineLvl"]))?;
    if level >= BODY_TEXT_LEVEL {
        return None;
    }
    Some(Kind::Heading { level: level + 1 })
}

fn own_list_place(node: Node) -> Option<ListPlace> {
    let settings = xml::child(node, &["pPr", "numPr"])?;
    Some(ListPlace {
        list: xml::number(xml::value(settings, &["numId"]))?,
        level: xml::number(xml::value(settings, &["ilvl"])).unwrap_or(0),
    })
}

/// Gives the kinds of element, the outermost first, in which a run's text lies.
pub fn kinds_of_a_run(run: Node) -> Vec<Kind> {
    let mut kinds = Vec::new();
    let Some(settings) = xml::child(run, &["rPr"]) else {
        return kinds;
    };
    let font = xml::child(settings, &["rFonts"]).and_then(|fonts| xml::attribute(fonts, "ascii"));
    if font.is_some_and(|font| FONTS_FOR_CODE.iter().any(|part| font.contains(part))) {
        kinds.push(Kind::Code);
    }
    for (name, kind) in [
        ("b", Kind::Strong),
        ("i", Kind::Emphasis),
        ("strike", Kind::Struck),
    ] {
        let is_turned_off = matches!(xml::value(settings, &[name]), Some("0" | "false" | "off"));
        if xml::child(settings, &[name]).is_some() && !is_turned_off {
            kinds.push(kind);
        }
    }
    match xml::value(settings, &["vertAlign"]) {
        Some("superscript") => kinds.push(Kind::Superscript),
        Some("subscript") => kinds.push(Kind::Subscript),
        _ => {}
    }
    kinds
}
