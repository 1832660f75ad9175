//! The flags that give a course's marking.

use std::fmt;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};

use crate::classroom::grading::Marking;
use crate::cli::check_agent;
use crate::coach::Stakes;
use crate::coach::agents::AgentName;
use crate::world::{Family, Rules};

#[derive(Args)]
#[command(next_help_heading = "Course")]
pub struct CourseFlags {
    /// Mark as that course's engine does: a preset of the flags below, and of --in-order
    #[arg(long, value_name = "NAME", ignore_case = true)]
    course: Option<Course>,
    /// What each action costs [default: 1]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(i32).range(0..=1000))]
    action_cost: Option<i32>,
    /// What a shot costs in all [default: 10 more than an action]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(i32).range(0..=1_000_000))]
    shot_cost: Option<i32>,
    /// What a death or a forfeit costs [default: 1000]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(i32).range(0..=1_000_000))]
    death_cost: Option<i32>,
    /// What climbing out with the gold earns [default: 1000]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(i32).range(0..=1_000_000))]
    gold_prize: Option<i32>,
    /// Stop a game after N actions; it keeps its score
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=100_000))]
    max_actions: Option<i32>,
    /// Stop a game once its score is under POINTS; it keeps that score
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true, value_parser = value_parser!(i32).range(-100_000..=0))]
    score_floor: Option<i32>,
    /// Tell a program its percepts, and neither where it is nor how large the cave is
    #[arg(long)]
    percepts_only: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Course {
    /// UCI CS171: --score-floor -1000 --percepts-only
    Uci,
    /// Holder's simulator: --shot-cost 10 --max-actions 1000 --percepts-only
    Holder,
    /// The common Prolog simulator: --shot-cost 1 --death-cost 10000 --max-actions 64 --percepts-only
    Prolog,
}

impl fmt::Display for Course {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.to_possible_value().expect("no course is hidden").get_name())
    }
}

impl CourseFlags {
    pub fn name(&self) -> Option<Course> {
        self.course
    }

    pub fn tells_only_percepts(&self) -> bool {
        self.percepts_only || self.course.is_some()
    }

    /// `None` if the game's own rules are left to give the score.
    pub fn marking(&self) -> Option<Marking> {
        let Self {
            action_cost, shot_cost, death_cost, gold_prize, max_actions, score_floor, ..
        } = *self;
        let flags = [action_cost, shot_cost, death_cost, gold_prize, max_actions, score_floor];
        let preset = match self.course {
            Some(Course::Uci) => Marking::UCI,
            Some(Course::Holder) => Marking::HOLDER,
            Some(Course::Prolog) => Marking::PROLOG,
            None if flags.iter().any(Option::is_some) => Marking::TEXTBOOK,
            None => return None,
        };
        let action = action_cost.unwrap_or(preset.action);
        Some(Marking {
            action,
            shot: shot_cost.unwrap_or(preset.shot - preset.action + action),
            death: death_cost.unwrap_or(preset.death),
            gold: gold_prize.unwrap_or(preset.gold),
            most_actions: max_actions.or(preset.most_actions),
            floor: score_floor.or(preset.floor),
        })
    }

    /// What games are reviewed at. `None` for the game that the solver knows: at its prices, and told its size.
    pub fn stakes(&self) -> Option<Stakes> {
        let marking = self.marking().unwrap_or(Marking::TEXTBOOK);
        (self.tells_only_percepts() || marking != Marking::TEXTBOOK).then(|| marking.stakes())
    }

    pub fn check_agent(&self, agent: AgentName, rules: Rules) -> Result<()> {
        check_agent(agent, rules)?;
        ensure!(
            !self.tells_only_percepts() || agent.plays_blind(rules),
            "the {agent} agent needs the size of this cave ({rules}), so it cannot play with percepts only; \
             in textbook caves, every agent but optimal can"
        );
        Ok(())
    }

    pub fn check(&self, rules: Rules) -> Result<()> {
        ensure!(
            self.marking().is_none() || rules.family() == Family::Textbook,
            "a course’s prices and limits are for textbook caves, not for this game ({rules})"
        );
        ensure!(
            !self.percepts_only || rules.has_compass(),
            "Yob’s game cannot be played with --percepts-only: a move names a room"
        );
        Ok(())
    }
}
