//! Copying and unzipping what is not trusted to be small, or to stay in its folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::cli::files::{self, MEGABYTE};

const DEEPEST_ZIP: usize = 3;
/// Large, and of no use to a run.
const LEFT_BEHIND: [&str; 5] = [".git", "__MACOSX", "__pycache__", "venv", ".venv"];

/// How much more may be unpacked.
pub struct Allowance {
    most_megabytes: u64,
    most_files: usize,
    bytes: u64,
    files: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct OverLimit(String);

impl Allowance {
    pub const DOWNLOAD: Self =
        Self { most_megabytes: 4096, most_files: 1_000_000, bytes: 0, files: 0 };
    pub const STUDENT: Self = Self { most_megabytes: 256, most_files: 50_000, bytes: 0, files: 0 };

    fn spend(&mut self, bytes: u64) -> Result<()> {
        (self.bytes, self.files) = (self.bytes.saturating_add(bytes), self.files + 1);
        ensure!(
            self.bytes <= self.most_megabytes * MEGABYTE && self.files <= self.most_files,
            OverLimit(format!(
                "unpacked, it is over the limit of {} MB or {} files",
                self.most_megabytes, self.most_files
            ))
        );
        Ok(())
    }

    /// Copies a file or a folder. A link is followed only to a file within it.
    pub fn copy(&mut self, from: &Path, to: &Path) -> Result<()> {
        let from = from.canonicalize()?;
        let entries = WalkDir::new(&from).into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !LEFT_BEHIND.iter().any(|name| entry.file_name() == *name)
        });
        for entry in entries {
            let entry = entry?;
            let (path, copy) = (entry.path(), below(to, entry.path().strip_prefix(&from)?));
            let leads_within = || path.canonicalize().is_ok_and(|target| target.starts_with(&from));
            if entry.file_type().is_dir() {
                self.spend(0)?;
                fs::create_dir_all(&copy)?;
            } else if path.is_file() && (!entry.path_is_symlink() || leads_within()) {
                self.spend(path.metadata()?.len())?;
                fs::copy(path, &copy)?;
            }
        }
        Ok(())
    }

    /// Links, and names that lead out of `to`, are left out.
    pub fn unzip(&mut self, zip: &Path, to: &Path) -> Result<()> {
        let mut archive = ZipArchive::new(File::open(zip)?)?;
        fs::create_dir_all(to)?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            let Some(name) = entry.enclosed_name().filter(|_| !entry.is_symlink()) else {
                continue;
            };
            // Such a folder is kept empty, since a `.git` still shows that this is a clone.
            let left_behind =
                name.ancestors().find(|part| LEFT_BEHIND.iter().any(|name| part.ends_with(name)));
            if let Some(folder) = left_behind.or(entry.is_dir().then_some(&name)) {
                self.spend(0)?;
                fs::create_dir_all(to.join(folder))?;
                continue;
            }
            let (path, size) = (to.join(&name), entry.size());
            self.spend(size)?;
            fs::create_dir_all(path.parent().unwrap_or(to))?;
            let mut file = File::create(&path)?;
            let written = io::copy(&mut (&mut entry).take(size + 1), &mut file)?;
            ensure!(written == size, "{} is not the size that it claims", name.display());
            #[cfg(unix)]
            if entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0) {
                file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        Ok(())
    }

    /// Unpacks each zip in `folder` beside itself, and the zips in those. Tells what could not be opened.
    pub fn unzip_all_in(&mut self, folder: &Path, depth: usize) -> Result<Vec<String>> {
        let entries = files::walk(WalkDir::new(folder)).flatten().map(|entry| entry.into_path());
        let zips: Vec<PathBuf> = entries.filter(|path| is_zip(path)).collect();
        let mut unopened = Vec::new();
        for zip in zips {
            let name = zip.file_name().unwrap_or_default().display();
            ensure!(
                depth < DEEPEST_ZIP,
                OverLimit(format!(
                    "{name} is over the limit of {DEEPEST_ZIP} zips, one within another"
                ))
            );
            let mut contents = zip.with_extension("");
            while contents.exists() {
                contents.as_mut_os_string().push(" unzipped");
            }
            match self.unzip(&zip, &contents) {
                Ok(()) => unopened.extend(self.unzip_all_in(&contents, depth + 1)?),
                Err(error) if error.is::<OverLimit>() || is_disk_full(&error) => {
                    return Err(error).context(name.to_string());
                }
                Err(error) => {
                    // Half of an agent must not be marked.
                    fs::remove_dir_all(&contents).ok();
                    unopened.push(format!("{name} cannot be opened ({error})"));
                }
            }
        }
        Ok(unopened)
    }
}

pub fn is_zip(path: &Path) -> bool {
    files::has_extension(path, &["zip"]) && path.is_file()
}

fn is_disk_full(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::StorageFull)
}

/// As `join`, which would end a file's path with a slash.
fn below(root: &Path, relative: &Path) -> PathBuf {
    root.iter().chain(relative).collect()
}
