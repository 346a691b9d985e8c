//! The first expansions of one search, as a list or as a tree.

use std::collections::HashMap;
use std::io::{
    Write, {self},
};

use npuzzle_solver::{Board, Expansion, Move};

use crate::table::{Format, Table};

pub struct Trace {
    limit: usize,
    /// Each comes after its parent.
    nodes: Vec<Node>,
    /// The nodes that were expanded, in order, each with the length of the open list.
    expanded: Vec<(usize, Option<usize>)>,
    left_out: u64,
    /// The newest node for each way to a board.
    newest: HashMap<(Board, u32, Option<Move>), usize>,
}

struct Node {
    board: Board,
    g: u32,
    h: u32,
    parent: Option<(usize, Move)>,
    is_on_the_path: bool,
}

type Estimate<'a> = &'a dyn Fn(Board) -> u32;

impl Trace {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            nodes: Vec::new(),
            expanded: Vec::new(),
            left_out: 0,
            newest: HashMap::new(),
        }
    }

    pub fn add(
        &mut self,
        Expansion {
            board,
            last_move,
            g,
            open,
            ..
        }: Expansion,
        estimate: Estimate,
    ) {
        if self.expanded.len() == self.limit {
            self.left_out += 1;
            return;
        }
        // Each pass of an iterative search is a tree of its own.
        let node = if g == 0 {
            self.grow(board, None, estimate)
        } else {
            self.newest[&(board, g, last_move)]
        };
        self.expanded.push((node, open));
        for (step, successor) in board
            .successors()
            .filter(|(step, _)| Some(step.opposite()) != last_move)
        {
            self.grow(successor, Some((node, step)), estimate);
        }
    }

    /// In the last tree. Where that was cut short, the rest of the path is added to it.
    pub fn mark(&mut self, start: Board, path: &[Move], estimate: Estimate) {
        let mut node = self
            .newest
            .get(&(start, 0, None))
            .copied()
            .unwrap_or_else(|| self.grow(start, None, estimate));
        self.nodes[node].is_on_the_path = true;
        for &step in path {
            let board = self.nodes[node]
                .board
                .slide(step)
                .expect("a search makes legal moves");
            let child = self
                .nodes
                .iter()
                .rposition(|it| it.parent == Some((node, step)));
            node = child.unwrap_or_else(|| self.grow(board, Some((node, step)), estimate));
            self.nodes[node].is_on_the_path = true;
        }
    }

    fn grow(&mut self, board: Board, parent: Option<(usize, Move)>, estimate: Estimate) -> usize {
        let g = parent.map_or(0, |(parent, _)| self.nodes[parent].g + 1);
        self.newest
            .insert((board, g, parent.map(|(_, step)| step)), self.nodes.len());
        self.nodes.push(Node {
            board,
            g,
            h: estimate(board),
            parent,
            is_on_the_path: false,
        });
        self.nodes.len() - 1
    }

    pub fn write(&self, format: Format, out: &mut impl Write) -> io::Result<()> {
        let (shown, more) = (self.expanded.len(), self.left_out);
        let note = (more > 0).then(|| {
            format!(
                "Cut after {shown} of {} expansions; --trace-limit shows more.",
                shown as u64 + more
            )
        });
        if format == Format::Dot {
            return self.write_tree(note, out);
        }
        let row = |(number, &(node, open)): (usize, &(usize, Option<usize>))| {
            let Node {
                board,
                g,
                h,
                parent,
                is_on_the_path,
            } = self.nodes[node];
            vec![
                number.to_string(),
                board.to_string(),
                parent.map_or('-', |(_, step)| step.letter()).into(),
                g.to_string(),
                h.to_string(),
                (g + h).to_string(),
                open.map_or("-".into(), |open| open.to_string()),
                if is_on_the_path { "yes" } else { "" }.into(),
            ]
        };
        let headings = [
            "expansion",
            "board",
            "move",
            "g",
            "h",
            "f",
            "open",
            "solution",
        ];
        let (headings, rows) = (
            headings.map(|it| [String::new(), it.into()]).into(),
            (1..).zip(&self.expanded).map(row).collect(),
        );
        Table {
            headings,
            rows,
            notes: note.into_iter().collect(),
        }
        .write(format, out)
    }

    fn write_tree(&self, note: Option<String>, out: &mut impl Write) -> io::Result<()> {
        let key =
            "#n is the nth expansion. Dashed: generated, but not expanded here. Red: the solution.";
        writeln!(out, "digraph search {{")?;
        writeln!(out, "  label=\"{key}\\n{}\";", note.unwrap_or_default())?;
        writeln!(out, "  node [shape=box, fontname=Courier];")?;
        let numbers: HashMap<_, _> = self
            .expanded
            .iter()
            .map(|&(node, _)| node)
            .zip(1..)
            .collect();
        for (
            index,
            &Node {
                board,
                g,
                h,
                parent,
                is_on_the_path,
            },
        ) in self.nodes.iter().enumerate()
        {
            let (number, style) = match numbers.get(&index) {
                Some(number) => (format!("#{number}\\n"), ""),
                None => (String::new(), ", style=dashed"),
            };
            let colour = if is_on_the_path {
                ", color=red, penwidth=2"
            } else {
                ""
            };
            let (grid, f) = (board.grid().join("\\n"), g + h);
            writeln!(
                out,
                "  n{index} [label=\"{number}{grid}\\ng={g} h={h} f={f}\"{style}{colour}];"
            )?;
            if let Some((parent, step)) = parent {
                writeln!(
                    out,
                    "  n{parent} -> n{index} [label=\" {}\"{colour}];",
                    step.letter()
                )?;
            }
        }
        writeln!(out, "}}")
    }
}
