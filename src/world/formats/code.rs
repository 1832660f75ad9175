//! Cave codes: `w1`, then in hexadecimal a checksum and the layout masked by it.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::world::{Dice, Family, Layout, Room, RoomSet, Rules, Setup};

const VERSION: &str = "w1";
/// Of a chalk cave whose wumpus sleeps on the gold.
pub const HUNT_VERSION: &str = "w3k";
/// Of one whose gold lies elsewhere. Releases before chalk caves take `w2` to be from a newer version.
pub const SEARCH_VERSION: &str = "w2k";
pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Why a cave code cannot be opened.
///
/// ```
/// use wumpus::{CodeError, Layout};
/// assert_eq!(Layout::from_code("w1abc"), Err(CodeError::Damaged));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CodeError {
    #[error("that cave code is damaged: part of it is missing or has changed")]
    Damaged,
    #[error("that cave code comes from a newer version of the game")]
    Newer,
    #[error("that is the code of a chalk cave, which can only be played")]
    Chalk,
}

impl Layout {
    /// A code for this cave and its rules, which cannot be read at a glance.
    pub fn code(&self) -> String {
        let Setup { rules, start, wumpus, gold, pits, bats, luck } = self.setup();
        let mut bytes = vec![rules.family() as u8, start.0, wumpus.0];
        if let (Some(grid), Some(gold)) = (rules.grid(), gold) {
            bytes.extend([gold.0, Room::at(grid.height - 1, grid.width - 1).0]);
            let rooms: Vec<Room> = grid.rooms().iter().collect();
            bytes.extend(rooms.chunks(8).map(|eight| {
                eight.iter().rev().fold(0, |bits, &room| bits << 1 | u8::from(pits.contains(room)))
            }));
        } else {
            bytes.extend(pits.iter().chain(bats.iter()).map(|room| room.0));
            bytes.extend(luck.to_be_bytes());
        }
        seal(VERSION, bytes)
    }

    /// Opens a code made by [`Layout::code`].
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let code = code.trim().to_ascii_lowercase();
        match (code.strip_prefix(VERSION), code.as_bytes()) {
            (Some(digits), _) => decode(digits).ok_or(CodeError::Damaged),
            (None, _) if is_chalk_code(&code) => Err(CodeError::Chalk),
            (None, [b'w', b'2'..=b'9', ..]) => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }
}

pub fn is_chalk_code(code: &str) -> bool {
    let code = code.trim().to_ascii_lowercase();
    code.starts_with(HUNT_VERSION) || code.starts_with(SEARCH_VERSION)
}

pub fn seal(version: &str, mut bytes: Vec<u8>) -> String {
    let checksum = CHECKSUM.checksum(&bytes);
    mask(&mut bytes, checksum);
    format!("{version}{}{}", hex::encode(checksum.to_be_bytes()), hex::encode(bytes))
}

fn mask(bytes: &mut [u8], checksum: u32) {
    let mut dice = Dice::new(checksum.into());
    bytes.iter_mut().for_each(|byte| *byte ^= dice.roll(256) as u8);
}

/// The bytes that were sealed, from the digits after the version.
pub fn unseal(digits: &str) -> Option<Vec<u8>> {
    let mut bytes = hex::decode(digits).ok()?;
    let (checksum, bytes) = bytes.split_first_chunk_mut()?;
    let checksum = u32::from_be_bytes(*checksum);
    mask(bytes, checksum);
    (CHECKSUM.checksum(bytes) == checksum).then(|| bytes.to_vec())
}

fn decode(digits: &str) -> Option<Layout> {
    let bytes = unseal(digits)?;
    let (&[family, start, wumpus], rest) = bytes.split_first_chunk()?;
    let (start, wumpus) = (Room(start), Room(wumpus));
    let family = *[Family::Classic, Family::Textbook, Family::Yob].get(usize::from(family))?;
    let setup = if family == Family::Yob {
        let (hazards, luck) = rest.split_first_chunk::<4>()?;
        let pair =
            |first: usize| hazards[first..first + 2].iter().map(|&room| Room(room)).collect();
        let luck = u64::from_be_bytes(luck.try_into().ok()?);
        Setup { rules: Rules::YOB, start, wumpus, gold: None, pits: pair(0), bats: pair(2), luck }
    } else {
        let (&[gold, corner], bits) = rest.split_first_chunk()?;
        let [width, height] =
            [Room(corner).column(), Room(corner).row()].map(|last| usize::from(last) + 1);
        let walled = Rules::textbook(width, height).ok()?;
        let mut bits = bits.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
        let pits: RoomSet = walled.map().rooms().filter(|_| bits.next() == Some(true));
        let rules = if family == Family::Classic {
            Rules::classic(width, height, pits.len()).ok()?
        } else {
            walled
        };
        Setup::on_grid(rules, start, wumpus, Room(gold), pits)
    };
    setup.check().ok()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
proptest::proptest! {
    #![proptest_config(crate::seeded(20_000))]

    /// Random damage never gets past the checksum, so these bytes are given a true one.
    #[test]
    fn any_bytes_are_refused_or_make_a_cave_that_can_be_played(
        family in 0..4u8,
        rest in proptest::collection::vec(proptest::prop_oneof![0..20u8, 0..=255u8], 0..16),
    ) {
        if let Ok(layout) = Layout::from_code(&seal(VERSION, [vec![family], rest].concat())) {
            assert_eq!(Layout::from_code(&layout.code()), Ok(layout));
            assert!(crate::play(&mut crate::AgentName::Random.agent(0), layout).is_ok());
        }
    }
}
