//! The changes that a person can make to a record.
//!
//! A study is stored as a record and the [`Entry`] values that follow it, so their wire form and their effect are a
//! stored format: add a variant, but change none.

pub(crate) use super::details::Details;
pub(crate) use super::history::History;
use super::history::Swap;
use super::{Glyph, NodeId, Notes, Record, Shape, Stroke, Visit};
use crate::rules::{Board, Game, IllegalMove, Move, Point, Rule, Rules, RulesError};

/// One line of a study's journal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum Entry {
    /// An edit at the position that the moves `at` lead to.
    Edit {
        at: Vec<Move>,
        edit: Edit,
    },
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum Edit {
    /// Adds a move as the last variation.
    Play(Move),
    Comment(String),
    Glyph(Option<Glyph>),
    /// Empty text removes the label.
    Label(Point, String),
    Mark(Point, Option<Shape>),
    /// Draws the line, or removes it if it is there.
    Line(Stroke),
    /// Removes the position's labels, marks and lines.
    ClearDrawing,
    Details(Box<Details>),
    /// Changes the title, and leaves the other details.
    Title(String),
    /// Removes the move and all that follows it. At the start, it removes every move.
    Delete,
    /// Makes the line through here the main line.
    Promote,
    /// Moves the variation that the position belongs to one place up among its siblings.
    MoveUp,
    MoveDown,
    /// Adds a tree, and keeps all that is there.
    Graft(Vec<Twig>),
    Transform(Symmetry),
    /// Refused unless every move is still legal.
    Rule(Rule),
}

/// One node of a tree that is listed depth first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Twig {
    /// 1 for a move from the position that is edited. 0 is that position itself, whose `move` is not read.
    pub(crate) ply: u32,
    #[cfg_attr(feature = "web", serde(rename = "move"))]
    pub(crate) play: Move,
    /// Added to the comment, unless it is there already.
    pub(crate) comment: String,
    /// Given to a move that has none.
    pub(crate) glyph: Option<Glyph>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum Symmetry {
    /// Clockwise.
    QuarterTurn,
    /// Left for right.
    Mirror,
}

/// Why an entry was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditError {
    NoSuchPosition,
    OffBoard(Point),
    /// A move, numbered from 1 along its line.
    Illegal(usize, Move, IllegalMove),
    Rules(RulesError),
    NothingToUndo,
    NothingToRedo,
}

/// An edit in the making. Every change goes through [`Self::swap`], so that it can be taken back.
pub(super) struct Editing<'a> {
    pub(super) record: &'a mut Record,
    pub(super) swaps: Vec<Swap>,
    pub(super) game_end: Option<NodeId>,
}

impl Editing<'_> {
    /// Gives the node that the edit leads to.
    pub(super) fn apply(&mut self, node: NodeId, edit: &Edit) -> Result<NodeId, EditError> {
        let rules = self.record.rules();
        let on_board = |point| if rules.contains(point) { Ok(()) } else { Err(EditError::OffBoard(point)) };
        match *edit {
            Edit::Play(play) => return self.play(node, &mut self.record.game_at(node), play),
            Edit::Comment(ref text) => self.write(node, &|notes| notes.comment.clone_from(text)),
            Edit::Glyph(glyph) => self.write(node, &|notes| notes.glyph = glyph),
            Edit::Label(point, ref text) => {
                on_board(point)?;
                self.write(node, &|notes| notes.set_label(point, text.clone()));
            }
            Edit::Mark(point, shape) => {
                on_board(point)?;
                self.write(node, &|notes| notes.set_mark(point, shape));
            }
            Edit::Line(stroke) => {
                on_board(stroke.from).and(on_board(stroke.to))?;
                self.write(node, &|notes| toggle(&mut notes.lines, stroke));
            }
            Edit::ClearDrawing => {
                self.write(node, &|notes| (notes.labels, notes.marks, notes.lines) = Default::default());
            }
            Edit::Details(ref details) => self.describe((**details).clone()),
            Edit::Title(ref title) => self.describe(Details { title: title.clone(), ..Details::of(&self.record.info) }),
            Edit::Delete => return Ok(self.delete(node)),
            Edit::Promote => {
                for node in self.record.path(node) {
                    self.arrange(self.record.node(node).parent, self.record.led_by(node));
                }
            }
            Edit::MoveUp | Edit::MoveDown => {
                if let Some((parent, children)) = self.record.shifted(node, *edit == Edit::MoveUp) {
                    self.arrange(parent, children);
                }
            }
            Edit::Graft(ref twigs) => self.graft(node, twigs)?,
            Edit::Transform(symmetry) => self.swap(Swap::Transform { symmetry, is_reversed: false }),
            Edit::Rule(rule) if rule == rules.rule() => {}
            Edit::Rule(rule) => {
                let rules = Rules::new(rules.width(), rules.height(), rules.run(), rule).map_err(EditError::Rules)?;
                self.swap(Swap::Start(Box::new(self.record.start_under(rules, &|point| point))));
                self.record.check_moves()?;
            }
        }
        Ok(node)
    }

    fn swap(&mut self, mut swap: Swap) {
        swap.exchange(self.record);
        self.swaps.push(swap);
    }

    fn describe(&mut self, details: Details) {
        if details != Details::of(&self.record.info) {
            self.swap(Swap::Info(Box::new(details.into_info())));
        }
    }

    fn write(&mut self, node: NodeId, change: &dyn Fn(&mut Notes)) {
        let mut notes = self.record.notes(node).clone();
        change(&mut notes);
        // No move leads to the start, so there is none to judge.
        notes.glyph = notes.glyph.filter(|_| node != NodeId::ROOT);
        if notes != *self.record.notes(node) {
            self.swap(Swap::Notes(node, (!notes.is_empty()).then(|| Box::new(notes))));
        }
    }

    fn arrange(&mut self, parent: NodeId, children: Vec<NodeId>) {
        if !self.record.children(parent).eq(children.iter().copied()) {
            self.swap(Swap::Children(parent, children));
        }
    }

    /// `game` stands at `parent`, and gets the move too.
    fn play(&mut self, parent: NodeId, game: &mut Game, play: Move) -> Result<NodeId, EditError> {
        check(game, play)?;
        if self.game_end == Some(parent) && self.record.children(parent).next().is_none() {
            let score = self.record.score().unwrap_or("");
            self.write(parent, &|notes| {
                if !notes.comment.lines().any(|line| line == score) {
                    notes.append_comment(score);
                }
            });
        }
        if self.record.child(parent, play).is_none() {
            self.swaps.push(Swap::Children(parent, self.record.children(parent).collect()));
        }
        Ok(self.record.add(parent, play))
    }

    fn delete(&mut self, node: NodeId) -> NodeId {
        let parent = self.record.parent(node).unwrap_or(NodeId::ROOT);
        let is_kept = |&child: &NodeId| node != NodeId::ROOT && child != node;
        self.arrange(parent, self.record.children(parent).filter(is_kept).collect());
        parent
    }

    fn graft(&mut self, node: NodeId, twigs: &[Twig]) -> Result<(), EditError> {
        let (mut line, mut game) = (vec![node], self.record.game_at(node));
        for twig in twigs {
            let ply = twig.ply as usize;
            if ply > 0 {
                let parent = *line.get(ply - 1).ok_or(EditError::NoSuchPosition)?;
                for _ in line.drain(ply..) {
                    game.undo();
                }
                line.push(self.play(parent, &mut game, twig.play)?);
            }
            self.write(line[ply], &|notes| {
                notes.glyph = notes.glyph.or(twig.glyph);
                if !notes.comment.contains(&twig.comment) {
                    notes.append_comment(&twig.comment);
                }
            });
        }
        Ok(())
    }
}

