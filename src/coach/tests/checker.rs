//! The rules again, and a proof checker that tries every defence. It shares no code with the coach,
//! the engine or `rules`, of which it uses only the names for points, players and rules.

use crate::rules::{Game, Player, Point, Rule, Rules};

pub(super) type Cell = (i32, i32);
pub(super) const WAYS: [Cell; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// Suggests the attacker's move for a win in so many moves. It is not trusted.
type Advice<'a> = &'a dyn Fn(&Grid, u16) -> Option<Point>;

pub(super) fn cell(point: Point) -> Cell {
    (point.column().into(), point.row().into())
}

fn step((column, row): Cell, (right, up): Cell, count: i32) -> Cell {
    (column + right * count, row + up * count)
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Wall,
    Empty,
    Stone(Player),
}

#[derive(Clone)]
pub(super) struct Grid {
    rules: Rules,
    /// With a wide wall all round.
    contents: Vec<Content>,
    pub(super) cells: std::rc::Rc<[Cell]>,
}

impl Grid {
    pub(super) fn of(game: &Game) -> Self {
        let rules = game.rules();
        let points = (0..rules.width()).flat_map(|column| (0..rules.height()).map(move |row| Point::new(column, row)));
        let mut grid =
            Self { rules, contents: vec![Content::Wall; 40 * 40], cells: points.clone().map(cell).collect() };
        points.for_each(|point| grid.put(cell(point), game.stone(point)));
        grid
    }

    pub(super) fn to_game(&self, to_move: Player) -> Game {
        let [x, o] = [Player::X, Player::O].map(|player| {
            let stones = self.cells.iter().filter(|&&at| self.has(at, player));
            stones.map(|&(column, row)| Point::new(column as u8, row as u8)).collect::<Vec<_>>()
        });
        Game::with_stones(self.rules, &x, &o, to_move).unwrap()
    }

    fn at(&self, (column, row): Cell) -> Content {
        self.contents[(column + 8) as usize * 40 + (row + 8) as usize]
    }

    pub(super) fn put(&mut self, (column, row): Cell, stone: Option<Player>) {
        self.contents[(column + 8) as usize * 40 + (row + 8) as usize] = stone.map_or(Content::Empty, Content::Stone);
    }

    pub(super) fn has(&self, at: Cell, player: Player) -> bool {
        self.at(at) == Content::Stone(player)
    }

    pub(super) fn is_empty(&self, at: Cell) -> bool {
        self.at(at) == Content::Empty
    }

    /// The result of `look` with a stone on the empty cell `at`.
    pub(super) fn trying<T>(&mut self, at: Cell, player: Player, look: impl FnOnce(&mut Self) -> T) -> T {
        self.put(at, Some(player));
        let result = look(self);
        self.put(at, None);
        result
    }

    /// How many stones touch `at` in a row, backwards and forwards.
    fn reach(&self, at: Cell, way: Cell, player: Player) -> [i32; 2] {
        [-1, 1].map(|sign| (1..).take_while(|&count| self.has(step(at, way, sign * count), player)).count() as i32)
    }

    pub(super) fn wins_along(&self, at: Cell, way: Cell, player: Player) -> bool {
        let [back, on] = self.reach(at, way, player);
        let excess = back + on + 1 - i32::from(self.rules.run());
        let is_shut =
            || self.has(step(at, way, -back - 1), player.other()) && self.has(step(at, way, on + 1), player.other());
        match self.rules.rule() {
            _ if excess < 0 => false,
            Rule::Freestyle => true,
            Rule::Renju => excess == 0 || player == Player::O,
            Rule::Standard | Rule::Omok => excess == 0,
            Rule::Caro => excess > 0 || !is_shut(),
            Rule::CaroExact => excess == 0 && !is_shut(),
        }
    }

    pub(super) fn wins(&self, at: Cell, player: Player) -> bool {
        self.is_empty(at) && WAYS.iter().any(|&way| self.wins_along(at, way, player))
    }

    pub(super) fn winning_cells(&self, player: Player) -> Vec<Cell> {
        self.cells.iter().copied().filter(|&at| self.wins(at, player)).collect()
    }

    /// The empty cells just past the row through the stone on `at`.
    fn ends(&self, at: Cell, way: Cell, player: Player) -> impl Iterator<Item = Cell> + use<> {
        let [back, on] = self.reach(at, way, player);
        [-back - 1, on + 1]
            .map(|count| Some(step(at, way, count)).filter(|&end| self.is_empty(end)))
            .into_iter()
            .flatten()
    }

    /// The ways to complete the row through the stone on `at`.
    pub(super) fn completions(&self, at: Cell, way: Cell, player: Player) -> usize {
        self.ends(at, way, player).filter(|&end| self.wins_along(end, way, player)).count()
    }

    fn is_straight_four(&self, at: Cell, way: Cell, player: Player) -> bool {
        self.reach(at, way, player).iter().sum::<i32>() == 3 && self.completions(at, way, player) == 2
    }

    pub(super) fn is_legal(&mut self, at: Cell, player: Player) -> bool {
        let is_renju = self.rules.rule() == Rule::Renju && player == Player::X;
        if !self.is_empty(at) || !(is_renju || self.rules.rule() == Rule::Omok) || self.wins(at, player) {
            return self.is_empty(at);
        }
        self.trying(at, player, |grid| {
            let (mut fours, mut threes) = (0, 0);
            for way in WAYS {
                if is_renju && grid.reach(at, way, player).iter().sum::<i32>() >= 5 {
                    return false;
                }
                fours += grid.completions(at, way, player) - usize::from(grid.is_straight_four(at, way, player));
                threes += usize::from(grid.ends(at, way, player).any(|end| {
                    grid.trying(end, player, |grid| grid.is_straight_four(at, way, player))
                        && !grid.wins(end, player)
                        && grid.is_legal(end, player)
                }));
            }
            threes < 2 && !(is_renju && fours > 1)
        })
    }

    /// Whether one legal stone gives the row through the stone on `at` two ways to five.
    pub(super) fn is_three(&mut self, at: Cell, way: Cell, player: Player) -> bool {
        self.rules.run() == 5
            && (-4..=4).map(|count| step(at, way, count)).any(|gap| {
                self.is_empty(gap)
                    && self.trying(gap, player, |grid| grid.completions(at, way, player) == 2)
                    && self.is_legal(gap, player)
            })
    }

    /// Along how many lines the stone on `at` is part of a four or a three.
    pub(super) fn threat_count(&mut self, at: Cell, player: Player) -> usize {
        WAYS.into_iter().filter(|&way| self.completions(at, way, player) > 0 || self.is_three(at, way, player)).count()
    }

    pub(super) fn is_fork(&mut self, at: Cell, player: Player) -> bool {
        self.is_empty(at)
            && !self.wins(at, player)
            && self.trying(at, player, |grid| grid.threat_count(at, player)) > 1
            && self.is_legal(at, player)
    }

    /// 1, 0 or -1 for the side to move, by trying every game.
    pub(super) fn value(&mut self, mover: Player) -> i32 {
        let empty: Vec<Cell> = self.cells.iter().copied().filter(|&at| self.is_empty(at)).collect();
        let value =
            |at| if self.wins(at, mover) { 1 } else { -self.trying(at, mover, |grid| grid.value(mover.other())) };
        empty.into_iter().map(value).max().unwrap_or(0)
    }

    pub(super) fn is_forced(&mut self, attacker: Player, mover: Player, turns: u16, advice: Advice<'_>) -> bool {
        let fives = [attacker, attacker.other()].map(|player| self.winning_cells(player));
        let mut check = Check { attacker, advice, favourites: Vec::new() };
        if mover == attacker {
            check.attack(self, turns, &fives, false)
        } else {
            check.defend(self, turns, &fives, false)
        }
    }
}

/// The attacker's winning cells, and the defender's.
type Fives = [Vec<Cell>; 2];

struct Check<'a> {
    attacker: Player,
    advice: Advice<'a>,
    /// The attacker's moves that have worked, the latest first.
    favourites: Vec<Cell>,
}

