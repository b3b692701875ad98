//! A problem on a small board of its own, inside living walls. There a network is several times as fast, and has
//! nothing else to play for.

use std::sync::Arc;

use tewari_board::{Board, Color, Game, Move, Point, Rules, Setup, Topology};
use tewari_tactics::Groups;

/// The empty lines between the stones and a wall.
const MARGIN: usize = 2;
/// A wall is a solid line, with a line of eyes behind it.
const WALL: usize = 2;
/// A stretch of wall needs to be this long to have two eyes.
const SHORTEST_STRETCH: usize = 5;

pub struct Frame {
    topology: Arc<Topology>,
    /// For each point of the small board, the point of the problem that it shows, or else what the wall has there.
    cells: Vec<Result<Point, Option<Color>>>,
    pub komi: f32,
}

/// One direction of the small board: where it begins on the real one, its length, and whether each end is a wall.
struct Span {
    start: usize,
    len: usize,
    walls: [bool; 2],
}

impl Span {
    fn new(places: impl Iterator<Item = usize> + Clone, side: usize) -> Option<Span> {
        let (low, high, rim) = (places.clone().min()?, places.max()?, MARGIN + WALL);
        let walls = [low > rim, high + rim + 1 < side];
        let start = if walls[0] { low - rim } else { 0 };
        Some(Span { start, len: if walls[1] { high + rim + 1 } else { side } - start, walls })
    }

    /// How far into a wall a place is: 0 outside it, and [`WALL`] at the edge.
    fn depth(&self, place: usize) -> usize {
        let depths = [WALL.saturating_sub(place), (place + WALL + 1).saturating_sub(self.len)];
        depths.into_iter().zip(self.walls).map(|(depth, is_wall)| depth * usize::from(is_wall)).max().unwrap_or(0)
    }
}

impl Frame {
    /// `None` if the board is no ordinary one, or the stones leave no room for a wall.
    pub fn new(board: &Board) -> Option<Frame> {
        let grid = board.topology().grid()?;
        let stones = || grid.points().filter(|&point| !board.is_empty(point)).map(|point| grid.xy(point));
        let across = Span::new(stones().map(|(x, _)| x), grid.width())?;
        let down = Span::new(stones().map(|(_, y)| y), grid.height())?;
        let topology = Topology::rectangle(across.len, down.len).ok()?;
        let small = topology.grid()?;
        let real = |point: Point| grid.point(across.start + small.xy(point).0, down.start + small.xy(point).1);
        let depth = |point: Point| across.depth(small.xy(point).0).max(down.depth(small.xy(point).1));
        topology.points().find(|&point| depth(point) > 0)?;

        // Each part of the wall backs up the nearest group that faces outwards.
        let groups = Groups::new(board);
        let is_any_open = groups.all.iter().any(|group| group.is_open());
        let outer = |color| groups.all.iter().filter(move |g| g.color == color && (g.is_open() || !is_any_open));
        let steps = Color::BOTH.map(|color| board.topology().distances(outer(color).flat_map(|g| g.stones.clone())));
        let nearer =
            |point: Point| real(point).map(|p| Color::BOTH[usize::from(steps[1][p.index()] < steps[0][p.index()])]);
        let mut colors: Vec<Option<Color>> =
            topology.points().map(|point| nearer(point).filter(|_| depth(point) == 1)).collect();
        let stretches = |colors: &[Option<Color>]| {
            Color::BOTH.map(|color| topology.regions(|p| colors[p.index()] == Some(color))).concat()
        };
        for _ in 0..stretches(&colors).len() {
            let shortest = stretches(&colors).into_iter().min_by_key(Vec::len).filter(|s| s.len() < SHORTEST_STRETCH);
            shortest.into_iter().flatten().for_each(|p| colors[p.index()] = colors[p.index()].map(Color::opponent));
        }
        let color_of = |point: Point| {
            let around = topology.neighbours(point).iter().flat_map(|&next| topology.neighbours(next));
            [point].iter().chain(topology.neighbours(point)).chain(around).find_map(|next| colors[next.index()])
        };
        let is_eye = |point: Point| {
            let (x, y) = small.xy(point);
            (x + y) % 2 == 0
                && depth(point) == WALL
                && topology.neighbours(point).iter().all(|&p| color_of(p) == color_of(point))
        };
        let cell = |point: Point| {
            real(point).filter(|_| depth(point) == 0).ok_or_else(|| color_of(point).filter(|_| !is_eye(point)))
        };
        Some(Frame { cells: topology.points().map(cell).collect(), topology, komi: 0.5 })
    }

    pub fn topology(&self) -> &Arc<Topology> {
        &self.topology
    }

    /// A position of the problem as a game; `None` if the wall would take a chain's last liberty.
    pub fn game(&self, board: &Board, mover: Color) -> Option<Game> {
        let mut setup = Setup::new(self.topology.clone());
        for (point, cell) in self.topology.points().zip(&self.cells) {
            setup.set(point, cell.map_or_else(|wall| wall, |real| board.stone(real)));
        }
        Some(Game::from_position(setup.into_board().ok()?, mover, Rules::CHINESE, self.komi))
    }

    /// The point of the problem that a point of the small board shows.
    pub fn real(&self, point: Point) -> Option<Point> {
        self.cells[point.index()].ok()
    }

    /// The same for a move. One inside the wall is a move elsewhere.
    pub fn real_move(&self, mv: Move) -> Move {
        mv.point().and_then(|point| self.real(point)).map_or(Move::Pass, Move::Play)
    }
}
