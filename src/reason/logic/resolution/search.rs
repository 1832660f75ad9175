//! Finds a refutation as a person would: by drawing the cheapest conclusions first, and by
//! supposing something only when none is left. A supposition that fails is kept as a clause.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::{Origin, Proof, ProofStep};
use crate::reason::logic::knowledge::Quota;
use crate::reason::logic::limits::Budget;
use crate::reason::logic::{Limit, Literal, Symbol};

/// Writing a literal takes about this many times as long as looking at one.
const WRITING_COST: usize = 4;

pub struct Premises {
    pub clauses: Vec<ProofStep>,
    /// Each stands for many clauses, which are written out only as they are used.
    pub quotas: Vec<(Quota, Origin)>,
}

/// A literal that is held true.
struct Held {
    literal: Literal,
    /// The clause that forces it, by its place in the ledger. A supposition has none.
    reason: Option<usize>,
    /// About how many steps it takes to show.
    cost: usize,
    /// The clause that says it, less only the suppositions that it rests on, once that is derived.
    derived: Option<usize>,
}

/// A clause that has at most one literal left which may be true.
struct Lead {
    clause: usize,
    /// With none, it is a contradiction.
    forced: Option<Literal>,
    cost: usize,
}

struct Search<'a> {
    quotas: &'a [(Quota, Origin)],
    ledger: Ledger,
    /// The premises and what has been learned, by their places in the ledger.
    clauses: Vec<usize>,
    /// Those that the beliefs do not yet satisfy.
    open: Vec<usize>,
    beliefs: FxHashMap<Symbol, Held>,
    budget: &'a mut Budget,
}

/// `None` if the premises have a model.
pub fn refute(premises: &Premises, budget: &mut Budget) -> Result<Option<Proof>, Limit> {
    let mut ledger = Ledger::default();
    let clauses = premises.clauses.iter().map(|step| ledger.enter(step.clone())).collect();
    let (quotas, beliefs) = (&premises.quotas, FxHashMap::default());
    let mut search = Search { quotas, ledger, clauses, open: Vec::new(), beliefs, budget };
    while let Some(contradicted) = search.contradiction()? {
        let lesson = search.without_conclusions(contradicted, None)?;
        if search.ledger.clause(lesson).is_empty() {
            return Ok(Some(search.ledger.proof(lesson)));
        }
        search.clauses.push(lesson);
    }
    Ok(None)
}

impl Search<'_> {
    fn value(&self, literal: Literal) -> Option<bool> {
        Some(self.beliefs.get(&literal.symbol)?.literal == literal)
    }

    /// Starts afresh, and goes on until the beliefs make some clause false.
    fn contradiction(&mut self) -> Result<Option<usize>, Limit> {
        self.beliefs.clear();
        self.open.clone_from(&self.clauses);
        loop {
            let leads = self.leads()?.into_iter().min_set_by_key(|lead| lead.cost);
            if let Some(lead) = leads.iter().find(|lead| lead.forced.is_none()) {
                return Ok(Some(lead.clause));
            }
            if leads.is_empty() {
                let Some(literal) = self.supposition() else { return Ok(None) };
                self.believe(literal, None, 0);
            }
            for Lead { clause, forced, cost } in leads {
                forced.into_iter().for_each(|literal| self.believe(literal, Some(clause), cost));
            }
        }
    }

    fn believe(&mut self, literal: Literal, reason: Option<usize>, cost: usize) {
        self.beliefs.entry(literal.symbol).or_insert(Held { literal, reason, cost, derived: None });
    }

    fn supposition(&self) -> Option<Literal> {
        let in_clauses = self.open.iter().flat_map(|&place| self.ledger.clause(place).literals());
        let in_quotas = self.quotas.iter().flat_map(|(quota, _)| &quota.literals);
        in_clauses.chain(in_quotas).copied().find(|&literal| self.value(literal).is_none())
    }

    fn leads(&mut self) -> Result<Vec<Lead>, Limit> {
        let mut open = std::mem::take(&mut self.open);
        let literals = |place: usize| self.ledger.clause(place).literals();
        self.budget.spend(open.iter().map(|&place| literals(place).len()).sum())?;
        open.retain(|&place| {
            literals(place).iter().all(|&literal| self.value(literal) != Some(true))
        });
        self.open = open;
        let mut candidates = self.open.clone();
        for (quota, origin) in self.quotas {
            candidates.extend(self.clauses_of_full(quota, *origin)?);
        }
        Ok(candidates.into_iter().filter_map(|place| self.lead(place)).collect())
    }

    fn lead(&self, clause: usize) -> Option<Lead> {
        let (mut forced, mut cost) = (None, 0_usize);
        for &literal in self.ledger.clause(clause).literals() {
            match self.beliefs.get(&literal.symbol) {
                Some(belief) => cost = cost.saturating_add(belief.cost).saturating_add(1),
                None if forced.is_none() => forced = Some(literal),
                None => return None,
            }
        }
        Some(Lead { clause, forced, cost })
    }

    /// Once a quota is full: its clauses that forbid each further literal.
    fn clauses_of_full(&mut self, quota: &Quota, origin: Origin) -> Result<Vec<usize>, Limit> {
        self.budget.spend(quota.literals.len())?;
        let with_value = |value| -> Vec<Literal> {
            quota.literals.iter().copied().filter(|&literal| self.value(literal) == value).collect()
        };
        let mut held = with_value(Some(true));
        if held.len() < quota.most {
            return Ok(Vec::new());
        }
        held.sort_by_key(|literal| self.beliefs[&literal.symbol].cost);
        let further = [held.split_off(quota.most), with_value(None)].concat();
        self.budget.spend(further.len() * (held.len() + 1) * WRITING_COST)?;
        let forbid = |extra: Literal| {
            let clause = held.iter().chain([&extra]).map(|&literal| !literal).collect();
            self.ledger.enter(ProofStep { clause, origin })
        };
        Ok(further.into_iter().map(forbid).collect())
    }

    /// Resolves away each literal of a clause that was concluded to be false, but for the one `kept`.
    fn without_conclusions(
        &mut self,
        mut place: usize,
        kept: Option<Symbol>,
    ) -> Result<usize, Limit> {
        let symbols: Vec<Symbol> = self.ledger.clause(place).symbols().collect();
        for symbol in symbols.into_iter().filter(|&symbol| Some(symbol) != kept) {
            let belief = &self.beliefs[&symbol];
            let Some(reason) = belief.reason else { continue };
            let derived = match belief.derived {
                Some(derived) => derived,
                None => self.without_conclusions(reason, Some(symbol))?,
            };
            self.beliefs.entry(symbol).and_modify(|belief| belief.derived = Some(derived));
            place = self.ledger.resolve([place, derived], symbol);
            self.budget.spend(self.ledger.clause(place).literals().len() * WRITING_COST)?;
        }
        Ok(place)
    }
}
