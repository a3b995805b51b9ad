//! The engine behind the Gomocup protocol, on standard input and output.

fn main() -> std::process::ExitCode {
    inarow::cli::protocol::main()
}
