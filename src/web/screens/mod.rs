//! Every screen and dialog, drawn from the shell.

mod cave_buttons;
mod chalk;
mod chance;
mod dialogs;
mod editor;
mod exercises;
mod header;
mod home_screen;
mod lab;
mod review;
mod watch;
mod workshop;

use std::rc::Rc;

use chance::ChanceScreen;
use lab::LabScreen;
use review::ReviewScreen;
use watch::WatchScreen;
use workshop::WorkshopScreen;
use yew::prelude::*;

use super::browser::file_drop::FileDrop;
use super::motion::Motions;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::shell::Shell;
use crate::ui::snapshot::Snapshot;
use crate::web::widgets::WayBack;

pub fn view(shell: &Shell, on_input: &Callback<Input>) -> Html {
    let (page, settings) = (shell.trail.page(), shell.midend.settings());
    let (way_back, centred) = (WayBack::to(shell.trail.origin(), on_input), settings.centred);
    let workshop = html! {
        <WorkshopScreen workshop={shell.workshop.clone()} is_shown={*page == Page::Workshop}
            way_back={way_back.clone()} {on_input} />
    };
    let screen = match page.clone() {
        Page::Chance => html! { <ChanceScreen game={Rc::new(Snapshot::of(shell))} {on_input} /> },
        Page::Chalk(_) => chalk::view(shell, on_input),
        Page::Proofs(_) => chalk::proofs(shell, way_back),
        Page::Review(replay, cursor) => {
            html! { <ReviewScreen {replay} {cursor} {centred} {way_back} {on_input} /> }
        }
        Page::Watch(demo, playback) => {
            html! { <WatchScreen {demo} {playback} {centred} {way_back} {on_input} /> }
        }
        Page::Editor => editor::view(&shell.editor, shell.is_copied, way_back, on_input),
        Page::Lab => html! { <LabScreen lab={shell.lab.clone()} {way_back} {on_input} /> },
        Page::Exercises => exercises::choice(&shell.exercises, way_back, on_input),
        Page::Exercise(_) => exercises::question(shell, way_back, on_input),
        Page::Workshop => Html::default(),
    };
    html! {
        <>
            { header::view(shell, on_input) }
            { screen }
            // It stays mounted, so that leaving it does not stop Python.
            { workshop }
            <Motions staging={shell.narrator.staging(centred)} sound={settings.sound} />
            <FileDrop takes_any_text={matches!(page, Page::Editor | Page::Lab)}
                is_in_workshop={*page == Page::Workshop} {on_input} />
            { dialogs::view(shell, on_input) }
        </>
    }
}
