//! Long work on the main thread, with the page's own work let in between its batches.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;

/// Dropping it stops the work.
pub struct Batches(Rc<Cell<Option<Interval>>>);

impl Batches {
    /// Calls `advance` until it has a result for `on_done`.
    pub fn run<T>(
        mut advance: impl FnMut() -> Option<T> + 'static,
        on_done: impl Fn(T) + 'static,
    ) -> Self {
        let timer = Rc::new(Cell::new(None));
        let running = timer.clone();
        timer.set(Some(Interval::new(0, move || {
            if let Some(result) = advance() {
                running.take();
                on_done(result);
            }
        })));
        Self(timer)
    }
}

impl Drop for Batches {
    fn drop(&mut self) {
        self.0.take();
    }
}
