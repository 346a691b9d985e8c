//! Records the first expansions of one search, and writes them as a list or as a tree.

use std::collections::HashMap;
use std::io::{self, Write};

use npuzzle_solver::{Board, Cost, Expansion, Path, Step};

use crate::table::{Heading, Table, TableFormat};

const HEADINGS: [&str; 8] = [
    "expansion",
    "board",
    "move",
    "g",
    "h",
    "f",
    "open",
    "solution",
];
const TREE_KEY: &str =
    "#n is the nth expansion. Dashed: generated, but not expanded here. Red: the solution.";

/// The search tree, as far as it is kept. A node is named by its place in `nodes`.
pub struct Trace {
    /// Only this many expansions are kept.
    limit: usize,
    /// What a move adds to g.
    cost: Cost,
    /// Each node comes after its parent.
    nodes: Vec<TreeNode>,
    expansions: Vec<KeptExpansion>,
    /// How many expansions came after the limit.
    left_out: u64,
    /// The newest node for each way of arriving at a board.
    newest: HashMap<Arrival, usize>,
}

struct TreeNode {
    board: Board,
    g: u32,
    h: u32,
    /// This is `None` for a root.
    edge: Option<Edge>,
    is_on_the_path: bool,
}

/// How a node is reached from its parent.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    parent: usize,
    step: Step,
}

struct KeptExpansion {
    node: usize,
    /// The length of the open list, if the search has one.
    open: Option<usize>,
}

/// What a search tells of the node that it expands.
#[derive(PartialEq, Eq, Hash)]
struct Arrival {
    board: Board,
    g: u32,
    parent: Option<Board>,
}

type Estimate<'a> = &'a dyn Fn(Board) -> u32;

impl Trace {
    pub fn new(limit: usize, cost: Cost) -> Self {
        Self {
            limit,
            cost,
            nodes: Vec::new(),
            expansions: Vec::new(),
            left_out: 0,
            newest: HashMap::new(),
        }
    }

    /// Records one expansion, and the successors that it generates.
    pub fn add(&mut self, expansion: Expansion, estimate: Estimate) {
        if self.expansions.len() == self.limit {
            self.left_out += 1;
            return;
        }
        let board = expansion.board;
        let parent = expansion.parent();
        let g = expansion.g;
        let node = if g == 0 {
            // Each pass of an iterative search is a tree of its own.
            self.add_node(board, None, estimate)
        } else {
            self.newest[&Arrival { board, g, parent }]
        };
        self.expansions.push(KeptExpansion {
            node,
            open: expansion.open,
        });
        for (step, successor) in board.steps() {
            if parent != Some(successor) {
                let edge = Edge { parent: node, step };
                self.add_node(successor, Some(edge), estimate);
            }
        }
    }

    /// Marks the solution in the last tree. Where that tree was cut short, the rest of the path is
    /// added to it.
    pub fn mark_path(&mut self, start: Board, path: &Path, estimate: Estimate) {
        let at_the_start = Arrival {
            board: start,
            g: 0,
            parent: None,
        };
        let mut node = match self.newest.get(&at_the_start) {
            Some(&root) => root,
            None => self.add_node(start, None, estimate),
        };
        self.nodes[node].is_on_the_path = true;

        let mut board = start;
        for step in path {
            board = board.take(step).expect("a search makes legal moves");
            let edge = Some(Edge { parent: node, step });
            node = match self.nodes.iter().rposition(|child| child.edge == edge) {
                Some(child) => child,
                None => self.add_node(board, edge, estimate),
            };
            self.nodes[node].is_on_the_path = true;
        }
    }

    fn add_node(&mut self, board: Board, edge: Option<Edge>, estimate: Estimate) -> usize {
        let node = self.nodes.len();
        let before = edge.map(|edge| &self.nodes[edge.parent]);
        let g = match before {
            Some(before) => before.g + self.cost.between(before.board, board),
            None => 0,
        };
        let parent = before.map(|before| before.board);
        self.newest.insert(Arrival { board, g, parent }, node);
        self.nodes.push(TreeNode {
            board,
            g,
            h: estimate(board),
            edge,
            is_on_the_path: false,
        });
        node
    }

    pub fn write(&self, format: TableFormat, out: &mut impl Write) -> io::Result<()> {
        match format {
            TableFormat::Dot => self.write_tree(out),
            _ => self.table().write(format, out),
        }
    }

    fn note_on_the_cut(&self) -> Option<String> {
        if self.left_out == 0 {
            return None;
        }
        let shown = self.expansions.len();
        let all = shown as u64 + self.left_out;
        Some(format!(
            "Cut after {shown} of {all} expansions; --trace-limit shows more."
        ))
    }

    fn table(&self) -> Table {
        let mut rows = Vec::new();
        for (index, expansion) in self.expansions.iter().enumerate() {
            rows.push(self.row(index + 1, expansion));
        }
        let mut notes = Vec::new();
        if let Some(note) = self.note_on_the_cut() {
            notes.push(note);
        }
        let headings = HEADINGS.map(Heading::plain).into();
        Table {
            headings,
            rows,
            notes,
        }
    }

    /// Gives one cell for each of the [`HEADINGS`].
    fn row(&self, number: usize, expansion: &KeptExpansion) -> Vec<String> {
        let node = &self.nodes[expansion.node];
        let letter = node.edge.map_or('-', |edge| edge.step.letter());
        let open = match expansion.open {
            Some(length) => length.to_string(),
            None => "-".to_owned(),
        };
        let in_the_solution = if node.is_on_the_path { "yes" } else { "" };
        vec![
            number.to_string(),
            node.board.to_string(),
            letter.to_string(),
            node.g.to_string(),
            node.h.to_string(),
            (node.g + node.h).to_string(),
            open,
            in_the_solution.to_owned(),
        ]
    }

    /// Writes the tree in Graphviz's language.
    fn write_tree(&self, out: &mut impl Write) -> io::Result<()> {
        let note = self.note_on_the_cut().unwrap_or_default();
        writeln!(out, "digraph search {{")?;
        writeln!(out, "  label=\"{TREE_KEY}\\n{note}\";")?;
        writeln!(out, "  node [shape=box, fontname=Courier];")?;
        let mut expansion_numbers = HashMap::new();
        for (index, expansion) in self.expansions.iter().enumerate() {
            expansion_numbers.insert(expansion.node, index + 1);
        }
        for (id, node) in self.nodes.iter().enumerate() {
            node.write_dot(id, expansion_numbers.get(&id).copied(), out)?;
        }
        writeln!(out, "}}")
    }
}

impl TreeNode {
    /// Writes the node, and the edge from its parent.
    fn write_dot(
        &self,
        id: usize,
        expansion_number: Option<usize>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Self { g, h, .. } = self;
        let f = g + h;
        let grid = self.board.grid().join("\\n");
        let mut label = format!("{grid}\\ng={g} h={h} f={f}");
        let mut style = "";
        match expansion_number {
            Some(number) => label = format!("#{number}\\n{label}"),
            None => style = ", style=dashed",
        }
        let colour = if self.is_on_the_path {
            ", color=red, penwidth=2"
        } else {
            ""
        };
        writeln!(out, "  n{id} [label=\"{label}\"{style}{colour}];")?;
        if let Some(Edge { parent, step }) = self.edge {
            let letter = step.letter();
            writeln!(out, "  n{parent} -> n{id} [label=\" {letter}\"{colour}];")?;
        }
        Ok(())
    }
}
