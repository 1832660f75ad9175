//! Finding the agent in a student's folder, among the course's own files.

mod java;
mod toolkit;

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail};
use itertools::Itertools;
pub use toolkit::Toolkit;
use walkdir::WalkDir;

use crate::cli::files;
use crate::cli::program::printable;

const SOURCES: &[&str] = &["py", "java", "pl", "pro", "cpp", "cc"];
const ARCHIVES: &[&str] = &["zip", "gz", "tgz", "tar", "rar", "7z"];
const DEEPEST: usize = 12;
/// Of a file that may be an agent, no more than this is read.
const MOST_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
enum AgentKind {
    /// A `command.txt`, which says how to run a program that speaks our protocol.
    Command,
    /// A Python script that speaks our protocol.
    Script,
    UciPython,
    UciJava,
    HolderPython,
    Prolog,
    /// For either course. There is no adapter.
    Cpp,
}

pub struct Submission {
    kind: AgentKind,
    path: PathBuf,
    /// The agent's file, from the student's folder.
    pub file: String,
    /// What a teacher should know of how that file was chosen.
    pub note: Option<String>,
}

struct AgentFile {
    kind: AgentKind,
    path: PathBuf,
    source: String,
}

impl Submission {
    pub fn find(folder: &Path) -> Result<Self> {
        // Its program is run from another folder.
        let folder = path::absolute(folder)?;
        let entries = files::walk(WalkDir::new(&folder).max_depth(DEEPEST));
        let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.into_path()).try_collect()?;
        let mut candidates: Vec<AgentFile> =
            paths.iter().filter_map(|path| AgentFile::at(path)).collect();
        candidates.sort_by_cached_key(|candidate| Reverse(candidate.merit(&folder)));

        let name =
            |path: &Path| printable(&path.strip_prefix(&folder).unwrap_or(path).to_string_lossy());
        let Some((chosen, others)) = candidates.split_first() else {
            bail!("no agent was found: {}", lack_of_agent(&paths, name));
        };
        let file = name(&chosen.path);
        if chosen.kind == AgentKind::Cpp {
            bail!("{file} is C++, for which there is no adapter");
        }
        let is_rival = |other: &&AgentFile| other.is_worked_on() && other.source != chosen.source;
        let rivals = others.iter().filter(is_rival).map(|other| name(&other.path)).join(", ");
        let note = if !chosen.is_worked_on() {
            Some("it looks like the course’s shell, unchanged".into())
        } else if !rivals.is_empty() && chosen.kind != AgentKind::Command {
            Some(format!("this was run, and not {rivals}; remove it to run another"))
        } else {
            None
        };
        Ok(Self { kind: chosen.kind, path: chosen.path.clone(), file, note })
    }

    fn folder(&self) -> &Path {
        self.path.parent().expect("it was found in a folder")
    }
}

impl AgentFile {
    fn at(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let may_be_one = name == "command.txt" || has_extension(path, SOURCES);
        if !may_be_one || !path.is_file() {
            return None;
        }
        let source = read_source(path).ok()?;
        let is_holders_class = |source: &str| source.contains("def Process");
        let kind = match name {
            "command.txt" => AgentKind::Command,
            "MyAI.py" => AgentKind::UciPython,
            "MyAI.java" => AgentKind::UciJava,
            "MyAI.cpp" | "Agent.cc" => AgentKind::Cpp,
            "Agent.py" if is_holders_class(&source) => AgentKind::HolderPython,
            "PyAgent.py" => {
                // Beside the student's class it is only the course's way in.
                let class = read_source(&path.with_file_name("Agent.py"));
                (!class.is_ok_and(|class| is_holders_class(&class)))
                    .then_some(AgentKind::HolderPython)?
            }
            _ if has_extension(path, &["py"]) && speaks_protocol(&source) => AgentKind::Script,
            _ if has_extension(path, &["pl", "pro"]) && defines_run_agent(&source) => {
                AgentKind::Prolog
            }
            _ => return None,
        };
        Some(Self { kind, path: path.into(), source })
    }

    /// Courses hand out a shell in each language, and most students hand them all back.
    fn is_worked_on(&self) -> bool {
        let code = self.source.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/']));
        let returns = code.clone().filter(|line| line.contains("return")).collect_vec();
        let mut words = code.clone().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        let thinks = words.any(|word| ["if", "for", "while", "switch"].contains(&word))
            || code.clone().any(|line| line.contains(['=', '?']));
        let only_climbs = !thinks && matches!(returns[..], [only] if only.contains("CLIMB"));
        let asks_the_keyboard = returns.len() <= 1 && self.source.contains("\"Action? \"");
        !(only_climbs || asks_the_keyboard)
    }

    /// Whether its path within `folder` calls it a spare.
    fn is_set_aside(&self, folder: &Path) -> bool {
        const SPARE: [&str; 7] = ["old", "backup", "bak", "copy", "starter", "example", "examples"];
        let path = self.path.strip_prefix(folder).unwrap_or(&self.path).to_string_lossy();
        path.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| SPARE.contains(&word))
    }

    /// The greatest is run.
    fn merit(&self, folder: &Path) -> impl Ord + use<> {
        let is_worked_on = self.is_worked_on();
        // Of shells, one that can be run is best.
        let is_worth_choosing = is_worked_on || self.kind != AgentKind::Cpp;
        let is_current = !self.is_set_aside(folder);
        // Any script may look like one for our protocol, but a course's file name is no accident.
        let is_named = self.kind != AgentKind::Script;
        (
            self.kind == AgentKind::Command,
            is_worked_on,
            is_worth_choosing,
            is_current,
            is_named,
            self.source.len(),
        )
    }
}

/// Why a folder with these files has no agent.
fn lack_of_agent(paths: &[PathBuf], name: impl Fn(&Path) -> String) -> String {
    let is_renamed = |path: &&PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        stem.contains("myai") && has_extension(path, &["py", "java"])
    };
    if let Some(renamed) = paths.iter().find(is_renamed) {
        format!("{} must be named MyAI.py or MyAI.java", name(renamed))
    } else if let Some(archive) = paths.iter().find(|path| has_extension(path, ARCHIVES)) {
        format!("{} needs unpacking", name(archive))
    } else {
        "it has no MyAI.py, MyAI.java, Agent.py, PyAgent.py, Prolog file with run_agent, script \
         for our protocol or command.txt"
            .into()
    }
}

/// Whether a file that lies among the students' folders may be somebody's work.
pub fn is_loose_work(path: &Path) -> bool {
    has_extension(path, SOURCES) || has_extension(path, ARCHIVES)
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

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or("");
    extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

fn read_source(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_SOURCE_BYTES).read_to_end(&mut bytes)?;
    Ok(files::decoded(&bytes))
}
