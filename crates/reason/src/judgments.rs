//! Good's judgments of a move, as numbers. `docs/explain.md` defines them.

use tewari_board::{Game, Move, Point};

use crate::graph::apart;
use crate::why::Gain;
use crate::{Branch, Depth, Oracle, View};

/// Moves within this many steps of each other are in the same place.
const LOCAL: usize = 3;
/// A move that loses less is not "too" anything.
const FAULT: f32 = 1.5;
const INFLUENCE: f32 = 3.0;
const BOTH_WAYS: f32 = 1.0;
const KEY_SHARE: f32 = 0.3;
/// The difference in ownership between two points that makes one of them deeper in the opponent's sphere.
const DEEPER: f32 = 0.5;

/// What can be said of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Quality {
    Size,
    Influential,
    AttackAndDefence,
    Initiative,
    KeyPoint,
    TooBold,
    TooTimid,
    TooClose,
    TooFar,
}

impl Quality {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        [
            "size",
            "influential",
            "attack-and-defence",
            "initiative",
            "key-point",
            "too-bold",
            "too-timid",
            "too-close",
            "too-far",
        ][self as usize]
    }
}

/// One measure of a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgment {
    /// What is measured.
    pub quality: Quality,
    /// The measure.
    pub value: f32,
    /// Whether a player would say it.
    pub holds: bool,
    /// The move that is threatened, or the better one that this is compared with.
    pub other: Option<Point>,
}

/// All the judgments of a move, given the view before it and what it loses. A pass has none.
pub fn judgments(oracle: &dyn Oracle, game: &Game, before: &View, played: &Branch, loss: f32) -> Option<Vec<Judgment>> {
    let Move::Play(point) = played.mv else { return Some(Vec::new()) };
    let (board, topology, us) = (game.board(), game.topology(), game.to_move);
    let pass = Branch::new(game, Move::Pass, oracle, Depth::Look)?;
    let ignored = Branch::new(&played.game, Move::Pass, oracle, Depth::Look)?;
    let (gain, steps) = (Gain::new(us, &played.view, &pass.view), game.topology().distances([point]));
    let gain_on =
        |is_counted: &dyn Fn(Point) -> bool| gain.sum(&Vec::from_iter(topology.points().filter(|&p| is_counted(p))));
    let is_local = |mv: Move| mv.point().is_some_and(|other| steps[other.index()] <= LOCAL);

    let size = us.sign() * (played.view.lead - pass.view.lead);
    let is_inland = |point: Point| topology.line(point).is_none_or(|line| line >= 5);
    let influence = gain_on(&|p| board.is_empty(p) && is_inland(p) && (2..=8).contains(&steps[p.index()]));
    let on_stones = |color| gain_on(&|p| board.stone(p) == Some(color) && steps[p.index()] <= 2 * LOCAL);
    let both_ways = on_stones(us).min(on_stones(us.opponent()));
    let (threat, follow_up) = (us.sign() * (ignored.view.lead - played.view.lead), ignored.view.best());
    let is_answered = played.view.likely().all(|reply| is_local(reply.moves[0]) || reply.moves[0] == follow_up);
    let is_sente = is_answered && is_local(follow_up) && threat >= FAULT;
    let wanted =
        pass.view.variations.iter().find(|theirs| theirs.moves[0] == played.mv).map_or(0.0, |theirs| theirs.share);

    let best = before.best().point().filter(|&best| best != point);
    let is_fault = best.is_some() && loss >= FAULT;
    let depth = best.map_or(0.0, |best| before.hold(us, best) - before.hold(us, point));
    let enemies = Vec::from_iter(topology.points().filter(|&p| board.stone(p) == Some(us.opponent())));
    let away = |point: Point| apart(topology, &[point], &enemies) as f32;
    let nearer = best.filter(|&best| is_local(Move::Play(best))).map_or(0.0, |best| away(best) - away(point));
    let judgment = |quality, value, holds, other| Judgment { quality, value, holds, other };
    Some(vec![
        judgment(Quality::Size, size, true, None),
        judgment(Quality::Influential, influence, influence >= INFLUENCE.max(size / 3.0), None),
        judgment(Quality::AttackAndDefence, both_ways, both_ways >= BOTH_WAYS, None),
        judgment(Quality::Initiative, threat, is_sente, follow_up.point()),
        judgment(Quality::KeyPoint, wanted, wanted >= KEY_SHARE, None),
        judgment(Quality::TooBold, depth, is_fault && depth >= DEEPER && played.view.hold(us, point) < 0.0, best),
        judgment(Quality::TooTimid, -depth, is_fault && -depth >= DEEPER && before.hold(us, point) > DEEPER, best),
        judgment(Quality::TooClose, nearer, is_fault && nearer > 0.0, best),
        judgment(Quality::TooFar, -nearer, is_fault && nearer < 0.0, best),
    ])
}
