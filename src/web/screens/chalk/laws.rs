//! A cave's laws, which stay in sight, each with a small picture.

use yew::prelude::*;

use crate::chalk::Law;
use crate::play::ChalkSession;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::shell::Shell;
use crate::words::chalk::law;

/// Three rooms by three, each 12 units across.
const GRID: &str = "M0 0h36v36H0zM12 0v36M24 0v36M0 12h36M0 24h36";
const MASK: &str = "M2 11q8-4 16 1 8-5 16-1 0 15-10 15-4 0-6-4-2 4-6 4Q2 26 2 11M7 16q2 5 7 3-2-5-7-3M29 16q-5-2-7 3 5 2 7-3";

pub fn view(shell: &Shell, session: &ChalkSession, on_input: &Callback<Input>) -> Html {
    let knowledge = session.game.knowledge();
    let line = |law: Law| {
        let is_new = shell.summary.new_law == Some(law) && !shell.summary.offers_primer;
        let lesson = Input::Show(Page::Chalk(session.primer_on(Some(law))));
        html! {
            <div class={classes!("law", shell.focus.cites_law.then_some("cited"))} role="group" aria-label="Law">
                { picture(law) }
                <p><strong>{ law::title(law) }{ "." }</strong>{ " " }<span>{ law::text(law, &knowledge) }</span></p>
                if session.venture.lesson().is_none() {
                    <button type="button" class={if is_new { "primary" } else { "quiet" }}
                        aria-label={format!("Learn the {law} law")} onclick={on_input.reform(move |_| lesson.clone())}>
                        { "Learn" }
                    </button>
                }
            </div>
        }
    };
    knowledge.laws.iter().map(line).collect()
}

fn picture(law: Law) -> Html {
    // Rooms are counted in reading order.
    let (pits, lines): (&[u8], &str) = match law {
        Law::Apart => (&[0, 5, 6], ""),
        Law::Pairs => (&[0, 1, 5, 8], "M6 6h12M30 18v12"),
        Law::Lines => (&[1, 3, 8], "M2 6h32M18 2v32"),
        Law::Mirror => (&[0, 1, 7, 8], "M6 6l24 24"),
        Law::Chasm => (&[0, 3, 4, 2, 8], "M6 6v12h12L30 6M18 18l12 12"),
        Law::Gale => (&[1, 5], "M12 16q6 2 11-1M14 20q4 2 8-1M16 24l4-1"),
        Law::Liar => (&[], ""),
    };
    let pit = |&room: &u8| html! { <circle cx={(room % 3 * 12 + 6).to_string()} cy={(room / 3 * 12 + 6).to_string()} r="4" /> };
    html! {
        <svg viewBox="-1 -1 38 38" aria-hidden="true">
            if law == Law::Liar {
                <path class="mask" d={MASK} />
            } else {
                <path class="grid" d={GRID} /><path class="ties" d={lines} />{ for pits.iter().map(pit) }
            }
        </svg>
    }
}
