//! A loop over some items is added as one that counts, as it would be written with `while`.

use super::Parser;
use crate::similarity::structure::graph::NodeId;
use crate::similarity::structure::groups::{arguments_of, split, split_at_each};
use crate::similarity::structure::words::{Word, WordKind};

impl<'s> Parser<'_, 's> {
    /// Reads the head of a loop, or a comprehension. The latter gives its item.
    pub(super) fn loops(&mut self, words: &[Word<'s>], depth: usize) -> Option<NodeId> {
        let pieces = split_at_each(words, "for");
        for piece in &pieces[1..] {
            let clauses = split_at_each(piece.words, "if");
            let sides = split(clauses[0].words, |word| word.is_any(&["in", ":"]));
            if let [targets, items] = &sides[..] {
                self.add_a_loop(targets.words, items.words, depth);
            }
            for clause in &clauses[1..] {
                let condition = self.expression(clause.words, depth);
                self.operation("if", None, condition);
            }
        }
        self.expression(pieces[0].words, depth)
    }

    fn add_a_loop(&mut self, targets: &[Word<'s>], items: &[Word<'s>], depth: usize) {
        let names = targets.iter().filter(|word| word.kind == WordKind::Name);
        let names: Vec<&Word> = names.collect();
        let Some((first_name, other_names)) = names.split_first() else {
            return;
        };
        if let Some(bounds) = arguments_of("range", items) {
            let counter = self.count_through(bounds, depth);
            self.bind(&[first_name], counter);
        } else if let Some(items) = arguments_of("enumerate", items) {
            let counter = self.go_through(items, other_names, depth);
            self.bind(&[first_name], counter);
        } else {
            self.go_through(items, &names, depth);
        }
    }

    /// `bounds` are the arguments of `range`. It gives the counter.
    fn count_through(&mut self, bounds: &[Word<'s>], depth: usize) -> NodeId {
        if let [start, end, ..] = &split_at_each(bounds, ",")[..] {
            let start = self.expression(start.words, depth);
            let end = self.expression(end.words, depth);
            return self.counter(start, end);
        }
        let start = self.leaf("0");
        let end = self.expression(bounds, depth);
        self.counter(Some(start), end)
    }

    /// Gives each of `items` to `names` in turn. It gives the counter.
    fn go_through(&mut self, items: &[Word<'s>], names: &[&Word<'s>], depth: usize) -> NodeId {
        let all = self.expression(items, depth);
        let start = self.leaf("0");
        let end = self.operation("len", None, all);
        let counter = self.counter(Some(start), Some(end));
        let item = self.operation("[", all, Some(counter));
        self.bind(names, item);
        counter
    }

    fn counter(&mut self, start: Option<NodeId>, end: Option<NodeId>) -> NodeId {
        let counter = self.graph.add_a_variable(self.statement);
        if let Some(start) = start {
            self.graph.set(counter, start);
        }
        let one = self.leaf("1");
        let next = self.operation("+", Some(counter), Some(one));
        self.graph.set(counter, next);
        let condition = self.operation("<", Some(counter), end);
        self.operation("while", None, Some(condition));
        counter
    }

    /// Several names each get an item of `value`.
    fn bind(&mut self, names: &[&Word<'s>], value: NodeId) {
        for (position, name) in names.iter().enumerate() {
            let mut its_value = value;
            if names.len() > 1 {
                its_value = self.item(Some(value), position);
            }
            let variable = self.declare(name);
            self.graph.set(variable, its_value);
        }
    }
}
