//! From `[input]`, `[program]` and `[output]` to a convention. What cannot work is refused here,
//! before anything runs.

use std::collections::BTreeMap;

use npuzzle_solver::Shape;
use serde::Deserialize;
use toml::Spanned;

use super::document::{checked, checked_if_given};
use super::error::{LocatedFlaw, ManifestFlaw};
use super::names::file_name;
use super::output_table::OutputTable;
use super::text_value::{OneOrMore, Text};
use crate::convention::{
    AnswerFormat, BoardFormat, Call, CalledClass, MAX_CELLS_IN_DIGITS, NamedConvention, Template,
    notation,
};
use crate::puzzle::Goals;
use crate::{Convention, Delivery, Rules};

const MAX_BLANK_CHARS: usize = 8;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InputTable {
    style: Option<InputStyle>,
    blank: Option<Spanned<Text>>,
    #[serde(default)]
    pub many: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum InputStyle {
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

/// All that problem.toml says of a convention.
pub struct ConventionTables<'a> {
    pub named: NamedConvention,
    pub input: &'a InputTable,
    pub program: &'a ProgramTable,
    pub output: &'a OutputTable,
}

/// Whether a board can be written with nothing between its tiles, and why not.
#[derive(Clone, Copy, PartialEq)]
enum Digits {
    Possible,
    TilesTooLarge,
    BlankTooLong,
}

impl ConventionTables<'_> {
    pub fn resolve(&self, rules: &Rules, goals: Goals) -> Result<Convention, LocatedFlaw> {
        let shape = goals.shape();
        let program = self.program;
        let input_files: Vec<&String> = program.files.keys().collect();
        let output = self.output.resolve(rules, &input_files)?;
        // A direction does not say which of two blanks has moved.
        if shape.blanks() > 1 && rules.answer.is_a_path() && !output.is_boards(rules) {
            return Err(ManifestFlaw::TwoBlanksWithoutBoards.into());
        }
        let blank = self.input.blank(rules, shape, &output)?;
        let digits = Digits::of(shape, &blank);
        let style = self.input.style(digits)?;

        let entry = checked_if_given(&program.entry, entry_globs)?;
        let stdin = checked_if_given(&program.stdin, |Text(text)| template(text, digits))?;
        let args = program.args(digits)?;
        let files = program.files(digits)?;
        let mut call = checked_if_given(&program.call, |Text(text)| call(text, digits))?;
        // A call that is spelt out takes the place of a named convention's.
        let mut class = None;
        if call.is_none() {
            class = self.named.class();
            call = class.and_then(|class| call_of_class(class, style, digits));
        }

        let mut convention = Convention {
            delivery: Delivery::AtOnce,
            style,
            blank,
            entry: entry.unwrap_or_default(),
            other_entries: Vec::new(),
            stdin,
            args,
            files,
            call,
            class,
            output,
            lenient: None,
            other_order: None,
            provided: Default::default(),
        };
        // Without the key `stdin`, a board that goes nowhere else goes to standard input.
        if let Some(written) = &program.stdin
            && !gives_the_board(&convention)
        {
            return Err(ManifestFlaw::NoBoardIsGiven.at(written.span().start));
        }
        if goals.is_any() {
            give_the_goal(&mut convention)?;
        }
        Ok(convention)
    }
}

impl Digits {
    fn of(shape: Shape, blank: &str) -> Self {
        if shape.cells() > MAX_CELLS_IN_DIGITS {
            Self::TilesTooLarge
        } else if blank.chars().count() != 1 {
            Self::BlankTooLong
        } else {
            Self::Possible
        }
    }
}

impl InputTable {
    fn blank(
        &self,
        rules: &Rules,
        shape: Shape,
        output: &AnswerFormat,
    ) -> Result<String, LocatedFlaw> {
        let Some(written) = &self.blank else {
            return Ok("0".into());
        };
        let Text(blank) = written.get_ref();
        let has_a_good_length = (1..=MAX_BLANK_CHARS).contains(&blank.chars().count());
        let is_a_tile = blank
            .parse()
            .is_ok_and(|tile| (1..shape.cells()).contains(&tile));
        let breaks_a_string = blank.contains(char::is_control) || blank.contains(['"', '\\']);
        let cannot_be_read_back = output.is_boards(rules) && notation::has_a_gap(blank);
        if !has_a_good_length || is_a_tile || breaks_a_string || cannot_be_read_back {
            return Err(ManifestFlaw::BadBlank.at(written.span().start));
        }
        Ok(blank.clone())
    }

