//! Means, one after another, as a line.

use yew::prelude::*;

use super::svg::{path, text};
use crate::words::prose::points;

const LEFT: i32 = 50;
const WIDTH: i32 = 336;
const TOP: i32 = 18;
const HEIGHT: i32 = 124;
/// More dots than this would run together.
const MOST_DOTS: usize = 40;

pub struct Plot<'a> {
    /// There are at least two.
    pub means: &'a [f64],
    /// The values that have a rule across the plot, lowest first. Its scale spans them and `perfect`.
    pub rules: &'a [f64],
    pub unit: &'static str,
    pub perfect: Option<f64>,
    pub caption: String,
}

impl Plot<'_> {
    pub fn view(&self) -> Html {
        let Self { means, rules, unit, perfect, caption } = self;
        let (low, last) = (rules[0], means.len() - 1);
        let high = rules.iter().chain(*means).chain(perfect).copied().fold(low + 1.0, f64::max);
        let y =
            |value: f64| TOP + ((high - value.max(low)) / (high - low) * f64::from(HEIGHT)) as i32;
        let rule =
            |class: &'static str, value: f64| path(class, format!("M{LEFT} {}h{WIDTH}", y(value)));
        let mut parts = Vec::new();
        for &value in *rules {
            parts.extend([
                rule("rule", value),
                text("tick", LEFT - 8, y(value), &(points(value) + unit)),
            ]);
        }
        if let Some(perfect) = *perfect {
            let label = format!("perfect play {}", points(perfect));
            parts.extend([
                rule("optimum", perfect),
                text("tick", LEFT + WIDTH, y(perfect) - 9, &label),
            ]);
        }
        // One point to a unit of width is enough, however many games there are.
        let steps = last.min(WIDTH as usize);
        let place = |step: usize| {
            format!(
                "{} {}",
                LEFT + WIDTH * step as i32 / steps as i32,
                y(means[last * step / steps])
            )
        };
        let places: Vec<String> = (0..=steps).map(place).collect();
        parts.push(path("mean", format!("M{}", places.join(" "))));
        if means.len() <= MOST_DOTS {
            parts.push(path("mean dots", format!("M{}h0", places.join("h0M"))));
        }
        parts.push(text("tick", LEFT + WIDTH, TOP + HEIGHT + 16, caption));
        let label = format!("{caption}, from {} to {}", points(means[0]), points(means[last]));
        html! { <svg class="plot" viewBox="0 0 396 168" role="img" aria-label={label}>{ for parts }</svg> }
    }
}
