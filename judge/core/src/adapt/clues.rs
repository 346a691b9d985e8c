//! What a program's source suggests about its input and output. Clues only order the search: an
//! adaptation is fixed by what the program does.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use npuzzle_solver::{Board, Shape};
use regex::Regex;

use super::written::{self, BoardRole, WrittenBoard};
use crate::language::code::{Code, Edit, Token, TokenKind, edited};
use crate::language::{EndOfInput, Signs, SourceFacts};
use crate::submission::names;
use crate::{Language, Submission};

const MAX_INPUT_FILES: usize = 3;
const LONGEST_FILE_NAME: usize = 99;

/// What makes a sleep take no time, when it is put before the argument.
const NO_TIME: &str = "0 * ";

// These five patterns read the words within a string, and not code.

/// A single word may be put into a prompt, as in `read("goal")`.
static REQUEST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)输入|enter|input|type|[:：]|^\w+$").unwrap());
static OF_A_SIZE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)size|dimension|number of|\bn\b\s*[:=：(]|阶|维|大小|规模|行数|边长").unwrap()
});
static DATA_FILE: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"(?<name>[\w\-][\w\-. ]*\.(?i:txt|in|out|dat|csv|log))";
    Regex::new(&format!(r#"["'](?<folders>[^"'\n]*[/\\])?{name}["']"#)).unwrap()
});
static MODE_FOR_WRITING: LazyLock<Regex> = LazyLock::new(|| Regex::new("^[wa][bt+]*$").unwrap());
static OF_AN_OUTPUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)out|result|answer|solution|结果|输出").unwrap());

/// A number near a word for the blank. A student may say this anywhere: in a constant's name, in a
/// prompt or in a comment. So it is looked for in the whole text.
static NUMBER_CALLED_THE_BLANK: LazyLock<Regex> = LazyLock::new(|| {
    let word = "(?:blank|empty|space|hole|空)";
    let after = format!(r"{word}[^\n\d]{{0,12}}?(-1|9|16)\b");
    let before = format!(r"(-1|\b9|\b16)\b[^\n\d]{{1,20}}?{word}");
    Regex::new(&format!("(?i){after}|{before}")).unwrap()
});

pub struct SourceClues {
    /// The student's own sources, with no sleeps and no paths from their own computer.
    pub sources: BTreeMap<String, String>,
    /// The boards that are written in them, each after its file's name. The likeliest start is
    /// first.
    pub boards: Vec<(String, WrittenBoard)>,
    pub reads_stdin: bool,
    /// It opens standard input anew, where its waits cannot be seen.
    pub reopens_stdin: bool,
    pub reads_arguments: bool,
    pub opens_files: bool,
    pub writes_a_file: bool,
    pub input_files: Vec<String>,
    pub output_file: Option<String>,
    /// When it wants more input than it has, it surely ends with an error that says so.
    pub tells_when_starved: bool,
    pub splits_at_commas: bool,
    pub evaluates_input: bool,
    pub asks_for_a_size: bool,
    pub asks_for_the_goal: bool,
    pub asks_for_the_goal_first: bool,
    pub blanks: Vec<PossibleBlank>,
}

/// A way in which a program may want the blank to be written.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct PossibleBlank {
    pub text: String,
    /// The search tries what costs least first.
    pub cost: u32,
}

