//! One decision, drawn as the agent knew it: what it did, and what was better.

use maud::{Markup, html};

use crate::coach::Lapse;
use crate::reason::infer::Odds;
use crate::reason::solve::Plan;
use crate::words::analysis::hint::plan_name;
use crate::words::prose::{percent, points};
use crate::world::{Action, Direction, Game, Grid, Room, RoomSet, View};

const ROOM: usize = 44;
/// For the axes' names.
const MARGIN: usize = 18;

pub struct Position {
    view: View,
    grid: Grid,
    odds: Odds,
    action: Action,
    lapse: Lapse,
}

impl Position {
    pub fn of(game: &Game, lapse: Lapse) -> Option<Self> {
        let (view, action) =
            (game.rewound(lapse.after).view().clone(), *game.actions().get(lapse.after)?);
        Some(Self { grid: view.rules().grid()?, odds: Odds::of(&view), view, action, lapse })
    }

    /// The cave's map, and under it the words that say the same.
    pub fn figure(&self, title: Markup) -> Markup {
        let [width, height] =
            [self.grid.width(), self.grid.height()].map(|side| usize::from(side) * ROOM + MARGIN);
        html! {
            figure {
                svg viewBox={ "0 0 " (width) " " (height) } width=(width) aria-hidden="true" {
                    @for room in self.grid.rooms().iter() { (self.room(room)) }
                    (outline(self.chosen_rooms(), "done"))
                    (outline(self.better_rooms(), "better"))
                }
                figcaption {
                    p { (title) " cost " (points(self.lapse.loss)) }
                    p.done { (if self.view.has_gold() { "With the gold, it " } else { "It " }) (self.deed()) "." }
                    p.better { "Better: " (plan_name(&self.view, self.lapse.better)) "." }
                }
            }
        }
    }

    fn room(&self, room: Room) -> Markup {
        let (survey, (left, top)) = (self.view.survey(), corner(room));
        let (middle, [column, row]) = (left + ROOM / 2, self.view.rules().axis_names(room));
        let is_visited = survey.visited.contains(room);
        let signs = [
            (survey.breezy.contains(room), 'B'),
            (survey.smelly.contains(room), 'S'),
            (survey.gold == Some(room), 'G'),
        ];
        let percepts: String =
            signs.into_iter().filter_map(|(is_there, sign)| is_there.then_some(sign)).collect();
        html! {
            rect.visited[is_visited] x=(left + 1) y=(top + 1) width=(ROOM - 2) height=(ROOM - 2) rx="4" {}
            @if room == self.view.at() {
                text x=(middle) y=(top + 17) { (percepts) }
                path.agent d="M-6-6L7 0L-6 6z" transform={ "translate(" (middle) " " (top + if percepts.is_empty() { 22 } else { 30 }) ") rotate(" (degrees(self.view.facing())) ")" } {}
            } @else if is_visited {
                text x=(middle) y=(top + 27) { (percepts) }
            } @else if self.view.frontier().contains(room) {
                text.odds x=(middle) y=(top + 26) { (self.risk(room)) }
            }
            @if room.column() == 0 { text.odds x=(MARGIN / 2 - 1) y=(top + 26) { (row) } }
            @if room.row() + 1 == self.grid.height() { text.odds x=(middle) y=(top + ROOM + 13) { (column) } }
        }
    }

    fn risk(&self, room: Room) -> String {
        let risk = self.odds.death(room);
        if risk == 0.0 { "safe".into() } else { percent(risk) }
    }

    fn chosen_rooms(&self) -> RoomSet {
        match self.action {
            Action::Shoot => self.grid.arrow_line(self.view.at(), self.view.facing()),
            action => RoomSet::of(self.view.destination(action).unwrap_or(self.view.at())),
        }
    }

    fn better_rooms(&self) -> RoomSet {
        match self.lapse.better {
            Plan::Enter(pose) | Plan::Take(pose) => RoomSet::of(pose.room),
            Plan::Shoot(pose) => self.grid.arrow_line(pose.room, pose.facing),
            _ => RoomSet::of(self.view.start()),
        }
    }

    fn deed(&self) -> String {
        let name = |room: Room| self.view.rules().room_name(room);
        match (self.action, self.view.destination(self.action)) {
            (_, Some(room)) if self.odds.death(room) > 0.0 => {
                format!("entered {}, where the chance of death was {}", name(room), self.risk(room))
            }
            (_, Some(room)) => format!("went to {}", name(room)),
            (Action::Go(direction), None) => format!("walked {direction} into the wall"),
            (Action::Face(direction), _) => format!("turned {direction}"),
            (Action::Shoot, _) => format!("shot {}", self.view.facing()),
            (Action::Climb, _) if self.view.at() == self.view.start() => "climbed out".into(),
            (Action::Climb, _) => "tried to climb".into(),
            (Action::Quit, _) => "gave up".into(),
            (Action::Drop, _) => "dropped the gold".into(),
            _ => "grabbed".into(),
        }
    }
}

fn corner(room: Room) -> (usize, usize) {
    (MARGIN + usize::from(room.column()) * ROOM, usize::from(room.row()) * ROOM)
}

fn degrees(facing: Direction) -> i32 {
    (facing as i32 - Direction::East as i32) * 90
}

fn outline(rooms: RoomSet, class: &str) -> Markup {
    html! {
        @for (left, top) in rooms.iter().map(corner) {
            rect class=(class) x=(left + 2) y=(top + 2) width=(ROOM - 4) height=(ROOM - 4) rx="4" {}
        }
    }
}
