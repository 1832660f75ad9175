//! What the flags of several subcommands share.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::coach::agents::AgentName;
use crate::world::Rules;

/// Where `./run` serves the page.
pub const LOCAL_SITE: &str = "http://127.0.0.1:8080/";

pub fn check_agent(agent: AgentName, rules: Rules) -> Result<()> {
    ensure!(
        agent.plays(rules),
        "the {agent} agent cannot play this game ({rules}); expert plays every game"
    );
    Ok(())
}

/// Lets clap read a type by its `Display` names, without clap's trait in the public API.
pub fn named<T: std::fmt::Display + Copy + Send + Sync + 'static>(
    all: &'static [T],
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(all.iter().map(T::to_string));
    names.try_map(|name| {
        all.iter()
            .copied()
            .find(|value| value.to_string().eq_ignore_ascii_case(&name))
            .ok_or("unknown name")
    })
}