impl Check<'_> {
    /// Plays a stone for `look`, and updates the winning cells: new ones lie at the ends of its rows.
    fn after(
        &mut self,
        grid: &mut Grid,
        (at, player): (Cell, Player),
        fives: &Fives,
        look: impl FnOnce(&mut Self, &mut Grid, &Fives) -> bool,
    ) -> bool {
        grid.trying(at, player, |grid| {
            let fives = [(0, self.attacker), (1, self.attacker.other())].map(|(side, owner)| {
                let ends = WAYS.into_iter().filter(|_| owner == player).flat_map(|way| grid.ends(at, way, player));
                fives[side].iter().copied().chain(ends).filter(|&five| grid.wins(five, owner)).collect()
            });
            look(self, grid, &fives)
        })
    }

    /// A quick attack uses only fours among the favourites, which disposes of most idle defences.
    fn attack(&mut self, grid: &mut Grid, turns: u16, fives: &Fives, is_quick: bool) -> bool {
        if turns < 2 || !fives[0].is_empty() {
            return turns > 0 && !fives[0].is_empty();
        }
        let attacker = self.attacker;
        let works = |check: &mut Self, grid: &mut Grid, at: Cell, turns: u16, is_quick: bool| {
            let is_four = |grid: &mut Grid| WAYS.iter().any(|&way| grid.completions(at, way, attacker) > 0);
            let wins = grid.is_empty(at)
                && (!is_quick || grid.trying(at, attacker, is_four))
                && grid.is_legal(at, attacker)
                && check.after(grid, (at, attacker), fives, |check, grid, fives| {
                    check.defend(grid, turns - 1, fives, is_quick)
                });
            if wins {
                check.favourites.retain(|&other| other != at);
                check.favourites.insert(0, at);
                check.favourites.truncate(8);
            }
            wins
        };
        self.favourites.clone().into_iter().any(|at| works(self, grid, at, turns.min(4), true))
            || !is_quick && (self.advice)(grid, turns).is_some_and(|point| works(self, grid, cell(point), turns, false))
    }

    fn defend(&mut self, grid: &mut Grid, turns: u16, fives: &Fives, is_quick: bool) -> bool {
        let defender = self.attacker.other();
        // A stone elsewhere leaves a five standing: only its own cell and the ends of its rows matter.
        let tries: Vec<Cell> = match fives[0].first() {
            Some(&five) => WAYS.into_iter().flat_map(|way| grid.ends(five, way, self.attacker)).chain([five]).collect(),
            None => grid.cells.to_vec(),
        };
        let may_pass = grid.rules.rule() == Rule::Renju;
        turns > 0
            && fives[1].is_empty()
            && tries.iter().any(|&at| grid.is_empty(at))
            && (!may_pass || self.attack(grid, turns, fives, is_quick))
            && tries.into_iter().all(|at| {
                !grid.is_legal(at, defender)
                    || self.after(grid, (at, defender), fives, |check, grid, fives| {
                        check.attack(grid, turns, fives, is_quick)
                    })
            })
    }
}
