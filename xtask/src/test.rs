//! `cargo xtask test`: every check and test, in parts that can also run alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::build::{self, Profile};
use crate::shell::{self, Run, step};
use crate::{browsers, node, python, toolchain};

/// No browser test should come near this; it turns a hang into a failure.
const BROWSER_TIMEOUT_MS: u32 = 300_000;

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// Run only the Rust tests, or the browser, release and package test files, whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Test the output of `build --quick`, and leave the size budget out
    #[arg(long)]
    quick: bool,
    /// Also run the exhaustive Rust tests, install from a git URL, and build the recipes with mdBook, MkDocs and Vite
    #[arg(long)]
    slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    /// rustfmt, Prettier and Ruff
    Format,
    /// Clippy, native and wasm, and rustdoc
    Clippy,
    /// The Rust tests and doctests
    Rust,
    /// TypeScript, ESLint, Ruff and mypy
    Lint,
    /// The download budget
    Size,
    /// The built CSS, JavaScript and wasm, against the oldest browsers that we name
    Compat,
    /// Games in real browsers
    Browser,
    /// What the release promised to pages, programs and stored games
    Release,
    /// The npm package and the crate, installed and played
    Package,
}

/// Runs each part even after one has failed, so that one run shows everything that is wrong.
pub fn run(options: &Options) -> Result<()> {
    let chosen = |part: &&Part| options.parts.is_empty() || options.parts.contains(part);
    let mut tester = Tester { options, dist_built: false };
    let mut summary = Vec::new();
    let mut failures = 0;
    for &part in Part::value_variants().iter().filter(chosen) {
        let name = format!("{part:?}").to_lowercase();
        step(&format!("Checking: {name}"));
        let start = Instant::now();
        let verdict = tester.check(part).map_or_else(
            |error| {
                failures += 1;
                format!("FAILED: {error:#}")
            },
            |()| "ok".to_owned(),
        );
        summary.push(format!("{name:<8} {:>4} s  {verdict}", start.elapsed().as_secs()));
    }
    eprintln!("\n{}", summary.join("\n"));
    ensure!(failures == 0, "{failures} of {} parts failed", summary.len());
    Ok(())
}

struct Tester<'a> {
    options: &'a Options,
    dist_built: bool,
}

impl Tester<'_> {
    fn check(&mut self, part: Part) -> Result<()> {
        match part {
            Part::Format => {
                node::install_packages()?;
                let rust = shell::cargo().args(["fmt", "--all", "--check"]).run();
                rust.and(node::prettier("--check").run()).and(python::format(&["--check"]))
            }
            Part::Clippy => clippy(),
            Part::Rust => self.rust_tests(),
            Part::Lint => {
                self.build_dist()?;
                let types = |project| node::tool("typescript/bin/tsc").args(["-p", project]).run();
                let eslint = node::tool("eslint/bin/eslint.js").arg("--max-warnings=0").run();
                let mut imports = node::tool("dependency-cruiser/bin/dependency-cruise.mjs");
                let imports = imports.args(["--config", "xtask/import-rules.js", "www"]).run();
                eslint.and(imports).and(types(".")).and(types("xtask")).and(python::lint())
            }
            Part::Size if self.options.quick => Ok(()),
            Part::Size => {
                self.build_dist()?;
                node::script("size").run()
            }
            Part::Compat => {
                self.build_dist()?;
                node::script("compat/check").run()
            }
            Part::Browser => {
                // Some compare the page with the terminal's program. Built this way, it is the one of the Rust tests.
                cargo_test().args(["--test", "terminal", "--no-run"]).run()?;
                self.node_tests("tests/browser")
            }
            Part::Release => self.node_tests("tests/release"),
            Part::Package => self.node_tests("tests/package"),
        }
    }

    fn rust_tests(&self) -> Result<()> {
        let tests = || {
            let mut cargo = cargo_test();
            cargo.arg("--no-fail-fast").args(&self.options.only);
            cargo
        };
        let quick = tests().run();
        if !self.options.slow {
            return quick;
        }
        // A test is ignored because it is slow, or because it reads outside cases that are absent.
        let mut slow = tests();
        slow.args(["--tests", "--", "--ignored"]);
        if !Path::new("../shared/data").is_dir() {
            slow.args(["--skip", "::outside_"]);
        }
        quick.and(slow.run())
    }

    fn build_dist(&mut self) -> Result<()> {
        if !self.dist_built {
            build::web(if self.options.quick { Profile::Quick } else { Profile::Release })?;
            self.dist_built = true;
        }
        Ok(())
    }

    fn node_tests(&mut self, folder: &str) -> Result<()> {
        let files = test_files(folder, self.options.only.as_deref().unwrap_or(""))?;
        if files.is_empty() {
            step(&format!("No test file in {folder} matches"));
            return Ok(());
        }
        self.build_dist()?;
        let mut tests = shell::without_package_variables(Command::new("node"));
        tests.env("INAROW_PROGRAM", shell::target_dir().join("debug/inarow"));
        browsers::provide_chromium(&mut tests)?;
        browsers::provide_others(&mut tests);
        tests.args(["--test", "--test-reporter=spec", "--test-concurrency=2"]);
        if self.options.slow {
            tests.env("INAROW_SLOW", "1");
        } else {
            tests.arg(format!("--test-timeout={BROWSER_TIMEOUT_MS}"));
        }
        let passed = tests.args(files).status()?.success();
        ensure!(passed, "tests in {folder} failed");
        Ok(())
    }
}

fn cargo_test() -> Command {
    let mut cargo = shell::cargo();
    cargo.args(["test", "--workspace", "--all-features", "--quiet"]);
    cargo
}

fn clippy() -> Result<()> {
    let deny = ["--", "--deny", "warnings"];
    let native =
        shell::cargo().args(["clippy", "--quiet", "--workspace", "--all-targets", "--all-features"]).args(deny).run();
    let wasm = build::BUILDS.iter().try_for_each(|build| {
        toolchain::wasm_cargo()?
            .args(["clippy", "--quiet", "--lib", "--target", toolchain::WASM_TARGET, "--features", build.features])
            .arg("--target-dir")
            .arg(build::wasm_target_dir())
            .args(deny)
            .run()
    });
    let docs =
        shell::cargo().args(["doc", "--quiet", "--lib", "--no-deps"]).env("RUSTDOCFLAGS", "--deny warnings").run();
    native.and(wasm).and(docs)
}

fn test_files(folder: &str, filter: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".test.mjs") && name.contains(filter) {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
