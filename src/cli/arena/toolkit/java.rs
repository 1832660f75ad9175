//! Compiling a student's Java agent, in a copy of its sources.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::build::Build;
use super::desk::Desk;
use crate::cli::arena::submission::{DEEPEST, read_source};
use crate::cli::files::{self, has_extension};
use crate::cli::program::Launch;

/// The course's engine, which is compiled only if the agent refers to it.
const ENGINE: [&str; 4] = ["Main.java", "World.java", "ManualAI.java", "RandomAI.java"];

pub fn classes_in(desk: &Desk) -> PathBuf {
    desk.path().join("classes")
}

/// Returns the full name of the agent's class. `options` are those of the virtual machine.
pub fn compile(build: &Build, options: &[String]) -> Result<String> {
    let (folder, classes) = (build.desk.agents_folder(), classes_in(build.desk));
    let package = package_of(&read_source(&build.desk.agent)?);
    let package_path = package.as_deref().unwrap_or("").replace('.', "/");
    let package_folder = classes.join(&package_path);
    let mut sources = copy_sources(folder, &package_folder)?;
    if package.is_some() && folder.ends_with(&package_path) {
        // Its other packages lie beside this one.
        let root = folder.ancestors().nth(package_path.split('/').count());
        let root =
            root.filter(|root| root.starts_with(build.desk.path()) && *root != build.desk.path());
        root.map(|root| copy_sources(root, &classes)).transpose()?;
    }
    sources.push(build.adapters.join("WumpusAdapter.java"));
    if !package_folder.join("Agent.java").exists() {
        let heading = package.as_ref().map(|package| format!("package {package};\n"));
        let stand_in = fs::read_to_string(build.adapters.join("uci/Agent.java"))?;
        fs::write(package_folder.join("Agent.java"), heading.unwrap_or_default() + &stand_in)?;
    }

    // The first makes the compiler itself start sooner.
    let javac =
        Launch::direct(build.compiler, &[&"-J-XX:TieredStopAtLevel=1", &"-J-Duser.language=en"])
            .with(options.iter().map(|option| format!("-J{option}")))
            .with(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-classpath", ".", "-d", "."])
            .with(sources);
    build.run(javac, &classes)?;
    Ok(package.map_or("MyAI".into(), |package| format!("{package}.MyAI")))
}

fn package_of(source: &str) -> Option<String> {
    let declared = source.lines().find_map(|line| line.trim().strip_prefix("package "))?;
    let name = declared.split_once(';')?.0.trim();
    let is_identifier =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
    name.split('.').all(is_identifier).then(|| name.into())
}

/// Copies them as plain UTF-8, since javac refuses a byte order mark or a comment in another
/// encoding. Returns those to compile; javac finds the rest as they are needed.
fn copy_sources(from: &Path, to: &Path) -> Result<Vec<PathBuf>> {
    let mut to_compile = Vec::new();
    for entry in files::walk(WalkDir::new(from).max_depth(DEEPEST)) {
        let entry = entry?;
        if !has_extension(entry.path(), &["java"]) || !entry.path().is_file() {
            continue;
        }
        let copy = to.join(entry.path().strip_prefix(from)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        let (name, source) = (entry.file_name().to_string_lossy(), read_source(entry.path())?);
        fs::write(&copy, &source)?;
        let is_old_copy =
            name != "MyAI.java" && (name.starts_with("MyAI") || source.contains("class MyAI "));
        if entry.depth() == 1 && !ENGINE.contains(&&*name) && !is_old_copy {
            to_compile.push(copy);
        }
    }
    Ok(to_compile)
}
