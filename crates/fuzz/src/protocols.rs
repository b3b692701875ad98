//! The readers of commands. They think as little as they can, so that most of the time goes on reading.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::time::Duration;

use tewari_board::{Game, Move, Topology};
use tewari_protocol::katago::{Entry, Settings, read_config, read_overrides};
use tewari_protocol::{analysis, gomocup, gtp};
use tewari_search::{Evaluation, Evaluator, Limits, Value};

const MOMENT: Duration = Duration::from_millis(1);
/// GTP's lines with these: a path could name a device that never ends, `printsgf` writes files, `maxTime` lifts the
/// limit, and the others think for long at any limit.
const LEFT_OUT: [&str; 5] = ["/", "printsgf", "maxTime", "final_", "explain"];

/// It likes all moves alike.
struct Indifferent;

impl Evaluator for Indifferent {
    fn evaluate(&self, game: &Game) -> Arc<Evaluation> {
        let moves = game.legal_points().map(Move::Play).chain([Move::Pass]).map(|mv| (mv, 1.0)).collect();
        Arc::new(Evaluation::new(Value::exact(0.0), moves, game.topology().points().map(|_| 0.0)))
    }

    fn nominal_speed(&self, _: &Topology) -> f64 {
        1e6
    }
}

/// An end of input that leaves time for a search to begin.
struct Pause;

impl Read for Pause {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        std::thread::sleep(MOMENT);
        Ok(0)
    }
}

pub fn gtp(bytes: &[u8]) {
    let is_quick = |line: &&[u8]| !LEFT_OUT.iter().any(|word| String::from_utf8_lossy(line).contains(word));
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(is_quick);
    let (limits, board) = (Limits { visits: Some(2), time: Some(MOMENT) }, Topology::rectangle(5, 5));
    let options =
        gtp::Options { limits, board: board.expect("5x5 is a size"), ..gtp::Options::new(Arc::new(Indifferent)) };
    gtp::serve(options, Cursor::new(Vec::from_iter(lines).concat()), io::sink()).expect("a sink takes all");
}

/// Queries, or a config file.
pub fn analysis(bytes: &[u8]) {
    let (text, mut settings) = (String::from_utf8_lossy(bytes), Settings::for_analysis());
    for entry in [read_config(&text), read_overrides(&text)].into_iter().flatten().flatten() {
        if let Entry::Setting(name, value) = entry {
            _ = settings.set(&name, &value);
        }
    }
    let (evaluator, model) = (Arc::new(Indifferent), String::new());
    let options = analysis::Options { evaluator, network: None, model, threads: 1, settings, quits_at_once: true };
    analysis::serve(&options, Cursor::new(bytes.to_vec()).chain(Pause), io::sink(), &|_| {}).expect("a sink takes all");
}

pub fn gomocup(bytes: &[u8]) {
    let limits = tewari_gomoku::Limits { time: Some(MOMENT), ..tewari_gomoku::Limits::visits(20) };
    let brain = gomocup::Brain::new(tewari_gomoku::Engine::new(0), None, limits);
    brain.run(Cursor::new(bytes.to_vec()), io::sink()).expect("a sink takes all");
}
