//! The page. It draws what `ui` holds and passes on what the player does, and has no rules.

mod browser;
mod hooks;
mod map;
mod motion;
mod root;
mod screens;
mod widgets;
mod worker;

pub use worker::serve_examiner;

/// Starts the page or, in the worker that runs the same module, the analyst.
pub fn main() {
    if web_sys::window().is_none() {
        return worker::serve();
    }
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
    let place = browser::element("app").expect("index.html has a place for the game");
    yew::Renderer::<root::Root>::with_root(place).render();
}
