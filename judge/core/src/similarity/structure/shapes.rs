//! The features of a graph. Each is small, so that one change to a program spoils few of them.

use super::graph::{Node, Order};
use crate::similarity::Feature;
use crate::similarity::description::hash;

/// Only this many of a node's operands are looked at one by one.
const MOST_OPERANDS: usize = 16;

/// Gives each feature with its statement. For `abs(row - 3)` they include "`abs` of a difference",
/// "`abs` of a variable less 3", and "`abs` of something less 3".
pub fn features(nodes: &[Node]) -> Vec<(Feature, usize)> {
    let shapes: Vec<u64> = nodes.iter().map(|node| shape(node, nodes)).collect();
    let mut features = Vec::new();
    for (node, &shape) in nodes.iter().zip(&shapes) {
        let mut add = |feature| features.push((feature, node.statement));
        if !node.operands.is_empty() {
            add(Feature::of(shape));
        }
        for (edge, operand) in edges(node) {
            add(Feature::of((edge, nodes[operand].label)));
            add(Feature::of((edge, shapes[operand], "whole")));
            for (next_edge, next) in edges(&nodes[operand]) {
                add(Feature::of((edge, next_edge, nodes[next].label)));
            }
        }
    }
    features
}

/// A node's label, with those of its operands.
fn shape(node: &Node, nodes: &[Node]) -> u64 {
    let operands = node.operands.iter();
    let mut labels: Vec<u64> = operands.map(|&operand| nodes[operand].label).collect();
    if node.order == Order::Free {
        labels.sort_unstable();
    }
    hash((node.label, labels))
}

/// Gives each operand, after a number for the way to it.
fn edges(node: &Node) -> impl Iterator<Item = (u64, usize)> {
    let operands = node.operands.iter().take(MOST_OPERANDS).enumerate();
    operands.map(|(position, &operand)| match node.order {
        Order::Fixed => (hash((node.label, position)), operand),
        Order::Free => (node.label, operand),
    })
}
