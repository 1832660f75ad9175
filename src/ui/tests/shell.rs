use crate::coach::{Analyst, Failure};
use crate::play::tests::{Browser, CAVE, WIN, room};
use crate::store::Mode;
use crate::ui::input::{BrowserTask, Input};
use crate::ui::lab::Lab;
use crate::ui::route::{Dialog, Page};
use crate::ui::shell::Shell;
use crate::world::Replay;

fn shell() -> Shell {
    Shell::new(Browser::default().dealt(), "https://example.org/".into(), 1)
}

fn type_line(shell: &mut Shell, line: &str) -> Vec<BrowserTask> {
    shell.update(Input::Type(line.into()))
}

fn newest(shell: &Shell) -> String {
    shell.snapshot().transcript.newest().unwrap().text.to_string()
}

fn fail(shell: &mut Shell) {
    let ticket = shell.midend.queries().last().unwrap().ticket;
    shell.update(Input::Answered(ticket, Err(Failure::NotLoaded)));
}

#[test]
fn the_released_links_still_lead_where_they_did() {
    let mut shell = shell();
    shell.update(Input::Visit(vec![format!("cave={CAVE}&moves=eetwwc")]));
    assert!(matches!(*shell.trail.page(), Page::Review(..)));
    shell.update(Input::Visit(vec![format!("cave={CAVE}&moves=ee")]));
    assert_eq!((shell.midend.chance().mode, room(&shell.midend).as_str()), (Mode::Practice, "C1"));
    assert_eq!(shell.addresses(), [""]);
    let link = format!("https://example.org/#cave={CAVE}");
    let tasks = type_line(&mut shell, "share");
    assert!(matches!(&tasks[..], [BrowserTask::Share(share)] if share.link == link));
    shell.update(Input::Visit(vec!["cave=w1abc".into()]));
    assert!(newest(&shell).contains("damaged"));
}

#[test]
fn no_address_shows_the_cave_of_a_game_that_counts() {
    let mut shell = shell();
    for screen in ["review", "watch"] {
        shell.update(Input::Visit(vec![screen.into()]));
        assert!(!shell.addresses().concat().contains(CAVE), "{screen}");
    }
    assert!(matches!(*shell.trail.page(), Page::Watch(..)));
}

#[test]
fn a_failed_worker_closes_nothing_and_is_reported_where_it_was_needed() {
    let mut shell = shell();
    type_line(&mut shell, "hint");
    shell.update(Input::OpenDialog(Dialog::Caves));
    fail(&mut shell);
    assert!(newest(&shell).contains("no hint") && shell.midend.queries().is_empty());
    shell.update(Input::Choose(Mode::NoGuess(
        crate::world::Rules::GROTTO,
        crate::coach::deal::Grade::Calm,
    )));
    fail(&mut shell);
    assert!(shell.feedback.contains("No cave was dealt"));
    assert_eq!(shell.trail.dialog, Some(Dialog::Caves));

    type_line(&mut shell, WIN);
    for _ in 0..2 {
        shell.update(Input::OpenDialog(Dialog::Record));
        assert!(shell.feedback.is_empty());
        fail(&mut shell);
        assert!(shell.feedback.contains("no rating"));
    }
}

#[test]
fn a_link_opened_again_resumes_its_game_and_a_retry_keeps_the_marks() {
    let mut shell = shell();
    let link = Input::Visit(vec![format!("cave={CAVE}")]);
    shell.update(link.clone());
    type_line(&mut shell, "east, mark C3 pit");
    shell.update(link);
    assert_eq!(room(&shell.midend), "B1");
    let start = Replay::of(&shell.midend.chance().game.rewound(0));
    shell.update(Input::Retry(start));
    assert_eq!((room(&shell.midend).as_str(), shell.snapshot().notes.iter().count()), ("A1", 1));
}

#[test]
fn the_browser_is_asked_once_to_keep_a_record_that_is_worth_it() {
    let mut shell = shell();
    let mut ask_after_a_game = || {
        let tasks = ["quit", "yes", "new"].map(|line| type_line(&mut shell, line));
        tasks.iter().flatten().any(|task| *task == BrowserTask::AskToPersist)
    };
    assert_eq!([(); 4].map(|()| ask_after_a_game()), [false, false, true, false]);
}

#[test]
fn taking_a_game_to_the_logic_lab_counts_as_help_even_after_a_reload() {
    let browser = Browser::default();
    let mut shell = Shell::new(browser.dealt(), "https://example.org/".into(), 1);
    assert!(!shell.midend.chance().aided);
    shell.update(Input::Analyse(Lab::default().board().clone()));
    assert_eq!(*shell.trail.page(), Page::Lab);
    assert!(browser.tab().chance().aided);
}

#[test]
fn the_tip_on_rings_waits_for_a_hint() {
    let mut shell = shell();
    let tips = ["mark c3 pit, check my notes", "hint"].map(|line| {
        type_line(&mut shell, line);
        let pending = &shell.midend.queries()[0];
        let answer = Analyst::default().answer(&pending.query);
        shell.update(Input::Answered(pending.ticket, answer));
        shell.snapshot().transcript.newest().unwrap().tip.contains("rings")
    });
    assert_eq!(tips, [false, true]);
}

#[test]
fn a_long_record_is_counted_in_batches_and_a_game_that_ends_meanwhile_is_told_rightly() {
    let browser = Browser::default();
    for id in 0..2000 {
        let game = format!(
            r#"{{"v":1,"id":"old{id}","record":"classic-5x5-2","at":{id},"outcome":"escaped","won":true,
                "score":1000,"replay":{{"cave":"{CAVE}","moves":"eetwwc"}}}}"#
        );
        browser.put(&format!("wumpus:game:old{id}"), &game);
    }
    let count_all = |shell: &mut Shell| {
        let mut batches = 0;
        while shell.midend.store().is_recounting() {
            shell.update(Input::NextBatch);
            batches += 1;
        }
        batches
    };
    let mut shell = Shell::new(browser.dealt(), String::new(), 1);
    assert_eq!(shell.midend.tally().games, 0);
    assert!(!shell.midend.store_mut().is_new());
    type_line(&mut shell, WIN);
    assert!(newest(&shell).contains("Average 1000 over 2001 games, as before"));
    assert_eq!((shell.midend.tally().games, browser.tab().tally().games), (2001, 2001));

    shell.update(Input::OpenDialog(Dialog::Record));
    assert!(count_all(&mut shell) > 3);
    assert_eq!(shell.midend.queries().len(), 20);
}
