//! Choosing what to chalk when the expedition is stuck.

use super::Recipe;
use super::candidates::Candidate;
use super::expedition::{Expedition, ProvedStep};
use super::impasse::{Impasse, WayOn};
use crate::chalk::{Amount, Claim, Clue, Inscription, Kind, Reasoner};
use crate::world::{Dice, Room};

/// How many clues that work are weighed against each other, and how many of them of one kind.
const SHORTLIST: usize = 4;
const SHORTLIST_OF_A_KIND: usize = 2;
/// How many clues of a kind are tried before it is given up.
const TRIES_OF_A_KIND: usize = 100;
const TRIES_OF_AN_OPENER: usize = 8;
/// A count over more unknown rooms than this is a chore.
const WIDEST: usize = 11;

/// What the next step should be like.
#[derive(Clone, Copy)]
pub struct Wish {
    pub facts: usize,
    pub way: WayOn,
    /// Whether it should bring the shot nearer.
    pub hunt: bool,
}

pub struct Scribe {
    recipe: Recipe,
    /// The kind of clue that gives this cave its character.
    favourite: Kind,
    candidates: Vec<Candidate>,
}

/// A clue that frees the expedition, and the round that follows.
pub struct Rescue {
    pub expedition: Expedition,
    pub steps: Vec<ProvedStep>,
    merit: i32,
}

impl Scribe {
    pub fn new(recipe: Recipe, favourite: Kind, expedition: &Expedition) -> Self {
        let mut candidates = Candidate::all(expedition.knowledge.grid(), expedition.hazards);
        candidates.retain(|candidate| candidate.clue.kind() <= recipe.last_kind);
        Self { recipe, favourite, candidates }
    }

    /// Clues go only in the rooms entered last, so no clue can be done without or read too soon.
    pub fn rescue(&self, stuck: &Expedition, wish: Wish, dice: &mut Dice) -> Option<Rescue> {
        let mut walls = stuck.fresh;
        walls.first()?;
        let wall = dice.draw(&mut walls);
        let mut rescue = self.best(stuck, wall, wish, dice, |_| true);
        if rescue.is_none() && wish.way == WayOn::Subtle && !walls.is_empty() {
            rescue = self.rescue_by_pair(stuck, [dice.pick(walls), wall], wish, dice);
        }
        let way = if wish.way == WayOn::Subtle { WayOn::Direct } else { WayOn::Subtle };
        rescue.or_else(|| self.best(stuck, wall, Wish { way, ..wish }, dice, |_| true))
    }

    /// Two clues, of which neither is enough alone.
    fn rescue_by_pair(
        &self,
        stuck: &Expedition,
        [first_wall, second_wall]: [Room; 2],
        wish: Wish,
        dice: &mut Dice,
    ) -> Option<Rescue> {
        let kind =
            self.kinds_by_appeal(stuck, wish, dice).into_iter().find(|&kind| kind != Kind::Lair)?;
        let openers = self.shuffled(stuck, kind, dice).into_iter();
        // One that places a pit is the likeliest to be of use to the other.
        let known = Reasoner::new(&stuck.knowledge).certain_hazards().len();
        let primed = openers
            .take(TRIES_OF_AN_OPENER)
            .map(|opener| chalked(stuck, first_wall, opener.clue))
            .find(|primed| {
                primed.is_stuck()
                    && Reasoner::new(&primed.knowledge).certain_hazards().len() > known
            })?;
        self.best(&primed, second_wall, wish, dice, |clue| {
            chalked(stuck, second_wall, clue).is_stuck()
        })
    }

    fn best(
        &self,
        stuck: &Expedition,
        wall: Room,
        wish: Wish,
        dice: &mut Dice,
        is_fit: impl Fn(Clue) -> bool,
    ) -> Option<Rescue> {
        let (mut impasse, mut shortlist) = (Impasse::of(stuck), Vec::new());
        for (rank, kind) in (0..).zip(self.kinds_by_appeal(stuck, wish, dice)) {
            let candidates = self.shuffled(stuck, kind, dice).into_iter();
            let rescues = candidates
                .filter(|&candidate| {
                    impasse.is_ended_by(candidate, wish.way) && is_fit(candidate.clue)
                })
                .filter_map(|candidate| {
                    self.weigh(chalked(stuck, wall, candidate.clue), candidate, wish, rank)
                });
            shortlist.extend(rescues.take(SHORTLIST_OF_A_KIND));
            if shortlist.len() >= SHORTLIST {
                break;
            }
        }
        shortlist.into_iter().max_by_key(|rescue| rescue.merit)
    }

