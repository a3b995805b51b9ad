//! A build script that sets `cfg(outside_cases)` where `../shared/data` exists. That folder holds test cases from other
//! programs, and is no part of the repository. A test cannot skip itself while it runs, so those that read the folder
//! are marked as ignored when they are compiled without it.

use std::path::Path;

const FOLDER: &str = "../shared/data";

fn main() {
    if Path::new(FOLDER).is_dir() {
        println!("cargo::rustc-cfg=outside_cases");
        println!("cargo::rerun-if-changed={FOLDER}");
    } else {
        // Watching a missing path would rebuild the crate every time. After adding the folder, touch this file.
        println!("cargo::rerun-if-changed={}", file!());
    }
}
