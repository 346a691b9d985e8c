//! Ways to find an answer in output that follows no format. None of them sees the right answer
//! while it reads: each is a fixed rule, which has earned its place on other boards.
//!
//! A [`Reader`] picks out a count, a chain of boards or a list of moves. A [`Claim`] is something
//! else that the program says of its answer, and `hearing` decides which claims it is held to.

mod boards;
mod chain;
mod claim;
mod comparison;
mod count;
mod gist;
mod hearing;
mod moves;
mod phrases;
mod picking;
mod reader;
mod source;
mod stated;

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

pub use boards::drawn;
pub use chain::Chain;
pub use claim::{Claim, Journey};
pub use comparison::{LinesRead, names_a_blind_search, names_an_informed_search};
pub use count::CountPlace;
pub use gist::{Gist, gist};
pub use hearing::{Ground, Objection, Said, claims_in, weigh_last_words};
pub use moves::MoveWords;
pub use phrases::{closing_denial, says_no_solution};
pub use reader::{Reader, holds_the_answer};
pub use source::{AnswerSource, all_said};
pub use stated::states;

use super::{Answer, Convention, Ending, Output, ReadAnswer};
use crate::base::text;
use crate::puzzle::rules::Mistake;
use crate::{Question, Rules};
use claim::Bearing;

/// With fewer moves, numbering looks like a count, and any board or two like a path.
pub const MIN_MOVES_TO_CONTRADICT: usize = 3;

static EXCEPTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b\w+(?:Error|Exception)\b").unwrap());

/// How the answers of one program are read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lenient {
    pub source: AnswerSource,
    #[serde(default)]
    pub lines: LinesRead,
    pub reader: Reader,
    /// The exception with which the program ends even when all is well. It is empty for a bare exit
    /// status.
    pub usual_failure: Option<String>,
    /// What else the program says of its answer, which must agree with what the reader finds.
    pub claims: Vec<Claim>,
    /// Other readers that were right on every trial board. `reader` may look in what the program
    /// prints last, which an unfinished run lacks.
    #[serde(default)]
    pub spare_readers: Vec<Reader>,
}

impl Lenient {
    /// Finds the answer in what a run gave. `own` is the problem's convention.
    pub fn decode(
        &self,
        own: &Convention,
        rules: &Rules,
        questions: &[Question],
        output: &Output,
    ) -> Answer {
        let whole = self.source.text(output).unwrap_or_default();
        let text = text::shorten(whole, source::MAX_BYTES);
        let text = self.lines.of(&text);
        if questions.len() != 1 {
            return Answer::Text(self.read_many(own, rules, questions, &text));
        }
        let question = questions[0];
        let read = if is_unfinished(output) {
            self.read_unfinished(own, rules, question, &text)
        } else {
            self.read(own, rules, question, &text, &output.stdout)
        };
        // Trials hold hundreds of readers against one output, and none of them has a claim yet.
        if self.claims.is_empty() {
            return Answer::Read(read);
        }
        Answer::Read(self.held_to_its_claims(rules, question, read, &self.all_heard(output)))
    }

    /// All that a run has said in the lines that are read, wherever it went.
    pub fn all_heard(&self, output: &Output) -> String {
        self.lines.of(&all_said(output)).into_owned()
    }

    /// Gives one line for each board. Every board is taken to have as many lines of `text`, as it
    /// has when a prompt comes before every answer.
    fn read_many(
        &self,
        own: &Convention,
        rules: &Rules,
        questions: &[Question],
        text: &str,
    ) -> String {
        let lines: Vec<&str> = text.lines().collect();
        let lines_for_each = (lines.len() / questions.len()).max(1);
        let mut answers = Vec::new();
        for (own_lines, &question) in lines.chunks(lines_for_each).zip(questions) {
            let text = own_lines.join("\n");
            let read = self.read(own, rules, question, &text, "");
            answers.push(self.held_to_its_claims(rules, question, read, &text).meant);
        }
        answers.join("\n")
    }

