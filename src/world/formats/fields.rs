//! The fields of an address that holds a screen's work: `name=value&…`, with rooms as `x.y-x.y`.

use itertools::Itertools;

use crate::world::{Grid, Room, RoomSet, Rules};

/// Why an address cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FieldError {
    #[error("it is not a link to the {0}")]
    Elsewhere(&'static str),
    #[error("it comes from a later release")]
    Version,
    #[error("its “{0}” is damaged")]
    Damaged(&'static str),
}

pub struct Fields<'a>(&'a str);

/// Empty values are left out.
pub fn write(fields: &[(&str, String)]) -> String {
    let given = fields.iter().filter(|(_, value)| !value.is_empty());
    form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
}

/// `rules` are the textbook's.
pub fn rooms(rules: Rules, rooms: impl IntoIterator<Item = Room>) -> String {
    rooms.into_iter().map(|room| rules.axis_names(room).join(".")).join("-")
}

impl<'a> Fields<'a> {
    /// Takes a whole link or what follows its `#`, which must say `screen=version`.
    pub fn read(link: &'a str, screen: &'static str, version: &str) -> Result<Self, FieldError> {
        let fields = Self(link.trim().rsplit('#').next().unwrap_or_default());
        match fields.get(screen) {
            Some(given) if given == version => Ok(fields),
            Some(_) => Err(FieldError::Version),
            None => Err(FieldError::Elsewhere(screen)),
        }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let mut fields = form_urlencoded::parse(self.0.as_bytes());
        Some(fields.find(|field| field.0 == name)?.1.into_owned())
    }

    /// `None` if the field is absent.
    pub fn parsed<T>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, FieldError> {
        self.get(name).map(|text| parse(&text).ok_or(FieldError::Damaged(name))).transpose()
    }

    pub fn rooms(&self, name: &'static str, grid: Grid) -> Result<RoomSet, FieldError> {
        let room = |name: &str| {
            let (x, y) = name.split_once('.')?;
            grid.at_xy(x.parse().ok()?, y.parse().ok()?)
        };
        Ok(self.parsed(name, |names| names.split('-').map(room).collect())?.unwrap_or_default())
    }
}
