//! How a board reaches a program, and how its answer comes back. The bytes do not depend on how the
//! case file was typed, because real solutions crash on a carriage return or a trailing space.

mod answer_format;
mod board_format;
mod call;
mod example;
mod invocation;
pub mod lenient;
mod line_format;
mod named;
pub mod notation;
mod output;
mod reading;
mod template;
pub(crate) mod transcript;

use std::collections::BTreeMap;
use std::sync::Arc;

use npuzzle_solver::Board;

pub use answer_format::AnswerFormat;
pub use board_format::{BoardFormat, MAX_CELLS_IN_DIGITS};
pub use call::{BadCall, Call};
pub(crate) use example::lines_matched;
pub use invocation::{Delivery, Invocation};
pub use line_format::LineFormat;
pub use named::{CalledClass, NamedConvention};
pub use output::{Answer, Crash, Ending, InputWanted, Missing, Output};
pub use reading::ReadAnswer;
pub use template::{Template, WhichBoard};

use crate::base::text::without_byte_order_mark;
use crate::puzzle::rules::Mistake;
use crate::{Digest, Language, Puzzle, Question, Rules};

#[derive(Clone, Debug)]
pub struct Convention {
    /// How a board is written in a message, and on standard input unless `stdin` says otherwise.
    pub style: BoardFormat,
    pub blank: String,
    /// The globs that the entry point may match. One that is the name of a provided file makes that
    /// file the program.
    pub entry: Vec<String>,
    /// The globs of the problem's other parts, where they differ.
    pub other_entries: Vec<String>,
    pub stdin: Option<Template>,
    /// Only an adaptation types its input.
    pub delivery: Delivery,
    pub args: Vec<Template>,
    pub files: BTreeMap<String, Template>,
    pub call: Option<Call>,
    /// The class that `call` uses, if the problem has a named convention. Then only Python is
    /// called, and it must return a string or an integer.
    pub class: Option<CalledClass>,
    pub output: AnswerFormat,
    /// In an adaptation, this reads the answer in place of `output`.
    pub lenient: Option<lenient::Lenient>,
    /// An adaptation may have a second way to give the board and the goal. The program must not be
    /// wrong in that way either.
    pub other_order: Option<Box<Convention>>,
    /// The course's own files, which are laid over the submission.
    pub provided: Arc<BTreeMap<String, Vec<u8>>>,
}

impl Convention {
    /// What a program is given for `questions`. Only standard input takes more than the first.
    pub fn encode(&self, language: Language, questions: &[Question]) -> Invocation {
        let first = questions[0];
        let call = self.call_for(language);
        let mut files = Vec::new();
        for (name, template) in &self.files {
            files.push((name.clone(), self.fill(template, first)));
        }
        Invocation {
            stdin: self.stdin_for(call, questions),
            delivery: self.delivery,
            args: self.args.iter().map(|arg| self.fill(arg, first)).collect(),
            files,
            call_values: call.map(|call| call.values(first.board, first.goal, &self.blank)),
            output_file: self.output.file.clone(),
        }
    }

    fn stdin_for(&self, call: Option<&Call>, questions: &[Question]) -> String {
        if let Some(template) = &self.stdin {
            return questions
                .iter()
                .map(|&question| self.fill(template, question))
                .collect();
        }
        if self.gives_the_board_beside_stdin(call) {
            return String::new();
        }
        self.lines(questions.iter().map(|question| question.board))
    }

    /// Whether an argument, a file or `call` holds the board.
    pub(crate) fn gives_the_board_beside_stdin(&self, call: Option<&Call>) -> bool {
        self.args.iter().any(Template::holds_the_board)
            || self.files.values().any(Template::holds_the_board)
            || call.is_some_and(|call| call.template().holds_the_board())
    }

    /// Whether the goal reaches the program too, in any way.
    pub fn gives_the_goal(&self) -> bool {
        let mut templates = self
            .stdin
            .iter()
            .chain(&self.args)
            .chain(self.files.values());
        templates.any(Template::holds_the_goal)
            || self
                .call
                .as_ref()
                .is_some_and(|call| call.template().holds_the_goal())
    }

