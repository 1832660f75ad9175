//! The seed of a class that was given none. Under a known one, an agent could learn the caves by heart.

use std::fs;

use anyhow::Result;

use super::handout::MARKS;
use super::sheet::Sheet;
use crate::cli::arena::Arena;
use crate::cli::{fresh_seed, say};

/// That of the marks in `--out`, so that late work meets the same caves, or else a fresh one.
pub fn default_seed(arena: &Arena) -> Result<Option<u64>> {
    // A sheet that cannot be read is reported when it is opened for writing.
    let stored = arena.out.as_ref().and_then(|out| fs::read(out.join(MARKS)).ok());
    let earlier = stored.and_then(|bytes| Sheet::read(&bytes).ok()?.seed());
    if earlier.is_some() || arena.worlds.is_some() || arena.cave.names_a_cave() {
        return Ok(earlier);
    }
    let seed = fresh_seed()?;
    say(format!("Dealing caves that no student has seen, from --seed {seed}."));
    Ok(Some(seed))
}
