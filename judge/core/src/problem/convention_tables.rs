//! `[input]`, `[program]` and `[output]`. What cannot work is refused here, before anything runs.

use std::collections::BTreeMap;

use npuzzle_solver::Move;
use npuzzle_solver::Shape;
use regex::{Regex, RegexBuilder};
use serde::Deserialize;
use toml::Spanned;

use super::ManifestFlaw::{
    *, {self},
};
use super::text_value::{OneOrMore, Text};
use crate::convention::notation::{
    Mover, Moves, {self},
};
use crate::convention::{AnswerFormat, Call, Form, Interface, Template};
use crate::submission::names;
use crate::{Convention, Rules};

const MAX_BLANK_CHARS: usize = 8;

/// With the place in the text where it is, if it has one.
pub type Located = (ManifestFlaw, Option<usize>);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InputTable {
    style: Option<Style>,
    blank: Option<Spanned<Text>>,
    #[serde(default)]
    pub many: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Style {
    Digits,
    Spaced,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProgramTable {
    entry: Option<Spanned<OneOrMore>>,
    stdin: Option<Spanned<Text>>,
    args: Vec<Spanned<Text>>,
    files: BTreeMap<String, Spanned<Text>>,
    call: Option<Spanned<Text>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OutputTable {
    file: Option<Spanned<String>>,
    find: Option<Spanned<String>>,
    moves: Option<Spanned<OneOrMore>>,
    mover: Mover,
    count: Option<Spanned<String>>,
}

pub fn resolve(
    rules: &Rules,
    shape: Shape,
    interface: Interface,
    input: &InputTable,
    program: &ProgramTable,
    output: &OutputTable,
) -> Result<Convention, Located> {
    let format = answer_format(output, rules, program)?;
    let blank =
        within(&input.blank, |text| blank(&text.0, rules, shape, &format))?.unwrap_or("0".into());
    let has_large_tiles = shape.cells() > 10;
    let may_run_together = !has_large_tiles && blank.chars().count() == 1;
    let (style, placeholder) = match (input.style, may_run_together) {
        (Some(Style::Digits), false) if has_large_tiles => return Err((DigitsAboveTenCells, None)),
        (Some(Style::Digits), false) => return Err((AmbiguousDigits, None)),
        (Some(Style::Digits) | None, true) => (Form::Digits, "digits"),
        _ => (Form::Spaced, "spaced"),
    };
    let template = |Text(text): &Text| {
        let template = Template::parse(text).map_err(UnknownPlaceholder)?;
        match template
            .placeholders()
            .any(|found| found.form == Form::Digits)
        {
            true if !may_run_together => Err(AmbiguousDigits),
            _ if text.contains('\0') => Err(UnknownPlaceholder("\0".into())),
            _ => Ok(template.clone()),
        }
    };
    let call =
        |Text(text): &Text| Call::new(template(&Text(text.replace('\n', " ")))?).map_err(BadCall);
    let class = interface.class().filter(|_| program.call.is_none());
    let of_the_class = class.and_then(|class| call(&Text(class.call(placeholder))).ok());
    let file =
        |(name, text): (&String, _)| at(text, |text| Ok((file_name(name)?, template(text)?)));
    let convention = Convention {
        style,
        blank,
        entry: within(&program.entry, entry)?.unwrap_or_default(),
        other_entries: Vec::new(),
        stdin: within(&program.stdin, template)?,
        args: program
            .args
            .iter()
            .map(|arg| at(arg, template))
            .collect::<Result<_, _>>()?,
        files: program.files.iter().map(file).collect::<Result<_, _>>()?,
        call: within(&program.call, call)?.or(of_the_class),
        class,
        output: format,
        lenient: None,
        other_order: None,
        provided: Default::default(),
    };
    let Convention {
        stdin,
        args,
        files,
        call,
        ..
    } = &convention;
    let mut all = stdin
        .iter()
        .chain(args)
        .chain(files.values())
        .chain(call.iter().map(Call::template));
    let is_given = all.any(Template::holds_the_board);
    within(&program.stdin, |_| {
        is_given.then_some(()).ok_or(NoBoardIsGiven)
    })?;
    drop(all);
    Ok(convention)
}

fn at<T, U>(
    value: &Spanned<T>,
    read: impl FnOnce(&T) -> Result<U, ManifestFlaw>,
) -> Result<U, Located> {
    read(value.get_ref()).map_err(|flaw| (flaw, Some(value.span().start)))
}

fn within<T, U>(
    value: &Option<Spanned<T>>,
    read: impl FnOnce(&T) -> Result<U, ManifestFlaw>,
) -> Result<Option<U>, Located> {
    value.as_ref().map(|value| at(value, read)).transpose()
}

fn answer_format(
    output: &OutputTable,
    rules: &Rules,
    program: &ProgramTable,
) -> Result<AnswerFormat, Located> {
    let file = |name: &String| match file_name(name)? {
        name if program.files.contains_key(&name) => Err(OutputIsAnInput(name)),
        name => Ok(name),
    };
    Ok(AnswerFormat {
        file: within(&output.file, file)?,
        find: within(&output.find, |text| pattern(text))?,
        count: within(&output.count, |text| pattern(text))?,
        moves: within(&output.moves, |given| moves(given, rules))?.unwrap_or_default(),
        mover: output.mover,
    })
}

fn blank(
    text: &str,
    rules: &Rules,
    shape: Shape,
    format: &AnswerFormat,
) -> Result<String, ManifestFlaw> {
    let is_a_tile = text
        .parse()
        .is_ok_and(|tile| (1..shape.cells()).contains(&tile));
    let is_awkward = text.contains(|c: char| c.is_control() || "\"\\".contains(c))
        || format.is_boards(rules) && notation::has_a_gap(text);
    let is_short = (1..=MAX_BLANK_CHARS).contains(&text.chars().count());
    (is_short && !is_a_tile && !is_awkward)
        .then(|| text.to_owned())
        .ok_or(BadBlank)
}

fn entry(given: &OneOrMore) -> Result<Vec<String>, ManifestFlaw> {
    let globs = match given {
        OneOrMore::One(glob) => std::slice::from_ref(glob),
        OneOrMore::More(globs) => globs,
    };
    let checked = |glob: &String| {
        let glob = file_name(glob.trim_start_matches("provided/"))?;
        globset::Glob::new(&glob)
            .map(|_| glob)
            .map_err(|error| BadPattern(error.kind().to_string()))
    };
    globs.iter().map(checked).collect()
}

fn file_name(name: &str) -> Result<String, ManifestFlaw> {
    let is_usable = |plain: &String| {
        !plain.is_empty() && plain.len() <= 255 && !names::is_unsafe(plain) && !name.ends_with('/')
    };
    names::join("", name)
        .filter(is_usable)
        .ok_or_else(|| BadFileName(name.into()))
}

fn pattern(text: &str) -> Result<Regex, ManifestFlaw> {
    match RegexBuilder::new(text).multi_line(true).build() {
        Ok(pattern) if pattern.captures_len() > 1 => Ok(pattern),
        Ok(_) => Err(PatternWithoutGroup),
        Err(error) => {
            let said = error.to_string();
            Err(BadPattern(
                said.lines()
                    .last()
                    .unwrap_or_default()
                    .trim_start_matches("error: ")
                    .into(),
            ))
        }
    }
}

fn moves(given: &OneOrMore, rules: &Rules) -> Result<Moves, ManifestFlaw> {
    let words: [String; 4] = match given {
        OneOrMore::One(name) if name == "boards" => return Ok(Moves::Boards),
        OneOrMore::One(name) if name == "tiles" => return Ok(Moves::Tiles),
        OneOrMore::One(name) if name == "udlr" => return Ok(Moves::Letters),
        OneOrMore::One(_) => return Err(BadMoves),
        OneOrMore::More(words) => words
            .iter()
            .map(|word| word.trim().to_owned())
            .collect::<Vec<_>>()
            .try_into()
            .or(Err(BadMoves))?,
    };
    if words.contains(&String::new()) {
        return Err(BadMoves);
    }
    let all: Vec<_> = words.iter().map(String::as_str).zip(Move::ALL).collect();
    let is_a_path_in = |text: &str, words: &[_]| matches!(notation::read_words(text, words), (path, None) if !path.is_empty());
    let clashes = |index: &usize| {
        is_a_path_in(
            &words[*index],
            &[&all[..*index], &all[index + 1..]].concat(),
        )
    };
    let unsolvable = rules
        .unsolvable
        .as_ref()
        .filter(|word| is_a_path_in(word, &all));
    match (0..4)
        .find(clashes)
        .map(|index| &words[index])
        .or(unsolvable)
    {
        Some(word) => Err(ClashingWord(word.clone())),
        None => Ok(Moves::Words(words)),
    }
}
