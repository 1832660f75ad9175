//! Carries out a job: the same caves, in the same lanes, under the same referee as `wumpus arena`.

use std::fmt::Write;

use super::script_run::{Ended, ScriptRun};
use super::{
    Caves, Fault, Flaw, Job, Recording, Report, SAMPLE_GAMES, ScriptGrade, Setting, WatchedStep,
};
use crate::classroom::grading::{
    Cause, Draw, GameEnd, GradedGame, Marking, Scorecard, Totals, causes_of, kind_of,
};
use crate::coach::agents::{AgentName, Bot};
use crate::reason::solve::Exact;
use crate::words::prose::capitalised;
use crate::world::{Layout, Replay};

pub trait Python {
    /// Runs the job's code afresh until it ends. Whenever the code wants a
    /// line of input, `exchange` is given what it has flushed and what it has printed.
    fn run(&mut self, job: &Job, exchange: &mut dyn FnMut(&str, &str) -> Option<String>) -> Ended;
}

#[derive(Default)]
pub struct Examiner {
    solver: Exact,
}

fn course(setting: Setting) -> Option<Marking> {
    (setting.caves == Caves::Uci).then_some(Marking::UCI)
}

impl Examiner {
    /// `tell` hears of each line that the code reads, and last of all the result.
    pub fn work(&mut self, job: &Job, python: &mut impl Python, tell: &mut impl FnMut(Report)) {
        let result = match &job.cave {
            Some(cave) => watch(job, cave, python, tell).map(Report::Watched),
            None => self.grade(job, python, tell).map(Report::Graded),
        };
        tell(result.unwrap_or_else(Report::Failed));
    }

    fn grade(
        &mut self,
        job: &Job,
        python: &mut impl Python,
        tell: &mut impl FnMut(Report),
    ) -> Result<ScriptGrade, Fault> {
        let setting = job.setting;
        let layouts: Vec<Layout> = match setting.caves {
            Caves::EveryClassic => Layout::every_classic().collect(),
            _ => setting.sample().take(SAMPLE_GAMES).collect(),
        };
        let draw = Draw::new(layouts.len(), setting.seed.into());
        let lanes = if course(setting).is_some() {
            vec![&draw.in_order[..]]
        } else {
            draw.lanes().collect()
        };
        let mut cards = Vec::new();
        for lane in lanes {
            let mut script =
                ScriptRun::new(lane.iter().map(|drawn| layouts[drawn.game]), course(setting));
            run_to_the_end(&mut script, job, python, &mut |games| {
                tell(Report::Playing(cards.len() + games))
            })?;
            tell(Report::Judging);
            for (drawn, graded) in lane.iter().zip(script.finished) {
                cards.push((
                    drawn.game,
                    Scorecard::reviewed(&graded, setting.stakes(), &mut self.solver),
                ));
            }
        }
        cards.sort_unstable_by_key(|&(game, _)| game);
        let rivals = self.rivals(setting, &layouts, &draw);
        Ok(summed_up(setting, &cards, rivals))
    }

    fn rivals(&mut self, setting: Setting, layouts: &[Layout], draw: &Draw) -> Vec<(String, f64)> {
        // The last two wander, which takes too long in every cave.
        let names =
            [AgentName::Optimal, AgentName::Cautious, AgentName::Classroom, AgentName::Random];
        let names = if setting.caves == Caves::EveryClassic { &names[..2] } else { &names };
        let mut mean = |name: AgentName| {
            // Perfect play is the ceiling, and needs the size.
            let is_blind = setting.caves == Caves::Uci && name.plays_blind(setting.rules());
            let (mut bot, mut total) = (Bot::new(name, 0).blind_if(is_blind), 0.0);
            for drawn in &draw.in_order {
                bot.begin(drawn.seed);
                let graded = GradedGame::of_bot(
                    &mut bot,
                    layouts[drawn.game],
                    course(setting),
                    &mut self.solver,
                );
                total += f64::from(graded.score());
            }
            total / layouts.len() as f64
        };
        names.iter().map(|&name| (name.to_string(), mean(name))).collect()
    }
}

/// Runs the code, and again after each forfeit, until all its games are played.
fn run_to_the_end(
    script: &mut ScriptRun,
    job: &Job,
    python: &mut impl Python,
    on_line: &mut impl FnMut(usize),
) -> Result<(), Fault> {
    while !script.is_done() {
        on_line(script.finished.len());
        let ended = python.run(job, &mut |output, printed| {
            on_line(script.finished.len());
            script.exchange(output, printed)
        });
        script.close(ended)?;
    }
    Ok(())
}

fn watch(
    job: &Job,
    cave: &str,
    python: &mut impl Python,
    tell: &mut impl FnMut(Report),
) -> Result<Recording, Fault> {
    let layout = Layout::from_code(cave).map_err(|error| Fault::saying(error.to_string()))?;
    let mut script = ScriptRun::new([layout], course(job.setting));
    script.steps = Some(Vec::new());
    let fault =
        run_to_the_end(&mut script, job, python, &mut |games| tell(Report::Playing(games))).err();
    let Some(graded) = script.graded.take().or(script.finished.pop()) else {
        return Err(fault.expect("only a fault keeps a game from starting"));
    };
    let mut steps = script.steps.take().unwrap_or_default();
    steps.push(WatchedStep::last(graded.game(), &script.last_words()));
    let stop = match graded.ending() {
        Some(GameEnd::Forfeited(cause)) => Some(Fault::saying(cause)),
        Some(GameEnd::Stopped) => Some(Fault::saying("it was stopped at the course’s limit")),
        _ => None,
    };
    Ok(Recording {
        played: Replay::of(graded.game()),
        steps,
        score: graded.score(),
        fault: fault.or(stop),
    })
}

fn summed_up(
    setting: Setting,
    cards: &[(usize, Scorecard)],
    rivals: Vec<(String, f64)>,
) -> ScriptGrade {
    let cards: Vec<(usize, &Scorecard)> = cards.iter().map(|(game, card)| (*game, card)).collect();
    let Totals { mean, wins, deaths, forfeits, habits } = Totals::of(&cards, "");
    ScriptGrade {
        setting,
        mean,
        wins,
        deaths: deaths - forfeits,
        forfeits,
        given_up: habits.given_up(),
        flaws: [&habits.forfeits, &habits.mistakes]
            .into_iter()
            .flat_map(|habits| causes_of(habits))
            .map(flaw)
            .collect(),
        rivals,
        games: (cards.len() == SAMPLE_GAMES).then(|| table(&cards)),
    }
}

fn flaw((name, cause): (String, &Cause)) -> Flaw {
    let advice = match name.split_once(": ") {
        Some((_, detail)) => format!("{}. {}", capitalised(detail), cause.failing.advice()),
        None => cause.failing.advice().into(),
    };
    Flaw {
        kind: kind_of(&name).into(),
        advice,
        games: cause.games,
        cost: cause.cost,
        worst: cause.cases[0].replay.clone(),
        step: cause.cases[0].lapse.map(|lapse| lapse.after),
    }
}

/// The columns of `wumpus arena --csv` that hold nobody's own text.
fn table(cards: &[(usize, &Scorecard)]) -> String {
    let mut table = String::from("game,cave,outcome,won,score,moves\n");
    for (game, Scorecard { layout, ending, won, score, moves, .. }) in cards {
        writeln!(table, "{},{},{ending},{won},{score},{moves}", game + 1, layout.code()).ok();
    }
    table
}
