//! A game as a file tells it, and the check that turns it into a [`Record`].

use std::cmp::Reverse;

use super::error::{BadMove, Cause, ReadError, Remark, excerpt};
use crate::record::{Info, NodeId, Notes, Record};
use crate::rules::{Ending, Game, IllegalMove, Move, Player, Point, Rule, Rules};

/// The rules tried for a file that stores none. Renju and omok allow nothing that standard does not.
const ASSUMED_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact];

/// What the reader is told about a file. `rule`, `size` and `run` override what the file stores.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Assume {
    pub(crate) rule: Option<Rule>,
    /// Columns and rows.
    pub(crate) size: Option<(u8, u8)>,
    pub(crate) run: Option<u8>,
    /// Used, in place of 15x15 freestyle, where both the file and the overrides are silent.
    pub(crate) prefer: Option<Rules>,
    /// Hears now and then what share of the moves has been checked.
    pub(crate) on_progress: Option<fn(f32)>,
}

impl Assume {
    pub(super) fn report(&self, done: usize, total: usize) {
        if let Some(listener) = self.on_progress.filter(|_| done.is_multiple_of(1 << 12)) {
            listener(done as f32 / total as f32);
        }
    }
}

/// What one node of a draft does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// Nothing: the root, or a node that only holds a comment.
    Stay,
    Play(Move),
    /// A stone whose row counts from 0 at the top, so that its point depends on the board's height.
    FromTop {
        column: u8,
        row: u8,
    },
    Bad(Box<str>, Cause),
}

impl Step {
    pub(super) fn not_a_move(text: &str) -> Self {
        Self::Bad(excerpt(text).into(), Cause::NotAMove)
    }

    fn resolve(&self, rules: Rules) -> Result<Option<Move>, (String, Cause)> {
        match *self {
            Self::Stay => Ok(None),
            Self::Play(play) => Ok(Some(play)),
            Self::FromTop { column, row } => match point_from_top(rules, column, row) {
                Some(point) => Ok(Some(point.into())),
                None => Err((name_from_top(column, row), off_board(rules))),
            },
            Self::Bad(ref text, cause) => Err((text.as_ref().into(), cause)),
        }
    }
}

fn point_from_top(rules: Rules, column: u8, row: u8) -> Option<Point> {
    (column < rules.width() && row < rules.height()).then(|| Point::new(column, rules.height() - 1 - row))
}

fn name_from_top(column: u8, row: u8) -> String {
    format!("{},{}", usize::from(column) + 1, usize::from(row) + 1)
}

const fn off_board(rules: Rules) -> Cause {
    Cause::OffBoard { width: rules.width(), height: rules.height() }
}

pub(super) struct Node {
    pub(super) parent: usize,
    pub(super) step: Step,
    /// Who plays, where the format says.
    pub(super) mover: Option<Player>,
    /// Their points count rows from the top.
    notes: Option<Box<Notes>>,
}

/// An unchecked game.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) size: Option<(u8, u8)>,
    pub(super) run: Option<u8>,
    pub(super) rule: Option<Rule>,
    /// The rule to try first, where the file only suggests one.
    pub(super) likely_rule: Option<Rule>,
    /// The file's words for its rule, where they are not the name of one.
    pub(super) rule_text: Option<String>,
    /// For each row from the top, a bit for each column that holds a set-up stone of X, and of O.
    pub(super) set_up: Vec<[u32; 2]>,
    pub(super) first: Option<Player>,
    /// A library has no main line: any of its lines may be left out, from the illegal move on.
    pub(super) is_library: bool,
    /// Its result is as the file states it.
    pub(super) info: Info,
    pub(super) remarks: Vec<Remark>,
    /// How many labels and marks could not be kept, and the first of them.
    lost_notes: Option<(usize, String)>,
    /// The root and then every node, depth first.
    pub(super) nodes: Vec<Node>,
}

/// What came of replaying a draft under one set of rules.
struct Trial {
    start: Game,
    left_out: Vec<bool>,
    main_fault: Option<BadMove>,
    first_fault: Option<BadMove>,
    faults: usize,
    other_set_ups: usize,
    /// Lines that go on after the game's end: the only faults that another rule could cure.
    overruns: usize,
}

impl Trial {
    /// Lower is better: a main line that holds, or at least gets further, and then fewer lines lost.
    fn badness(&self) -> (Option<Reverse<usize>>, usize) {
        (self.main_fault.as_ref().map(|fault| Reverse(fault.number)), self.overruns)
    }
}

