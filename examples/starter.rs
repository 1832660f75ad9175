//! A starter agent on the library: it enters the safest room while the risk is small.
//!
//! Run it with `cargo run --release --example starter`.

use wumpus::{Action, Agent, Forfeit, Layout, Odds, RoomSet, Rules, View};

const GAMES: u64 = 1000;
const ACCEPTABLE_RISK: f64 = 0.3;

struct Gambler;

impl Agent for Gambler {
    fn act(&mut self, view: &View) -> Action {
        if view.senses().glitter {
            return Action::Take;
        }
        let odds = Odds::of(view);
        let least =
            view.frontier().iter().map(|room| odds.death(room)).fold(ACCEPTABLE_RISK, f64::min);
        let safest: RoomSet =
            view.frontier().iter().filter(|&room| odds.death(room) == least).collect();
        let goal =
            if view.has_gold() || safest.is_empty() { RoomSet::of(view.start()) } else { safest };
        view.walk_to(goal).and_then(|steps| steps.first().copied()).unwrap_or(Action::Climb)
    }
}

fn main() -> Result<(), Forfeit> {
    let mut total = 0;
    for seed in 0..GAMES {
        total += wumpus::play(&mut Gambler, Layout::deal(Rules::CLASSIC, seed))?.view().score();
    }
    println!("mean {:.2} over {GAMES} games", f64::from(total) / GAMES as f64);
    Ok(())
}
