//! The terminal game and its tools.

fn main() -> std::process::ExitCode {
    inarow::cli::main()
}