impl Draft {
    pub(super) fn new() -> Self {
        let mut draft = Self::default();
        draft.add(0, Step::Stay);
        draft
    }

    /// Adds a node below `parent`, which is the latest node or one of its ancestors.
    pub(super) fn add(&mut self, parent: usize, step: Step) -> usize {
        self.nodes.push(Node { parent, step, mover: None, notes: None });
        self.nodes.len() - 1
    }

    /// Adds a node below the latest one.
    pub(super) fn push(&mut self, step: Step) -> usize {
        self.add(self.nodes.len() - 1, step)
    }

    pub(super) fn notes(&mut self, node: usize) -> &mut Notes {
        self.nodes[node].notes.get_or_insert_default()
    }

    pub(super) fn leave_out_note(&mut self, text: &str) {
        self.lost_notes.get_or_insert_with(|| (0, excerpt(text))).0 += 1;
    }

    /// Puts on or clears set-up stones in one row; `columns` has a bit for each.
    pub(super) fn set_stones(&mut self, row: u8, columns: u32, stone: Option<Player>) {
        let row = usize::from(row);
        self.set_up.resize(self.set_up.len().max(row + 1), [0; 2]);
        for (bits, player) in self.set_up[row].iter_mut().zip(Player::BOTH) {
            *bits = if stone == Some(player) { *bits | columns } else { *bits & !columns };
        }
    }

    pub(super) fn open(mut self, assume: &Assume) -> Result<(Record, Vec<Remark>), ReadError> {
        let mut trial = self.best_trial(assume)?;
        if let Some(fault) = trial.main_fault {
            return Err(ReadError::BadMove(fault));
        }
        let record = self.take_record(&trial);
        let (rule, mut remarks) = (record.rules().rule(), Vec::new());
        if assume.rule.or(self.rule).is_none() {
            remarks.extend(match self.rule_text {
                None => Some(Remark::AssumedRule(rule)),
                Some(text) if text.len() == 1 && self.likely_rule == Some(rule) => None,
                Some(text) => Some(Remark::RuleReadAs(text, rule)),
            });
        }
        remarks.extend(trial.first_fault.take().map(|first| Remark::VariationsLeftOut { count: trial.faults, first }));
        remarks.extend((trial.other_set_ups > 0).then_some(Remark::SetUpsLeftOut(trial.other_set_ups)));
        remarks.extend(self.lost_notes.map(|(count, first)| Remark::NotesLeftOut { count, first }));
        remarks.append(&mut self.remarks);
        Ok((record, remarks))
    }

    fn best_trial(&self, assume: &Assume) -> Result<Trial, ReadError> {
        let usual = assume.prefer.unwrap_or(Rules::GOMOKU);
        let (width, height) = assume.size.or(self.size).unwrap_or((usual.width(), usual.height()));
        let is_usual_board = (width, height) == (usual.width(), usual.height());
        let usual_run = if is_usual_board { usual.run() } else { Rules::usual_run(width, height) };
        let run = assume.run.or(self.run).unwrap_or(usual_run);
        let rules_for = |rule| Rules::new(width, height, run, rule).map_err(ReadError::Rules);
        if let Some(rule) = assume.rule.or(self.rule) {
            return self.trial(rules_for(rule)?, assume);
        }
        let likely = self.likely_rule.unwrap_or(usual.rule());
        let mut best = self.trial(rules_for(likely).or_else(|_| rules_for(Rule::Freestyle))?, assume)?;
        for rule in ASSUMED_RULES {
            if best.overruns > 0 && rule != likely {
                let trial = self.trial(rules_for(rule)?, assume)?;
                if trial.badness() < best.badness() {
                    best = trial;
                }
            }
        }
        Ok(best)
    }

    fn start(&self, rules: Rules) -> Result<Game, ReadError> {
        let mut stones = [Vec::new(), Vec::new()];
        for (row, sides) in (0..).zip(&self.set_up) {
            for (points, columns) in stones.iter_mut().zip(sides) {
                for column in (0..32).filter(|column| columns >> column & 1 == 1) {
                    let point = point_from_top(rules, column, row);
                    points.push(point.ok_or_else(|| ReadError::BadSetUpPoint(name_from_top(column, row)))?);
                }
            }
        }
        let [x, o] = stones;
        let by_count = if x.len() > o.len() { Player::O } else { Player::X };
        let first = self.nodes.iter().find_map(|node| node.mover).or(self.first).unwrap_or(by_count);
        Game::with_stones(rules, &x, &o, first).map_err(ReadError::SetUp)
    }

