//! The card that a chalk cave ends on.

use yew::prelude::*;

use crate::chalk::Effort;
use crate::play::{ChalkSession, Venture};
use crate::ui::summary::Summary;
use crate::web::widgets::calendar;
use crate::words::chalk::{names, result, sharing};
use crate::words::prose::capitalised;

pub fn view(session: &ChalkSession, summary: &Summary) -> Html {
    let mut footnote: Vec<String> = result::run_report(session).into_iter().collect();
    match session.venture {
        Venture::Puzzle(day) => {
            footnote.push(result::streak(summary.streak));
            if day >= summary.today {
                footnote.push(result::tomorrow(day));
            }
        }
        Venture::Floor { .. } if summary.best_floor > 0 => {
            footnote.push(format!("Your best is floor {}.", summary.best_floor));
        }
        _ => {}
    }
    let mood = if session.view().won() { "won" } else { "died" };
    let card = html! {
        <section key="card" class={classes!("card", "chalked", mood)} aria-label="Result" tabindex="0">
            <h2>{ result::headline(session) }</h2>
            if let Venture::Puzzle(day) = session.venture {
                <p class="quarry">{ capitalised(&names::quarry(day)) }</p>
            }
            <p>{ result::summary(session) }</p>
            { squares("Deductions", session.game.deductions().iter().map(|step| step.effort)) }
            if let Some((ours, rival)) = &summary.duel {
                { squares("Your friend’s deductions", rival.steps.iter().copied()) }
                <p>{ format!("{} {}", sharing::to_beat(rival), sharing::verdict(ours, rival)) }</p>
            } else if !summary.week.is_empty() {
                { calendar::week(&summary.week) }
            }
            <small>{ footnote.join(" ") }</small>
        </section>
    };
    Html::from_iter([card])
}

fn squares(label: &'static str, steps: impl Iterator<Item = Effort>) -> Html {
    html! { <ol class="squares" aria-label={label}>{ for steps.map(square) }</ol> }
}

fn square(effort: Effort) -> Html {
    let (class, sign) = match effort {
        Effort::Clean => ("clean", ""),
        Effort::Helped => ("helped", "?"),
        Effort::Slipped => ("slipped", "×"),
    };
    html! { <li {class} aria-label={class}>{ sign }</li> }
}
