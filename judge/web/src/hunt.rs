//! A hunt against the clock.

use std::time::Duration;

use npuzzle_core::assess::check::Trust;
use npuzzle_core::assess::{Assessor, HuntExtent, Hunted, Options};
use npuzzle_core::base::progress::Listener;
use npuzzle_core::examine::hunt;
use npuzzle_core::{CompileError, Language, Viewer};
use serde_json::json;

use crate::browser::Browser;
use crate::doubt::Doubter;
use crate::error::WebError;
use crate::files::File;
use crate::request::PageRequest;
use crate::{check, host, show};

const TIME: Duration = Duration::from_secs(30);

/// Tells the page how many boards have been tried.
struct BoardCounter;

impl Listener for BoardCounter {
    fn expect(&self, _: usize) {}

    fn advance(&self, count: usize) {
        host::tell(json!({ "boards": count }));
    }
}

pub fn hunt(request: &PageRequest, files: &[File]) -> Result<(), WebError> {
    let problem = request.problem()?;
    show::start(0);
    let programs = check::choose(request.lang(), &problem, files, Trust::Nothing)?;
    let extent = HuntExtent::Time(TIME / problem.parts().len() as u32);
    for part in problem.parts() {
        let hunted = match programs.of(part) {
            Ok(submission) => {
                let space = hunt::ground_to_explore(part);
                Assessor::new(part).hunt(
                    &Browser,
                    submission,
                    &space,
                    extent,
                    Options::default(),
                    &BoardCounter,
                )?
            }
            Err(why) => Hunted::NotBuilt(CompileError::NoEntry(why.clone())),
        };
        let assessment = hunted.assessment(part);
        let view = Viewer::in_full(part, Language::Python).view(&assessment);
        let mut outcomes = Vec::new();
        if let Some(failure) = view.cases().next()
            && let Some(result) = failure.result
            && result.evidence().is_some()
        {
            let outcome = Doubter::new(part, programs.of(part).ok()).outcome(result);
            show::case::of_a_hunt(request, &failure, result, &outcome);
            outcomes.push(outcome);
        }
        show::conclusion::of_a_hunt(request, &hunted, view, &outcomes);
        if hunted.has_failed() {
            break;
        }
    }
    Ok(())
}
