//! The `[sample]` table: a sample as the handout prints it, held to the problem's own convention.

use serde::Deserialize;
use toml::Spanned;

use super::error::{SampleFlaw, WrongSample};
use super::text_value::Text;
use super::{Case, HandoutSample, Problem, Terms};
use crate::Language;
use crate::convention::transcript::first_line_missing;

/// `[sample]` as it is written.
#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SampleTable {
    input: Option<Spanned<Text>>,
    output: Option<Spanned<Text>>,
}

impl Problem {
    /// Gives each part its sample. `part_tables` are those of the parts, with what they inherit.
    ///
    /// A part's own table must be right for it. The one at the top goes to each part for which it
    /// is right, and must be right for one.
    pub(super) fn add_handouts(
        &mut self,
        top: &SampleTable,
        part_tables: Vec<&SampleTable>,
    ) -> Vec<WrongSample> {
        let mut wrong_samples = Vec::new();
        let mut wrong_at_the_top = None;
        let mut top_is_used = false;
        for index in 0..self.parts.len() {
            let table = part_tables.get(index).copied().unwrap_or(top);
            let is_inherited = table == top;
            let part = &self.parts[index];
            let set = self.set_of(part);
            match table.resolve(part.name.as_deref(), &part.terms, &set.cases) {
                Ok(handout) => {
                    self.parts[index].handout = handout;
                    top_is_used |= is_inherited;
                }
                Err(wrong) if is_inherited => _ = wrong_at_the_top.get_or_insert(*wrong),
                Err(wrong) => wrong_samples.push(*wrong),
            }
        }
        if !top_is_used {
            wrong_samples.extend(wrong_at_the_top);
        }
        wrong_samples
    }
}

impl SampleTable {
    /// Finds the first sample among `cases` that the table shows rightly on these terms. An empty
    /// table shows none.
    fn resolve(
        &self,
        part: Option<&str>,
        terms: &Terms,
        cases: &[Case],
    ) -> Result<Option<HandoutSample>, Box<WrongSample>> {
        let Some(first_text) = self.input.as_ref().or(self.output.as_ref()) else {
            return Ok(None);
        };
        let wrong = |flaw, text: &Spanned<Text>| WrongSample {
            part: part.map(String::from),
            flaw,
            offset: text.span().start,
        };

        let mut wrong_input = None;
        let mut wrong_output = None;
        for case in cases.iter().filter(|case| !case.is_secret()) {
            if let Some(input) = &self.input
                && let Err(flaw) = check_input(terms, case, &tidied(input))
            {
                wrong_input.get_or_insert(wrong(flaw, input));
                continue;
            }
            if let Some(output) = &self.output
                && let Err(flaw) = check_output(terms, case, &tidied(output))
            {
                wrong_output.get_or_insert(wrong(flaw, output));
                continue;
            }
            return Ok(Some(HandoutSample {
                case: case.clone(),
                input: self.input.as_ref().map(tidied),
                output: self.output.as_ref().map(tidied),
            }));
        }
        // A case whose input fits is the one that was meant, so its flaw says most.
        let likeliest = wrong_output.or(wrong_input);
        Err(likeliest
            .unwrap_or(wrong(SampleFlaw::NoCase, first_text))
            .into())
    }
}

/// Takes off the line end that comes before the closing quotes.
fn tidied(text: &Spanned<Text>) -> String {
    text.get_ref().0.trim_end().to_owned()
}

fn check_input(terms: &Terms, case: &Case, input: &str) -> Result<(), SampleFlaw> {
    let given = terms
        .convention
        .all_given(Language::Python, &case.questions());
    for text in given {
        if let Some(line) = first_line_missing(&text, input) {
            return Err(SampleFlaw::Input {
                case: case.name.clone(),
                line: line.to_owned(),
            });
        }
    }
    Ok(())
}

fn check_output(terms: &Terms, case: &Case, output: &str) -> Result<(), SampleFlaw> {
    let convention = &terms.convention;
    let format = &convention.output;
    // The answer for a last board that is solved may be an empty line.
    let output = format!("{output}\n");
    if let Err(wrong) = convention.check_output(&terms.rules, &case.puzzles, &output) {
        return Err(SampleFlaw::Output {
            case: case.name.clone(),
            answer: terms.rules.answer,
            format: format.clone().into(),
            mistake: wrong.mistake,
            example: convention.example_output(&terms.rules, &case.puzzles[0]),
        });
    }
    let needs_a_search = case.depth() > Some(0);
    if needs_a_search && format.expanded.is_some() && format.reported_nodes(&output).is_none() {
        return Err(SampleFlaw::NoNodes);
    }
    Ok(())
}
