use proptest::prelude::*;
use wumpus::{CodeError, Family, Layout, Room, Rules, World};

use crate::{seeded, world};

fn read(text: &str) -> Result<Layout, String> {
    World::read(text)
        .and_then(|world| world.layout(Family::Textbook))
        .map_err(|error| error.to_string())
}

#[test]
fn every_way_of_saving_a_world_reads_like_the_clean_one() {
    let clean = world("H..S ..W. .... Y...", Family::Textbook);
    assert_eq!(
        (clean.start(), clean.wumpus(), clean.gold()),
        (Room::at(3, 0), Room::at(1, 2), Some(Room::at(0, 3)))
    );
    for text in [
        "4\nH..S\n..W.\n....\nY...\n",
        "\u{feff}4\r\nh..s\r\n..w.\r\n....\r\ny...",
        "4x4\rP . . G\r. . W .\r. . . .\rA . . .\r",
        "\n\n  H..S  \n\n..W.\t\n….\nY… # me\n\n",
        "4\t4\r\n2\t2\r\n3\t3\r\n2\r\n0\t3\r\n4\t0",
        "H,,,S\r\n,,W,\r\n,,,\r\nY,,,\r\n",
        "4\t\t\t\nH\t\t\tS\n\t\tW\t\n\t\t\t\nY\t\t\t",
        "\t\t\t# my cave\nH\t\t\tS\n\t\tW\t\n\t\t\t\nY\t\t\t\n\t\n",
        "4,4\n2,2\n3,3\n,\n1,\n0,3",
        "size 4\nwumpus 3 3\ngold 4 4\npit 1 4\n",
        "PIT 1,4\nGold 4, 4\nWumpus 3 3\nSize 4",
    ] {
        assert_eq!(read(text), Ok(clean), "{text:?}");
    }
    assert_eq!(World::read("4 4\n2 2\n3 3\n2\n0 3\n4 0").unwrap().pits_outside(), 1);
}

#[test]
fn a_wrong_world_gets_its_line_and_the_cause() {
    let too_wide = format!("Y{}WS", ".".repeat(14));
    for (text, cause) in [
        ("", "empty"),
        ("H..S\n..W\nY...", "line 2: this row has 3 rooms"),
        ("H..S\n\n..Q.\nY...", "line 3: “Q” is not a room"),
        ("S..S\n..W.\nY...", "line 1: a second chest"),
        ("H..S\nY...", "no wumpus"),
        ("W,,S\nY,,\n,,", "line 3: the last row or column is blank"),
        ("W,,S,\nY,,,", "line 2: the last row or column is blank"),
        ("5\nH..S.\n..W..\nY....", "line 1: the size says 5 rows"),
        (&too_wide, "at most 16×16"),
        ("3\nG.-.B\n-.W.P\nA.-.G", "line 2: this is another course’s format"),
        ("4 4\n9 9\n1 1\n0", "line 2: the wumpus is outside"),
        ("4 4\n1 1\n2 2\n3\n1 2", "line 4: the pit count is 3, but 1 follow"),
        ("size 4\nwumpus 1 1\ngold 2 2", "the start, 1,1, must be empty"),
        ("size 4\nwumpus 2 2\nbat 2 3", "line 3: “bat”"),
        (&" ".repeat(65 * 1024), "over 64 KB"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    let shared = World::read("size 4\nwumpus 2 2\ngold 2 2").unwrap();
    assert!(shared.layout(Family::Textbook).is_ok() && shared.layout(Family::Classic).is_err());
}

#[test]
fn a_released_code_keeps_its_meaning() {
    let layout = Layout::from_code(" W1B14514C4D2B4B623B201B398C9\n");
    assert_eq!(layout, Ok(world("Y.S.. ..... W.H.. ...H. .....", Family::Classic)));
    assert_eq!(Layout::from_code("w2b14514c4d2"), Err(CodeError::Newer));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        Just(Rules::YOB),
        (4..=16usize, 4..=16usize, 0..=13usize)
            .prop_map(|(w, h, pits)| Rules::classic(w, h, pits).unwrap()),
        (1..=16usize, 2..=16usize).prop_map(|(w, h)| Rules::textbook(w, h).unwrap()),
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_code_opens_its_cave_and_any_damage_is_noticed(rules in any_rules(), seed: u64, at: prop::sample::Index, stray in "[0-9a-zé]") {
        let layout = Layout::deal(rules, seed);
        let code = layout.code();
        prop_assert_eq!(Layout::from_code(&code), Ok(layout));
        let at = at.index(code.len());
        let changed = format!("{}{stray}{}", &code[..at], &code[at + 1..]);
        prop_assert!(changed == code || Layout::from_code(&changed).is_err());
        prop_assert!(Layout::from_code(&code[..at]).is_err());
    }

    #[test]
    fn whatever_reads_as_a_world_can_be_played(text in "((size|wumpus|gold|pit|start)? ?[0-9]{0,2} ?[0-9]{0,2}\n){0,7}|([YWS.Hé ]{0,4}\n){0,4}|\\PC{0,40}") {
        for family in [Family::Classic, Family::Textbook, Family::Yob] {
            match World::read(&text).and_then(|world| world.layout(family)) {
                Ok(layout) => {
                    prop_assert_eq!(Layout::from_code(&layout.code()), Ok(layout));
                    prop_assert!(wumpus::play(&mut wumpus::AgentName::Cautious.agent(0), layout).is_ok());
                }
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}
