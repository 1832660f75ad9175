//! The page. It draws what the mid-end holds and passes on what the player does, and has no rules.

mod app;
mod browser;
mod command_line;
mod controls;
mod dialogs;
mod frame;
mod links;
mod listeners;
mod notebook;
mod shelf;
mod solver;
mod stages;
mod story;
mod table;
mod widgets;

pub use solver::serve as serve_solver;

/// Starts the page.
pub fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
    let root = browser::element("app").expect("index.html has a place for the app");
    yew::Renderer::<app::App>::with_root(root).render();
}
