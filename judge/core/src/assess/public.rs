//! The advice for a reader from whom the secret cases are hidden. A program could spell a secret
//! board with any line number, count or choice of hint that came of running on it. So this advice
//! is not the instructor's with parts taken out. It is made afresh, from a value that holds no
//! secret run.

use crate::adapt::Discovery;
use crate::assess::advice::Advice;
use crate::examine::CaseRun;
use crate::examine::diagnosis::{CauseKind, Findings};
use crate::examine::method::MethodFinding;
use crate::{Assessment, CaseResult, Part, Report, Verdict};

/// All that is known of a program, but for what it did on secret boards. Of that it holds only
/// verdicts.
pub struct PublicRuns<'a> {
    part: &'a Part,
    strict: Vec<CaseRun>,
    adapted: Vec<CaseRun>,
    findings: Findings,
    /// It was made on trial boards, none of which is secret.
    discovery: &'a Discovery,
    /// Nor is any board on which the search was watched.
    method: Option<&'a MethodFinding>,
    fails_only_by_time: bool,
}

impl<'a> PublicRuns<'a> {
    pub fn of(part: &'a Part, assessment: &'a Assessment) -> Self {
        let mut strict = public_cases(&assessment.report);
        let mut adapted = Vec::new();
        // The stand-ins were run in the convention in which the program does best.
        let stand_ins = assessment.stand_ins.tried(part);
        match &assessment.adapted {
            Some(report) => {
                adapted = public_cases(report);
                adapted.extend(stand_ins);
            }
            None => strict.extend(stand_ins),
        }
        Self {
            part,
            strict,
            adapted,
            findings: public_findings(part, assessment),
            discovery: &assessment.discovery,
            method: assessment.search.as_ref(),
            fails_only_by_time: fails_only_by_time(assessment.best_report()),
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The runs in the convention in which the program does best.
    pub fn best_runs(&self) -> &[CaseRun] {
        if self.adapted.is_empty() {
            &self.strict
        } else {
            &self.adapted
        }
    }

    pub fn advice(&self) -> Advice {
        let terms = &self.part.terms;
        let strict: Vec<_> = self.strict.iter().map(CaseRun::result).collect();
        let adapted: Vec<_> = self.adapted.iter().map(CaseRun::result).collect();
        let mut advice = Advice::new(terms, &strict, &self.findings);
        advice.adapt(terms, self.discovery, &strict, &adapted, &self.findings);
        if let Some(method) = self.method {
            advice.add_what_was_watched(&method.watched);
        }
        // These hints say that time is its only trouble, which the secret verdicts may deny.
        if !self.fails_only_by_time {
            advice
                .diagnoses
                .retain(|diagnosis| diagnosis.cause.kind() != CauseKind::Speed);
        }
        advice
    }
}

/// The runs of the cases that are no secret.
pub fn public_cases(report: &Report) -> Vec<CaseRun> {
    report
        .results
        .iter()
        .filter(|result| !result.case.is_secret())
        .filter_map(CaseRun::of)
        .collect()
}

fn public_findings(part: &Part, assessment: &Assessment) -> Findings {
    // Every field is named, so that a new one must be found fit for a student before it is shown.
    let Findings {
        audit,
        is_python_2,
        wide_punctuation,
        unrun_cell,
        file_hiding_a_module: _,
        crash_site: _,
    } = &assessment.findings;
    Findings {
        audit: audit.without_secret_boards(part),
        is_python_2: *is_python_2,
        wide_punctuation: wide_punctuation.clone(),
        unrun_cell: unrun_cell.clone(),
        file_hiding_a_module: assessment.stand_ins.file_hiding_a_module.clone(),
        crash_site: assessment.stand_ins.crash_site.clone(),
    }
}

/// The solved board does not count, since programs treat it apart.
fn fails_only_by_time(report: &Report) -> bool {
    let is_right_or_slow = |result: &CaseResult| {
        matches!(
            result.verdict(),
            Verdict::Accepted | Verdict::TimeLimitExceeded | Verdict::Skipped
        )
    };
    report
        .results
        .iter()
        .filter(|result| result.case.depth() != Some(0))
        .all(is_right_or_slow)
}
