//! What surrounds every screen: the heading, the score and any notices.

use yew::prelude::*;

use super::app::App;
use super::dialogs;
use super::stages::{self, Stage};
use crate::play::Mode;
use crate::play::store::Notice;
use crate::text::Screen;
use crate::text::prose::count;

pub fn view(app: &App) -> Html {
    let ui = app.ui();
    let (mode, rules) = (app.desk.mode(), app.desk.session().view().rules());
    let tally = app.desk.tally();
    let summary = match app.desk.record().rules() {
        _ if tally.games == 0 => "0 games".into(),
        counted => {
            format!("{} · {}", tally.headline(counted.unwrap_or(rules)), count(tally.games, "game"))
        }
    };
    let (map, side) = stages::view(app);
    html! {
        <>
            <header>
                <h1><span class="wide">{ "Hunt the " }</span>{ "Wumpus" }</h1>
                { ui.button("tally", &if mode == Mode::CLASSIC { summary } else { format!("{summary}\n{mode}") }, |app| app.open(Screen::Record)) }
                <button class="menu" aria-label="Menu" onclick={ui.callback(|app, _| app.open(Screen::Menu))}>
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 7h16M4 12h16M4 17h16" /></svg>
                </button>
            </header>
            <aside aria-label="Storage" aria-live="polite">{ notices(app) }</aside>
            <main class={(!matches!(app.stage, Stage::Game)).then_some("staged")}>{ map }<div class="side">{ side }</div></main>
            { dialogs::view(app) }
        </>
    }
}

fn notices(app: &App) -> Html {
    let notices = app.desk.store.notices();
    // That nothing is being saved stays in sight for as long as it is true.
    let lasts = |notice: &Notice| matches!(notice, Notice::Denied | Notice::Full);
    let line = |&notice: &Notice| {
        let dismiss = (!lasts(&notice))
            .then(|| app.ui().button("", "OK", move |app| app.dismissed.push(notice)));
        html! { <div class="notice"><span>{ notice.to_string() }</span>{ dismiss }</div> }
    };
    notices.iter().filter(|notice| !app.dismissed.contains(notice)).map(line).collect()
}
