//! Builds `dist/` and the native binaries.

use std::env;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::node;
use crate::shell::{self, Run, step};
use crate::toolchain::{self, WASM_TARGET};

const GENERATED: &str = "www/generated";
/// Functions sorted by name lie beside their likes, which gzip rewards.
const WASM_OPT_FLAGS: [&str; 4] =
    ["--gufa", "-Oz", "--one-caller-inline-max-function-size=200", "--reorder-functions-by-name"];

/// How much care goes into the wasm module.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Quick,
    Release,
    /// As `Release`, but the network uses no vectors: what the benchmark compares it with.
    PlainNetwork,
}

impl Profile {
    /// Its Cargo profile, from `.cargo/config.toml`.
    fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Release | Self::PlainNetwork => "small",
        }
    }
}

/// Writes `dist/`.
pub fn web(profile: Profile) -> Result<()> {
    bindings(profile)?;
    step("Bundling dist/");
    node::script("bundle").run()
}

/// Writes the wasm module and its JavaScript bindings to `www/generated`.
pub fn bindings(profile: Profile) -> Result<()> {
    node::install_packages()?;
    let module = compile_wasm(profile)?;

    let mut hasher = DefaultHasher::new();
    (fs::read(&module)?, include_str!("build.rs"), fs::read("package-lock.json")?).hash(&mut hasher);
    let stamp = hasher.finish().to_string();
    let stamp_file = Path::new(GENERATED).join("stamp");
    if fs::read_to_string(&stamp_file).is_ok_and(|last| last == stamp) {
        return Ok(());
    }

    let _ = fs::remove_dir_all(GENERATED);
    Bindgen::new()
        .input_path(&module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate(GENERATED)
        .context("wasm-bindgen failed")?;
    if profile != Profile::Quick {
        step("Optimising the wasm module (wasm-opt, Zopfli)");
        let bound = format!("{GENERATED}/inarow_bg.wasm");
        node::tool("binaryen/bin/wasm-opt").args([&bound, "-o", &bound]).args(WASM_OPT_FLAGS).run()?;
        node::script("compress").arg(&bound).run()?;
    }
    Ok(fs::write(stamp_file, stamp)?)
}

fn compile_wasm(profile: Profile) -> Result<PathBuf> {
    let mut cargo = toolchain::wasm_cargo()?;
    step("Compiling the wasm module");
    // Listing cdylib beside rlib in Cargo.toml would turn link-time optimisation off.
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET]);
    cargo.args(["--profile", profile.name(), "--target-dir"]).arg(wasm_target_dir());
    cargo.args(["--features", if profile == Profile::PlainNetwork { "plain-network" } else { "network" }]);
    if let Some(home) = env::home_dir() {
        // Panic messages name source files, which would publish the builder's home folder.
        let remap = format!("--remap-path-prefix={}=~", home.display());
        cargo.arg("--config").arg(format!("target.{WASM_TARGET}.rustflags=[{remap:?}]"));
    }
    cargo.run()?;
    Ok(wasm_target_dir().join(WASM_TARGET).join(profile.name()).join("inarow.wasm"))
}

/// The wasm toolchain may not be the native one, so each has a folder of its own.
pub fn wasm_target_dir() -> PathBuf {
    shell::target_dir().join("wasm")
}

/// Writes `inarow` and `pbrain-inarow` to `target/release/`.
pub fn native() -> Result<()> {
    step("Compiling the native binaries");
    shell::cargo().args(["build", "--release", "--package", "inarow", "--bins"]).run()
}
