//! Times the proof search on a few fights:
//!
//!     cargo run --release -p tewari-tactics --example speed

use std::error::Error;
use std::time::Instant;

use tewari_board::{Color, Point, Setup};
use tewari_tactics::{Budget, Care, Instinct, Question, Setting, solver};

const NODES: u64 = 300_000;

/// The lower left corner of a 19x19 board, in which Black attacks the stone on B3, and the question.
type Fight = (&'static str, &'static str, fn(Vec<Point>) -> Question);

const FIGHTS: [Fight; 3] = [
    ("life and death", "XXXXXX / ..OOOX / .O...OX / .....OX / .", Question::Kill),
    ("two eyes", ".XXXXX / .XOOOXX / .O...OX / .....OX / .", Question::TwoEyes),
    ("capture", "..X / .X / .OOX / ..O.X / .", Question::Capture),
];

fn main() -> Result<(), Box<dyn Error>> {
    for (name, diagram, question) in FIGHTS {
        let rows: Vec<String> = diagram.split(" / ").map(|row| format!("{row:.<19}")).collect();
        let board =
            Setup::from_diagram(&[vec![".".repeat(19); 19 - rows.len()], rows].concat().join("/"))?.into_board()?;
        let contest = question(vec![board.topology().parse_point("B3")?])
            .contests(&board, Setting::Game)
            .pop()
            .ok_or("no bounds")?;
        let mut solver = solver(&board, &contest, Instinct::learned(), Care::Prove).ok_or("too large")?;
        let start = Instant::now();
        let mut budget = Budget::nodes(NODES);
        solver.solve(&board, Color::Black, 0, &mut budget);
        let (nodes, seconds) = (NODES - budget.nodes, start.elapsed().as_secs_f64());
        println!("{name:<15} {nodes:>7} nodes {:>7.0} nodes/s", nodes as f64 / seconds);
    }
    Ok(())
}
