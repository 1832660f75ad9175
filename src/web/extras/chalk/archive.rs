//! The calendar of earlier puzzles.

use yew::prelude::*;

use super::calendar;
use crate::deal::daily;
use crate::play::chalk::{Calendar, DayStatus, Destination};
use crate::play::store::{Store, Unsaved};
use crate::story::chalk::result;
use crate::text::prose;
use crate::ui::chalk::Archive;
use crate::ui::extras::ScreenRequest;
use crate::ui::route::Page;
use crate::web::browser::{self, storage};
use crate::web::widgets::{Button, Figure, figures, group, heading, note, row};

const LEGEND: &str = "Puzzles grow harder from Monday to Sunday. A filled day was solved on time, a ringed \
    one later, and a dashed one is unfinished. Only those on time make a streak.";

#[derive(Properties, PartialEq)]
pub struct ArchiveProps {
    pub unsaved: Unsaved,
    pub on_request: Callback<ScreenRequest>,
}

#[component]
pub fn ArchiveDialog(ArchiveProps { unsaved, on_request }: &ArchiveProps) -> Html {
    let pages_back = use_state(|| 0);
    let archive = use_memo(*pages_back, |&pages_back| {
        let store = &mut Store::continuing(storage::local(), unsaved.clone());
        Archive::read(Calendar { store, today: browser::now().day }, pages_back)
    });
    let days: Vec<(i32, DayStatus)> = archive.weeks.concat();
    let button = |&(day, status): &(i32, DayStatus)| {
        let destination = Destination::Puzzle(daily::number(day));
        let open = ScreenRequest::Show(Page::Chalk(destination.to_string()));
        let date = prose::date(day);
        html! {
            <button type="button" class={calendar::class(status)} disabled={status == DayStatus::Closed}
                aria-label={calendar::spoken(day, status)} aria-current={(day == archive.today).then_some("date")}
                onclick={on_request.reform(move |_| open.clone())}>
                { date.split(' ').next() }
            </button>
        }
    };
    let initials =
        result::WEEKDAYS.map(|name| html! { <small aria-hidden="true">{ &name[..1] }</small> });
    let span = days.first().zip(days.last()).map(|(first, last)| {
        heading(&format!("{} to {}", prose::date(first.0), prose::date(last.0)))
    });
    let (page, on_page) = (*pages_back, Callback::from(move |page| pages_back.set(page)));
    Html::from_iter([
        figures(vec![Figure { value: archive.streak.to_string(), name: "day streak" }]),
        span.unwrap_or_default(),
        group("month", initials.into_iter().chain(days.iter().map(button)).collect()),
        row(vec![
            Button::new("Earlier").enabled(archive.has_earlier).sends(&on_page, page + 1),
            Button::new("Later").enabled(page > 0).sends(&on_page, page - 1),
        ]),
        note(LEGEND),
    ])
}
