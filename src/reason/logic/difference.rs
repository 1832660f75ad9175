//! Whether two sentences mean the same, whatever their symbols stand for.

use super::diagram::{Diagrams, Node};
use super::limits::{Budget, OWN_SYMBOLS};
use super::{Formula, Limit, Literal, Symbol};

/// Far more than any sentence that is written by hand needs.
const MOST_FORKS: usize = 20_000;

impl Formula {
    /// A model, of the symbols of both, in which one is true and the other false.
    pub fn difference(&self, other: &Self) -> Result<Option<Vec<Literal>>, Limit> {
        (!self.clone().iff(other.clone())).model()
    }

    /// Its first model in a truth table that begins with all false.
    pub fn model(&self) -> Result<Option<Vec<Literal>>, Limit> {
        let symbols: Vec<Symbol> = self.symbols().into_iter().collect();
        if symbols.len() > OWN_SYMBOLS {
            return Err(Limit::OwnSymbols);
        }
        let mut diagrams = Diagrams::new(Budget::new(MOST_FORKS, Limit::Comparing));
        let models = diagrams.of(self, &|diagrams, symbol| {
            Ok(diagrams.true_at(symbols.partition_point(|&listed| listed < symbol)))
        })?;
        Ok((models != Node::FALSE).then(|| diagrams.first_model(models, 0, &symbols)))
    }
}
