//! The ways by which a board may reach a program. Each is a root of the search, which then adds
//! what is typed.

mod arguments;
mod files;
mod in_source;

use std::collections::BTreeMap;

use npuzzle_solver::Board;

use super::attempt::InputAttempt;
use super::clues::SourceClues;
use super::script::{self, BoardStyle, Boards};
use super::{Adaptation, renaming};
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::Change;
use crate::submission::purpose;
use crate::{Delivery, Language, Part, Puzzle, Submission};

const COST_OF_PROMPTS: u32 = 2;
/// A program may read in a way that its source does not show, and then its wait does.
const COST_OF_AN_UNSEEN_READ: u32 = 4;

/// All that decides which routes are worth a try.
pub struct Routes<'a> {
    pub part: &'a Part,
    pub submission: &'a Submission,
    pub clues: &'a SourceClues,
    /// The goal that the program is taken to head for, which may not be the problem's.
    pub goal: Board,
}

impl Routes<'_> {
    /// The problem's own route comes first.
    pub fn all(&self) -> Vec<InputAttempt> {
        let own = self.own();
        let mut all = vec![InputAttempt::by(own.clone(), 0)];
        if own.is_called {
            all.extend(self.by_other_names(&own));
        }
        let has_a_driver = self.part.terms.convention.driver().is_some();
        if has_a_driver || (own.is_called && !self.is_a_script()) {
            return all;
        }

        let bare = Adaptation {
            delivery: self.delivery_to_a_script(),
            ..without_input(&own)
        };
        all.extend(self.by_what_it_reads(&bare));
        // It may still take what the problem's other arguments say, such as the search to use.
        let mut args = own.args.clone();
        args.retain(|arg| !arg.holds_the_board());
        if self.clues.reads_arguments && !args.is_empty() {
            all.extend(self.by_what_it_reads(&Adaptation {
                args,
                ..bare.clone()
            }));
        }
        all.extend(arguments::attempts(self, &bare));
        all.extend(self.by_prompts(&own));
        all
    }

    /// The style of the problem's own input, if that is just a line.
    pub fn own_style(&self) -> Option<BoardStyle> {
        let convention = &self.part.terms.convention;
        if !convention.has_plain_input() || convention.call_for(self.submission.language).is_some()
        {
            return None;
        }
        if convention.style == BoardFormat::Digits {
            Some(BoardStyle::DIGITS)
        } else {
            Some(BoardStyle::SPACED)
        }
    }

    /// Every way to write the boards that is worth a try.
    pub fn boards(&self) -> Vec<Boards> {
        script::boards(self.clues, self.goal.shape(), self.may_give_the_goal())
    }

    /// A program that is told its goal cannot be said to head for a wrong one.
    pub fn may_give_the_goal(&self) -> bool {
        self.goal == self.part.oracle.goal()
    }

    /// Whether the entry point does something when it is run, and does not just define things.
    fn is_a_script(&self) -> bool {
        let entry = &self.submission.entry;
        match self.submission.sources.get(entry) {
            Some(source) => purpose::is_program(entry, source),
            None => true,
        }
    }

    /// The problem's own convention, with the sources that the clues have made portable.
    fn own(&self) -> Adaptation {
        let own = &self.part.terms.convention;
        let mut sources = BTreeMap::new();
        for (name, source) in &self.clues.sources {
            if self.submission.sources[name] != *source {
                sources.insert(name.clone(), source.clone());
            }
        }
        let is_called = own.call_for(self.submission.language).is_some();
        Adaptation {
            changes: Vec::new(),
            sources,
            is_called,
            calls_the_search: false,
            blank: own.blank.clone(),
            stdin: self.own_stdin(),
            // A call is read from standard input, which must be a file for that.
            delivery: if is_called {
                Delivery::AtOnce
            } else {
                self.delivery_to_a_script()
            },
            args: own.args.clone(),
            files: own.files.clone(),
            output_file: self.clues.output_file.clone().or(own.output.file.clone()),
            lenient: None,
            other_order: None,
        }
    }

    fn delivery_to_a_script(&self) -> Delivery {
        if self.clues.reopens_stdin {
            Delivery::AtOnce
        } else {
            Delivery::Typed
        }
    }

    fn own_stdin(&self) -> Template {
        let own = &self.part.terms.convention;
        if let Some(stdin) = &own.stdin {
            return stdin.clone();
        }
        let question = Puzzle::solved(self.goal).question();
        if own
            .encode(self.submission.language, &[question])
            .stdin
            .is_empty()
        {
            return Template::default();
        }
        Template::default()
            .then(own.style, WhichBoard::Start)
            .text("\n")
    }

    /// What the problem calls may be there under another name.
    fn by_other_names(&self, own: &Adaptation) -> Vec<InputAttempt> {
        let mut all = Vec::new();
        let entry = &self.submission.entry;
        let terms = &self.part.terms;
        if self.submission.language == Language::Python
            && let Some(source) = self.clues.sources.get(entry)
            && let Some(call) = &terms.convention.call
        {
            let taken = &self.part.called_functions;
            for (code, change) in renaming::guesses(source, call, terms.rules.answer, taken) {
                let mut route = own.clone();
                route
                    .sources
                    .insert(entry.clone(), format!("{source}{code}"));
                route.changes.push(change);
                all.push(InputAttempt::by(route, 0));
            }
        }
        all
    }

    /// It may read its board from standard input, from its own source, or from a file.
    fn by_what_it_reads(&self, bare: &Adaptation) -> Vec<InputAttempt> {
        let mut all = Vec::new();
        if self.clues.reads_stdin {
            all.push(InputAttempt::with_nothing_typed(bare.clone(), 0));
        } else if !self.clues.reads_arguments {
            all.push(InputAttempt::with_nothing_typed(
                bare.clone(),
                COST_OF_AN_UNSEEN_READ,
            ));
        }
        all.extend(in_source::attempts(self, bare));
        all.extend(files::attempts(self, bare));
        all
    }

    /// It may ask for each of the problem's arguments in turn.
    fn by_prompts(&self, own: &Adaptation) -> Option<InputAttempt> {
        // With one argument, that is one of the usual ways to read a board.
        if !self.clues.reads_stdin || own.args.len() <= 1 {
            return None;
        }
        let mut lines = Template::default();
        for arg in &own.args {
            lines = lines.and(arg).text("\n");
        }
        let route = Adaptation {
            changes: vec![Change::Prompted],
            stdin: lines.and(&own.stdin),
            args: Vec::new(),
            ..own.clone()
        };
        Some(InputAttempt::by(route, COST_OF_PROMPTS))
    }
}

/// The program is run as a script, and is given nothing.
fn without_input(own: &Adaptation) -> Adaptation {
    let mut changes = Vec::new();
    if own.is_called {
        changes.push(Change::NotCalled);
    }
    Adaptation {
        changes,
        is_called: false,
        stdin: Template::default(),
        args: Vec::new(),
        files: BTreeMap::new(),
        ..own.clone()
    }
}
