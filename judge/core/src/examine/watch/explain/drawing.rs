//! One search on one board, as the pages and `judge watch` show it.

use super::order::{Order, Ranking};
use crate::examine::watch::trace::Tree;
use crate::examine::watch::{Drawing, DrawnNode};
use crate::submission::SourcePlace;

/// What the program is taken to do with a board that it meets again.
#[derive(Clone, Copy)]
pub struct Habits {
    pub expands_it_again: bool,
    pub keeps_the_first_route: bool,
}

impl Habits {
    /// With these, every step is shown as it was seen.
    pub const UNKNOWN: Self = Self {
        expands_it_again: true,
        keeps_the_first_route: false,
    };
}

/// The indices of the steps that are shown.
pub fn shown_steps(tree: &Tree, habits: Habits) -> Vec<usize> {
    let mut steps: Vec<usize> = (0..tree.steps.len()).collect();
    steps.retain(|&step| habits.expands_it_again || !tree.steps[step].is_a_repeat);
    steps
}

/// Without an order, no board has an h or an f.
pub fn draw(
    tree: &Tree,
    order: Option<&Order>,
    habits: Habits,
    most_steps: usize,
    place: Option<SourcePlace>,
) -> Drawing {
    let mut steps = shown_steps(tree, habits);
    let is_whole = steps.len() <= most_steps && tree.has_arrived();
    steps.truncate(most_steps);
    let h = match order {
        Some(order) => order.guide.values(tree),
        None => vec![None; tree.nodes.len()],
    };

    let weight = match order.map(|order| order.ranking) {
        Some(Ranking::Sum(weight)) => weight,
        _ => 1.0,
    };

    let last_step = steps.last().copied().unwrap_or(0);
    let count = tree
        .nodes
        .partition_point(|node| node.opened_at <= last_step);
    let mut nodes = Vec::new();
    for (index, node) in tree.nodes[..count].iter().enumerate() {
        let was_updated = tree.nodes[node.best_parent].taken_at <= Some(last_step);
        let (parent, g) = if was_updated && !habits.keeps_the_first_route {
            (node.best_parent, node.best_g)
        } else {
            (node.first_parent, node.first_g)
        };
        nodes.push(DrawnNode {
            board: node.board,
            parent,
            g,
            h: h[index].map(|h| weight * h),
            f: order.and_then(|order| order.ranking.f(g, h[index], h[parent])),
            known_after: steps.partition_point(|&step| index > 0 && step <= node.opened_at),
        });
    }
    Drawing {
        board: tree.nodes[0].board,
        goal: tree.target,
        nodes,
        steps: steps.iter().map(|&step| tree.steps[step].node).collect(),
        target: tree.index_of(tree.target).filter(|&target| target < count),
        place,
        is_whole,
    }
}
