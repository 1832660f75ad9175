//! What is done in a chalk cave.

use crate::chalk::{Cast, Explorer, Move, Played, PlayedBy, Trust};
use crate::parse::{Command, Target};
use crate::play::{Beat, ChalkSession, Refused, SlipCost};
use crate::world::{Action, Mark, Refusal, Room, Way};

impl ChalkSession {
    pub fn execute(&mut self, command: Command) -> Result<Beat, Refused> {
        let view = self.view().outline();
        let is_person = self.game.played_by() == PlayedBy::Person;
        // A lamp that walks by itself faces a way that the player never chose.
        let is_adrift = is_person && !matches!(self.game.moves().last(), Some(Move::Face(_)));
        match command {
            Command::Go(Way::Back) => self.walk_to(view.came_from().ok_or(Refused::NoWayBack)?),
            Command::Shoot(Way::Forward) if is_adrift => {
                let marked = self.notes.rooms_marked(Mark::Wumpus).only();
                let shown = self
                    .game
                    .knowledge()
                    .lairs(Cast::NOBODY)
                    .only()
                    .filter(|_| self.game.is_hunt());
                self.shoot_at(marked.or(shown).ok_or(Refused::WhichWay)?)
            }
            Command::Go(way) | Command::Shoot(way)
                if is_adrift && !matches!(way, Way::Compass(_)) =>
            {
                Err(Refused::WhichWay)
            }
            Command::Go(way) => {
                let direction = way.from(view.facing());
                view.destination(Action::Go(direction)).map_or(Ok(()), |room| self.dare(room))?;
                self.play(Move::Go(direction))
            }
            Command::GoTo(room) | Command::Enter(room) => self.walk_to(room),
            Command::Plank(target) => {
                self.play(Move::Plank(self.room_to_plank(target, is_adrift)?))
            }
            Command::Accuse(explorer) => self.play(Move::Accuse(explorer)),
            Command::Judge(explorer, trust) => self.judge(explorer, trust),
            Command::Laws => Ok(Beat::LawsTold(self.game.knowledge())),
            Command::Home => self.walk_to(view.start()),
            Command::Explore => self.play(Move::Explore),
            Command::Face(way) => self.play(Move::Face(way.from(view.facing()))),
            Command::Shoot(way) => self.play(Move::Shoot(way.from(view.facing()))),
            Command::ShootAt(room) => self.shoot_at(room),
            Command::Fire(_) => Err(Refusal::StraightArrows.into()),
            Command::Take(_) => self.play(Move::Take),
            Command::Drop(_) if view.has_gold() => Err(Refused::HoldOnToGold),
            Command::Drop(thing) => Err(Refused::CannotDrop(thing, view.into())),
            Command::Climb => {
                if is_person && view.has_gold() && view.at() != view.start() {
                    self.play(Move::Walk(view.start()))?;
                }
                self.play(Move::Climb)
            }
            Command::Quit => self.play(Move::Quit),
            Command::Clues => Ok(Beat::CluesListed(self.game.knowledge())),
            Command::Clue(number) => {
                let knowledge = self.game.knowledge();
                if !(1..=knowledge.clues.len()).contains(&number) {
                    return Err(Refused::NoSuchClue(number));
                }
                Ok(Beat::CluePointed(number - 1, knowledge))
            }
            Command::Undo => self.undo_marks(),
            _ => unreachable!("the mid-end answers every other command itself"),
        }
    }

    fn room_to_plank(&self, target: Target, is_adrift: bool) -> Result<Room, Refused> {
        match target {
            Target::Way(way) if is_adrift && !matches!(way, Way::Compass(_)) => {
                Err(Refused::WhichWay)
            }
            _ => target.room(self.view()),
        }
    }

    fn judge(&mut self, explorer: Explorer, trust: Option<Trust>) -> Result<Beat, Refused> {
        self.game.check_suspect(explorer)?;
        self.change_marks(|session| match trust {
            Some(trust) => session.trust.insert(explorer, trust),
            None => session.trust.remove(&explorer),
        });
        Ok(Beat::Judged(explorer, trust))
    }

    /// It walks first to a room that is in line, if need be.
    fn shoot_at(&mut self, room: Room) -> Result<Beat, Refused> {
        let pose = self.game.aim_at(room, self.view().at()).ok_or(Refused::OutOfEveryLine(room))?;
        self.view().check(Action::Shoot)?;
        if pose.room != self.view().at() {
            self.play(Move::Walk(pose.room))?;
        }
        self.play(Move::Shoot(pose.facing))
    }

    fn walk_to(&mut self, room: Room) -> Result<Beat, Refused> {
        if room == self.view().at() {
            return Ok(Beat::AlreadyIn(room));
        }
        self.dare(room)?;
        self.play(Move::Walk(room))
    }

    /// A person never means to enter a room that they have marked as deadly.
    fn dare(&self, room: Room) -> Result<(), Refused> {
        let survey = self.view().survey();
        let feared = self.notes.feared(survey) & survey.frontier();
        if feared.contains(room) && self.game.played_by() == PlayedBy::Person {
            return Err(Refused::Feared(room));
        }
        Ok(())
    }

    fn play(&mut self, played: Move) -> Result<Beat, Refused> {
        Ok(match self.game.play_through(played)? {
            Played::Advanced(advance) => Beat::Advanced {
                advance,
                knowledge: self.game.knowledge(),
                clears_floor: self.venture.run().is_some() && self.view().won(),
            },
            Played::Slipped(slip) => {
                Beat::Slipped(slip, self.flames().map_or(SlipCost::Counted, SlipCost::Flame))
            }
        })
    }
}
