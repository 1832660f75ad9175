//! The terminal program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    wumpus::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
