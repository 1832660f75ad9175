//! What a student's mean is set beside.

use anyhow::Result;

use crate::cli::arena::caves::CaveList;
use crate::cli::arena::player::{Entrant, Player};
use crate::cli::arena::{Arena, lanes};
use crate::coach::agents::AgentName;

/// With fewer, the quartiles would give classmates' own marks away.
const LEAST_MARKS_FOR_QUARTILES: usize = 4;

#[derive(Default)]
pub struct Comparison {
    /// Built-in agents' means on the same terms.
    pub yardsticks: Vec<(AgentName, f64)>,
    /// The lower, the median and the upper.
    pub quartiles: Option<[f64; 3]>,
    pub class_size: usize,
}

pub fn yardsticks(arena: &Arena, caves: &CaveList) -> Result<Vec<(AgentName, f64)>> {
    let mut names = vec![AgentName::Cautious, AgentName::Expert];
    names.retain(|&name| arena.course.check_agent(name, caves.of_game(0).layout.rules()).is_ok());
    let player =
        |&name: &AgentName| Player { name: name.to_string(), entrant: Entrant::Yardstick(name) };
    let players: Vec<Player> = names.iter().map(player).collect();
    let gradings = lanes::play_all(arena, caves, &players, None, |_| {})?;
    let means = names
        .into_iter()
        .zip(&gradings)
        .filter_map(|(name, grading)| Some((name, grading.standing()?.mean)));
    Ok(means.collect())
}

impl Comparison {
    pub fn new(yardsticks: Vec<(AgentName, f64)>, mut means: Vec<f64>) -> Self {
        means.sort_by(f64::total_cmp);
        // As a spreadsheet's QUARTILE gives them.
        let quartile = |share: f64| {
            let place = share * (means.len() - 1) as f64;
            let (below, above) = (means[place.floor() as usize], means[place.ceil() as usize]);
            below + place.fract() * (above - below)
        };
        let quartiles =
            (means.len() >= LEAST_MARKS_FOR_QUARTILES).then(|| [0.25, 0.5, 0.75].map(quartile));
        Self { yardsticks, quartiles, class_size: means.len() }
    }
}
