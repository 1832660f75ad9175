//! A rule set as a short name: `classic-5x5-2`, `textbook-4x4` or `yob`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::world::Rules;

impl Rules {
    pub(crate) fn key(self) -> String {
        let mut key = self.family().to_string();
        if let Some(grid) = self.grid() {
            key += &format!("-{}x{}", grid.width(), grid.height());
            if let Some(pits) = self.pits() {
                key += &format!("-{pits}");
            }
        }
        key
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        let numbers: Vec<usize> =
            key.split(['-', 'x']).filter_map(|part| part.parse().ok()).collect();
        let rules = match numbers[..] {
            [] => Self::YOB,
            [width, height] => Self::textbook(width, height).ok()?,
            [width, height, pits] => Self::classic(width, height, pits).ok()?,
            _ => return None,
        };
        (rules.key() == key).then_some(rules)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.key().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_key(&String::deserialize(deserializer)?).ok_or(D::Error::custom("unknown rules"))
    }
}
