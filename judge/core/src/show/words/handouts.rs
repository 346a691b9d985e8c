//! Why a handout's sample is not what the problem asks for.

use super::{Complaint, mistakes, shown};
use crate::Lang;
use crate::problem::{SampleFlaw, WrongSample};

pub fn wrong_sample(lang: Lang, wrong: &WrongSample) -> Complaint {
    let complaint = Complaint::from(match &wrong.flaw {
        SampleFlaw::NoCase => with_advice!(lang, handout_no_case),
        SampleFlaw::Input { case, line } => {
            with_advice!(lang, handout_wrong_input, case, line = shown(line))
        }
        SampleFlaw::Output {
            case,
            answer,
            format,
            mistake,
            example,
        } => {
            let mistake = mistakes::mistake(lang, *answer, format, example.as_deref(), mistake);
            with_advice!(lang, handout_wrong_output, case, mistake)
        }
        SampleFlaw::NoNodes => with_advice!(lang, handout_no_nodes),
    });
    match &wrong.part {
        Some(part) => complaint.about(format!("[parts.{part}]")),
        None => complaint,
    }
}
