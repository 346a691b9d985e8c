//! Puts one attempt to the trial boards. Input takes a run for each guess. Output does not, since
//! every reader is held against the same run.

use super::attempt::InputAttempt;
use super::bench::{Bench, BenchRun};
use super::routes::Routes;
use super::{Adaptation, AnswerFlaw, Discovery, naming};
use crate::convention::lenient::{
    self, AnswerSource, Claim, Journey, Lenient, LinesRead, Objection, Reader, Said,
};
use crate::examine::diagnosis::Change;
use crate::problem::AskedAlgorithm;
use crate::run::host::Host;
use crate::run::verdict;
use crate::{Case, Convention, Delivery, Fault, Output, Puzzle, Rules};

const MAX_SPARE_READERS: usize = 32;

/// What one attempt has shown. Each output is that for the first board.
pub enum TrialOutcome {
    /// The program is right on every board.
    Right(Box<Adaptation>, Output),
    /// It has taken the board in and answered, but its answer is wrong.
    Flawed(Discovery),
    /// No right answer can be read in what it gave.
    Wrong(Output),
    /// There is nothing to learn from it.
    Nothing,
}

/// One attempt, as the program meets it.
pub struct Trial<'t> {
    routes: &'t Routes<'t>,
    attempt: &'t InputAttempt,
    adaptation: Adaptation,
    convention: Convention,
    rules: &'t Rules,
}

/// A trial board, with an output in which its right answer was read.
struct Answered<'c> {
    puzzle: &'c Puzzle,
    output: Output,
}

impl<'t> Trial<'t> {
    pub fn new(routes: &'t Routes, attempt: &'t InputAttempt) -> Self {
        let terms = &routes.part.terms;
        let adaptation = attempt.adaptation(routes.goal.shape());
        let convention = adaptation.convention(&terms.convention);
        Self {
            routes,
            attempt,
            adaptation,
            convention,
            rules: &terms.rules,
        }
    }

    /// The first board's output suggests the readers, and every board weeds out those that it
    /// proves wrong. The trial ends as soon as none is left.
    pub fn run<H: Host>(
        &self,
        bench: &mut Bench<H>,
        cases: &[Case],
    ) -> Result<TrialOutcome, H::Error> {
        let mut readers = Vec::new();
        let mut answered: Vec<Answered> = Vec::new();
        for case in cases {
            let Some(run) = bench.run(self.routes, &self.adaptation, &self.convention, case)?
            else {
                return Ok(TrialOutcome::Nothing);
            };
            let puzzle = &case.puzzles[0];
            let is_the_first = answered.is_empty();
            if is_the_first && self.attempt.has_the_board {
                readers = self.suggested_readers(puzzle, &run.output);
            }
            let wrong_readers = self.weed_out(&mut readers, puzzle, &run.output);

            let Some(best_reader) = readers.first() else {
                if let Some(discovery) = self.too_long(wrong_readers, puzzle, &run.output) {
                    return Ok(TrialOutcome::Flawed(discovery));
                }
                if is_the_first {
                    return Ok(TrialOutcome::Wrong(run.output));
                }
                return Ok(TrialOutcome::Wrong(answered.swap_remove(0).output));
            };
            if !has_ended_well(&run, best_reader) {
                if is_the_first {
                    return Ok(TrialOutcome::Wrong(run.output));
                }
                return Ok(TrialOutcome::Nothing);
            }
            answered.push(Answered {
                puzzle,
                output: run.output,
            });
        }
        match best_with_its_spares(readers) {
            Some(reader) => Ok(self.conclude(reader, answered)),
            None => Ok(TrialOutcome::Nothing),
        }
    }

    /// Whether the program answers `case`, and ends by itself, when its input is all there at once.
    /// `reader` has passed the trials.
    pub fn passes_at_once<H: Host>(
        mut self,
        bench: &mut Bench<H>,
        case: &Case,
        reader: &Lenient,
    ) -> Result<bool, H::Error> {
        self.convention.delivery = Delivery::AtOnce;
        let Some(run) = bench.run(self.routes, &self.adaptation, &self.convention, case)? else {
            // A run that is lost shows nothing against the program.
            return Ok(true);
        };
        let puzzle = &case.puzzles[0];
        let answer = self.read(reader, puzzle, &run.output);
        Ok(!lenient::is_unfinished(&run.output)
            && has_ended_well(&run, reader)
            && self.rules.accepts(puzzle, &answer))
    }

