//! Capturing races by counting (Hunter; Müller, 1999). A count is instant however many liberties there are, and
//! exact for plain races, but it proves nothing.

mod big_eye;

use std::cell::Cell;

use rustc_hash::FxHashMap;
use tewari_board::{Board, Color, Move, Point};

use crate::groups::liberties_of;
use crate::points::{Points, border, flood};
use crate::{Eye, eye};
use big_eye::{BigEye, LARGEST};

/// Eyes up to this size are all equal in a race.
const SMALL_EYE: usize = 3;
/// Liberties of one kind are much alike, so only this many are tried.
const MOST_OF_A_KIND: usize = 12;

/// One side's liberties.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Liberties {
    /// Those that the rival does not touch.
    pub outside: Vec<Point>,
    /// The extra moves that the opponent needs before filling those.
    pub approach: usize,
    /// Those that both have.
    pub shared: Vec<Point>,
    /// The points of its eye, with any of the opponent's stones.
    pub eye: Vec<Point>,
    /// What that eye is worth.
    pub in_eye: usize,
    /// Whether it has two eyes, or can make them in its turn.
    pub is_alive: bool,
}

/// How a race ends for the player to move, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// Their stones are captured.
    Lost,
    /// Neither side can be captured.
    Seki,
    /// They capture.
    Won,
}

/// The eyes that have been played out, by their points.
type BigEyes = FxHashMap<Vec<Point>, BigEye>;

fn sorted(points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut points = Vec::from_iter(points);
    points.sort();
    points
}

/// The space that a liberty is in, with any stones inside, if it is small enough for one eye and is not a false one.
fn eye_at(board: &Board, liberty: Point, stone: Point) -> Option<Vec<Point>> {
    let (topology, color) = (board.topology(), board.stone(stone)?);
    let small = |is_inside: &dyn Fn(Point) -> bool| {
        let looked_at = Cell::new(0);
        let space = flood(topology, [liberty], |point| {
            is_inside(point) && looked_at.replace(looked_at.get() + 1) < 8 * LARGEST
        });
        (space.len() <= LARGEST).then(|| sorted(space))
    };
    let is_other = |point: Point| board.stone(point) != Some(color);
    let space = small(&|point| is_other(point) || board.head(point) != board.head(stone));
    space.or_else(|| small(&is_other).filter(|_| eye(board, liberty) != Some((color, Eye::False))))
}

impl Liberties {
    /// Counts them for a stone's chain and the chains that share its eyes.
    pub fn count(board: &Board, stone: Point, rival: Point, mover: Color) -> Liberties {
        Liberties::count_with(board, [stone, rival], mover, &mut BigEyes::default())
    }

    fn count_with(board: &Board, [stone, rival]: [Point; 2], mover: Color, known: &mut BigEyes) -> Liberties {
        let (topology, color) = (board.topology(), board.stone(stone).expect("a race is between stones"));
        let liberties = |stones: &[Point]| sorted(liberties_of(board, stones));
        let (mut stones, mut eyes) = (Vec::from_iter(board.chain(stone)), Vec::<Vec<Point>>::new());
        for liberty in liberties(&stones) {
            if !eyes.iter().any(|eye| eye.contains(&liberty)) {
                eyes.extend(eye_at(board, liberty, stone).filter(|eye| !eye.contains(&rival)));
            }
        }
        let walls = border(topology, &eyes.concat());
        stones.extend(flood(topology, walls, |point| board.stone(point) == Some(color)));

        let mut count = Liberties { is_alive: eyes.len() >= 2, eye: eyes.concat(), ..Liberties::default() };

        let rest = liberties(&stones).into_iter().filter(|point| !count.eye.contains(point));
        (count.shared, count.outside) = rest.partition(|&point| board.touches(point, board.head(rival)));
        if let [eye] = &eyes[..] {
            // The last point of an eye cannot be filled while there are other liberties.
            let must_wait =
                eye.iter().filter(|&&point| board.is_empty(point)).count() == 1 && liberties(&stones).len() > 1;
            let big_eye = known.entry(eye.clone()).or_insert_with(|| BigEye::new(board, eye));
            let worth = big_eye.liberties(board, color, if must_wait { color } else { mover });
            (count.in_eye, count.is_alive) = (worth.unwrap_or(0), worth.is_none());
        }
        let needs_approach = |point: &&Point| board.liberties_after(color.opponent(), **point, 2) < 2;
        let is_last = |approach: usize| usize::from(approach > 0 && count.eye.is_empty() && count.shared.is_empty());
        let approach = count.outside.iter().filter(needs_approach).count();
        count.approach = approach - is_last(approach);
        count
    }

