//! Binary decision diagrams: each stands for a set of ways to place pits, without listing them.

use rustc_hash::FxHashMap;

use super::Limit;
use super::limits::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(u32);

/// Asks whether the room at `level` in the order is a pit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fork {
    level: usize,
    clear: Node,
    pit: Node,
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
        let leaf = |node| Fork { level: usize::MAX, clear: node, pit: node };
        let forks = vec![leaf(Node::FALSE), leaf(Node::TRUE)];
        Self { forks, nodes: FxHashMap::default(), chosen: FxHashMap::default(), budget }
    }

    pub fn pit_at(&mut self, level: usize) -> Node {
        self.node(Fork { level, clear: Node::FALSE, pit: Node::TRUE })
    }

    /// What is left of `node` once the room at `level` is decided. It asks about no earlier room.
    pub fn given(&self, node: Node, level: usize, is_pit: bool) -> Node {
        match self.forks[node.0 as usize] {
            fork if fork.level != level => node,
            fork if is_pit => fork.pit,
            fork => fork.clear,
        }
    }

    pub fn not(&mut self, node: Node) -> Result<Node, Limit> {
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
        let mut branch = |is_pit: bool| {
            let [test, then, otherwise] = key.map(|node| self.given(node, level, is_pit));
            self.choose(test, then, otherwise)
        };
        let fork = Fork { level, clear: branch(false)?, pit: branch(true)? };
        let node = self.node(fork);
        self.chosen.insert(key, node);
        Ok(node)
    }

    fn node(&mut self, fork: Fork) -> Node {
        if fork.clear == fork.pit {
            return fork.clear;
        }
        *self.nodes.entry(fork).or_insert_with(|| {
            self.forks.push(fork);
            Node(self.forks.len() as u32 - 1)
        })
    }
}
