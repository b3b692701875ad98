//! Playing like a person of some rank: each move is drawn from those that such people choose.

use fastrand::Rng;
use tewari_board::{Color, Game, Move, Point, Rank};
use tewari_people::MoveProbabilities;
use tewari_search::Analysis;

use crate::resign::stones_played;
use crate::sampling::draw;

/// The network knows people's moves only roughly, so its rare ones are worse than theirs. Drawing at these temperatures
/// loses about as many points as they do. Each goes with a rank in stones above 1 kyu, and those between take a mean.
const TEMPERATURES: [(i8, f32); 5] = [(-24, 1.2), (-19, 0.97), (-14, 0.74), (-9, 0.5), (-4, 0.18)];
/// Above 20 kyu even its likeliest moves lose more than people's. So the engine's first opinion counts too, by these
/// powers.
const ENGINE_POWERS: [(i8, f32); 5] = [(-19, 0.0), (-14, 0.08), (-9, 0.22), (-4, 0.8), (0, 1.2)];
/// That opinion rules no move out.
const LEAST_PRIOR: f32 = 0.002;
/// A move is never drawn if it is this much less likely than the likeliest.
const LEAST_SHARE: f32 = 0.003;
/// A move in settled territory must be this likely to be meant.
const PURPOSEFUL: f32 = 0.15;
/// A point is settled beyond this ownership.
const SETTLED: f32 = 0.8;
/// A board is open while both players border on an empty space of this share of it, or until that share has been
/// played on.
const OPEN_SHARE: f32 = 0.25;
const PLAYED_SHARE: f32 = 0.4;
/// On an open board it passes only if people would with this chance.
const PASSING: f32 = 0.3;
/// A dan player reads. For each dan, a move's weight falls by this many nats with each point that the search sees
/// it lose.
const NATS_PER_POINT: f32 = 1.0;
/// A move that the search has not tried is taken to lose these points.
const UNTRIED_LOSS: f32 = 6.0;

/// One position, as a player of some rank sees it.
pub(crate) struct Imitation<'a> {
    rank: Rank,
    game: &'a Game,
    /// It tells what is settled, and for a dan player what each move loses.
    analysis: &'a Analysis,
    chances: MoveProbabilities,
    is_open: bool,
}

impl<'a> Imitation<'a> {
    pub fn new(rank: Rank, game: &'a Game, analysis: &'a Analysis) -> Imitation<'a> {
        let chances = MoveProbabilities::of(game, rank).unwrap_or_else(|| engine_policy(game, analysis));
        Imitation { rank, game, analysis, chances, is_open: is_open(game) }
    }

    /// Whether a person would pass where the engine does. It also passes when it thinks the whole board lost.
    pub fn would_pass(&self) -> bool {
        !self.is_open || self.chances.pass >= PASSING
    }

    /// One of the allowed points. If none makes sense it is the engine's move, but nobody fills a solid eye of their own.
    pub fn choose(&self, engines_move: Move, is_allowed: impl Fn(Move) -> bool, rng: &mut Rng) -> Move {
        let fills_eye = engines_move.point().is_some_and(|point| is_solid_eye(self.game, point));
        let last_resort = if fills_eye && is_allowed(Move::Pass) { Move::Pass } else { engines_move };
        self.draw_point(is_allowed, rng).unwrap_or(last_resort)
    }

    fn draw_point(&self, is_allowed: impl Fn(Move) -> bool, rng: &mut Rng) -> Option<Move> {
        let mut moves = Vec::from_iter(self.chances.by_point());
        moves.retain(|&(point, chance)| is_allowed(Move::Play(point)) && self.makes_sense(point, chance));
        let likeliest = moves.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
        moves.retain(|&(_, chance)| chance >= LEAST_SHARE * likeliest);

        let temperature = at_rank(&TEMPERATURES, self.rank);
        let power = at_rank(&ENGINE_POWERS, self.rank);
        let engine = engine_policy(self.game, self.analysis);
        let reading = NATS_PER_POINT * f32::from(self.rank.stones().max(0));
        let weight = |point: Point, chance: f32| {
            let prior = engine.of_move(Move::Play(point)).max(LEAST_PRIOR);
            chance * prior.powf(power) * (-reading * temperature * self.loss(point)).exp()
        };
        draw(moves.into_iter().map(|(point, chance)| (Move::Play(point), weight(point, chance))), temperature, rng)
    }

    fn makes_sense(&self, point: Point, chance: f32) -> bool {
        let board = self.game.board();
        let color = self.game.to_move;
        let is_safe_wall = |&next: &Point| board.stone(next) == Some(color) && board.liberties(next) > 1;
        let is_eye = board.neighbours(point).iter().all(is_safe_wall);
        let is_settled = !self.is_open && self.analysis.ownership[point.index()].abs() > SETTLED;
        !is_eye && (!is_settled || chance >= PURPOSEFUL)
    }

    /// The points that the search sees a move lose against its best.
    fn loss(&self, point: Point) -> f32 {
        let candidates = &self.analysis.candidates;
        let tried = candidates.iter().find(|candidate| candidate.mv == Move::Play(point) && candidate.visits > 0);
        let loss = |lead: f32| (self.game.to_move.sign() * (candidates[0].value.lead - lead)).max(0.0);
        tried.map_or(UNTRIED_LOSS, |candidate| loss(candidate.value.lead))
    }
}

/// The engine's chances without a search. On a map they stand in for people's.
fn engine_policy(game: &Game, analysis: &Analysis) -> MoveProbabilities {
    let mut chances = MoveProbabilities { points: vec![None; game.topology().area()], pass: 0.0 };
    for candidate in &analysis.candidates {
        match candidate.mv {
            Move::Play(point) => chances.points[point.index()] = Some(candidate.prior),
            Move::Pass => chances.pass = candidate.prior,
        }
    }
    chances
}

/// Whether one chain of the mover's is all around a point.
fn is_solid_eye(game: &Game, point: Point) -> bool {
    let board = game.board();
    let around = board.neighbours(point);
    around.iter().all(|&next| board.stone(next) == Some(game.to_move) && board.head(next) == board.head(around[0]))
}

fn is_open(game: &Game) -> bool {
    let board = game.board();
    let borders = |space: &[Point], color: Color| {
        space.iter().flat_map(|&point| board.neighbours(point)).any(|&next| board.stone(next) == Some(color))
    };
    let is_contested = |space: &[Point]| Color::BOTH.into_iter().all(|color| borders(space, color));
    let area = game.topology().area() as f32;
    let spaces = game.topology().regions(|point| board.is_empty(point));
    let has_space = spaces.iter().any(|space| space.len() as f32 >= OPEN_SHARE * area && is_contested(space));
    has_space || stones_played(game) < PLAYED_SHARE * area
}

/// The value between those of the two nearest ranks of a table.
fn at_rank(table: &[(i8, f32)], rank: Rank) -> f32 {
    let stones = rank.stones().clamp(table[0].0, table[table.len() - 1].0);
    let upper = table.partition_point(|&(rank, _)| rank < stones).max(1);
    let (weaker, first) = table[upper - 1];
    let (stronger, second) = table[upper];
    first + (second - first) * f32::from(stones - weaker) / f32::from(stronger - weaker)
}
