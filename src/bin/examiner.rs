//! The workshop's Web Worker, which Trunk builds.

fn main() {
    wumpus::web::serve_examiner();
}
