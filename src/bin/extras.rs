//! Every screen but the game's own, which Trunk builds and the page fetches once play has begun.

fn main() {
    wumpus::web::start_extras();
}
