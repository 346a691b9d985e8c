//! What a reader may see of an assessment. Renderers get nothing else, so none of them can show a
//! student a secret case. `assess/public.rs` keeps secret runs out of their hints.

use std::time::Duration;

use super::case_names;
use super::subject::Subject;
use crate::assess::advice::Advice;
use crate::assess::public::PublicRuns;
use crate::examine::CaseRun;
use crate::examine::audit::Audit;
use crate::examine::diagnosis::{self, Change, Diagnosis, Findings};
use crate::examine::method::MethodFinding;
use crate::problem::{groups, total_points};
use crate::run::report;
use crate::{Assessment, CaseResult, CompileError, Evidence, Language, Part, Verdict};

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

/// What a reader may see of a whole submission.
pub struct View<'a> {
    /// There is always at least one. A problem without parts counts as one part.
    pub parts: Vec<PartView<'a>>,
}

/// What a reader may see of the assessment of one part.
#[derive(Clone, Copy)]
pub struct PartView<'a> {
    pub subject: Subject<'a>,
    pub search: Option<&'a MethodFinding>,
    pub compile_error: Option<&'a CompileError>,
    first_case_number: usize,
    viewer: Viewer<'a>,
    assessment: &'a Assessment<'a>,
}

/// What a reader may see of one case.
#[derive(Clone, Copy)]
pub struct CaseView<'a> {
    pub subject: Subject<'a>,
    /// This is its place in this run, from 1 and through all the parts. It changes when cases are
    /// added, so a reader is given the name.
    pub number: usize,
    pub name: &'a str,
    pub group: &'a str,
    pub is_secret: bool,
    pub points: f64,
    pub verdict: Verdict,
    /// This is `None` if the case is hidden from the reader.
    pub result: Option<&'a CaseResult<'a>>,
}

/// How a submission does once it is adapted. A part for which no adaptation was found counts as it
/// stands.
#[derive(Clone, Copy, PartialEq)]
pub struct AdaptedView {
    pub verdict: Verdict,
    pub passed: usize,
    pub score: f64,
    /// Whether these are all the problem's cases.
    pub is_of_every_case: bool,
}

/// How far a program was hunted.
#[derive(Clone, Copy)]
pub struct HuntView {
    pub time: Duration,
    pub boards_tried: usize,
}

/// A board beyond the cases on which the program fails.
pub struct Counterexample {
    pub tried: CaseRun,
    pub diagnoses: Vec<Diagnosis>,
}

impl<'a> Viewer<'a> {
    /// A reader from whom nothing is hidden.
    pub fn in_full(part: &'a Part, language: Language) -> Self {
        Self {
            part,
            language,
            secrets: Secrets::Shown,
        }
    }

    /// A reader who learns only the name, the points and the verdict of a secret case.
    pub fn student(part: &'a Part, language: Language) -> Self {
        Self {
            part,
            language,
            secrets: Secrets::Hidden,
        }
    }

    pub fn subject(self) -> Subject<'a> {
        Subject::of(self.part, self.language)
    }

    pub fn case(self, number: usize, result: &'a CaseResult<'a>) -> CaseView<'a> {
        let case = result.case;
        let is_secret = case.is_secret();
        let is_hidden = is_secret && self.secrets == Secrets::Hidden;
        CaseView {
            subject: self.subject(),
            number,
            name: self.shown_name(&case.name),
            group: case.group(),
            is_secret,
            points: case.points,
            verdict: result.verdict(),
            result: if is_hidden { None } else { Some(result) },
        }
    }

    fn shown_name(self, name: &str) -> &str {
        match self.secrets {
            Secrets::Shown => name,
            Secrets::Hidden => case_names::public(name, self.part.oracle.goal()),
        }
    }

    pub fn view(self, assessment: &'a Assessment<'a>) -> PartView<'a> {
        PartView {
            subject: self.subject(),
            search: assessment.search.as_ref(),
            compile_error: assessment.report.compile_error.as_ref(),
            first_case_number: 1,
            viewer: self,
            assessment,
        }
    }
}

impl<'a> View<'a> {
    /// Joins the parts, of which there must be at least one, and numbers their cases throughout.
    pub fn of(parts: impl IntoIterator<Item = PartView<'a>>) -> Self {
        let mut parts: Vec<PartView> = parts.into_iter().collect();
        let mut next_number = 1;
        for part in &mut parts {
            part.first_case_number = next_number;
            next_number += part.results().len();
        }
        Self { parts }
    }

    /// Whether the problem is divided into named parts.
    pub fn has_parts(&self) -> bool {
        self.parts[0].subject.part.is_some()
    }

    /// The verdict of the first case that was not accepted, if there is one.
    pub fn verdict(&self) -> Verdict {
        first_failure(self.parts.iter().map(PartView::verdict))
    }

