use super::*;
use crate::coach::hint;
use crate::play::Request;

fn on_day(after_christmas: i32) {
    NOW.set(Moment { day: CHRISTMAS + after_christmas, ..tick() });
}

fn day_in_hand(tab: &Midend) -> Option<i32> {
    tab.chance().day().map(|day| day - CHRISTMAS)
}

fn follow_a_hint(tab: &mut Midend) {
    let advice = hint::advise(tab.chance().view(), &mut Default::default()).unwrap();
    tap(tab, words::analysis::hint::first_command(tab.chance().view(), advice.plan));
}

fn win(tab: &mut Midend) {
    while !tab.chance().is_over() {
        follow_a_hint(tab);
    }
    assert!(tab.chance().view().won());
}

/// A new tab, and all that it says as it opens.
fn reload(browser: &Browser) -> (Midend, String) {
    let mut tab = browser.tab();
    let mut replies = tab.resume();
    replies.extend(answer_all(&mut tab));
    (tab, replies.iter().map(|reply| words::tell(reply).to_string()).collect())
}

#[test]
fn the_daily_cave_is_pinned_and_counts_once_towards_a_streak() {
    let mut tab = Browser::default().tab();
    let mut codes = Vec::new();
    for (day, streak) in [(0, 1), (1, 2), (3, 1)] {
        on_day(day);
        say(&mut tab, "daily");
        codes.push(tab.chance().game.code());
        win(&mut tab);
        say(&mut tab, "new");
        assert!(say(&mut tab, "daily").contains("tomorrow") && tab.chance().view().won());
        assert_eq!(tab.daily_streak(), streak);
    }
    assert_eq!(
        codes,
        [
            "w1ea934e8a742b49422e5e996eecf295b7",
            "w1e8af2a1d3cce42b88fdb3a688564c44f",
            "w1478d406e25c5b9cdbb86bcb3bc9a442e"
        ]
    );
    assert_eq!(tab.tally().games, 3);
    let result = "Wumpus daily #362. Out with the gold, unaided. Streak: 1 day.";
    let shared = reply(&mut tab, "share");
    let Some(Request::ShareDaily(shared)) = shared.requests().next() else { panic!("{shared:?}") };
    assert_eq!(words::record::daily_result(shared), result);
}

#[test]
fn an_untouched_cave_gives_way_to_todays() {
    let browser = Browser::default();
    on_day(0);
    say(&mut browser.tab(), "daily");
    on_day(2);
    let (mut tab, told) = reload(&browser);
    assert_eq!(day_in_hand(&tab), Some(2));
    assert!(!told.contains("unfinished"), "{told}");
    win(&mut tab);
    assert_eq!(tab.daily_streak(), 1);
}

#[test]
fn an_unfinished_cave_is_offered_by_its_date_and_still_counts() {
    let browser = Browser::default();
    on_day(0);
    let mut tab = browser.tab();
    say(&mut tab, "daily");
    follow_a_hint(&mut tab);
    let left_in = room(&tab);
    on_day(5);
    let (mut tab, told) = reload(&browser);
    assert_eq!(day_in_hand(&tab), Some(5));
    assert!(told.contains("Your cave of 25 December is unfinished: type “daily 359”"), "{told}");
    say(&mut tab, "daily 359");
    assert_eq!((day_in_hand(&tab), room(&tab)), (Some(0), left_in));
    win(&mut tab);
    assert_eq!((tab.tally().games, tab.unfinished_days()), (1, vec![]));
}

#[test]
fn a_numbered_day_is_the_same_cave_in_every_time_zone() {
    let mut codes = Vec::new();
    for (today, mode) in
        [(-1, Mode::Daily), (0, Mode::Daily), (1, Mode::Daily), (2, Mode::Practice)]
    {
        on_day(today);
        let mut tab = Browser::default().tab();
        say(&mut tab, "daily 359");
        assert_eq!(tab.chance().mode, mode, "{today}");
        codes.push(tab.chance().game.code());
        assert!(say(&mut tab, "daily 400").contains("no daily cave with that number"));
    }
    assert_eq!(codes, ["w1ea934e8a742b49422e5e996eecf295b7"; 4]);
}

#[test]
fn dates_are_those_of_the_calendar() {
    for day in (0..60_000).step_by(7).chain(CHRISTMAS..CHRISTMAS + 800) {
        let date = jiff::civil::date(1970, 1, 1) + jiff::Span::new().days(day);
        assert_eq!(crate::words::prose::date(day), date.strftime("%-d %B").to_string());
    }
}

#[test]
fn an_import_keeps_every_unfinished_daily_cave_at_its_furthest() {
    let played = |moves_on_each_day: &[usize]| {
        let mut tab = Browser::default().tab();
        for (day, &moves) in (0..).zip(moves_on_each_day) {
            on_day(day);
            say(&mut tab, "daily");
            (0..moves).for_each(|_| follow_a_hint(&mut tab));
        }
        tab
    };
    let (mut here, export) = (played(&[1]), played(&[3, 2]).store().export());
    import(&mut here, &export);
    for (number, moves) in [(359, 3), (360, 2)] {
        say(&mut here, &format!("daily {number}"));
        assert_eq!(here.chance().game.actions().len(), moves, "daily {number}");
    }
}
