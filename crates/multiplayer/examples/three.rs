//! Plays the engine, in each seat in turn, against two players of its playout policy.
//!
//!     cargo run --release -p tewari-multiplayer --example three -- SIDE GAMES PLAYOUTS

use std::error::Error;

use tewari_board::Topology;
use tewari_multiplayer::{Engine, Game, Sides, instinct};
use tewari_search::Limits;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<usize> = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [side, games, playouts] = numbers[..] else { return Err("expected SIDE GAMES PLAYOUTS".into()) };
    let (sides, limits, mut wins) = (Sides::new(3, &[])?, Limits { visits: Some(playouts as u32), time: None }, 0);
    for seed in 0..games as u64 {
        let (mut game, own) = (Game::new(Topology::rectangle(side, side)?, sides), sides.due(seed as usize));
        let (engine, mut rng) = (Engine { limits, threads: 1, seed }, fastrand::Rng::with_seed(seed));
        while !game.is_over() {
            game.play(if game.to_move() == own { engine.advise(&game).moves[0] } else { instinct(&game, &mut rng) })?;
        }
        wins += usize::from(game.score().leaders() == [[own]]);
        println!("as {own}: {} after {} moves", game.score().result(), game.moves().len());
    }
    println!("The engine won {wins} of {games}.");
    Ok(())
}
