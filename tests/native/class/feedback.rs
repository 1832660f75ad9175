//! What a student is told.

use super::{TWO_GAMES, grade, marks, my_ai, scoring_minus};
use crate::{arena, folder_of, json_lines};

fn following(plan: &str) -> String {
    my_ai(&format!(
        "self.plan = getattr(self, 'plan', {plan:?}); letter, self.plan = self.plan[:1] or 'C', self.plan[1:]; return Agent.Action(1 + 'LRFSGC'.index(letter))"
    ))
}

#[test]
fn a_students_text_stays_text_and_links_lead_only_to_a_site_that_was_named() {
    let folder = folder_of(&[
        ("class/=bold <b>/MyAI.py", &following("FF")),
        ("class/rude/MyAI.py", "raise Exception('<script>')"),
        ("world.txt", "W..S\n....\nY.H."),
    ]);
    let flags = ["--course=uci", "--worlds", &folder.at("world.txt")];
    let graded = grade(&folder, "class", &flags);
    assert!(
        graded.is_success
            && graded.table.contains("=bold <b>  -1002.00")
            && graded.table.contains("not run")
    );
    assert_eq!(
        marks(&folder, "student costliest_habit problem"),
        [
            "'=bold <b>|a gamble while there was a safe way on|",
            "rude||it cannot be loaded: Exception: <script> (MyAI.py, line 1)"
        ]
    );
    let (bold, rude) = (folder.read("out/bold <b>.html"), folder.read("out/rude.html"));
    assert!(
        rude.contains("&lt;script&gt;") && !rude.contains("<script") && !rude.contains("=bold")
    );
    for shown in [
        "<h1>=bold &lt;b&gt;</h1>",
        "<svg",
        "It entered 3,1, where the chance of death was 56%.",
        "Better: enter 1,2.",
    ] {
        assert!(bold.contains(shown), "{shown} in {bold}");
    }
    assert!(!bold.contains("href"));

    grade(&folder, "class", &[&flags[..], &["--site=https://example.org/w/"]].concat());
    let bold = folder.read("out/bold <b>.html");
    assert!(bold.contains("href=\"https://example.org/w/#cave=w1"));
    assert!(
        bold.contains("&amp;moves=ee&amp;stakes=1000-1000&amp;step=1\">world.txt, move 2</a>"),
        "{bold}"
    );
}

#[test]
fn a_move_costs_what_the_review_says_and_no_game_more_than_was_at_stake() {
    let folder = folder_of(&[
        ("class/ann/MyAI.py", &following("FGFFFF")),
        ("world", "W.....\n.PPP..\nAG...P"),
    ]);
    let (class, world) = (folder.at("class"), folder.at("world"));
    let flags = ["--course=uci", "--worlds", &world];
    let habit = &arena(&[&flags[..], &["--submissions", &class]].concat())["mistakes"][0];
    assert_eq!(habit["cost"].as_f64().unwrap().round(), 1000.0 + 1006.0);

    grade(&folder, "class", &flags);
    let review =
        json_lines(&["play", "--json", "--cave", habit["link"].as_str().unwrap()], "review\n");
    let review = review.last().unwrap()["text"].as_str().unwrap().to_owned();
    let said = review.lines().find(|line| line.starts_with("Move 5,")).expect(&review);
    assert!(said.contains("an estimated 1111 points"), "{review}");
    assert!(folder.read("out/ann.html").contains("world, move 5 cost 1111"));

    let dearer = folder_of(&[]);
    grade(&dearer, &class, &["--course=prolog", "--worlds", &world]);
    assert!(dearer.read("out/ann.html").contains("world, move 5 cost 6111"), "5/9 of 11,000");
}

#[test]
fn leaving_too_early_is_told_with_its_cause() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &following("")),
        ("class/ben/MyAI.py", &following("FLLF")),
        ("world", "W..\n...\nAG."),
    ]);
    grade(&folder, "class", &["--course=uci", "--worlds", &folder.at("world")]);
    assert_eq!(
        marks(&folder, "costliest_habit"),
        [
            "leaving too early, with a safe room unexplored",
            "leaving too early, without the gold that it had found"
        ]
    );
    assert!(
        !folder.read("out/ada.html").contains("glitter")
            && folder.read("out/ben.html").contains("glitter")
    );
}

#[test]
fn a_mean_stands_beside_the_built_in_agents_and_the_class() {
    let agents =
        [1, 2, 4, 9].map(|actions| (format!("class/s{actions}/MyAI.py"), scoring_minus(actions)));
    let folder = folder_of(&agents.each_ref().map(|(name, code)| (&name[..], &code[..])));
    let flags = [&TWO_GAMES[..1], &["--games=60", "--seed=0"]].concat();
    let table = grade(&folder, "class", &flags).table;
    assert!(table.contains("quartiles are -5.25, -3.00 and -1.75"), "{table}");
    let page = folder.read("out/s1.html");
    assert!(page.contains("median</th><td>−3.00"));
    for name in ["cautious", "expert"] {
        let mean = format!(
            "{:.2}",
            arena(&[&flags[..], &["--agent", name]].concat())["mean"].as_f64().unwrap()
        );
        assert!(
            table.contains(&format!("{name} scores {mean}"))
                && page.contains(&format!("<td>{mean}")),
            "{name}"
        );
    }
}

#[test]
fn a_crashed_script_is_led_to_its_own_line_or_to_the_flag_that_blinded_it() {
    let folder = folder_of(&[
        ("class/ada/agent.py", "import json\ninput('')\njson.loads('action')\n"),
        ("class/ben/agent.py", "input('action')\nif True\n"),
        ("class/cy/agent.py", include_str!("../../../workshop/starter.py")),
    ]);
    grade(&folder, "class", TWO_GAMES);
    let problems = marks(&folder, "problem");
    assert!(problems[0].ends_with("(char 0) (agent.py, line 3)"), "{}", problems[0]);
    assert!(problems[1].ends_with("(agent.py, line 2)"), "{}", problems[1]);
    assert!(problems[2].ends_with("without --course"), "{}", problems[2]);
}

#[test]
fn a_position_is_drawn_once_however_many_games_began_with_it() {
    let folder = folder_of(&[
        ("class/ada/MyAI.py", &scoring_minus(1)),
        ("worlds/a", "..W\n..S\nY.."),
        ("worlds/b", "..S\n..W\nY.."),
    ]);
    grade(&folder, "class", &["--course=uci", "--worlds", &folder.at("worlds")]);
    let page = folder.read("out/ada.html");
    assert!(page.contains("from 2 games") && page.matches("<figure>").count() == 1, "{page}");
}
