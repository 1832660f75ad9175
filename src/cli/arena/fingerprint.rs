//! Short stand-ins for long things that are only ever compared.

use crc::{CRC_64_XZ, Crc};

const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// It is the same in every release, since sheets of marks hold some.
pub fn fingerprint(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
    let mut digest = CRC.digest();
    parts.into_iter().for_each(|part| digest.update(part.as_ref()));
    digest.finalize()
}

/// With a letter first, so that a spreadsheet does not round it as a number.
pub fn as_text(fingerprint: u64) -> String {
    format!("x{fingerprint:016x}")
}
