//! The buttons that both kinds of cave have under their input.

use yew::prelude::*;

use crate::parse::Command;
use crate::play::Question;
use crate::ui::input::Input;
use crate::ui::tool::Tool;
use crate::web::widgets::{Button, note};
use crate::words;
use crate::world::{Direction, Room, Rules, View, Way};

pub trait CaveButtons {
    fn on_input(&self) -> &Callback<Input>;

    /// It gives a command, just as typing it would.
    fn command(&self, button: Button, command: Command) -> Html {
        button.sends(self.on_input(), command.into())
    }

    fn pick(&self, button: Button, tool: Tool) -> Html {
        button.sends(self.on_input(), Input::Pick(tool))
    }

    fn put_away(&self, label: &'static str) -> Html {
        self.pick(Button::new(label).quiet(), Tool::Walk)
    }

    fn answers(&self, question: &Question, rules: Rules) -> Vec<Html> {
        let (no, yes) = match question {
            Question::Quit { .. } | Question::QuitForNew | Question::GiveUpChalk { .. } => {
                ("No, play on", "Yes, give up".into())
            }
            Question::LeaveWithoutGold => ("Stay", "Yes, climb out".into()),
            Question::DidYouMean(commands, _) => {
                ("No", format!("Yes, {}", words::spelled(commands, rules)))
            }
        };
        vec![
            self.command(Button::new(no), Command::No),
            self.command(Button::new(yes), Command::Yes),
        ]
    }

    /// It walks to `from` first.
    fn shot(&self, view: &View, from: Room, facing: Direction) -> Html {
        let label = format!("Shoot {facing} from {}", view.rules().room_name(from));
        let walk = (from != view.at()).then_some(Command::GoTo(from));
        let commands = walk.into_iter().chain([Command::Shoot(Way::Compass(facing))]).collect();
        Button::new(label).primary().sends(self.on_input(), Input::Tap(commands))
    }

    fn asking(&self) -> Vec<Html> {
        vec![note("Tap the room to ask about."), self.put_away("Cancel")]
    }
}
