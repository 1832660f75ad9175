//! The running average, as a line.

use std::fmt::Write;

use yew::prelude::*;

use crate::text::prose::{count, points};
use crate::web::widgets::svg::{path, text};

const LEFT: i32 = 50;
const WIDTH: i32 = 340;
const TOP: i32 = 12;
const HEIGHT: i32 = 130;

/// `scores` are percentages if the game is `by_wins`, else points.
pub fn running_average(scores: &[i32], by_wins: bool, optimum: Option<f64>) -> Html {
    let mut sum = 0.0;
    let mean = |(&score, games): (&i32, u32)| {
        sum += f64::from(score);
        sum / f64::from(games)
    };
    let means: Vec<f64> = scores.iter().zip(1..).map(mean).collect();
    let (low, high) = match means.iter().any(|&mean| mean < 0.0) {
        _ if by_wins => (0.0, 100.0),
        true => (-1000.0, 1000.0),
        false => (0.0, 1000.0),
    };
    let y = |value: f64| TOP + ((high - value.max(low)) / (high - low) * f64::from(HEIGHT)) as i32;
    let mut parts = Vec::new();
    let rule =
        |class: &'static str, value: f64| path(class, format!("M{LEFT} {}h{WIDTH}", y(value)));
    for value in [low, (low + high) / 2.0, high] {
        let label = points(value) + if by_wins { "%" } else { "" };
        parts.extend([rule("rule", value), text("tick", LEFT - 8, y(value), &label)]);
    }
    let (last, steps) = (means.len() - 1, (means.len() - 1).clamp(1, WIDTH as usize));
    let mut line = String::from("M");
    for step in 0..=steps {
        write!(
            line,
            "{} {} ",
            LEFT + WIDTH * step as i32 / steps as i32,
            y(means[last * step / steps])
        )
        .ok();
    }
    let games = count(means.len(), "game");
    parts.extend([
        path("mean", line),
        text("tick", LEFT + WIDTH, TOP + HEIGHT + 16, &format!("running average over {games}")),
    ]);
    if let Some(optimum) = optimum {
        let label = format!("perfect play {}", points(optimum));
        parts
            .extend([rule("optimum", optimum), text("tick", LEFT + WIDTH, y(optimum) - 9, &label)]);
    }
    let label = format!(
        "Running average over {games}, from {} to {}",
        points(means[0]),
        points(means[last])
    );
    html! { <svg class="plot" viewBox="0 0 396 168" role="img" aria-label={label}>{ for parts }</svg> }
}
