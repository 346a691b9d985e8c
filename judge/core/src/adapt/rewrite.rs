//! Replaces a board that is written in a source with code that reads it from a file. Each tile is
//! replaced where it stands, so the list, array or string around it keeps its type.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::written::Written;
use crate::Language;
use crate::submission::code_only;

/// It holds the tiles, with 0 for the blank.
pub const BOARD_FILE: &str = "judge_board.txt";

/// Up to its initialiser's first value.
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?<type>[^;{}#\n]*?)(?<name>\w+)\s*(?<sizes>(?:\[[^\]]*\]\s*)*)=\s*(?<value>[{\s]*)$",
    )
    .unwrap()
});
static FIXED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(?:constexpr|const|static)\b").unwrap());

type Edit = (Range<usize>, String);

/// The sources that change. `None` for a language in which this is not done.
pub fn reading(
    language: Language,
    name: &str,
    source: &str,
    written: &Written,
) -> Option<BTreeMap<String, String>> {
    let code = code_only(language, source);
    let declaration = DECLARATION.captures(&code[..written.tokens[0].start]);
    let part = |name| {
        declaration
            .as_ref()
            .map_or("", |found| &code[found.name(name).unwrap().range()])
    };
    let is_a_char_array = language.is_c_family()
        && part("type").contains("char")
        && !part("type").contains('*')
        && !part("sizes").is_empty();
    let cast = ["byte", "short"]
        .into_iter()
        .find(|kind| language == Language::Java && part("type").contains(kind));
    let mut edits: Vec<Edit> = written
        .tokens
        .iter()
        .map(|token| {
            let value = expression(language, source, written, token, is_a_char_array);
            (
                token.clone(),
                cast.map_or(value.clone(), |kind| format!("({kind}) {value}")),
            )
        })
        .collect();

    let mut changed = BTreeMap::new();
    let source = match language {
        Language::Python => {
            changed.insert(
                "judge_board.py".into(),
                include_str!("readers/judge_board.py").into(),
            );
            edited(source, edits)
        }
        Language::Java => edited(source, edits) + "\n" + include_str!("readers/JudgeBoard.java"),
        Language::C | Language::Cpp => {
            if let Some(found) = &declaration {
                let at = found.name("type")?.start();
                let is_global = code[..at].matches('{').count() == code[..at].matches('}').count();
                if language == Language::C && is_global {
                    edits = vec![set_before_main(
                        source,
                        &code,
                        part("name"),
                        found.name("value")?.start(),
                        edits,
                    )?];
                }
                let is_in_the_way = |word: &str| word == "constexpr" || language == Language::C;
                let words = FIXED
                    .find_iter(part("type"))
                    .filter(|word| is_in_the_way(word.as_str()));
                let instead = if language == Language::C { "" } else { "const" };
                edits
                    .extend(words.map(|word| (at + word.start()..at + word.end(), instead.into())));
            }
            // A precompiled header is used only if it comes first.
            let header = source
                .find("stdc++.h")
                .filter(|&at| at < written.tokens[0].start);
            let at = header
                .and_then(|at| Some(at + source[at..].find('\n')? + 1))
                .unwrap_or(0);
            let line = source[..at].matches('\n').count() + 1;
            edits.push((
                at..at,
                format!("{}#line {line}\n", include_str!("readers/judge_board.h")),
            ));
            edited(source, edits)
        }
        Language::Rust | Language::Executable => return None,
    };
    changed.insert(name.into(), source);
    Some(changed)
}

fn edited(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| std::cmp::Reverse((range.start, range.end)));
    let mut source = source.to_owned();
    edits
        .into_iter()
        .for_each(|(range, text)| source.replace_range(range, &text));
    source
}

/// In C a global's initialiser must be constant.
fn set_before_main(
    source: &str,
    code: &str,
    name: &str,
    from: usize,
    edits: Vec<Edit>,
) -> Option<Edit> {
    let last = edits.last()?.0.end;
    let is_closed =
        |&at: &usize| code[from..at].matches('{').count() == code[from..at].matches('}').count();
    let (to, end) = (
        (last..code.len()).find(is_closed)?,
        last + code[last..].find(';')? + 1,
    );
    let value = &edited(&source[..to], edits)[from..];
    let body = format!(
        "__typeof__({name}) __judge_value = {value}; __builtin_memcpy(&{name}, &__judge_value, sizeof {name});"
    );
    Some((
        end..end,
        format!(" __attribute__((constructor)) static void __judge_start(void) {{ {body} }}"),
    ))
}

/// For one number or string.
fn expression(
    language: Language,
    source: &str,
    written: &Written,
    token: &Range<usize>,
    is_a_char_array: bool,
) -> String {
    let is_within = |token: &Range<usize>, cell: &Range<usize>| {
        token.start <= cell.start && cell.end <= token.end
    };
    let token_of = |cell: usize| {
        written
            .tokens
            .iter()
            .find(|token| is_within(token, &written.cells[cell]))
            .unwrap_or(token)
    };
    let own: Vec<_> = (0..written.cells.len())
        .filter(|&cell| is_within(token, &written.cells[cell]))
        .collect();
    let (first, blank) = (own[0], written.blank(source));
    let library = match language {
        Language::Python => "__import__('judge_board').",
        Language::Java => "JudgeBoard.",
        _ => "__judge_",
    };
    let fill = |marks: &str| format!("{library}fill({marks}, {first}, \"{blank}\")");

    if own.len() > 1 {
        let marks = own
            .iter()
            .map(|&cell| &written.cells[cell])
            .map(|cell| (cell.start - token.start..cell.end - token.start, "@".into()));
        let marks = edited(&source[token.clone()], marks.collect());
        return match language {
            _ if is_a_char_array => {
                let letters = (0..marks.len() - 2).map(|at| format!("{}[{at}]", fill(&marks)));
                format!("{{{}}}", letters.collect::<Vec<_>>().join(", "))
            }
            _ if marks.ends_with(['"', '\'']) => fill(&marks),
            _ => format!("{library}number({})", fill(&format!("\"{marks}\""))),
        };
    }
    // The blank may be of another kind than the tiles, as in `[1, 2, None]`.
    let (tile, blank) = (
        format!("{library}tile({first})"),
        &source[token_of(written.board.blank()).clone()],
    );
    let of_a_tile = &source[token_of(usize::from(written.board.blank() == 0)).clone()];
    let value = if of_a_tile.ends_with(['"', '\'']) {
        fill("\"@\"")
    } else {
        tile.clone()
    };
    match language {
        Language::Python => format!("({value} if {tile} else {blank})"),
        _ if of_a_tile.ends_with('\'') => format!("(char) ({tile} != 0 ? '0' + {tile} : {blank})"),
        _ => format!("({tile} != 0 ? {value} : {blank})"),
    }
}
