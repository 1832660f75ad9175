//! What follows the `#` of a link: `cave=CODE`, and `&moves=…` for a game played there.

use super::{CodeError, moves};
use crate::rules::{Action, Layout};

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("its moves are damaged")]
    Moves,
}

/// `None` if the link names no cave.
pub fn read(link: &str) -> Option<Result<(Layout, Vec<Action>), LinkError>> {
    let field =
        |name: &str| link.trim().split(['#', '&']).find_map(|field| field.strip_prefix(name));
    let code = field("cave=")?;
    let actions = moves::read(field("moves=").unwrap_or("")).ok_or(LinkError::Moves);
    Some(Layout::from_code(code).map_err(LinkError::from).and_then(|layout| Ok((layout, actions?))))
}
