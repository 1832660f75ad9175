mod meaning;

use proptest::prelude::*;

use super::*;
use crate::world::{ArrowPath, Direction, Room, Rules, Way};

/// The commands that the last of `lines` is read as, joined by `;`, or else the complaint.
fn reading(rules: Rules, lines: &[&str]) -> String {
    let mut parser = Parser::default();
    match lines
        .iter()
        .map(|line| parser.read(line, rules, false))
        .collect::<Vec<_>>()
        .pop()
        .unwrap()
    {
        Ok(reading) => reading
            .commands
            .iter()
            .map(|command| command.spelled(rules))
            .collect::<Vec<_>>()
            .join(";"),
        Err(misread) => misread.to_string(),
    }
}

/// The commands that would be run without a question.
fn obeyed(reading: Result<parser::Reading, Misread>) -> Vec<Command> {
    reading.ok().filter(|reading| reading.doubt.is_none()).unwrap_or_default().commands
}

/// Nothing but the gold can be taken or dropped.
fn is_harmful(command: Command) -> bool {
    !matches!(command, Command::Take(thing) | Command::Drop(thing) if thing != Thing::Gold)
}

/// With a turn before a shot spelled as one command.
fn aimed(text: &str) -> String {
    Direction::ALL.iter().fold(text.to_owned(), |text, way| {
        text.replace(&format!("face {way};shoot"), &format!("shoot {way}"))
    })
}

