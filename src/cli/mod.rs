//! The terminal programs.

use std::process::ExitCode;

/// Runs `inarow`.
#[must_use]
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}
