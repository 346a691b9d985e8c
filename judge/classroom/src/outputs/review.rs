//! Why a person should look at a student, and what they can do then.

use npuzzle_core::show::words;
use npuzzle_core::{Explain, Lang, Verdict};

use crate::words::{history, marks, students};
use crate::{Class, Graded, Likeness};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Review {
    NeedsAttention,
    JudgeError,
    Conflict,
    DaysLate,
    Unlisted,
    Override,
    BlindSearch,
    Form,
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
        Self::BlindSearch,
        Self::Form,
        Self::BeyondTheCases,
        Self::MissingPart,
        Self::Identical,
    ];

    /// For an address in the page, and a tag in its table.
    pub fn key_and_tag(self, lang: Lang) -> (&'static str, String) {
        match self {
            Self::NeedsAttention => ("attention", tr!(lang, review_attention_tag)),
            Self::JudgeError => ("error", tr!(lang, review_error_tag)),
            Self::DaysLate => ("days", tr!(lang, review_days_tag)),
            Self::Conflict => ("conflict", tr!(lang, review_conflict_tag)),
            Self::Unlisted => ("unlisted", tr!(lang, review_unlisted_tag)),
            Self::Override => ("override", tr!(lang, review_override_tag)),
            Self::BlindSearch => ("blind", tr!(lang, review_blind_tag)),
            Self::Form => ("form", tr!(lang, review_form_tag)),
            Self::BeyondTheCases => ("hunted", tr!(lang, review_hunted_tag)),
            Self::MissingPart => ("part", tr!(lang, review_part_tag)),
            Self::Identical => ("identical", tr!(lang, review_identical_tag)),
        }
    }

    /// The step is one that a marker takes in the page.
    pub fn title_and_step(self, lang: Lang) -> (String, String) {
        match self {
            Self::NeedsAttention => with_advice!(lang, review_attention),
            Self::JudgeError => with_advice!(lang, review_error),
            Self::DaysLate => with_advice!(lang, review_days),
            Self::Conflict => with_advice!(lang, review_conflict),
            Self::Unlisted => with_advice!(lang, review_unlisted),
            Self::Override => with_advice!(lang, review_override),
            Self::BlindSearch => with_advice!(lang, review_blind),
            Self::Form => with_advice!(lang, review_form),
            Self::BeyondTheCases => with_advice!(lang, review_hunted),
            Self::MissingPart => with_advice!(lang, review_part),
            Self::Identical => with_advice!(lang, review_identical),
        }
    }

    /// `None` if it does not concern this student.
    pub fn finding(self, lang: Lang, class: &Class, graded: &Graded) -> Option<String> {
        let unsettled = |verdict| {
            let error = graded.error().filter(|error| error.verdict() == verdict);
            error
                .filter(|_| !graded.mark.is_replaced)
                .map(|error| error.for_the_instructor(lang))
        };
        match self {
            Self::NeedsAttention => unsettled(Verdict::NeedsAttention),
            Self::JudgeError => unsettled(Verdict::JudgeError),
            Self::Conflict => history::conflicts(lang, &graded.student),
            Self::DaysLate => marks::doubt_of_lateness(lang, &graded.mark),
            Self::Unlisted => {
                let roster = class
                    .roster
                    .as_ref()
                    .filter(|_| graded.student.row.is_none())?;
                Some(history::likeliest_rows(lang, &graded.student, roster))
            }
            Self::Override => students::unheeded(lang, graded),
            Self::BlindSearch => {
                let (part, search) = graded.blind_search()?;
                Some(part.named(words::audit::search(lang, search)))
            }
            Self::Form => students::fault_of_form(lang, graded),
            Self::BeyondTheCases => students::counterexample(lang, graded),
            Self::MissingPart => students::missing_parts(lang, graded),
            Self::Identical => match graded.likeness? {
                Likeness::Group(number) => Some(tr!(lang, likeness_group, number)),
                Likeness::Starter => None,
            },
        }
    }
}
