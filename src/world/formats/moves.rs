//! Actions as short text that is safe in a link: `eeNxt`, or in Yob's game `m12f3-4-5`.

use crate::world::{Action, ArrowPath, Direction, Room};

const LETTERS: [(char, Action); 13] = [
    ('n', Action::Go(Direction::North)),
    ('e', Action::Go(Direction::East)),
    ('s', Action::Go(Direction::South)),
    ('w', Action::Go(Direction::West)),
    ('N', Action::Face(Direction::North)),
    ('E', Action::Face(Direction::East)),
    ('S', Action::Face(Direction::South)),
    ('W', Action::Face(Direction::West)),
    ('x', Action::Shoot),
    ('t', Action::Take),
    ('d', Action::Drop),
    ('c', Action::Climb),
    ('q', Action::Quit),
];

pub fn write(actions: &[Action]) -> String {
    let mut text = String::new();
    for action in actions {
        let mut numbered = |letter: char, rooms: &[Room]| {
            let numbers: Vec<String> = rooms.iter().map(|room| room.number().to_string()).collect();
            text.push(letter);
            text.push_str(&numbers.join("-"));
        };
        match action {
            Action::Move(room) => numbered('m', &[*room]),
            Action::Fire(path) => numbered('f', path.rooms()),
            _ => text.extend(LETTERS.iter().find(|entry| entry.1 == *action).map(|entry| entry.0)),
        }
    }
    text
}

pub fn read(mut text: &str) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    while let Some(letter) = text.chars().next() {
        let rest = &text[letter.len_utf8()..];
        let (numbers, rest) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let room = |number: &str| Room::numbered(number.parse().ok()?);
        actions.push(match letter {
            'm' => Action::Move(room(numbers)?),
            'f' => {
                let rooms: Option<Vec<Room>> = numbers.split('-').map(room).collect();
                Action::Fire(ArrowPath::new(&rooms?).ok()?)
            }
            _ => LETTERS.iter().find(|entry| entry.0 == letter && numbers.is_empty())?.1,
        });
        text = rest;
    }
    Some(actions)
}
