//! Built-in agents that have only their percepts.

use proptest::prelude::*;

use crate::coach::agents::{AgentName, Bot};
use crate::reason::solve::Exact;
use crate::world::formats::{Draft, Piece};
use crate::world::{Action, Dice, Event, Family, Game, Layout, Rules, Senses};

/// Each action, after what could be perceived before it.
fn story(name: AgentName, layout: Layout) -> Vec<(Senses, Vec<Event>, Action)> {
    let (mut bot, mut game) = (Bot::new(name, 1).blind_if(true), Game::new(layout));
    let (mut story, mut solver) = (Vec::new(), Exact::default());
    while !game.view().is_over() {
        let mut heard = game.view().latest_events().to_vec();
        heard.retain(|event| matches!(event, Event::Bumped | Event::Screamed));
        let action = bot.step(game.view(), &mut solver).0;
        story.push((game.view().senses(), heard, action));
        game.act(action).unwrap();
        assert!(story.len() < 100_000, "{name} goes in circles in {}", layout.code());
    }
    let may_die = name != AgentName::Cautious;
    assert!(may_die || !game.view().outcome().unwrap().is_death(), "{}", layout.code());
    story
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn it_plays_alike_in_caves_of_two_sizes_until_a_percept_differs(
        name in prop::sample::select(&[AgentName::Random, AgentName::Classroom, AgentName::Cautious, AgentName::Expert][..]),
        (width, height) in (1..=6usize, 2..=6usize),
        (wider, taller) in (0..=10usize, 0..=10usize),
        seed: u64,
        starts_anywhere: bool,
    ) {
        let mut small = Draft::of(&Layout::deal(Rules::textbook(width, height).unwrap(), seed)).unwrap();
        if starts_anywhere {
            let start = Dice::new(seed).pick(small.grid.rooms().filter(|&room| !small.holds_something(room)));
            small.start = None;
            small.toggle(Piece::Start, start);
        }
        let large = small.resized(width + wider, height + taller).unwrap();
        let [small, large] = [small, large].map(|draft| story(name, draft.layout(Family::Textbook).unwrap()));
        let alike = small.iter().zip(&large).take_while(|(one, other)| (one.0, &one.1) == (other.0, &other.1));
        for (one, other) in alike {
            prop_assert_eq!(one.2, other.2);
        }
    }
}
