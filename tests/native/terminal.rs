use serde_json::{Value, json};
use wumpus::Family;

use crate::{complaint, json_lines, run, world};

fn play(rows: &str, family: Family, input: &str) -> Vec<Value> {
    json_lines(&["play", "--json", "--analyse", "--cave", &world(rows, family).code()], input)
}

#[test]
fn play_prints_one_object_at_the_start_and_one_for_each_line() {
    let lines = play(
        "Y.S.. ..... W.H.. ...H. .....",
        Family::Classic,
        "shoot south\n\nxyzzy\ne, e then take the gold\ngo home\nclimb\nn",
    );
    assert_eq!(lines.len(), 8);
    assert_eq!(
        (&lines[0]["at"], &lines[0]["facing"], &lines[0]["value"]),
        (&json!([0, 0]), &json!("east"), &json!(1000.0))
    );
    assert_eq!((&lines[1]["percepts"], &lines[1]["arrows"]), (&json!(["scream"]), &json!(0)));
    assert_eq!((&lines[2]["percepts"], &lines[3]["understood"]), (&json!([]), &json!([])));
    assert_eq!(lines[4]["understood"], json!(["go east", "go east", "take gold"]));
    assert_eq!(
        (&lines[4]["gold"], &lines[4]["best"], &lines[4]["outcome"]),
        (&json!(true), &json!("go west"), &json!(null))
    );
    assert_eq!((&lines[7]["outcome"], &lines[7]["score"]), (&json!("escaped"), &json!(1000)));
}

#[test]
fn analysis_is_exact_where_the_game_is_solved_and_says_so_elsewhere() {
    let start = &play("YW... ..... S.H.. ...H. .....", Family::Classic, "")[0];
    assert!((start["value"].as_f64().unwrap() - 857.14).abs() < 0.005);
    assert_eq!(
        (&start["best"], &start["odds"]["wumpus"][0][1]),
        (&json!("shoot east"), &json!(0.25))
    );
    let deep = play("..S.. ..W.. Y....", Family::Textbook, "hint\nhint\nhint");
    assert!(deep[0]["value"].is_null() && !deep[3]["text"].as_str().unwrap().contains("estimate"));
    let risky = play("..S.. H.W.. Y....", Family::Textbook, "hint\nhint\nhint");
    assert!(risky[3]["text"].as_str().unwrap().contains("estimate"));
}

#[test]
fn a_world_file_may_be_utf_16() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notepad.txt");
    let bytes: Vec<u8> = "\u{feff}4\r\nH..S\r\n..W.\r\n....\r\nY..."
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    std::fs::write(&path, bytes).unwrap();
    let lines = json_lines(&["play", "--json", "--world", path.to_str().unwrap()], "south");
    assert_eq!(lines[0]["cave"], world("H..S ..W. .... Y...", Family::Textbook).code());
    assert_eq!((&lines[1]["percepts"], &lines[1]["score"]), (&json!(["bump"]), &json!(-2)));
}

#[test]
fn odds_gives_the_books_example_and_names_a_conflict() {
    let odds = &json_lines(&["odds", "--json"], "????\n????\nb???\no B ? ?")[0];
    assert!((odds["pit"][1][0].as_f64().unwrap() - 9.0 / 29.0).abs() < 1e-12);
    assert!((odds["pit"][2][1].as_f64().unwrap() - 25.0 / 29.0).abs() < 1e-12);
    let crowded = &json_lines(&["odds", "--json", "--pit-chance", "0.5"], "B?\nEB")[0];
    assert_eq!(
        crowded,
        &json!({ "pit": [[0.0, 1.0], [0.0, 0.0]], "wumpus": [[0.0, 0.0], [0.0, 0.0]] })
    );
    assert!(complaint(&["odds"], "B?E\nE??").contains("1,2; 3,2 and 1,1 conflict"));
    assert!(complaint(&["odds"], "S???S").contains("1,1 and 5,1 conflict"));
}

#[test]
fn watch_gives_a_reason_for_each_move() {
    let figure = world("...H WSH. .... Y.H.", Family::Textbook).code();
    let watch = |agent: &str| {
        String::from_utf8(
            run(&["watch", "--agent", agent, "--cave", &figure, "--seed", "1"], b"").stdout,
        )
        .unwrap()
    };
    let story = watch("cautious");
    let reasons: Vec<&str> =
        story.lines().filter_map(|line| line.strip_prefix("  Why: ")).collect();
    assert_eq!(reasons.len(), story.matches("› ").count());
    assert!(reasons.len() > 5 && reasons.iter().all(|reason| reason.ends_with('.')), "{story}");
    assert!(story.contains("1,1 had no breeze") && story.contains("Out with the gold"));
    assert!(watch("classroom").contains("X >Y  Y  .  .  X"));
}

#[test]
fn bad_flags_are_refused_by_name() {
    for (arguments, cause) in [
        (&["play", "--cave", "w1abc"][..], "damaged"),
        (&["play", "--world", "no-such-world.txt"], "no-such-world.txt"),
        (&["play", "--size", "20x20"], "16×16"),
        (&["play", "--size", "4x4", "--pits", "14"], "14 pits do not fit"),
        (&["play", "--rules", "yob", "--size", "5x5"], "20 rooms"),
        (&["play", "--rules", "textbook", "--no-guess"], "only classic"),
        (&["watch", "--agent", "optimal", "--size", "6x6"], "optimal agent cannot"),
        (&["arena", "--agent", "expert", "--all", "--rules", "textbook"], "--all is for"),
        (&["arena", "--agent", "random", "--games", "1", "--json", "--csv"], "give --csv a FILE"),
        (&["play", "--cave", "#cave=w1b14514c4d2b4b623b201b398c9&moves=t"], "moves do not fit"),
        (&["odds", "--pit-chance", "20"], "from 0 to 1"),
    ] {
        let message = complaint(arguments, "");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_link_is_played_on_from_its_moves() {
    let link = "https://example.org/#cave=w1b14514c4d2b4b623b201b398c9&moves=eet";
    let start = json_lines(&["play", "--json", "--cave", link], "").remove(0);
    assert_eq!((&start["at"], &start["gold"]), (&json!([0, 2]), &json!(true)));
}

#[test]
fn a_seed_gives_its_cave_even_where_most_seeds_give_none() {
    let flags = "play --json --no-guess --size 5x5 --pits 7 --grade count --seed 7";
    let deal = || json_lines(&flags.split(' ').collect::<Vec<_>>(), "").remove(0);
    assert!((0..8).all(|_| deal() == deal()));
}

#[test]
fn watch_reveals_yobs_cave_too() {
    let story =
        run(&["watch", "--agent", "expert", "--rules", "yob", "--seed", "1", "--reveal"], b"")
            .stdout;
    let wumpus = wumpus::Layout::deal(wumpus::Rules::YOB, 1).wumpus().number();
    assert!(String::from_utf8(story).unwrap().contains(&format!("The wumpus starts in {wumpus}.")));
}
