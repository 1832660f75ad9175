//! One student, and what makes their sheet their own.

use itertools::Itertools;

use crate::world::Dice;

#[derive(Debug, PartialEq)]
pub struct Student {
    pub name: String,
    /// It may be empty.
    pub id: String,
}

impl Student {
    /// What tells them from the rest.
    pub fn identity(&self) -> String {
        if self.id.is_empty() {
            return self.name.to_lowercase();
        }
        // A spreadsheet may turn 001042 into 1042, 1042.0 or 1,042.
        let digits = self.id.trim_end_matches(".0").replace([',', '.', ' '], "");
        digits.parse::<u128>().map_or(self.id.to_lowercase(), |number| number.to_string())
    }

    fn fingerprint(&self) -> u64 {
        crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(self.identity().as_bytes())
    }

    /// It depends on nobody else in the class.
    pub fn seed(&self, class_seed: u64) -> u32 {
        (Dice::new(Dice::new(class_seed).seed() ^ self.fingerprint()).seed() >> 32) as u32
    }

    pub fn caption(&self) -> String {
        if self.id.is_empty() || self.id == self.name {
            return self.name.clone();
        }
        format!("{} ({})", self.name, self.id)
    }

    /// Whether `name` is of the form that `file_name` gives.
    pub fn is_file_name(name: &str) -> bool {
        let ending = name.strip_suffix(".html").and_then(|stem| stem.rsplit('-').next());
        ending.is_some_and(|ending| ending.len() == 8 && u32::from_str_radix(ending, 16).is_ok())
    }

    pub fn file_name(&self) -> String {
        let words = self
            .name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem: String = words.collect_vec().join("-").chars().take(50).collect();
        format!("{stem}-{:08x}.html", self.fingerprint() as u32).trim_start_matches('-').into()
    }
}