    /// The favourite leads, but each kind falls back as it is used, and most just after.
    fn kinds_by_appeal(&self, stuck: &Expedition, wish: Wish, dice: &mut Dice) -> Vec<Kind> {
        let used: Vec<Kind> = stuck.knowledge.clues.iter().map(|read| read.clue.kind()).collect();
        let mut ranked = Vec::new();
        for kind in self.recipe.kinds() {
            let uses = used.iter().filter(|&&other| other == kind).count();
            let mut tedium =
                dice.roll(6) + if kind == self.favourite { uses } else { 3 * uses + 4 };
            if used.last() == Some(&kind) {
                tedium += 5;
            }
            if kind == Kind::Lair && !wish.hunt {
                tedium += 6;
            }
            ranked.push((tedium, kind));
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, kind)| kind).collect()
    }

    /// Clues of this kind that are about the edge of what is known, and about rooms not yet named.
    fn shuffled(&self, stuck: &Expedition, kind: Kind, dice: &mut Dice) -> Vec<Candidate> {
        let (survey, read) = (&stuck.knowledge.survey, &stuck.knowledge.clues);
        let unknown =
            if kind == Kind::Lair { survey.wumpus_suspects() } else { survey.pit_suspects() };
        // “No pits” is a gift. There is one at most, and no cave opens with it.
        let is_gift = |clue: Clue| matches!(clue, Clue::Pits(_, Amount::Exactly(0)));
        let may_give = !read.is_empty() && !read.iter().any(|other| is_gift(other.clue));
        let is_apt = |candidate: &Candidate| {
            let is_repeated = |other: &Inscription| other.clue.region() == candidate.clue.region();
            candidate.clue.kind() == kind
                && candidate.scope().meets(unknown & survey.frontier())
                && (kind == Kind::Lair || (candidate.scope() & unknown).len() <= WIDEST)
                && !read.iter().any(is_repeated)
                && (may_give || !is_gift(candidate.clue))
        };
        let mut left: Vec<Candidate> = self.candidates.iter().copied().filter(is_apt).collect();
        let drawn = left.len().min(TRIES_OF_A_KIND);
        (0..drawn).map(|_| left.swap_remove(dice.roll(left.len()))).collect()
    }

    /// Plays the round that `candidate` has made possible. `rank` is that of its kind's appeal.
    fn weigh(
        &self,
        mut expedition: Expedition,
        candidate: Candidate,
        wish: Wish,
        rank: i32,
    ) -> Option<Rescue> {
        let unknown = candidate.scope() & expedition.knowledge.survey.pit_suspects();
        let leans_on_others = leans_on_earlier_clues(&expedition);
        let steps = expedition.play_round(self.recipe.facts)?;
        let easiest = steps.iter().map(|step| step.facts).min()?;
        let has_shot = steps.iter().any(|step| matches!(step.claim, Claim::Hit(_)));
        let mut merit = -5 * easiest.abs_diff(wish.facts) as i32 - 4 * steps.len() as i32;
        merit -= expedition.fresh.len().abs_diff(2) as i32 + 2 * rank;
        // Breezes that could come from several rooms are what the next subtle step is made of.
        merit += 3 * expedition.open_breezes().len().min(3) as i32;
        merit += 2 * expedition.floors_in_reach().len().min(6) as i32;
        if leans_on_others {
            merit += 4;
        }
        if has_shot {
            merit += if wish.hunt { 10 } else { -4 };
        }
        // A clue on one unknown room only says that it is safe.
        if candidate.clue.is_about_pits() && unknown.len() == 1 {
            merit -= 10;
        }
        Some(Rescue { expedition, steps, merit })
    }
}

fn chalked(expedition: &Expedition, at: Room, clue: Clue) -> Expedition {
    let mut chalked = expedition.clone();
    chalked.knowledge.clues.push(Inscription { at, clue });
    chalked
}

/// Whether the newest clue would not do by itself.
fn leans_on_earlier_clues(expedition: &Expedition) -> bool {
    let mut forgetful = expedition.clone();
    let earlier = forgetful.knowledge.clues.len() - 1;
    forgetful.knowledge.clues.drain(..earlier);
    earlier > 0 && forgetful.is_stuck()
}
