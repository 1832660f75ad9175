use crate::world::{Action, ArrowPath, Dice, Direction, View};

pub fn action(view: &View, dice: &mut Dice) -> Action {
    if view.senses().glitter {
        return Action::Take;
    }
    let mut actions: Vec<Action> =
        Direction::ALL.map(Action::Go).into_iter().chain([Action::Shoot, Action::Climb]).collect();
    for room in view.rules().map().neighbours(view.at()).iter() {
        actions.push(Action::Move(room));
        actions.extend(ArrowPath::new(&[room]).map(Action::Fire));
    }
    actions.retain(|&action| view.check(action).is_ok());
    actions[dice.roll(actions.len())]
}
