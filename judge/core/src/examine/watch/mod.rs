//! Follows a program's search step by step, and says what it is. `docs/instructors/method.md` gives
//! the reasoning and its limits.
//!
//! ```text
//! boards ─run→ record ─each variable→ trace ─replay→ explain ─→ Watched
//! ```
//!
//! Only this file and `following.rs` run anything.

mod boards;
mod explain;
mod finding;
mod following;
mod hints;
mod opening;
mod record;
mod trace;

use std::sync::OnceLock;
use std::time::Duration;

pub use finding::{
    Algorithm, Breach, Departure, Drawing, DrawnNode, FalseCount, HeuristicName, Overestimate,
    Rank, Ranked, Search, SearchFault, Watched, WatchedBoard,
};
pub use hints::{SearchFlaw, SearchHint};
pub use opening::{Course, Followed, HeuristicValue, Knowledge, OpenList, Opening, Rule, Waiting};
pub use record::Line;

use crate::base::recorder::Recorder;
use crate::run::executor::Executor;
use crate::submission::SourcePlace;
use crate::{Limits, Part, Puzzle, Question, Submission, Terms};
use boards::textbook::Task;
use boards::{BOARDS_OF_EVERY_PROGRAM, Ladder};
use explain::Context;
use record::{Extent, Recording};

/// This follows a search of several hundred boards in every variable.
const USUAL_LOOKS: usize = 900;
/// This is for a board that a person has chosen, which may be deep.
const MANY_LOOKS: usize = 20_000;
/// The recorder stops a program by its steps. This is only for one that takes long over each.
const MOST_CPU: Duration = Duration::from_secs(12);
const OUTPUT_BYTES: u64 = 64 << 20;
const EXTRA_MEMORY_BYTES: u64 = 512 << 20;
/// A search that has held this many boards in all its runs shows no more on further ones.
const PLENTY_OF_BOARDS: usize = 1_200;
/// A program is accused only on the strength of so many runs.
const SEVERAL: usize = 2;

/// Holds the boards, which are the same for every program of a class.
pub struct Watcher<'a> {
    part: &'a Part,
    ladder: OnceLock<Ladder<'a>>,
}

/// A program that is ready to be watched.
pub struct Watchable<'s, E> {
    pub executor: E,
    /// Those on which it is run, which adapting may have changed.
    pub terms: &'s Terms,
    pub working_copy: &'s Submission,
    pub as_sent: &'s Submission,
}

impl<'a> Watcher<'a> {
    pub fn new(part: &'a Part) -> Self {
        let ladder = OnceLock::new();
        Self { part, ladder }
    }

    /// The recorder with which a program is built, to be watched with or without `another` board.
    pub fn recorder(&self, another: Option<&Puzzle>) -> Recorder {
        Recorder {
            shape: self.part.oracle.goal().shape(),
            looks: if another.is_some() {
                MANY_LOOKS
            } else {
                USUAL_LOOKS
            },
        }
    }

    /// With `another` board, that is the one that is drawn.
    pub fn watch<E: Executor>(
        &self,
        mut program: Watchable<E>,
        another: Option<&Puzzle>,
    ) -> Result<Watched, E::Error> {
        let ladder = self.ladder();
        let rules = &self.part.terms.rules;
        let mut recordings = self.climb(ladder, &mut program)?;
        if recordings.is_empty() {
            return Ok(Watched::default());
        }
        let another = match another {
            Some(puzzle) => Some(program.record(Task::of(&puzzle.with_cost(rules.measure())))?),
            None => None,
        };
        let context = Context {
            method: self.part.method,
            rules,
            distance: &|board, cost| ladder.distance(board, cost),
            locate: &|line| program.locate(line),
        };
        Ok(explain::explain(&mut recordings, another, &context))
    }

    fn ladder(&self) -> &Ladder<'a> {
        self.ladder.get_or_init(|| Ladder::new(self.part))
    }

    fn climb<E: Executor>(
        &self,
        ladder: &Ladder,
        program: &mut Watchable<E>,
    ) -> Result<Vec<Recording>, E::Error> {
        let mut recordings: Vec<Recording> = Vec::new();
        for rung in ladder.rungs() {
            let mut held = 0;
            for &task in &rung.tasks {
                let recording = program.record(task)?;
                // This board is too deep for the program, and the others have shown all of it.
                if !recording.is_whole() && are_several_and_whole(&recordings) {
                    return Ok(recordings);
                }
                held += recording.boards_held();
                recordings.push(recording);
                if has_seen_enough(&recordings) {
                    return Ok(recordings);
                }
            }
            if held == 0 || held >= rung.least_held {
                break;
            }
        }
        Ok(recordings)
    }
}

fn are_several_and_whole(recordings: &[Recording]) -> bool {
    recordings.len() >= SEVERAL && recordings.iter().all(Recording::is_whole)
}

/// A run that has to be stopped is dear, and so is one that works out a table.
fn has_seen_enough(recordings: &[Recording]) -> bool {
    if recordings.iter().any(|run| run.extent == Extent::OutOfTime) {
        return true;
    }
    let held: usize = recordings.iter().map(Recording::boards_held).sum();
    let cut_short = recordings.iter().filter(|run| !run.is_whole()).count();
    if cut_short == 0 {
        return held >= PLENTY_OF_BOARDS && recordings.len() >= SEVERAL;
    }
    // A short search may be followed by a menu that never ends. It takes a few runs to name that.
    held == 0 || held >= PLENTY_OF_BOARDS || cut_short == BOARDS_OF_EVERY_PROGRAM
}

impl<E: Executor> Watchable<'_, E> {
    fn record(&mut self, task: Task) -> Result<Recording, E::Error> {
        let own = self.executor.limits();
        let limits = Limits {
            cpu: MOST_CPU,
            memory_bytes: own.memory_bytes + EXTRA_MEMORY_BYTES,
            output_bytes: OUTPUT_BYTES,
            ..own
        };
        let question = Question {
            board: task.start,
            goal: task.goal,
        };
        let convention = &self.terms.convention;
        let invocation = convention.encode(self.executor.language(), &[question]);
        let output = self.executor.run(&invocation, limits)?;
        Ok(Recording::of(task, convention, &output))
    }

    fn locate(&self, line: &Line) -> Option<SourcePlace> {
        let Line { file, number } = self.line_as_sent(line)?;
        let source = self.as_sent.sources.get(&file)?;
        Some(SourcePlace::of_line(&file, source, number))
    }

    /// Adapting may have moved a line, so it is found by its text.
    fn line_as_sent(&self, line: &Line) -> Option<Line> {
        let working_copy = self.working_copy.sources.get(&line.file)?;
        let text = working_copy.lines().nth(line.number.checked_sub(1)?)?;
        let source = self.as_sent.sources.get(&line.file)?;
        let alike = (1_usize..)
            .zip(source.lines())
            .filter(|&(_, own)| own == text);
        let (number, _) = alike.min_by_key(|(number, _)| number.abs_diff(line.number))?;
        let file = line.file.clone();
        Some(Line { file, number })
    }
}
