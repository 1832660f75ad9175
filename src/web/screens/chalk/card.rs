//! The card that a chalk cave ends on.

use yew::prelude::*;

use crate::chalk::{Deduction, Effort};
use crate::play::{ChalkSession, Venture};
use crate::ui::summary::Summary;
use crate::web::widgets::calendar;
use crate::words::chalk::result;

pub fn view(session: &ChalkSession, summary: &Summary) -> Html {
    let mut footnote: Vec<String> = result::run_report(session).into_iter().collect();
    match session.venture {
        Venture::Puzzle(day) => {
            footnote.push(result::streak(summary.streak));
            if day >= summary.today {
                footnote.push("The next puzzle opens at midnight.".into());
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
            <p>{ result::summary(session) }</p>
            <ol class="squares" aria-label="Deductions">{ for session.game.deductions().iter().map(square) }</ol>
            if !summary.week.is_empty() {
                { calendar::week(&summary.week) }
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