impl SourceClues {
    pub fn of(submission: &Submission, shape: Shape) -> Self {
        let language = submission.language;
        let mut facts = Vec::new();
        let mut codes = Vec::new();
        let mut sources = BTreeMap::new();
        for name in submission.used.iter().chain(&submission.companions) {
            if !submission.provided.contains(name)
                && let Some(own_facts) = submission.facts(name)
            {
                let code = language.code(&submission.sources[name]);
                sources.insert(name.clone(), portable(&code));
                facts.push(own_facts);
                codes.push(code);
            }
        }
        let any_file = |test: fn(&SourceFacts) -> bool| facts.iter().any(|facts| test(facts));

        let boards = written_boards(submission, &sources, shape);
        let has_the_goal = boards
            .iter()
            .any(|(_, board)| board.role == BoardRole::Goal);
        let prompts = prompts(&codes);
        let requests = prompts.iter().filter(|prompt| REQUEST.is_match(prompt));
        let asked_for: Vec<BoardRole> = requests.flat_map(|text| written::roles(text)).collect();
        let files = NamedFiles::of(language, &codes);
        let minds_the_end = matches!(language.row().end_of_input, EndOfInput::IsAnError { .. });
        let writes_a_file = |code| !lines_that_write(language, code).is_empty();
        Self {
            reads_stdin: any_file(|facts| facts.reads_input),
            reopens_stdin: codes.iter().any(reopens_stdin),
            reads_arguments: any_file(|facts| facts.reads_arguments),
            opens_files: any_file(|facts| facts.opens_files),
            writes_a_file: codes.iter().any(writes_a_file),
            input_files: files.read.into_iter().take(MAX_INPUT_FILES).collect(),
            output_file: files.written.into_iter().next(),
            tells_when_starved: minds_the_end && !any_file(|facts| facts.may_hide_the_end_of_input),
            splits_at_commas: codes.iter().any(may_split_at_commas),
            evaluates_input: any_file(|facts| facts.evaluates_text),
            asks_for_a_size: any_file(|facts| facts.reads_a_size)
                || prompts.iter().any(|prompt| OF_A_SIZE.is_match(prompt)),
            asks_for_the_goal: asked_for.contains(&BoardRole::Goal) && !has_the_goal,
            asks_for_the_goal_first: asked_for.first() == Some(&BoardRole::Goal),
            blanks: possible_blanks(&codes, &boards, &sources),
            boards,
            sources,
        }
    }

    pub fn has_written(&self, board: Board) -> bool {
        let mut boards = self.boards.iter();
        boards.any(|(_, written)| written.board == board)
    }

    /// The board that the source calls its goal.
    pub fn goal(&self) -> Option<Board> {
        let mut boards = self.boards.iter();
        let (_, goal) = boards.find(|(_, board)| board.role == BoardRole::Goal)?;
        Some(goal.board)
    }
}

/// Undoes what [`portable`] does to the sleeps.
pub fn with_its_sleeps(source: &str) -> String {
    source.replace(&format!("sleep({NO_TIME}"), "sleep(")
}

/// The source with sleeps that take no time, with keys that can be typed, and with no folders before
/// the names of its data files.
fn portable(code: &Code) -> String {
    let mut edits = Vec::new();
    for call in code.find_all("sleep|usleep (") {
        let name = code.tokens[call.start];
        let bracket = code.tokens[call.end - 1];
        // After a type or `def`, it is the definition of the student's own.
        let is_a_call = code.is_first_on_its_line(call.start)
            || matches!(code.text_before(call.start), "." | ";" | "{" | ")");
        if is_a_call && name.touches(&bracket) {
            edits.push(Edit {
                range: bracket.end()..bracket.end(),
                text: NO_TIME.to_owned(),
            });
        }
    }
    edits.extend(keys_made_typed(code));
    for string in strings(code) {
        let paths = DATA_FILE.captures_iter(string.text);
        for folders in paths.filter_map(|path| path.name("folders")) {
            edits.push(Edit {
                range: string.start + folders.start()..string.start + folders.end(),
                text: String::new(),
            });
        }
    }
    edited(code.source, edits)
}

/// Our `getch` gives Enter at once, which suits a pause. Where its key is used, as at a menu, the
/// working copy takes one that is typed.
fn keys_made_typed(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    if !code.source.contains("<conio.h>") {
        return edits;
    }
    for call in code.find_all("getch|_getch|getche|_getche ( )") {
        let name = code.tokens[call.start];
        if matches!(code.text_before(call.start), "=" | "(" | "return") {
            edits.push(Edit {
                range: name.start..name.end(),
                text: "__judge_typed_key".to_owned(),
            });
        }
    }
    edits
}

fn reopens_stdin(code: &Code) -> bool {
    code.has_any(&["*open|read ( 0", "stdin . fileno"])
        || strings(code).any(|string| string.contents() == "/dev/stdin")
}

fn strings<'c, 's>(code: &'c Code<'s>) -> impl Iterator<Item = &'c Token<'s>> {
    let tokens = code.tokens.iter();
    tokens.filter(|token| token.kind == TokenKind::String)
}

/// The contents of each string that has only one line.
fn prompts<'s>(codes: &[Code<'s>]) -> Vec<&'s str> {
    let all = codes.iter().flat_map(strings).map(Token::contents);
    all.filter(|text| !text.contains('\n')).collect()
}

