//! What a program is told, from its runs and from what adapting has shown.

use crate::adapt::{self, AnswerFlaw, Discovery};
use crate::convention::lenient::{Ground, Objection};
use crate::examine::diagnosis::{
    self, Behaviour, Cause, Change, Diagnosis, Findings, GivesUp, HintExample, Suspect,
};
use crate::examine::watch::Watched;
use crate::{CaseResult, Terms, Verdict};

#[derive(Clone, Default)]
pub struct Advice {
    pub diagnoses: Vec<Diagnosis>,
    /// How the convention in which the program works differs from the problem's. It is empty if the
    /// program was not adapted.
    pub changes: Vec<Change>,
}

impl Advice {
    pub fn new(terms: &Terms, results: &[CaseResult], findings: &Findings) -> Self {
        Self {
            diagnoses: diagnosis::diagnose(terms, results, findings),
            changes: Vec::new(),
        }
    }

    /// What adapting shows takes the place of what was guessed from the `strict` runs, in which the
    /// program was not understood. `adapted` are the results in the adaptation, if one was found.
    pub fn adapt(
        &mut self,
        terms: &Terms,
        discovery: &Discovery,
        strict: &[CaseResult],
        adapted: &[CaseResult],
        findings: &Findings,
    ) {
        let mut diagnoses = Vec::new();
        match discovery {
            Discovery::Nothing => return,
            Discovery::OtherGoal(goal) => {
                diagnoses.push(Diagnosis::explaining_all(Cause::WrongGoal(*goal)));
            }
            Discovery::Flawed { flaw, changes } => {
                diagnoses.push(of_the_flaw(flaw));
                diagnoses.extend(changes.iter().cloned().map(Diagnosis::of_change));
            }
            Discovery::Adapted(adaptation) => {
                self.changes = adaptation.changes.clone();
                if gains_by_its_words(terms, strict, adapted) {
                    self.changes.push(Change::NoSolution);
                }
                let mut runs = adapted.iter().filter_map(CaseResult::evidence);
                if runs.any(|run| run.went_on) {
                    self.changes.push(Change::GoesOn);
                }
                if self.changes.is_empty() {
                    return;
                }
                diagnoses.extend(self.changes.iter().cloned().map(Diagnosis::of_change));
                diagnoses.extend(of_the_search(terms, adapted, findings));
            }
        }
        self.replace_the_guesses(diagnoses);
    }

    /// What was seen of the search takes the place of a guess at why its paths are too long.
    pub fn add_what_was_watched(&mut self, watched: &Watched) {
        let has_another_goal = self
            .diagnoses
            .iter()
            .any(|old| matches!(old.cause, Cause::WrongGoal(_)));
        for seen in Diagnosis::all_of_a_search(watched) {
            // A heuristic for the program's own goal is no second fault.
            if has_another_goal
                && matches!(&seen.cause, Cause::Search(hint) if hint.is_of_the_heuristic())
            {
                continue;
            }
            if matches!(&seen.cause, Cause::Search(hint) if hint.may_lengthen_a_path()) {
                self.blame_what_was_watched();
            }
            // The audit or the answers may have shown the same, and on more boards.
            let code = seen.cause.code();
            let is_the_same = |old: &Diagnosis| {
                !matches!(old.cause, Cause::Search(_)) && old.cause.code() == code
            };
            if !self.diagnoses.iter().any(is_the_same) {
                self.diagnoses.push(seen);
            }
        }
    }

    fn blame_what_was_watched(&mut self) {
        for old in &mut self.diagnoses {
            if let Cause::NotShortest(suspect) = &mut old.cause {
                *suspect = Suspect::WhatWasWatched;
            }
        }
    }

