//! The most prisoners in a game with no suicide and no position twice.

use tewari_board::{Color, Game, Move, Point, Rules, Topology};

use crate::{Process, Refusal, tiny, walk};

/// A move that is no pass.
pub(crate) type Stone = (Color, Point);

/// The best game that was found.
#[derive(Clone, Debug)]
pub struct Most {
    /// A player passes when the other plays twice in a row.
    pub game: Game,
    /// On a tiny board, a number of prisoners that no game exceeds.
    pub at_most: Option<u64>,
}

/// Searches a board, with the same result on every machine.
pub fn most_prisoners(width: usize, height: usize) -> Result<Most, Refusal> {
    let (process, topology) = (Process::new(width, height)?, Topology::rectangle(width, height)?);
    let game_of = |stones: Vec<Stone>| {
        let mut game = Game::new(topology.clone(), Rules::CHINESE_OGS, 0.0);
        for (color, point) in stones {
            if color != game.to_move {
                game.force(game.to_move, Move::Pass);
            }
            game.play(color, Move::Play(point)).expect("the searches make legal moves");
        }
        game
    };
    let prisoners = |game: &Game| Color::BOTH.map(|color| game.board().prisoners(color)).iter().sum::<u32>();
    let (stones, at_most) = tiny::search(&topology).unzip();
    let stones = stones.filter(|stones| !stones.is_empty());
    let found = game_of(stones.unwrap_or_else(|| walk::best(&topology)));
    let game = process.play_under_superko().ok().filter(|game| prisoners(game) > prisoners(&found)).unwrap_or(found);
    Ok(Most { game, at_most: at_most.map(|bound| bound as u64) })
}
