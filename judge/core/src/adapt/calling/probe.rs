//! The one run in which a program's functions are tried.

use std::time::Duration;

use serde_json::json;

use super::adaptation;
use crate::adapt::routes::Routes;
use crate::convention::lenient::AnswerSource;
use crate::problem::{AskedAlgorithm, AskedHeuristic};
use crate::run::executor::Executor;
use crate::run::host::Host;
use crate::{Case, Limits, Part, Puzzle};

/// The probe stops itself by a count of lines. This is only for a program whose lines are slow.
const MOST_CPU: Duration = Duration::from_secs(20);
/// So many of the trial boards are probed, from the shallowest on.
const BOARDS: usize = 3;
/// A plan comes from the student's process, and must fit among a run's arguments.
const MAX_PLAN_BYTES: usize = 3000;

/// How the search is called. Only `calling.py` reads the JSON.
pub struct Plan {
    pub function: String,
    pub json: String,
}

pub fn plan<H: Host>(host: &H, routes: &Routes, trials: &[Case]) -> Result<Option<Plan>, H::Error> {
    let mut puzzles: Vec<&Puzzle> = trials.iter().flat_map(|case| &case.puzzles).collect();
    puzzles.sort_by_key(|puzzle| puzzle.depth());
    puzzles.truncate(BOARDS);
    let probing = adaptation("probe", &request(routes.part, &puzzles));

    let terms = probing.terms(&routes.part.terms);
    let Ok(program) = host.build(&probing.submission(routes.submission), &terms)? else {
        return Ok(None);
    };
    let mut executor = host.executor(&program);
    let questions: Vec<_> = puzzles.iter().map(|puzzle| puzzle.question()).collect();
    let invocation = terms.convention.encode(executor.language(), &questions);
    let limits = Limits {
        cpu: MOST_CPU,
        ..executor.limits()
    };
    match executor.run(&invocation, limits) {
        Ok(output) => Ok(AnswerSource::File.text(&output).and_then(plan_in)),
        // A wrong guess may overflow a browser's stack, and that must not end the whole check.
        Err(error) if H::Executor::concerns_one_run(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

fn request(part: &Part, puzzles: &[&Puzzle]) -> String {
    let algorithm = part.method.map(|method| method.algorithm);
    let heuristic = match part.method.and_then(|method| method.heuristic) {
        Some(AskedHeuristic::Misplaced) => "mispl",
        _ => "manh",
    };
    let depths: Vec<_> = puzzles.iter().map(|puzzle| puzzle.depth()).collect();
    let minimum = |puzzle: &&Puzzle| part.terms.rules.minimum(puzzle);
    let totals: Vec<_> = puzzles.iter().map(minimum).collect();
    let request = json!({
        "method": algorithm.unwrap_or(AskedAlgorithm::Astar),
        "heuristic": heuristic,
        "depths": depths,
        "totals": totals,
        "taken": part.called_functions,
    });
    request.to_string()
}

fn plan_in(text: &str) -> Option<Plan> {
    if text.len() > MAX_PLAN_BYTES || text.contains('\0') {
        return None;
    }
    let mut lines = text.lines();
    Some(Plan {
        function: lines.next()?.into(),
        json: lines.next()?.into(),
    })
}
