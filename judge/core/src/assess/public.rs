//! The advice for a reader from whom the secret cases are hidden. A program could spell a secret board
//! with any line number, count or choice of hint that came of running on it. So this advice is not
//! the instructor's with parts taken out. It is made afresh, from a value that holds no secret run.

use crate::adapt::Discovery;
use crate::assess::advice::Advice;
use crate::examine::diagnosis::{Cause, Findings};
use crate::examine::hunt::Tried;
use crate::{Assessment, CaseResult, Part, Report, Verdict};

/// All that is known of a program, but for what it did on secret boards. Of that it holds only verdicts.
pub struct PublicRuns<'a> {
    part: &'a Part,
    strict: Vec<Tried>,
    adapted: Vec<Tried>,
    findings: Findings,
    /// It was made on trial boards, none of which is secret.
    discovery: &'a Discovery,
    fails_only_by_time: bool,
}

impl<'a> PublicRuns<'a> {
    pub fn of(part: &'a Part, assessment: &'a Assessment) -> Self {
        let Assessment {
            report,
            adapted,
            findings,
            discovery,
            stand_ins,
            ..
        } = assessment;
        let mut strict = public_cases(report);
        let mut in_form = adapted.as_ref().map(public_cases).unwrap_or_default();
        let best = if adapted.is_some() {
            &mut in_form
        } else {
            &mut strict
        };
        best.extend(stand_ins.tried(part));

        // Every field is named, so that a new one must be found fit for a student before it is shown.
        let Findings {
            audit,
            is_python_2,
            wide_punctuation,
            unrun_cell,
            file_hiding_a_module: _,
            crash_site: _,
        } = findings;
        let findings = Findings {
            audit: audit.without_secret_boards(part),
            is_python_2: *is_python_2,
            wide_punctuation: wide_punctuation.clone(),
            unrun_cell: unrun_cell.clone(),
            file_hiding_a_module: stand_ins.file_hiding_a_module.clone(),
            crash_site: stand_ins.crash_site.clone(),
        };
        let mut solvable = assessment
            .best_report()
            .results
            .iter()
            .filter(|result| result.case.depth() != Some(0));
        let fails_only_by_time = solvable.all(|result| {
            matches!(
                result.verdict(),
                Verdict::Accepted | Verdict::TimeLimitExceeded | Verdict::Skipped
            )
        });
        Self {
            part,
            strict,
            adapted: in_form,
            findings,
            discovery,
            fails_only_by_time,
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn advice(&self) -> Advice {
        let strict: Vec<_> = self.strict.iter().map(Tried::result).collect();
        let adapted: Vec<_> = self.adapted.iter().map(Tried::result).collect();
        let mut advice = Advice::new(&self.part.terms, &strict, &self.findings);
        advice.adapt(
            &self.part.terms,
            self.discovery,
            &strict,
            &adapted,
            &self.findings,
        );
        // These hints say that time is its only trouble, which the secret verdicts may deny.
        if !self.fails_only_by_time {
            advice.diagnoses.retain(|found| {
                !matches!(found.cause, Cause::SlowSearch { .. } | Cause::NoParityTest)
            });
        }
        advice
    }
}

/// The runs of the cases that are no secret.
pub fn public_cases(report: &Report) -> Vec<Tried> {
    let public = report
        .results
        .iter()
        .filter(|result| !result.case.is_secret());
    let tried = |result: &CaseResult| {
        Some(Tried {
            case: result.case.clone(),
            run: result.evidence()?.clone(),
        })
    };
    public.filter_map(tried).collect()
}
