//! A hunt against the clock.

use std::sync::Mutex;
use std::time::Duration;

use npuzzle_core::adapt::Adapter;
use npuzzle_core::base::progress::Watcher;
use npuzzle_core::examine::diagnosis::{Diagnosis, Findings};
use npuzzle_core::examine::hunt::{
    BoardOrder, Extent, Hunt, Tracker, Tried, Workers, {self},
};
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::puzzle::space::Space;
use npuzzle_core::{
    Assessment, Case, CaseResult, CompileError, Explain, Lang, Language, Problem, Viewer,
};
use npuzzle_core::{Part, Terms};
use serde_json::json;

use crate::error::WebError;
use crate::files::File;
use crate::program::{Browser, Program};
use crate::{check, host, show};

const TIME: Duration = Duration::from_secs(30);

struct OneWorker<'p>(Mutex<&'p mut Program>);

impl Workers for OneWorker<'_> {
    type Error = WebError;

    /// The time that the runs have taken, which is the same when they are replayed.
    fn now(&self) -> Duration {
        Duration::from_secs_f64(host::ask(json!({ "ask": "clock" })))
    }

    fn run(
        &self,
        problem: &Terms,
        cases: &[Case],
        is_cancelled: &(dyn Fn() -> bool + Sync),
        on_result: &mut (dyn FnMut(&CaseResult) + Send),
    ) -> Result<bool, WebError> {
        let goes_on = |result: &CaseResult| {
            on_result(result);
            !is_cancelled()
        };
        Ok(self
            .0
            .lock()
            .unwrap()
            .run_cases(problem, cases, false, goes_on)?
            .is_some())
    }
}

impl Watcher for OneWorker<'_> {
    fn expect(&self, _: usize) {}

    fn advance(&self, count: usize) {
        host::tell(json!({ "boards": count }));
    }
}

pub fn hunt(lang: Lang, problem: &Problem, files: &[File]) -> Result<(), Box<dyn Explain>> {
    show::start(0);
    let time = TIME / problem.parts().len() as u32;
    for (part, choice) in problem
        .parts()
        .iter()
        .zip(check::choose(lang, problem, files, false)?)
    {
        let viewer = Viewer::in_full(part, Language::Python);
        let built = match choice {
            Ok(it) => {
                Program::build(&it.submission, &part.terms)?.map(|program| (program, it.submission))
            }
            Err(why) => Err(CompileError::NoEntry(why)),
        };
        let (mut program, submission) = match built {
            Ok(built) => built,
            Err(error) => {
                show::hunt(
                    lang,
                    None,
                    viewer.view(&Assessment::not_built(
                        &part.cases,
                        error,
                        Findings::default(),
                    )),
                    false,
                );
                break;
            }
        };
        let space = &*hunt::ground(part, None)?;
        let mut found = explore(part, &part.terms, &mut program, space, time)?;
        let results: Vec<_> = found.evidence.iter().map(Tried::result).collect();
        let findings =
            Probes::new(part, true).examine_with_source(&mut program, &submission, &results)?;
        let (mut in_form, mut changes) = (None, Vec::new());
        if found.is_worth_adapting() {
            let discovery = Adapter::new(part).search(&submission, &Browser)?;
            changes = discovery
                .form()
                .map_or(Vec::new(), |form| form.changes.clone());
            in_form = Program::in_form(&discovery, &submission, &part.terms)?
                .filter(|_| !changes.is_empty());
        }
        if let Some((problem, program)) = &mut in_form {
            found = explore(part, problem, program, space, time)?;
        }
        let results = found.evidence.iter().map(Tried::result).collect();
        let mut assessment = Assessment::new(
            in_form.as_ref().map_or(&part.terms, |it| &it.0),
            results,
            findings,
        );
        assessment
            .advice
            .diagnoses
            .splice(..0, changes.into_iter().map(Diagnosis::of_form));
        show::hunt(
            lang,
            Some(&found),
            viewer.view(&assessment),
            in_form.is_some(),
        );
        if !found.evidence.is_empty() {
            break;
        }
    }
    Ok(())
}

fn explore(
    part: &Part,
    problem: &Terms,
    program: &mut Program,
    space: &Space,
    time: Duration,
) -> Result<Hunt, WebError> {
    let worker = OneWorker(program.into());
    hunt::hunt(
        Tracker::new(part, problem, space, &worker, &worker),
        Extent::Seconds(time, &BoardOrder::new(part, space)),
    )
}
