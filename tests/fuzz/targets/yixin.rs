#![cfg_attr(fuzzing, no_main)]

inarow_fuzz::target!(|bytes| inarow::fuzz::check_file(b"15\n", bytes));
