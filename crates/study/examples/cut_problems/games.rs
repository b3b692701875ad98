//! Games between two opponents of one rank, and the moves in them that look like mistakes.

use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;
use tewari_board::{Game, Move, Rank, Rules, Topology};
use tewari_play::{Player, Strength};
use tewari_search::{Detail, Evaluator, Limits};

/// Games take these in turn. Small boards are quick to play and to take in, and only the full one has an opening.
const SIDES: [usize; 5] = [13, 13, 19, 13, 13];
const RANKS: [i8; 6] = [-22, -18, -14, -10, -6, -2];
/// A move looks like a mistake if it loses these points at a glance.
const SMALLEST_LOSS: f32 = 4.0;
/// A game is left once a player leads by this share of the board, since nothing matters in it any more.
const DECIDED_SHARE: f32 = 0.35;

/// A move that a person might play, in its position.
pub struct Mistake {
    pub game: Game,
    pub played: Move,
    /// At a glance.
    pub better: Move,
    pub rank: Rank,
}

/// Those of the game with a seed.
pub fn mistakes(evaluator: &Arc<dyn Evaluator>, seed: u64) -> Result<Vec<Mistake>> {
    let side = SIDES[seed as usize % SIDES.len()];
    let rank = Rank::new(RANKS[seed as usize % RANKS.len()]);
    let strength = Strength::Rank(rank);
    let limits = Limits { visits: Some(strength.visits()), time: None };
    let mut player = Player::at_strength(evaluator.clone(), 1, Some(strength), seed);
    let mut game = Game::new(Topology::rectangle(side, side)?, Rules::JAPANESE, 6.5);

    let mut mistakes = Vec::new();
    let mut last: Option<(Mistake, f32)> = None;
    while game.passes() == 0 && game.turns().len() < side * side {
        let (played, analysis) =
            player.choose(&game, limits, &[], Detail::default(), &mut |_| ControlFlow::Continue(()));
        let lead = analysis.value.lead;
        if let Some((mistake, earlier_lead)) = last.take() {
            let loss = mistake.game.to_move.sign() * (earlier_lead - lead);
            mistakes.extend((loss >= SMALLEST_LOSS && mistake.played != mistake.better).then_some(mistake));
        }
        if lead.abs() > DECIDED_SHARE * (side * side) as f32 {
            break;
        }
        let better = analysis.candidates.first().map_or(Move::Pass, |best| best.mv);
        last = Some((Mistake { game: game.clone(), played, better, rank }, lead));
        game.force(game.to_move, played);
    }
    Ok(mistakes)
}
