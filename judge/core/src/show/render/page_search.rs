//! A watched search, as both pages draw it. The pages' `components/search/data.js` has the same
//! types, and says what each field is.
//!
//! A class page may hold thousands of these. So a node is given by its parent and its move, and a
//! list that the page can work out is left out.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use serde_json::{Value, json};

use crate::base::visible::spelt_out;
use crate::examine::watch::{Departure, Drawing, DrawnNode, Watched};
use crate::show::words::{self, audit};
use crate::submission::{SourcePlace, notebook};
use crate::{Lang, Subject};

/// This stands for the move that leads to the root.
const NO_MOVE: char = '-';

#[derive(Serialize)]
pub struct SearchData {
    part: Option<String>,
    tree: TreeData,
    effort: Vec<EffortData>,
    pub place: Option<PlaceData>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TreeData {
    tiles: Vec<u8>,
    columns: usize,
    parents: Vec<usize>,
    moves: String,
    g: Option<Vec<u32>>,
    h: Option<Vec<Value>>,
    f: Option<Vec<Value>>,
    steps: Vec<usize>,
    opened: Vec<usize>,
    target: Option<usize>,
    is_whole: bool,
    wrong_step: Option<WrongStepData>,
}

#[derive(Serialize)]
struct WrongStepData {
    step: usize,
    waiting: usize,
    sentence: String,
}

#[derive(Serialize)]
struct EffortData {
    depth: usize,
    expanded: Option<usize>,
    reference: usize,
}

#[derive(Serialize)]
pub struct PlaceData {
    words: String,
    /// This is the name under which the source is kept.
    pub file: String,
    cell: Option<Range<usize>>,
    line: usize,
}

/// It is `None` if there is nothing to draw. `sources` are the student's own, by name.
pub fn search(
    lang: Lang,
    subject: &Subject,
    watched: &Watched,
    sources: &BTreeMap<String, String>,
) -> Option<SearchData> {
    let drawing = watched.drawing.as_ref()?;
    let mut effort = Vec::new();
    for board in &watched.boards {
        effort.push(EffortData {
            depth: board.depth,
            expanded: board.expanded,
            reference: board.reference,
        });
    }
    let place = drawing.place.as_ref();
    Some(SearchData {
        part: subject.part.map(spelt_out),
        tree: tree(lang, subject, watched, drawing)?,
        effort,
        place: place.map(|place| place_in(lang, place, sources)),
    })
}

fn tree(lang: Lang, subject: &Subject, watched: &Watched, drawing: &Drawing) -> Option<TreeData> {
    let nodes = &drawing.nodes;
    let mut moves = String::from(NO_MOVE);
    for node in &nodes[1..] {
        moves.push(nodes[node.parent].board.step_to(node.board)?.letter());
    }
    let mut h = None;
    let mut f = None;
    if watched.heuristic().is_some() {
        h = Some(nodes.iter().map(|node| number(node.h)).collect());
        f = f_unless_the_sum(nodes);
    }
    let departure = watched.departure.as_ref();
    Some(TreeData {
        tiles: drawing.board.tiles().collect(),
        columns: drawing.board.shape().columns(),
        parents: nodes.iter().map(|node| node.parent).collect(),
        moves,
        g: g_unless_the_depth(nodes),
        h,
        f,
        steps: drawing.steps.clone(),
        opened: opened_by_each_step(drawing),
        target: drawing.target,
        is_whole: drawing.is_whole,
        wrong_step: departure.and_then(|departure| wrong_step(lang, subject, drawing, departure)),
    })
}

fn g_unless_the_depth(nodes: &[DrawnNode]) -> Option<Vec<u32>> {
    let follows_its_parent = |node: &DrawnNode| node.g == nodes[node.parent].g + 1;
    if nodes[1..].iter().all(follows_its_parent) {
        return None;
    }
    Some(nodes.iter().map(|node| node.g).collect())
}

fn f_unless_the_sum(nodes: &[DrawnNode]) -> Option<Vec<Value>> {
    let is_the_sum = |node: &DrawnNode| node.f == node.h.map(|h| f64::from(node.g) + h);
    if nodes.iter().all(is_the_sum) {
        return None;
    }
    Some(nodes.iter().map(|node| number(node.f)).collect())
}

/// A whole number is written without its `.0`, which would double the length of a list.
fn number(value: Option<f64>) -> Value {
    match value.map(audit::to_thousandths) {
        Some(whole) if whole == f64::from(whole as i32) => json!(whole as i32),
        other => json!(other),
    }
}

fn opened_by_each_step(drawing: &Drawing) -> Vec<usize> {
    let mut counts = vec![0; drawing.steps.len() + 1];
    for node in &drawing.nodes {
        counts[node.known_after] += 1;
    }
    counts
}

/// It is `None` if the wrong step was made on another board than the one that is drawn.
fn wrong_step(
    lang: Lang,
    subject: &Subject,
    drawing: &Drawing,
    departure: &Departure,
) -> Option<WrongStepData> {
    if departure.board != drawing.board {
        return None;
    }
    let mut nodes = drawing.nodes.iter();
    Some(WrongStepData {
        step: departure.step,
        waiting: nodes.position(|node| node.board == departure.instead_of.board)?,
        sentence: words::first_wrong_step(lang, subject, departure),
    })
}

fn place_in(lang: Lang, place: &SourcePlace, sources: &BTreeMap<String, String>) -> PlaceData {
    let file = notebook::kept_name(&place.file);
    let mut cell = None;
    if let Some(name) = &place.cell
        && let Some(script) = sources.get(&file)
    {
        cell = lines_of_a_cell(script, name);
    }
    PlaceData {
        words: words::place(lang, place),
        file,
        cell,
        line: place.line,
    }
}

/// Finds the lines of a notebook's script that one cell takes up. They are counted from 0.
fn lines_of_a_cell(script: &str, name: &str) -> Option<Range<usize>> {
    let mut end = 0;
    for cell in notebook::cells_of(script) {
        let start = end + cell.mark.lines().count();
        end = start + cell.text.lines().count();
        if cell.name().as_deref() == Some(name) {
            return Some(start..end);
        }
    }
    None
}
