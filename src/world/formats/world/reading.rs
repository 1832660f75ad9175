/// A choice that was made in reading, where the file could have meant something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReadingChoice {
    Title,
    Margin,
    BlankRow,
    Dash,
    Star,
    Dots,
    SIsStart,
    NoStart,
    CountedFromOne,
    FirstOfSeveral,
}

impl ReadingChoice {
    pub fn words(self) -> &'static str {
        match self {
            Self::Title => "the words above it are a title",
            Self::Margin => "the blank cells above it or to its left are a margin",
            Self::BlankRow => "a row of blank cells is a row of empty rooms",
            Self::Dash => "“-” is an empty room",
            Self::Star => "“*” is an empty room",
            Self::Dots => "dots part the rooms, and any B or S is a breeze or a stench",
            Self::SIsStart => "S is the start and G the gold",
            Self::NoStart => "with no letter for it, the start is at the bottom left",
            Self::CountedFromOne => {
                "a room is its column and row, counted from 1 at the bottom left"
            }
            Self::FirstOfSeveral => "this is the first of its worlds",
        }
    }
}
