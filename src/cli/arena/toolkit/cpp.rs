//! Compiling a student's C++ agent.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::build::Build;
use crate::cli::arena::submission::{AgentKind, CPP, read_source};
use crate::cli::files::has_extension;
use crate::cli::program::Launch;

/// The courses' engines and agents' old copies, which define one of these, are no helpers.
const NOT_HELPERS: [&str; 4] = ["intmain(", "voidmain(", "MyAI::getAction(", "Agent::Process("];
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

    let program = build.desk.path().join("agent").with_extension(std::env::consts::EXE_EXTENSION);
    let [older, newer] = STANDARDS.map(|standard| {
        move || Launch::direct(build.compiler, &[&standard, &"-w", &"-pipe", &"-pthread", &"-I."])
    });
    link(build, older, &sources, &helpers, &program)
        .or_else(|_| link(build, newer, &sources, &helpers, &program))?;
    Ok(program)
}

/// A stray file must not cost a mark, so helpers are added only if needed, and only those that compile.
fn link(
    build: &Build,
    compiler: impl Fn() -> Launch,
    sources: &[PathBuf],
    helpers: &[PathBuf],
    program: &Path,
) -> Result<()> {
    let folder = build.desk.agents_folder();
    let link_with = |objects: &[PathBuf]| {
        build.run(compiler().with([Path::new("-o"), program]).with(sources).with(objects), folder)
    };
    let Err(alone) = link_with(&[]) else { return Ok(()) };
    let compile = |helper: &PathBuf| {
        let object = helper.with_extension("o");
        build
            .run(compiler().with([Path::new("-c"), helper, Path::new("-o"), &object]), folder)
            .map(|()| object)
    };
    let (objects, faults): (Vec<_>, Vec<_>) = helpers.iter().map(compile).partition_result();
    let together = if objects.is_empty() { Err(alone) } else { link_with(&objects) };
    together.map_err(|error| match faults.into_iter().next() {
        Some(fault) if error.to_string().contains("ndefined") => fault,
        _ => error,
    })
}

/// The other sources beside the agent, but for any that one of them includes whole.
fn helpers_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in folder.read_dir()?.flatten().map(|file| file.path()) {
        if path.is_file() && (has_extension(&path, CPP) || has_extension(&path, &["h", "hpp"])) {
            let source = read_source(&path)?;
            let uncommented = source.lines().filter_map(|line| line.split("//").next());
            let code: String = uncommented.flat_map(str::split_whitespace).collect();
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
