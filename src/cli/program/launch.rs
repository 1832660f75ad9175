//! How a program is started.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

pub struct Launch {
    line: CommandLine,
    folder: Option<PathBuf>,
}

enum CommandLine {
    Shell(String),
    Direct { program: &'static str, arguments: Vec<OsString> },
}

impl Launch {
    pub fn in_shell(command: &str) -> Self {
        Self { line: CommandLine::Shell(command.into()), folder: None }
    }

    pub fn direct(program: &'static str, arguments: &[&dyn AsRef<OsStr>]) -> Self {
        let arguments = arguments.iter().map(|argument| argument.as_ref().into()).collect();
        Self { line: CommandLine::Direct { program, arguments }, folder: None }
    }

    pub fn within(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = match &self.line {
            CommandLine::Shell(line) => shell(line),
            CommandLine::Direct { program, arguments } => {
                let mut command = Command::new(program);
                command.args(arguments);
                command
            }
        };
        // Python's sets are otherwise in a new order at each start.
        command.env("PYTHONHASHSEED", env::var_os("PYTHONHASHSEED").unwrap_or("0".into()));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The shell's exit codes for a program that is missing or cannot be run.
    pub fn codes_of_absence(&self) -> &'static [i32] {
        match self.line {
            CommandLine::Shell(_) if cfg!(windows) => &[9009],
            CommandLine::Shell(_) => &[126, 127],
            CommandLine::Direct { .. } => &[],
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
