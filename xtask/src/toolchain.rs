//! Finds or installs a Rust toolchain that can build for wasm.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::shell::{self, Run, step};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION: &str = "1.96.0";
/// Where rustup's server is out of reach, it retries for minutes.
const RUSTUP_LIMIT: Duration = Duration::from_secs(45);

/// A Cargo command whose compiler has the wasm target.
pub fn wasm_cargo() -> Result<Command> {
    static INSTALLING: Mutex<()> = Mutex::new(());
    let _turn = INSTALLING.lock();
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).read()?;
    if has_wasm_target(Path::new(&sysroot)) {
        return Ok(shell::cargo());
    }
    let prefix = shell::cache_dir()?.join(format!("rust-{CONDA_RUST_VERSION}"));
    if !has_wasm_target(&conda_sysroot(&prefix)) {
        step("Rust lacks the wasm target; asking rustup for it");
        if Command::new("rustup").args(["target", "add", WASM_TARGET]).succeeds_within(RUSTUP_LIMIT) {
            return Ok(shell::cargo());
        }
        install_from_conda_forge(&prefix)?;
    }
    cargo_from(&conda_sysroot(&prefix).join("bin"))
}

fn has_wasm_target(sysroot: &Path) -> bool {
    sysroot.join("lib/rustlib").join(WASM_TARGET).join("lib").is_dir()
}

fn conda_sysroot(prefix: &Path) -> PathBuf {
    if cfg!(windows) { prefix.join("Library") } else { prefix.to_owned() }
}

fn install_from_conda_forge(prefix: &Path) -> Result<()> {
    let Some(micromamba) = shell::which(&["micromamba"]) else {
        bail!(
            "Rust's {WASM_TARGET} target is missing, and rustup did not add it.\n\
             Run `rustup target add {WASM_TARGET}`, or install your system's package for that \
             target, or put micromamba on PATH. Then run this command again."
        );
    };
    step(&format!(
        "rustup did not add it; installing Rust {CONDA_RUST_VERSION} from conda-forge into {} \
         (about 2 GB)",
        prefix.display()
    ));
    Command::new(micromamba)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(prefix)
        .arg(format!("rust={CONDA_RUST_VERSION}"))
        .arg(format!("rust-std-{WASM_TARGET}={CONDA_RUST_VERSION}"))
        .run()
}

/// That Cargo finds its own compiler and linker only when `bin` comes first on `PATH`.
fn cargo_from(bin: &Path) -> Result<Command> {
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(std::iter::once(bin.to_owned()).chain(env::split_paths(&path)))
        .context("the cache folder's name cannot go on PATH")?;
    let mut cargo = shell::without_package_variables(Command::new(bin.join("cargo")));
    cargo.env("PATH", path);
    for name in ["CARGO", "RUSTC", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
        cargo.env_remove(name);
    }
    Ok(cargo)
}