    pub fn cases(&self) -> impl Iterator<Item = CaseView<'a>> {
        self.parts.iter().flat_map(PartView::cases)
    }

    pub fn case_count(&self) -> usize {
        self.results().count()
    }

    /// How many cases were accepted.
    pub fn passed(&self) -> usize {
        count_accepted(self.results())
    }

    /// The score of the program as it stands.
    pub fn score(&self) -> f64 {
        let (score, _) = report::score(self.results());
        score
    }

    pub fn max_score(&self) -> f64 {
        let (_, max_score) = report::score(self.results());
        max_score
    }

    /// The score, with the void cases and any credit that the problem gives for an adapted program.
    pub fn earned(&self) -> f64 {
        let with_credit = total_points(self.parts.iter().map(PartView::earned));
        with_credit.max(self.score())
    }

    /// The library of a window for which there is no mark until a person gives one.
    pub fn window_that_withholds_the_mark(&self) -> Option<&str> {
        let mut parts = self.parts.iter();
        parts.find_map(|part| {
            part.assessment
                .window_that_withholds_the_mark(part.viewer.part)
        })
    }

    /// This is `None` if no part was adapted.
    pub fn adapted(&self) -> Option<AdaptedView> {
        if !self.is_adapted() {
            return None;
        }
        let results = self
            .parts
            .iter()
            .flat_map(|part| &part.assessment.best_report().results);
        let (score, _) = report::score(results.clone());
        Some(AdaptedView {
            verdict: first_failure(results.clone().map(CaseResult::verdict)),
            passed: count_accepted(results),
            score,
            is_of_every_case: self.parts.iter().all(PartView::has_every_case),
        })
    }

    fn is_adapted(&self) -> bool {
        self.parts
            .iter()
            .any(|part| part.assessment.adapted.is_some())
    }

    fn results(&self) -> impl Iterator<Item = &'a CaseResult<'a>> + Clone {
        self.parts.iter().flat_map(PartView::results)
    }
}

/// The first verdict that is not `Accepted`, or `Accepted` if they all are.
fn first_failure(mut verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    verdicts
        .find(|&verdict| verdict != Verdict::Accepted)
        .unwrap_or(Verdict::Accepted)
}

fn count_accepted<'a>(results: impl Iterator<Item = &'a CaseResult<'a>>) -> usize {
    results
        .filter(|result| result.verdict() == Verdict::Accepted)
        .count()
}

impl<'a> PartView<'a> {
    pub fn verdict(&self) -> Verdict {
        self.assessment.report.verdict()
    }

    /// The score of one group, or without one of the whole part.
    pub fn score(&self, group: Option<&str>) -> f64 {
        let (score, _) = self.assessment.report.score(group);
        score
    }

    /// What one group is worth, or without one the whole part.
    pub fn max_score(&self, group: Option<&str>) -> f64 {
        let (_, max_score) = self.assessment.report.score(group);
        max_score
    }

    /// The score, with the void cases and any credit that the part gives for an adapted program.
    pub fn earned(&self) -> f64 {
        self.assessment.earned(self.viewer.part)
    }

    /// The percentage of an adapted score that counts.
    pub fn adapted_credit(&self) -> f64 {
        self.viewer.part.adapted_credit
    }

    pub fn groups(&self) -> Vec<&'a str> {
        groups(self.results().iter().map(|result| result.case))
    }

    /// What this reader may be told that one of the groups is called.
    pub fn name_of_group(&self, group: &'a str) -> &'a str {
        self.viewer.shown_name(group)
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = CaseView<'a>> {
        let results = self.results().iter().enumerate();
        results.map(|(index, result)| self.viewer.case(self.first_case_number + index, result))
    }

    /// What the adaptation allows for. It is empty if the program was not adapted.
    pub fn changes(&self) -> Vec<Change> {
        self.advice().changes
    }

    pub fn diagnoses(&self) -> Vec<Diagnosis> {
        self.advice().diagnoses
    }

    /// The audit without its wrong swaps, which the diagnoses show.
    pub fn audit(&self) -> Audit {
        Audit {
            wrong_moves: Vec::new(),
            ..self.findings().audit
        }
    }

    pub fn hunt(&self) -> Option<HuntView> {
        let hunt = self.assessment.hunt.as_ref()?;
        Some(HuntView {
            time: hunt.time,
            boards_tried: hunt.boards_tried,
        })
    }

    /// The shallowest failure that the hunt found and that this reader may see.
    pub fn counterexample(&self) -> Option<Counterexample> {
        let part = self.viewer.part;
        let hunt = self.assessment.hunt.as_ref()?;
        let mut runs = hunt.runs(part);
        if self.viewer.secrets == Secrets::Hidden {
            runs.retain(|tried| !part.has_a_secret_in(&tried.case));
        }
        let first_has_failed = runs.first().is_some_and(|tried| tried.run.fault.is_some());
        if !first_has_failed {
            return None;
        }
        let results: Vec<CaseResult> = runs.iter().map(CaseRun::result).collect();
        let diagnoses = diagnosis::diagnose(&part.terms, &results, &self.findings());
        Some(Counterexample {
            tried: runs.swap_remove(0),
            diagnoses,
        })
    }

    /// These include the secret cases, so they must not leave this module.
    fn results(&self) -> &'a [CaseResult<'a>] {
        &self.assessment.report.results
    }

    /// A student's advice is drawn from the public runs alone.
    fn advice(&self) -> Advice {
        let has_run = self.compile_error.is_none();
        if self.viewer.secrets == Secrets::Hidden && has_run {
            return PublicRuns::of(self.viewer.part, self.assessment).advice();
        }
        self.assessment.advice.clone()
    }

    fn findings(&self) -> Findings {
        if self.viewer.secrets == Secrets::Hidden {
            let public_runs = PublicRuns::of(self.viewer.part, self.assessment);
            return public_runs.findings().clone();
        }
        self.assessment.findings.clone()
    }

    /// Whether it was run on all the problem's cases, and not on a few or on a board of the user's.
    fn has_every_case(&self) -> bool {
        let names_run = self.results().iter().map(|result| &result.case.name);
        let all_names = self.viewer.part.cases.iter().map(|case| &case.name);
        names_run.eq(all_names)
    }
}

impl<'a> CaseView<'a> {
    /// This is `None` if the case is hidden, or did not run.
    pub fn run(&self) -> Option<&'a Evidence> {
        self.result?.evidence()
    }
}
