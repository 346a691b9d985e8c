//! Reads a statement's Markdown into a tree, which the page's `check/statement.js` draws.
//!
//! The tree has no kind of element that links or fetches. Raw HTML is text in it, and so is the
//! address of a link or a picture.

use pulldown_cmark::{Event, LinkType, OffsetIter, Options, Parser, Tag};
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Markup {
    Text(String),
    Element {
        #[serde(flatten)]
        kind: ElementKind,
        children: Vec<Markup>,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ElementKind {
    Heading,
    Paragraph,
    Quotation,
    CodeBlock,
    Bullets,
    Numbered { start: u64 },
    Item,
    Table,
    Row,
    HeaderCell,
    Cell,
    Rule,
    LineBreak,
    Code,
    Strong,
    Emphasis,
}

impl Markup {
    fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    fn element(kind: ElementKind, children: Vec<Markup>) -> Self {
        Self::Element { kind, children }
    }
}

pub fn read(markdown: &str) -> Vec<Markup> {
    // Notepad begins a file with this mark, which would hide a heading on the first line.
    let markdown = markdown.trim_start_matches('\u{feff}');
    let mut reader = MarkdownReader {
        markdown,
        events: Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter(),
        is_in_a_table_head: false,
    };
    reader.children()
}

struct MarkdownReader<'a> {
    markdown: &'a str,
    events: OffsetIter<'a>,
    is_in_a_table_head: bool,
}

impl MarkdownReader<'_> {
    /// Reads up to the end of the element that is open, or to the end of the statement.
    fn children(&mut self) -> Vec<Markup> {
        let mut children = Vec::new();
        while let Some((event, range)) = self.events.next() {
            let (before, rest) = self.markdown.split_at(range.start);
            match event {
                Event::End(_) => break,
                Event::Start(Tag::Emphasis) if is_a_star_in_a_word(before, rest) => {
                    children.push(Markup::text("*"));
                    children.extend(self.children());
                    children.push(Markup::text("*"));
                }
                Event::Start(tag) => children.extend(self.element(tag)),
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    children.push(Markup::text(&text));
                }
                Event::Code(code) => {
                    children.push(Markup::element(
                        ElementKind::Code,
                        vec![Markup::text(&code)],
                    ));
                }
                // Chinese has no space where a line was broken.
                Event::SoftBreak if before.trim_end().ends_with(is_chinese) => {}
                Event::SoftBreak => children.push(Markup::text(" ")),
                Event::HardBreak => children.push(Markup::element(ElementKind::LineBreak, vec![])),
                Event::Rule => children.push(Markup::element(ElementKind::Rule, vec![])),
                // The rest come from extensions that are not turned on.
                _ => {}
            }
        }
        children
    }

    /// Reads what `tag` has opened. A link gives only its text, and no element.
    fn element(&mut self, tag: Tag) -> Vec<Markup> {
        match tag {
            Tag::TableHead => self.is_in_a_table_head = true,
            Tag::TableRow => self.is_in_a_table_head = false,
            _ => {}
        }
        let mut children = self.children();
        let kind = match tag {
            Tag::Heading { .. } => ElementKind::Heading,
            Tag::Paragraph | Tag::HtmlBlock => ElementKind::Paragraph,
            Tag::BlockQuote(_) => ElementKind::Quotation,
            Tag::CodeBlock(_) => ElementKind::CodeBlock,
            Tag::List(None) => ElementKind::Bullets,
            Tag::List(Some(start)) => ElementKind::Numbered { start },
            Tag::Item => ElementKind::Item,
            Tag::Table(_) => ElementKind::Table,
            Tag::TableHead | Tag::TableRow => ElementKind::Row,
            Tag::TableCell if self.is_in_a_table_head => ElementKind::HeaderCell,
            Tag::TableCell => ElementKind::Cell,
            Tag::Strong => ElementKind::Strong,
            Tag::Emphasis => ElementKind::Emphasis,
            // The text of these is the address already.
            Tag::Link {
                link_type: LinkType::Autolink | LinkType::Email,
                ..
            } => return children,
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                children.push(Markup::Text(format!(" ({dest_url})")));
                return children;
            }
            _ => return children,
        };
        vec![Markup::element(kind, children)]
    }
}

/// Markdown takes the stars in `A*算法和IDA*算法` or `2*3*4` for emphasis, but a statement means them.
fn is_a_star_in_a_word(before: &str, rest: &str) -> bool {
    rest.starts_with('*') && before.ends_with(|last: char| last.is_ascii_alphanumeric())
}

/// This takes in the punctuation and the full-width forms.
fn is_chinese(character: char) -> bool {
    ('\u{3000}'..='\u{ffef}').contains(&character)
}
