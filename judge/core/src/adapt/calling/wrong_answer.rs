//! Whether a script has given a wrong answer for a board that it read. That answer stands, however
//! right its functions are.
//!
//! Words alone cannot tell: a game counts a player's moves, and a demonstration solves a board of its
//! own. So a run that seems wrong is made again with the recorder, which shows whether the program
//! had the board.

use std::time::Duration;

use npuzzle_solver::Board;

use crate::Limits;
use crate::adapt::bench::{Bench, PastRun};
use crate::adapt::routes::Routes;
use crate::base::recorder::{self, Recorder};
use crate::convention::lenient::{Gist, gist};
use crate::examine::diagnosis::Change;
use crate::run::executor::Executor;
use crate::run::host::Host;

/// No more runs are made again. The likeliest attempts were the first to be run.
const MAX_RECORDED: usize = 24;
/// The boards that tell are the first that a search holds, so few looks are needed.
const LOOKS: usize = 200;
const MOST_CPU: Duration = Duration::from_secs(5);
const OUTPUT_BYTES: u64 = 64 << 20;

pub fn was_given<H: Host>(bench: &Bench<H>, routes: &Routes) -> Result<bool, H::Error> {
    let mut recorded = 0;
    for run in &bench.past_runs {
        let telling = telling_boards(run, &bench.past_runs, routes);
        if telling.is_empty() {
            continue;
        }
        if holds_any(bench.host, routes, run, &telling)? {
            return Ok(true);
        }
        recorded += 1;
        if recorded == MAX_RECORDED {
            break;
        }
    }
    Ok(false)
}

/// If the run has held one of these boards, its answer is wrong. There are none if it gave no answer,
/// or a right one.
fn telling_boards(run: &PastRun, all: &[PastRun], routes: &Routes) -> Vec<Board> {
    if is_an_example_for_another_goal(run, routes) {
        return Vec::new();
    }
    let start = run.puzzle.board;
    // What is typed is itself a board in some variable, but only a search holds its neighbours.
    let neighbours = start.successors().map(|(_, near)| near).collect();
    let rules = &routes.part.terms.rules;
    let mut said = gist(&run.said, rules, &run.puzzle);
    if matches!(said, Gist::NoAnswer) {
        said = gist(after_its_prompts(run, all), rules, &run.puzzle);
    }
    match said {
        Gist::Right if run.puzzle.goal != routes.goal => neighbours,
        Gist::Wrong => neighbours,
        // A line that every run has is a heading or a prompt.
        Gist::NoSolution(line) if all.iter().any(|other| !other.said.contains(line)) => vec![start],
        Gist::Right | Gist::NoSolution(_) | Gist::NoAnswer => Vec::new(),
    }
}

/// A bare answer shares its line with the last prompt. Another run has stopped at that prompt.
fn after_its_prompts<'r>(run: &'r PastRun, all: &[PastRun]) -> &'r str {
    let rests = all
        .iter()
        .filter_map(|other| run.said.strip_prefix(&other.said));
    let shortest = rests
        .filter(|rest| !rest.trim().is_empty())
        .min_by_key(|rest| rest.len());
    shortest.unwrap_or_default()
}

/// A script that has its start in its source, and not the problem's goal, only shows an example.
fn is_an_example_for_another_goal(run: &PastRun, routes: &Routes) -> bool {
    let mut changes = run.adaptation.changes.iter();
    changes.any(|change| matches!(change, Change::InSource(_)))
        && routes.clues.boards.len() > 1
        && !routes.clues.has_written(routes.goal)
}

fn holds_any<H: Host>(
    host: &H,
    routes: &Routes,
    run: &PastRun,
    boards: &[Board],
) -> Result<bool, H::Error> {
    let recorder = Recorder {
        shape: routes.goal.shape(),
        looks: LOOKS,
    };
    let submission = run.adaptation.submission(routes.submission);
    let terms = run.adaptation.terms(&routes.part.terms);
    let Ok(program) = host.build(&submission.watched_by(recorder), &terms)? else {
        return Ok(false);
    };
    let mut executor = host.executor(&program);
    let questions = [run.puzzle.question()];
    let invocation = terms.convention.encode(executor.language(), &questions);
    let limits = Limits {
        cpu: MOST_CPU,
        output_bytes: OUTPUT_BYTES,
        ..executor.limits()
    };
    let output = match executor.run(&invocation, limits) {
        Ok(output) => output,
        // Nothing has shown that the answer was for some other board, so it stands.
        Err(error) if H::Executor::concerns_one_run(&error) => return Ok(true),
        Err(error) => return Err(error),
    };
    Ok(boards
        .iter()
        .any(|&board| recorder::has_seen(&output.stderr, board)))
}
