//! The solver against a plain search of every move, and the checker against spoiled proofs.

use std::collections::HashMap;

use fastrand::Rng;
use tewari_board::{Board, Color, Move, Point, Setup, Topology};
use tewari_tactics::{Budget, Care, Claim, ClaimId, Contest, Goal, Instinct, Proofs, Question, Solver, check, solver};

use crate::scene::{Black, Scene};

fn random_board(rng: &mut Rng, width: usize, height: usize, empty: usize) -> Board {
    let mut board = Setup::new(Topology::rectangle(width, height).unwrap()).into_board().unwrap();
    for _ in 0..400 {
        let (color, point) = (Color::BOTH[rng.usize(..2)], Point::new(rng.usize(..width * height)));
        if board.all_stones() as usize + empty < width * height && board.check(color, point).is_ok() {
            board.play(color, Move::Play(point));
        }
    }
    Setup::from_board(&board).into_board().unwrap()
}

fn solve(board: &Board, mover: Color, contest: &Contest, threats: i8) -> Option<(Box<dyn Solver>, ClaimId)> {
    let mut solver = solver(board, contest, Instinct::learned(), Care::Prove).unwrap();
    let root = solver.solve(board, mover, threats, &mut Budget::nodes(3_000))?;
    Some((solver, root))
}

/// Whether one side of a capture wins within so many moves, with the simple ko rule and no threats.
fn wins_soon(
    board: &mut Board,
    mover: Color,
    (stone, owner): (Point, Color),
    attacker_wins: bool,
    moves: usize,
    known: &mut Known,
) -> bool {
    let winner = if attacker_wins { owner.opponent() } else { owner };
    if board.stone(stone) != Some(owner) || board.liberties(stone) >= ESCAPE {
        return attacker_wins == (board.stone(stone) != Some(owner));
    }
    let key = (board.topology().points().map(|point| board.stone(point)).collect(), mover, board.ko(), moves);
    if let Some(&wins) = known.get(&key).or((moves == 0).then_some(&false)) {
        return wins;
    }
    let legal: Vec<Move> =
        board.topology().points().filter(|&p| board.check(mover, p).is_ok()).map(Move::Play).collect();
    let mut results = legal.into_iter().chain([Move::Pass]).map(|mv| {
        board.play(mover, mv);
        let wins = wins_soon(board, mover.opponent(), (stone, owner), attacker_wins, moves - 1, known);
        board.undo();
        wins
    });
    let wins = if mover == winner { results.any(|wins| wins) } else { results.all(|wins| wins) };
    known.insert(key, wins);
    wins
}

type Known = HashMap<(Vec<Option<Color>>, Color, Option<(Color, Point)>, usize), bool>;
const ESCAPE: usize = 4;

#[test]
fn no_proof_of_a_capture_disagrees_with_trying_every_move() {
    let (mut rng, mut compared) = (Rng::with_seed(1), [0; 2]);
    for _ in 0..300 {
        let (mut board, mover) = (random_board(&mut rng, 4, 4, 6), Color::BOTH[rng.usize(..2)]);
        let large = board.heads().filter(|&head| board.chain_size(head) >= 3 && board.liberties(head) < ESCAPE);
        let Some(stone) = rng.choice(large.collect::<Vec<_>>()) else { continue };
        let defender = board.stone(stone).unwrap();
        let contest = Contest {
            defender,
            goal: Goal::Capture { stones: board.chain(stone).collect(), escape: ESCAPE },
            arena: None,
        };
        let Some((solver, root)) = solve(&board, mover, &contest, 0) else { continue };
        for attacker_wins in [false, true] {
            if wins_soon(&mut board, mover, (stone, defender), attacker_wins, 6, &mut Known::new()) {
                assert_eq!(solver.claim(root).winner != defender, attacker_wins, "{board:?}");
                compared[usize::from(attacker_wins)] += 1;
            }
        }
    }
    assert!(compared.iter().all(|&count| count > 20), "{compared:?}");
}

#[test]
fn the_checker_accepts_every_proof_in_random_fights() {
    let (mut rng, mut checked) = (Rng::with_seed(2), [0; 5]);
    for round in 0..500 {
        let empty = rng.usize(6..14);
        let (board, mover) = (random_board(&mut rng, 7, 5, empty), Color::BOTH[rng.usize(..2)]);
        let [stone, other] = [(); 2].map(|()| rng.choice(board.heads().collect::<Vec<_>>()).unwrap());
        let (kind, question) = match (round % 4, board.stone(stone) == board.stone(other)) {
            (0, _) => (0, Question::Capture(vec![stone])),
            (1, _) => (1, Question::Kill(vec![stone])),
            (2, _) => (2, Question::TwoEyes(vec![stone])),
            (_, true) => (3, Question::Connect([stone, other])),
            (_, false) => (4, Question::Race { stone, rival: other }),
        };
        let Some(contest) = question.contests(&board).into_iter().next() else { continue };
        if let Some((solver, root)) = solve(&board, mover, &contest, rng.i8(-2..=2)) {
            assert_eq!(check(&board, mover, &contest, &*solver, root).err(), None, "round {round}: {question:?}");
            checked[kind] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count > 20), "{checked:?}");
}

struct Spoiled<'a>(&'a dyn Proofs, ClaimId, fn(&mut Claim));

impl Proofs for Spoiled<'_> {
    fn claim(&self, id: ClaimId) -> Claim {
        let mut claim = self.0.claim(id);
        if id == self.1 {
            self.2(&mut claim);
        }
        claim
    }
}

#[test]
fn the_checker_refuses_a_spoiled_proof() {
    let scene = Scene::corner("XXXXXX / OOOOOX / O..OOX / O...OX");
    let contest = Question::Kill(scene.points("E1")).contests(&scene.board).remove(0);
    let (solver, root) = solve(&scene.board, Black, &contest, 0).unwrap();
    let reply = solver.claim(root).moves[0].1;
    let flaw =
        |id, spoil| check(&scene.board, Black, &contest, &Spoiled(&*solver, id, spoil), root).err().map(|flaw| flaw.1);

    assert_eq!(flaw(root, |_| {}), None);
    assert_eq!(flaw(root, |claim| claim.moves.clear()), Some("the goal is not reached"));
    assert_eq!(flaw(root, |claim| claim.moves[0].0 = Move::Pass), Some("a move leads to another position"));
    assert_eq!(flaw(root, |claim| claim.zone[0].1 = None), Some("it is about another position"));
    assert_eq!(flaw(reply, |claim| _ = claim.moves.remove(0)), Some("a move in the zone is not answered"));
    assert_eq!(
        flaw(reply, |claim| claim.moves.retain(|edge| edge.0 != Move::Pass)),
        Some("moves elsewhere are not answered")
    );
    assert_eq!(flaw(reply, |claim| claim.threats = 1), Some("it needs more than it says"));
    assert!(flaw(reply, |claim| claim.zone.retain(|known| known.1.is_some())).is_some());
    assert!(check(&scene.with(Black, "B1").board, Black, &contest, &*solver, root).is_err());
}
