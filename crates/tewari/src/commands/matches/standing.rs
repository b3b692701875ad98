//! A match's result so far, as text and JSON.

use std::fmt;
use std::time::Duration;

use serde_json::{Value, json};
use tewari_board::Color;
use tewari_play::{Outcome, Tally};

/// Each pair of values is the first engine's, then the second's.
#[derive(Default)]
pub struct Standing {
    tally: Tally,
    forfeits: [u32; 2],
    paces: [(u32, Duration); 2],
}

impl Standing {
    /// Adds a game in which the first engine had this colour.
    pub fn add(&mut self, color: Color, outcome: &Outcome, paces: [(u32, Duration); 2]) {
        *match outcome.winner() {
            Some(winner) if winner == color => &mut self.tally.wins,
            Some(_) => &mut self.tally.losses,
            None => &mut self.tally.draws,
        } += 1;
        if let Outcome::Forfeited(loser, _) = outcome {
            self.forfeits[usize::from(*loser != color)] += 1;
        }
        for (total, (moves, time)) in self.paces.iter_mut().zip(paces) {
            *total = (total.0 + moves, total.1 + time);
        }
    }

    pub fn score(&self) -> String {
        let Tally { wins, losses, draws } = self.tally;
        format!("won {wins}, lost {losses}") + &if draws > 0 { format!(", drawn {draws}") } else { String::new() }
    }

    fn seconds_per_move(&self) -> [f64; 2] {
        self.paces.map(|(moves, time)| (time / moves.max(1)).as_secs_f64())
    }

    pub fn json(&self, folder: &str) -> Value {
        let (tally @ Tally { wins, losses, draws }, [low, high]) = (self.tally, self.tally.interval());
        json!({
            "games": tally.games(), "wins": wins, "losses": losses, "draws": draws, "forfeits": self.forfeits,
            "elo": tally.elo(), "elo_low": low, "elo_high": high,
            "seconds_per_move": self.seconds_per_move(), "folder": folder,
        })
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "The first engine {}: {:.0}%.", self.score(), 100.0 * self.tally.share())?;
        match (self.tally.elo(), self.tally.interval()) {
            (Some(elo), [Some(low), Some(high)]) => writeln!(f, "Elo {elo:+.0} (95% interval {low:+.0} to {high:+.0})"),
            (_, [Some(low), _]) => writeln!(f, "Elo {low:+.0} or more (95% interval)"),
            (_, [_, high]) => writeln!(f, "Elo {:+.0} or less (95% interval)", high.unwrap_or(f64::INFINITY)),
        }?;
        if let [first, second] = self.forfeits
            && first + second > 0
        {
            writeln!(f, "Forfeits: {first} by the first, {second} by the second")?;
        }
        let [first, second] = self.seconds_per_move();
        write!(f, "Seconds a move: {first:.2} against {second:.2}")
    }
}
