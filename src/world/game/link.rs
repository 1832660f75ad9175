//! What follows the `#` of a link: `cave=CODE`, and `&moves=…` for a game played there.

use super::Game;
use crate::world::formats::fields::FieldError;
use crate::world::formats::{CodeError, moves};
use crate::world::{Action, Layout};

pub const INVITATION: &str = "Whoever opens this link gets the same cave:";

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("its moves are damaged")]
    Moves,
    #[error("it names no cave, so part of it may be missing")]
    NoCave,
}

/// `None` if the link names no cave.
pub fn read(link: &str) -> Option<Result<(Layout, Vec<Action>), LinkError>> {
    let field =
        |name: &str| link.trim().split(['#', '&']).find_map(|field| field.strip_prefix(name));
    let code = field("cave=")?;
    let actions = moves::read(field("moves=").unwrap_or("")).ok_or(LinkError::Moves);
    Some(Layout::from_code(code).map_err(LinkError::from).and_then(|layout| Ok((layout, actions?))))
}

/// As `read`, with the moves played.
pub fn game(link: &str) -> Option<Result<Game, LinkError>> {
    let play = |(layout, actions): (Layout, Vec<Action>)| {
        Game::replay(layout, &actions).or(Err(LinkError::Moves))
    };
    Some(read(link)?.and_then(play))
}

pub fn to_cave(site: &str, code: &str) -> String {
    format!("{site}#cave={code}")
}

#[cfg(all(test, not(target_arch = "wasm32")))]
proptest::proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn any_moves_are_refused_or_survive_a_round_trip(text in "([neswNESWxtdcqé-]|[mf][0-9]{1,2}(-[0-9]{0,22}){0,6}){0,6}") {
        for rules in [crate::Rules::TEXTBOOK, crate::Rules::YOB] {
            let link = format!("#cave={}&moves={text}", Layout::deal(rules, 1).code());
            if let Ok((layout, actions)) = read(&link).unwrap() {
                assert_eq!(moves::read(&moves::write(&actions)), Some(actions.clone()));
                assert!(crate::Game::replay(layout, &actions).iter().all(|game| game.actions() == actions));
            }
        }
    }
}
