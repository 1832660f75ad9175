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
        "P - - G\n- - W -\n- - - -\nA - - -",
        "P..G\n..W.\n....\nS...",
        "P..G\n..W.\n....\n....",
        "Wumpus World 1\n4\nH..S\n..W.\n....\nY...",
        "World 1\n----\nH..S\n..W.\n....\nY...",
        "P – – G\n– – W –\n– – – –\nA – – –",
        "Map 1\nH..S\n..W.\n....\nY...",
        "new WumpusCave(4, 4, \"\"\n + \"P . . G \"\n + \". . W . \"\n + \". . . . \"\n + \"S . . . \");",
        "+ \"P..G\"\n+ \"..W.\"\n+ \"....\"\n+ \"S...\");",
        "\u{feff}sep=;\r\nH;;;S\r\n;;W;\r\n;;;\r\nY;;;\r\n",
        "My cave no. 1,,,\nH,,,S\n,,W,\n,,,\nY,,,",
        "My cave,,,\n,,,\nH,,,S\n,,W,\n,,,\nY,,,",
        "H,.,.,S\n.,.,W,.\n,,,\nY,.,.,.",
        "H,,,S\n,,W,\n,,\nY,,,",
        ",,,,\n,H,,,S\n,,,W,\n,,,,\n,Y,,,",
        ",,,,\n,P,,,G\n,,,W,\n,,,,\n,S,,,",
        ",H,,,S\n,,,W,\n,,,,\n,Y,,,",
        ",,,,\n,H,.,.,S\n,.,.,W,.\n,,,,\n,Y,.,.,.",
        ",,,,\n,4,,,\n,,,,\n,H,,,S\n,,,W,\n,,,,\n,Y,,,",
        "######\n#H..S#\n#..W.#\n#....#\n#Y...#\n######",
        "# My cave\r\n4\r\n# P . . G #\r\n# . . W . #\r\n# . . . . #\r\n# A . . . #",
        "#,#,#,#,#,#\n#,H,.,.,S,#\n#,.,.,W,.,#\n#,.,.,.,.,#\n#,Y,.,.,.,#\n#,#,#,#,#,#",
        "####\n# ---\n#W..S\n# P.S\nH..S\n..W.\n....\nY... # a gap\n####",
        "H..S # top\n..W. # gap\n.... # third\nY... # home",
        "# P..G\n# ..W.\n#....\nsize 4\nwumpus 3 3\ngold 4 4\npit 1 4",
        "P.*.*.G\n*.*.W.*\n*.*.*.*\nA.*.*.*",
        "#---\n#====\nH..S # 1\n..W.\n....\nY...",
        "#########\n# Cave 1\n######\n#H..S# top row\n#..W.#\n#....#\n#Y...#\n######\n# ---",
        "H,,,S # 1\n,,W,\n,,,\nY,,,",
        "P**G\n**W*\n****\n****",
        "Cave 1\n******\nH..S\n..W.\n....\nY...",
        "4\nP.-.-.G\n-.-.W.-\n-.-.-.-\nA.-.-.-",
        "4\nP.B.S.G\nB.S.W.S\n-.-.S.-\nA.-.-.-",
        "NEW 4\nW 3 3\nP 1 4\nG 4 4\nEND\nThe next\nNEW 5\nW 2 2\nG 2 3\nEND",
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
        ("H..S\nY...", "line 1: the cave has no wumpus (W) (read as a letter grid)"),
        ("HWQS\n....\nY...", "line 1: “Q” is not a room"),
        ("W..S\nP...", "no start"),
        ("0\nM,X,Z\n,,\n", "line "),
        ("PIT . . .\nW . . G\nA . . .", "line 1: “I” is not a room"),
        (&"W..S\n".repeat(28), "line 2: a second wumpus"),
        ("NEW 4\nW 2 2\nG 2 3\nW 3 3\nEND", "line 4: a second wumpus"),
        ("NEW 4\nG 2 2\nG 2 3\nEND", "several chests (read as the keyword form)"),
        ("\nNEW 4\nG 2 2\nEND", "line 2: the cave has no wumpus"),
        ("NEW 4\nW 0 2\nEND", "line 2: 0,2 is outside"),
        ("4 4\n1 1", "(read as UCI’s format)"),
        ("size four\ngold 2 2", "line 1: “size” needs a whole number (read as Holder’s format)"),
        ("W,,S\nY,,\n,,", "line 3: the last row or column is blank"),
        ("W,,S,\nY,,,", "line 2: the last row or column is blank"),
        ("5\nH..S.\n..W..\nY....", "line 1: the size says 5 rows"),
        (&too_wide, "at most 16×16"),
        ("3\nG.-.B\n-.W.P\nA.-.G", "line 4: a second chest"),
        ("G.-.-\n-.W.\nA.-.-", "line 1: dots are mixed"),
        ("W..G\n#.P.\n....\nA...", "line 2: “#” is an inner wall"),
        ("######\n#.BP.#\n#W.G.#\n#Y...#\n######", "line 2: “B” is not a room"),
        ("######\n#    #\n#W.PG#\n#Y.P.#\n######", "line 2: this row is not as long"),
        ("######\n#W PG#\n#Y P.#\n######", "line 2: this row is not as long"),
        ("W,,,G\n#,,P,\nA,,,", "line 2: “#” is an inner wall"),
        ("W.-.-.G\n#.B.P.B\nA.-.-.-", "line 2: “#” is an inner wall"),
        ("W..G\n#.P. # a pit\nA...", "line 2: “#” is an inner wall"),
        ("W . G\n. # .\nA . .", "line 2: “#” is an inner wall"),
        ("W..G\n####\nA...", "line 2: “#” is an inner wall"),
        ("#####\n#W.G#\n#.#.#\n#A..#\n#####", "line 3: “#” is an inner wall"),
        ("#####\n#W.G#\n#.P#\n#A..#\n#####", "line 3: this row is not as long"),
        ("{\n \"size\": 4,\n \"pits\": [\n[2, 0]\n]\n}", "this is JSON"),
        ("[[\"W\", \"G\"], [\"A\", \"\"]]", "this is JSON"),
        ("M44\nA11\nW24\nG33\nP41", "a list of tokens"),
        ("4 4\n9 9\n1 1\n0", "line 2: the wumpus is outside"),
        ("4 4\n1 1\n2 2\n3\n1 2", "line 4: the pit count is 3, but 1 follow"),
        ("size 4\ngold 2 2\nwumpus 1 1", "line 3: the start, 1,1, must be empty"),
        ("size 4\npit 2 2\ngold 1 1\nstart 2 2", "line 2: the start, 2,2, must be empty"),
        ("4 4\n1 1\n2 2\n2\n1 2\n0 0", "line 6: the start, 1,1, must be empty"),
        ("2\nW.G\nAP.-", "line 3: the start, 1,1, must be empty"),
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
fn a_spreadsheet_keeps_an_empty_top_row_and_java_may_share_a_room() {
    assert_eq!(read(",,\nW,,S\nY,,"), Ok(world("... W.S Y..", Family::Textbook)));
    assert_eq!(read(",,,\n,,,\n,W,,S\n,Y,,"), Ok(world("... W.S Y..", Family::Textbook)));
    assert_eq!(read(",W,G\n,,P"), Ok(world(".WS Y.H", Family::Textbook)));
    assert_eq!(read("+ \". WG\"\n+ \"S . \""), read("size 2\nwumpus 2 2\ngold 2 2"));
}

