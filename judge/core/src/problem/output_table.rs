//! The `[output]` table. What cannot work is refused here, before anything runs.

use npuzzle_solver::Move;
use regex::{Regex, RegexBuilder};
use serde::Deserialize;
use toml::Spanned;

use super::document::checked_if_given;
use super::error::{LocatedFlaw, ManifestFlaw};
use super::names::file_name;
use super::text_value::OneOrMore;
use crate::Rules;
use crate::convention::notation::{self, Mover, Moves};
use crate::convention::{AnswerFormat, LineFormat};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OutputTable {
    file: Option<Spanned<String>>,
    find: Option<Spanned<String>>,
    moves: Option<Spanned<OneOrMore>>,
    mover: Mover,
    count: Option<Spanned<String>>,
    cost: Option<Spanned<String>>,
    expanded: Option<Spanned<String>>,
    line: Option<Spanned<String>>,
    printed: bool,
    sorted: bool,
}

impl OutputTable {
    /// `input_files` are the names of the files that a program is given.
    pub fn resolve(
        &self,
        rules: &Rules,
        input_files: &[&String],
    ) -> Result<AnswerFormat, LocatedFlaw> {
        let file = checked_if_given(&self.file, |name| output_file(name, input_files))?;
        let find = checked_if_given(&self.find, |text| pattern(text))?;
        let count = checked_if_given(&self.count, |text| pattern(text))?;
        let cost = checked_if_given(&self.cost, |text| pattern(text))?;
        let expanded = checked_if_given(&self.expanded, |text| pattern(text))?;
        let moves = checked_if_given(&self.moves, |given| moves(given, rules))?;
        let mut format = AnswerFormat {
            file,
            find,
            count,
            cost,
            line: None,
            is_printed: self.printed,
            is_sorted: self.sorted,
            expanded,
            moves: moves.unwrap_or_default(),
            mover: self.mover,
        };
        // A number has no lines, and a part that asks for one may inherit this key.
        if format.is_boards(rules) || rules.answer.is_a_path() {
            format.line = checked_if_given(&self.line, |text| line(text, &format, rules))?;
        }
        if let Some(line) = &format.line {
            format.find = Some(line.find().clone());
        }
        Ok(format)
    }
}

/// The line takes the place of `find`.
fn line(text: &str, format: &AnswerFormat, rules: &Rules) -> Result<LineFormat, ManifestFlaw> {
    let moves = if format.is_boards(rules) {
        &Moves::Boards
    } else {
        &format.moves
    };
    match LineFormat::parse(text, moves) {
        Some(line) if format.find.is_none() => Ok(line),
        _ => Err(ManifestFlaw::BadLine),
    }
}

fn output_file(written: &str, input_files: &[&String]) -> Result<String, ManifestFlaw> {
    let name = file_name(written)?;
    if input_files.contains(&&name) {
        return Err(ManifestFlaw::OutputIsAnInput(name));
    }
    Ok(name)
}

fn pattern(text: &str) -> Result<Regex, ManifestFlaw> {
    let pattern = match RegexBuilder::new(text).multi_line(true).build() {
        Ok(pattern) => pattern,
        Err(error) => {
            // The lines before the last only quote the pattern.
            let message = error.to_string();
            let last_line = message.lines().last().unwrap_or_default();
            let reason = last_line.trim_start_matches("error: ");
            return Err(ManifestFlaw::BadPattern(reason.into()));
        }
    };
    // The whole match counts as a group too.
    if pattern.captures_len() < 2 {
        return Err(ManifestFlaw::PatternWithoutGroup);
    }
    Ok(pattern)
}

fn moves(given: &OneOrMore, rules: &Rules) -> Result<Moves, ManifestFlaw> {
    match given {
        OneOrMore::One(name) => match name.as_str() {
            "boards" => Ok(Moves::Boards),
            "tiles" => Ok(Moves::Tiles),
            "udlr" => Ok(Moves::Letters),
            _ => Err(ManifestFlaw::BadMoves),
        },
        OneOrMore::More(words) => Ok(Moves::Words(move_words(words, rules)?)),
    }
}

/// There must be four words. None may be a path in the other three, and the answer for an
/// unsolvable board may not be a path in them all.
fn move_words(written: &[String], rules: &Rules) -> Result<[String; 4], ManifestFlaw> {
    let trimmed: Vec<String> = written.iter().map(|word| word.trim().to_owned()).collect();
    let Ok(words) = <[String; 4]>::try_from(trimmed) else {
        return Err(ManifestFlaw::BadMoves);
    };
    if words.iter().any(String::is_empty) {
        return Err(ManifestFlaw::BadMoves);
    }
    let meanings = Mover::Blank.meanings(&words);
    for (word, step) in meanings {
        let mut others = meanings.to_vec();
        others.retain(|&(_, other)| other != step);
        if is_a_path_in(word, &others) {
            return Err(ManifestFlaw::ClashingWord(word.into()));
        }
    }
    if let Some(unsolvable) = &rules.unsolvable
        && is_a_path_in(unsolvable, &meanings)
    {
        return Err(ManifestFlaw::ClashingWord(unsolvable.clone()));
    }
    Ok(words)
}

fn is_a_path_in(text: &str, meanings: &[(&str, Move)]) -> bool {
    let letters = notation::read_words(text, meanings);
    letters.mistake.is_none() && !letters.value.is_empty()
}