    /// Every way in which the answer might be read from `output`. The likeliest comes first.
    fn suggested_readers(&self, puzzle: &Puzzle, output: &Output) -> Vec<Lenient> {
        let mut all = Vec::new();
        for source in AnswerSource::ALL {
            let Some(text) = source.text(output) else {
                continue;
            };
            let lines = self.lines_to_read(puzzle, text);
            let mut readers = vec![Reader::Exact];
            readers.extend(Reader::suggested_by(
                &self.convention,
                self.rules,
                puzzle,
                &lines.of(text),
            ));
            for reader in readers {
                all.push(Lenient {
                    source,
                    lines,
                    reader,
                    usual_failure: lenient::failure_of(output),
                    claims: Vec::new(),
                    spare_readers: Vec::new(),
                });
            }
        }
        all
    }

    fn lines_to_read(&self, puzzle: &Puzzle, text: &str) -> LinesRead {
        let asked = self.routes.part.method.map(|method| method.algorithm);
        match asked {
            None | Some(AskedAlgorithm::Astar | AskedAlgorithm::Ida) => {
                LinesRead::suited_to(&self.convention, self.rules, puzzle, text)
            }
            Some(_) => LinesRead::All,
        }
    }

    /// Keeps the readers that find the right answer, and gives those that were asked and do not.
    fn weed_out(
        &self,
        readers: &mut Vec<Lenient>,
        puzzle: &Puzzle,
        output: &Output,
    ) -> Vec<Lenient> {
        if self.is_wrong_beside_its_answer(puzzle, output) {
            readers.clear();
        }
        if self.answers_wrongly_where_asked(puzzle, output) {
            readers.retain(|reader| reader.source == self.asked_source());
        }
        let is_wrong = |reader: &mut Lenient| {
            !self
                .rules
                .accepts(puzzle, &self.read(reader, puzzle, output))
        };
        readers.extract_if(.., is_wrong).collect()
    }

    /// The answer as the rules take it. It is empty if `reader` finds none.
    fn read(&self, reader: &Lenient, puzzle: &Puzzle, output: &Output) -> String {
        let answer = reader.decode(&self.convention, self.rules, &[puzzle.question()], output);
        answer.meant().unwrap_or_default().trim_ascii().to_owned()
    }

    /// Where the problem takes the answer from.
    fn asked_source(&self) -> AnswerSource {
        if self.routes.part.terms.convention.output.file.is_some() {
            AnswerSource::File
        } else if self.adaptation.is_called && !self.convention.output.is_printed {
            AnswerSource::Returned
        } else {
            AnswerSource::Printed
        }
    }

    /// Such a program writes just as the problem asks, so no other form would mend it.
    fn is_wrong_beside_its_answer(&self, puzzle: &Puzzle, output: &Output) -> bool {
        let Some(text) = self.asked_source().text(output) else {
            return false;
        };
        let Convention { output, blank, .. } = &self.convention;
        let read = output.read(self.rules, blank, puzzle.question(), text);
        read.mistake
            .is_some_and(|mistake| mistake.is_untrue_of_the_answer())
    }

    /// Such a program has given its answer, whatever it says elsewhere.
    fn answers_wrongly_where_asked(&self, puzzle: &Puzzle, output: &Output) -> bool {
        let Some(text) = self.asked_source().text(output) else {
            return false;
        };
        let question = puzzle.question();
        let Some(meant) = Reader::Exact.read(&self.convention, self.rules, question, text) else {
            return false;
        };
        let meant = meant.trim_ascii();
        // A function that prints its answer may return 0 or 1 as its status.
        let is_an_answer = Journey::of(self.rules, question, meant).length > 1;
        is_an_answer && !self.rules.accepts(puzzle, meant)
    }