    fn own(&self) -> usize {
        self.outside.len() + self.approach + self.in_eye
    }

    fn eye_rank(&self) -> usize {
        if self.eye.is_empty() { 0 } else { self.eye.len().max(SMALL_EYE) }
    }

    /// Whether its owner, to move and `behind` by so many liberties, captures the other.
    fn captures(&self, other: &Liberties, behind: usize) -> bool {
        let shared = self.shared.len();
        let (ours, theirs) = match self.eye_rank().cmp(&other.eye_rank()) {
            std::cmp::Ordering::Greater => (shared, 0),
            std::cmp::Ordering::Equal if self.eye.is_empty() => (0, shared.saturating_sub(1)),
            _ => (0, shared),
        };
        !other.is_alive && (self.is_alive || self.own() + ours >= other.own() + theirs + behind)
    }
}

fn counted(board: &Board, [ours, theirs]: [Point; 2], mover: Color, known: &mut BigEyes) -> (Finish, [Liberties; 2]) {
    let [own, other] =
        [[ours, theirs], [theirs, ours]].map(|racers| Liberties::count_with(board, racers, mover, known));
    // The mover gains a liberty on the other, unless there is none that can be filled for nothing.
    let tempo = usize::from(other.own() > usize::from(!other.eye.is_empty()) || own.eye_rank() > other.eye_rank());
    let finish = match (own.captures(&other, 0), other.captures(&own, tempo)) {
        (true, _) => Finish::Won,
        (_, true) => Finish::Lost,
        _ => Finish::Seki,
    };
    (finish, [own, other])
}

fn outcomes(
    board: &mut Board,
    racers: [Point; 2],
    mover: Color,
    depth: usize,
    known: &mut BigEyes,
) -> Vec<(Move, Finish)> {
    let [own, other] = counted(board, racers, mover, known).1;
    let mut seen = Points::default();
    let points = [other.outside, other.eye, other.shared, own.eye, own.outside]
        .into_iter()
        .flat_map(|kind| kind.into_iter().take(MOST_OF_A_KIND));
    let legal: Vec<Point> = points.filter(|&point| seen.insert(point) && board.check(mover, point).is_ok()).collect();
    let mut outcome = |mv: Move| {
        board.play(mover, mv);
        let (theirs, opponent) = ([racers[1], racers[0]], mover.opponent());
        let reply = match depth {
            _ if board.is_empty(racers[1]) => Finish::Lost,

            0 => counted(board, theirs, opponent, known).0,
            _ => outcomes(board, theirs, opponent, depth - 1, known)
                .into_iter()
                .map(|(_, finish)| finish)
                .max()
                .unwrap_or(Finish::Seki),
        };
        board.undo();
        (mv, [Finish::Won, Finish::Seki, Finish::Lost][reply as usize])
    };
    [Move::Pass].into_iter().chain(legal.into_iter().map(Move::Play)).map(&mut outcome).collect()
}

/// How the race ends by counting if the owner of `stone` begins, and the moves that get that much, the most natural
/// first: a pass, then the rival's outside liberties, its eye, and the shared ones.
pub fn count_race(board: &Board, stone: Point, rival: Point) -> (Finish, Vec<Move>) {
    let mover = board.stone(stone).expect("a race is between stones");
    let outcomes = outcomes(&mut board.clone(), [stone, rival], mover, 1, &mut BigEyes::default());
    let best = outcomes.iter().map(|&(_, finish)| finish).max().unwrap_or(Finish::Seki);
    (best, outcomes.into_iter().filter(|&(_, finish)| finish == best).map(|(mv, _)| mv).collect())
}