    /// Puts `diagnoses` first, and keeps after them those that hold in any convention.
    fn replace_the_guesses(&mut self, mut diagnoses: Vec<Diagnosis>) {
        // The strict runs may have an example of a change.
        for new in &mut diagnoses {
            if let Cause::Convention(change) = &new.cause
                && let Some(old) = self.diagnoses.iter().find(|old| is_about(old, change))
            {
                new.example = old.example.clone();
            }
        }
        // What waits for input as it loads is more than a pause.
        if self.diagnoses.iter().any(is_at_import) {
            diagnoses.retain(|new| !is_about(new, &Change::Pause));
        }
        self.diagnoses
            .retain(|old| old.cause.kind().is_from_the_audit() || is_at_import(old));
        self.diagnoses.splice(..0, diagnoses);
    }
}

fn is_about(diagnosis: &Diagnosis, change: &Change) -> bool {
    matches!(&diagnosis.cause, Cause::Convention(own) if own == change)
}

fn is_at_import(diagnosis: &Diagnosis) -> bool {
    matches!(diagnosis.cause, Cause::RunsAtImport(_))
}

/// What is still wrong with the answers once the program has been adapted.
fn of_the_search(terms: &Terms, adapted: &[CaseResult], findings: &Findings) -> Vec<Diagnosis> {
    // The audit says what to blame for a long path. Its own hints are given already.
    let only_the_audit = Findings {
        audit: findings.audit.clone(),
        ..Findings::default()
    };
    let mut diagnoses = diagnosis::diagnose(terms, adapted, &only_the_audit);
    diagnoses.retain(|diagnosis| {
        let kind = diagnosis.cause.kind();
        !kind.is_from_the_audit() && !kind.is_of_input_or_output()
    });
    diagnoses
}

fn of_the_flaw(flaw: &AnswerFlaw) -> Diagnosis {
    match *flaw {
        AnswerFlaw::TooLong {
            board,
            depth,
            moves,
        } => {
            let suspect = if moves > 2 * depth {
                Suspect::Order
            } else {
                Suspect::Either
            };
            let shown = Behaviour::Path { depth, moves };
            Diagnosis::new(
                Cause::NotShortest(suspect),
                Some(HintExample::on(board, shown)),
            )
        }
        AnswerFlaw::Contradicted(ref objection) => of_the_objection(objection),
    }
}

fn of_the_objection(objection: &Objection) -> Diagnosis {
    let cause = match objection.ground {
        Ground::OffByOne(count) => Cause::OffByOne {
            is_over: count > objection.depth as i64,
        },
        Ground::WrongCount(_) | Ground::WrongCost => Cause::StatesAWrongCount,
        Ground::EndsInADenial => Cause::FalseUnsolvable(GivesUp::AfterAnswering),
        Ground::IllegalPath => Cause::ShowsAnIllegalPath,
    };
    let shown = match objection.ground {
        Ground::OffByOne(count) | Ground::WrongCount(count) => Behaviour::Answer {
            depth: Some(objection.depth),
            text: count.to_string(),
        },
        Ground::EndsInADenial | Ground::IllegalPath | Ground::WrongCost => Behaviour::Board,
    };
    let board = objection.board;
    Diagnosis::new(cause, Some(HintExample::on(board, shown)))
}

/// Whether the program passes an unsolvable case once its own words for that are taken.
fn gains_by_its_words(terms: &Terms, strict: &[CaseResult], adapted: &[CaseResult]) -> bool {
    for result in adapted {
        if result.verdict() != Verdict::Accepted {
            continue;
        }
        if is_in_other_words(terms, result) {
            return true;
        }
        for before in strict {
            if before.case.questions() == result.case.questions()
                && is_in_other_words(terms, before)
            {
                return true;
            }
        }
    }
    false
}

/// Whether the run says that its board is unsolvable, but not in the problem's words.
fn is_in_other_words(terms: &Terms, result: &CaseResult) -> bool {
    let Some(run) = result.evidence() else {
        return false;
    };
    adapt::has_its_own_words_for_no_solution(result) && !terms.rules.says_unsolvable(&run.actual)
}