fn written_boards(
    submission: &Submission,
    sources: &BTreeMap<String, String>,
    shape: Shape,
) -> Vec<(String, WrittenBoard)> {
    let mut boards = Vec::new();
    for (name, source) in sources {
        for board in written::in_source(submission.language, source, shape) {
            boards.push((name.clone(), board));
        }
    }
    boards.sort_by_key(|(name, board)| (board.role, *name != submission.entry));
    boards
}

/// The data files that a program names, without their folders, in the order in which it names them.
#[derive(Default)]
struct NamedFiles {
    read: Vec<String>,
    written: Vec<String>,
}

impl NamedFiles {
    fn of(language: Language, codes: &[Code]) -> Self {
        let mut files = Self::default();
        for code in codes {
            let lines_that_write = lines_that_write(language, code);
            for string in strings(code) {
                for path in DATA_FILE.captures_iter(string.text) {
                    let name = path["name"].to_owned();
                    if !files.has_room_for(&name) {
                        continue;
                    }
                    if lines_that_write.contains(&string.line) || OF_AN_OUTPUT.is_match(&name) {
                        files.written.push(name);
                    } else {
                        files.read.push(name);
                    }
                }
            }
        }
        files
    }

    fn has_room_for(&self, name: &String) -> bool {
        let is_known = self.read.contains(name) || self.written.contains(name);
        !is_known && !names::is_unsafe(name) && name.len() <= LONGEST_FILE_NAME
    }
}

/// The numbers of the lines that seem to open a file for writing.
fn lines_that_write(language: Language, code: &Code) -> BTreeSet<u32> {
    let modes = strings(code).filter(|string| MODE_FOR_WRITING.is_match(string.contents()));
    let mut lines: BTreeSet<u32> = modes.map(|mode| mode.line).collect();
    for signs in [&Signs::COMMON, &language.row().signs] {
        for pattern in signs.writes_a_file {
            lines.extend(code.last_tokens_of(pattern).iter().map(|token| token.line));
        }
    }
    lines
}

/// The sign is a loose one, since it only makes a try with commas cheaper. It is a comma that
/// stands in quotes or between two strings, a format with one, or the word for one anywhere in the
/// text.
fn may_split_at_commas(code: &Code) -> bool {
    let is_a_separator = |text: &str| matches!(text, "," | ", ") || text.contains("%d,");
    let is_a_list_of_strings = |three: &[Token]| {
        three[0].kind == TokenKind::String
            && three[1].text == ","
            && three[2].kind == TokenKind::String
            && three[0].line == three[2].line
    };
    strings(code).any(|string| is_a_separator(string.contents()))
        || code.tokens.windows(3).any(is_a_list_of_strings)
        || code.source.contains("逗号")
        || code.source.contains("comma")
}

/// Each comes once, at the least cost that any clue gives it.
fn possible_blanks(
    codes: &[Code],
    boards: &[(String, WrittenBoard)],
    sources: &BTreeMap<String, String>,
) -> Vec<PossibleBlank> {
    let mut blanks = Vec::new();
    let mut add = |text: &str, cost: u32| {
        let text = text.to_owned();
        blanks.push(PossibleBlank { text, cost });
    };

    let mut cost_of_zero = 0;
    for (file, board) in boards {
        let blank = board.blank(&sources[file]);
        if !matches!(blank, "" | "None") {
            add(blank, 0);
            cost_of_zero = 1;
        }
    }
    add("0", cost_of_zero);
    add("x", 6);

    for code in codes {
        for string in strings(code) {
            match string.contents() {
                usual @ ("x" | "_" | "*") => add(usual, 1),
                rare @ ("X" | "#" | "b" | "B" | "e" | "-" | ".") => add(rare, 3),
                _ => {}
            }
        }
        for (number, tokens) in [("-1", "- 1"), ("9", "9"), ("16", "16")] {
            if code.has(&format!("==|!= {tokens}")) || code.has(&format!("*index ( {tokens}")) {
                add(number, 2);
            }
        }
        for found in NUMBER_CALLED_THE_BLANK.captures_iter(code.source) {
            let (_, [number]) = found.extract();
            add(number, 1);
        }
    }
    blanks.sort();
    blanks.dedup_by(|later, cheapest| later.text == cheapest.text);
    blanks
}
