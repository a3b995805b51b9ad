//! What must hold for any input. The tests here and the fuzz targets in `tests/fuzz` both check it.

use super::{Assume, Format, link, read, read_bytes, write};
use crate::record::Record;

/// No input panics, and whatever opens is the same after being saved and opened again.
/// `prefix` steers the input to one parser.
pub fn check_file(prefix: &[u8], bytes: &[u8]) {
    match read_bytes(&[prefix, bytes].concat(), None, &Assume::default()) {
        Ok(reading) => reading.games.iter().take(2).for_each(check_saving),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// The input gets a valid checksum, or almost none would reach the parser.
pub fn check_link(bytes: &[u8]) {
    let code = format!("v{}.{}", 1 + bytes.len() % 2, String::from_utf8_lossy(bytes));
    let checksum: String = link::checksum(code.as_bytes()).map(char::from).iter().collect();
    if let Ok(record) = link::decode(&(code + &checksum)) {
        check_saving(&record);
    }
}

fn check_saving(record: &Record) {
    let code = link::encode(record);
    // A carriage return in a comment becomes a line break in SGF, so the text settles after one trip.
    let settled = link::encode(&link::decode(&code).unwrap());
    assert_eq!(link::encode(&link::decode(&settled).unwrap()), settled);
    let rules = record.rules();
    let size = Some((rules.width(), rules.height()));
    let assume = Assume { rule: Some(rules.rule()), size, run: Some(rules.run()), ..Assume::default() };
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
    use crate::record::{Glyph, NodeId, Notes, Record, Shape, Stroke};
    use crate::rules::{Game, Move, Player, Point, Rule, Rules};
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

    /// A comment, and what is drawn: for each thing a kind, two points and a text.
    type Annotation = (String, Vec<(u8, Index, Index, String)>);

    /// Half of these have no drawing.
    fn annotation() -> impl Strategy<Value = Annotation> {
        let drawing = vec((0..14_u8, any::<Index>(), any::<Index>(), awkward_text()), 0..4);
        (awkward_text(), option::of(drawing).prop_map(Option::unwrap_or_default))
    }

    fn notes(rules: Rules, (comment, drawing): Annotation, is_plain: bool) -> Notes {
        use Glyph::{Blunder, Brilliant, Doubtful, Good, Interesting, Mistake};
        let mut notes = Notes { comment, ..Notes::default() };
        for (kind, from, to, text) in drawing.into_iter().filter(|_| !is_plain) {
            let (kind, from, to) = (usize::from(kind), point(rules, from), point(rules, to));
            match kind {
                0..4 => notes.set_mark(from, Some([Shape::Ring, Shape::Square, Shape::Triangle, Shape::Cross][kind])),
                4..10 => notes.glyph = Some([Good, Mistake, Brilliant, Blunder, Interesting, Doubtful][kind - 4]),
                10 => notes.set_label(from, text),
                11 => notes.keep(["XY", "5A"][text.len() % 2], text),
                _ => notes.lines.push(Stroke { from, to, is_arrow: kind == 12 }),
            }
        }
        notes
    }

    /// A plain record has only what version 1 of the link holds.
    fn record() -> impl Strategy<Value = Record> {
        // A node follows the latest one unless it names a fork, and is a pass unless it names a point.
        let node = (option::weighted(0.2, any::<Index>()), option::weighted(0.975, any::<Index>()), annotation());
        let result = select(&["", "B+R", "W+T", "0", "B+", "W+F", "W+1", "Void"]);
        let texts = [(); 7].map(|()| awkward_text());
        (start(), vec(node, 0..80), any::<Index>(), annotation(), texts, result, any::<bool>()).prop_map(
            |(start, nodes, main_line, first, [title, x, o, x_rank, o_rank, event, date], result, is_plain)| {
                let (mut record, rules) = (Record::new(&start), start.rules());
                *record.notes_mut(NodeId::ROOT) = notes(rules, first, is_plain);
                let mut ids = vec![NodeId::ROOT];
                for (fork, place, annotation) in nodes {
                    let parent = fork.map_or(ids[ids.len() - 1], |fork| *fork.get(&ids));
                    let play = place.map_or(Move::Pass, |index| point(rules, index).into());
                    if record.game_at(parent).play_recorded(play).is_ok() {
                        let id = record.add(parent, play);
                        *record.notes_mut(id) = notes(rules, annotation, is_plain);
                        ids.push(id);
                    }
                }
                record.promote(*main_line.get(&ids));
                let is_stated = record.result() != result && (!is_plain || result.ends_with(['R', 'T']));
                let info = &mut record.info;
                info.state_result(if is_stated { result } else { "" });
                (info.title, info.players) = (title, [x, o]);
                if !is_plain {
                    (info.ranks, info.event, info.date) = ([x_rank, o_rank], event, date);
                }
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
            assert_eq!(read_bytes(sgf.as_bytes(), None, &Assume::default()).unwrap().games[0], record);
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
