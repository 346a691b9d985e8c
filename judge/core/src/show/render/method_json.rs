//! What is known of a program's search, in JSON. `docs/scripts/json.md` defines the keys.

use serde_json::{Value, json};

use crate::examine::method::MethodFinding;
use crate::examine::watch::{Departure, SearchFault, WatchedBoard};
use crate::show::words;
use crate::{Lang, Subject};

pub fn search(lang: Lang, subject: &Subject, found: &MethodFinding) -> Value {
    let watched = &found.watched;
    let timing = found.timing.as_ref();
    json!({
        "kind": found.kind(),
        "doubt": found.why_unknown(),
        "message": words::method::finding(lang, subject, found),
        "algorithm": watched.algorithm(),
        "heuristic": watched.heuristic(),
        "weight": watched.search.as_ref().and_then(|search| search.weight),
        "faults": Vec::from_iter(watched.faults().iter().map(SearchFault::code)),
        "boards": Vec::from_iter(watched.boards.iter().map(board)),
        "departure": watched.departure.as_ref().map(departure),
        "baseline_ms": timing.and_then(|timing| timing.baseline_ms),
        "baseline_pages": timing.and_then(|timing| timing.baseline_pages),
        "measurements": timing.map_or(&[][..], |timing| &timing.measurements),
    })
}

fn board(board: &WatchedBoard) -> Value {
    json!({
        "board": board.board.to_string(),
        "depth": board.depth,
        "expanded": board.expanded,
        "reported": board.reported,
        "least": board.least,
        "most": board.most,
        "reference": board.reference,
    })
}

fn departure(departure: &Departure) -> Value {
    let place = departure.place.as_ref();
    json!({
        "board": departure.board.to_string(),
        "step": departure.step,
        "took": departure.took.board.to_string(),
        "instead_of": departure.instead_of.board.to_string(),
        "file": place.map(|place| &place.file),
        "cell": place.and_then(|place| place.cell.as_ref()),
        "line": place.map(|place| place.line),
    })
}
