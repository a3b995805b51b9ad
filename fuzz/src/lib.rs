//! What the fuzz targets check. The readers are private to inarow, so their source is compiled in here.

#![allow(dead_code, unused_imports, reason = "only the readers and writers are used")]

#[path = "../../src/notation/mod.rs"]
mod notation;
#[path = "../../src/record/mod.rs"]
mod record;
#[path = "../../src/rules/mod.rs"]
mod rules;

use notation::{Assume, Format, link};
use record::Record;

/// No input panics, and whatever opens is the same after being saved and opened again.
/// `prefix` steers the input to one parser.
pub fn check_file(prefix: &[u8], bytes: &[u8]) {
    match notation::read_bytes(&[prefix, bytes].concat(), &Assume::default()) {
        Ok(reading) => reading.games.iter().take(2).for_each(check_saving),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// The input gets a valid checksum, or almost none would reach the parser.
pub fn check_link(bytes: &[u8]) {
    let code = format!("v1.{}", String::from_utf8_lossy(bytes));
    let checksum: String = link::checksum(code.as_bytes()).map(char::from).iter().collect();
    if let Ok(record) = link::decode(&(code + &checksum)) {
        check_saving(&record);
    }
}

fn check_saving(record: &Record) {
    let code = link::encode(record);
    assert_eq!(link::encode(&link::decode(&code).unwrap()), code);
    let rules = record.rules();
    let size = Some((rules.width(), rules.height()));
    let assume = Assume { rule: Some(rules.rule()), size, run: Some(rules.run()), prefer: None };
    for format in [Format::Sgf, Format::Psq, Format::Moves] {
        let Some(text) = notation::write(record, format).ok().filter(|text| !text.is_empty()) else { continue };
        let again = &notation::read(&text, &assume).unwrap().games[0];
        assert_eq!(again.main_line(), record.main_line());
        assert!(format != Format::Sgf || again.node_count() == record.node_count());
    }
}
