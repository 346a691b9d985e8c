//! The messages that the page is sent. Its `check/news.js` has the same types.

use std::collections::BTreeMap;

use npuzzle_core::show::render::line::{self, Line};
use npuzzle_core::show::render::page_search::SearchData;
use serde::Serialize;
use serde_json::Value;

use super::statement::Markup;

/// In JSON, a message is an object whose only key is the variant's name.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    Words(Words),
    Problem(Description),
    /// A check or a hunt begins, and so many cases will follow.
    Start {
        cases: usize,
    },
    Notes(Vec<PageLine>),
    Case(Box<JudgedCase>),
    Conclusion(Conclusion),
    /// The cases are over, and the runs that follow are for this.
    Stage(Stage),
    /// It takes the place of any earlier advice.
    Advice(Vec<PageLine>),
    /// This is what `judge check --format json` prints.
    Report(Value),
    Search(Box<DrawnSearch>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Hints,
    Watching,
}

/// The page's own words, in one language.
#[derive(Serialize)]
pub struct Words {
    pub lang: &'static str,
    pub labels: BTreeMap<&'static str, String>,
    pub languages: Vec<LangChoice>,
}

#[derive(Serialize)]
pub struct LangChoice {
    pub code: &'static str,
    pub name: String,
}

/// What a student reads of a problem.
#[derive(Serialize)]
pub struct Description {
    pub title: String,
    /// This is empty if the problem has no statement.
    pub statement: Vec<Markup>,
    pub starters: Vec<StarterFile>,
    pub samples: Vec<PageLine>,
    pub limits: String,
    /// This is the example in the box where a board is typed.
    pub board: Option<String>,
}

#[derive(Serialize)]
pub struct StarterFile {
    pub name: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct JudgedCase {
    /// Cases are counted from 1, across all the parts.
    pub number: usize,
    /// This letter stands for the verdict. It is `None` if that is in doubt.
    pub letter: Option<char>,
    pub heading: PageLine,
    /// This is `None` if the case was not run.
    pub details: Option<RunDetails>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunDetails {
    pub message: Option<String>,
    /// Each row has a label and a value: the input, what is expected, and so on.
    pub rows: Vec<Vec<PageLine>>,
    /// These quote what the program printed, or how it crashed.
    pub quoted: Vec<PageLine>,
    pub failing_line: Option<FailingLine>,
    /// This is the puzzle to replay, as both pages take it.
    pub puzzle: Option<Value>,
    pub board: Option<String>,
    /// This is the program's path, if it gave one.
    pub path: Option<String>,
}

/// The line of one of the editor's files at which Python has given up.
#[derive(Serialize)]
pub struct FailingLine {
    pub file: String,
    /// Lines are counted from 1.
    pub line: usize,
    pub message: String,
}

/// The verdict of a check or a hunt, or why there is none.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Conclusion {
    pub verdict: Vec<PageLine>,
    pub notes: Vec<PageLine>,
    pub compile_errors: Vec<PageLine>,
    pub failing_line: Option<FailingLine>,
    /// There is a row of cells for each group of cases.
    pub groups: Vec<Vec<PageLine>>,
}

/// The search of one part.
#[derive(Serialize)]
pub struct DrawnSearch {
    pub data: SearchData,
    /// This is the text of the file that takes the boards.
    pub source: Option<String>,
}

/// A [`Line`] as the page takes it.
#[derive(Serialize)]
pub struct PageLine(Vec<PageSpan>);

#[derive(Serialize)]
struct PageSpan {
    text: String,
    style: StyleName,
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum StyleName {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Note,
    Wanted,
    Unwanted,
}

impl PageLine {
    pub fn of(line: &Line) -> Self {
        let mut spans: Vec<PageSpan> = line.spans().iter().map(PageSpan::of).collect();
        // A table pads its last column too, and those spaces could make the page scroll sideways.
        while spans.last().is_some_and(PageSpan::is_padding) {
            spans.pop();
        }
        Self(spans)
    }

    pub fn of_each(lines: &[Line]) -> Vec<Self> {
        lines.iter().map(Self::of).collect()
    }
}

impl PageSpan {
    fn of(span: &line::Span) -> Self {
        let style = match span.style {
            line::STRONG => StyleName::Strong,
            line::FAINT => StyleName::Faint,
            line::GOOD => StyleName::Good,
            line::BAD => StyleName::Bad,
            line::NOTE => StyleName::Note,
            line::WANTED => StyleName::Wanted,
            line::UNWANTED => StyleName::Unwanted,
            _ => StyleName::Plain,
        };
        let text = span.text.clone();
        Self { text, style }
    }

    fn is_padding(&self) -> bool {
        self.style == StyleName::Plain && self.text.trim_end_matches(' ').is_empty()
    }
}