    fn style(&self, digits: Digits) -> Result<BoardFormat, ManifestFlaw> {
        match self.style {
            Some(InputStyle::Digits) => match digits {
                Digits::Possible => Ok(BoardFormat::Digits),
                Digits::TilesTooLarge => Err(ManifestFlaw::DigitsAboveTenCells),
                Digits::BlankTooLong => Err(ManifestFlaw::AmbiguousDigits),
            },
            None if digits == Digits::Possible => Ok(BoardFormat::Digits),
            Some(InputStyle::Spaced) | None => Ok(BoardFormat::Spaced),
        }
    }
}

impl ProgramTable {
    fn args(&self, digits: Digits) -> Result<Vec<Template>, LocatedFlaw> {
        let mut args = Vec::new();
        for arg in &self.args {
            args.push(checked(arg, |Text(text)| template(text, digits))?);
        }
        Ok(args)
    }

    fn files(&self, digits: Digits) -> Result<BTreeMap<String, Template>, LocatedFlaw> {
        let mut files = BTreeMap::new();
        for (name, written) in &self.files {
            let name = file_name(name).map_err(|flaw| flaw.at(written.span().start))?;
            let contents = checked(written, |Text(text)| template(text, digits))?;
            files.insert(name, contents);
        }
        Ok(files)
    }
}

fn template(text: &str, digits: Digits) -> Result<Template, ManifestFlaw> {
    let template = Template::parse(text).map_err(ManifestFlaw::UnknownPlaceholder)?;
    let has_digits = template
        .placeholders()
        .any(|placeholder| placeholder.style == BoardFormat::Digits);
    if has_digits && digits != Digits::Possible {
        return Err(ManifestFlaw::AmbiguousDigits);
    }
    if text.contains('\0') {
        return Err(ManifestFlaw::UnknownPlaceholder("\0".into()));
    }
    Ok(template)
}

fn call(text: &str, digits: Digits) -> Result<Call, ManifestFlaw> {
    let in_one_line = template(&text.replace('\n', " "), digits)?;
    Call::new(in_one_line).map_err(ManifestFlaw::BadCall)
}

fn call_of_class(class: CalledClass, style: BoardFormat, digits: Digits) -> Option<Call> {
    let placeholder = match style {
        BoardFormat::Digits => "digits",
        _ => "spaced",
    };
    call(&class.call(placeholder), digits).ok()
}

/// Where the board is just a line, the goal is the next. Any other convention must say where it is.
fn give_the_goal(convention: &mut Convention) -> Result<(), ManifestFlaw> {
    if convention.has_plain_input() {
        convention.stdin = Some(Template::start_and_goal(convention.style));
    }
    if !convention.gives_the_goal() {
        return Err(ManifestFlaw::NoGoalIsGiven);
    }
    Ok(())
}

fn gives_the_board(convention: &Convention) -> bool {
    let stdin = convention.stdin.as_ref();
    stdin.is_some_and(Template::holds_the_board)
        || convention.gives_the_board_beside_stdin(convention.call.as_ref())
}

fn entry_globs(given: &OneOrMore) -> Result<Vec<String>, ManifestFlaw> {
    let written = match given {
        OneOrMore::One(glob) => std::slice::from_ref(glob),
        OneOrMore::More(globs) => globs,
    };
    let mut globs = Vec::new();
    for glob in written {
        let glob = file_name(glob.trim_start_matches("provided/"))?;
        if let Err(error) = globset::Glob::new(&glob) {
            return Err(ManifestFlaw::BadPattern(error.kind().to_string()));
        }
        globs.push(glob);
    }
    Ok(globs)
}
