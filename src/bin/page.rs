//! The page, which Trunk builds.

fn main() {
    wumpus::web::main();
}
