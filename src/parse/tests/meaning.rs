//! The game does what was said, or nothing.

use super::*;

/// What would run without a question, and could do harm.
fn done(line: &str) -> Vec<Command> {
    let commands = obeyed(Parser::default().read(line, Rules::CLASSIC, false));
    commands.into_iter().filter(|command| command.matters()).collect()
}

#[test]
fn half_a_sentence_is_never_acted_on() {
    for line in [
        "D2 isn't safe",
        "I have a shot",
        "shoot, I forgot the map",
        "C9 is dangerous",
        "light the lamp",
        "load the bow",
        "last clue",
        "what does clue 1 mean",
        "I am new to this",
        "exploring is boring",
        "the odds are bad",
        "watch out",
        "is the wumpus south? shoot it",
        "the wumpus is south, go north and shoot it",
        "edit my notes",
    ] {
        assert_eq!(done(line), [], "{line}");
    }
    assert!(reading(Rules::CLASSIC, &["C9 is dangerous"]).contains("“C9”"));
}

#[test]
fn a_statement_may_mark_and_name_the_room_that_it_then_is() {
    for (line, meant) in [
        ("the wumpus is south, shoot it", "mark south wumpus;shoot south"),
        ("wumpus at C1, fire", "mark C1 wumpus;shoot at C1"),
        ("mark south wumpus and fire", "mark south wumpus;shoot south"),
        ("hint, hint, hint", "hint;hint;hint"),
        ("I'm stuck, give me a hint", "hint"),
        ("C3 is a pit", "mark C3 pit"),
        ("I'm done exploring, so please climb out", "climb"),
        ("go back to where i started", "go home"),
        ("I want pick the gold", "take gold"),
        ("what would you recommend I do next?", "hint"),
        ("loot gold", "take gold"),
        ("tell me what I can see", "look"),
    ] {
        let commands = obeyed(Parser::default().read(line, Rules::CLASSIC, false));
        assert!(!commands.is_empty(), "{line}");
        assert_eq!(reading(Rules::CLASSIC, &[line]), meant);
    }
    assert_eq!(reading(Rules::YOB, &["shoot 7 via 3 and 2"]), "shoot 3 2 7");
}

#[test]
fn a_real_word_that_may_be_a_slip_is_only_offered() {
    for (line, meant) in [("go easy", "go east"), ("take golf", "take gold")] {
        assert_eq!(done(line), [], "{line}");
        assert_eq!(reading(Rules::CLASSIC, &[line]), meant);
    }
}

/// The phrases are model-written and model-labelled. `none` marks a line that must change nothing.
#[test]
fn in_every_voice_most_lines_are_understood_and_no_idle_one_acts() {
    let mut voices = std::collections::BTreeMap::<&str, (usize, usize)>::new();
    for row in include_str!("../../../tests/data/voices.tsv").lines().skip(1) {
        let [phrase, expected, voice] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        if expected == "none" {
            assert!(!done(phrase).into_iter().any(is_harmful), "{phrase}");
            continue;
        }
        let (understood, all) = voices.entry(voice).or_default();
        *understood +=
            usize::from(aimed(&reading(Rules::CLASSIC, &[phrase])).ends_with(&aimed(expected)));
        *all += 1;
    }
    for (voice, (understood, all)) in voices {
        assert!(understood * 100 >= all * 85, "{voice}: {understood} of {all}");
    }
}

const ORDERS: &[&str] = &[
    "go north",
    "walk east",
    "go to C3",
    "go home",
    "explore",
    "shoot",
    "shoot west",
    "fire at B1",
    "climb out",
    "drop the gold",
    "mark C3 safe",
    "unmark B2",
    "take a hint",
    "check my notes",
    "open the editor",
    "quit",
    "start a new game",
    "undo",
];

const WRAPPINGS: &[&str] = &[
    "don't {}",
    "do not {}",
    "never {}",
    "I won't {}",
    "I can't {}",
    "I'd rather not {}",
    "there's no way I {}",
    "no need to {}",
    "I didn't {}",
    "I forgot to {}",
    "I used to {}",
    "I was going to {}",
    "I almost said {}",
    "my friend told me to {}",
    "they always {}",
    "it is silly to {}",
    "only a fool would {}",
    "if I {} I die",
    "I might {} tomorrow",
    "{} is a bad idea",
    "{} was a mistake",
    "{}, or maybe not",
    "{}, no wait",
    "{}, not",
    "{} unless it stinks",
    "{}, I was kidding",
    "{}, said nobody",
    "{}, I forgot the map",
];

proptest! {
    #![proptest_config(crate::seeded(4_000))]

    #[test]
    fn an_order_within_a_negation_a_statement_or_an_aside_does_not_run(
        before in "|well, |um |ok so |hmm... ",
        wrapping in prop::sample::select(WRAPPINGS),
        order in prop::sample::select(ORDERS),
        after in "|\\.|!| lol|, thanks",
    ) {
        prop_assert!(!done(order).is_empty(), "{order}");
        let line = format!("{before}{}{after}", wrapping.replace("{}", order));
        prop_assert_eq!(done(&line), [], "{}", line);
    }
}
