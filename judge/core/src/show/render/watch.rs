//! What `judge watch` shows: a program's own expansions, in the columns of `solver --trace`.

use npuzzle_solver::Step;
use serde::Serialize;
use serde_json::{Value, json};

use super::line::{BAD, Line, NOTE, table};
use super::{findings_json, method_json, summary};
use crate::examine::diagnosis::Diagnosis;
use crate::examine::method::MethodFinding;
use crate::examine::watch::{Algorithm, Drawing, Watched};
use crate::show::words::{self, audit};
use crate::{CompileError, Lang, Subject};

/// They are not translated, so that the table can be set beside the solver's.
const COLUMNS: [&str; 8] = [
    "expansion",
    "board",
    "move",
    "g",
    "h",
    "f",
    "open",
    "solution",
];

#[derive(Serialize)]
struct Expansion {
    board: String,
    /// The move of the blank that has led to it.
    #[serde(rename = "move")]
    last_move: Option<char>,
    g: u32,
    h: Option<f64>,
    f: Option<f64>,
    /// How many other boards are waiting.
    open: usize,
    /// Whether it lies on the path that the search has found.
    solution: bool,
}

pub fn lines(lang: Lang, subject: &Subject, found: &MethodFinding) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(drawing) = &found.watched.drawing {
        lines.extend(drawn(lang, subject, &found.watched, drawing));
        lines.push(Line::default());
    }
    for diagnosis in Diagnosis::all_of_a_search(&found.watched) {
        let hint = summary::hint(lang, subject, &diagnosis);
        lines.push(Line::styled(NOTE, &hint.label).plain(&hint.text));
    }
    let finding = words::method::finding(lang, subject, found);
    lines.push(Line::styled(NOTE, &summary::search_label(lang, subject)).plain(&finding));
    if found.watched.search.is_some() && found.watched.drawing.is_none() {
        lines.push(Line::new(&tr!(lang, watch_nothing_on_this_board)));
    }
    lines
}

pub fn json(lang: Lang, subject: &Subject, found: &MethodFinding) -> Value {
    let drawing = found.watched.drawing.as_ref();
    let diagnoses = Diagnosis::all_of_a_search(&found.watched);
    json!({
        "format": super::json::FORMAT,
        "problem": subject.name,
        "part": subject.part,
        "search": method_json::search(lang, subject, found),
        "diagnoses": findings_json::diagnoses(lang, subject, &diagnoses),
        "board": drawing.map(|drawing| drawing.board.to_string()),
        "expansions": drawing.map(expansions).unwrap_or_default(),
    })
}

pub fn not_built(lang: Lang, subject: &Subject, error: &CompileError) -> Value {
    json!({
        "format": super::json::FORMAT,
        "problem": subject.name,
        "part": subject.part,
        "compiler_output": words::compile_error(lang, error),
    })
}

fn drawn(lang: Lang, subject: &Subject, watched: &Watched, drawing: &Drawing) -> Vec<Line> {
    let board = words::board_and_goal(lang, subject, drawing.board, drawing.goal);
    let heading = match &drawing.place {
        Some(place) => tr!(
            lang,
            watch_taken_at,
            board,
            place = words::place(lang, place)
        ),
        None => tr!(lang, watch_taken, board),
    };
    let wrong_step = watched.departure.as_ref().map(|departure| departure.step);
    let mut rows = vec![COLUMNS.map(Line::new).to_vec()];
    for (expansion, number) in expansions(drawing).iter().zip(1..) {
        let mut row = cells(number, expansion);
        if wrong_step == Some(number) {
            row.push(Line::styled(BAD, &tr!(lang, watch_first_wrong_step)));
        }
        rows.push(row);
    }

    let mut lines = vec![Line::new(&heading), Line::default()];
    lines.extend(table(&rows));
    if watched.algorithm() == Some(Algorithm::TwoWay) {
        lines.push(Line::new(&tr!(lang, watch_one_half)));
    } else if !drawing.is_whole {
        lines.push(Line::new(&tr!(lang, watch_no_further)));
    }
    lines
}

fn cells(number: usize, expansion: &Expansion) -> Vec<Line> {
    let value = |value: Option<f64>| value.map_or("?".into(), audit::value);
    let cells = [
        number.to_string(),
        expansion.board.clone(),
        expansion.last_move.unwrap_or('-').to_string(),
        expansion.g.to_string(),
        value(expansion.h),
        value(expansion.f),
        expansion.open.to_string(),
        if expansion.solution { "yes" } else { "no" }.to_owned(),
    ];
    cells.iter().map(|cell| Line::new(cell)).collect()
}

fn expansions(drawing: &Drawing) -> Vec<Expansion> {
    let path = path_found(drawing);
    let mut was_taken = vec![false; drawing.nodes.len()];
    let mut taken = 0;
    let mut expansions = Vec::new();
    for (step, &index) in drawing.steps.iter().enumerate() {
        let node = drawing.nodes[index];
        taken += usize::from(!was_taken[index]);
        was_taken[index] = true;
        let known = drawing
            .nodes
            .partition_point(|node| node.known_after <= step);
        expansions.push(Expansion {
            board: node.board.to_string(),
            last_move: drawing.nodes[node.parent]
                .board
                .step_to(node.board)
                .map(Step::letter),
            g: node.g,
            h: node.h.map(audit::to_thousandths),
            f: node.f.map(audit::to_thousandths),
            open: known - taken,
            solution: path.contains(&index),
        });
    }
    expansions
}

/// The nodes from the one that the search was looking for back to the root.
fn path_found(drawing: &Drawing) -> Vec<usize> {
    let mut path = Vec::from_iter(drawing.target);
    while let Some(&last) = path.last()
        && last != 0
    {
        path.push(drawing.nodes[last].parent);
    }
    path
}
