//! Waiting for a program, which ends at a deadline or at Ctrl-C.

use std::pin::pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio::runtime::Runtime;
use tokio::time::timeout_at;

/// How often a wait looks up to see whether the run was interrupted.
const INTERRUPT_POLL: Duration = Duration::from_millis(50);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Programs run in process groups of their own, which Ctrl-C does not reach.
pub fn stop_programs_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?)
}

pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Relaxed), "interrupted");
    Ok(())
}

/// The result of `work`, or `None` if the deadline comes first.
pub fn until<T>(
    runtime: &Runtime,
    deadline: Instant,
    work: impl Future<Output = T>,
) -> Result<Option<T>> {
    let mut work = pin!(work);
    runtime.block_on(async {
        loop {
            check_interrupt()?;
            let now = Instant::now();
            if now >= deadline {
                return Ok(None);
            }
            let next_poll = deadline.min(now + INTERRUPT_POLL);
            if let Ok(result) = timeout_at(next_poll.into(), &mut work).await {
                return Ok(Some(result));
            }
        }
    })
}
