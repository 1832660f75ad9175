//! A cave in the making: a player who always has the easiest thought, and the clues chalked so far.

use super::Recipe;
use super::progress::Progress;
use super::scatter::pick;
use crate::chalk::ideas::{Chain, Thought};
use crate::chalk::position::{Facts, Position, Says, Statement};
use crate::chalk::{Cells, Idea, Law};
use crate::world::Dice;

/// A clue that was read so many thoughts ago has to be recalled.
const LONG_AGO: usize = 3;

#[derive(Clone)]
pub struct Expedition {
    pub progress: Progress,
    /// The rooms that the last thought opened, and that have no clue.
    pub blank_walls: Cells,
    /// Those that were left blank before, once the cave was under way.
    passed_walls: Cells,
    /// One for each of the position's statements.
    pub walls: Vec<Wall>,
    pub steps: Vec<Step>,
    /// The rooms that could have been opened instead by the last thought.
    left_over: Cells,
    /// All that any thought has needed.
    pub used: Facts,
    /// How many thoughts came before the liar was known.
    pub unmasked_after: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Wall {
    pub room: Cells,
    /// How many thoughts came before it was read.
    pub read_after: usize,
}

/// What one thought was like.
#[derive(Clone, Copy)]
pub struct Step {
    /// If it first cleared an explorer, the idea of that.
    pub idea: Idea,
    /// Whether it takes more than one clue and the breezes, and was not to be had a thought earlier.
    pub is_crux: bool,
    pub recalls: bool,
    /// How many inferences it took to tell more of who is honest.
    pub verdicts: usize,
    /// Whether it uses a lie that was read before the liar was known.
    pub turns_lie: bool,
    pub rooms_opened: i32,
}

impl Expedition {
    pub fn new(progress: Progress) -> Self {
        let blank_walls = progress.position.stood_in;
        Self {
            progress,
            blank_walls,
            passed_walls: Cells::NONE,
            walls: Vec::new(),
            steps: Vec::new(),
            left_over: Cells::NONE,
            used: Facts::NONE,
            unmasked_after: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.progress.position
    }

    /// There has to be a blank wall.
    pub fn chalked(&self, statement: Statement, dice: &mut Dice) -> Self {
        self.chalked_in(pick(self.blank_walls, dice).expect("a wall is blank"), statement)
    }

    /// On a wall that an earlier thought opened, but not one of the first.
    pub fn chalked_earlier(&self, statement: Statement, dice: &mut Dice) -> Option<Self> {
        Some(self.chalked_in(pick(self.passed_walls, dice)?, statement))
    }

    fn chalked_in(&self, room: Cells, statement: Statement) -> Self {
        let mut chalked = self.clone();
        chalked.blank_walls -= room;
        chalked.passed_walls -= room;
        chalked.walls.push(Wall { room, read_after: self.steps.len() });
        chalked.progress.position.statements.push(statement);
        chalked
    }

    /// `thought` is one of `chain`, which was followed in this position.
    pub fn after(&self, thought: Thought, chain: &Chain) -> Self {
        let (mut after, (verdicts, evidence)) = (self.clone(), chain.verdicts());
        after.progress.position.suspects = chain.suspects();
        let room = Cells::from(thought.claim.rooms(self.position().grid)) & thought.moves.rooms();
        after.progress.open(room);
        loop {
            let lairs = after.position().lairs & chain.lairs_on_the_map();
            let alike =
                (thought.moves.planks | (thought.moves.steps - lairs)) & after.position().reach();
            if alike.is_empty() {
                break;
            }
            after.progress.open(alike);
        }
        after.left_over = chain.settled_in_reach() - chain.lairs();
        if self.steps.len() >= LONG_AGO {
            after.passed_walls |= self.blank_walls;
        }
        after.blank_walls = after.position().stood_in - self.position().stood_in;
        after.used |= thought.all_facts | evidence;
        if chain.suspects().len() == 1 {
            after.unmasked_after = self.unmasked_after.or(Some(self.steps.len()));
        }
        let is_lie = |at: usize| self.position().statements[at].by == self.progress.truth.liar;
        let is_early =
            |at: usize| after.unmasked_after.is_some_and(|then| self.walls[at].read_after < then);
        let beyond_senses = (thought.facts | (thought.all_facts - evidence)) - Facts::BREEZES;
        let is_routine = beyond_senses.len() == self.clues_in(beyond_senses).count().min(1);
        after.steps.push(Step {
            idea: verdicts.last().copied().unwrap_or(thought.idea),
            verdicts: verdicts.len(),
            is_crux: !is_routine && !room.meets(self.left_over),
            recalls: self
                .clues_in(thought.facts)
                .any(|at| self.walls[at].read_after + LONG_AGO <= self.steps.len()),
            turns_lie: self.clues_in(thought.facts).any(|at| is_lie(at) && is_early(at)),
            rooms_opened: after.blank_walls.count(),
        });
        after
    }

    pub fn clues_in(&self, facts: Facts) -> impl Iterator<Item = usize> {
        (0..self.walls.len()).filter(move |&at| facts.meets(Facts::clue(at)))
    }

    /// The clues that no thought has needed yet.
    pub fn sleepers(&self) -> impl Iterator<Item = &Statement> {
        self.clues_in(Facts::ALL - self.used).map(|at| &self.position().statements[at])
    }

    /// The rooms that the map shows the wumpus to have, once the player knows who lies.
    pub fn lairs_on_the_map(&self) -> Cells {
        let (position, mut lairs) = (self.position(), self.position().lairs);
        for statement in &position.statements {
            if let Says::WumpusIn(rooms) = statement.says {
                lairs = if rooms.meets(self.progress.truth.lair) {
                    lairs & rooms
                } else {
                    lairs - rooms
                };
            }
        }
        lairs
    }

    /// Whether the shot could never be a deduction now.
    pub fn is_hunt_spoiled(&self) -> bool {
        let lairs = self.lairs_on_the_map();
        lairs.count() < 2 || self.position().shot_through(lairs).is_some()
    }

    pub fn count(&self, is_counted: impl Fn(&Step) -> bool) -> usize {
        self.steps.iter().filter(|step| is_counted(step)).count()
    }

    /// How many more thoughts it takes, at the least, to keep the recipe's promises.
    pub fn shortfall(&self, recipe: Recipe) -> usize {
        let of_law = |law: Law| match law {
            Law::Liar => self.count(|step| step.turns_lie),
            _ => self.count(|step| step.idea.law() == Some(law)),
        };
        let laws_unused = recipe.laws.iter().filter(|&law| of_law(law) == 0).count();
        let lawful_insights =
            self.count(|step| step.idea.law().is_some() && !step.idea.is_glance());
        [
            recipe.insights.saturating_sub(self.count(|step| !step.idea.is_glance())),
            recipe.cruxes.saturating_sub(self.count(|step| step.is_crux)),
            recipe.recalls.saturating_sub(self.count(|step| step.recalls)),
            recipe.lawful_insights.saturating_sub(lawful_insights),
            if recipe.is_fussy { laws_unused } else { 0 },
        ]
        .into_iter()
        .fold(0, usize::max)
    }
}