    /// Reads one board's answer. `text` is from this reader's source, and `printed` is standard
    /// output.
    fn read(
        &self,
        own: &Convention,
        rules: &Rules,
        question: Question,
        text: &str,
        printed: &str,
    ) -> ReadAnswer {
        let found = self.reader.read(own, rules, question, text);
        let found = found.filter(|meant| meant != "-1");
        if let Some(line) = self.refusal(found.as_deref(), question, text, printed) {
            let meant = rules.unsolvable.as_deref().unwrap_or(line);
            return ReadAnswer::translated(line.trim().into(), meant.into());
        }
        if let Some(meant) = found {
            return ReadAnswer::verbatim(&meant);
        }
        if rules.says_unsolvable(text) {
            return ReadAnswer::verbatim(text);
        }
        ReadAnswer::failed(text, Mistake::NoAnswer)
    }

    /// Reads the first thing that can only be a final answer. A search that is still running may
    /// have printed its progress, and that is none.
    fn read_unfinished(
        &self,
        own: &Convention,
        rules: &Rules,
        question: Question,
        text: &str,
    ) -> ReadAnswer {
        for reader in std::iter::once(&self.reader).chain(&self.spare_readers) {
            if let Some(meant) = reader.read(own, rules, question, text)
                && reader.is_final(&meant, question, text)
            {
                return ReadAnswer::verbatim(&meant);
            }
        }
        ReadAnswer::failed(text, Mistake::NoAnswer)
    }

    /// The line with which the program says that there is no solution, unless what was `found`
    /// outweighs it.
    fn refusal<'t>(
        &self,
        found: Option<&str>,
        question: Question,
        text: &'t str,
        printed: &'t str,
    ) -> Option<&'t str> {
        if found.is_some_and(|meant| self.reader.is_sure_of(meant, question)) {
            return None;
        }
        let is_blank = matches!(text.trim(), "" | "None");
        let said = if is_blank { printed } else { text };
        if let Some(line) = says_no_solution(said) {
            return Some(line);
        }
        if found.is_none()
            && let Some(line) = closing_denial(said)
        {
            return Some(line);
        }
        if self.source == AnswerSource::Returned && text == "None" {
            return Some(text);
        }
        None
    }

    /// What was `read` stands only if no claim in `text` contradicts it.
    fn held_to_its_claims(
        &self,
        rules: &Rules,
        question: Question,
        read: ReadAnswer,
        text: &str,
    ) -> ReadAnswer {
        let journey = Journey::of(rules, question, &read.meant);
        if journey.length < MIN_MOVES_TO_CONTRADICT || rules.says_unsolvable(&read.meant) {
            return read;
        }
        for claim in &self.claims {
            match claim.bearing(text, journey) {
                Bearing::Agrees | Bearing::Absent => {}
                Bearing::StatesAnother(count) if rules.answer.is_a_total() => {
                    return ReadAnswer::verbatim(&count.to_string());
                }
                Bearing::StatesAnother(_) | Bearing::ShowsAnIllegalPath => {
                    return ReadAnswer::failed(text, Mistake::NoAnswer);
                }
            }
        }
        read
    }

    /// Whether a run that has exited with an error counts as one that ended well.
    pub fn excuses(&self, rules: &Rules, output: &Output, answer: &Answer) -> bool {
        let Some(failure) = failure_of(output) else {
            return false;
        };
        if self.usual_failure.as_ref() == Some(&failure) {
            return true;
        }
        // Programs also report that there is no solution by a bare exit status.
        let gave_up = answer
            .meant()
            .is_some_and(|meant| rules.says_unsolvable(meant));
        failure.is_empty() && gave_up
    }
}

/// Whether the program had more to do when it came to a limit.
pub fn is_unfinished(output: &Output) -> bool {
    matches!(output.ending, Ending::Stopped(_)) || output.out_of_memory || output.went_on
}

/// The name of the exception with which a run has exited, which tells one failure from another. It
/// is empty for a bare exit status, and `None` unless the run has exited with an error.
pub fn failure_of(output: &Output) -> Option<String> {
    if !matches!(output.ending, Ending::Exited(status) if status != 0) {
        return None;
    }
    match EXCEPTION.find_iter(&output.crash_report).last() {
        Some(name) => Some(name.as_str().to_owned()),
        None => Some(String::new()),
    }
}
