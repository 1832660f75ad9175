//! How a program is started.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::confinement::Confinement;
use super::quota::Quota;

pub struct Launch {
    line: CommandLine,
    folder: Option<PathBuf>,
    confinement: Option<Confinement>,
}

enum CommandLine {
    Shell(String),
    Direct { program: OsString, arguments: Vec<OsString> },
}

impl Launch {
    pub fn in_shell(command: &str) -> Self {
        Self { line: CommandLine::Shell(command.into()), folder: None, confinement: None }
    }

    pub fn direct(program: impl AsRef<OsStr>, arguments: &[&dyn AsRef<OsStr>]) -> Self {
        let line = CommandLine::Direct { program: program.as_ref().into(), arguments: Vec::new() };
        Self { line, folder: None, confinement: None }.with(arguments)
    }

    /// More arguments, which a shell's line has no place for.
    pub fn with(mut self, more: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        if let CommandLine::Direct { arguments, .. } = &mut self.line {
            arguments.extend(more.into_iter().map(|argument| argument.as_ref().into()));
        }
        self
    }

    pub fn confined(self, folder: impl Into<PathBuf>, confinement: Confinement) -> Self {
        Self { folder: Some(folder.into()), confinement: Some(confinement), ..self }
    }

    pub fn command(&self) -> Result<Command> {
        let mut command = match &self.line {
            CommandLine::Shell(line) => shell(line),
            CommandLine::Direct { program, arguments } => {
                let mut command = Command::new(program);
                command.args(arguments);
                command
            }
        };
        if let Some(confinement) = &self.confinement {
            command = confinement.around(command)?;
        }
        // Python's sets are otherwise in a new order at each start.
        command.env("PYTHONHASHSEED", env::var_os("PYTHONHASHSEED").unwrap_or("0".into()));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }

    pub fn quota(&self) -> Option<Quota> {
        self.confinement.as_ref().map(Confinement::quota)
    }

    /// The exit codes for a program that is missing or cannot be run.
    pub fn codes_of_absence(&self) -> &'static [i32] {
        match self.line {
            CommandLine::Shell(_) if cfg!(windows) => &[9009],
            CommandLine::Direct { .. } if self.confinement.is_none() => &[],
            _ => &[126, 127],
        }
    }
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// `cmd` has quoting rules of its own. Left to itself it exits with 1 for a missing program, as for
/// a crash; `call` reads the true code after the line has run.
#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.raw_arg(format!("/D /S /C \"{line} & call exit %^errorlevel%\""));
    command
}
