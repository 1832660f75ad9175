//! A grade: the mean, what was given up and why, and how others do in the same caves.

use yew::prelude::*;

use crate::classroom::workshop::{Caves, Flaw, ScriptGrade, Setting};
use crate::store::Mode;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::ui::workshop::{Workshop, WorkshopInput};
use crate::web::browser::files;
use crate::web::widgets::{Button, Figure, Plot, figures, heading, note, row};
use crate::words::prose::{capitalised, count, points, tenths};

const FLAWS_SHOWN: usize = 3;
const GIVEN_UP: &str = "“Given up” adds up what these cost on average, judged by what the agent had \
    perceived. It leaves luck out, so it is not quite the gap to perfect play.";
const GIVEN_UP_ROUGHLY: &str = "“Given up” counts only the plainest mistakes in these caves, so it can \
    be far less than the gap to perfect play.";
const INVITATION: &str =
    "This Python agent plays the game, but not well. Grade it, change a line, and grade it again.";

/// The optimal agent's mean in the same caves, so that their luck is the same for both.
fn perfect(grade: &ScriptGrade) -> f64 {
    grade.rivals[0].1
}

pub fn headline(workshop: &Workshop) -> Html {
    let Some(grade) = &workshop.grade else {
        let is_new = workshop.saved.code.is_none() && workshop.fault.is_none();
        return html! { if is_new { <p>{ INVITATION }</p> } };
    };
    let mut shown = vec![
        Figure { value: tenths(grade.mean), name: "your mean" },
        Figure { value: tenths(perfect(grade)), name: "perfect play" },
    ];
    shown.extend(grade.given_up.map(|given_up| Figure {
        value: tenths(given_up),
        name: if grade.setting.caves == Caves::Uci { "given up, roughly" } else { "given up" },
    }));
    let ScriptGrade { wins, deaths, forfeits, .. } = **grade;
    let mut words = format!("{}: {wins} won, {deaths} died", count(grade.setting.games(), "game"));
    if forfeits > 0 {
        words += &format!(", {forfeits} forfeited");
    }
    match workshop.attempts_in(grade.setting)[..] {
        _ if !workshop.is_graded() => words = format!("An earlier grade. {words}"),
        [.., before, now] if now != before => {
            words +=
                &format!(". {} from {}", if now > before { "Up" } else { "Down" }, tenths(before));
        }
        _ => {}
    }
    html! {
        <div class={classes!("grade", (!workshop.is_graded()).then_some("stale"))} aria-live="polite">
            { figures(shown) }
            { note(&format!("{words}.")) }
        </div>
    }
}

pub fn details(
    grade: &ScriptGrade,
    workshop: &Workshop,
    on_input: &Callback<WorkshopInput>,
    to_shell: &Callback<Input>,
) -> Html {
    let mut parts = Vec::new();
    if !grade.flaws.is_empty() {
        parts.push(heading("Costliest mistakes"));
        parts.extend(
            grade
                .flaws
                .iter()
                .take(FLAWS_SHOWN)
                .map(|one| flaw(one, grade.setting, on_input, to_shell)),
        );
        parts.push(note(if grade.setting.caves == Caves::Uci {
            GIVEN_UP_ROUGHLY
        } else {
            GIVEN_UP
        }));
    }
    parts.extend([heading("In the same caves"), ranking(grade)]);
    if let Some(optimum) = Mode::Dealt(grade.setting.rules()).optimum() {
        parts.push(note(&format!(
            "Over all such caves, perfect play averages {}.",
            tenths(optimum)
        )));
    }
    let attempts = workshop.attempts_in(grade.setting);
    if attempts.len() > 1 {
        let lowest = attempts.iter().copied().fold(0.0, f64::min);
        let (perfect, caption) = (Some(perfect(grade)), count(attempts.len(), "attempt"));
        let plot = Plot { means: &attempts, rules: &[lowest], unit: "", perfect, caption };
        parts.extend([heading("Your attempts"), plot.view()]);
    }
    parts.push(heading("In a terminal"));
    parts.push(html! { <pre>{ grade.setting.command() }</pre> });
    if let Some(games) = grade.games.clone() {
        let on_download = Callback::from(move |()| files::download("games.csv", &games));
        parts.push(row(vec![Button::new("Download every game").quiet().sends(&on_download, ())]));
    }
    parts.into_iter().collect()
}

fn flaw(
    flaw: &Flaw,
    setting: Setting,
    on_input: &Callback<WorkshopInput>,
    to_shell: &Callback<Input>,
) -> Html {
    let review = Input::Show(Page::review_at(flaw.worst.clone(), flaw.step, setting.stakes()));
    html! {
        <div class="flaw">
            <p>{ capitalised(&flaw.kind) }<small>{ format!("{} points off the mean, from {}", tenths(flaw.cost), count(flaw.games, "game")) }</small></p>
            { note(&flaw.advice) }
            { row(vec![
                Button::new("Review the worst").sends(to_shell, review),
                Button::new("Watch it there").sends(on_input, WorkshopInput::WatchCave(flaw.worst.cave.clone(), flaw.step.unwrap_or(0))),
            ]) }
        </div>
    }
}

fn ranking(grade: &ScriptGrade) -> Html {
    let mut rows: Vec<(&str, f64)> =
        grade.rivals.iter().map(|(name, mean)| (&name[..], *mean)).collect();
    let place = rows.iter().take_while(|&&(_, mean)| mean > grade.mean).count();
    rows.insert(place, ("yours", grade.mean));
    let line = |(at, (name, mean)): (usize, (&str, f64))| {
        html! { <tr aria-current={(at == place).then_some("true")}><th scope="row">{ name }</th><td>{ points(mean) }</td></tr> }
    };
    html! { <table class="ranking"><tbody>{ for rows.into_iter().enumerate().map(line) }</tbody></table> }
}
