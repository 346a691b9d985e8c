//! Reads Markdown. A link becomes its text, followed by its address as text.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use super::builder::Builder;
use super::html;
use super::pictures::{self, Attachments};
use super::tree::Kind;

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_MATH);

/// What is to be done at the end of something that has begun.
enum Ending {
    Nothing,
    Close(Kind),
    Write(String),
    LeaveTheList,
    ReadTheHtml,
    /// The text that stands for a picture is not shown beside it.
    LeaveThePicture,
}

struct MarkdownReader<'r> {
    builder: &'r mut Builder,
    attachments: &'r Attachments,
    endings: Vec<Ending>,
    /// For each list that is open, this has the number of its next item, if it has numbers.
    lists: Vec<Option<u64>>,
    /// The lines so far of a block of HTML.
    html: String,
}

pub fn read(markdown: &str, attachments: &Attachments, builder: &mut Builder) {
    let mut reader = MarkdownReader {
        builder,
        attachments,
        endings: Vec::new(),
        lists: Vec::new(),
        html: String::new(),
    };
    for (event, range) in Parser::new_ext(markdown, EXTENSIONS).into_offset_iter() {
        let (before, rest) = markdown.split_at(range.start);
        if event == Event::Start(Tag::Emphasis) && is_a_star_in_a_word(before, rest) {
            reader.builder.text("*");
            reader.endings.push(Ending::Write("*".to_owned()));
        } else {
            reader.take(event);
        }
    }
    reader.builder.close_all();
}

impl MarkdownReader<'_> {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => {
                let ending = self.start(tag);
                self.endings.push(ending);
            }
            Event::End(_) => self.end(),
            _ if matches!(self.endings.last(), Some(Ending::LeaveThePicture)) => {}
            Event::Text(text) if matches!(self.endings.last(), Some(Ending::ReadTheHtml)) => {
                self.html.push_str(&text)
            }
            Event::Text(text) => self.builder.text(&text),
            Event::Code(code) => self.builder.element(Kind::Code, &code),
            Event::InlineMath(formula) | Event::DisplayMath(formula) => {
                self.builder.element(Kind::Formula, formula.trim())
            }
            Event::Html(line) => self.html.push_str(&line),
            // Markdown takes the brackets of `vector<int>` for a tag, but the student means them.
            Event::InlineHtml(tag) if !html::is_a_known_tag(&tag) => self.builder.text(&tag),
            Event::InlineHtml(tag) => html::read(&tag, self.attachments, self.builder),
            // Students draw a board as three lines, and their editors keep those apart.
            Event::SoftBreak | Event::HardBreak => self.builder.text("\n"),
            Event::Rule => self.builder.element(Kind::Rule, ""),
            // These come from extensions that are not turned on.
            Event::FootnoteReference(_) | Event::TaskListMarker(_) => {}
        }
    }

    fn start(&mut self, tag: Tag) -> Ending {
        let kind = match tag {
            Tag::Heading { level, .. } => Kind::Heading {
                level: level as usize,
            },
            Tag::Paragraph => Kind::Paragraph,
            Tag::BlockQuote(_) => Kind::Aside,
            Tag::CodeBlock(_) => Kind::CodeBlock,
            Tag::Item => Kind::Item {
                marker: self.next_marker(),
                indent: 0,
            },
            Tag::Table(_) => Kind::Table,
            Tag::TableHead | Tag::TableRow => Kind::Row,
            Tag::TableCell => Kind::PLAIN_CELL,
            Tag::Strong => Kind::Strong,
            Tag::Emphasis => Kind::Emphasis,
            Tag::Strikethrough => Kind::Struck,
            Tag::List(first_number) => {
                self.lists.push(first_number);
                return Ending::LeaveTheList;
            }
            Tag::HtmlBlock => return Ending::ReadTheHtml,
            Tag::Image { dest_url, .. } => {
                pictures::add_by_address(&dest_url, self.attachments, self.builder);
                return Ending::LeaveThePicture;
            }
            // The text of these is the address already.
            Tag::Link {
                link_type: LinkType::Autolink | LinkType::Email,
                ..
            } => return Ending::Nothing,
            Tag::Link { dest_url, .. } if !dest_url.starts_with('#') => {
                return Ending::Write(format!(" ({dest_url})"));
            }
            _ => return Ending::Nothing,
        };
        self.builder.open(kind.clone());
        Ending::Close(kind)
    }

    fn end(&mut self) {
        match self.endings.pop() {
            Some(Ending::Close(kind)) => self.builder.close(&kind),
            Some(Ending::Write(text)) => self.builder.text(&text),
            Some(Ending::LeaveTheList) => {
                self.lists.pop();
            }
            Some(Ending::ReadTheHtml) => html::read(
                &std::mem::take(&mut self.html),
                self.attachments,
                self.builder,
            ),
            Some(Ending::Nothing | Ending::LeaveThePicture) | None => {}
        }
    }

    fn next_marker(&mut self) -> String {
        let Some(Some(number)) = self.lists.last_mut() else {
            return Kind::BULLET.to_owned();
        };
        let marker = format!("{number}.");
        *number += 1;
        marker
    }
}

/// Markdown takes the stars in `A*算法和IDA*算法` or `2*3*4` for emphasis, but a report means them.
fn is_a_star_in_a_word(before: &str, rest: &str) -> bool {
    rest.starts_with('*') && before.ends_with(|last: char| last.is_ascii_alphanumeric())
}
