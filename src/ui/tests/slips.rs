use crate::ui::slips::{SlipGuard, Tap};

fn button(millis: f64, x: f64, name: &str) -> Tap {
    Tap { millis, x, y: 0.0, control: name.into(), is_on_map: false }
}

fn room(millis: f64, x: f64, name: &str) -> Tap {
    Tap { is_on_map: true, ..button(millis, x, name) }
}

fn allowed<const N: usize>(taps: [Tap; N]) -> [bool; N] {
    let mut guard = SlipGuard::default();
    taps.map(|tap| guard.allows_tap(tap))
}

#[test]
fn a_second_tap_does_not_reach_what_has_just_appeared_under_the_finger() {
    let taps = [button(0.0, 0.0, "New cave"), room(120.0, 9.0, "B1"), room(600.0, 9.0, "B1")];
    assert_eq!(allowed(taps), [true, false, true]);
    // The map has scrolled.
    assert_eq!(allowed([room(0.0, 0.0, "B1"), room(120.0, 3.0, "C1")]), [true, false]);
}

#[test]
fn quick_taps_that_are_meant_all_count() {
    let steps = [room(0.0, 0.0, "B1"), room(90.0, 44.0, "C1"), room(180.0, 0.0, "B1")];
    assert_eq!(allowed(steps), [true; 3]);
    assert_eq!(allowed([button(0.0, 0.0, "Step"), button(90.0, 0.0, "Step")]), [true; 2]);
}

#[test]
fn an_empty_enter_waits_for_the_last_one_to_be_read() {
    let mut guard = SlipGuard::default();
    let presses = [(0.0, false), (50.0, false), (200.0, true), (800.0, true), (1600.0, true)];
    assert_eq!(
        presses.map(|(millis, is_empty)| guard.allows_enter(millis, is_empty)),
        [true, true, false, false, true]
    );
}
