//! Standard error, chance and the clock.

use std::io::{self, Write};

use anyhow::Result;

use crate::play::Moment;

/// Writes a message to standard error, which nobody need be reading.
pub fn say(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().map_err(anyhow::Error::msg)
}

pub fn now() -> Moment {
    let now = jiff::Zoned::now();
    let local_seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    Moment {
        millis: now.timestamp().as_millisecond(),
        day: local_seconds.div_euclid(86_400) as i32,
    }
}
