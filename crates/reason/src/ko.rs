//! Lasker's account of a ko: what is at stake, the threats, and whether to fill or to answer.

use std::cell::Cell;

use tewari_board::{ByColor, Color, Game, Move, Point};

use crate::graph::{Family, Graph, apart};
use crate::why::Gain;
use crate::{Depth, Reasoner, with_move};

/// A point whose ownership differs by this much between winning and losing the ko hangs on it.
const HANGS: f32 = 1.0;
/// A threat is measured this far from its stone, and threats nearer than this to each other are the same one.
const THREAT_REACH: usize = 5;
const SAME_THREAT: usize = 2;
const SMALLEST_THREAT: f32 = 3.0;
const MOST_THREATS: usize = 6;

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
        let enough = |color: Color| {
            self.threats[color].iter().filter(|t| t.size >= self.stake && t.point != facing.point).count()
        };
        facing.size < self.stake && enough(self.holder) <= enough(self.holder.opponent())
    }
}

impl Reasoner<'_> {
    /// The largest ko on the board that is being fought, or that is at `point`. The outer `None` is the oracle's.
    pub fn ko(&self, game: &Game, at: Option<Point>) -> Option<Option<Ko>> {
        let graph = Graph::of(game);
        let recent = Vec::from_iter(game.turns().iter().rev().take(3).filter_map(|turn| turn.mv.point()));
        let kos = graph.relations(Family::Ko).iter().filter_map(|ko| Some((graph.stone(ko.parts[0])?, ko.points[0])));
        let kos = kos.filter(|&(stone, point)| recent.contains(&stone) || at == Some(point));
        let kos = kos.map(|(stone, point)| self.weigh(game, &graph, stone, point)).collect::<Option<Vec<_>>>()?;
        Some(kos.into_iter().max_by(|a, b| a.stake.total_cmp(&b.stake)))
    }

    fn weigh(&self, game: &Game, graph: &Graph, stone: Point, point: Point) -> Option<Ko> {
        let (board, holder) = (game.board(), game.board().stone(stone)?);
        let (taker, still) = (holder.opponent(), |game: &Game, mover| {
            Game::from_position(game.board().clone(), mover, game.rules, game.komi)
        });
        // Where the ko cannot be filled it is ended by a capture, which the engine foresees if it may move again.
        let won = |mut game: Game, winner: Color, last: Point| {
            let fills = game.board().liberties_after(winner, last, 2) >= 2;
            if fills {
                game.force(winner, Move::Play(last));
            }
            still(&game, if fills { winner.opponent() } else { winner })
        };
        let (held, taken) =
            (won(game.clone(), holder, point), won(with_move(game, taker, Move::Play(point)), taker, stone));
        let gain = Gain::new(holder, &self.oracle.view(&held, Depth::Look)?, &self.oracle.view(&taken, Depth::Look)?);
        let mut regions = game.topology().regions(|p| gain.at(p) >= HANGS && p != stone && p != point);
        regions.retain(|region| apart(graph.topology(), region, &[stone, point]) <= 2);
        let (mut hanging, is_empty) = (regions.concat(), |p: &&Point| board.is_empty(**p));
        let (empty, all) = (hanging.iter().filter(is_empty).count() as f32, hanging.len() as f32);
        hanging.extend([stone, point]);

        let has_failed = Cell::new(false);
        // A threat is weighed with the ko lost: the same stones, with either player to move.
        let size = |lost: &Game, us: Color, at: Point| {
            let mut made = lost.clone();
            (if made.board().is_empty(at) { made.play(us, Move::Play(at)) } else { Ok(()) }).ok()?;
            let [ignored, answered] =
                [us, us.opponent()].map(|mover| self.oracle.view(&still(&made, mover), Depth::Glance));
            has_failed.set(has_failed.get() || ignored.is_none() || answered.is_none());
            let (gain, steps) = (Gain::new(us, &ignored?, &answered?), game.topology().distances([at]));
            let near = game.topology().points().filter(|p| steps[p.index()] <= THREAT_REACH && !hanging.contains(p));
            Some(Threat { point: at, size: near.map(|p| gain.at(p)).sum() })
        };
        let lost = ByColor::new(holder, taken, held);
        let threats = ByColor::from_fn(|us| {
            let moves = self.knowledge.candidates(&still(&lost[us], us)).into_iter().map(|candidate| candidate.point);
            let moves = moves.filter(|at| !hanging.contains(at) && board.check(us, *at).is_ok());
            let mut sized: Vec<Threat> = moves.filter_map(|at| size(&lost[us], us, at)).collect();
            sized.sort_by(|a, b| b.size.total_cmp(&a.size));
            let mut threats = Vec::<Threat>::new();
            for threat in sized.into_iter().take_while(|threat| threat.size >= SMALLEST_THREAT) {
                let is_new =
                    threats.iter().all(|known| apart(graph.topology(), &[known.point], &[threat.point]) > SAME_THREAT);
                threats.extend((is_new && threats.len() < MOST_THREATS).then_some(threat));
            }
            threats
        });
        let made = graph.last_move.filter(|&last| board.stone(last) == Some(taker) && game.to_move == holder);
        let facing = made.map_or(threats[taker].first().copied(), |last| size(&lost[taker], taker, last));
        let (stake, swing) = ((2.0 * all - empty).max(1.0), (2.0 * all).max(1.0));
        (!has_failed.get()).then_some(Ko { holder, point, stake, swing, threats, facing })
    }
}
