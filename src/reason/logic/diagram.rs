//! Binary decision diagrams: each stands for a set of models, without listing them.

use rustc_hash::FxHashMap;

use super::limits::Budget;
use super::{Formula, Limit, Literal, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(u32);

/// Asks whether the symbol at `level` in the order is true.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fork {
    level: usize,
    if_false: Node,
    if_true: Node,
}

pub struct Diagrams {
    forks: Vec<Fork>,
    nodes: FxHashMap<Fork, Node>,
    chosen: FxHashMap<[Node; 3], Node>,
    budget: Budget,
}

impl Node {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn constant(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl Diagrams {
    pub fn new(budget: Budget) -> Self {
        let leaf = |node| Fork { level: usize::MAX, if_false: node, if_true: node };
        let forks = vec![leaf(Node::FALSE), leaf(Node::TRUE)];
        Self { forks, nodes: FxHashMap::default(), chosen: FxHashMap::default(), budget }
    }

    pub fn true_at(&mut self, level: usize) -> Node {
        self.node(Fork { level, if_false: Node::FALSE, if_true: Node::TRUE })
    }

    /// What is left of `node` once the symbol at `level` is decided. It asks about no earlier one.
    pub fn given(&self, node: Node, level: usize, value: bool) -> Node {
        match self.forks[node.0 as usize] {
            fork if fork.level != level => node,
            fork if value => fork.if_true,
            fork => fork.if_false,
        }
    }

    /// The models of `formula`, given those of each symbol.
    pub fn of(
        &mut self,
        formula: &Formula,
        of_symbol: &impl Fn(&mut Self, Symbol) -> Result<Node, Limit>,
    ) -> Result<Node, Limit> {
        let parts = formula.parts().iter().map(|part| self.of(part, of_symbol));
        let parts: Vec<Node> = parts.collect::<Result<_, _>>()?;
        match formula {
            Formula::Symbol(symbol) => of_symbol(self, *symbol),
            Formula::Not(_) => self.not(parts[0]),
            Formula::And(_) => parts.iter().try_fold(Node::TRUE, |all, &part| self.and(all, part)),
            Formula::Or(_) => parts.iter().try_fold(Node::FALSE, |any, &part| self.or(any, part)),
            Formula::Implies(_) => self.choose(parts[0], parts[1], Node::TRUE),
            Formula::Iff(_) => {
                let opposite = self.not(parts[1])?;
                self.choose(parts[0], parts[1], opposite)
            }
        }
    }

    /// `node` has a model, and asks only about `symbols`, which stand at the levels from `top` on.
    pub fn first_model(&self, mut node: Node, top: usize, symbols: &[Symbol]) -> Vec<Literal> {
        let mut model = Vec::new();
        for (level, symbol) in (top..).zip(symbols) {
            let value = self.given(node, level, false) == Node::FALSE;
            node = self.given(node, level, value);
            model.push(symbol.being(value));
        }
        model
    }

    fn not(&mut self, node: Node) -> Result<Node, Limit> {
        self.choose(node, Node::FALSE, Node::TRUE)
    }

    pub fn and(&mut self, one: Node, other: Node) -> Result<Node, Limit> {
        self.choose(one, other, Node::FALSE)
    }

    pub fn or(&mut self, one: Node, other: Node) -> Result<Node, Limit> {
        self.choose(one, Node::TRUE, other)
    }

    /// `then` where `test` holds, and `otherwise` elsewhere.
    pub fn choose(&mut self, test: Node, then: Node, otherwise: Node) -> Result<Node, Limit> {
        let key = match (test, then, otherwise) {
            (Node::TRUE, ..) => return Ok(then),
            (Node::FALSE, ..) => return Ok(otherwise),
            (_, Node::TRUE, Node::FALSE) => return Ok(test),
            _ if then == otherwise => return Ok(then),
            _ => [test, then, otherwise],
        };
        if let Some(&known) = self.chosen.get(&key) {
            return Ok(known);
        }
        self.budget.spend(1)?;
        let levels = key.map(|node| self.forks[node.0 as usize].level);
        let level = levels.into_iter().fold(usize::MAX, usize::min);
        let mut branch = |value: bool| {
            let [test, then, otherwise] = key.map(|node| self.given(node, level, value));
            self.choose(test, then, otherwise)
        };
        let fork = Fork { level, if_false: branch(false)?, if_true: branch(true)? };
        let node = self.node(fork);
        self.chosen.insert(key, node);
        Ok(node)
    }

    fn node(&mut self, fork: Fork) -> Node {
        if fork.if_false == fork.if_true {
            return fork.if_false;
        }
        *self.nodes.entry(fork).or_insert_with(|| {
            self.forks.push(fork);
            Node(self.forks.len() as u32 - 1)
        })
    }
}
