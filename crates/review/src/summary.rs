//! The game at a glance: losses by phase, slow drifts, good moves and habits.

use serde::{Deserialize, Serialize};
use tewari_board::Color;
use tewari_reason::{Class, Diagnosis, Kind, Merits, Reason, Role};
use tewari_record::Record;

use crate::Judged;

/// Where the opening and the middle game end, in moves for each point of the board: 50 and 150 on 19x19.
const PHASE_ENDS: [f32; 2] = [50.0 / 361.0, 150.0 / 361.0];

/// A loss of this much is a bad move, and ends a drift.
const BAD_MOVE: f32 = 4.0;
/// Only what a move loses beyond this adds to a drift, so that sound moves and the engine's noise end one.
const ORDINARY_LOSS: f32 = 1.0;
/// A drift has this many of one player's moves, and loses this many points.
const DRIFT_MOVES: std::ops::RangeInclusive<usize> = 5..=15;
const DRIFT_LOSS: f32 = 10.0;
/// Its player must also end up this much worse off.
const DRIFT_DECLINE: f32 = 7.0;

/// A move is worth praise if it beats the obvious one by this much. So many are tried for a reason.
const INSIGHT: f32 = 3.0;
const FINDS: usize = 3;
/// A move is no find if its player missed it within so many moves before.
const LATE: usize = 20;
/// One mistake is no habit.
const HABIT_MOVES: usize = 2;

/// A part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs)]
pub enum Phase {
    Opening,
    Middle,
    Endgame,
}

impl Phase {
    /// In the order of the game.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middle, Phase::Endgame];

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        ["opening", "middle", "endgame"][self as usize]
    }

    /// That of a move, on a board with so many points.
    pub fn of(number: usize, area: usize) -> Phase {
        Phase::ALL[PHASE_ENDS.iter().filter(|&&end| number > (end * area as f32).round() as usize).count()]
    }
}

/// How well one player did in one phase.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhaseLoss {
    /// The player.
    pub color: Color,
    /// The phase.
    pub phase: Phase,
    /// Points lost for each move.
    pub mean_loss: f32,
}

/// A stretch in which a player lost much, with no single bad move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drift {
    /// The player.
    pub color: Color,
    /// The number of its first move.
    pub from: usize,
    /// The number of its last move.
    pub to: usize,
    /// The points lost in all.
    pub loss: f32,
}

/// A good move that was hard to find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Praise {
    /// Its number.
    pub number: usize,
    /// The points by which it beats the obvious move.
    pub insight: f32,
    /// What it does.
    pub reason: Reason,
}

/// The kind of mistake that cost a player most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// The player.
    pub color: Color,
    /// The kind.
    pub class: Class,
    /// The moves, in the order of the game. A thing that was missed many times counts once.
    pub numbers: Vec<usize>,
    /// The points that they lost.
    pub loss: f32,
}

/// The moves of a player's that most beat the obvious ones, the best first.
pub(crate) fn finds(record: &Record, moves: &[Judged], color: Color) -> Vec<usize> {
    // Whatever the network thinks, people see a move beside stones in atari first.
    let is_plain = |judged: &Judged| {
        let game = record.after(judged.number - 1);
        let mut around = judged.played.point().into_iter().flat_map(|point| game.board().neighbours(point));
        around.any(|&next| !game.board().is_empty(next) && game.board().liberties(next) == 1)
    };
    let is_late = |judged: &Judged| {
        let mut earlier = moves[..judged.number - 1].iter().rev().take(LATE);
        earlier.any(|miss| miss.color == color && miss.best == judged.played && miss.loss >= INSIGHT)
    };
    let is_find = |judged: &&Judged| judged.color == color && judged.insight >= INSIGHT && !is_late(judged);
    let mut finds = Vec::from_iter(moves.iter().filter(is_find));
    finds.sort_by(|a, b| b.insight.total_cmp(&a.insight));
    finds.iter().filter(|judged| !is_plain(judged)).take(FINDS).map(|judged| judged.number).collect()
}

/// Only a move that decides the fate of stones is plain enough to praise.
pub(crate) fn praise(judged: &Judged, merits: Merits) -> Option<Praise> {
    let is_decisive = |reason: &Reason| reason.is_read() || matches!(reason.kind, Kind::Kills | Kind::Lives);
    let is_telling = |reason: &Reason| reason.role == Role::Effect && is_decisive(reason) && reason.points >= INSIGHT;
    let reason = merits.reasons.into_iter().find(is_telling)?;
    Some(Praise { number: judged.number, insight: judged.insight, reason })
}

pub(crate) fn habit(mistakes: &[&Judged], color: Color) -> Option<Habit> {
    let habit = |class: Class| {
        let is_case = |judged: &&Judged| judged.diagnosis.as_ref().and_then(Diagnosis::class) == Some(class);
        let own = mistakes.iter().copied().filter(|judged| judged.color == color).filter(is_case);
        let mut numbers = Vec::from_iter(own.clone().map(|judged| judged.number));
        numbers.sort_unstable();
        Habit { color, class, numbers, loss: own.map(|judged| judged.loss).sum() }
    };
    let habits = Class::ALL.into_iter().map(habit).filter(|habit| habit.numbers.len() >= HABIT_MOVES);
    habits.max_by(|a, b| a.loss.total_cmp(&b.loss))
}

pub(crate) fn phases(moves: &[Judged], color: Color, area: usize) -> impl Iterator<Item = PhaseLoss> {
    Phase::ALL.into_iter().filter_map(move |phase| {
        let own = moves.iter().filter(|judged| judged.color == color && Phase::of(judged.number, area) == phase);
        let count = own.clone().count();
        (count > 0).then(|| PhaseLoss {
            color,
            phase,
            mean_loss: own.map(|judged| judged.loss).sum::<f32>() / count as f32,
        })
    })
}

/// The player's worst drift, if there is one.
pub(crate) fn drift(moves: &[Judged], color: Color) -> Option<Drift> {
    let own: Vec<&Judged> = moves.iter().filter(|judged| judged.color == color).collect();
    let calm = own.split(|judged| judged.loss >= BAD_MOVE);
    let stretches = calm.flat_map(|run| DRIFT_MOVES.flat_map(|length| run.windows(length)));
    let loss = |stretch: &[&Judged]| stretch.iter().map(|judged| judged.loss).sum::<f32>();
    let excess = |stretch: &[&Judged]| loss(stretch) - ORDINARY_LOSS * stretch.len() as f32;
    // Where both players seem to lose alike, the game is going nowhere, or the engine is only unsure of it.
    let decline = |stretch: &[&Judged]| color.sign() * (stretch[0].lead_with_best() - stretch[stretch.len() - 1].lead);
    let is_drift = |stretch: &&[&Judged]| {
        loss(stretch) >= DRIFT_LOSS && excess(stretch) > 0.0 && decline(stretch) >= DRIFT_DECLINE
    };
    let worst = stretches.filter(is_drift).max_by(|a, b| excess(a).total_cmp(&excess(b)))?;
    Some(Drift { color, from: worst[0].number, to: worst[worst.len() - 1].number, loss: loss(worst) })
}
