//! The files of `adapters/`, which are built into the program.

use std::fs;
use std::path::Path;

use anyhow::Result;

macro_rules! embedded {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../../../adapters/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embedded![
    "wumpus_adapter.py",
    "wumpus_chance.py",
    "wumpus_reckoning.py",
    "wumpus_adapter.pl",
    "wumpus_adapter.cpp",
    "wumpus_agent.h",
    "WumpusAdapter.java",
    "uci/Agent.py",
    "uci/Agent.java",
    "uci/Agent.hpp",
    "uci/MyAI.hpp",
    "uci/wumpus_agent.cpp",
    "holder/Action.py",
    "holder/Orientation.py",
    "holder/Percept.py",
    "holder/PyAgent.py",
    "holder/Action.h",
    "holder/Agent.h",
    "holder/Location.h",
    "holder/Orientation.h",
    "holder/Percept.h",
    "holder/WorldState.h",
    "holder/wumpus_agent.cpp",
    "samples/python/MyAI.py",
    "samples/java/MyAI.java",
    "samples/cpp/MyAI.cpp",
    "samples/prolog/agent.pl",
];

pub fn unpack(folder: &Path) -> Result<()> {
    for (name, text) in FILES {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}
