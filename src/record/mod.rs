//! A game with its variations. The tree is flat, so no depth of nesting can overflow the stack.

use crate::rules::{Board, Ending, Game, Move, Player, Point, Rules};

/// A place in a [`Record`]'s tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId(u32);

impl NodeId {
    /// The starting position.
    pub(crate) const ROOT: Self = Self(0);
}

#[derive(Clone, Debug)]
struct Node {
    /// `None` only at the root.
    link: Option<(NodeId, Move)>,
    children: Vec<NodeId>,
    comment: String,
}

/// A step of [`Record::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    /// A branch of a fork begins.
    Open,
    /// A move, numbered from 1 along its line.
    Node { id: NodeId, play: Move, number: u32 },
    /// The branch ends.
    Close,
}

/// A result that the stones do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    pub(crate) winner: Player,
    /// [`Ending::Resignation`] or [`Ending::Time`].
    pub(crate) by: Ending,
}

/// What is known about a game besides its moves. Empty text means unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Info {
    pub(crate) title: String,
    /// The names of X and of O.
    pub(crate) players: [String; 2],
    /// How the main line ended.
    pub(crate) forfeit: Option<Forfeit>,
}

/// A starting position and a tree of moves, whose first branch at each fork is the main line.
///
/// Whoever adds a move has checked it with [`Game::play_recorded`].
#[derive(Clone, Debug)]
pub(crate) struct Record {
    start: Game,
    nodes: Vec<Node>,
    pub(crate) info: Info,
}

impl Record {
    /// A record that starts from the stones and the side to move of `position`.
    pub(crate) fn new(position: &Game) -> Self {
        Self {
            start: Game::from_board(position.board().clone(), position.turn()),
            nodes: vec![Node { link: None, children: Vec::new(), comment: String::new() }],
            info: Info::default(),
        }
    }

    /// A record of one line of legal moves from `position`.
    pub(crate) fn with_line(position: &Game, moves: &[Move]) -> Self {
        let mut record = Self::new(position);
        moves.iter().fold(NodeId::ROOT, |node, &play| record.add(node, play));
        record
    }

    /// The position at the root.
    pub(crate) const fn start(&self) -> &Game {
        &self.start
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The number of nodes, the root included.
    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).link.map(|(parent, _)| parent)
    }

    /// The move that leads to `id`.
    pub(crate) fn move_at(&self, id: NodeId) -> Option<Move> {
        self.node(id).link.map(|(_, play)| play)
    }

    pub(crate) fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    pub(crate) fn child(&self, id: NodeId, play: Move) -> Option<NodeId> {
        self.children(id).iter().copied().find(|&child| self.move_at(child) == Some(play))
    }

    pub(crate) fn comment(&self, id: NodeId) -> &str {
        &self.node(id).comment
    }

    pub(crate) fn comment_mut(&mut self, id: NodeId) -> &mut String {
        &mut self.nodes[id.0 as usize].comment
    }

    /// Every move, depth first, with each branch of a fork between an `Open` and a `Close`.
    pub(crate) fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut pending = Vec::new();
        self.queue_children(NodeId::ROOT, 1, &mut pending);
        std::iter::from_fn(move || {
            let visit = pending.pop()?;
            if let Visit::Node { id, number, .. } = visit {
                self.queue_children(id, number + 1, &mut pending);
            }
            Some(visit)
        })
    }

    fn queue_children(&self, parent: NodeId, number: u32, pending: &mut Vec<Visit>) {
        let children = self.children(parent);
        let is_fork = children.len() > 1;
        for &id in children.iter().rev() {
            pending.extend(is_fork.then_some(Visit::Close));
            pending.extend(self.move_at(id).map(|play| Visit::Node { id, play, number }));
            pending.extend(is_fork.then_some(Visit::Open));
        }
    }

    /// The child of `parent` for `play`, added as its last variation if it is new.
    pub(crate) fn add(&mut self, parent: NodeId, play: Move) -> NodeId {
        self.child(parent, play).unwrap_or_else(|| {
            let id = NodeId(self.nodes.len() as u32);
            self.nodes.push(Node { link: Some((parent, play)), children: Vec::new(), comment: String::new() });
            self.nodes[parent.0 as usize].children.push(id);
            id
        })
    }

    /// Makes the line through `id` the main line.
    pub(crate) fn promote(&mut self, id: NodeId) {
        for node in self.path(id) {
            if let Some(parent) = self.parent(node) {
                let siblings = &mut self.nodes[parent.0 as usize].children;
                siblings.retain(|&sibling| sibling != node);
                siblings.insert(0, node);
            }
        }
    }

    /// Makes `id` the end of the main line, and drops all that follows it.
    pub(crate) fn end_at(&mut self, id: NodeId) {
        self.promote(id);
        self.nodes[id.0 as usize].children.clear();
    }

    /// The nodes from the first move to `id`.
    pub(crate) fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = std::iter::successors(Some(id), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The last node of the line that takes every first branch from `id`.
    pub(crate) fn line_end(&self, mut id: NodeId) -> NodeId {
        while let Some(&next) = self.children(id).first() {
            id = next;
        }
        id
    }

    pub(crate) fn moves_to(&self, id: NodeId) -> Vec<Move> {
        self.path(id).into_iter().filter_map(|node| self.move_at(node)).collect()
    }

    pub(crate) fn main_line(&self) -> Vec<Move> {
        self.moves_to(self.line_end(NodeId::ROOT))
    }

    /// The game as it stands at `id`.
    pub(crate) fn game_at(&self, id: NodeId) -> Game {
        let mut game = self.start.clone();
        for play in self.moves_to(id) {
            let replayed = game.play_recorded(play);
            debug_assert!(replayed.is_ok(), "a record holds only checked moves");
        }
        game
    }

    /// The same tree with every point moved by a symmetry onto a board with `rules`. Node ids stay valid.
    pub(crate) fn map_points(&mut self, rules: Rules, map: &dyn Fn(Point) -> Point) {
        let mut board = Board::new(rules);
        for (point, player) in self.start.board().stones() {
            board.set(map(point), Some(player));
        }
        self.start = Game::from_board(board, self.start.turn());
        for node in &mut self.nodes {
            if let Some((_, Move::Place(point))) = &mut node.link {
                *point = map(*point);
            }
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

/// Records are equal when they tell the same games, in whatever order their nodes were added.
#[cfg(test)]
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let tree = |record: &Self| {
            let mut nodes = vec![(NodeId::ROOT, 0)];
            nodes.extend(record.walk().filter_map(|visit| match visit {
                Visit::Node { id, number, .. } => Some((id, number)),
                _ => None,
            }));
            let describe = |(id, number)| (record.move_at(id), number, record.comment(id).to_owned());
            nodes.into_iter().map(describe).collect::<Vec<_>>()
        };
        self.start == other.start && self.info == other.info && tree(self) == tree(other)
    }
}
