//! First-capture Go, in which whoever takes a stone wins.

use fastrand::Rng;
use tewari_board::{Board, Color, Level, Move, Point};
use tewari_search::Cancel;

/// Enough ataris for a ladder across a beginner's board.
const LONGEST_CHASE: usize = 20;
/// The positions that one chase may visit.
const CHASE_NODES: u32 = 5_000;
/// What a capture, or a forced one, outweighs.
const DECISIVE: f32 = 1000.0;
/// Liberties beyond these make a chain no safer.
const SAFE_LIBERTIES: usize = 4;

/// Who has taken a stone.
pub fn winner(board: &Board) -> Option<Color> {
    Color::BOTH.into_iter().find(|&color| board.prisoners(color) > 0)
}

/// The liberties of a player's chains that have just so many.
fn liberties(board: &Board, color: Color, count: usize) -> Vec<Point> {
    let heads = board.heads().filter(|&head| board.stone(head) == Some(color) && board.liberties(head) == count);
    heads.flat_map(|head| board.few_liberties(head).to_vec()).collect()
}

fn chase(board: &mut Board, color: Color, ataris: usize, nodes: &mut u32) -> Option<Vec<Point>> {
    let (other, threatened) = (color.opponent(), liberties(board, color, 1));
    if let Some(&capture) = liberties(board, other, 1).first() {
        return Some(vec![capture]);
    }
    *nodes = nodes.checked_sub(1).filter(|_| ataris > 0)?;
    let moves = if threatened.is_empty() { liberties(board, other, 2) } else { threatened };
    moves.into_iter().find_map(|point| {
        board.check(color, point).ok()?;
        board.play(color, Move::Play(point));
        let escape = liberties(board, other, 1).first().copied().filter(|_| liberties(board, color, 1).is_empty());
        let line = escape.and_then(|escape| {
            if board.check(other, escape).is_err() {
                return Some(vec![point]);
            }
            board.play(other, Move::Play(escape));
            let rest = chase(board, color, ataris - 1, nodes);
            board.undo();
            Some([vec![point, escape], rest?].concat())
        });
        board.undo();
        line
    })
}

/// The shortest run of ataris, with the answers, by which the player to move surely captures first.
pub fn forced_capture(board: &Board, color: Color) -> Option<Vec<Point>> {
    let within = |ataris: usize| chase(&mut board.clone(), color, ataris, &mut { CHASE_NODES });
    within(LONGEST_CHASE).and_then(|_| (0..=LONGEST_CHASE).find_map(within))
}

/// How good a move is for a player who sees so many of the opponent's ataris ahead.
fn merit(board: &Board, color: Color, point: Point, ataris: usize) -> f32 {
    let mut after = board.clone();
    after.play(color, Move::Play(point));
    if winner(&after) == Some(color) {
        return 2.0 * DECISIVE;
    } else if let Some(line) = chase(&mut after, color.opponent(), ataris, &mut { CHASE_NODES }) {
        return line.len() as f32 - DECISIVE;
    }
    let shortage = |head: Point| SAFE_LIBERTIES.saturating_sub(after.liberties(head)).pow(2) as f32;
    let pressure = after.heads().map(|head| shortage(head) * if after.stone(head) == Some(color) { -1.0 } else { 0.8 });
    pressure.sum::<f32>() + 0.5 * board.topology().line(point).unwrap_or(3).min(3) as f32
}

/// A move at a level, or the best one without.
pub fn choose(board: &Board, color: Color, level: Option<Level>, seed: u64) -> Move {
    choose_until(board, color, level, seed, &Cancel::default())
}

/// The same, but of the moves that it has weighed when `cancel` is thrown.
pub fn choose_until(board: &Board, color: Color, level: Option<Level>, seed: u64, cancel: &Cancel) -> Move {
    let (mut rng, number) = (Rng::with_seed(seed), level.map_or(LONGEST_CHASE, Level::number));
    let (ataris, noise) = (number.saturating_sub(2), 12.0 / (number * number) as f32);
    if let Some(line) = chase(&mut board.clone(), color, ataris, &mut { CHASE_NODES }) {
        return Move::Play(forced_capture(board, color).unwrap_or(line)[0]);
    }
    // The first level overlooks every other atari, so that a beginner gets to capture.
    let is_blind = number == 1 && rng.bool();
    let worth = |point: Point| if is_blind { 0.0 } else { merit(board, color, point, ataris) };
    let legal = board.topology().points().filter(|&point| board.check(color, point).is_ok());
    let sane = legal.filter(|&point| !is_blind || board.empty_neighbours(point) > 2);
    let weighed = sane.take_while(|_| !cancel.is_cancelled());
    let best = weighed.map(|point| (worth(point) + noise * rng.f32(), point)).max_by(|a, b| a.0.total_cmp(&b.0));
    match best {
        None if is_blind => choose_until(board, color, None, seed, cancel),
        // A move that loses at once is worse than none, though noise hides that from levels 1 to 3.
        Some((worth, _)) if worth < 2.0 - DECISIVE && liberties(board, color, 1).is_empty() => Move::Pass,
        best => best.map_or(Move::Pass, |(_, point)| Move::Play(point)),
    }
}
