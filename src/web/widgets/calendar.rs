//! Days, drawn by how their puzzles went.

use yew::prelude::*;

use crate::store::DayStatus;
use crate::ui::chalk::Week;
use crate::words::chalk::result;
use crate::words::prose;

pub fn class(status: DayStatus) -> &'static str {
    match status {
        DayStatus::Closed => "day closed",
        DayStatus::Untried => "day",
        DayStatus::Unfinished => "day unfinished",
        DayStatus::Solved(solved) if solved.on_time => "day solved",
        DayStatus::Solved(_) => "day belated",
    }
}

/// “Monday 21 December, solved with no slips, no hints”.
pub fn spoken(day: i32, status: DayStatus) -> String {
    let how = match status {
        DayStatus::Closed => "no puzzle".into(),
        DayStatus::Untried => "not tried".into(),
        DayStatus::Unfinished => "unfinished".into(),
        DayStatus::Solved(solved) => format!(
            "solved{} with {}",
            if solved.on_time { "" } else { " later" },
            result::blemishes(solved.slips, solved.hints)
        ),
    };
    format!("{} {}, {how}", result::weekday(day), prose::date(day))
}

pub fn week(week: &Week) -> Html {
    let disc = |&(day, status): &(i32, DayStatus)| {
        html! { <li class={class(status)} aria-label={spoken(day, status)}>{ &result::weekday(day)[..1] }</li> }
    };
    html! { <ol class="week" aria-label="This week">{ for week.iter().map(disc) }</ol> }
}
