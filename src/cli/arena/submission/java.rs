//! Compiling a student's Java agent, in a copy of its sources.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use super::{DEEPEST, Submission, has_extension, read_source};
use crate::cli::files;
use crate::cli::program::{Launch, printable};

/// The course's engine, which is compiled only if the agent refers to it.
const ENGINE: [&str; 4] = ["Main.java", "World.java", "ManualAI.java", "RandomAI.java"];

pub fn compile(submission: &Submission, toolkit: &Path) -> Result<Launch> {
    // The toolkit takes it along when it is deleted.
    let build = tempfile::tempdir_in(toolkit)?.keep();
    let package = package_of(&read_source(&submission.path)?);
    let package_path = package.as_deref().unwrap_or("").replace('.', "/");
    let package_folder = build.join(&package_path);
    let mut sources = copy_sources(submission.folder(), &package_folder)?;
    if package.is_some() && submission.folder().ends_with(&package_path) {
        // Its other packages lie beside this one.
        let root = submission.folder().ancestors().nth(package_path.split('/').count());
        root.map(|root| copy_sources(root, &build)).transpose()?;
    }
    sources.push(toolkit.join("WumpusAdapter.java"));
    if !package_folder.join("Agent.java").exists() {
        let heading = package.as_ref().map(|package| format!("package {package};\n"));
        let stand_in = fs::read_to_string(toolkit.join("uci/Agent.java"))?;
        fs::write(package_folder.join("Agent.java"), heading.unwrap_or_default() + &stand_in)?;
    }

    let mut javac = Command::new("javac");
    // The first two make the compiler itself start sooner.
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"]);
    javac.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-classpath", ".", "-d", "."]);
    let output = javac.args(sources).current_dir(&build).stdin(Stdio::null()).output();
    let output = output.context("cannot start javac, which comes with a JDK")?;
    if !output.status.success() {
        let errors = files::decoded(&output.stderr);
        let first = errors.lines().find(|line| line.contains("error")).unwrap_or(&errors);
        let folder = format!("{}", package_folder.join("").display());
        bail!("it does not compile: {}", printable(first.trim_start_matches(&folder)));
    }
    let class = package.map_or("MyAI".into(), |package| format!("{package}.MyAI"));
    Ok(Launch::direct("java", &[&"-XX:+UseSerialGC", &"-cp", &build, &"WumpusAdapter", &class]))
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
        fs::write(&copy, read_source(entry.path())?)?;
        let name = entry.file_name().to_string_lossy();
        let is_old_copy = name.starts_with("MyAI") && name != "MyAI.java";
        if entry.depth() == 1 && !ENGINE.contains(&&*name) && !is_old_copy {
            to_compile.push(copy);
        }
    }
    Ok(to_compile)
}
