#![cfg_attr(fuzzing, no_main)]

inarow_fuzz::target!(inarow::fuzz::check_link);