/// The files are model-written and model-labelled. `none` marks a line that must change nothing.
#[test]
fn the_phrase_lists_are_understood_and_no_idle_line_acts() {
    for list in [
        include_str!("../../../tests/data/phrases.tsv"),
        include_str!("../../../tests/data/fresh-phrases.tsv"),
        include_str!("../../../tests/data/everyday-phrases.tsv"),
    ] {
        for row in list.lines().skip(1) {
            let [phrase, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let commands = obeyed(Parser::default().read(phrase, Rules::CLASSIC, false));
            match expected {
                "none" => assert!(
                    !commands.iter().any(|&command| command.is_weighty() && is_harmful(command)),
                    "{phrase}: {commands:?}"
                ),
                _ => assert_eq!(
                    aimed(&reading(Rules::CLASSIC, &[phrase])),
                    aimed(expected),
                    "{phrase}"
                ),
            }
        }
    }
}

#[test]
fn sentences_are_read_by_their_grammar() {
    for (phrase, expected) in [
        ("Walk towards the east", "go east"),
        ("Face northward", "face north"),
        ("Pick up the wooden chest of shiny gold", "take gold"),
        ("Describe the smelly wumpus", "examine wumpus"),
        ("Climb up", "climb"),
        ("Quit this game", "quit"),
        ("Show inventory", "inventory"),
        ("I", "inventory"),
        ("Fire your arrow at that wumpus", "shoot"),
        ("Show the score", "score"),
        ("Turn west", "face west"),
        ("Shoot the bow", "shoot"),
        ("Look around", "look"),
        ("Attack the wumpus", "shoot"),
        ("Describe the dank cavern of the cave", "examine cave"),
        ("Go up", "climb"),
        ("L bow", "examine bow"),
        ("go north twice", "go north;go north"),
        ("go two rooms west", "go west;go west"),
        ("go back to the ladder", "go home"),
        ("draw the bow and fire east", "shoot east"),
        ("mark c3 s", "mark C3 stench"),
        ("is north safe?", "why north"),
        ("actually go south", "go south"),
        ("I'll try the east tunnel", "go east"),
        ("how many arrows do i have left", "inventory"),
        ("where is the exit", "examine exit"),
        ("open the chest", "take gold"),
        ("bring the gold back to the ladder", "go home"),
        ("shoot at A2", "shoot at A2"),
        ("aim at A2 and fire", "shoot at A2"),
        ("e e s", "go east;go east;go south"),
        ("take teh gold", "take gold"),
        ("describe this dark cavern", "examine cave"),
        ("TurnLeft", "turn left"),
    ] {
        assert_eq!(reading(Rules::CLASSIC, &[phrase]), expected, "{phrase}");
    }
    assert_eq!(
        reading(Rules::TEXTBOOK, &["go to 2, 3, then mark (1,4) pit"]),
        "go to 2,3;mark 1,4 pit"
    );
    for (phrase, expected) in [
        ("12", "go to 12"),
        ("m 12", "go to 12"),
        ("s 3 4", "shoot 3 4"),
        ("fire through 3, 4 and 5", "shoot 3 4 5"),
        ("2, 3", "go to 2;go to 3"),
    ] {
        assert_eq!(reading(Rules::YOB, &[phrase]), expected, "{phrase}");
    }
}

#[test]
fn an_answer_completes_the_command_that_asked() {
    for (rules, lines, expected) in [
        (Rules::CLASSIC, &["go", "north"][..], "go north"),
        (Rules::CLASSIC, &["go", "inventory"], "inventory"),
        (Rules::CLASSIC, &["face", "west"], "face west"),
        (Rules::CLASSIC, &["shoot weast", "e"], "shoot east"),
        (Rules::CLASSIC, &["shoot the zebra", "oops wumpus"], "shoot"),
        (Rules::CLASSIC, &["x bow", "x it"], "examine bow"),
        (Rules::YOB, &["shoot", "3 4"], "shoot 3 4"),
        (Rules::YOB, &["shoot", "33", "3"], "shoot 3"),
        (Rules::CLASSIC, &["shoot nouth", "the north, please"], "shoot north"),
        (Rules::CLASSIC, &["mark pit", "b1"], "mark B1 pit"),
        (Rules::CLASSIC, &["why", "north"], "why north"),
        (Rules::CLASSIC, &["don't shoot", "north"], "go north"),
        (Rules::YOB, &["move", "7"], "go to 7"),
    ] {
        assert_eq!(reading(rules, lines), expected, "{lines:?}");
    }
}

#[test]
fn a_place_that_may_belong_to_another_verb_is_never_walked_into() {
    for (rules, lines) in [
        (Rules::CLASSIC, &["mark pit north and east"][..]),
        (Rules::CLASSIC, &["unmark a2, a5"]),
        (Rules::CLASSIC, &["look, north"]),
        (Rules::CLASSIC, &["shoot b1 c1", "east"]),
        (Rules::CLASSIC, &["shoot north south", "north"]),
        (Rules::CLASSIC, &["kill", "north"]),
        (Rules::YOB, &["mark pit 7, 16"]),
        (Rules::YOB, &["shoot 3 then 4"]),
        (Rules::YOB, &["shoot 25", "7"]),
    ] {
        assert!(reading(rules, lines).contains("whether you mean to walk"), "{lines:?}");
    }
    assert_eq!(reading(Rules::CLASSIC, &["I face north"]), "face north");
    for remark in ["I am facing east", "hurry up", "nwest"] {
        assert!(Parser::default().read(remark, Rules::CLASSIC, false).is_err(), "{remark}");
    }
}

#[test]
fn a_failure_names_the_word_at_fault() {
    for (rules, phrase, named) in [
        (Rules::CLASSIC, "push piano east", "“push”"),
        (Rules::CLASSIC, "n, e, flurble", "“flurble”"),
        (Rules::CLASSIC, "go nouth", "“north” or “south”"),
        (Rules::CLASSIC, "go north south", "“north” and “south”"),
        (Rules::CLASSIC, "don’t go west", "“dont”"),
        (Rules::CLASSIC, "go north if calm", "“if”"),
        (Rules::CLASSIC, "shoot north and east", "“shoot”"),
        (Rules::CLASSIC, "go to Z9", "“Z9”"),
        (Rules::CLASSIC, "go north 999 times", "“999”"),
        (Rules::CLASSIC, "ne", "diagonally"),
        (Rules::CLASSIC, "go down", "“down”"),
        (Rules::CLASSIC, "walk down one room", "“down”"),
        (Rules::CLASSIC, &"n ".repeat(501), "1,000 characters"),
        (Rules::YOB, "shoot 1 2 1", "crooked"),
        (Rules::YOB, "shoot 1 2 3 4 5 6", "one to five"),
        (Rules::YOB, "go to 21", "“21”"),
    ] {
        let complaint = reading(rules, &[phrase]);
        assert!(complaint.contains(named), "{phrase}: {complaint}");
    }
}

#[test]
fn tab_prefers_the_common_word() {
    assert_eq!(
        [complete("nor"), complete("Inv"), complete("")],
        [vec!["north"], vec!["inventory"], vec![]]
    );
}

#[test]
fn every_canonical_command_parses_back_to_itself() {
    use Command::*;
    use Observation::{Examine, Listen, Look, Smell};
    let ways: Vec<Way> = Direction::ALL
        .map(Way::Compass)
        .into_iter()
        .chain([Way::Forward, Way::Back, Way::Left, Way::Right])
        .collect();
    for rules in [
        Rules::CLASSIC,
        Rules::classic(16, 16, 9).unwrap(),
        Rules::textbook(12, 3).unwrap(),
        Rules::YOB,
    ] {
        let rooms: Vec<Room> = rules.map().rooms().iter().collect();
        let mut commands =
            vec![Home, Climb, Observe(Look), Observe(Listen), Observe(Smell), Why(Target::Here)];
        let mut others =
            vec![Again, Yes, No, Next, Play(rules), PuzzleNumber(5), PuzzleNumber(355)];
        for (_, word) in vocabulary::entries() {
            match word {
                word::Word::Topic(topic) => others.push(topic),
                word::Word::Thing(Thing::Room | Thing::Exit) => {}
                word::Word::Thing(thing) => commands.extend([Observe(Examine(thing)), Take(thing)]),
                _ => {}
            }
        }
        commands.extend([Drop(Thing::Gold), Observe(Examine(Thing::Exit))]);
        commands.extend(
            rooms.iter().flat_map(|&room| [GoTo(room), Enter(room), Why(Target::Room(room))]),
        );
        commands.extend(ways.iter().flat_map(|&way| [Go(way), Face(way), Why(Target::Way(way))]));
        for target in
            ways.iter().map(|&way| Target::Way(way)).chain([Target::Here, Target::Room(rooms[7])])
        {
            commands.extend(crate::world::Mark::ALL.into_iter().flat_map(|mark| {
                [Mark(target, mark), Unmark(target, Some(mark)), Unmark(target, None)]
            }));
        }
        match rules.grid() {
            Some(_) => commands.extend(ways.iter().map(|&way| Shoot(way))),
            None => commands.extend(
                (1..=5)
                    .flat_map(|length| rooms.windows(length))
                    .map(|path| Fire(ArrowPath::new(path).unwrap())),
            ),
        }
        for command in commands.into_iter().chain(others) {
            let spelled = command.spelled(rules);
            assert_eq!(
                Parser::default().read(&spelled, rules, false).map(|reading| reading.commands),
                Ok(vec![command]),
                "{spelled}"
            );
        }
    }
}

pub fn any_line() -> impl Strategy<Value = String> {
    let known: Vec<String> = vocabulary::entries().map(|entry| entry.0.replace('_', " ")).collect();
    let word = prop_oneof![4 => prop::sample::select(known), 2 => "[nsew]|[a-f][0-9]|[0-9]{1,2}|[1-4],[1-4]|[0-9]{1,22}x[0-9]{1,22}|[,.?]", 1 => "\\PC{0,6}"];
    prop::collection::vec(word, 0..6).prop_map(|words| words.join(" "))
}

#[test]
fn the_games_own_names_and_questions_about_the_map_are_understood() {
    for (line, meant) in [
        ("play grotto", Command::Play(Rules::GROTTO)),
        ("play the abyss", Command::Play(Rules::ABYSS)),
        ("today’s cave", Command::Puzzle),
        ("what does E mean?", Observation::Help.into()),
        ("what do I do?", Observation::Help.into()),
    ] {
        let read = Parser::default().read(line, Rules::CLASSIC, false);
        assert_eq!(read.map(|reading| reading.commands), Ok(vec![meant]), "{line}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(20_000))]

    #[test]
    fn no_line_panics_and_none_with_a_strange_word_or_a_negation_acts(line in any_line(), spoiler in "zqzq|dont|or", at in 0..2) {
        for rules in [Rules::CLASSIC, Rules::TEXTBOOK, Rules::YOB] {
            let mut parser = Parser::default();
            parser.read(&line, rules, false).ok();
            parser.move_on();
            // Chatter may stand before a comma or a full stop, so the line has none.
            let line = line.replace([',', '.'], " then ");
            let spoiled = if at == 0 { format!("{spoiler} {line}") } else { format!("{line} {spoiler}") };
            let commands = obeyed(parser.read(&spoiled, rules, false));
            // A harmless clause may come wrapped in any words, so only the spoiled one is sure not to act.
            let clause = if at == 0 { commands.first() } else { commands.last() };
            prop_assert!(!clause.is_some_and(|command| command.is_weighty()), "{spoiled}: {commands:?}");
        }
    }
}
