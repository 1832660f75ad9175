//! Short stand-ins for long things that are only ever compared.

use std::fs;
use std::path::Path;

use crc::{CRC_64_XZ, Crc};
use walkdir::WalkDir;

use crate::cli::files;

const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// It is the same in every release, since sheets of marks hold some.
pub fn fingerprint(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
    let mut digest = CRC.digest();
    parts.into_iter().for_each(|part| digest.update(part.as_ref()));
    digest.finalize()
}

/// Of what the files hold, since two downloads may name them differently.
pub fn fingerprint_of_folder(folder: &Path) -> u64 {
    let entries = files::walk(WalkDir::new(folder)).flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    fingerprint(files.filter_map(|file| fs::read(file.path()).ok()))
}

/// With a letter first, so that a spreadsheet does not round it as a number.
pub fn as_text(fingerprint: u64) -> String {
    format!("x{fingerprint:016x}")
}
