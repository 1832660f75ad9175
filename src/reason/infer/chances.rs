/// The odds of one room.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Chances {
    pub pit: f64,
    pub wumpus: f64,
    pub gold: f64,
    pub bats: f64,
    pub death: f64,
}

/// `with` as a share of the whole, where rounding never makes a doubt look certain.
pub(super) fn share(with: f64, without: f64) -> f64 {
    match (with > 0.0, without > 0.0) {
        (false, _) => 0.0,
        (true, false) => 1.0,
        (true, true) => (with / (with + without)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}
