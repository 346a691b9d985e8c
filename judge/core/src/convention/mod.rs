//! How a board reaches a program, and how its answer comes back. The bytes do not depend on how the
//! case file was typed, because real solutions crash on a carriage return or a trailing space.

mod call;
mod example;
mod interface;
mod invocation;
pub mod lenient;
pub mod notation;
mod output;
mod reading;
mod template;

use std::collections::BTreeMap;
use std::sync::Arc;

use npuzzle_solver::Board;

pub use call::{BadCall, Call};
pub use interface::{CalledClass, Interface};
pub use invocation::Invocation;
pub use output::{Answer, Crash, Ending, Missing, Output};
pub use reading::{AnswerFormat, Reading};
pub use template::{Form, Template};

use crate::puzzle::rules::Mistake;
use crate::{Digest, Language, Puzzle, Question, Rules};

#[derive(Clone, Debug)]
pub struct Convention {
    /// Of a board on standard input, unless `stdin` says otherwise, and of one in a message.
    pub style: Form,
    pub blank: String,
    /// Globs. One that is the name of a provided file makes that the program.
    pub entry: Vec<String>,
    /// Those of the problem's other parts, where they differ.
    pub other_entries: Vec<String>,
    pub stdin: Option<Template>,
    pub args: Vec<Template>,
    pub files: BTreeMap<String, Template>,
    pub call: Option<Call>,
    /// What the call is of, if the problem names an interface. Then only Python is called, and must
    /// return a string or an integer.
    pub class: Option<CalledClass>,
    pub output: AnswerFormat,
    /// Reads the answer in place of `output`, for a program that has been adapted to.
    pub lenient: Option<lenient::Lenient>,
    /// A second way to give the board and the goal to such a program, in which it must not be wrong either.
    pub other_order: Option<Box<Convention>>,
    /// The course's own files, which are laid over the submission.
    pub provided: Arc<BTreeMap<String, Vec<u8>>>,
}

impl Convention {
    /// Only standard input takes more than one board.
    pub fn encode(&self, language: Language, questions: &[Question]) -> Invocation {
        let fill_with = |template: &Template, question: Question| {
            template.fill(|_, found| {
                let board = if found.is_goal {
                    question.goal
                } else {
                    question.board
                };
                found.form.write(board, &self.blank)
            })
        };
        let first = questions[0];
        let fill = |template: &Template| fill_with(template, first);
        let call = self.call_for(language);
        let mut others = self
            .args
            .iter()
            .chain(self.files.values())
            .chain(call.map(Call::template));
        Invocation {
            stdin: match &self.stdin {
                Some(template) => questions
                    .iter()
                    .map(|&question| fill_with(template, question))
                    .collect(),
                None if others.any(Template::holds_the_board) => String::new(),
                None => self.lines(questions.iter().map(|question| question.board)),
            },
            args: self.args.iter().map(fill).collect(),
            files: self
                .files
                .iter()
                .map(|(name, text)| (name.clone(), fill(text)))
                .collect(),
            call_values: call.map(|call| call.values(first.board, first.goal, &self.blank)),
            output_file: self.output.file.clone(),
        }
    }

    pub fn decode(
        &self,
        language: Language,
        rules: &Rules,
        questions: &[Question],
        output: &Output,
    ) -> Answer {
        if let Some(lenient) = &self.lenient {
            return lenient.decode(self, rules, questions, output);
        }
        let given = match (self.call_for(language), &output.returned) {
            (None, _) => &output.stdout,
            (_, Some(Answer::Text(text))) => text,
            // It has done its work if the file is there.
            (_, None) if matches!(output.file, Some(Ok(_))) => "",
            (_, other) => return other.clone().unwrap_or(Answer::NeverReturned),
        };
        let text = match &output.file {
            Some(Err(names)) => {
                return Answer::Read(Reading::failed("", Mistake::NoFile(names.clone())));
            }
            // Windows programs often write a byte-order mark.
            Some(Ok(text)) => text.trim_start_matches('\u{feff}'),
            None if self.output.is_plain(rules) => return Answer::Text(given.into()),
            None => given,
        };
        Answer::Read(self.output.read(rules, &self.blank, questions[0], text))
    }

    /// A right answer, in the course's words.
    pub fn expected(&self, rules: &Rules, puzzles: &[Puzzle]) -> String {
        let answers = puzzles
            .iter()
            .map(|puzzle| self.output.write(rules, &self.blank, puzzle));
        answers.collect::<Vec<_>>().join("\n")
    }

    pub fn call_for(&self, language: Language) -> Option<&Call> {
        self.call
            .as_ref()
            .filter(|_| self.class.is_none() || language == Language::Python)
    }

    pub fn class_for(&self, language: Language) -> Option<CalledClass> {
        self.class.filter(|_| language == Language::Python)
    }

    /// One that the problem spells out, and that every program must meet.
    pub fn own_call(&self) -> Option<&Call> {
        self.call.as_ref().filter(|_| self.class.is_none())
    }

    /// Whether a board is just a line, as `[input]` writes it.
    pub fn has_plain_input(&self) -> bool {
        self.stdin.is_none()
            && self.args.is_empty()
            && self.files.is_empty()
            && self.own_call().is_none()
    }

    /// The provided file that is the program.
    pub fn driver(&self) -> Option<&String> {
        self.entry
            .iter()
            .find(|name| self.provided.contains_key(*name))
    }

    /// As problem.toml spells it.
    pub fn interface(&self) -> Interface {
        Interface::of(self.class)
    }

    /// The provided files count as part of the program.
    pub fn digest(&self) -> Digest {
        let Self {
            style,
            blank,
            stdin,
            args,
            files,
            call,
            class,
            output,
            lenient,
            ..
        } = self;
        Digest::of(&format!(
            "{:?}",
            (
                style, blank, stdin, args, files, call, class, output, lenient
            )
        ))
    }

    pub fn board(&self, board: Board) -> String {
        self.style.write(board, &self.blank)
    }

    /// Each board with a line end after it.
    pub fn lines(&self, boards: impl Iterator<Item = Board>) -> String {
        boards.map(|board| self.board(board) + "\n").collect()
    }

    /// The same with a blank that a case file may have.
    pub fn case_file(&self, boards: impl Iterator<Item = Board>) -> String {
        let blank = Some(&*self.blank)
            .filter(|blank| ["x", "_"].contains(blank))
            .unwrap_or("0");
        boards
            .map(|board| self.style.write(board, blank) + "\n")
            .collect()
    }
}
