//! A hunt against the clock.

use std::time::Duration;

use npuzzle_core::assess::check::Trust;
use npuzzle_core::assess::{Assessor, HuntExtent, Hunted, Options};
use npuzzle_core::base::progress::Listener;
use npuzzle_core::examine::hunt;
use npuzzle_core::{CompileError, Explain, Lang, Language, Problem, Viewer};
use serde_json::json;

use crate::browser::Browser;
use crate::files::File;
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

pub fn hunt(lang: Lang, problem: &Problem, files: &[File]) -> Result<(), Box<dyn Explain>> {
    show::start(0);
    let programs = check::choose(lang, problem, files, Trust::Nothing)?;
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
        let is_adapted = !hunted.changes().is_empty();
        show::hunt(lang, hunted.hunt(), view, is_adapted);
        if hunted.has_failed() {
            break;
        }
    }
    Ok(())
}