fn check(game: &mut Game, play: Move) -> Result<(), EditError> {
    game.play_recorded(play).map_err(|cause| EditError::Illegal(game.moves().len() + 1, play, cause))
}

/// A plain line is the same from either end.
fn toggle(lines: &mut Vec<Stroke>, stroke: Stroke) {
    let reversed = Stroke { from: stroke.to, to: stroke.from, ..stroke };
    match lines.iter().position(|&line| line == stroke || (line == reversed && !line.is_arrow)) {
        Some(index) => drop(lines.remove(index)),
        None => lines.extend((stroke.from != stroke.to).then_some(stroke)),
    }
}

impl Record {
    /// `id` or, if an edit has cut it off, the last node above it that is still in the tree.
    pub(crate) fn nearest_attached(&self, id: NodeId) -> NodeId {
        let path = if (id.0 as usize) < self.nodes.len() { self.path(id) } else { Vec::new() };
        let is_attached = |&node: &NodeId| self.children(self.node(node).parent).any(|child| child == node);
        path.into_iter().take_while(is_attached).last().unwrap_or(NodeId::ROOT)
    }

    /// The nearest fork above `id` and its branches, with that of `id` one place up or down, if it can go there.
    pub(crate) fn shifted(&self, id: NodeId, is_up: bool) -> Option<(NodeId, Vec<NodeId>)> {
        let has_siblings = |&node: &NodeId| self.children(self.node(node).parent).nth(1).is_some();
        let branch = self.path(id).into_iter().rfind(has_siblings)?;
        let fork = self.node(branch).parent;
        let mut branches: Vec<NodeId> = self.children(fork).collect();
        let place = branches.iter().position(|&node| node == branch)?;
        let other =
            if is_up { place.checked_sub(1)? } else { Some(place + 1).filter(|&next| next < branches.len())? };
        branches.swap(place, other);
        Some((fork, branches))
    }

    fn check_moves(&self) -> Result<(), EditError> {
        let mut game = self.start.clone();
        for visit in self.walk() {
            let Visit::Node { play, number, .. } = visit else { continue };
            while game.moves().len() >= number as usize {
                game.undo();
            }
            check(&mut game, play)?;
        }
        Ok(())
    }

    fn start_under(&self, rules: Rules, map: &dyn Fn(Point) -> Point) -> Game {
        let mut board = Board::new(rules);
        for (point, player) in self.start.board().stones() {
            board.set(map(point), Some(player));
        }
        Game::from_board(board, self.start.turn())
    }

    /// Moves every point, those of nodes that are cut off too. Node ids stay valid.
    pub(super) fn transform(&mut self, symmetry: Symmetry, is_reversed: bool) {
        let old = self.rules();
        let (last_column, last_row) = (old.width() - 1, old.height() - 1);
        let map = |point: Point| match (symmetry, is_reversed) {
            (Symmetry::QuarterTurn, false) => Point::new(point.row(), last_column - point.column()),
            (Symmetry::QuarterTurn, true) => Point::new(last_row - point.row(), point.column()),
            (Symmetry::Mirror, _) => Point::new(last_column - point.column(), point.row()),
        };
        let rules = match symmetry {
            Symmetry::QuarterTurn => Rules::new(old.height(), old.width(), old.run(), old.rule()).unwrap_or(old),
            Symmetry::Mirror => old,
        };
        self.start = self.start_under(rules, &map);
        for node in &mut self.nodes {
            if let Move::Place(point) = &mut node.play {
                *point = map(*point);
            }
            for point in node.notes.iter_mut().flat_map(|notes| notes.points_mut()) {
                *point = map(*point);
            }
        }
    }
}
