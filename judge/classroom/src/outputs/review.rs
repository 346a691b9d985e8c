//! Why a person should look at a student, and what they can do then.

use npuzzle_core::{Explain, Lang, Verdict};

use crate::words::{history, marks, programs, students};
use crate::{Class, Graded};

/// One kind of reason to look at a student.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Review {
    NeedsAttention,
    JudgeError,
    Conflict,
    DaysLate,
    Unlisted,
    Override,
    WrongSearch,
    Convention,
    BeyondTheCases,
    MissingPart,
    Identical,
}

impl Review {
    pub const ALL: [Self; 11] = [
        Self::NeedsAttention,
        Self::JudgeError,
        Self::Conflict,
        Self::DaysLate,
        Self::Unlisted,
        Self::Override,
        Self::WrongSearch,
        Self::Convention,
        Self::BeyondTheCases,
        Self::MissingPart,
        Self::Identical,
    ];

    /// Its name in the page's addresses and data.
    pub fn key(self) -> &'static str {
        match self {
            Self::NeedsAttention => "attention",
            Self::JudgeError => "error",
            Self::DaysLate => "days",
            Self::Conflict => "conflict",
            Self::Unlisted => "unlisted",
            Self::Override => "override",
            Self::WrongSearch => "blind",
            Self::Convention => "form",
            Self::BeyondTheCases => "hunted",
            Self::MissingPart => "part",
            Self::Identical => "identical",
        }
    }

    /// The word or two that stand beside a student in the page's table.
    pub fn tag(self, lang: Lang) -> String {
        match self {
            Self::NeedsAttention => tr!(lang, review_attention_tag),
            Self::JudgeError => tr!(lang, review_error_tag),
            Self::DaysLate => tr!(lang, review_days_tag),
            Self::Conflict => tr!(lang, review_conflict_tag),
            Self::Unlisted => tr!(lang, review_unlisted_tag),
            Self::Override => tr!(lang, review_override_tag),
            Self::WrongSearch => tr!(lang, review_search_tag),
            Self::Convention => tr!(lang, review_form_tag),
            Self::BeyondTheCases => tr!(lang, review_hunted_tag),
            Self::MissingPart => tr!(lang, review_part_tag),
            Self::Identical => tr!(lang, review_identical_tag),
        }
    }

    /// Gives the title of the list, and the step that a marker can take in the page.
    pub fn title_and_step(self, lang: Lang) -> (String, String) {
        match self {
            Self::NeedsAttention => with_advice!(lang, review_attention),
            Self::JudgeError => with_advice!(lang, review_error),
            Self::DaysLate => with_advice!(lang, review_days),
            Self::Conflict => with_advice!(lang, review_conflict),
            Self::Unlisted => with_advice!(lang, review_unlisted),
            Self::Override => with_advice!(lang, review_override),
            Self::WrongSearch => with_advice!(lang, review_search),
            Self::Convention => with_advice!(lang, review_form),
            Self::BeyondTheCases => with_advice!(lang, review_hunted),
            Self::MissingPart => with_advice!(lang, review_part),
            Self::Identical => with_advice!(lang, review_identical),
        }
    }

    /// Says what there is to look at. This is `None` if the review does not concern this student.
    pub fn finding(self, lang: Lang, class: &Class, graded: &Graded) -> Option<String> {
        match self {
            Self::NeedsAttention => unsettled_error(lang, graded, Verdict::NeedsAttention)
                .or_else(|| programs::unsettled_window(lang, graded)),
            Self::JudgeError => unsettled_error(lang, graded, Verdict::JudgeError),
            Self::Conflict => history::conflicts(lang, &graded.student),
            Self::DaysLate => marks::doubt_of_lateness(lang, &graded.mark),
            Self::Unlisted => not_on_the_roster(lang, class, graded),
            Self::Override => students::unheeded(lang, graded),
            Self::WrongSearch => programs::wrong_search(lang, graded),
            Self::Convention => programs::fault_of_convention(lang, graded),
            Self::BeyondTheCases => programs::counterexample(lang, graded),
            Self::MissingPart => programs::missing_parts(lang, graded),
            Self::Identical => {
                let number = graded.identical_set()?;
                Some(tr!(lang, likeness_group, number))
            }
        }
    }
}

/// Says why they were not graded, if the error has this verdict and no override gives them a score.
fn unsettled_error(lang: Lang, graded: &Graded, verdict: Verdict) -> Option<String> {
    let error = graded.error()?;
    if error.verdict() != verdict || graded.mark.is_replaced {
        return None;
    }
    Some(error.for_the_instructor(lang))
}

fn not_on_the_roster(lang: Lang, class: &Class, graded: &Graded) -> Option<String> {
    let roster = class.roster.as_ref()?;
    if graded.student.row.is_some() {
        return None;
    }
    Some(history::likeliest_rows(lang, &graded.student, roster))
}
