//! The threats that a person can see on the board, found with the plain rules.
//!
//! A four is a row that one more stone completes, whatever the run. A three, only where five in a
//! row wins, is a row that one legal stone turns into a four with two ways to complete it.

use crate::rules::{Board, DIRECTIONS, Direction, Line, Player, Point};

/// A threat, as the points of a row that it would complete.
pub(crate) struct Threat {
    pub(crate) line: Line,
    pub(crate) is_four: bool,
}

/// A board seen from one player's side.
pub(crate) struct Sight {
    board: Board,
    player: Player,
}

impl Sight {
    pub(crate) fn new(board: &Board, player: Player) -> Self {
        Self { board: board.clone(), player }
    }

    /// The `run` points from `shift` steps before `point`, if the other side has none of them, and how many are empty.
    fn window(&self, point: Point, direction: Direction, shift: i8) -> Option<(Line, usize)> {
        let mut points = [point; 6];
        let points = &mut points[..self.board.rules().run().into()];
        let mut gaps = 0;
        for (place, count) in points.iter_mut().zip(-shift..) {
            *place = self.board.step(point, direction, count)?;
            match self.board.get(*place) {
                None => gaps += 1,
                Some(stone) if stone != self.player => return None,
                Some(_) => {}
            }
        }
        Some((points.to_vec(), gaps))
    }

    fn shifts(&self) -> std::ops::Range<i8> {
        0..self.board.rules().run() as i8
    }

    /// The open row through `point` that holds most of the player's stones, and how many it holds.
    pub(super) fn fullest_row(&self, point: Point) -> (Line, usize) {
        let mut fullest = (Line::new(), 0);
        for direction in DIRECTIONS {
            for shift in self.shifts() {
                match self.window(point, direction, shift) {
                    Some((line, gaps)) if line.len() - gaps > fullest.1 => fullest = (line.clone(), line.len() - gaps),
                    _ => {}
                }
            }
        }
        fullest
    }

    /// The fours through the stone on `point` along one line: the row of the first, and whether it can be completed in two ways.
    fn four(&self, point: Point, direction: Direction) -> Option<(Line, bool)> {
        let mut first: Option<(Line, Point)> = None;
        for shift in self.shifts() {
            let Some((line, 1)) = self.window(point, direction, shift) else { continue };
            let gap = *line.iter().find(|&&gap| self.board.get(gap).is_none())?;
            if self.board.winning_lines(gap, self.player).iter().any(|row| row.contains(&point)) {
                match first {
                    Some((line, other)) if other != gap => return Some((line, true)),
                    _ => first = Some((line, gap)),
                }
            }
        }
        first.map(|(line, _)| (line, false))
    }

    fn three(&mut self, point: Point, direction: Direction) -> Option<Line> {
        let mut found = None;
        for shift in self.shifts() {
            let Some((line, 2)) = self.window(point, direction, shift).filter(|(line, _)| line.len() == 5) else {
                continue;
            };
            // An unbroken three is best drawn with a free point at each end.
            if found.is_some() && [0, 4].iter().any(|&end| self.board.get(line[end]).is_some()) {
                continue;
            }
            for &gap in &line {
                if self.is_legal(gap) {
                    self.board.set(gap, Some(self.player));
                    let four = self.four(point, direction);
                    self.board.set(gap, None);
                    if matches!(four, Some((_, true))) {
                        found = Some(line.clone());
                    }
                }
            }
        }
        found
    }

    fn is_legal(&self, point: Point) -> bool {
        self.board.get(point).is_none() && self.board.foul(point, self.player).is_none()
    }

    /// The threats through `point`, at most one on each line, with a stone of the player's there.
    pub(crate) fn threats_through(&mut self, point: Point) -> Vec<Threat> {
        let stone = self.board.get(point);
        self.board.set(point, Some(self.player));
        let mut threats = Vec::new();
        for direction in DIRECTIONS {
            let four = self.four(point, direction).map(|(line, _)| Threat { line, is_four: true });
            threats.extend(four.or_else(|| self.three(point, direction).map(|line| Threat { line, is_four: false })));
        }
        self.board.set(point, stone);
        threats
    }

    /// The threats on the board. Of several that cross one stone along one line, only the first is given.
    pub(crate) fn threats(&mut self) -> Vec<Threat> {
        let mut all: Vec<Threat> = Vec::new();
        for point in self.board.rules().points() {
            if self.board.get(point) == Some(self.player) {
                for threat in self.threats_through(point) {
                    let overlaps = |old: &Threat| old.line.iter().filter(|at| threat.line.contains(at)).count() > 2;
                    if !all.iter().any(overlaps) {
                        all.push(threat);
                    }
                }
            }
        }
        all
    }

    /// The legal points that would make threats on two lines at once, and not win outright.
    pub(crate) fn forks(&mut self) -> Vec<Point> {
        let mut forks = Vec::new();
        for point in self.board.rules().points() {
            let is_fork = self.board.get(point).is_none() && self.threats_through(point).len() > 1;
            if is_fork && self.is_legal(point) && !self.board.wins(point, self.player) {
                forks.push(point);
            }
        }
        forks
    }
}

/// The empty points where `player` would win.
pub(crate) fn winning_points(board: &Board, player: Player) -> Vec<Point> {
    board.empty_points().filter(|&point| board.wins(point, player)).collect()
}
