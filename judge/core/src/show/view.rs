//! What a reader may see of an assessment. Renderers get nothing else, so this is the one place
//! that keeps a secret case from a student.

use std::time::Duration;

use npuzzle_solver::Board;

use crate::Terms;
use crate::assess::advice::Advice;
use crate::assess::public::PublicRuns;
use crate::convention::{Call, CalledClass};
use crate::examine::CaseRun;
use crate::examine::audit::Audit;
use crate::examine::diagnosis::{
    Change, Diagnosis, Findings, {self},
};
use crate::examine::method::MethodFinding;
use crate::problem::{groups, total_points};
use crate::run::report;
use crate::{
    Assessment, CaseResult, CompileError, Convention, Evidence, Language, Limits, Part, Puzzle,
    Report, Rules, Verdict,
};

/// One reader of one program's results.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    part: &'a Part,
    language: Language,
    secrets: Secrets,
}

#[derive(Clone, Copy, PartialEq)]
enum Secrets {
    Shown,
    Hidden,
}

/// Of a whole submission. A problem without parts counts as one.
pub struct View<'a> {
    pub parts: Vec<PartView<'a>>,
}

#[derive(Clone, Copy)]
pub struct PartView<'a> {
    pub subject: Subject<'a>,
    pub search: Option<&'a MethodFinding>,
    pub compile_error: Option<&'a CompileError>,
    first_number: usize,
    viewer: Viewer<'a>,
    assessment: &'a Assessment<'a>,
}

/// The problem without its cases, for a program in one language.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub name: &'a str,
    pub title: &'a str,
    pub part: Option<&'a str>,
    /// Hints and examples speak of this goal. A case has its own.
    pub goal: Board,
    pub rules: &'a Rules,
    pub convention: &'a Convention,
    pub language: Language,
    pub limits: Limits,
    pub stop_after_timeouts: usize,
    pub has_table: bool,
}

#[derive(Clone, Copy)]
pub struct CaseView<'a> {
    pub subject: Subject<'a>,
    /// From 1, through all the parts.
    pub number: usize,
    pub name: &'a str,
    pub group: &'a str,
    pub is_secret: bool,
    pub points: f64,
    pub verdict: Verdict,
    /// `None` if it is hidden.
    pub result: Option<&'a CaseResult<'a>>,
}

/// How a submission does once its form is allowed for. A part for which none was found counts as it is.
#[derive(Clone, Copy, PartialEq)]
pub struct AdaptedView {
    pub verdict: Verdict,
    pub passed: usize,
    pub score: f64,
    /// Whether these are all the problem's cases.
    pub is_of_every_case: bool,
}

/// A board beyond the cases on which the program fails.
pub struct Counterexample {
    pub tried: CaseRun,
    pub diagnoses: Vec<Diagnosis>,
}

impl<'a> Viewer<'a> {
    pub fn in_full(part: &'a Part, language: Language) -> Self {
        Self {
            part,
            language,
            secrets: Secrets::Shown,
        }
    }

    /// Of a secret case they learn its name, its points and its verdict.
    pub fn student(part: &'a Part, language: Language) -> Self {
        Self {
            part,
            language,
            secrets: Secrets::Hidden,
        }
    }

    pub fn subject(self) -> Subject<'a> {
        let Terms {
            rules,
            convention,
            limits,
        } = &self.part.terms;
        Subject {
            name: &self.part.problem_name,
            title: &self.part.title,
            part: self.part.name.as_deref(),
            goal: self.part.oracle.goal(),
            rules,
            convention,
            language: self.language,
            limits: limits.of(self.language),
            stop_after_timeouts: limits.stop_after_timeouts,
            has_table: self.part.oracle.has_table(),
        }
    }

    pub fn case(self, number: usize, result: &'a CaseResult<'a>) -> CaseView<'a> {
        let (case, is_secret) = (result.case, result.case.is_secret());
        CaseView {
            subject: self.subject(),
            number,
            name: &case.name,
            group: case.group(),
            is_secret,
            points: case.points,
            verdict: result.verdict(),
            result: (self.secrets == Secrets::Shown || !is_secret).then_some(result),
        }
    }

    pub fn view(self, assessment: &'a Assessment<'a>) -> PartView<'a> {
        let Assessment {
            search,
            report: Report { compile_error, .. },
            ..
        } = assessment;
        let (search, compile_error) = (search.as_ref(), compile_error.as_ref());
        PartView {
            first_number: 1,
            subject: self.subject(),
            search,
            compile_error,
            viewer: self,
            assessment,
        }
    }
}

