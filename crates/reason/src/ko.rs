//! Lasker's account of a ko: what is at stake, the threats, and whether to fill or to answer.

use tewari_board::{Board, ByColor, Color, Game, Move, Point};

use crate::graph::{Family, apart};
use crate::why::Gain;
use crate::{BoardGraph, Candidate, Depth, Reasoner, with_move};

/// A point whose ownership differs by this much between winning and losing the ko hangs on it.
const HANGS: f32 = 1.0;
/// A threat is measured this far from its stone, and threats nearer than this to each other are the same one.
const THREAT_REACH: usize = 5;
const SAME_THREAT: usize = 2;
/// A player's list of threats leaves out those of fewer points, and stops at this length, so that it can be read.
const SMALLEST_THREAT: f32 = 3.0;
const MOST_THREATS: usize = 6;
/// A ko is being fought if it was taken within so many moves: the capture, a threat and its answer.
const RECENT_MOVES: usize = 3;
/// A region that hangs on the ko lies within so many steps of it. Changes further off have other causes.
const KO_REACH: usize = 2;

/// A move, and the points that it gains if it is not answered.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs)]
pub struct Threat {
    pub point: Point,
    pub size: f32,
}

/// A ko fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Ko {
    /// Who took it last, and can end it.
    pub holder: Color,
    /// Where it is filled, or retaken.
    pub point: Point,
    /// What its winner gains: twice the stones that hang on it, and the empty points.
    pub stake: f32,
    /// The difference between winning and losing it, in which those empty points count twice.
    pub swing: f32,
    /// Each player's, the largest first.
    pub threats: ByColor<Vec<Threat>>,
    /// The threat that the holder faces: the last move if it was one, else the largest there is.
    pub facing: Option<Threat>,
}

impl Ko {
    /// Lasker's verdict. The holder answers a threat that is as large as the stake, or one that costs nothing to
    /// answer because more such threats are left to the holder than to the opponent. Otherwise the holder fills.
    pub fn should_fill(&self) -> bool {
        let Some(facing) = self.facing else { return true };
        let is_large = |threat: &&Threat| threat.size >= self.stake && threat.point != facing.point;
        let large_threats = |color: Color| self.threats[color].iter().filter(is_large).count();
        facing.size < self.stake && large_threats(self.holder) <= large_threats(self.holder.opponent())
    }
}

impl Reasoner<'_> {
    /// The largest ko on the board that is being fought, or that is `at` a point. The outer `None` means that the
    /// oracle failed.
    pub fn ko(&self, game: &Game, at: Option<Point>) -> Option<Option<Ko>> {
        let graph = BoardGraph::of(game);
        let recent = Vec::from_iter(game.turns().iter().rev().take(RECENT_MOVES).filter_map(|turn| turn.mv.point()));
        let mut kos = Vec::new();
        for relation in graph.relations.of(Family::Ko) {
            let Some(stone) = graph.stone(relation.parts[0]) else { continue };
            let point = relation.points[0];
            if recent.contains(&stone) || at == Some(point) {
                kos.push(self.weigh_ko(game, graph.last_move, stone, point)?);
            }
        }
        Some(kos.into_iter().max_by(|a, b| a.stake.total_cmp(&b.stake)))
    }

    /// The ko in which a move at `point` would take `stone`.
    fn weigh_ko(&self, game: &Game, last_move: Option<Point>, stone: Point, point: Point) -> Option<Ko> {
        let board = game.board();
        let holder = board.stone(stone)?;
        let taker = holder.opponent();
        let held = with_ko_won(game.clone(), holder, point);
        let taken = with_ko_won(with_move(game, taker, Move::Play(point)), taker, stone);
        let held_view = self.oracle.view(&held, Depth::Look)?;
        let taken_view = self.oracle.view(&taken, Depth::Look)?;
        let gain = Gain::new(holder, &held_view, &taken_view);

        let mut regions = game.topology().regions(|other| gain.at(other) >= HANGS && other != stone && other != point);
        regions.retain(|region| apart(game.topology(), region, &[stone, point]) <= KO_REACH);
        let mut hanging = regions.concat();
        let area = hanging.len() as f32;
        let empty = hanging.iter().filter(|&&other| board.is_empty(other)).count() as f32;
        hanging.extend([stone, point]);

        let lost = ByColor::new(holder, taken, held);
        let mut finder = ThreatFinder { reasoner: *self, board, lost, hanging, has_failed: false };
        let threats = ByColor::from_fn(|color| finder.threats(color));
        let just_made = last_move.filter(|&last| board.stone(last) == Some(taker) && game.to_move == holder);
        let facing = match just_made {
            Some(last) => finder.measure(taker, last),
            None => threats[taker].first().copied(),
        };
        let stake = (2.0 * area - empty).max(1.0);
        let swing = (2.0 * area).max(1.0);
        (!finder.has_failed).then_some(Ko { holder, point, stake, swing, threats, facing })
    }
}

/// The position once a player has ended the ko. Where it cannot be filled it is ended by a capture, which the engine
/// foresees if the winner may move again.
fn with_ko_won(mut game: Game, winner: Color, fill: Point) -> Game {
    if game.board().liberties_after(winner, fill, 2) < 2 {
        return game.without_history(winner);
    }
    game.force(winner, Move::Play(fill));
    game.without_history(winner.opponent())
}

/// Finds and measures the threats for one ko.
struct ThreatFinder<'a> {
    reasoner: Reasoner<'a>,
    board: &'a Board,
    /// The position in which each player has lost the ko.
    lost: ByColor<Game>,
    /// The ko and the points that hang on it, which are no part of any threat.
    hanging: Vec<Point>,
    /// Whether the oracle has failed.
    has_failed: bool,
}

impl ThreatFinder<'_> {
    /// A player's threats, the largest first, with only one in each place.
    fn threats(&mut self, us: Color) -> Vec<Threat> {
        let mut measured = Vec::new();
        for Candidate { point, .. } in self.reasoner.knowledge.candidates(&self.lost[us].without_history(us)) {
            if !self.hanging.contains(&point) && self.board.check(us, point).is_ok() {
                measured.extend(self.measure(us, point));
            }
        }
        measured.sort_by(|a, b| b.size.total_cmp(&a.size));

        let mut threats = Vec::<Threat>::new();
        for threat in measured.into_iter().take_while(|threat| threat.size >= SMALLEST_THREAT) {
            let is_apart = |known: &Threat| apart(self.board.topology(), &[known.point], &[threat.point]) > SAME_THREAT;
            if threats.iter().all(is_apart) && threats.len() < MOST_THREATS {
                threats.push(threat);
            }
        }
        threats
    }

    /// What a threat gains nearby if it is ignored rather than answered, with the ko lost either way.
    fn measure(&mut self, us: Color, point: Point) -> Option<Threat> {
        let mut made = self.lost[us].clone();
        if made.board().is_empty(point) {
            made.play(us, Move::Play(point)).ok()?;
        }
        let glance = |mover: Color| self.reasoner.oracle.view(&made.without_history(mover), Depth::Glance);
        let ignored = glance(us);
        let answered = glance(us.opponent());
        self.has_failed |= ignored.is_none() || answered.is_none();
        let gain = Gain::new(us, &ignored?, &answered?);

        let topology = self.board.topology();
        let steps = topology.distances([point]);
        let near =
            topology.points().filter(|other| steps[other.index()] <= THREAT_REACH && !self.hanging.contains(other));
        Some(Threat { point, size: near.map(|other| gain.at(other)).sum() })
    }
}
