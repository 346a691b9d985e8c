//! Diagnoses: what was seen, on which board, and what to look at.

mod causes;
mod changes;
mod evidence;
mod names;
mod places;
mod remedies;
mod search;

pub use names::cause_name;
pub use places::in_words as place;
pub use search::first_wrong_step;

use crate::examine::diagnosis::{Change, Diagnosis};
use crate::{Lang, Subject};
use evidence::evidence;

/// Says what was found, the example that shows it if there is one, and what to do about it.
pub fn diagnosis(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> String {
    let (finding, remedy) = causes::finding_and_remedy(lang, subject, &diagnosis.cause);
    if let Some(example) = &diagnosis.example
        && let Some(evidence) = evidence(lang, subject, &diagnosis.cause, example)
    {
        return tr!(
            lang,
            hint_finding_evidence_remedy,
            finding,
            evidence,
            remedy
        );
    }
    tr!(lang, hint_finding_remedy, finding, remedy)
}

/// Says how a program departs from the convention. It is for the instructor, so it has no remedy.
pub fn change(lang: Lang, subject: &Subject, change: &Change) -> String {
    let (finding, _) = changes::finding_and_remedy(lang, subject, change);
    finding
}
