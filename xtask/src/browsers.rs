//! Finds the browsers that tests play in, and installs them where that needs no password.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::node;
use crate::shell::{self, Run, step};

const INSTALL_LIMIT: Duration = Duration::from_secs(300);

/// Tells a script where Chromium is.
pub fn provide_chromium(script: &mut Command) -> Result<()> {
    let chromium = find_or_install("chromium", &["chromium"]).or_else(download_chromium).context(
        "Chromium was not found and could not be installed. Install Chromium or Chrome, and put \
         it on PATH or its full path in INAROW_CHROMIUM.",
    )?;
    script.env("INAROW_CHROMIUM", chromium);
    Ok(())
}

/// Tells the tests where Firefox and WebKit are. Tests that need a missing one report a skip.
pub fn provide_others(tests: &mut Command) {
    let others: [(&str, &[&str]); 2] = [("firefox", &["firefox-esr"]), ("webkit", &["webkit2gtk-driver", "xvfb"])];
    for (browser, debian_packages) in others {
        let setting = format!("INAROW_{}", browser.to_uppercase());
        match find_or_install(browser, debian_packages) {
            Some(path) => _ = tests.env(setting, path),
            None => step(&format!("No {browser} on PATH or in {setting}; its tests will be skipped")),
        }
    }
}

fn find_or_install(browser: &str, debian_packages: &[&str]) -> Option<PathBuf> {
    find(browser).or_else(|| {
        shell::which(&["apt-get"])?;
        step(&format!("No {browser} found; trying apt-get install {}", debian_packages.join(" ")));
        apt_get(&["update"]);
        apt_get(&[&["install", "--yes", "--no-install-recommends"], debian_packages].concat());
        find(browser)
    })
}

fn find(browser: &str) -> Option<PathBuf> {
    let path = node::script("browsers").arg(browser).read().ok()?;
    (!path.is_empty()).then(|| path.into())
}

fn apt_get(args: &[&str]) -> bool {
    let is_root = Command::new("id").arg("-u").read().is_ok_and(|id| id == "0");
    let mut command = Command::new(if is_root { "apt-get" } else { "sudo" });
    if !is_root {
        command.args(["--non-interactive", "apt-get"]);
    }
    command.args(args).env("DEBIAN_FRONTEND", "noninteractive").succeeds_within(INSTALL_LIMIT)
}

fn download_chromium() -> Option<PathBuf> {
    step("No chromium found; asking Playwright to download one");
    node::tool("playwright-core/cli.js").args(["install", "chromium", "--no-shell"]).succeeds_within(INSTALL_LIMIT);
    find("chromium")
}
