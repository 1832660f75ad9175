use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::world::formats::{MAX_FILE_BYTES, World, WorldError};

pub const MEGABYTE: u64 = 1 << 20;

/// Reads a small text file, and stops reading as soon as it proves too large.
pub fn read_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() <= MAX_FILE_BYTES, WorldError::too_large());
    Ok(decoded(&bytes))
}

pub fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| path.display().to_string())
}

/// As `write`, but a failure half way leaves the old file whole.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let draft =
        path.with_file_name(format!(".{}.part", path.file_name().unwrap_or_default().display()));
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    written
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| path.display().to_string())
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub fn is_archive(path: &Path) -> bool {
    has_extension(path, &["zip", "gz", "tgz", "tar", "rar", "7z"])
}

/// Finds out now whether `path` can be written later, and leaves it as it was.
pub fn check_writable(path: &Path) -> Result<()> {
    let probe = || {
        if !path.exists() {
            File::create_new(path)?;
            fs::remove_file(path)?;
        } else if path.is_file() || path.is_dir() {
            File::options().append(true).open(path)?;
        }
        // A pipe is left alone: opening and closing it would end its reader.
        io::Result::Ok(())
    };
    probe().with_context(|| path.display().to_string())
}

/// Opens `path` for `read`, and names it in any error.
pub fn with_file<T>(path: &Path, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let open = || read(&read_text(File::open(path)?)?);
    open().with_context(|| path.display().to_string())
}

pub fn read_world(
    path: &Path,
    family: crate::world::Family,
) -> Result<(crate::world::Layout, Option<String>)> {
    with_file(path, |text| {
        let world = World::read(text)?;
        Ok((world.layout(family)?, world.note()))
    })
}

/// Whether a file or folder is what systems and tools leave about, and nobody's work.
pub fn is_clutter(path: &Path) -> bool {
    const NAMES: [&str; 6] =
        ["__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || NAMES.contains(&&*name)
}

/// The entries of `tree` in the order of their names, without clutter or anything inside it.
pub fn walk(tree: WalkDir) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries = tree.sort_by_file_name().into_iter();
    entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path()))
}
