//! A program as a graph of operations, with no names in it. A variable that is given a value only
//! once is that value, so a temporary or a named constant changes nothing. A call gives values to
//! the parameters, so moving some lines into a function changes little.

use rustc_hash::FxHashMap;

use crate::similarity::description::hash;

/// One name may stand for another, and that for a third, up to this many times.
const LONGEST_CHAIN_OF_NAMES: usize = 8;

pub type NodeId = usize;

#[derive(Default)]
pub struct Graph<'s> {
    pub nodes: Vec<Node>,
    variables: FxHashMap<Variable<'s>, NodeId>,
    /// What each variable's node is set to, at each place where it is set.
    values: FxHashMap<NodeId, Vec<NodeId>>,
    /// The parameters of each function, by the node of its name.
    parameters: FxHashMap<NodeId, Vec<NodeId>>,
}

pub struct Node {
    pub label: u64,
    pub operands: Vec<NodeId>,
    pub order: Order,
    /// Its value, if it is a whole number.
    pub number: Option<i64>,
    /// The index of the statement that it is written in.
    pub statement: usize,
}

/// Whether the order of a node's operands means anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Fixed,
    Free,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable<'s> {
    pub scope: Scope,
    pub name: &'s str,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    Global,
    Member,
    Function { file: usize, number: usize },
}

impl Node {
    pub fn new(label: &str, operands: Vec<NodeId>, order: Order, statement: usize) -> Self {
        Self {
            label: hash(label),
            operands,
            order,
            number: label.parse().ok(),
            statement,
        }
    }

    pub fn is(&self, label: &str) -> bool {
        self.label == hash(label)
    }
}

impl<'s> Graph<'s> {
    pub fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub fn add_a_variable(&mut self, statement: usize) -> NodeId {
        self.add(Node::new("a variable", Vec::new(), Order::Fixed, statement))
    }

    /// From here on, `variable` is a new one, whatever had its name before.
    pub fn declare(&mut self, variable: Variable<'s>, statement: usize) -> NodeId {
        let id = self.add_a_variable(statement);
        self.variables.insert(variable, id);
        id
    }

    /// All the uses of one variable share a node.
    pub fn find(&self, variable: &Variable) -> Option<NodeId> {
        self.variables.get(variable).copied()
    }

    pub fn set(&mut self, variable: NodeId, value: NodeId) {
        self.values.entry(variable).or_default().push(value);
    }

    pub fn add_a_function(&mut self, name: NodeId, parameters: Vec<NodeId>) {
        self.parameters.entry(name).or_insert(parameters);
    }

    pub fn into_nodes(mut self) -> Vec<Node> {
        self.pass_the_arguments();
        self.put_values_for_names();
        // A constant may be made of others that come after it.
        self.work_out_constants();
        self.work_out_constants();
        self.nodes
    }

    fn pass_the_arguments(&mut self) {
        for node in &self.nodes {
            if node.is("(")
                && let Some((name, arguments)) = node.operands.split_first()
                && let Some(parameters) = self.parameters.get(name)
                && parameters.len() == arguments.len()
            {
                for (&parameter, &argument) in parameters.iter().zip(arguments) {
                    self.values.entry(parameter).or_default().push(argument);
                }
            }
        }
    }

    /// A variable that is set several times stays, and each setting becomes a node.
    fn put_values_for_names(&mut self) {
        let mut meanings: Vec<NodeId> = (0..self.nodes.len()).collect();
        for (variable, values) in std::mem::take(&mut self.values) {
            if let [only] = values[..] {
                meanings[variable] = only;
                continue;
            }
            for value in values {
                let statement = self.nodes[value].statement;
                self.add(Node::new(
                    "=",
                    vec![variable, value],
                    Order::Fixed,
                    statement,
                ));
            }
        }
        for node in &mut self.nodes {
            for operand in &mut node.operands {
                for _ in 0..LONGEST_CHAIN_OF_NAMES {
                    *operand = meanings[*operand];
                }
            }
        }
    }

    /// `SIZE * SIZE` is 9.
    fn work_out_constants(&mut self) {
        for id in 0..self.nodes.len() {
            if let Some(value) = self.value_of(&self.nodes[id]) {
                let statement = self.nodes[id].statement;
                self.nodes[id] = Node::new(&value.to_string(), Vec::new(), Order::Fixed, statement);
            }
        }
    }

    fn value_of(&self, node: &Node) -> Option<i64> {
        let [left, right] = node.operands[..] else {
            return None;
        };
        let left = self.nodes[left].number?;
        let right = self.nodes[right].number?;
        if node.is("+") {
            left.checked_add(right)
        } else if node.is("-") {
            left.checked_sub(right)
        } else if node.is("*") {
            left.checked_mul(right)
        } else {
            None
        }
    }
}
