//! Edits, undo and redo, checked against a plain tree that is copied whole at every step.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof, proptest};
use proptest::sample::{Index, select};

use super::edit::{Edit, Entry, History, Symmetry};
use super::outline::OutlineItem;
use super::{Glyph, NodeId, Record, Visit};
use crate::rules::{Game, Move, Point, Rules};
use crate::test_support::seeded_cases;

#[derive(Clone, Debug, Default, PartialEq)]
struct Plain {
    comment: String,
    label: Option<Point>,
    children: Vec<(Move, Self)>,
}

impl Plain {
    fn of(record: &Record, id: NodeId) -> Self {
        let notes = record.notes(id);
        let children = record.children(id).map(|child| (record.move_at(child).unwrap(), Self::of(record, child)));
        let label = notes.labels.first().map(|&(point, _)| point);
        Self { comment: notes.comment.clone(), label, children: children.collect() }
    }

    fn at(&mut self, path: &[Move]) -> &mut Self {
        path.iter().fold(self, |node, play| &mut node.children.iter_mut().find(|child| child.0 == *play).unwrap().1)
    }

    fn place_of(&mut self, path: &[Move], ply: usize) -> (&mut Vec<(Move, Self)>, usize) {
        let children = &mut self.at(&path[..ply]).children;
        let place = children.iter().position(|child| child.0 == path[ply]).unwrap();
        (children, place)
    }

    fn mirror(&mut self) {
        let flip = |point: Point| Point::new(2 - point.column(), point.row());
        self.label = self.label.map(flip);
        for (play, child) in &mut self.children {
            *play = flip(play.point().unwrap()).into();
            child.mirror();
        }
    }

    fn edit(&mut self, path: &[Move], edit: &Edit) {
        match edit {
            Edit::Play(play) if self.at(path).children.iter().any(|child| child.0 == *play) => {}
            Edit::Play(play) => self.at(path).children.push((*play, Self::default())),
            Edit::Comment(text) => self.at(path).comment.clone_from(text),
            Edit::Label(point, _) => drop(self.at(path).label.get_or_insert(*point)),
            Edit::ClearDrawing => self.at(path).label = None,
            Edit::Delete if path.is_empty() => self.children.clear(),
            Edit::Delete => {
                let (children, place) = self.place_of(path, path.len() - 1);
                children.remove(place);
            }
            Edit::Promote => (0..path.len()).for_each(|ply| {
                let (children, place) = self.place_of(path, ply);
                children[..=place].rotate_right(1);
            }),
            Edit::MoveUp | Edit::MoveDown => {
                let Some(ply) = (0..path.len()).rfind(|&ply| self.place_of(path, ply).0.len() > 1) else { return };
                let (children, place) = self.place_of(path, ply);
                let other = if *edit == Edit::MoveUp { place.saturating_sub(1) } else { place + 1 };
                let last = children.len() - 1;
                children.swap(place, other.min(last));
            }
            _ => self.mirror(),
        }
    }
}

fn nodes(record: &Record) -> Vec<NodeId> {
    let moves = record.walk().filter_map(|visit| if let Visit::Node { id, .. } = visit { Some(id) } else { None });
    std::iter::once(NodeId::ROOT).chain(moves).collect()
}

fn step() -> impl Strategy<Value = Result<Edit, Entry>> {
    let point = || (0..3_u8, 0..3_u8).prop_map(|(column, row)| Point::new(column, row));
    let plain = [Edit::Delete, Edit::Promote, Edit::MoveUp, Edit::MoveDown, Edit::ClearDrawing];
    prop_oneof![
        8 => point().prop_map(|point| Ok(Edit::Play(point.into()))),
        1 => "[ab]?".prop_map(|text| Ok(Edit::Comment(text))),
        1 => point().prop_map(|point| Ok(Edit::Label(point, "a".into()))),
        3 => select(plain.to_vec()).prop_map(Ok),
        1 => Just(Ok(Edit::Transform(Symmetry::Mirror))),
        4 => select(vec![Err(Entry::Undo), Err(Entry::Undo), Err(Entry::Redo)]),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn edits_undo_and_redo_agree_with_a_plain_tree(steps in vec((any::<Index>(), step()), 0..80)) {
        let (mut record, mut history) = (Record::new(&Game::new(Rules::TIC_TAC_TOE)), History::default());
        let (mut states, mut now) = (vec![Plain::default()], 0);
        for (place, step) in steps {
            let at = record.moves_to(*place.get(&nodes(&record)));
            let entry = step.map_or_else(|entry| entry, |edit| Entry::Edit { at, edit });
            match (history.carry_out(&mut record, &entry), &entry) {
                (Ok(_), Entry::Edit { at, edit }) => {
                    states.truncate(now + 1);
                    states.push(states[now].clone());
                    now += 1;
                    states[now].edit(at, edit);
                }
                (Ok(_), Entry::Undo) => now -= 1,
                (Ok(_), Entry::Redo) => now += 1,
                (Err(_), _) => {}
            }
            assert_eq!(Plain::of(&record, NodeId::ROOT), states[now]);
            assert_eq!((history.can_undo(), history.can_redo()), (now > 0, now + 1 < states.len()));
        }
        #[cfg(feature = "site")]
        assert_eq!(Record::unpack(&record.pack()).unwrap(), record);
    }
}

#[test]
fn the_outline_of_a_library_is_short_and_holds_the_move_on_show() {
    let mut record = Record::new(&Game::new(Rules::GOMOKU));
    let mut last = NodeId::ROOT;
    for [first, second, third] in (0..15 * 15 * 15_u16).map(|count| [count / 225, count / 15 % 15, count % 15]) {
        let line = [(first, 0), (second, 1), (third, 2)].map(|(column, row)| Point::new(column as u8, row));
        last = line.into_iter().fold(NodeId::ROOT, |node, point| record.add(node, point.into()));
    }
    record.notes_mut(last).glyph = Some(Glyph::Good);
    let outline = record.outline(last, last);
    let is_shown =
        |item: &&OutlineItem| matches!(item, OutlineItem::Node(node) if node.is_shown && node.glyph.is_some());
    assert_eq!(outline.iter().filter(is_shown).count(), 1);
    assert!(outline.len() <= 700 && outline.contains(&OutlineItem::More), "{}", outline.len());
}
