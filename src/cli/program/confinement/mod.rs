//! Keeping a student's program to a folder of its own.
//!
//! It is started through `wumpus confine`, which gives up its own rights and then becomes that program.

mod confine;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod macos;
mod reach;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, value_parser};
pub use confine::Confine;
pub use reach::Reach;

use super::quota::Quota;
use crate::cli::files::MEGABYTE;

/// All else is withheld, since the teacher's environment may hold passwords.
const INHERITED: [&str; 16] = [
    "HOME",
    "USER",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONUSERBASE",
    "SWI_HOME_DIR",
    "SDKROOT",
    "SYSTEMROOT",
    "APPDATA",
    "COMSPEC",
    "PATHEXT",
];

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The memory that each process of a submission may take
    #[arg(long, value_name = "MB", default_value = "2048", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub max_memory: u64,
    /// How much a submission may write to files
    #[arg(long, value_name = "MB", default_value = "256", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub max_output: u64,
    /// Run submissions with all of your own rights, on a system that cannot confine them
    #[arg(long)]
    pub unconfined: bool,
}

#[derive(Clone)]
pub struct Confinement {
    limits: Limits,
    reach: Arc<Reach>,
    /// The one folder that it may write to.
    private: PathBuf,
    also_readable: Vec<PathBuf>,
    quota: Quota,
}

impl Confinement {
    pub fn new(
        limits: Limits,
        reach: Arc<Reach>,
        private: &Path,
        also_readable: Vec<PathBuf>,
    ) -> Self {
        let quota = Quota::new(private, limits.max_output);
        Self { limits, reach, private: private.into(), also_readable, quota }
    }

    pub fn quota(&self) -> Quota {
        self.quota.clone()
    }

    pub fn around(&self, inner: Command) -> Result<Command> {
        let mut command = if cfg!(unix) { self.through_confine(&inner)? } else { inner };
        command.env_clear();
        command.envs(INHERITED.into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.env("PATH", &self.reach.search_path);
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &self.private)));
        // NumPy otherwise sets memory aside for every core.
        command.envs(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"].map(|name| (name, "1")));
        Ok(command)
    }

    fn through_confine(&self, inner: &Command) -> Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("confine");
        command.arg(format!("--memory={}", self.limits.max_memory * MEGABYTE));
        command.arg(format!("--file-size={}", self.quota.too_large_a_file()));
        if !self.limits.unconfined {
            command.arg("--private").arg(&self.private);
            for path in self.reach.readable.iter().chain(&self.also_readable) {
                command.arg("--readable").arg(path);
            }
            for path in &self.reach.hidden {
                command.arg("--hidden").arg(path);
            }
        }
        command.arg("--").arg(inner.get_program()).args(inner.get_args());
        Ok(command)
    }
}
