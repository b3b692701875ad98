//! A match's result so far, as text and JSON.

use std::fmt;
use std::time::Duration;

use serde_json::{Value, json};
use tewari_play::Tally;

use super::Played;

/// An engine's moves, and the time that they took.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    moves: u32,
    time: Duration,
    longest: Duration,
}

impl Pace {
    pub fn add(&mut self, time: Duration) {
        *self = Pace { moves: self.moves + 1, time: self.time + time, longest: self.longest.max(time) };
    }
}

/// Each pair of values is the first engine's, then the second's.
#[derive(Default)]
pub struct Standing {
    tally: Tally,
    forfeits: [u32; 2],
    paces: [Pace; 2],
}

impl Standing {
    pub fn add(&mut self, Played { color, winner, forfeit, paces, .. }: &Played) {
        *match winner {
            Some(winner) if winner == color => &mut self.tally.wins,
            Some(_) => &mut self.tally.losses,
            None => &mut self.tally.draws,
        } += 1;
        self.forfeits[usize::from(*winner == Some(*color))] += u32::from(forfeit.is_some());
        for (total, pace) in self.paces.iter_mut().zip(paces) {
            (total.moves, total.time) = (total.moves + pace.moves, total.time + pace.time);
            total.longest = total.longest.max(pace.longest);
        }
    }

    pub fn score(&self) -> String {
        let Tally { wins, losses, draws } = self.tally;
        format!("won {wins}, lost {losses}") + &if draws > 0 { format!(", drawn {draws}") } else { String::new() }
    }

    fn seconds_per_move(&self) -> [f64; 2] {
        self.paces.map(|pace| (pace.time / pace.moves.max(1)).as_secs_f64())
    }

    fn longest_moves(&self) -> [f64; 2] {
        self.paces.map(|pace| pace.longest.as_secs_f64())
    }

    pub fn json(&self, folder: &str) -> Value {
        let (tally @ Tally { wins, losses, draws }, [low, high]) = (self.tally, self.tally.interval());
        json!({
            "games": tally.games(), "wins": wins, "losses": losses, "draws": draws, "forfeits": self.forfeits,
            "elo": tally.elo(), "elo_low": low, "elo_high": high,
            "seconds_per_move": self.seconds_per_move(), "longest_move": self.longest_moves(), "folder": folder,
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
        writeln!(f, "Seconds a move: {first:.2} against {second:.2}")?;
        let [first, second] = self.longest_moves();
        write!(f, "The longest move: {first:.2} against {second:.2}")
    }
}
