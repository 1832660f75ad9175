//! The card that a chalk cave ends on.

use yew::prelude::*;

use super::calendar;
use crate::chalk::{Deduction, Effort};
use crate::play::chalk::{ChalkSession, Venture};
use crate::story::chalk::result;
use crate::ui::chalk::Standing;

pub fn view(session: &ChalkSession, standing: &Standing) -> Html {
    let mut footnote: Vec<String> = result::run_report(session).into_iter().collect();
    match session.venture {
        Venture::Puzzle(day) => {
            footnote.push(result::streak(standing.streak));
            if day >= standing.today {
                footnote.push("The next puzzle opens at midnight.".into());
            }
        }
        Venture::Floor { .. } if standing.best_floor > 0 => {
            footnote.push(format!("Your best is floor {}.", standing.best_floor));
        }
        _ => {}
    }
    let mood = if session.view().won() { "won" } else { "died" };
    let card = html! {
        <section key="card" class={classes!("card", "chalked", mood)} aria-label="Result" tabindex="0">
            <h2>{ result::headline(session) }</h2>
            <p>{ result::summary(session) }</p>
            <ol class="squares" aria-label="Deductions">{ for session.game.deductions().iter().map(square) }</ol>
            if !standing.week.is_empty() {
                { calendar::week(&standing.week) }
            }
            <small>{ footnote.join(" ") }</small>
        </section>
    };
    Html::from_iter([card])
}

fn square(deduction: &Deduction) -> Html {
    let (class, sign) = match deduction.effort {
        Effort::Clean => ("clean", ""),
        Effort::Helped => ("helped", "?"),
        Effort::Slipped => ("slipped", "×"),
    };
    html! { <li {class} aria-label={class}>{ sign }</li> }
}
