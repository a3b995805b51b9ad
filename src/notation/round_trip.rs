//! What must hold for any input. The tests here and the fuzz targets in `tests/fuzz` both check it.

use super::{Assume, Format, link, read, read_bytes, write};
use crate::record::Record;

/// No input panics, and whatever opens is the same after being saved and opened again.
/// `prefix` steers the input to one parser.
pub fn check_file(prefix: &[u8], bytes: &[u8]) {
    match read_bytes(&[prefix, bytes].concat(), &Assume::default()) {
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
        let Some(text) = write(record, format).ok().filter(|text| !text.is_empty()) else { continue };
        let again = &read(&text, &assume).unwrap().games[0];
        assert_eq!(again.main_line(), record.main_line());
        assert!(format != Format::Sgf || again.node_count() == record.node_count());
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::option;
    use proptest::prelude::{Strategy, any, proptest};
    use proptest::sample::{Index, select};

    use super::{Assume, Format, check_file, check_link, check_saving, link, read_bytes, write};
    use crate::record::{Forfeit, NodeId, Record};
    use crate::rules::{Ending, Game, Move, Player, Point, Rule, Rules};
    use crate::test_support::seeded_cases;

    /// Text made of these pieces.
    fn text(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
        vec(select(pieces), 0..=most).prop_map(|pieces| pieces.concat())
    }

    /// A name or a comment, which is often empty and otherwise full of what the formats must escape.
    fn awkward_text() -> impl Strategy<Value = String> {
        let pieces = &["]", "\\", "[", "(;", ")", "a\nb", "<b>", "天", "😀", "x y", ":", "\0"];
        option::of(text(pieces, 5)).prop_map(Option::unwrap_or_default)
    }

    /// Half of these are an empty board, which is all that a move list or psq can start from.
    fn start() -> impl Strategy<Value = Game> {
        let rules = (Rules::SIDES, Rules::SIDES, Rules::RUNS, select(&Rule::ALL))
            .prop_filter_map("no such game", |(width, height, run, rule)| Rules::new(width, height, run, rule).ok());
        let set_up = option::of((vec(any::<Index>(), 0..4), vec(any::<Index>(), 0..4), select(&Player::BOTH)));
        (rules, set_up).prop_filter_map("two stones on one point", |(rules, set_up)| {
            let Some((x, o, to_move)) = set_up else { return Some(Game::new(rules)) };
            let [x, o] = [x, o].map(|stones| stones.iter().map(|index| point(rules, *index)).collect::<Vec<_>>());
            Game::with_stones(rules, &x, &o, to_move).ok()
        })
    }

    fn point(rules: Rules, index: Index) -> Point {
        rules.point_at(index.index(rules.area())).unwrap()
    }

    fn record() -> impl Strategy<Value = Record> {
        // A node follows the latest one unless it names a fork, and is a pass unless it names a point.
        let node = (option::weighted(0.2, any::<Index>()), option::weighted(0.975, any::<Index>()), awkward_text());
        let forfeit = (select(&Player::BOTH), select(&[Ending::Resignation, Ending::Time]))
            .prop_map(|(winner, by)| Forfeit { winner, by });
        let texts = [(); 4].map(|()| awkward_text());
        (start(), vec(node, 0..80), any::<Index>(), texts, option::of(forfeit)).prop_map(
            |(start, nodes, main_line, [comment, title, x, o], forfeit)| {
                let mut record = Record::new(&start);
                record.notes_mut(NodeId::ROOT).comment = comment;
                let mut ids = vec![NodeId::ROOT];
                for (fork, place, comment) in nodes {
                    let parent = fork.map_or(ids[ids.len() - 1], |fork| *fork.get(&ids));
                    let play = place.map_or(Move::Pass, |index| point(start.rules(), index).into());
                    if record.game_at(parent).play_recorded(play).is_ok() {
                        let id = record.add(parent, play);
                        record.notes_mut(id).comment = comment;
                        ids.push(id);
                    }
                }
                record.promote(*main_line.get(&ids));
                let is_open = record.game_at(record.line_end(NodeId::ROOT)).outcome().is_none();
                (record.info.title, record.info.players) = (title, [x, o]);
                record.info.forfeit = forfeit.filter(|_| is_open);
                record
            },
        )
    }

    const TYPED: &[&str] = &["h8", "I9", "j10", "a1", "pass", "1.", "2", " ", " ", ", ", "\n", "--", "Black:", "天"];
    const SGF: &[&str] = &[";B[hh]", ";W[ii]", ";B[]", ";W[aa]", "(", ")", "AB[cc:dd]", "SZ[9]", "C[\\]]", "RE[B+R]"];

    proptest! {
        #![proptest_config(seeded_cases(400))]

        #[test]
        fn export_then_import_gives_the_same_tree(record in record()) {
            let sgf = write(&record, Format::Sgf).unwrap();
            assert_eq!(read_bytes(sgf.as_bytes(), &Assume::default()).unwrap().games[0], record);
            assert_eq!(link::decode(&link::encode(&record)).unwrap(), record);
            check_saving(&record);
        }

        #[test]
        fn any_input_is_refused_or_survives_saving(
            typed in text(TYPED, 12),
            sgf in text(SGF, 8),
            bytes in vec(any::<u8>(), 0..24),
            code in "[A-Za-z0-9_-]{0,24}",
        ) {
            check_file(b"", typed.as_bytes());
            check_file(b"(;", format!("{sgf})").as_bytes());
            check_file(b"", &bytes);
            check_link(code.as_bytes());
        }
    }
}
