//! The statements that give something a value.

use super::Parser;
use crate::similarity::structure::graph::{NodeId, Scope};
use crate::similarity::structure::groups::{split, split_at_each, without_parentheses};
use crate::similarity::structure::words::{Word, WordKind};

impl<'s> Parser<'_, 's> {
    /// `words` have an `=` that is in no brackets.
    pub(super) fn add_assignments(&mut self, words: &[Word<'s>]) {
        let sides = split_at_each(words, "=");
        let targets = split_at_each(without_parentheses(sides[0].words), ",");
        let values = split_at_each(without_parentheses(sides[1].words), ",");
        if sides.len() > 2 && split_at_each(sides[1].words, ",").len() > 1 {
            // It declares several variables, as in `int row = 1, column = 2`.
            for declaration in split_at_each(words, ",") {
                if !declaration.words.is_empty() {
                    self.add_statement(declaration.words);
                }
            }
            return;
        }
        if targets.len() == values.len() {
            for (target, value) in targets.iter().zip(&values) {
                let value = self.expression(value.words, 0);
                self.assign(target.words, value);
            }
            return;
        }

        let whole = self.expression(sides[1].words, 0);
        if let [only] = &targets[..] {
            self.assign(only.words, whole);
            return;
        }
        // `a, b = pair` is `a = pair[0]` and `b = pair[1]`.
        for (position, target) in targets.iter().enumerate() {
            let item = self.item(whole, position);
            self.assign(target.words, Some(item));
        }
    }

    /// `n++` and `n += 1` are `n = n + 1`. Any other statement is an expression.
    pub(super) fn add_a_step(&mut self, words: &[Word<'s>]) {
        let is_a_step = |word: &Word| word.is_any(&["++", "--", "+=", "-=", "*=", "/="]);
        if let [before, after] = &split(words, is_a_step)[..]
            && let Some(step) = after.cut
        {
            let operator = &step.text[..1];
            if step.text.ends_with('=') {
                let amount = self.expression(after.words, 0);
                self.change(before.words, operator, amount);
                return;
            }
            if before.words.is_empty() || after.words.is_empty() {
                let one = self.leaf("1");
                self.change(&[before.words, after.words].concat(), operator, Some(one));
                return;
            }
        }
        self.expression(words, 0);
    }

    fn change(&mut self, target: &[Word<'s>], operator: &str, amount: Option<NodeId>) {
        let old_value = self.expression(target, 0);
        let new_value = self.operation(operator, old_value, amount);
        self.assign(target, Some(new_value));
    }

    fn assign(&mut self, target: &[Word<'s>], value: Option<NodeId>) {
        let Some(value) = value else {
            return;
        };
        let Some(name) = target.last().filter(|last| last.kind == WordKind::Name) else {
            let place = self.expression(target, 0);
            self.operation("=", place, Some(value));
            return;
        };
        // A global may be used above its declaration, so its name keeps the one variable.
        let has_a_type = target.len() > 1;
        let variable = if has_a_type && self.scope != Scope::Global {
            self.declare(name)
        } else {
            self.variable(self.scope, name)
        };
        self.graph.set(variable, value);
    }
}
