//! What stands above every screen: the heading, the score and any notices.

use yew::prelude::*;

use super::widgets::Button;
use crate::play::store::Notice;
use crate::play::{Mode, Tally};
use crate::rules::Rules;
use crate::story::record;
use crate::text::prose::count;
use crate::ui::route::Dialog;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub mode: Mode,
    /// The mode whose sums are shown.
    pub record: Mode,
    pub tally: Tally,
    pub notices: Vec<Notice>,
    pub on_open: Callback<Dialog>,
    pub on_dismiss: Callback<Notice>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let HeaderProps { mode, record, tally, .. } = *props;
    let mut summary = count(tally.games, "game");
    if tally.games > 0 {
        let headline = record::headline(tally, record.rules().unwrap_or(Rules::CLASSIC));
        summary = format!("{headline} · {summary}");
    }
    let mut score = Button::new(summary).class("tally");
    if mode != Mode::CLASSIC {
        score = score.detail(mode.to_string());
    }
    let notice = |&notice: &Notice| {
        html! {
            <div class="notice">
                <span>{ notice.to_string() }</span>
                if notice.can_be_dismissed() {
                    { Button::new("OK").sends(&props.on_dismiss, notice) }
                }
            </div>
        }
    };
    html! {
        <>
            <header>
                <h1><span class="wide">{ "Hunt the " }</span>{ "Wumpus" }</h1>
                { score.sends(&props.on_open, Dialog::Record) }
                <button class="menu" aria-label="Menu" onclick={props.on_open.reform(|_| Dialog::Menu)}>
                    <svg viewBox="0 0 24 24" aria-hidden="true">
                        <path d="M4 7h16M4 12h16M4 17h16" />
                    </svg>
                </button>
            </header>
            <aside aria-label="Storage" aria-live="polite">{ for props.notices.iter().map(notice) }</aside>
        </>
    }
}
