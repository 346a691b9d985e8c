//! Which of a student's programs each part is graded on, once they have been run.

use std::collections::BTreeSet;
use std::sync::Arc;

use npuzzle_core::assess::choice::{Candidate, Choice, Shortlist, choose};
use npuzzle_core::problem::ForPart;
use npuzzle_core::show::view::PartView;
use npuzzle_core::{Assessment, Digest, Language, Obstacle, Part, View, Viewer};

use super::grader::{Outcome, Outcomes};
use super::program::{Shortlists, StoredProgram, needs_attention};
use crate::ClassroomError;

/// What the outputs say of the program that was graded. For a problem in parts, it stands for the
/// programs of them all.
pub struct GradedProgram {
    pub language: Language,
    /// The student's own files that it runs, with the entry point first.
    pub used: Vec<String>,
    /// A digest of the text of its sources, whatever their names.
    pub text_digest: Digest,
    pub mentions_a_heuristic: bool,
    /// What else may be the student's answer.
    pub doubt: Option<Obstacle>,
    /// Where running them has made the choice, these are the entry points of all, with this one
    /// first.
    pub chosen_from: Vec<String>,
}

/// One student's result on one part. A problem without `[parts]` has one part.
pub struct GradedPart<'a> {
    pub part: &'a Part,
    pub language: Language,
    /// The students who sent the same files share it.
    pub assessment: Arc<Assessment<'a>>,
}

/// What a student's programs come to.
pub struct Settled<'a> {
    /// It is `None` if no program can be named as theirs.
    pub program: Option<GradedProgram>,
    /// If any part has no result, the student has no score.
    pub parts: Result<Vec<GradedPart<'a>>, Arc<ClassroomError>>,
}

struct SettledPart<'a> {
    part: &'a Part,
    program: Option<GradedProgram>,
    outcome: Outcome<'a>,
}

impl GradedPart<'_> {
    /// `viewer` is [`Viewer::in_full`] or [`Viewer::student`].
    pub fn view<'v>(&'v self, viewer: fn(&'v Part, Language) -> Viewer<'v>) -> PartView<'v> {
        viewer(self.part, self.language).view(&self.assessment)
    }

    /// The score of one group as the program stands, or without a group that of the whole part.
    pub fn score(&self, group: Option<&str>) -> f64 {
        let (score, _) = self.assessment.report.score(group);
        score
    }

    /// The score, with the void cases and any credit for adapting. It is not rounded.
    pub fn earned(&self) -> f64 {
        self.assessment.earned(self.part)
    }

    pub fn has_adapted_credit(&self) -> bool {
        self.assessment.adapted_credit(self.part) > 0.0
    }

    /// Puts the part's name, if it has one, before the text.
    pub fn named(&self, text: String) -> String {
        match &self.part.name {
            Some(name) => format!("[{name}] {text}"),
            None => text,
        }
    }
}

/// What one kind of reader may see of a student's results on all the parts.
pub fn view<'v>(parts: &'v [GradedPart], viewer: fn(&'v Part, Language) -> Viewer<'v>) -> View<'v> {
    View::of(parts.iter().map(|part| part.view(viewer)))
}

/// What the cases earn. It is `None` if nothing was graded, or if a person must say that.
pub fn earned(parts: &[GradedPart]) -> Option<f64> {
    let view = view(parts, Viewer::in_full);
    if parts.is_empty() || view.window_that_withholds_the_mark().is_some() {
        return None;
    }
    Some(view.earned())
}

/// `path` is what a message calls the student's files.
pub fn settle<'a>(shortlists: &Shortlists<'a>, path: &str, outcomes: &Outcomes<'a>) -> Settled<'a> {
    let mut settled = Vec::new();
    for ForPart { part, found } in shortlists {
        settled.push(match found {
            Ok(shortlist) => settle_part(part, shortlist, path, outcomes),
            Err(why) => SettledPart {
                part,
                program: None,
                outcome: Ok(Arc::new(Assessment::without_a_program(&part.cases, why))),
            },
        });
    }

    let whole = join(settled.iter().filter_map(|each| each.program.as_ref()));
    let graded_part = |each: SettledPart<'a>| {
        let assessment = each.outcome?;
        // A part without a program is spoken of in the language of the others.
        let program = each.program.as_ref().or(whole.as_ref());
        let language = program.map_or(Language::Python, |program| program.language);
        Ok(GradedPart {
            part: each.part,
            language,
            assessment,
        })
    };
    let parts = settled.into_iter().map(graded_part).collect();
    Settled {
        program: whole,
        parts,
    }
}

fn settle_part<'a>(
    part: &'a Part,
    shortlist: &Shortlist<StoredProgram>,
    path: &str,
    outcomes: &Outcomes<'a>,
) -> SettledPart<'a> {
    let first = shortlist.first();
    let mut program = None;
    if shortlist.has_a_favourite {
        program = Some(GradedProgram {
            doubt: shortlist.doubt().cloned(),
            ..GradedProgram::of(first)
        });
    }
    let outcome = match choose(part, shortlist, |candidate, _| {
        outcomes.assessment_of(candidate)
    }) {
        Choice::Favourite(_) => outcomes.by_program[&first.digest].clone(),
        Choice::Proven {
            candidate,
            assessment,
            chosen_from,
        } => {
            program = Some(GradedProgram {
                chosen_from,
                ..GradedProgram::of(candidate)
            });
            Ok(assessment)
        }
        Choice::NeedsAttention(obstacle) => Err(Arc::new(needs_attention(path, obstacle))),
    };
    SettledPart {
        part,
        program,
        outcome,
    }
}

impl GradedProgram {
    fn of(program: &StoredProgram) -> Self {
        Self {
            language: program.language,
            used: program.used.clone(),
            text_digest: program.text_digest.clone(),
            mentions_a_heuristic: program.mentions_a_heuristic(),
            doubt: None,
            chosen_from: Vec::new(),
        }
    }
}

/// Makes one program of those of a student's parts. It has the language of the first.
fn join<'p>(parts: impl Iterator<Item = &'p GradedProgram>) -> Option<GradedProgram> {
    let parts: Vec<&GradedProgram> = parts.collect();
    let first = parts.first()?;
    let texts: BTreeSet<&Digest> = parts.iter().map(|part| &part.text_digest).collect();
    let text_digest = if texts.len() > 1 {
        Digest::of(&texts)
    } else {
        first.text_digest.clone()
    };
    Some(GradedProgram {
        language: first.language,
        used: without_repeats(parts.iter().flat_map(|part| &part.used)),
        text_digest,
        mentions_a_heuristic: parts.iter().any(|part| part.mentions_a_heuristic),
        doubt: parts.iter().find_map(|part| part.doubt.clone()),
        chosen_from: without_repeats(parts.iter().flat_map(|part| &part.chosen_from)),
    })
}

fn without_repeats<'n>(names: impl Iterator<Item = &'n String>) -> Vec<String> {
    let mut distinct = Vec::new();
    for name in names {
        if !distinct.contains(name) {
            distinct.push(name.clone());
        }
    }
    distinct
}