    /// If one of the readers that have failed has found a legal path, it is not the shortest.
    fn too_long(
        &self,
        failed: Vec<Lenient>,
        puzzle: &Puzzle,
        output: &Output,
    ) -> Option<Discovery> {
        for reader in failed {
            if !reader.reader.reads_a_path() {
                continue;
            }
            if let Some(moves) =
                total_if_legal(self.rules, puzzle, &self.read(&reader, puzzle, output))
            {
                let flaw = AnswerFlaw::TooLong {
                    board: puzzle.board,
                    depth: self.rules.minimum(puzzle)?,
                    moves,
                };
                let mut changes = self.finished(reader, output).changes;
                changes.retain(|change| *change != Change::AmongText);
                return Some(Discovery::Flawed { flaw, changes });
            }
        }
        None
    }

    /// `reader` has found a right answer in each output. The rest of them may still contradict it.
    fn conclude(&self, mut reader: Lenient, mut answered: Vec<Answered>) -> TrialOutcome {
        let is_as_asked = reader.reader == Reader::Exact && reader.source == self.asked_source();
        if !is_as_asked {
            match self.other_claims(&reader, &answered) {
                Ok(claims) => reader.claims = claims,
                Err(objection) => {
                    let discovery = self.contradicted(objection, reader, &answered[0].output);
                    return TrialOutcome::Flawed(discovery);
                }
            }
        }
        let first_output = answered.swap_remove(0).output;
        let adaptation = self.finished(reader, &first_output);
        TrialOutcome::Right(Box::new(adaptation), first_output)
    }

    /// The other ways in which the outputs give their answers, or else how one of them denies its
    /// answer.
    fn other_claims(
        &self,
        reader: &Lenient,
        answered: &[Answered],
    ) -> Result<Vec<Claim>, Objection> {
        let mut all_said = Vec::new();
        for Answered { puzzle, output } in answered {
            let meant = self.read(reader, puzzle, output);
            let journey = Journey::of(self.rules, puzzle.question(), &meant);
            all_said.push(Said {
                journey,
                text: reader.all_heard(output),
            });
        }
        // A program with its board in its source may have an unsolvable one there too.
        let mut changes = self.adaptation.changes.iter();
        let has_own_boards = changes.any(|change| matches!(change, Change::InSource(_)));
        if !has_own_boards {
            lenient::weigh_last_words(&all_said)?;
        }
        lenient::claims_in(&self.convention, self.rules, &all_said)
    }

    fn contradicted(&self, objection: Objection, reader: Lenient, output: &Output) -> Discovery {
        let mut changes = self.finished(reader, output).changes;
        // What was read is not its answer, so nothing is said of how that is written.
        changes.retain(|change| change.is_of_input() || matches!(change, Change::Window(_)));
        Discovery::Flawed {
            flaw: AnswerFlaw::Contradicted(objection),
            changes,
        }
    }

    fn finished(&self, reader: Lenient, output: &Output) -> Adaptation {
        naming::finished(
            self.routes,
            self.attempt,
            self.adaptation.clone(),
            reader,
            output,
        )
    }
}

/// The first of `readers`, which have all passed the trials, with others of its source to spare.
fn best_with_its_spares(readers: Vec<Lenient>) -> Option<Lenient> {
    let mut readers = readers.into_iter();
    let mut best = readers.next()?;
    let of_its_source = readers.filter(|other| other.source == best.source);
    let spares = of_its_source.map(|other| other.reader);
    best.spare_readers = spares.take(MAX_SPARE_READERS).collect();
    Some(best)
}

/// A program may end with an error, if that is the one that it had on the first board. It may also
/// be stopped after its answer.
fn has_ended_well(run: &BenchRun, reader: &Lenient) -> bool {
    match verdict::of_the_ending(run.limits, &run.output) {
        Ok(()) => true,
        Err(_) if lenient::is_unfinished(&run.output) => true,
        Err(Fault::ExitStatus(_)) => lenient::failure_of(&run.output) == reader.usual_failure,
        // It has ended by itself, between its time limit and the moment when it would be stopped.
        Err(Fault::TooSlow { .. }) => true,
        Err(_) => false,
    }
}

/// `meant` is a path, or the total of a legal one.
fn total_if_legal(rules: &Rules, puzzle: &Puzzle, meant: &str) -> Option<usize> {
    if let Ok(total) = meant.parse() {
        return Some(total);
    }
    let question = puzzle.question();
    let path = question.path_in(meant)?;
    question
        .is_solved_by(&path)
        .then(|| rules.total(puzzle.board, &path))
}
