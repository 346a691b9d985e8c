//! Boards that a student has written down, in a source or in a sample of input.

use std::ops::Range;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Shape};
use regex::Regex;

use crate::Language;

/// Comments and names come too, so that nothing inside them passes for a tile.
fn tokens(comment: &str) -> Regex {
    let string =
        r#"[rufb]?(?:"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#;
    Regex::new(&format!(
        r"(?<comment>{comment})|{string}|-1\b|\w+|[^\s,\[\](){{}}]"
    ))
    .unwrap()
}

static PYTHON: LazyLock<Regex> = LazyLock::new(|| tokens("#.*"));
static C_LIKE: LazyLock<Regex> = LazyLock::new(|| tokens(r"//.*|/\*(?s:.*?)\*/"));
static ROLE: LazyLock<Regex> = LazyLock::new(|| {
    let start = "start|init|begin|src|origin|source|initial|初始|起始|开始|原始";
    Regex::new(&format!(
        r"(?i)(?<goal>goal|targ|\bend|_end|final|dest|dst|\baim|solved|目标|最终|终止)|{start}"
    ))
    .unwrap()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Start,
    Unknown,
    Goal,
}

#[derive(Clone, Debug)]
pub struct Written {
    pub board: Board,
    /// The text of each cell.
    pub cells: Vec<Range<usize>>,
    /// In a source, the numbers and strings that hold the cells.
    pub tokens: Vec<Range<usize>>,
    /// As the words before it suggest.
    pub role: Role,
}

/// What each mention in `text` is of, in order.
pub fn roles(text: &str) -> impl Iterator<Item = Role> {
    ROLE.captures_iter(text).map(|found| {
        if found.name("goal").is_some() {
            Role::Goal
        } else {
            Role::Start
        }
    })
}

/// What leads up to a board that follows `text`.
pub fn statement_ending(text: &str) -> &str {
    let before = text.trim_end_matches(|c: char| c.is_whitespace() || "[({".contains(c));
    before.rsplit(['\n', ';']).next().unwrap_or_default()
}

impl Written {
    pub fn blank<'t>(&self, text: &'t str) -> &'t str {
        &text[self.cells[self.board.blank()].clone()]
    }

    fn of(
        text: &str,
        shape: Shape,
        cells: Vec<Range<usize>>,
        tokens: Vec<Range<usize>>,
    ) -> Option<Self> {
        let tile = |cell: &Range<usize>| {
            text[cell.clone()]
                .parse()
                .ok()
                .filter(|&tile| usize::from(tile) != shape.cells())
                .unwrap_or(0)
        };
        let board = Board::new(shape, &cells.iter().map(tile).collect::<Vec<u8>>()).ok()?;
        let statement = statement_ending(&text[..tokens.first()?.start]);
        Some(Self {
            board,
            cells,
            tokens,
            role: roles(statement).last().unwrap_or(Role::Unknown),
        })
    }
}

/// As a string, a list, a nested list, an initialiser or one long number.
pub fn in_source(language: Language, source: &str, shape: Shape) -> Vec<Written> {
    let pattern = if language == Language::Python {
        &PYTHON
    } else {
        &C_LIKE
    };
    let tokens = pattern
        .captures_iter(source)
        .filter(|found| found.name("comment").is_none());
    let tokens = tokens
        .filter_map(|found| found.get(0))
        .map(|found| (found.range(), cells_of_token(source, found.range(), shape)));
    let tokens: Vec<_> = tokens.collect();
    let starting_at = |at: usize| {
        let (mut cells, mut used) = (Vec::new(), Vec::new());
        for (token, more) in &tokens[at..] {
            (!more.is_empty()).then_some(())?;
            cells.extend_from_slice(more);
            used.push(token.clone());
            if cells.len() >= shape.cells() {
                break;
            }
        }
        // The 3 of `Puzzle(3, [2, 8, ...])` is no tile.
        let stands_apart = tokens[at].1.len() == 1
            && source[used[0].end..used.get(1)?.start].contains(['[', '{', '(']);
        Written::of(source, shape, cells, used).filter(|_| !stands_apart)
    };
    each_once(tokens.len(), |at| {
        starting_at(at).map(|found| (found.tokens.len(), found))
    })
}

/// Each ends its line, so that a size before it is not taken for a tile.
pub fn in_text(text: &str, shape: Shape) -> Vec<Written> {
    let all = cells_in(text, 0..text.len(), shape);
    each_once(all.len(), |at| {
        let cells = all.get(at..at + shape.cells())?.to_vec();
        let end = cells.last()?.end;
        let ends_a_line = all
            .get(at + shape.cells())
            .is_none_or(|next| text[end..next.start].contains('\n'));
        Some((
            cells.len(),
            Written::of(text, shape, cells.clone(), cells).filter(|_| ends_a_line)?,
        ))
    })
}

/// `starting_at` also says how many places the board takes.
fn each_once(
    places: usize,
    starting_at: impl Fn(usize) -> Option<(usize, Written)>,
) -> Vec<Written> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < places {
        let (length, written) = starting_at(at).unzip();
        found.extend(written);
        at += length.unwrap_or(1);
    }
    found
}

fn cells_of_token(source: &str, token: Range<usize>, shape: Shape) -> Vec<Range<usize>> {
    let text = &source[token.clone()];
    let Some(opening) = text.find(['"', '\'']).filter(|_| text.len() > 1) else {
        let is_a_number = text.bytes().all(|byte| byte.is_ascii_digit());
        return match text {
            _ if is_a_number && text.len() == shape.cells() => cells_in(source, token, shape),
            _ if is_a_number && text.len() <= 2 => vec![token],
            "-1" | "None" => vec![token],
            _ => Vec::new(),
        };
    };
    let is_triple = text.len() >= 6 && (text.ends_with("\"\"\"") || text.ends_with("'''"));
    let quotes = if is_triple { 3 } else { 1 };
    let inside = token.start + opening + quotes..token.end - quotes;
    let content = &source[inside.clone()];
    let has_a_space_for_a_blank =
        content.len() == shape.cells() && content.matches(' ').count() == 1 && content.is_ascii();
    match content {
        "" | " " => vec![inside],
        _ if has_a_space_for_a_blank => inside.map(|at| at..at + 1).collect(),
        _ => Some(cells_in(source, inside, shape))
            .filter(|cells| cells.len() <= shape.cells())
            .unwrap_or_default(),
    }
}

/// Whatever is no separator is a cell.
fn cells_in(text: &str, within: Range<usize>, shape: Shape) -> Vec<Range<usize>> {
    static CELLS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        ["[0-9]", "[0-9]+"]
            .map(|tile| Regex::new(&format!(r"\\[nrt]|-1|{tile}|[^\s,，;/|\[\]()]")).unwrap())
    });
    let found = CELLS[usize::from(shape.cells() > 10)].find_iter(&text[within.clone()]);
    let found = found.filter(|cell| !cell.as_str().starts_with('\\'));
    found
        .map(|cell| within.start + cell.start()..within.start + cell.end())
        .collect()
}
