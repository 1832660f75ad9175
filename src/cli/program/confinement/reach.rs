//! What every submission may read: installed programs, and never the worlds, the class or the marks.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

const SYSTEM: [&str; 8] =
    ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"];

pub struct Reach {
    pub readable: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    /// Its `PATH`.
    pub search_path: OsString,
}

impl Reach {
    /// `programs` come first on its `PATH`, and `libraries` are what else they need.
    pub fn new(programs: &[PathBuf], libraries: &[PathBuf], hidden: &[PathBuf]) -> Result<Self> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let search: Vec<PathBuf> = programs
            .iter()
            .filter_map(|program| Some(program.parent()?.into()))
            .chain(env::split_paths(&inherited))
            .collect();
        let real_places = programs
            .iter()
            .filter_map(|program| Some(program.canonicalize().ok()?.parent()?.into()));
        let installations = search.iter().cloned().chain(real_places).map(installation_of);
        let roots =
            SYSTEM.iter().map(PathBuf::from).chain(installations).chain(libraries.iter().cloned());

        let hidden: Vec<PathBuf> =
            hidden.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let readable =
            roots.filter(|root| root.is_absolute()).flat_map(|root| without(&root, &hidden));
        Ok(Self {
            readable: readable.unique().collect(),
            hidden,
            search_path: env::join_paths(search)?,
        })
    }
}

/// A `bin` needs the `lib` beside it, but `~/bin` must not open the whole home.
fn installation_of(folder: PathBuf) -> PathBuf {
    let home = env::home_dir().unwrap_or_default();
    let is_installation =
        |prefix: &&Path| prefix.join("lib").is_dir() && !home.join(".local").starts_with(prefix);
    let prefix = folder.parent().filter(|_| folder.ends_with("bin")).filter(is_installation);
    prefix.unwrap_or(&folder).into()
}

/// The largest parts of `root` that hold nothing hidden. Landlock can allow, but not forbid.
fn without(root: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    let Ok(root) = root.canonicalize() else { return Vec::new() };
    if hidden.contains(&root) {
        return Vec::new();
    } else if !hidden.iter().any(|secret| secret.starts_with(&root)) {
        return vec![root];
    }
    let parts = root.read_dir().into_iter().flatten().flatten().map(|part| part.path());
    parts.filter(|part| !part.is_symlink()).flat_map(|part| without(&part, hidden)).collect()
}
