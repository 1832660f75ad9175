//! Every screen and dialog but the game's own, and its motion. Play needs none of it, so it is fetched later.

mod address;
mod backup;
mod batches;
mod chalk;
mod dialogs;
mod editor;
mod file_drop;
mod lab;
mod motion;
mod origins;
mod pinch;
mod review;
mod watch;
mod workshop;

use std::cell::RefCell;

use backup::{use_export, use_import};
use chalk::{ArchiveDialog, ChalkScreen};
use dialogs::{CavesDialog, MenuDialog, Modal, RecordDialog, RulesDialog, SettingsDialog};
use editor::EditorScreen;
use file_drop::FileDrop;
use lab::LabScreen;
use motion::Motions;
use review::ReviewScreen;
use watch::WatchScreen;
use workshop::WorkshopScreen;
use yew::prelude::*;

use super::browser::{self, channel};
use crate::game::Replay;
use crate::ui::extras::{ExtrasState, ScreenRequest};
use crate::ui::route::{Dialog, Page};

/// It stands beside the game's element: nested Yew programs would take each other's events.
pub fn start() {
    let place = browser::element("extras").expect("index.html has a place for the extras");
    let app = RefCell::new(yew::Renderer::<Extras>::with_root(place).render());
    let on_state = move |state| app.borrow_mut().update(ExtrasProps { state: Some(state) });
    channel::receive(channel::TO_EXTRAS, on_state.into()).forget();
    pinch::hear().into_iter().for_each(gloo_events::EventListener::forget);
}

#[derive(Default, Properties, PartialEq)]
struct ExtrasProps {
    state: Option<ExtrasState>,
}

/// The editor, the lab and the workshop stay mounted, so that leaving one loses nothing.
#[component]
fn Extras(props: &ExtrasProps) -> Html {
    let on_request = &use_callback((), |request: ScreenRequest, ()| {
        channel::send(channel::FROM_EXTRAS, &request)
    });
    let in_settings =
        props.state.as_ref().filter(|state| state.route.dialog == Some(Dialog::Settings));
    let on_import = &use_import(in_settings.map(|state| state.unsaved.clone()), on_request);
    use_export(props.state.as_ref().and_then(|state| state.export.clone()));
    let origins = origins::use_origins(props.state.as_ref().map(|state| state.route.page.clone()));
    let Some(state) = &props.state else { return Html::default() };
    let (page, centred) = (&state.route.page, state.settings.centred);
    let screen = match page {
        Page::Review(replay, step) => html! {
            <ReviewScreen key={format!("{} {}", replay.cave, replay.moves)}
                replay={replay.clone()} step={*step} origin={origins.of_review} {centred} {on_request} />
        },
        Page::Watch(lesson, step) => {
            html! { <WatchScreen lesson={lesson.clone()} step={*step} origin={origins.of_watch} {centred} {on_request} /> }
        }
        Page::Chalk(address) => html! {
            <ChalkScreen address={address.clone()} is_covered={state.route.dialog.is_some()}
                unsaved={state.unsaved.clone()} sound={state.settings.sound} {on_request} />
        },
        Page::Game | Page::Editor(_) | Page::Board(_) | Page::Workshop => Html::default(),
    };
    let (in_editor, in_lab) = match page.clone() {
        Page::Editor(address) => (Some(address), None),
        Page::Board(address) => (None, Some(address)),
        _ => (None, None),
    };
    html! {
        <>
            <EditorScreen address={in_editor} last_world={state.last_world.clone()} {on_request} {on_import} />
            <LabScreen address={in_lab} origin={origins.of_lab} {on_request} {on_import} />
            <WorkshopScreen is_shown={*page == Page::Workshop} is_covered={state.route.dialog.is_some()}
                unsaved={state.unsaved.clone()} {on_request} />
            { screen }
            if !matches!(page, Page::Chalk(_)) {
                <Motions staging={state.staging.clone()} sound={state.settings.sound} />
            }
            // These open files for editing, not for play.
            if !matches!(page, Page::Editor(_) | Page::Board(_) | Page::Workshop) {
                <FileDrop
                    on_text={on_request.reform(ScreenRequest::open_world)}
                    on_export={on_import}
                />
            }
            <Modal dialog={state.route.dialog} on_close={on_request.reform(|()| ScreenRequest::CloseDialog)}>
                { state.route.dialog.map(|open| dialog(open, state, on_request, on_import)) }
            </Modal>
        </>
    }
}

fn dialog(
    dialog: Dialog,
    state: &ExtrasState,
    on_request: &Callback<ScreenRequest>,
    on_import: &Callback<Result<String, String>>,
) -> Html {
    let ExtrasState { mode, rules, settings, feedback, record, unfinished_days, unsaved, .. } =
        state.clone();
    let is_chalk = matches!(state.route.page, Page::Chalk(_));
    match dialog {
        Dialog::Archive => html! { <ArchiveDialog {unsaved} {on_request} /> },
        Dialog::Menu => {
            let game = state.position.as_ref().and_then(Replay::game);
            let in_lab = game.and_then(|game| Page::lab_on(game.view()));
            html! { <MenuDialog {mode} {is_chalk} {in_lab} shows_odds={settings.odds} {on_request} /> }
        }
        Dialog::Rules => html! { <RulesDialog {rules} {is_chalk} /> },
        Dialog::Caves => html! { <CavesDialog {mode} {unfinished_days} {feedback} {on_request} /> },
        Dialog::Settings => {
            html! { <SettingsDialog {settings} {feedback} {on_request} {on_import} /> }
        }
        Dialog::Record => html! {
            if let Some(order) = record {
                <RecordDialog {order} {feedback} {on_request} />
            }
        },
    }
}
