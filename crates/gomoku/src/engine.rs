//! Chooses moves: a proof if there is a quick one, and else the alpha-beta search.

use fastrand::Rng;
use tewari_board::{Color, Grid, Level, Move, Point};

use crate::budget::Budget;
use crate::fours::Duty;
use crate::level::Manner;
use crate::search::{DECIDED, Moves, Search, Table, WIN};
use crate::threats::Finding;
use crate::{Advice, Board, Game, Limits, Rule, UNIT, solve};

/// The share of a move's limits that may go on a proof.
const PROOF_SHARE: f64 = 0.1;
/// Below this a level has no proofs, whose long wins would not suit it.
const VISITS_FOR_PROOFS: u64 = 100_000;
const MAX_TABLE_BYTES: usize = 256 << 20;
/// About how fast a search fills its table.
const BYTES_PER_VISIT: u64 = 8;
const BYTES_PER_SECOND: f64 = 32e6;

/// A player, which keeps what it has learned from move to move.
pub struct Engine {
    /// How many threads to search with, when no limit is in visits.
    pub threads: usize,
    /// How well to play, if not as well as it can.
    pub level: Option<Level>,
    pub(crate) rng: Rng,
    table: Table,
    table_bytes: usize,
    /// What the table is about.
    terms: Option<(Grid, Rule)>,
}

impl Engine {
    /// One thread at full strength. The seed varies levels and openings.
    pub fn new(seed: u64) -> Engine {
        Engine { threads: 1, level: None, rng: Rng::with_seed(seed), table: Table::new(0), table_bytes: 0, terms: None }
    }

    /// A move for the player whose turn it is: a pass only if no point is allowed.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Move {
        let (board, color) = (&mut game.board().clone(), game.to_move);
        let point = match (board.duty(color), self.level.map(Manner::of)) {
            (Duty::Win(point) | Duty::Block(point), _) => Some(point),
            _ if board.count() == 0 => Some(game.size().centre()),
            (_, Some(Manner::Eye(temperature))) => {
                let luck = |rng: &mut Rng| -(-rng.f32().ln()).ln() * temperature * UNIT;
                let moves = candidates(board, color, false).into_iter();
                let drawn = moves.map(|point| (board.appeal(color, point) as f32 + luck(&mut self.rng), point));
                drawn.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, point)| point)
            }
            (_, Some(Manner::Search(visits, blur))) => {
                let limits = Limits { visits: Some(visits), ..limits.clone() };
                self.think(board, color, &limits, blur, true).map(|advice| advice.point)
            }
            (_, None) => self.think(board, color, limits, 0, true).map(|advice| advice.point),
        };
        point.map_or(Move::Pass, Move::Play)
    }

    /// The best move at full strength, with its score, unless no point is allowed.
    pub fn advise(&mut self, game: &Game, limits: &Limits) -> Option<Advice> {
        self.think(&mut game.board().clone(), game.to_move, limits, 0, false)
    }

    fn think(
        &mut self,
        board: &mut Board,
        color: Color,
        limits: &Limits,
        blur: i32,
        is_in_haste: bool,
    ) -> Option<Advice> {
        let budget = Budget::new(limits, board);
        if let Duty::Win(point) = board.duty(color) {
            return Some(Advice { point, score: WIN - 1, depth: 1 });
        }
        let moves = candidates(board, color, true);
        if let ([point], true) = (&moves[..], is_in_haste) {
            return Some(Advice { point: *point, score: 0, depth: 0 });
        } else if moves.is_empty() {
            return None;
        }
        if limits.visits.is_none_or(|visits| visits >= VISITS_FOR_PROOFS) {
            let mut part = Budget::new(&limits.share(PROOF_SHARE), board);
            if let Finding::Win(line) = solve::find(board, color, limits.memory / 2, &mut part)
                && let Some(&Move::Play(point)) = line.first()
            {
                let depth = line.len() as i32 + 2;
                return Some(Advice { point, score: (WIN - depth).max(DECIDED + 1), depth });
            }
        }
        self.prepare(board, limits);
        let (threads, seed) = (if limits.visits.is_some() { 1 } else { self.threads }, self.rng.u64(..));
        Some(Search { table: &self.table, threads, blur: (blur, seed) }.best(board, color, &moves, &budget))
    }

    /// Clearing a large table takes time, so it grows only as far as the limits can fill it.
    fn prepare(&mut self, board: &Board, limits: &Limits) {
        if self.terms.replace((board.grid(), board.rule())) != Some((board.grid(), board.rule())) {
            (self.table, self.table_bytes) = (Table::new(0), 0);
        }
        let by_visits = limits.visits.map(|visits| visits.saturating_mul(BYTES_PER_VISIT) as usize);
        let by_time = limits.time.map(|time| (time.as_secs_f64() * BYTES_PER_SECOND) as usize);
        let wanted = by_visits.into_iter().chain(by_time).fold(MAX_TABLE_BYTES, usize::min);
        self.table_bytes = self.table_bytes.max(wanted).min(limits.memory / 2);
        self.table.prepare(self.table_bytes);
    }
}

/// The allowed moves that are worth a thought, the most appealing first.
pub(crate) fn candidates(board: &mut Board, color: Color, sees_threes: bool) -> Vec<Point> {
    if let Duty::Block(block) | Duty::Lose(block) = board.duty(color)
        && board.allows(color, block)
    {
        return vec![block];
    }
    let doubles = if sees_threes { board.doubles(color.opponent()) } else { Default::default() };
    let (answers, near, all) =
        (Moves::answers(board, color, &doubles), Moves::near(board, color), Moves::all(board, color));
    // Under fouls a three can also be stopped from afar, by making its open four forbidden.
    let is_narrow = !doubles.is_empty() && !doubles.iter().any(|&double| board.is_suspect(color.opponent(), double));
    let lists = is_narrow.then_some(answers).into_iter().chain([near, all]);
    let mut lists =
        lists.map(|moves| Vec::from_iter(moves.map(|(_, point)| point).filter(|&point| board.allows(color, point))));
    lists.find(|moves| !moves.is_empty()).unwrap_or_default()
}