#[test]
fn a_reading_that_had_to_be_chosen_is_stated() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, note) in [
        ("W.S\nY..", ""),
        (
            "Cave\nW-G\nS--",
            "a letter grid, 3×2: the words above it are a title; “-” is an empty room; S is the start and G the gold.",
        ),
        ("W.G\n...", "the start is at the bottom left"),
        (",,,\n,W,,S\n,Y,,", "3×2: the blank cells above it or to its left are a margin"),
        ("W,.,S\n,,\nY,.,.", "3×3: a row of blank cells is a row of empty rooms"),
        (
            "NEW 4\nW 2 2\nG 2 3\nNEW 5",
            "counted from 1 at the bottom left; this is the first of its worlds",
        ),
    ] {
        std::fs::write(&file, text).unwrap();
        let output = crate::run(&["play", "--json", "--world", file.path().to_str().unwrap()], b"");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(note) && said.is_empty() == note.is_empty(), "{text:?}: {said}");
    }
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
    fn whatever_reads_as_a_world_can_be_played(text in "((size|wumpus|gold|pit|start|NEW|END|W|G)? ?[0-9]{0,2} ?[0-9]{0,2}\n){0,7}|([YWS.Hé #*-]{0,5}\n){0,4}|([0-3]\n)?(([YWSG.\"-]?,){0,4}[YWS]?\n){0,5}|\\PC{0,40}") {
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
