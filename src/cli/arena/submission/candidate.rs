//! A file that may be the student's agent.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use walkdir::WalkDir;

use super::starters::is_starter;
use crate::cli::arena::course::Course;
use crate::cli::arena::fingerprint::fingerprint;
use crate::cli::files::{self, has_extension};

pub const CPP: &[&str] = &["cpp", "cc", "cxx"];
const PROLOG: &[&str] = &["pl", "pro"];
pub const DEEPEST: usize = 12;
/// Of a file that may be an agent, no more than this is read.
const MOST_SOURCE_BYTES: u64 = 4 << 20;

/// Of starters that play alike, the first kind is run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AgentKind {
    /// A `command.txt`, which says how to run a program that speaks our protocol.
    Command,
    /// A Python script that speaks our protocol.
    Script,
    UciPython,
    UciCpp,
    UciJava,
    HolderClass,
    HolderFunctions,
    HolderCpp,
    Prolog,
}

pub struct Candidate {
    pub kind: AgentKind,
    pub path: PathBuf,
    pub source: String,
    pub is_starter: bool,
}

impl AgentKind {
    /// The name that its course's engine needs it to have.
    pub fn file_name(self) -> Option<&'static str> {
        match self {
            Self::UciPython => Some("MyAI.py"),
            Self::UciCpp => Some("MyAI.cpp"),
            Self::UciJava => Some("MyAI.java"),
            Self::HolderClass => Some("Agent.py"),
            Self::HolderFunctions => Some("PyAgent.py"),
            Self::HolderCpp => Some("Agent.cc"),
            Self::Command | Self::Script | Self::Prolog => None,
        }
    }

    pub fn course(self) -> Option<Course> {
        match self {
            Self::UciPython | Self::UciCpp | Self::UciJava => Some(Course::Uci),
            Self::HolderClass | Self::HolderFunctions | Self::HolderCpp => Some(Course::Holder),
            Self::Prolog => Some(Course::Prolog),
            Self::Command | Self::Script => None,
        }
    }

    /// By its name, or else by what it defines.
    fn of(path: &Path, source: &str) -> Option<Self> {
        let name = unnumbered(&path.file_name()?.to_string_lossy());
        let is = |extensions: &[&str], words: &str| {
            has_extension(path, extensions) && source.contains(words)
        };
        Some(match &name[..] {
            "command.txt" => Self::Command,
            "MyAI.py" => Self::UciPython,
            "MyAI.cpp" => Self::UciCpp,
            "MyAI.java" => Self::UciJava,
            "PyAgent.py" => Self::HolderFunctions,
            "Agent.cc" => Self::HolderCpp,
            // Holder's own bridge from C++ to Python.
            "PyAgent.cc" => return None,
            _ if is(&["py"], "class MyAI") => Self::UciPython,
            _ if is(CPP, "MyAI::getAction") => Self::UciCpp,
            _ if is(&["java"], "class MyAI") => Self::UciJava,
            _ if is(&["py"], "def Process") && source.contains("class Agent") => Self::HolderClass,
            _ if is(&["py"], "def PyAgent_Process") => Self::HolderFunctions,
            _ if is(CPP, "Agent::Process") => Self::HolderCpp,
            _ if has_extension(path, &["py"]) && speaks_protocol(source) => Self::Script,
            _ if has_extension(path, PROLOG) && defines_run_agent(source) => Self::Prolog,
            _ => return None,
        })
    }
}

impl Candidate {
    pub fn all_in(folder: &Path) -> impl Iterator<Item = Self> {
        let entries = files::walk(WalkDir::new(folder).max_depth(DEEPEST)).flatten();
        entries.filter_map(|entry| Self::at(entry.path())).filter(|one| !one.is_way_in())
    }

    pub fn at(path: &Path) -> Option<Self> {
        if !is_source(path) || !path.is_file() {
            return None;
        }
        let source = read_source(path).ok()?;
        let is_starter = is_starter(&source, has_extension(path, &["py"]));
        Some(Self { kind: AgentKind::of(path, &source)?, path: path.into(), source, is_starter })
    }

    /// Beside the student's class, a `PyAgent.py` that imports it only leads there.
    fn is_way_in(&self) -> bool {
        let class = || Self::at(&self.path.with_file_name("Agent.py"));
        self.leads_to_class()
            && class()
                .is_some_and(|class| class.kind == AgentKind::HolderClass && !class.is_starter)
    }

    pub fn leads_to_class(&self) -> bool {
        let mut words = self
            .source
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .tuple_windows();
        let imports_class = words.any(|pair| matches!(pair, ("from" | "import", "Agent")));
        self.kind == AgentKind::HolderFunctions && imports_class
    }

    /// Whether its course's engine would not have found it, but for a download's numbering.
    pub fn is_renamed(&self) -> bool {
        let name = unnumbered(&self.path.file_name().unwrap_or_default().to_string_lossy());
        self.kind.file_name().is_some_and(|proper| proper != name)
    }

    /// The same for two copies of one agent, whose helpers are the same too.
    pub fn fingerprint(&self) -> u64 {
        let folder = self.path.parent().unwrap_or(&self.path);
        let is_helper = |path: &Path| is_source(path) || has_extension(path, &["h", "hpp"]);
        let entries = files::walk(WalkDir::new(folder).max_depth(DEEPEST)).flatten();
        let helpers = entries
            .filter(|entry| is_helper(entry.path()))
            .filter_map(|entry| read_source(entry.path()).ok());
        fingerprint(helpers.chain([self.source.clone()]).map(|source| source.replace('\r', "")))
    }
}

/// `MyAI.py` for `MyAI-1.py`, as Canvas names a second upload, or for a browser's `MyAI (1).py`.
pub fn unnumbered(name: &str) -> String {
    let Some((stem, extension)) = name.rsplit_once('.') else { return name.into() };
    let numbered =
        stem.strip_suffix(')').and_then(|stem| stem.rsplit_once(" (")).or(stem.rsplit_once('-'));
    match numbered {
        Some((stem, number)) if number.parse::<u8>().is_ok() => format!("{stem}.{extension}"),
        _ => name.into(),
    }
}

pub fn is_source(path: &Path) -> bool {
    let is_command =
        unnumbered(&path.file_name().unwrap_or_default().to_string_lossy()) == "command.txt";
    is_command
        || [&["py", "java"], CPP, PROLOG].iter().any(|extensions| has_extension(path, extensions))
}

/// Whether a file is an agent other than a starter, or a folder holds one.
pub fn holds_work(path: &Path) -> bool {
    Candidate::all_in(path).any(|candidate| !candidate.is_starter)
}

pub fn read_source(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_SOURCE_BYTES).read_to_end(&mut bytes)?;
    Ok(files::decoded(&bytes))
}

fn speaks_protocol(source: &str) -> bool {
    let quotes = |word: &str| {
        source.contains(&format!("\"{word}\"")) || source.contains(&format!("'{word}'"))
    };
    quotes("action") && (source.contains("stdin") || source.contains("input("))
}

/// The course's simulator calls it too, but indented and not as a rule's head.
fn defines_run_agent(source: &str) -> bool {
    let is_head = |line: &str| line.trim_start().starts_with("run_agent(") && line.contains(":-");
    source.lines().any(|line| line.starts_with("run_agent(") || is_head(line))
}
