//! A program that is run to its end, such as a compiler.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::io::{self, AsyncRead, AsyncReadExt};
use tokio::runtime;

use super::Launch;
use super::process::spawn;
use super::waiting::until;
use crate::cli::files;

const PATIENCE: Duration = Duration::from_secs(120);
const MOST_BYTES_KEPT: u64 = 1 << 16;

pub struct Finished {
    pub status: ExitStatus,
    pub output: String,
    pub errors: String,
}

pub fn run_once(launch: &Launch) -> Result<Finished> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let mut child = runtime.block_on(async { spawn(launch) })?;
    child.stdin().take();
    let output = runtime.spawn(beginning_of(child.stdout().take()));
    let errors = runtime.spawn(beginning_of(child.stderr().take()));
    let finished = until(&runtime, Instant::now() + PATIENCE, async {
        let status = child.inner_mut().wait().await?;
        anyhow::Ok(Finished { status, output: output.await??, errors: errors.await?? })
    });
    child.start_kill().ok();
    finished?.with_context(|| format!("it had not finished after {PATIENCE:?}"))?
}

/// The rest is read too, or a full pipe would keep the program from ending.
async fn beginning_of(pipe: Option<impl AsyncRead + Unpin>) -> Result<String> {
    let (mut pipe, mut bytes) = (pipe.context("it has no pipes")?, Vec::new());
    (&mut pipe).take(MOST_BYTES_KEPT).read_to_end(&mut bytes).await?;
    io::copy(&mut pipe, &mut io::sink()).await?;
    Ok(files::decoded(&bytes))
}
