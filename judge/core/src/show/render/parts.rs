//! Says once what several parts of a problem have in common.

use crate::show::view::PartView;
use crate::{Lang, View};

/// Something that is said of one part, or of several alike.
pub struct OfParts<T> {
    /// The words that name those parts. They are empty if the problem has no parts.
    pub lead: String,
    pub said: T,
}

impl OfParts<String> {
    /// The text, after the names of the parts that it concerns.
    pub fn into_text(self) -> String {
        self.lead + &self.said
    }
}

/// Gives each distinct thing that `say` gives for any part, in the order of their first mention.
pub fn once_each<T: PartialEq>(
    lang: Lang,
    view: &View,
    say: impl Fn(&PartView) -> Vec<T>,
) -> Vec<OfParts<T>> {
    let mut distinct: Vec<(T, Vec<&str>)> = Vec::new();
    for part in &view.parts {
        let name = part.subject.part;
        for said in say(part) {
            match distinct.iter_mut().find(|(earlier, _)| *earlier == said) {
                Some((_, names)) => names.extend(name),
                None => distinct.push((said, Vec::from_iter(name))),
            }
        }
    }
    let mut all = Vec::new();
    for (said, names) in distinct {
        let lead = lead(lang, &names);
        all.push(OfParts { lead, said });
    }
    all
}

fn lead(lang: Lang, part_names: &[&str]) -> String {
    if part_names.is_empty() {
        return String::new();
    }
    tr!(lang, summary_of_parts, parts = part_names.join(", "))
}
