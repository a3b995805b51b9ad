//! Fits the engine to its own games.

fn main() -> std::process::ExitCode {
    inarow::train::main()
}
