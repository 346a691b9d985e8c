//! Reads the HTML that Markdown may hold, and in which a notebook has its tables. Only its text,
//! its pictures and the elements that the tree has a kind for are taken.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::builder::Builder;
use super::pictures::{self, Attachments};
use super::tree::{Kind, Omission};

/// Nobody reads what these hold.
const UNSEEN: [&str; 3] = ["script", "style", "title"];

/// `html` may be a mere piece, whose elements a later piece ends.
pub fn read(html: &str, attachments: &Attachments, builder: &mut Builder) {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut is_unseen = false;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                is_unseen = UNSEEN.contains(&&*name);
                start(&name, &tag, attachments, builder);
            }
            Token::EndTag(tag) => {
                is_unseen = false;
                end(&String::from_utf8_lossy(&tag.name), builder);
            }
            Token::String(text) if !is_unseen => {
                add_text(&String::from_utf8_lossy(&text.value), builder)
            }
            _ => {}
        }
    }
}

fn start(name: &str, tag: &StartTag<()>, attachments: &Attachments, builder: &mut Builder) {
    match name {
        "img" => pictures::add_by_address(&attribute(tag, "src"), attachments, builder),
        "br" => builder.text("\n"),
        "hr" => builder.element(Kind::Rule, ""),
        "svg" | "canvas" => builder.left_out(Omission::Drawing, ""),
        "script" | "iframe" | "object" | "embed" | "video" | "audio" => {
            builder.left_out(Omission::Object, &format!("<{name}>"));
        }
        "td" | "th" => {
            end_if_innermost(&Kind::PLAIN_CELL, builder);
            builder.open(Kind::Cell {
                columns: attribute(tag, "colspan").parse().unwrap_or(1),
                rows: attribute(tag, "rowspan").parse().unwrap_or(1),
            });
        }
        "tr" => {
            end_if_innermost(&Kind::PLAIN_CELL, builder);
            end_if_innermost(&Kind::Row, builder);
            builder.open(Kind::Row);
        }
        _ => {
            if let Some(kind) = kind_of(name) {
                end_if_innermost(&kind, builder);
                builder.open(kind);
            }
        }
    }
}

fn end(name: &str, builder: &mut Builder) {
    if let Some(kind) = kind_of(name) {
        builder.close(&kind);
    }
}

/// HTML lets a cell, a row, an item or a paragraph end where the next begins.
fn end_if_innermost(kind: &Kind, builder: &mut Builder) {
    if builder.innermost().map(std::mem::discriminant) == Some(std::mem::discriminant(kind)) {
        builder.close(kind);
    }
}

fn kind_of(name: &str) -> Option<Kind> {
    Some(match name {
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Kind::Heading {
            level: name[1..].parse().ok()?,
        },
        "p" | "div" | "center" | "figcaption" => Kind::Paragraph,
        "blockquote" => Kind::Aside,
        "pre" => Kind::CodeBlock,
        "li" => Kind::Item {
            marker: Kind::BULLET.to_owned(),
            indent: 0,
        },
        "table" => Kind::Table,
        "tr" => Kind::Row,
        "td" | "th" => Kind::PLAIN_CELL,
        "code" => Kind::Code,
        "b" | "strong" => Kind::Strong,
        "i" | "em" => Kind::Emphasis,
        "s" | "del" => Kind::Struck,
        "sub" => Kind::Subscript,
        "sup" => Kind::Superscript,
        _ => return None,
    })
}

/// The line ends and the indentation between tags only lay out the HTML itself.
fn add_text(text: &str, builder: &mut Builder) {
    if builder.innermost() == Some(&Kind::CodeBlock) || !text.contains('\n') {
        return builder.text(text);
    }
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    builder.text(&words.join(" "));
}

fn attribute(tag: &StartTag<()>, name: &str) -> String {
    match tag.attributes.get(name.as_bytes()) {
        Some(found) => String::from_utf8_lossy(&found.value).into_owned(),
        None => String::new(),
    }
}

/// Whether `<…>` is a comment or one of the tags that reports use, and not a type's parameter.
pub fn is_a_known_tag(tag: &str) -> bool {
    const OTHERS: [&str; 7] = ["a", "br", "font", "hr", "img", "span", "u"];
    let inside = tag.trim_start_matches(['<', '/']).to_lowercase();
    let name = inside
        .split([' ', '\n', '/', '>'])
        .next()
        .unwrap_or_default();
    inside.starts_with("!--") || kind_of(name).is_some() || OTHERS.contains(&name)
}
