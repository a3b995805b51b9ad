//! A fuzz target for each parser: `cargo fuzz run --fuzz-dir tests/fuzz sgf`.

/// Makes a target of a function that checks some bytes. Built without `cargo fuzz`, the target checks the files named
/// on its command line, such as the input that made a run fail.
#[macro_export]
macro_rules! target {
    ($check:expr) => {
        const CHECK: fn(&[u8]) = $check;

        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            std::env::args_os().skip(1).try_for_each(|path| std::fs::read(path).map(|bytes| CHECK(&bytes)))
        }
    };
}
