//! Whatever a file holds is kept, or named in a notice.

use super::{game, moves, notices, reading};
use crate::notation::{Format, link, losses, write};
use crate::record::{NodeId, Record, Visit};
use crate::rules::Rule;
use crate::test_support::outside_bytes;

const ANNOTATED_SGF: &str = include_str!("../../../tests/fixtures/formats/annotated.sgf");
const LINK_V2: &str = include_str!("../../../tests/fixtures/formats/v2.link");

fn saved(text: &str) -> String {
    write(&game(text), Format::Sgf).unwrap()
}

#[test]
fn an_annotated_record_and_version_2_of_the_link_stay_readable() {
    assert_eq!(saved(ANNOTATED_SGF), ANNOTATED_SGF.replace('\r', ""));
    assert_eq!(link::encode(&game(ANNOTATED_SGF)), LINK_V2.trim());
    assert_eq!(game(LINK_V2), game(ANNOTATED_SGF));
}

#[test]
fn results_details_and_unknown_properties_are_kept() {
    for property in ["RE[0]", "RE[B+]", "RE[B+F]", "RE[W+1]", "RE[Void]", "BR[3d]", "DT[2020]", "5A[gg][ii]", "KM[\\]]"]
    {
        assert!(saved(&format!("(;{property};B[hh])")).contains(property), "{property}");
    }
    assert!(saved("(;RE[w+Resign];B[hh])").contains("RE[W+R]"));
    assert!(saved("(;B[hh];XY[1];C[a]XY[2]L[aa][bb]CR[cc:cd])").contains("C[a]LB[aa:a][bb:b]CR[cc][cd]XY[1][2]"));
    assert_eq!(notices("(;RU[renju]SZ[9];B[aa]LB[zz:far][?]TR[jj])"), ["notes-left-out"]);
    for (moves, is_lost) in [
        ("B[hh]TR[hh]SQ[hh]", true),
        ("B[hh]LB[aa:X][aa:Y]", true),
        ("B[hh](;W[ig]LB[aa:X];B[aa])(;W[ig]LB[aa:Y];B[bb])", true),
        ("B[hh](;W[ig]LB[aa:X]TR[bb];B[aa])(;W[ig]LB[aa:X]TR[bb];B[bb])", false),
    ] {
        assert_eq!(notices(format!("(;RU[renju];{moves})")).contains(&"notes-left-out"), is_lost, "{moves}");
    }
}

#[test]
fn the_rule_is_read_from_a_number_or_from_other_words() {
    for (words, rule, notice) in [
        ("4", Rule::Renju, None),
        ("1", Rule::Standard, None),
        ("0", Rule::Freestyle, None),
        ("9", Rule::CaroExact, None),
        ("Freestyle Swap2", Rule::Freestyle, Some("rule-read-as")),
        ("Gomoku Swap2", Rule::Standard, Some("rule-read-as")),
        ("Soosyrv-8", Rule::Renju, Some("rule-read-as")),
        ("Japanese", Rule::Freestyle, Some("rule-read-as")),
    ] {
        let text = format!("(;RU[{words}];B[hh])");
        assert_eq!((game(&text).rules().rule(), notices(&text).pop()), (rule, notice), "{words}");
        assert_eq!(saved(&text).contains(&format!("RUO[{words}]")), notice.is_some());
    }
}

#[test]
fn set_up_stones_belong_to_their_own_variation() {
    for (text, kept) in [
        ("(;RU[caro](;AB[aa]C[first])(;AB[oo]C[second]))", "(;RU[caro]AB[aa]C[first])"),
        ("(;RU[caro](;AB[aa];W[bb])(;B[oo];W[cc]))", "(;RU[caro]AB[aa];W[bb])"),
        ("(;RU[caro](;B[aa])(;AB[oo];W[cc]))", "(;RU[caro];B[aa])"),
    ] {
        assert_eq!((game(text), notices(text)), (game(kept), vec!["set-ups-left-out"]), "{text}");
    }
    assert_eq!(moves("(;;AB[aa](;W[bb])(;W[cc]))"), "b14");
}

#[test]
fn a_format_names_what_it_leaves_out() {
    let lost = |text: &str, format| losses(&game(text), format).iter().map(|loss| loss.0).collect::<Vec<_>>().join(" ");
    let all = "rule variations comments labels marks lines move-marks title players ranks event date result properties";
    assert_eq!(lost(ANNOTATED_SGF, Format::Moves), all);
    assert_eq!(lost(ANNOTATED_SGF, Format::Psq), all.replace("players ", ""));
    assert_eq!(lost(ANNOTATED_SGF, Format::Sgf), "");
    assert_eq!(lost("h8 i9", Format::Moves), "");
    assert_eq!(lost("(;SZ[9];B[aa])", Format::Moves), "size");
}

fn labels(record: &Record) -> Vec<&str> {
    let nodes = record.walk().filter_map(|visit| if let Visit::Node { id, .. } = visit { Some(id) } else { None });
    let all = std::iter::once(NodeId::ROOT).chain(nodes).flat_map(|id| &record.notes(id).labels);
    all.map(|(_, text)| text.as_str()).collect()
}

#[test]
#[cfg_attr(not(outside_cases), ignore = "../shared is absent")]
fn outside_records_keep_their_labels_whatever_encoding_they_declare() {
    let open = |name: &str| reading(outside_bytes(&format!("records/sgf/lfz-{name}.sgf"))).games.remove(0);
    assert_eq!(labels(&open("03")), ["天元", "直", "丘"]);
    for (name, words) in [("02", "黑"), ("05", "Ψһ"), ("06", "浙江五子教室")] {
        let games = reading(outside_bytes(&format!("records/sgf/lfz-{name}.sgf"))).games;
        assert!(games.iter().any(|game| write(game, Format::Sgf).unwrap().contains(words)), "{name}");
    }
    let bytes = outside_bytes("records/sgf/lfz-02.sgf");
    let text = encoding_rs::GBK.decode(&bytes).0;
    let is_label = |value: &&str| value.as_bytes().get(2) == Some(&b':') && value.as_bytes()[0].is_ascii_lowercase();
    assert_eq!(labels(&open("02")).len(), text.split('[').filter(is_label).count());
}
