//! Adds statements to a graph. One grammar serves every language, and accepts anything. Where a
//! thing can be written in several ways, all are added as one of them.

mod assignments;
mod expressions;
mod loops;

use super::graph::{Graph, Node, NodeId, Order, Scope, Variable};
use super::groups::{split_at_each, within_brackets};
use super::operators::{self, Operands};
use super::words::{Word, WordKind};

/// It reads one statement.
pub struct Parser<'g, 's> {
    graph: &'g mut Graph<'s>,
    /// The scope of the statement's function, or else the global one.
    scope: Scope,
    statement: usize,
}

impl<'g, 's> Parser<'g, 's> {
    pub fn new(graph: &'g mut Graph<'s>, scope: Scope, statement: usize) -> Self {
        Self {
            graph,
            scope,
            statement,
        }
    }

    pub fn add_statement(&mut self, words: &[Word<'s>]) {
        if words[0].is("return") {
            // The same value may as well be printed, or kept in a variable.
            self.expression(&words[1..], 0);
        } else if split_at_each(words, "=").len() > 1 {
            self.add_assignments(words);
        } else {
            self.add_a_step(words);
        }
    }

    /// Only the names of the function and its parameters are kept, since types can be added.
    pub fn add_the_head_of_a_function(&mut self, words: &[Word<'s>]) {
        let Some(opening) = words.iter().position(|word| word.is("(")) else {
            return;
        };
        let mut parameters = Vec::new();
        for piece in split_at_each(within_brackets(&words[opening..]), ",") {
            let declaration = piece.words.iter();
            let declaration = declaration.take_while(|word| !word.is_any(&[":", "="]));
            let names = declaration.filter(|word| word.kind == WordKind::Name);
            if let Some(name) = names.last() {
                parameters.push(self.declare(name));
            }
        }
        if let Some(name) = words[..opening].last() {
            let name = self.variable(Scope::Global, name);
            self.graph.add_a_function(name, parameters);
        }
    }

    /// A word where its value is used.
    fn word(&mut self, word: &Word<'s>) -> NodeId {
        match word.kind {
            WordKind::Member => self.variable(Scope::Member, word),
            WordKind::Name => {
                let local = self.graph.find(&variable(self.scope, word));
                local.unwrap_or_else(|| self.variable(Scope::Global, word))
            }
            _ => self.leaf(word.text),
        }
    }

    fn variable(&mut self, scope: Scope, name: &Word<'s>) -> NodeId {
        let variable = variable(scope, name);
        match self.graph.find(&variable) {
            Some(id) => id,
            None => self.graph.declare(variable, self.statement),
        }
    }

    fn declare(&mut self, name: &Word<'s>) -> NodeId {
        self.graph
            .declare(variable(self.scope, name), self.statement)
    }

    fn operation(&mut self, operator: &str, left: Option<NodeId>, right: Option<NodeId>) -> NodeId {
        let (label, arrangement) = operators::usual_spelling(operator);
        let mut operands: Vec<NodeId> = left.into_iter().chain(right).collect();
        match arrangement {
            Operands::InOrder => self.node(label, operands, Order::Fixed),
            Operands::InAnyOrder => self.node(label, operands, Order::Free),
            Operands::Swapped => {
                operands.reverse();
                self.node(label, operands, Order::Fixed)
            }
        }
    }

    /// `whole[position]`.
    fn item(&mut self, whole: Option<NodeId>, position: usize) -> NodeId {
        let index = self.leaf(&position.to_string());
        self.operation("[", whole, Some(index))
    }

    fn leaf(&mut self, text: &str) -> NodeId {
        self.node(text, Vec::new(), Order::Fixed)
    }

    fn node(&mut self, label: &str, operands: Vec<NodeId>, order: Order) -> NodeId {
        self.graph
            .add(Node::new(label, operands, order, self.statement))
    }
}

fn variable<'s>(scope: Scope, name: &Word<'s>) -> Variable<'s> {
    let name = name.text;
    Variable { scope, name }
}
