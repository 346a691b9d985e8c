//! What a program is told, from its runs and from what adapting has shown.

use crate::adapt::{
    Discovery, Flaw, {self},
};
use crate::convention::lenient::{Ground, Objection};
use crate::examine::diagnosis::{
    Cause, Change, Diagnosis, Example, Findings, GivesUp, Shown, Suspect, {self},
};
use crate::{CaseResult, Terms, Verdict};

#[derive(Clone, Default)]
pub struct Advice {
    pub diagnoses: Vec<Diagnosis>,
    /// What differs in the form in which it works. It is empty if the program was not adapted.
    pub changes: Vec<Change>,
}

impl Advice {
    pub fn new(terms: &Terms, results: &[CaseResult], findings: &Findings) -> Self {
        Self {
            diagnoses: diagnosis::diagnose(terms, results, findings),
            changes: Vec::new(),
        }
    }

    /// `adapted` are the results in the form that was found, if one was. What adapting shows takes the
    /// place of what was guessed from the `strict` runs, in which the program was not understood.
    pub fn adapt(
        &mut self,
        terms: &Terms,
        discovery: &Discovery,
        strict: &[CaseResult],
        adapted: &[CaseResult],
        findings: &Findings,
    ) {
        let mut shown = match discovery {
            Discovery::Nothing => return,
            Discovery::OtherGoal(goal) => vec![Diagnosis::without_example(Cause::WrongGoal(*goal))],
            Discovery::Flawed { flaw, changes } => {
                let of_the_form = changes.iter().cloned().map(Diagnosis::of_form);
                [of_flaw(flaw)].into_iter().chain(of_the_form).collect()
            }
            Discovery::Form(form) => {
                self.changes = form.changes.clone();
                if gains_by_its_words(terms, strict, adapted) {
                    self.changes.push(Change::NoSolution);
                }
                if self.changes.is_empty() {
                    return;
                }
                let audit = Findings {
                    audit: findings.audit.clone(),
                    ..Findings::default()
                };
                let mut of_the_search = diagnosis::diagnose(terms, adapted, &audit);
                of_the_search.retain(|found| {
                    !found.cause.is_from_the_audit() && !found.cause.is_of_input_or_output()
                });
                self.changes
                    .iter()
                    .cloned()
                    .map(Diagnosis::of_form)
                    .chain(of_the_search)
                    .collect()
            }
        };
        // The strict runs may have an example of a change.
        for new in &mut shown {
            let is_the_same = |old: &&Diagnosis| matches!((&old.cause, &new.cause), (Cause::Form(old), Cause::Form(new)) if old == new);
            if let Some(old) = self.diagnoses.iter().find(is_the_same) {
                new.example = old.example.clone();
            }
        }
        // What waits for input as it loads is more than a pause.
        let is_at_import = |found: &Diagnosis| matches!(found.cause, Cause::RunsAtImport(_));
        if self.diagnoses.iter().any(is_at_import) {
            shown.retain(|new| !matches!(new.cause, Cause::Form(Change::Pause)));
        }
        self.diagnoses
            .retain(|found| found.cause.is_from_the_audit() || is_at_import(found));
        self.diagnoses.splice(..0, shown);
    }
}

fn of_flaw(flaw: &Flaw) -> Diagnosis {
    match *flaw {
        Flaw::TooLong {
            board,
            depth,
            moves,
        } => {
            let suspect = if moves > 2 * depth {
                Suspect::Order
            } else {
                Suspect::Either
            };
            Diagnosis::new(
                Cause::NotShortest(suspect),
                [Example {
                    board,
                    shown: Shown::Path { depth, moves },
                }],
            )
        }
        Flaw::Contradicted(Objection {
            board,
            depth,
            ground,
        }) => {
            let stated = |count: i64| Shown::Answer {
                depth: Some(depth),
                text: count.to_string(),
            };
            let (cause, shown) = match ground {
                Ground::OffByOne(count) => (
                    Cause::OffByOne {
                        is_over: count > depth as i64,
                    },
                    stated(count),
                ),
                Ground::WrongCount(count) => (Cause::StatesAWrongCount, stated(count)),
                Ground::EndsInADenial => (
                    Cause::FalseUnsolvable(GivesUp::AfterAnswering),
                    Shown::Board,
                ),
                Ground::IllegalPath => (Cause::ShowsAnIllegalPath, Shown::Board),
            };
            Diagnosis::new(cause, [Example { board, shown }])
        }
    }
}

/// Whether it passes an unsolvable case once its own words for that are taken.
fn gains_by_its_words(terms: &Terms, strict: &[CaseResult], adapted: &[CaseResult]) -> bool {
    let is_in_other_words = |result: &CaseResult| {
        adapt::has_its_own_words_for_no_solution(result)
            && result
                .evidence()
                .is_some_and(|run| !terms.rules.says_unsolvable(&run.actual))
    };
    let mut passed = adapted
        .iter()
        .filter(|result| result.verdict() == Verdict::Accepted);
    passed.any(|result| {
        let mut before = strict
            .iter()
            .filter(|other| other.case.boards().eq(result.case.boards()));
        is_in_other_words(result) || before.any(is_in_other_words)
    })
}
