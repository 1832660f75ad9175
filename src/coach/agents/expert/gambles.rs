//! Look-ahead where no room is safe. Each gamble is played out in many caves drawn from the
//! exact odds, to see how much of the cave it opens and what the next gamble would be worth.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::coach::agents::cautious::REMEMBERED;
use crate::reason::infer::{Certainties, Evidence, Odds};
use crate::world::{ARROW_COST, DEATH_COST, Dice, Direction, GOLD_PRIZE, Room, RoomSet, Survey};

/// Caves drawn for a gamble, by how many more gambles are looked at beyond it.
const SAMPLES: [usize; 3] = [24, 96, 256];
/// Of the gambles on offer, only so many of the safest are played out.
const CANDIDATES: usize = 4;
/// Actions spent on each room explored, walks back included.
const ACTIONS_PER_ROOM: f64 = 2.0;
/// Actions spent on walking to a later gamble or shot, and back.
const DETOUR: f64 = 5.0;

/// Entering `room` or, with an `aim`, shooting from it.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub room: Room,
    pub aim: Option<Direction>,
    /// Expected points, but for the walk there and home.
    pub gain: f64,
    pub risk: f64,
}

#[derive(Default)]
pub struct Gambles(FxHashMap<(Survey, bool, usize), Arc<[Prospect]>>);

impl Gambles {
    pub fn prospects(&mut self, survey: &Survey, armed: bool) -> Arc<[Prospect]> {
        if self.0.len() > REMEMBERED {
            self.0.clear();
        }
        // The more rooms are left, the less the later gambles add and the longer they take to value.
        let depth = match survey.unvisited().len() {
            ..=14 => 2,
            15..=48 => 1,
            _ => 0,
        };
        let prospects = self.looking(survey, armed, depth);
        let best = prospects.iter().max_by(|one, other| one.gain.total_cmp(&other.gain));
        if depth == SAMPLES.len() - 1 || !armed || best.is_none_or(|best| best.aim.is_some()) {
            return prospects;
        }
        // Stepping into the room that a shot has made safe is no gamble, yet it has used up one of
        // those that are looked at. So before a gamble is preferred, such shots get that one back.
        // Doing so in every position gains a point in 300, and takes several times as long.
        let mut prospects = prospects.to_vec();
        prospects.retain(|prospect| prospect.aim.is_none());
        prospects.extend(self.shots(survey, &Odds::of_survey(survey), |after| {
            depth + usize::from(!Certainties::of(after, true).safe.is_empty())
        }));
        prospects.into()
    }

    fn looking(&mut self, survey: &Survey, armed: bool, depth: usize) -> Arc<[Prospect]> {
        if let Some(known) = self.0.get(&(*survey, armed, depth)) {
            return known.clone();
        }
        let odds = Odds::of_survey(survey);
        let mut prospects: Vec<Prospect> = candidates(survey, &odds)
            .into_iter()
            .filter_map(|room| self.entry(survey, &odds, armed, depth, room))
            .collect();
        if armed {
            prospects.extend(self.shots(survey, &odds, |_| depth));
        }
        self.0.entry((*survey, armed, depth)).or_insert(prospects.into()).clone()
    }

    /// The gain from the best of the prospects, or from none.
    fn worth(&mut self, survey: &Survey, armed: bool, depth: usize, walk: f64) -> f64 {
        let price = f64::from(survey.rules.action_cost());
        let net = |prospect: &Prospect| {
            prospect.gain - price * (walk + prospect.aim.map_or(0.0, |_| f64::from(ARROW_COST)))
        };
        self.looking(survey, armed, depth).iter().map(net).fold(0.0, f64::max)
    }

    /// `depth_after` says how far to look beyond each outcome.
    fn shots(
        &mut self,
        survey: &Survey,
        odds: &Odds,
        depth_after: impl Fn(&Survey) -> usize,
    ) -> Vec<Prospect> {
        if survey.smelly.is_empty() {
            return Vec::new();
        }
        let lairs = survey.wumpus_suspects().filter(|&room| odds.wumpus(room) > 0.0);
        let poses = survey.visited.iter().flat_map(|room| Direction::ALL.map(|aim| (room, aim)));
        let shot = |(room, aim): (Room, Direction)| {
            let target = survey.grid().arrow_line(room, aim) & lairs;
            target.first()?;
            let hit: f64 = target.iter().map(|room| odds.wumpus(room)).sum();
            let mut after = |screamed: bool| {
                let after = Survey { shot: target, screamed, ..*survey };
                self.worth(&after, false, depth_after(&after), DETOUR / 2.0)
            };
            let gain =
                hit * after(true) + if target == lairs { 0.0 } else { (1.0 - hit) * after(false) };
            Some(Prospect { room, aim: Some(aim), gain, risk: 0.0 })
        };
        poses.filter_map(shot).collect()
    }