    fn trial(&self, rules: Rules, assume: &Assume) -> Result<Trial, ReadError> {
        let mut game = self.start(rules)?;
        let left_out = vec![false; self.nodes.len()];
        let start = game.clone();
        let mut trial =
            Trial { start, left_out, main_fault: None, first_fault: None, faults: 0, other_set_ups: 0, overruns: 0 };
        let main_end = (1..self.nodes.len()).take_while(|&index| self.nodes[index].parent == index - 1).count();
        let mut children = vec![0_u8; self.nodes.len()];
        for node in &self.nodes[1..] {
            children[node.parent] = children[node.parent].saturating_add(1);
        }
        let mut depths = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            assume.report(index, self.nodes.len());
            if trial.left_out[node.parent] {
                trial.left_out[index] = true;
                continue;
            }
            while game.moves().len() > depths[node.parent] {
                game.undo();
            }
            let Err(fault) = play(&mut game, node) else {
                depths[index] = game.moves().len();
                continue;
            };
            trial.overruns +=
                usize::from(matches!(fault.cause, Cause::Illegal(IllegalMove::GameOver) | Cause::AfterFoul(_)));
            if index <= main_end && !self.is_library {
                trial.main_fault = Some(fault);
                break;
            }
            if fault.cause == Cause::OtherSetUp {
                trial.other_set_ups += 1;
            } else {
                trial.faults += 1;
                trial.first_fault.get_or_insert(fault);
            }
            // A variation goes whole, from the fork where it starts.
            let mut lost = index;
            trial.left_out[lost] = true;
            while !self.is_library && children[self.nodes[lost].parent] == 1 {
                lost = self.nodes[lost].parent;
                trial.left_out[lost] = true;
            }
        }
        Ok(trial)
    }

    fn take_record(&mut self, trial: &Trial) -> Record {
        let mut record = Record::new(&trial.start);
        let mut ids = vec![NodeId::ROOT; self.nodes.len()];
        let nodes = std::mem::take(&mut self.nodes).into_iter().enumerate();
        for (index, node) in nodes.filter(|&(index, _)| !trial.left_out[index]) {
            ids[index] = match node.step.resolve(record.rules()) {
                Ok(Some(play)) => record.add(ids[node.parent], play),
                _ => ids[node.parent],
            };
            if let Some(mut notes) = node.notes.filter(|notes| !notes.is_empty()) {
                self.place_on_board(&mut notes, record.rules());
                record.notes_mut(ids[index]).absorb(*notes, &mut |point| self.leave_out_note(&point.to_string()));
            }
        }
        record.info = std::mem::take(&mut self.info);
        let stated = std::mem::take(&mut record.info.result);
        // What the stones show is not stated, or it would outlive a change to the moves.
        if !stated.is_empty() && stated.trim() != record.result() {
            record.info.state_result(stated.trim());
        }
        record
    }

    /// Counts the rows from the bottom, and leaves out what is off the board.
    fn place_on_board(&mut self, notes: &mut Notes, rules: Rules) {
        let mut fits = |point: Point| {
            if !rules.contains(point) {
                self.leave_out_note(&name_from_top(point.column(), point.row()));
            }
            rules.contains(point)
        };
        notes.labels.retain(|&(point, _)| fits(point));
        notes.marks.retain(|&(point, _)| fits(point));
        notes.lines.retain(|line| fits(line.from) && fits(line.to));
        for point in notes.points_mut() {
            *point = Point::new(point.column(), rules.height() - 1 - point.row());
        }
    }
}

fn play(game: &mut Game, node: &Node) -> Result<(), BadMove> {
    let number = game.moves().len() + 1;
    let bad = |(text, cause)| BadMove { number, text, cause };
    let Some(play) = node.step.resolve(game.rules()).map_err(bad)? else { return Ok(()) };
    let cause = match game.outcome().map(|outcome| outcome.by) {
        Some(Ending::Foul(foul)) => Cause::AfterFoul(foul),
        None if node.mover.is_some_and(|mover| mover != game.turn()) => Cause::WrongTurn,
        _ => match game.play_recorded(play) {
            Ok(()) => return Ok(()),
            Err(IllegalMove::OffBoard) => off_board(game.rules()),
            Err(refusal) => Cause::Illegal(refusal),
        },
    };
    Err(bad((play.to_string(), cause)))
}
