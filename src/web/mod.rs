//! The page. It draws what `ui` holds and passes on what the player does, and has no rules.

mod browser;
mod extras;
mod extras_host;
mod header;
mod hooks;
mod map;
mod play;
mod root;
mod widgets;
mod worker;

pub use worker::{serve as serve_analyst, serve_examiner};

/// Starts the page.
pub fn main() {
    report_panics();
    let place = browser::element("game").expect("index.html has a place for the game");
    yew::Renderer::<root::Root>::with_root(place).render();
}

/// Starts the other screens' program, which shows nothing until the page tells it to.
pub fn start_extras() {
    report_panics();
    extras::start();
}

fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
}
