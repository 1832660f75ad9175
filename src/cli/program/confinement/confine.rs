//! `wumpus confine`, which is for the arena's own use.

use std::convert::Infallible;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::cli::say;

/// A shell's code for a program that could not be run.
const NOT_RUN: u8 = 126;

#[derive(Args)]
pub struct Confine {
    #[arg(long)]
    memory: u64,
    #[arg(long)]
    file_size: u64,
    /// Without one, there are only the limits.
    #[arg(long)]
    private: Option<PathBuf>,
    #[arg(long)]
    readable: Vec<PathBuf>,
    #[arg(long)]
    hidden: Vec<PathBuf>,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Confine {
    pub fn run(self) -> ExitCode {
        let Err(error) = self.become_program();
        say(format!("{error:#}"));
        ExitCode::from(NOT_RUN)
    }

    #[cfg(unix)]
    fn become_program(mut self) -> Result<Infallible> {
        use std::os::unix::process::CommandExt;

        use rlimit::Resource;

        let lower = |resource: Resource, most: u64| {
            let most = most.min(resource.get_hard()?);
            resource.set(most, most)
        };
        lower(Resource::CORE, 0)?;
        lower(Resource::FSIZE, self.file_size)?;
        // Java reserves far more address space than it uses, so it is the data that is limited.
        // macOS does not hold a program to it.
        if !cfg!(target_os = "macos") {
            lower(Resource::DATA, self.memory)?;
        }
        match &self.private {
            None => {}
            Some(private) if cfg!(target_os = "macos") => {
                self.command
                    .splice(..0, super::macos::sandbox_exec(private, &self.readable, &self.hidden));
            }
            #[cfg(target_os = "linux")]
            Some(private) => super::linux::give_up_rights(private, &self.readable)?,
            #[cfg(not(target_os = "linux"))]
            Some(_) => anyhow::bail!("that takes Linux or macOS"),
        }
        let error = std::process::Command::new(&self.command[0]).args(&self.command[1..]).exec();
        anyhow::bail!("cannot start {}: {error}", self.command[0].display())
    }

    #[cfg(not(unix))]
    fn become_program(self) -> Result<Infallible> {
        anyhow::bail!("that takes Linux or macOS")
    }
}
