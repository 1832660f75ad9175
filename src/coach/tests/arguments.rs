//! Each step of a proof is held against the cave that it is about.

use crate::coach::why::Explanation;
use crate::reason::infer::Odds;
use crate::words::analysis::proof;
use crate::world::{Game, Layout, Rules};

/// The rooms that `line` lists after `words`, if it has them.
fn listed_after(line: &str, words: &str, rules: Rules) -> Option<crate::world::RoomSet> {
    let (_, rooms) = line.split_once(words)?;
    Some(rooms.split([' ', ',', '.']).filter_map(|name| rules.room_named(name)).collect())
}

#[test]
fn every_step_of_a_proof_is_true_and_names_some_room() {
    let mut counted = 0;
    for (rules, seed) in [Rules::CLASSIC, Rules::GROTTO]
        .into_iter()
        .flat_map(|rules| (0..150).map(move |seed| (rules, seed)))
    {
        let layout = Layout::deal(rules, seed);
        let mut game = Game::new(layout);
        // It walks with the cave in sight, which leaves more to be proved than careful play does.
        for _ in 0..6 + seed % 12 {
            let harmless =
                (game.view().frontier() - layout.pits()).filter(|&room| room != layout.wumpus());
            for action in game.view().walk_to(harmless).unwrap_or_default() {
                game.act(action).unwrap();
            }
        }
        let odds = Odds::of(game.view());
        for room in game.view().frontier().iter() {
            let text =
                proof::explanation(rules, &Explanation::of(game.view().survey(), &odds, room))
                    .to_string();
            counted += usize::from(text.contains("he cave has"));
            for line in text.split_inclusive('.') {
                let lair = crate::world::RoomSet::of(layout.wumpus());
                for (words, hazards, is_there) in [
                    ("there is no pit in", layout.pits(), false),
                    ("there is none in", layout.pits(), false),
                    ("a pit is in", layout.pits(), true),
                    ("wumpus is not in", lair, false),
                    ("wumpus is in", lair, true),
                ] {
                    if let Some(rooms) = listed_after(line, words, rules) {
                        assert!(
                            !rooms.is_empty() && rooms.meets(hazards) == is_there,
                            "{}\n{text}",
                            game.code()
                        );
                    }
                }
            }
        }
    }
    assert!(counted > 30, "only {counted} proofs counted the pits");
}

#[test]
fn a_proof_says_what_makes_a_room_deadly() {
    for (code, name, words) in [
        ("w17bc194b1189d9378ee9761aa02b54cdc", "A6", "if one is elsewhere the other is here"),
        ("w1d29e0daafb7e20ec39ab2325dc08bb30", "E2", "are left. So E2 has a pit."),
    ] {
        let mut tab = crate::play::tests::Browser::default().tab();
        tab.practise(Game::new(Layout::from_code(code).unwrap()));
        tab.type_line("explore");
        let view = tab.session().view();
        let room = view.rules().room_named(name).unwrap();
        let text = proof::explanation(
            view.rules(),
            &Explanation::of(view.survey(), &Odds::of(view), room),
        )
        .to_string();
        assert!(text.contains(words), "{text}");
    }
}
