//! The offer to install on an iPhone, and to bring the record along. It takes one line until it is opened.

use yew::prelude::*;

use crate::ui::home_screen::Offer;
use crate::ui::input::Input;
use crate::web::browser::files::FileKind;
use crate::web::widgets::{Button, file_button, row};

pub fn view(offer: Offer, on_input: &Callback<Input>) -> Html {
    let (title, steps, button) = match offer {
        Offer::Install => (
            "Keep your record safe",
            "Safari erases it after a week away, but the Home Screen keeps it. Export it, tap Safari’s \
             Share and then Add to Home Screen, and import it there.",
            Button::new("Export").sends(on_input, Input::Export),
        ),
        Offer::BringRecord => (
            "Bring your record from Safari",
            "This app starts empty. In Safari, open the game’s Settings and tap Export. Then choose \
             that file here.",
            file_button("Import", FileKind::Export, on_input.reform(Input::Import)),
        ),
    };
    html! {
        <div class="notice home-screen">
            <details>
                <summary>{ title }</summary>
                <p>{ steps }</p>
                { row(vec![button]) }
            </details>
            { Button::new("Hide").sends(on_input, Input::DismissOffer) }
        </div>
    }
}
