//! Plays each `Motion` over the game's finished map. All of it ends invisible, so cutting it short
//! loses nothing.

mod animation;
mod drawings;
mod sound;

use std::ops::Range;

use yew::prelude::*;

use crate::ui::motion::Staging;
use crate::ui::scene::Leg;
use crate::web::browser;
use crate::web::map::{Chart, hosts};
use crate::world::Room;

#[derive(Properties, PartialEq)]
pub struct MotionsProps {
    pub staging: Staging,
    pub sound: bool,
}

#[component]
pub fn Motions(MotionsProps { staging, sound }: &MotionsProps) -> Html {
    let id = staging.motion.id;
    use_effect_with((), |()| {
        // Nobody should have to aim at a room that is still hidden.
        let listener = browser::listen("pointerdown", |_| animation::finish_all());
        move || drop(listener)
    });
    let (started, sound) = (staging.clone(), *sound);
    use_effect_with(id, move |_| start(&started, sound));
    let chart = Chart::new(staging.rules, staging.centre);
    let layers = [
        (hosts::UNDER_LAMP, drawings::veils(&staging.motion, &chart)),
        (hosts::OVER_LAMP, drawings::effects(staging, &chart).unwrap_or_default()),
        (hosts::CURTAIN, drawings::curtain(&staging.motion)),
    ];
    // Each motion has elements of its own, and so their animations start afresh.
    let lay = |(host, drawing): (&str, Html)| {
        let layer = Html::from_iter([html! { <g key={id} class="motion">{ drawing }</g> }]);
        Some(create_portal(layer, browser::element(host)?))
    };
    layers.into_iter().filter_map(lay).collect()
}

/// Sets the lamp and the arrow going, and tells the style sheet when they will arrive.
fn start(Staging { motion, rules, centre, .. }: &Staging, has_sound: bool) {
    let chart = Chart::new(*rules, *centre);
    animation::set_millis(".motion, .trace, .dead", "--arrival", motion.arrival_millis());
    animation::set_millis(
        ".opening",
        "--wave",
        motion.walk_millis() / motion.opened.len().max(1) as u32,
    );
    glide(drawings::ARROW_ID, &chart, &motion.arrow, 0..motion.arrow_millis());
    if motion.haul.is_empty() {
        glide(hosts::LAMP, &chart, &motion.walk, 0..motion.walk_millis());
    } else {
        animation::set_millis(".motion, .cell .gold", "--home", motion.haul_millis().end);
        glide(drawings::HAUL_ID, &chart, &motion.haul, motion.haul_millis());
        // The lamp waits where the shot was from, and then follows the gold.
        glide(
            hosts::LAMP,
            &chart,
            &[&motion.arrow[..1], &motion.haul].concat(),
            motion.haul_millis(),
        );
    }
    let cues = motion.cues();
    if has_sound && !cues.is_empty() {
        sound::play(cues);
    }
}

/// It waits in the first room until `millis` begin. Across a wrapping edge it goes out on one side and comes in on the other.
fn glide(id: &str, chart: &Chart, rooms: &[Room], millis: Range<u32>) {
    let Some((&first, rest)) = rooms.split_first() else { return animation::stop(id) };
    let (mut frames, wait) = (Vec::new(), f64::from(millis.start) / f64::from(millis.end.max(1)));
    for (at, leg) in Leg::along(first, rest).into_iter().enumerate() {
        let stretches = chart.stretches(leg);
        for (part, (from, to)) in stretches.iter().enumerate() {
            let heading = f64::from(to.y - from.y).atan2((to.x - from.x).into()).to_degrees();
            let turn = if id == drawings::ARROW_ID { heading as i32 } else { 0 };
            for (end, spot) in [from, to].into_iter().enumerate() {
                let legs_done = at as f64 + (part + end) as f64 / stretches.len() as f64;
                frames.push(animation::Frame {
                    share: (wait + (1.0 - wait) * legs_done / rest.len() as f64).min(1.0),
                    transform: format!("translate({}px,{}px) rotate({turn}deg)", spot.x, spot.y),
                });
            }
        }
    }
    if let Some(first) = frames.first().filter(|_| millis.start > 0) {
        frames.insert(0, animation::Frame { share: 0.0, transform: first.transform.clone() });
    }
    animation::play(id, &frames, millis.end);
}
