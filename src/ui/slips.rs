//! Telling a slip of the finger from a second thing that was meant.

/// A second tap sooner than this is the other half of a double tap.
const DOUBLE_TAP_MILLIS: f64 = 450.0;
/// How far a finger strays between the two, in CSS pixels.
const FINGER_REACH: f64 = 48.0;
/// Rooms lie side by side, and quick steps from one to the next are meant.
const ROOM_TO_ROOM_REACH: f64 = 16.0;
/// An empty Enter sooner than this would skip whatever the last one brought about.
const DOUBLE_ENTER_MILLIS: f64 = 700.0;

/// A click or a tap, and what lay under it just then.
#[derive(Clone, Debug, PartialEq)]
pub struct Tap {
    pub millis: f64,
    pub x: f64,
    pub y: f64,
    /// The name of the control, which changes when it comes to do something else.
    pub control: String,
    pub is_on_map: bool,
}

/// The last tap that was let through, and the last Enter.
#[derive(Default)]
pub struct SlipGuard {
    last_tap: Option<Tap>,
    last_enter_millis: Option<f64>,
}

impl SlipGuard {
    /// A quick second tap in the same place is let through only if the same control is still there.
    pub fn allows_tap(&mut self, tap: Tap) -> bool {
        let is_slip = self.last_tap.as_ref().is_some_and(|last| {
            let reach =
                if last.is_on_map && tap.is_on_map { ROOM_TO_ROOM_REACH } else { FINGER_REACH };
            (0.0..DOUBLE_TAP_MILLIS).contains(&(tap.millis - last.millis))
                && (tap.x - last.x).abs().max((tap.y - last.y).abs()) < reach
                && tap.control != last.control
        });
        if !is_slip {
            self.last_tap = Some(tap);
        }
        !is_slip
    }

    /// A held key repeats, and so is never let through on an empty line.
    pub fn allows_enter(&mut self, millis: f64, sends_empty_line: bool) -> bool {
        let last = self.last_enter_millis.replace(millis);
        !(sends_empty_line && last.is_some_and(|last| millis - last < DOUBLE_ENTER_MILLIS))
    }
}