impl<'a> View<'a> {
    /// There must be one at least.
    pub fn of(parts: impl IntoIterator<Item = PartView<'a>>) -> Self {
        let mut next = 1;
        let numbered = |part: PartView<'a>| {
            let first_number = next;
            next += part.cases().len();
            PartView {
                first_number,
                ..part
            }
        };
        Self {
            parts: parts.into_iter().map(numbered).collect(),
        }
    }

    pub fn has_parts(&self) -> bool {
        self.parts[0].subject.part.is_some()
    }

    /// That of the first case not accepted.
    pub fn verdict(&self) -> Verdict {
        let mut verdicts = self.parts.iter().map(PartView::verdict);
        verdicts
            .find(|&verdict| verdict != Verdict::Accepted)
            .unwrap_or(Verdict::Accepted)
    }

    pub fn cases(&self) -> impl Iterator<Item = CaseView<'a>> {
        self.parts.iter().flat_map(PartView::cases)
    }

    /// How many cases were accepted, and how many there are.
    pub fn passed(&self) -> (usize, usize) {
        (
            self.cases()
                .filter(|case| case.verdict == Verdict::Accepted)
                .count(),
            self.cases().count(),
        )
    }

    /// The score and the maximum.
    pub fn score(&self) -> (f64, f64) {
        report::score(
            self.parts
                .iter()
                .flat_map(|part| &part.assessment.report.results),
        )
    }

    /// The score with what the problem gives for adapting.
    pub fn earned(&self) -> f64 {
        let earned = self.parts.iter().map(PartView::earned);
        self.adapted()
            .map_or(self.score().0, |_| total_points(earned).max(self.score().0))
    }

    pub fn adapted(&self) -> Option<AdaptedView> {
        self.parts
            .iter()
            .find(|part| part.assessment.adapted.is_some())?;
        let results = self
            .parts
            .iter()
            .flat_map(|part| &part.assessment.best_report().results);
        let (verdicts, is_accepted) = (results.clone().map(CaseResult::verdict), |it: &Verdict| {
            *it == Verdict::Accepted
        });
        Some(AdaptedView {
            verdict: verdicts
                .clone()
                .find(|it| !is_accepted(it))
                .unwrap_or(Verdict::Accepted),
            passed: verdicts.filter(is_accepted).count(),
            score: report::score(results).0,
            is_of_every_case: self.parts.iter().all(PartView::has_every_case),
        })
    }
}

impl<'a> PartView<'a> {
    pub fn verdict(&self) -> Verdict {
        self.assessment.report.verdict()
    }

    /// The score and the maximum, of one group or of all.
    pub fn score(&self, group: Option<&str>) -> (f64, f64) {
        self.assessment.report.score(group)
    }

    pub fn earned(&self) -> f64 {
        self.assessment.earned(self.viewer.part)
    }

    /// The percentage of an adapted score that counts.
    pub fn adapted_credit(&self) -> f64 {
        self.viewer.part.adapted_credit
    }

    /// Empty if it was not adapted.
    pub fn changes(&self) -> Vec<Change> {
        self.advice().changes
    }

    fn advice(&self) -> Advice {
        let has_run = self.compile_error.is_none();
        if self.viewer.secrets == Secrets::Hidden && has_run {
            return PublicRuns::of(self.viewer.part, self.assessment).advice();
        }
        self.assessment.advice.clone()
    }

    fn findings(&self) -> Findings {
        match self.viewer.secrets {
            Secrets::Shown => self.assessment.findings.clone(),
            Secrets::Hidden => PublicRuns::of(self.viewer.part, self.assessment)
                .findings()
                .clone(),
        }
    }

    /// Whether it was run on all the problem's cases, and not on a few or on a board of the user's.
    fn has_every_case(&self) -> bool {
        let names = self
            .assessment
            .report
            .results
            .iter()
            .map(|result| &result.case.name);
        names.eq(self.viewer.part.cases.iter().map(|case| &case.name))
    }

    pub fn groups(&self) -> Vec<&'a str> {
        groups(
            self.assessment
                .report
                .results
                .iter()
                .map(|result| result.case),
        )
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = CaseView<'a>> {
        let results = self.assessment.report.results.iter().enumerate();
        results.map(|(index, result)| self.viewer.case(self.first_number + index, result))
    }

    pub fn diagnoses(&self) -> Vec<Diagnosis> {
        self.advice().diagnoses
    }

    /// Without the wrong swaps, which the diagnoses show.
    pub fn audit(&self) -> Audit {
        Audit {
            wrong_moves: Vec::new(),
            ..self.findings().audit
        }
    }

    /// How long it was hunted, and on how many boards.
    pub fn hunt(&self) -> Option<(Duration, usize)> {
        self.assessment
            .hunt
            .as_ref()
            .map(|hunt| (hunt.time, hunt.boards_tried))
    }

    /// The shallowest that the hunt found and that can be shown.
    pub fn counterexample(&self) -> Option<Counterexample> {
        let Viewer { part, secrets, .. } = self.viewer;
        let mut runs = self.assessment.hunt.as_ref()?.runs(part);
        if secrets == Secrets::Hidden {
            runs.retain(|tried| !part.has_a_secret_in(&tried.case));
        }
        runs.first()?.run.fault.as_ref()?;
        let results: Vec<_> = runs.iter().map(CaseRun::result).collect();
        let diagnoses = diagnosis::diagnose(&part.terms, &results, &self.findings());
        Some(Counterexample {
            tried: runs.swap_remove(0),
            diagnoses,
        })
    }
}

impl Subject<'_> {
    /// With empty names where none is called, and so nothing is said of them.
    pub fn class(&self) -> CalledClass {
        self.convention.class.unwrap_or_default()
    }

    /// The function that is called.
    pub fn method(&self) -> String {
        self.convention
            .call
            .as_ref()
            .map(Call::function)
            .unwrap_or_default()
    }

    pub fn heuristic(&self) -> String {
        self.convention
            .class
            .map_or_else(|| self.method(), |class| class.heuristic.into())
    }

    pub fn expected(&self, puzzles: &[Puzzle]) -> String {
        self.convention.expected(self.rules, puzzles)
    }
}

impl<'a> CaseView<'a> {
    /// `None` if it is hidden, or did not run.
    pub fn run(&self) -> Option<&'a Evidence> {
        self.result?.evidence()
    }
}
