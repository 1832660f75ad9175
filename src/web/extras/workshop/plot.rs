//! The attempts so far, as a line.

use yew::prelude::*;

use crate::text::prose::{count, points};
use crate::web::widgets::svg::{path, text};

const LEFT: i32 = 50;
const WIDTH: i32 = 336;
const TOP: i32 = 18;
const HEIGHT: i32 = 100;

/// There are at least two `means`. `perfect` is what the optimal agent scores in the same caves.
pub fn attempts(means: &[f64], perfect: f64) -> Html {
    let low = means.iter().copied().fold(0.0, f64::min);
    let high = means.iter().copied().fold(perfect.max(low + 1.0), f64::max);
    let y = |mean: f64| TOP + ((high - mean) / (high - low) * f64::from(HEIGHT)) as i32;
    let x = |at: usize| LEFT + WIDTH * at as i32 / (means.len() as i32 - 1);
    let rule = |class, mean: f64| path(class, format!("M{LEFT} {}h{WIDTH}", y(mean)));
    let places = || means.iter().enumerate().map(|(at, &mean)| format!("{} {}", x(at), y(mean)));
    let attempts = count(means.len(), "attempt");
    let label =
        format!("{attempts}, from {} to {}", points(means[0]), points(means[means.len() - 1]));
    let parts = [
        rule("rule", low),
        text("tick", LEFT - 8, y(low), &points(low)),
        rule("optimum", perfect),
        text("tick", LEFT - 8, y(perfect), &points(perfect)),
        text("tick", LEFT + WIDTH, y(perfect) - 9, "perfect play"),
        path("mean", format!("M{}", places().collect::<Vec<_>>().join(" "))),
        path("mean dots", places().map(|place| format!("M{place}h0")).collect()),
        text("tick", LEFT + WIDTH, TOP + HEIGHT + 16, &attempts),
    ];
    html! { <svg class="plot" viewBox="0 0 396 144" role="img" aria-label={label}>{ for parts }</svg> }
}