    fn entry(
        &mut self,
        survey: &Survey,
        odds: &Odds,
        armed: bool,
        depth: usize,
        room: Room,
    ) -> Option<Prospect> {
        let price = f64::from(survey.rules.action_cost());
        let (mut total, mut caves) = (0.0, 0.0);
        for (pits, wumpus) in survivable_caves(survey, room, SAMPLES[depth])? {
            let mut after = *survey;
            after.explore(RoomSet::of(room), pits, wumpus);
            let shot = depth == 0 && armed && shoot_on(&mut after, pits, wumpus);
            let found = 1.0 - after.hiding_places() as f64 / survey.hiding_places() as f64;
            let rooms = (after.visited - survey.visited).len() as f64;
            let actions = ACTIONS_PER_ROOM * (rooms - 1.0)
                + if shot { DETOUR + f64::from(ARROW_COST) } else { 0.0 };
            let later = if depth > 0 && found < 1.0 {
                self.worth(&after, armed, depth - 1, DETOUR)
            } else {
                0.0
            };
            total += f64::from(GOLD_PRIZE) * found - price * actions * (1.0 - found / 2.0)
                + (1.0 - found) * later;
            caves += 1.0;
        }
        let risk = odds.death(room);
        (caves > 0.0).then(|| Prospect {
            room,
            aim: None,
            gain: (1.0 - risk) * total / caves - risk * f64::from(DEATH_COST),
            risk,
        })
    }
}

/// One safe room if there is any, and otherwise the safest of the gambles that could pay.
fn candidates(survey: &Survey, odds: &Odds) -> Vec<Room> {
    let open = survey.unvisited().filter(|&room| odds.pit(room) < 0.5);
    let reachable = survey.rules.map().flood(survey.visited, open);
    let at_best: f64 = reachable.iter().map(|room| odds.gold(room)).sum();
    let mut rooms =
        survey.frontier().filter(|&room| odds.death(room) < (1.0 - odds.death(room)) * at_best);
    let safest = std::iter::from_fn(|| {
        rooms
            .iter()
            .min_by(|&one, &other| odds.death(one).total_cmp(&odds.death(other)))
            .inspect(|&room| rooms.remove(room))
    });
    odds.safe_among(survey.frontier())
        .first()
        .map_or_else(|| safest.take(CANDIDATES).collect(), |room| vec![room])
}

/// Pits and a wumpus that fit what is known, and with which entering `room` is survived.
fn survivable_caves(
    survey: &Survey,
    room: Room,
    count: usize,
) -> Option<impl Iterator<Item = (RoomSet, Room)> + use<>> {
    let mut evidence = Evidence::of(survey);
    evidence.suspects.remove(room);
    if !survey.screamed {
        evidence.lairs.remove(room);
    }
    let census = evidence.census().filter(|_| !evidence.lairs.is_empty())?;
    // The same position always gets the same caves, so its advice never changes.
    let mut dice = Dice::new(0);
    let drawn = (0..4 * count).map(move |_| (census.sample(&mut dice), dice.pick(evidence.lairs)));
    Some(
        drawn.filter(move |&(pits, wumpus)| !(evidence.apart && pits.contains(wumpus))).take(count),
    )
}

/// Shoots at a room that only the wumpus could make deadly, if there is one, and explores on.
fn shoot_on(survey: &mut Survey, pits: RoomSet, wumpus: Room) -> bool {
    let blocked = (survey.wumpus_suspects() & survey.frontier()) - survey.pit_suspects();
    let Some(target) = blocked.first() else { return false };
    (survey.shot, survey.screamed) = (RoomSet::of(target), target == wumpus);
    survey.explore(RoomSet::EMPTY, pits, wumpus);
    true
}
