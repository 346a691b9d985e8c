//! Words are split at their loosest operator. Those with no operator between them stand side by
//! side.

use super::Parser;
use crate::similarity::structure::graph::{NodeId, Order};
use crate::similarity::structure::groups::{outside_brackets, split, within_brackets};
use crate::similarity::structure::operators;
use crate::similarity::structure::words::{Word, WordKind};

/// What is nested deeper than this, in brackets and operators, is not looked into.
const DEEPEST: usize = 60;

impl<'s> Parser<'_, 's> {
    /// Gives `None` if there is nothing in `words`.
    pub(super) fn expression(&mut self, words: &[Word<'s>], depth: usize) -> Option<NodeId> {
        if depth > DEEPEST {
            return None;
        }
        if outside_brackets(words).any(|(_, word)| word.is("for")) {
            return self.loops(words, depth + 1);
        }
        let levels = outside_brackets(words).filter_map(|(_, word)| operators::level_of(word));
        let Some(loosest) = levels.min() else {
            return self.chain(words, depth + 1);
        };
        let pieces = split(words, |word| operators::level_of(word) == Some(loosest));
        let mut operands = Vec::new();
        for piece in &pieces {
            operands.push(self.expression(piece.words, depth + 1));
        }
        let between: Vec<&Word> = pieces.iter().filter_map(|piece| piece.cut).collect();

        if between[0].is(",") {
            let items = operands.into_iter().flatten().collect();
            return Some(self.node(",", items, Order::Fixed));
        }
        if let [first, second] = between[..]
            && operators::is_an_inequality(first)
        {
            // `0 <= row < 3` is two conditions.
            let one = self.operation(first.text, operands[0], operands[1]);
            let other = self.operation(second.text, operands[1], operands[2]);
            return Some(self.operation("and", Some(one), Some(other)));
        }
        let mut result = operands[0];
        for (operator, operand) in between.iter().zip(&operands[1..]) {
            result = Some(self.operation(operator.text, result, *operand));
        }
        result
    }

    /// Reads words that have no operator between them, such as `new Node(a).g` or `int n[9]`.
    fn chain(&mut self, words: &[Word<'s>], depth: usize) -> Option<NodeId> {
        let mut result = None;
        let mut rest = words;
        while let Some(word) = rest.first() {
            let mut length = 1;
            if word.opens() {
                let inside = within_brackets(rest);
                length = inside.len() + 2;
                let contents = self.expression(inside, depth);
                if result.is_none() && word.is("(") {
                    result = contents;
                } else {
                    result = Some(self.applied(word.text, result, contents));
                }
            } else if word.kind == WordKind::Library && rest.get(1).is_some_and(Word::opens) {
                let inside = within_brackets(&rest[1..]);
                length = inside.len() + 3;
                let arguments = self.expression(inside, depth);
                result = Some(self.applied(word.text, result, arguments));
            } else if !word.is(".") && !word.closes() && !operators::is_a_negation(word) {
                let next = self.word(word);
                if result.is_some() {
                    result = Some(self.operation(" ", result, Some(next)));
                } else {
                    result = Some(next);
                }
            }
            rest = rest.get(length..).unwrap_or_default();
        }
        result
    }

    /// A call, an index or a list. Each item of `contents` is an operand of its own.
    fn applied(&mut self, label: &str, to: Option<NodeId>, contents: Option<NodeId>) -> NodeId {
        let mut operands = Vec::from_iter(to);
        if let Some(contents) = contents {
            if self.graph.nodes[contents].is(",") {
                operands.append(&mut self.graph.nodes[contents].operands);
            } else {
                operands.push(contents);
            }
        }
        self.node(label, operands, Order::Fixed)
    }
}
