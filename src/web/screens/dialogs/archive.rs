//! The calendar of earlier puzzles.

use yew::prelude::*;

use crate::chalk::ChalkOrder;
use crate::play::Destination;
use crate::store::DayStatus;
use crate::ui::chalk::Archive;
use crate::ui::input::Input;
use crate::ui::route::Page;
use crate::web::widgets::{Button, Figure, calendar, figures, group, heading, note, row};
use crate::words::chalk::result;
use crate::words::prose;
use crate::world::days;

const LEGEND: &str = "Puzzles grow harder from Monday to Sunday. A filled day was solved on time, a framed \
    one later, and a dashed one is unfinished. Only those on time make a streak.";

pub fn view(archive: &Archive, on_input: &Callback<Input>) -> Html {
    let days: Vec<(i32, DayStatus)> = archive.weeks.concat();
    let button = |&(day, status): &(i32, DayStatus)| {
        let destination = Destination::Puzzle(days::number(day));
        let open = Input::Show(Page::Chalk(destination));
        let date = prose::date(day);
        html! {
            <button type="button" class={calendar::class(status)} disabled={status == DayStatus::Closed}
                aria-label={calendar::spoken(day, status)} aria-current={(day == archive.today).then_some("date")}
                onclick={on_input.reform(move |_| open.clone())}>
                { date.split(' ').next() }
                <small>{ short_laws(day, status) }</small>
            </button>
        }
    };
    let initials =
        result::WEEKDAYS.map(|name| html! { <small aria-hidden="true">{ &name[..1] }</small> });
    let span = days.first().zip(days.last()).map(|(first, last)| {
        heading(&format!(
            "{} to {} {}",
            prose::date(first.0),
            prose::date(last.0),
            prose::year(last.0)
        ))
    });
    let page = archive.pages_back;
    Html::from_iter([
        figures(vec![Figure { value: archive.streak.to_string(), name: "day streak" }]),
        span.unwrap_or_default(),
        group("month", initials.into_iter().chain(days.iter().map(button)).collect()),
        row(vec![
            Button::new("Earlier")
                .enabled(archive.has_earlier)
                .sends(on_input, Input::TurnArchive(page + 1)),
            Button::new("Later").enabled(page > 0).sends(on_input, Input::TurnArchive(page - 1)),
        ]),
        note(LEGEND),
    ])
}

/// An unfinished day may be a cave from before the laws.
fn short_laws(day: i32, status: DayStatus) -> String {
    let laws = match status {
        DayStatus::Untried => ChalkOrder::puzzle(day).laws(),
        DayStatus::Solved(solved) => solved.hunt.unwrap_or_default(),
        DayStatus::Closed | DayStatus::Unfinished => return String::new(),
    };
    match Vec::from(laws)[..] {
        [] => String::new(),
        [law] => law.to_string(),
        _ => "two".into(),
    }
}
