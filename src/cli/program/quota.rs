//! A limit on how much a program adds to its folder, in however many files.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::cli::files::MEGABYTE;

/// What even an empty file takes up.
const BLOCK: u64 = 4096;
const BETWEEN_CHECKS: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Quota {
    folder: PathBuf,
    megabytes: u64,
    bytes_at_first: u64,
    next_check: Instant,
}

impl Quota {
    pub fn new(folder: &Path, megabytes: u64) -> Self {
        Self {
            folder: folder.into(),
            megabytes,
            bytes_at_first: bytes_in(folder),
            next_check: Instant::now() + BETWEEN_CHECKS,
        }
    }

    /// More than any one file can be without breaking the quota.
    pub fn too_large_a_file(&self) -> u64 {
        self.bytes_at_first + (self.megabytes + 1) * MEGABYTE
    }

    pub fn check(&mut self) -> Result<()> {
        let began = Instant::now();
        let added = bytes_in(&self.folder).saturating_sub(self.bytes_at_first);
        // A folder of many files is measured less often, so that measuring does not slow the games.
        self.next_check = Instant::now() + BETWEEN_CHECKS.max(10 * began.elapsed());
        ensure!(
            added <= self.megabytes * MEGABYTE,
            "it wrote more than {} MB of files; --max-output allows more",
            self.megabytes
        );
        Ok(())
    }

    /// Tells when to call it again.
    pub fn check_if_due(&mut self) -> Result<Instant> {
        if Instant::now() >= self.next_check {
            self.check()?;
        }
        Ok(self.next_check)
    }
}

fn bytes_in(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries.map(|entry| entry.metadata().map_or(0, |file| file.len()).max(BLOCK)).sum()
}