    fn fill(&self, template: &Template, question: Question) -> String {
        template.fill(|_, placeholder| placeholder.write(question, &self.blank))
    }

    /// Finds the answer in what a run gave.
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
        let mut given = output.stdout.as_str();
        if self.call_for(language).is_some() {
            given = match &output.returned {
                Some(Answer::Text(_)) if self.output.is_printed => given,
                Some(Answer::Text(text)) => text,
                Some(other) => return other.clone(),
                // The call has done its work if the file is there.
                None if matches!(output.file, Some(Ok(_))) => "",
                None => return Answer::NeverReturned,
            };
        }
        let text = match &output.file {
            Some(Ok(text)) => without_byte_order_mark(text),
            Some(Err(names)) => {
                return Answer::Read(ReadAnswer::failed("", Mistake::NoFile(names.clone())));
            }
            None if self.output.is_plain(rules) => return Answer::Text(given.into()),
            None => given,
        };
        Answer::Read(self.output.read(rules, &self.blank, questions[0], text))
    }

    /// A right answer, in the course's words.
    pub fn expected(&self, rules: &Rules, puzzles: &[Puzzle]) -> String {
        let answers: Vec<String> = puzzles
            .iter()
            .map(|puzzle| self.output.write(rules, &self.blank, puzzle))
            .collect();
        answers.join("\n")
    }

    /// The call that a program in `language` must meet, or `None` if it runs from its start.
    pub fn call_for(&self, language: Language) -> Option<&Call> {
        if self.class.is_some() && language != Language::Python {
            return None;
        }
        self.call.as_ref()
    }

    pub fn class_for(&self, language: Language) -> Option<CalledClass> {
        if language == Language::Python {
            self.class
        } else {
            None
        }
    }

    /// A call that the problem spells out, and that every program must meet.
    pub fn own_call(&self) -> Option<&Call> {
        if self.class.is_some() {
            return None;
        }
        self.call.as_ref()
    }

    /// Whether a board is just a line, as `[input]` writes it.
    pub fn has_plain_input(&self) -> bool {
        self.stdin.is_none() && self.gives_nothing_beside_stdin()
    }

    /// Whether a board is just a line, with its goal on the next if each case has its own.
    pub fn gives_what_a_case_file_holds(&self) -> bool {
        let with_the_goal = Template::start_and_goal(self.style);
        let is_in_lines = self.stdin.as_ref().is_none_or(|own| *own == with_the_goal);
        is_in_lines && self.gives_nothing_beside_stdin()
    }

    fn gives_nothing_beside_stdin(&self) -> bool {
        self.args.is_empty() && self.files.is_empty() && self.own_call().is_none()
    }

    /// The provided file that is the program.
    pub fn driver(&self) -> Option<&String> {
        self.entry
            .iter()
            .find(|name| self.provided.contains_key(*name))
    }

    /// The name that problem.toml has for it.
    pub fn named(&self) -> NamedConvention {
        NamedConvention::of(self.class)
    }

    /// A digest of what affects a run. It leaves out the provided files, which count as part of the
    /// program.
    pub fn digest(&self) -> Digest {
        let affecting_a_run = (
            &self.style,
            &self.blank,
            &self.stdin,
            &self.delivery,
            &self.args,
            &self.files,
            &self.call,
            &self.class,
            &self.output,
            &self.lenient,
        );
        Digest::of(&format!("{affecting_a_run:?}"))
    }

    pub fn board(&self, board: Board) -> String {
        self.style.write(board, &self.blank)
    }

    /// Writes each board with a line end after it.
    pub fn lines(&self, boards: impl Iterator<Item = Board>) -> String {
        boards.map(|board| self.board(board) + "\n").collect()
    }

    /// Writes the boards as [`lines`](Self::lines) does, with a blank that a case file may have.
    pub fn case_file(&self, boards: impl Iterator<Item = Board>) -> String {
        let blank = match self.blank.as_str() {
            allowed @ ("x" | "_") => allowed,
            _ => "0",
        };
        boards
            .map(|board| self.style.write(board, blank) + "\n")
            .collect()
    }
}
