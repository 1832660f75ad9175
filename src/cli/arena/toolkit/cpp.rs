//! Compiling a student's C++ agent.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::build::Build;
use crate::cli::arena::submission::{AgentKind, CPP, read_source};
use crate::cli::files::has_extension;
use crate::cli::program::Launch;

/// The courses' engines and agents' old copies, which define one of these, are no helpers.
const NOT_HELPERS: [&str; 4] = ["intmain(", "voidmain(", "MyAI::getAction", "Agent::Process"];
/// Holder's files that have a `.cc` beside their `.h`. Our stand-ins need none.
const HOLDERS_PAIRS: [&str; 4] = ["Action", "Location", "Orientation", "Percept"];
/// UCI's Makefile asks for the first, under which a student's `size` or `byte` does not clash with `std`'s.
const STANDARDS: [&str; 2] = ["-std=c++11", "-std=c++17"];

/// Returns the program. It is not optimised, as in both courses, since that can change what faulty code does.
pub fn compile(build: &Build, kind: AgentKind) -> Result<PathBuf> {
    let course = build.adapters.join(if kind == AgentKind::UciCpp { "uci" } else { "holder" });
    let folder = build.desk.agents_folder();
    let mut sources =
        vec![course.join("wumpus_agent.cpp"), build.adapters.join("wumpus_adapter.cpp")];
    let mut helpers = helpers_in(folder)?;
    for name in HOLDERS_PAIRS.iter().filter(|_| kind == AgentKind::HolderCpp) {
        let [header, source] =
            ["h", "cc"].map(|extension| folder.join(name).with_extension(extension));
        helpers.retain(|helper| helper.file_stem() != source.file_stem());
        if header.exists() && source.exists() {
            sources.push(source);
        } else {
            fs::remove_file(header).ok();
        }
    }
    for stand_in in
        course.read_dir()?.flatten().filter(|file| has_extension(&file.path(), &["h", "hpp"]))
    {
        let place = folder.join(stand_in.file_name());
        if !place.exists() {
            fs::copy(stand_in.path(), place)?;
        }
    }

    // A stray file that does not compile must not cost a mark, so helpers are added only if needed.
    let program = build.desk.path().join("agent").with_extension(std::env::consts::EXE_EXTENSION);
    let selections = if helpers.is_empty() {
        vec![sources]
    } else {
        vec![sources.clone(), [sources, helpers].concat()]
    };
    let mut failure = anyhow!("there was nothing to compile");
    for standard in STANDARDS {
        for sources in &selections {
            let compiler = Launch::direct(
                build.compiler,
                &[&standard, &"-w", &"-pipe", &"-pthread", &"-I.", &"-o", &program],
            );
            match build.run(compiler.with(sources), folder) {
                Ok(()) => return Ok(program),
                Err(error) => failure = error,
            }
        }
    }
    Err(failure)
}

/// The other sources beside the agent, but for any that one of them includes whole.
fn helpers_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in folder.read_dir()?.flatten().map(|file| file.path()) {
        if path.is_file() && (has_extension(&path, CPP) || has_extension(&path, &["h", "hpp"])) {
            let code: String = read_source(&path)?.split_whitespace().collect();
            files.push((path, code));
        }
    }
    files.sort();
    let is_included = |path: &Path| {
        let line = format!("#include\"{}\"", path.file_name().unwrap_or_default().display());
        files.iter().any(|(_, code)| code.contains(&line))
    };
    let helpers = files.iter().filter(|(path, code)| {
        has_extension(path, CPP)
            && !NOT_HELPERS.iter().any(|words| code.contains(words))
            && !is_included(path)
    });
    Ok(helpers.map(|(path, _)| path.clone()).collect())
}
