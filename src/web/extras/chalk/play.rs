//! A chalk cave in play: the map, the clues and the story.

use yew::prelude::*;

use super::controls::Controls;
use super::{annotations, card, clues};
use crate::play::chalk::{ChalkSession, FLAMES, Venture};
use crate::play::store::Notice;
use crate::story::chalk::result;
use crate::text::Mark;
use crate::text::prose::count;
use crate::ui::chalk::{ChalkInput, ChalkShell};
use crate::web::browser::focus;
use crate::web::extras::motion::Motions;
use crate::web::header::supply;
use crate::web::hooks::{Key, use_keys};
use crate::web::map::Glyph;
use crate::web::play::{CommandLine, Story};
use crate::web::widgets::{group, screen};

const FLAME: &str = "M12 2q1 5 4.5 8.5T19 16a7 6.5 0 0 1-14 0q0-3 3-6 0 3 2 4-1-7 2-12z";

pub struct Play<'a> {
    pub shell: &'a ChalkShell,
    pub session: &'a ChalkSession,
    pub notice: Option<&'a Notice>,
    pub copied: bool,
    pub sound: bool,
    pub on_input: &'a Callback<ChalkInput>,
}

impl Play<'_> {
    pub fn view(&self) -> Html {
        let Self { shell, session, copied, sound, on_input, .. } = *self;
        let has_card = session.is_over()
            && shell.focus.imagined.is_none()
            && !matches!(session.venture, Venture::Lesson(_));
        let board = if has_card {
            card::view(session, &shell.standing)
        } else {
            clues::view(session, &shell.focus, on_input)
        };
        let side = html! {
            <>
                { self.strip() }
                { board }
                <Story transcript={shell.transcript.clone()} />
                <CommandLine history={shell.standing.history.clone()} suggestion={self.suggestion()}
                    on_line={on_input.reform(ChalkInput::Type)} />
                { Controls { shell, session, copied, on_input }.view() }
            </>
        };
        let class =
            if shell.focus.imagined.is_some() { "chalk-cave imagining" } else { "chalk-cave" };
        let on_touch = on_input.reform(|(room, touch)| ChalkInput::Touch(room, touch));
        html! {
            <>
                { screen(class, annotations::map(shell.map(session), on_touch), side) }
                <Motions staging={shell.staging(session.view())} {sound} />
                <Keys on_escape={on_input.reform(|()| ChalkInput::ThinkAgain)} />
            </>
        }
    }

    /// What is left to find, which cave this is, and how it is going.
    fn strip(&self) -> Html {
        let (session, view) = (self.session, self.session.view());
        let pits = session.game.knowledge().pit_count();
        let marked = (session.notes.rooms_marked(Mark::Pit) - view.visited()).len();
        let pits = match marked {
            0 => count(pits, "pit"),
            _ => format!("{marked} of {}", count(pits, "pit")),
        };
        let arrow = if view.arrows() > 0 { "1 arrow" } else { "shot" };
        let supplies = vec![supply(Glyph::Pit, pits), supply(Glyph::Arrow, arrow.into())];
        html! {
            <div class="strip">
                { group("supplies", supplies) }
                <p>
                    <span>{ result::title(session.venture) }</span>
                    if let Some(flames) = session.flames() {
                        { lamp(flames) }
                    } else if session.game.slips() > 0 {
                        <span class="slips">{ count(session.game.slips(), "slip") }</span>
                    }
                </p>
                if let Some(notice) = self.notice {
                    <p class="notice" role="status">{ notice.to_string() }</p>
                }
            </div>
        }
    }

    fn suggestion(&self) -> &'static str {
        let view = self.session.view();
        if self.shell.midend.is_asking() {
            "yes or no"
        } else if self.session.is_over() {
            "Enter to go on"
        } else if view.senses().glitter {
            "try “take the gold”"
        } else if view.has_gold() {
            "try “go home and climb”"
        } else {
            "name a safe room"
        }
    }
}

fn lamp(flames: usize) -> Html {
    let flame = |at: usize| {
        html! { <svg viewBox="0 0 24 24" class={if at < flames { "burning" } else { "out" }}><path d={FLAME} /></svg> }
    };
    html! { <span class="flames" role="img" aria-label={count(flames, "flame")}>{ for (0..FLAMES).map(flame) }</span> }
}

#[derive(Properties, PartialEq)]
struct KeysProps {
    on_escape: Callback<()>,
}

#[component]
fn Keys(props: &KeysProps) -> Html {
    let on_escape = props.on_escape.clone();
    use_keys(Callback::from(move |key| match key {
        Key::Escape => on_escape.emit(()),
        Key::Character => drop(focus::move_to(focus::COMMAND_LINE)),
    }));
    Html::default()
}
