//! The adapters, and the command that runs each kind of submission.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::{AgentKind, Submission, java, read_source};
use crate::cli::arena::contestant::Interface;
use crate::cli::program::Launch;

macro_rules! embedded {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../../../adapters/", $path)))),*]
    };
}

const ADAPTERS: &[(&str, &str)] = embedded![
    "wumpus_adapter.py",
    "wumpus_reckoning.py",
    "wumpus_adapter.pl",
    "WumpusAdapter.java",
    "uci/Agent.py",
    "uci/Agent.java",
    "holder/Action.py",
    "holder/Orientation.py",
    "holder/Percept.py",
    "holder/PyAgent.py",
];

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const RUN_SEEDED: &str = "import random, runpy, sys; random.seed(int(sys.argv.pop())); \
                          runpy.run_path(sys.argv.pop(), run_name='__main__')";

pub struct Toolkit {
    /// For the chances that students' agents take.
    seed: String,
    /// Made when the first adapter is needed, and deleted after the run.
    folder: OnceLock<Result<TempDir>>,
}

impl Toolkit {
    pub fn new(seed: u64) -> Self {
        Self { seed: seed.to_string(), folder: OnceLock::new() }
    }

    /// Compiles it if need be. Nothing is written to the student's folder.
    pub fn prepare(&self, submission: &Submission) -> Result<(Launch, Interface)> {
        let (path, seed) = (&submission.path, &self.seed);
        let python = |course: &str| -> Result<Launch> {
            let adapter = self.folder()?.join("wumpus_adapter.py");
            Ok(Launch::direct(PYTHON, &[&"-B", &"-Xutf8", &adapter, &course, seed]))
        };
        let (launch, interface) = match submission.kind {
            AgentKind::Command => (Launch::in_shell(&command_in(path)?), Interface::Lenient),
            AgentKind::Script => (
                Launch::direct(PYTHON, &[&"-B", &"-Xutf8", &"-u", &"-c", &RUN_SEEDED, path, seed]),
                Interface::Lenient,
            ),
            AgentKind::UciPython => (python("uci")?, Interface::Adapted),
            AgentKind::HolderPython => (python("holder")?, Interface::Adapted),
            AgentKind::UciJava => (java::compile(submission, self.folder()?)?, Interface::Adapted),
            AgentKind::Prolog => {
                let adapter = self.folder()?.join("wumpus_adapter.pl");
                let goal = "wumpus_adapter:main,halt(0)";
                let launch =
                    Launch::direct("swipl", &[&"-q", &"-g", &goal, &adapter, &"--", path, seed]);
                (launch, Interface::Adapted)
            }
            AgentKind::Cpp => unreachable!("it is refused when it is found"),
        };
        Ok((launch.within(submission.folder()), interface))
    }

    fn folder(&self) -> Result<&Path> {
        match self.folder.get_or_init(unpack) {
            Ok(folder) => Ok(folder.path()),
            Err(error) => Err(anyhow!("cannot write the adapters to a temporary folder: {error}")),
        }
    }
}

fn unpack() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("wumpus-").tempdir()?;
    for (name, text) in ADAPTERS {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, text)?;
    }
    Ok(folder)
}

fn command_in(file: &Path) -> Result<String> {
    let text = read_source(file)?;
    let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(line.context("command.txt is empty")?.into())
}
