//! Plays the rules of `docs/strategy.md`, and nothing cleverer, in every classic cave.
//!
//! Run it with `cargo run --release --example strategy`.

use std::collections::BTreeMap;

use wumpus::{Action, Agent, Direction, Event, Forfeit, Game, Layout, Odds, Room, RoomSet, View};

/// Chances closer than this are equal but for rounding.
const TIE: f64 = 1e-9;

/// The rest of its current plan, last action first.
struct Rulebook(Vec<Action>);

fn walk(view: &View, goal: RoomSet, then: &[Action]) -> Vec<Action> {
    [&view.walk_to(goal).unwrap_or_default(), then].concat()
}

fn plan(view: &View) -> Vec<Action> {
    if view.senses().glitter {
        return [vec![Action::Take], walk(view, RoomSet::of(view.start()), &[Action::Climb])]
            .concat();
    }
    let (odds, frontier) = (Odds::of(view), view.frontier());
    let safe = odds.safe_among(frontier);
    if !safe.is_empty() {
        return walk(view, safe, &[]);
    }
    let grid = view.rules().grid().expect("classic caves are grids");
    let hit = |&(room, aim): &(Room, Direction)| {
        grid.arrow_line(room, aim).iter().map(|room| odds.wumpus(room)).sum::<f64>()
    };
    let aims = view.visited().iter().flat_map(|room| Direction::ALL.map(|aim| (room, aim)));
    let smelled = frontier.iter().any(|room| odds.wumpus(room) > 0.0);
    if let Some((room, aim)) = aims
        .max_by(|one, other| hit(one).total_cmp(&hit(other)))
        .filter(|_| smelled && view.arrows() > 0)
    {
        return walk(view, RoomSet::of(room), &[Action::Face(aim), Action::Shoot]);
    }
    // The one exception to least risk: the opening shot missed, and the room that it cleared has a breeze.
    let Some(&Event::Sensed(opening)) = view.events().get(1) else { return Vec::new() };
    if opening.stench
        && opening.breezes == 0
        && view.events().contains(&Event::Missed)
        && view.visited().len() == 2
    {
        return vec![Action::Go(view.facing().left())];
    }
    let least = frontier.iter().map(|room| odds.death(room)).fold(1.0, f64::min);
    walk(view, frontier.iter().filter(|&room| odds.death(room) < least + TIE).collect(), &[])
}

impl Agent for Rulebook {
    fn act(&mut self, view: &View) -> Action {
        if self.0.is_empty() {
            self.0.extend(plan(view).into_iter().rev());
        }
        self.0.pop().unwrap_or(Action::Quit)
    }
}

fn main() -> Result<(), Forfeit> {
    // For each opening: the caves, the rules' total, and the optimum.
    let mut openings: BTreeMap<&str, (i32, i32, f64)> = BTreeMap::new();
    for cave in Layout::every_classic() {
        let start = Game::new(cave);
        let senses = start.view().senses();
        let name = [["nothing", "breeze"], ["stench", "both"]][usize::from(senses.stench)]
            [usize::from(senses.breezes)];
        let opening = openings
            .entry(name)
            .or_insert_with(|| (0, 0, wumpus::best_score(start.view()).unwrap_or(f64::NAN)));
        opening.0 += 1;
        opening.1 += wumpus::play(&mut Rulebook(Vec::new()), cave)?.view().score();
    }
    for (name, &(caves, total, optimum)) in &openings {
        println!(
            "{name:8} {caves:6} caves: the rules {:7.2}, optimum {optimum:7.2}",
            f64::from(total) / f64::from(caves)
        );
    }
    let (caves, total) =
        openings.values().fold((0, 0), |sum, opening| (sum.0 + opening.0, sum.1 + opening.1));
    println!("all      {caves:6} caves: the rules {:7.2}", f64::from(total) / f64::from(caves));
    Ok(())
}
