//! A position as it is written down, in any orientation and with either colour as Black.

use tewari_board::{Board, Color, Move, Point, Setup, Symmetry, Topology};
use tewari_tactics::{Answer, Budget, Question, Reading, Setting};

pub use Color::{Black, White};

const NODES: u64 = 400_000;

#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    turn: u8,
    is_swapped: bool,
}

impl Scene {
    pub fn new(size: usize, black: &str, white: &str) -> Scene {
        let board = Setup::new(Topology::rectangle(size, size).unwrap()).into_board().unwrap();
        Scene { board, turn: 0, is_swapped: false }.with(Black, black).with(White, white)
    }

    /// The lower left corner of a 13x13 board.
    pub fn corner(diagram: &str) -> Scene {
        let rows: Vec<String> = diagram.split('/').map(|row| format!("{:.<13}", row.trim())).collect();
        let diagram = [vec![".".repeat(13); 13 - rows.len()], rows].concat().join("/");
        Scene { board: Setup::from_diagram(&diagram).unwrap().into_board().unwrap(), turn: 0, is_swapped: false }
    }

    pub fn with(&self, color: Color, stones: &str) -> Scene {
        let mut setup = Setup::from_board(&self.board);
        self.points(stones).into_iter().for_each(|point| setup.set(point, Some(self.color(color))));
        Scene { board: setup.into_board().unwrap(), ..*self }
    }

    /// After some legal moves, with colours taking turns.
    pub fn after(&self, first: Color, moves: &str) -> Scene {
        let mut board = self.board.clone();
        for (point, color) in self.points(moves).into_iter().zip([first, first.opponent()].into_iter().cycle()) {
            board.check(self.color(color), point).unwrap();
            board.play(self.color(color), Move::Play(point));
        }
        Scene { board, ..*self }
    }

    /// All sixteen ways to see it.
    pub fn views(&self) -> impl Iterator<Item = Scene> {
        (0..16).map(|bits| {
            let view = Scene { turn: bits / 2, is_swapped: bits % 2 == 1, ..self.clone() };
            let mut setup = Setup::new(self.board.topology().clone());
            for point in self.board.topology().points() {
                setup.set(view.turned(point), self.board.stone(point).map(|color| view.color(color)));
            }
            Scene { board: setup.into_board().unwrap(), ..view }
        })
    }

    fn turned(&self, point: Point) -> Point {
        self.board.topology().grid().unwrap().transform(point, Symmetry::new(self.turn))
    }

    pub fn color(&self, color: Color) -> Color {
        if self.is_swapped { color.opponent() } else { color }
    }

    pub fn point(&self, name: &str) -> Point {
        self.turned(self.board.topology().parse_point(name).unwrap())
    }

    pub fn points(&self, names: &str) -> Vec<Point> {
        names.split_whitespace().map(|name| self.point(name)).collect()
    }

    /// Moves by their names in the position as it was written.
    pub fn names(&self, moves: &[Move]) -> String {
        let topology = self.board.topology();
        let written = |point| topology.points().find(|&written| self.turned(written) == point).unwrap();
        let name = |mv: &Move| mv.point().map_or("pass", |point| topology.name(written(point)));
        moves.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    pub fn key(&self, answer: &Answer) -> String {
        self.names(&[answer.key()])
    }

    /// An answer as in a game. The checker has accepted it, if it is a proof.
    pub fn read(&self, mover: Color, question: &Question) -> Answer {
        let mut reading = Reading::new(&self.board, self.color(mover), question);
        // Most answers do not change within wider bounds, which only take longer.
        reading.advance(&mut Budget::nodes(NODES / 20));
        if reading.answer().is_none() {
            reading.advance(&mut Budget::nodes(NODES));
        }
        reading.check().unwrap();
        reading.answer().unwrap().clone()
    }

    /// An answer after an attempt to prove it, which the checker has accepted if that has succeeded.
    pub fn settle(&self, mover: Color, question: &Question, setting: Setting) -> Answer {
        let mut reading = Reading::in_setting(&self.board, self.color(mover), question, setting);
        reading.settle(&mut Budget::nodes(NODES / 10));
        let answer = reading.answer().unwrap().clone();
        assert!(reading.check().unwrap() > 0 || !answer.evidence.is_proof());
        answer
    }

    pub fn capture(&self, mover: Color, stones: &str) -> Answer {
        self.read(mover, &Question::Capture(self.points(stones)))
    }

    pub fn kill(&self, mover: Color, stone: &str) -> Answer {
        self.read(mover, &Question::Kill(self.points(stone)))
    }

    pub fn connect(&self, mover: Color, one: &str, other: &str) -> Answer {
        self.read(mover, &Question::Connect([self.point(one), self.point(other)]))
    }

    pub fn tactics(&self, answer: &Answer) -> Vec<&'static str> {
        tewari_tactics::tactics(&self.board, answer).into_iter().map(|tactic| tactic.id()).collect()
    }
}
