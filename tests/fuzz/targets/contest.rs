#![cfg_attr(fuzzing, no_main)]

inarow_fuzz::target!(|bytes| inarow::fuzz::check_file(b"{[C5]", bytes));
