//! The page's Web Worker, which Trunk builds.

fn main() {
    wumpus::web::serve_analyst();
}
