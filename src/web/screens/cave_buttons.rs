//! The buttons that both kinds of cave have under their input.

use yew::prelude::*;

use crate::parse::Command;
use crate::ui::input::Input;
use crate::ui::tool::Tool;
use crate::web::widgets::{Button, note};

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

    fn asking(&self) -> Vec<Html> {
        vec![note("Tap the room to ask about."), self.put_away("Cancel")]
    }
}
