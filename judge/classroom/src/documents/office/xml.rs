//! Finds things in XML by their local names. Those do not clash where it matters, and each format
//! has more than one set of namespaces.

use roxmltree::{Document, Node};

use crate::documents::document::Unreadable;

/// The readers call themselves for each level, and no real document is nearly this deep.
const MAX_DEPTH: usize = 120;

pub fn parse(xml: &str) -> Result<Document<'_>, Unreadable> {
    let document = Document::parse(xml).map_err(|_| Unreadable::Damaged)?;
    if document
        .descendants()
        .any(|node| node.ancestors().nth(MAX_DEPTH).is_some())
    {
        return Err(Unreadable::TooLarge);
    }
    Ok(document)
}

pub fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub fn attribute<'a>(node: Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    let found = node.attributes().find(|each| each.name() == wanted)?;
    Some(found.value())
}

/// Goes down from `node` through a child of each name in turn.
pub fn child<'a, 'x>(mut node: Node<'a, 'x>, path: &[&str]) -> Option<Node<'a, 'x>> {
    for wanted in path {
        node = node.children().find(|each| name(*each) == *wanted)?;
    }
    Some(node)
}

/// Word gives most settings as the attribute `val` of an element of their own.
pub fn value<'a>(node: Node<'a, '_>, path: &[&str]) -> Option<&'a str> {
    attribute(child(node, path)?, "val")
}

pub fn number(text: Option<&str>) -> Option<usize> {
    text?.parse::<u16>().ok().map(usize::from)
}

pub fn all_named<'a, 'x>(
    node: Node<'a, 'x>,
    wanted: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |each| name(*each) == wanted)
}
