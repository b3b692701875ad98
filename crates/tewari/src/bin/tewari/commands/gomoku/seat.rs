//! An engine that speaks Gomocup's protocol, as a player in one game.

use std::time::{Duration, Instant};

use tewari_board::{Move, Point};
use tewari_gomoku::Game;
use tewari_protocol::gomocup::{read_point, rule_number, write_point};
use tewari_remote::{CommandLine, EngineError, GomocupEngine};

use crate::series::Pace;

/// An engine may load its weights before it answers `START`.
const STARTING_TIME: Duration = Duration::from_secs(30);
/// What Gomocup gives each engine.
const MEMORY_BYTES: u64 = 350 << 20;

/// Why an engine loses a game.
pub struct Forfeit {
    pub is_on_time: bool,
    pub text: String,
}

impl From<String> for Forfeit {
    fn from(text: String) -> Forfeit {
        Forfeit { is_on_time: false, text }
    }
}

pub struct Seat {
    engine: GomocupEngine,
    patience: Duration,
    /// How many moves it knows of, once it has been shown the board.
    known: Option<usize>,
    pub pace: Pace,
}

impl Seat {
    pub fn new(command: &CommandLine, game: &Game, time: Duration, grace: Duration) -> Result<Seat, EngineError> {
        let (mut engine, grid) = (GomocupEngine::start(command)?, game.size().grid());
        let (width, height) = (grid.width(), grid.height());
        let start = if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") };
        engine.ask(&start, STARTING_TIME)?;
        let (turn, rule) = (time.as_millis(), rule_number(game.board().rule()));
        engine.tell(&format!(
            "INFO timeout_turn {turn}\nINFO timeout_match 0\nINFO max_memory {MEMORY_BYTES}\nINFO game_type 1\nINFO rule {rule}"
        ))?;
        Ok(Seat { engine, patience: time + grace, known: None, pace: Pace::default() })
    }

    fn ask(&mut self, command: &str) -> Result<String, Forfeit> {
        let (start, clock) = (Instant::now(), format!("INFO time_left {}", i32::MAX));
        let reply = self.engine.tell(&clock).and_then(|()| self.engine.ask(command, self.patience));
        self.pace.add(start.elapsed());
        reply.map_err(|error| Forfeit { is_on_time: matches!(error, EngineError::Silent(_)), text: error.to_string() })
    }

    fn stones(game: &Game) -> impl Iterator<Item = (bool, String)> {
        let turns = game.turns().iter();
        turns.filter_map(|turn| Some((turn.color == game.to_move, write_point(game.size(), turn.mv.point()?))))
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move, Forfeit> {
        let count = game.turns().len();
        let command = match Seat::stones(game).last() {
            None => "BEGIN".to_owned(),
            Some((_, last)) if self.known == Some(count - 1) => format!("TURN {last}"),
            _ => {
                let lines =
                    Seat::stones(game).map(|(is_own, point)| format!("{point},{}\n", if is_own { 1 } else { 2 }));
                format!("BOARD\n{}DONE", String::from_iter(lines))
            }
        };
        self.known = Some(count + 1);
        Ok(Move::Play(read_point(game.size(), &self.ask(&command)?)?))
    }

    /// The stones that it adds to a Swap2 opening: none if it swaps.
    pub fn swap2(&mut self, game: &Game) -> Result<Vec<Point>, Forfeit> {
        let lines = String::from_iter(Seat::stones(game).map(|(_, point)| point + "\n"));
        let reply = self.ask(&format!("SWAP2BOARD\n{lines}DONE"))?;
        let names = reply.split_whitespace().filter(|_| reply != "SWAP");
        let points: Vec<Point> = names.map(|name| read_point(game.size(), name)).collect::<Result<_, _>>()?;
        let is_allowed = matches!((game.turns().len(), points.len()), (0, 3) | (3, 0..=2) | (5, 0..=1));
        is_allowed.then_some(points).ok_or_else(|| format!("it answered `SWAP2BOARD` with {reply:?}").into())
    }
}
