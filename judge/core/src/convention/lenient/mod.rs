//! Ways to find an answer in output that follows no format. None of them sees the right answer while
//! it reads: each is a fixed rule, which has earned its place on other boards.

mod boards;
mod chain;
mod claim;
mod count;
mod hearing;
mod moves;
mod stated;

use std::sync::LazyLock;

use npuzzle_solver::Path;
use regex::Regex;
use serde::{Deserialize, Serialize};

pub use chain::Chain;
pub use claim::{Claim, Journey};
pub use count::Place;
pub use hearing::{Ground, Objection, Said, weigh_last_words};
pub use moves::MoveWords;

use super::{Answer, Convention, Ending, Output, Reading};
use crate::base::text;
use crate::puzzle::rules::Mistake;
use crate::{AnswerKind, Puzzle, Question, Rules};
use claim::Bearing;

/// Of a longer output, the two ends are read.
const MAX_BYTES: usize = 8 << 20;
/// With fewer moves, numbering looks like a count, and any board or two like a path.
pub const MIN_MOVES_TO_CONTRADICT: usize = 3;

static NO_SOLUTION: LazyLock<Regex> = LazyLock::new(|| {
    let english = r"(?:^|[:：=])\s*(?:-1|inf)\s*$|[ui]n-?solv|impossible|unreachable|\bfail|no ?(?:\w+ )?(?:solution|path|answer|way|route|result)|n[o'’]t (?:be )?(?:found|find|solv|reach|possible|exist|have a sol)";
    let chinese = "无解|無解|不可[达解能]|[无没]法|不能[到达求]|没有?(?:可行)?(?:解|找到|路径)|找不到|未能?找到|不存在|失败";
    Regex::new(&format!("(?im){english}|{chinese}")).unwrap()
});
static DENIAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\b(?:no|not|cannot|never)\b|n['’]t\b|[不无無没未]").unwrap());
static NOTHING_TO_DO: LazyLock<Regex> = LazyLock::new(|| {
    let english = r"already|same|(?:is|equals|at) (?:the )?(?:goal|target|solved)|no (?:move|need|step)|nothing to";
    Regex::new(&format!(
        "(?i){english}|已经?[是为在处]|[无不]需|不用|相同|一致|就是|即[为是]"
    ))
    .unwrap()
});
static EXCEPTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b\w+(?:Error|Exception)\b").unwrap());

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lenient {
    pub source: Source,
    pub reader: Reader,
    /// The exception with which it ends even when all is well. Empty for a bare exit status.
    pub usual_failure: Option<String>,
    /// What else it says of its answer, which must agree with what the reader finds.
    pub claims: Vec<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    File,
    Returned,
    Printed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reader {
    /// In the problem's own format, but for the words that say there is no solution.
    Exact,
    Count(Place),
    Boards(Chain),
    Moves(MoveWords),
}

impl Source {
    pub const ALL: [Self; 3] = [Self::File, Self::Returned, Self::Printed];

    pub fn text(self, output: &Output) -> Option<&str> {
        match (self, &output.file, &output.returned) {
            (Self::File, Some(Ok(text)), _) => Some(text.trim_start_matches('\u{feff}')),
            (Self::Returned, _, Some(Answer::Text(text))) => Some(text),
            (Self::Printed, ..) => Some(&output.stdout),
            _ => None,
        }
    }
}

impl Reader {
    /// Those that find a right count or any legal path in `text`, the most trustworthy first.
    pub fn suggested_by(own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> Vec<Self> {
        let (start, mut found) = (puzzle.board, Vec::new());
        let number = rules
            .expected(puzzle)
            .parse()
            .ok()
            .filter(|_| puzzle.shortest.is_some());
        // Too many numbers are admissible for one to be picked out.
        let number = number.filter(|_| rules.answer != AnswerKind::Admissible);
        let places = number.map_or(Vec::new(), |number| Place::holding(number, text));
        let (plain, others): (Vec<_>, Vec<_>) = places
            .into_iter()
            .partition(|place| place.is_plainly_the_count(text));
        found.extend(plain.into_iter().map(Self::Count));
        if rules.answer.takes_a_search() {
            found.extend(
                Chain::leading(text, start, puzzle.goal)
                    .into_iter()
                    .map(Self::Boards),
            );
            let words = MoveWords::leading(text, own.output.words(), start, puzzle.goal);
            found.extend(words.into_iter().map(Self::Moves));
        }
        found.extend(others.into_iter().map(Self::Count));
        found
    }

    /// The answer as the rules take it. `None` if there is none, or a path that is not legal.
    pub fn read(
        &self,
        own: &Convention,
        rules: &Rules,
        question: Question,
        text: &str,
    ) -> Option<String> {
        let Question { board: start, goal } = question;
        let is_solved = start == goal;
        let path = match self {
            Self::Exact => {
                let reading = own.output.read(rules, &own.blank, question, text);
                return reading.mistake.is_none().then_some(reading.meant);
            }
            Self::Count(place) => match place.number_in(text) {
                Some(number) if !is_solved || place.is_labelled() => {
                    return Some(number.to_string());
                }
                number if !NOTHING_TO_DO.is_match(text) => return number.map(|n| n.to_string()),
                _ => None,
            },
            Self::Boards(chain) => chain.path_in(text, start, goal),
            Self::Moves(words) => {
                Some(words.path_in(text)).filter(|path| is_solved || !path.is_empty())
            }
        };
        let path =
            path.or_else(|| (is_solved && NOTHING_TO_DO.is_match(text)).then(Path::default))?;
        match rules.answer.is_a_path() {
            true => Some(path.to_string()),
            false => (start.replay(&path) == Ok(goal)).then(|| path.len().to_string()),
        }
    }

    pub fn reads_a_path(&self) -> bool {
        matches!(self, Self::Boards(_) | Self::Moves(_))
    }

    pub fn finds(&self, own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> bool {
        self.read(own, rules, puzzle.question(), text)
            .is_some_and(|meant| rules.accepts(puzzle, meant.trim_ascii()))
    }
}

/// Whether any reader finds it. That may be by chance, so it is evidence only for a hint.
pub fn holds_the_answer(own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> bool {
    let readers = Reader::suggested_by(own, rules, puzzle, text);
    readers
        .iter()
        .any(|reader| reader.finds(own, rules, puzzle, text))
}

/// All that a run has said, wherever it went.
pub fn all_said(output: &Output) -> String {
    let texts = Source::ALL
        .into_iter()
        .filter_map(|source| source.text(output));
    let mut texts: Vec<_> = texts.map(|text| text::shorten(text, MAX_BYTES)).collect();
    // A call may return what it has printed.
    texts.dedup();
    texts.join("\n")
}

/// What else a program says of the right answers that were read from it, or why they are not its answers.
pub fn claims_in(own: &Convention, rules: &Rules, all: &[Said]) -> Result<Vec<Claim>, Objection> {
    let mut claims = Vec::new();
    if !rules.answer.takes_a_search() {
        return Ok(claims);
    }
    // Where only the path is asked for, a count beside it is no answer.
    if rules.answer == AnswerKind::Steps || own.output.count.is_some() {
        claims.extend(hearing::weigh_counts(all)?);
    }
    claims.extend(hearing::weigh_paths(all)?);
    Ok(claims)
}

/// The number of moves in an answer as the rules take it, which is a count or a path.
pub fn length_of(meant: &str) -> Option<usize> {
    meant
        .parse()
        .ok()
        .or_else(|| Some(meant.parse::<Path>().ok()?.len()))
}

/// Whether the output has a count in words that is this one.
pub fn states(text: &str, count: usize) -> bool {
    stated::statements(text)
        .values()
        .any(|stated| stated.counts.contains(&(count as i64)))
}

/// The last line that says so.
pub fn says_no_solution(text: &str) -> Option<&str> {
    NO_SOLUTION
        .is_match(text)
        .then(|| text.lines().rfind(|line| NO_SOLUTION.is_match(line)))?
}

/// At the end of output that holds no answer at all, any denial says that there is none.
pub fn closing_denial(text: &str) -> Option<&str> {
    text.trim_end()
        .lines()
        .next_back()
        .filter(|line| DENIAL.is_match(line))
}

/// How a run that has exited with an error is told from one with another.
pub fn failure_of(output: &Output) -> Option<String> {
    let name = || {
        EXCEPTION
            .find_iter(&output.crash_report)
            .last()
            .map_or("", |name| name.as_str())
    };
    matches!(output.ending, Ending::Exited(status) if status != 0).then(|| name().to_owned())
}

impl Lenient {
    pub fn decode(
        &self,
        own: &Convention,
        rules: &Rules,
        questions: &[Question],
        output: &Output,
    ) -> Answer {
        let text = text::shorten(self.source.text(output).unwrap_or_default(), MAX_BYTES);
        let &[question] = questions else {
            // As many lines for each board, as a prompt before every answer makes.
            let lines: Vec<_> = text.lines().collect();
            let each = lines
                .chunks((lines.len() / questions.len()).max(1))
                .zip(questions);
            let answers = each.map(|(lines, &question)| {
                let text = lines.join("\n");
                let reading = self.read(own, rules, question, &text, "");
                self.held_to_its_claims(rules, question, reading, &text)
                    .meant
            });
            return Answer::Text(answers.collect::<Vec<_>>().join("\n"));
        };
        let reading = self.read(own, rules, question, &text, &output.stdout);
        // Trials hold hundreds of readers against one output, and none of them has a claim yet.
        if self.claims.is_empty() {
            return Answer::Read(reading);
        }
        Answer::Read(self.held_to_its_claims(rules, question, reading, &all_said(output)))
    }

    fn held_to_its_claims(
        &self,
        rules: &Rules,
        question: Question,
        reading: Reading,
        text: &str,
    ) -> Reading {
        let length = length_of(&reading.meant).unwrap_or(0);
        if length < MIN_MOVES_TO_CONTRADICT || rules.says_unsolvable(&reading.meant) {
            return reading;
        }
        let journey = Journey {
            start: question.board,
            goal: question.goal,
            length,
        };
        for claim in &self.claims {
            match claim.bearing(text, journey) {
                Bearing::Agrees | Bearing::Absent => {}
                Bearing::StatesAnother(count) if rules.answer == AnswerKind::Steps => {
                    return Reading {
                        said: count.to_string(),
                        meant: count.to_string(),
                        mistake: None,
                    };
                }
                Bearing::StatesAnother(_) | Bearing::ShowsAnIllegalPath => {
                    return Reading::failed(text, Mistake::NoAnswer);
                }
            }
        }
        reading
    }

    fn read(
        &self,
        own: &Convention,
        rules: &Rules,
        question: Question,
        text: &str,
        printed: &str,
    ) -> Reading {
        let found = self
            .reader
            .read(own, rules, question, text)
            .filter(|meant| meant != "-1");
        // Other text may speak of failure too: a prompt, or a second search that gave up.
        let is_sure = |meant: &str| match (&self.reader, meant.parse::<Path>()) {
            (Reader::Exact, _) => false,
            (Reader::Count(place), _) => place.is_labelled() && meant != "0",
            (_, Ok(path)) => !path.is_empty() && question.board.replay(&path) == Ok(question.goal),
            _ => true,
        };
        let is_blank = ["", "None"].contains(&text.trim());
        let said = if is_blank { printed } else { text };
        let refusal = says_no_solution(said)
            .or(closing_denial(said).filter(|_| found.is_none()))
            .or((self.source == Source::Returned && text == "None").then_some(text))
            .filter(|_| !found.as_deref().is_some_and(is_sure));
        match (refusal, found) {
            (Some(line), _) => {
                let meant = rules.unsolvable.as_deref().unwrap_or(line).into();
                Reading {
                    said: line.trim().into(),
                    meant,
                    mistake: None,
                }
            }
            (_, Some(meant)) => Reading {
                said: meant.clone(),
                meant,
                mistake: None,
            },
            _ if rules.says_unsolvable(text) => Reading {
                said: text.into(),
                meant: text.into(),
                mistake: None,
            },
            _ => Reading::failed(text, Mistake::NoAnswer),
        }
    }

    /// Programs also report that there is no solution by their exit status.
    pub fn excuses(&self, rules: &Rules, output: &Output, answer: &Answer) -> bool {
        failure_of(output).is_some_and(|failure| {
            let gave_up = answer
                .meant()
                .is_some_and(|meant| rules.says_unsolvable(meant));
            self.usual_failure.as_ref() == Some(&failure) || failure.is_empty() && gave_up
        })
    }
}

/// From the start, or from the end if it is negative. Past the last, it is the last.
fn nth<T>(mut all: Vec<T>, index: isize) -> Option<T> {
    let last = all.len().checked_sub(1)?;
    let at = if index < 0 {
        all.len().saturating_sub(index.unsigned_abs())
    } else {
        last.min(index as usize)
    };
    Some(all.swap_remove(at))
}

/// Its letters alone, and the same for `1 move` as for `2 moves`.
fn label(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphabetic());
    words
        .map(|word| word.to_lowercase().trim_end_matches('s').to_owned())
        .collect()
}
