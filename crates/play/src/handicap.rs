//! Giving a handicap. A network that expects an equal thinks such a game lost, and plays slackly; one that is told
//! that it is the stronger player looks for complications.

use tewari_board::{Color, Game};

const STEP: f32 = 0.125;
/// Networks have learnt little of larger advantages.
const MOST: f32 = 2.75;
const DOUBLINGS_PER_POINT: f32 = 0.045;
const FAIR_KOMI: f32 = 7.0;
/// It assumes as much as keeps its win rate between these.
const WIN_RATES: [f32; 2] = [0.05, 0.25];

/// The advantage that a player assumes, in doublings of playouts.
#[derive(Default)]
pub(crate) struct Daring {
    /// How many steps it has come down from the most.
    caution: u32,
}

/// The most for the player to move, by how far behind the terms of the game put that player.
fn most(game: &Game) -> f32 {
    let black_ahead = 2.0 * FAIR_KOMI * game.handicap().saturating_sub(1) as f32 + FAIR_KOMI - game.compensation();
    let behind = if game.to_move == Color::White { black_ahead } else { -black_ahead };
    let (area, scale) = (game.topology().area(), (361.0 / game.topology().area() as f32).powf(0.75));
    let excess = if area < 64 { 0.0 } else { behind - (4.0 / scale).max(2.0) };
    ((DOUBLINGS_PER_POINT * excess * scale).clamp(0.0, MOST) / STEP).round() * STEP
}

impl Daring {
    /// For the player to move.
    pub fn advantage(&mut self, game: &Game) -> f32 {
        if game.board().stones(game.to_move) == 0 {
            self.caution = 0;
        }
        (most(game) - STEP * self.caution as f32).max(0.0)
    }

    /// Takes note of the win rate that the player to move has found.
    pub fn learn(&mut self, game: &Game, win_rate: f32) {
        if win_rate < WIN_RATES[0] {
            self.caution = self.caution.saturating_sub(1);
        } else if win_rate > WIN_RATES[1] && self.advantage(game) > 0.0 {
            self.caution += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use tewari_board::{Rules, Topology};

    use super::*;

    fn game(stones: usize, komi: f32) -> Game {
        let topology = Topology::rectangle(19, 19).unwrap();
        let points = Vec::from_iter(topology.points().take(stones));
        Game::with_stones_given(topology, &points, Rules::JAPANESE, komi)
    }

    #[test]
    fn only_the_player_who_starts_behind_assumes_an_advantage() {
        let advantage = |stones, komi| Daring::default().advantage(&game(stones, komi));
        assert_eq!([advantage(0, 6.5), advantage(0, 0.5), advantage(0, 30.5)], [0.0, 0.0, 0.875]);
        assert_eq!([advantage(2, 0.5), advantage(9, 0.5)], [0.75, MOST]);
    }

    #[test]
    fn it_assumes_less_as_it_catches_up() {
        let (mut game, mut daring) = (game(2, 0.5), Daring::default());
        game.force(Color::White, game.topology().parse_move("K10").unwrap());
        game.to_move = Color::White;
        (0..20).for_each(|_| daring.learn(&game, 0.6));
        assert_eq!(daring.advantage(&game), 0.0);
        daring.learn(&game, 0.01);
        assert_eq!(daring.advantage(&game), STEP);
    }
}
