//! What stands above every screen: the main games, what the player carries, the score and any notices.

use yew::prelude::*;

use super::map::{self, Glyph};
use super::widgets::{Button, group};
use crate::play::store::Notice;
use crate::play::{Mode, Tally};
use crate::rules::Rules;
use crate::story::record;
use crate::text::Preference;
use crate::text::prose::count;
use crate::ui::extras::ScreenRequest;
use crate::ui::route::{Dialog, Page};
use crate::view::View;

const LOUD: &str = "M4 10v4h3l5 4V6l-5 4zM15.5 9.5q2 2.5 0 5M18 7q4 5 0 10";
const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4-4 4";

pub struct Header<'a> {
    pub mode: Mode,
    pub page: &'a Page,
    pub view: &'a View,
    /// The mode whose sums are shown.
    pub record: Mode,
    pub tally: Tally,
    pub sound: bool,
    pub notices: &'a [Notice],
    pub on_request: &'a Callback<ScreenRequest>,
    pub on_dismiss: &'a Callback<Notice>,
}

impl Header<'_> {
    pub fn view(&self) -> Html {
        let notice = |&notice: &Notice| {
            html! {
                <div class="notice">
                    <span>{ notice.to_string() }</span>
                    if notice.can_be_dismissed() {
                        { Button::new("OK").sends(self.on_dismiss, notice) }
                    }
                </div>
            }
        };
        let mute = Button::icon("Mute", if self.sound { LOUD } else { MUTED })
            .class("mute")
            .pressed(!self.sound);
        let is_chalk = matches!(self.page, Page::Chalk(_));
        let view = (*self.page == Page::Game).then_some(self.view);
        let is_playing = is_chalk || view.is_some();
        html! {
            <>
                <header class={is_playing.then_some("playing")}>
                    <h1><span class="wide">{ "Hunt the " }</span>{ "Wumpus" }</h1>
                    if is_playing {
                        <nav aria-label="Games">{ self.tabs() }</nav>
                    }
                    if !is_chalk {
                        <div class="standing">
                            { view.map(supplies) }
                            { self.score().sends(self.on_request, ScreenRequest::OpenDialog(Dialog::Record)) }
                        </div>
                    }
                    if is_playing {
                        { mute.sends(self.on_request, ScreenRequest::Prefer(Preference::Sound(!self.sound))) }
                    }
                    { Button::icon("Menu", "M4 7h16M4 12h16M4 17h16").class("menu").sends(self.on_request, ScreenRequest::OpenDialog(Dialog::Menu)) }
                </header>
                <aside aria-label="Storage" aria-live="polite">{ for self.notices.iter().map(notice) }</aside>
            </>
        }
    }

    fn tabs(&self) -> Html {
        let tab = |name: &'static str, is_current: bool, request| {
            Button::new(name).pressed(is_current).sends(self.on_request, request)
        };
        let address = if let Page::Chalk(address) = self.page { address } else { "" };
        let is_classic = address.is_empty() && self.mode == Mode::CLASSIC;
        let is_descent = address.starts_with("descent") || address.starts_with("lesson");
        Html::from_iter([
            tab("Classic", is_classic, ScreenRequest::Choose(Mode::CLASSIC)),
            tab("Puzzle", address.starts_with("puzzle"), ScreenRequest::Show(Page::puzzle())),
            tab("Descent", is_descent, ScreenRequest::Show(Page::descent())),
        ])
    }

    fn score(&self) -> Button {
        let mut summary = count(self.tally.games, "game");
        if self.tally.games > 0 {
            let headline =
                record::headline(self.tally, self.record.rules().unwrap_or(Rules::CLASSIC));
            summary = format!("{headline} · {summary}");
        }
        let score = Button::new(summary).class("tally");
        if self.mode == Mode::CLASSIC { score } else { score.detail(self.mode.to_string()) }
    }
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
