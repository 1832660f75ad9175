//! What stands above every screen: the main games, what the player carries, the score and any notices.

use yew::prelude::*;

use super::home_screen;
use crate::parse::Preference;
use crate::play::{Destination, Midend};
use crate::store::{Mode, Notice, Tally};
use crate::ui::input::Input;
use crate::ui::route::{Dialog, Page};
use crate::ui::shell::Shell;
use crate::web::map::{self, Glyph};
use crate::web::widgets::{Button, group};
use crate::words::prose::count;
use crate::words::record;
use crate::world::{Rules, View};

const WRONG_CLOCK: &str =
    "This device’s date is before 2026. Until it is set right, the daily puzzle is the very first.";
const LOUD: &str = "M4 10v4h3l5 4V6l-5 4zM15.5 9.5q2 2.5 0 5M18 7q4 5 0 10";
const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4-4 4";

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let notice = |&notice: &Notice| {
        html! {
            <div class="notice">
                <span>{ notice.to_string() }</span>
                if notice.can_be_dismissed() {
                    { Button::new("OK").sends(on_input, Input::Dismiss(notice)) }
                }
            </div>
        }
    };
    let (midend, sound) = (&shell.midend, shell.midend.settings().sound);
    let mute = Button::icon("Mute", if sound { LOUD } else { MUTED }).class("mute").pressed(!sound);
    let menu = Button::icon("Menu", "M4 7h16M4 12h16M4 17h16").class("menu");
    let is_chalk = shell.destination().is_some();
    let view = (*shell.trail.page() == Page::Chance).then(|| midend.chance().view());
    let is_playing = is_chalk || view.is_some();
    html! {
        <>
            <header class={is_playing.then_some("playing")}>
                <h1><span class="wide">{ "Hunt the " }</span>{ "Wumpus" }</h1>
                if is_playing {
                    <nav aria-label="Games">{ tabs(shell, on_input) }</nav>
                }
                if matches!(shell.trail.page(), Page::Chance | Page::Review(..)) {
                    <div class="standing">
                        { view.map(supplies) }
                        { score(midend, shell.summary.tally).sends(on_input, Input::OpenDialog(Dialog::Record)) }
                    </div>
                }
                if is_playing {
                    { mute.sends(on_input, Input::Prefer(Preference::Sound(!sound))) }
                }
                { menu.sends(on_input, Input::OpenDialog(Dialog::Menu)) }
            </header>
            // `static/boot.js` looks for the attribute before it takes an update.
            <aside aria-label="Storage" aria-live="polite" data-unsaved={midend.store().has_unsaved().then_some("")}>
                { for midend.store().notices().iter().map(notice) }
                { shell.offer.map(|offer| home_screen::view(offer, on_input)) }
                if midend.has_wrong_clock() {
                    <div class="notice">{ WRONG_CLOCK }</div>
                }
            </aside>
        </>
    }
}

fn tabs(shell: &Shell, on_input: &Callback<Input>) -> Html {
    use Destination::{Descent, Lesson, Puzzle, Run, Today};
    let tab = |name: &'static str, is_current: bool, input: Input| {
        Button::new(name).pressed(is_current).sends(on_input, input)
    };
    let chalk = shell.destination();
    Html::from_iter([
        tab(
            "Classic",
            chalk.is_none() && shell.midend.chance().mode == Mode::CLASSIC,
            Input::Choose(Mode::CLASSIC),
        ),
        Button::new("Puzzle")
            .class(if shell.summary.is_puzzle_due { "due" } else { "" })
            .described(shell.summary.is_puzzle_due.then_some("Today’s is waiting"))
            .pressed(matches!(chalk, Some(Today | Puzzle(_))))
            .sends(on_input, Input::Show(Page::Chalk(Today))),
        tab(
            "Descent",
            matches!(chalk, Some(Descent | Run(_) | Lesson(_))),
            Input::Show(Page::Chalk(Descent)),
        ),
    ])
}

fn score(midend: &Midend, tally: Tally) -> Button {
    let mut summary = count(tally.games, "game");
    if tally.games > 0 {
        let headline =
            record::headline(tally, midend.record_mode().rules().unwrap_or(Rules::CLASSIC));
        summary = format!("{headline} · {summary}");
    }
    let (score, mode) = (Button::new(summary).class("tally"), midend.chance().mode);
    if mode == Mode::CLASSIC { score } else { score.detail(mode.to_string()) }
}

pub fn supply(glyph: Glyph, words: String) -> Html {
    html! { <span>{ map::icon(glyph) }{ words }</span> }
}

fn supplies(view: &View) -> Html {
    let pits = view.rules().pits().map_or("? pits".into(), |pits| count(pits, "pit"));
    let mut supplies =
        vec![supply(Glyph::Pit, pits), supply(Glyph::Arrow, count(view.arrows().into(), "arrow"))];
    if view.has_gold() {
        supplies.push(supply(Glyph::Gold, "gold!".into()));
    } else if view.rules().has_gold() {
        supplies.push(group("lacking", vec![supply(Glyph::Gold, "no gold".into())]));
    }
    group("supplies", supplies)
}
