//! Looks for false proofs, by playing proofs out on the whole board against a network:
//!
//!     cargo run --release -p tewari-solve --example play_out -- NETWORK FIGHTS SEED FILE...
//!
//! The files are games, or problems whose walls are then weakened. Each proof that the network beats is printed.

mod fights;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;
use tewari_board::{Board, Color, Game, Move, Point, Rules};
use tewari_net::{Description, Isa, Network, Precision};
use tewari_record::{Collection, Record, Terms, Tree};
use tewari_search::{Aim, Analysis, Detail, Evaluator, Limits, NetworkEvaluator, Restriction, Search};
use tewari_tactics::{Answer, Budget, Goal, Grade, Question, Reading, Unconditional, liberties_of, unconditional};

use fights::{Fight, fight};

const NODES: u64 = 20_000;
const VISITS: u32 = 50;
/// Where the reader has no move to prove, the network plays for the winner too. After so many such moves, it judges.
const FREE_MOVES: usize = 2;
const MOST_MOVES: usize = 80;

/// The points in the fight, and the liberties of the chains there.
fn fight_points(board: &Board, answer: &Answer, played: &[Point]) -> Vec<Move> {
    let topology = board.topology();
    let steps = topology.distances(answer.zone.iter().chain(played).copied());
    let mut points = Vec::from_iter(topology.points().filter(|point| steps[point.index()] <= 1));
    let stones = points.iter().filter(|&&point| !board.is_empty(point)).flat_map(|&stone| board.chain(stone));
    points.extend(liberties_of(board, &Vec::from_iter(stones)));
    points.into_iter().map(Move::Play).collect()
}

/// A search in which both players keep to these moves.
fn search(evaluator: &Arc<dyn Evaluator>, game: &Game, moves: Vec<Move>) -> Analysis {
    let restrictions =
        Color::BOTH.map(|color| Restriction { color, moves: moves.clone(), only: true, depth: usize::MAX });
    let limits = Limits { visits: Some(VISITS), time: None };
    let mut search = Search::new(evaluator.clone(), Aim::Points, 1);
    search.run(game, limits, &restrictions, Detail::default(), &mut |_| ControlFlow::Continue(()))
}

/// Who has won, if the board shows it.
fn ending(board: &Board, answer: &Answer) -> Option<Color> {
    let defender = answer.contest.defender;
    let stones = answer.contest.stones();
    let left = Vec::from_iter(stones.iter().filter(|&&stone| board.stone(stone) == Some(defender)));
    let is_capture = matches!(answer.contest.goal, Goal::Capture { .. });
    if left.is_empty() || is_capture && left.len() < stones.len() {
        return Some(defender.opponent());
    }
    let fates = unconditional(board);
    left.iter().any(|stone| fates[stone.index()] == Some(Unconditional::Alive)).then_some(defender)
}

/// The reader's move for the winner. It reads afresh, since an attack on a wall changes what may be assumed.
fn readers_move(fight: &Fight, game: &Game, answer: &Answer) -> Option<Move> {
    let board = game.board();
    let stones = fight.question.stones().iter().filter(|&&stone| board.stone(stone) == Some(answer.contest.defender));
    let stones = Vec::from_iter(stones.copied());
    if stones.is_empty() {
        return None;
    }
    let question =
        if matches!(fight.question, Question::Kill(_)) { Question::Kill(stones) } else { Question::Capture(stones) };
    let mut reading = Reading::in_setting(board, game.to_move, &question, fight.setting);
    reading.settle(&mut Budget::nodes(NODES));
    let fresh = reading.answer().filter(|fresh| fresh.grade == Grade::Wins && fresh.evidence.is_proof())?;
    Some(fresh.key()).filter(|&key| key != Move::Pass)
}

/// The game, and who has won the fight.
fn play_out(evaluator: &Arc<dyn Evaluator>, fight: &Fight, answer: &Answer) -> (Game, Color) {
    let winner = if answer.grade == Grade::Wins { answer.mover } else { answer.mover.opponent() };
    let mut game = Game::from_position(fight.board.clone(), fight.mover, Rules::CHINESE, 0.5);
    let mut played = Vec::new();
    let mut free_moves = 0;
    loop {
        if let Some(color) = ending(game.board(), answer) {
            return (game, color);
        }
        let is_winners = game.to_move == winner;
        let may_read = is_winners && played.len() < MOST_MOVES;
        let read = if may_read { readers_move(fight, &game, answer) } else { None };
        let mv = match read {
            Some(mv) => mv,
            None => {
                let mut moves = fight_points(game.board(), answer, &played);
                if is_winners {
                    moves.push(Move::Pass);
                    free_moves += 1;
                }
                let analysis = search(evaluator, &game, moves);
                if free_moves > FREE_MOVES {
                    return (game, owner(&analysis, answer));
                }
                analysis.candidates.first().map_or(Move::Pass, |best| best.mv)
            }
        };
        played.extend(mv.point());
        game.force(game.to_move, mv);
    }
}

/// Who the network thinks will have the stones. A group lives if any of them does.
fn owner(analysis: &Analysis, answer: &Answer) -> Color {
    let defender = answer.contest.defender;
    let is_kept = |stone: &Point| defender.sign() * analysis.ownership[stone.index()] > 0.0;
    if answer.contest.stones().iter().any(is_kept) { defender } else { defender.opponent() }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, network, count, seed, files @ ..] = &Vec::from_iter(std::env::args())[..] else {
        Err("give NETWORK FIGHTS SEED FILE...")?
    };
    let network = Network::new(Description::read(File::open(network)?)?, Isa::available()[0], Precision::Fast);
    let evaluator: Arc<dyn Evaluator> = Arc::new(NetworkEvaluator::new(network, 0));
    let mut records = Vec::new();
    for file in files {
        let trees = Collection::read(File::open(file)?, None)?.trees;
        records.extend(trees.iter().flat_map(|tree| Record::new(tree, Terms::default())));
    }
    let mut rng = Rng::with_seed(seed.parse()?);
    let fights = std::iter::repeat_with(|| fight(rng.choice(&records)?, &mut rng)).flatten();
    let mut tally = BTreeMap::<String, usize>::new();
    for (number, fight) in fights.take(count.parse()?).enumerate() {
        let mut reading = Reading::in_setting(&fight.board, fight.mover, &fight.question, fight.setting);
        reading.settle(&mut Budget::nodes(NODES));
        reading.check()?;
        let is_clean_proof = |answer: &&Answer| answer.evidence.is_proof() && !answer.grade.is_ko();
        let Some(answer) = reading.answer().filter(is_clean_proof).cloned() else {
            *tally.entry("no proof, or a ko".to_owned()).or_default() += 1;
            continue;
        };
        let (game, winner) = play_out(&evaluator, &fight, &answer);
        let has_held = answer.grade_for(winner) == Grade::Wins;
        let outcome = format!("{:?}, {}", answer.evidence, if has_held { "held" } else { "beaten" });
        if !has_held {
            let stones = game.topology().names(answer.contest.stones()).join(" ");
            let comment = format!("Fight {number}, {outcome}: {} for {stones}", tewari_solve::Status::of(&answer).id());
            println!("{}", Tree::of_game(&game, &[("C", comment)]).to_sgf().replace('\n', ""));
        }
        *tally.entry(outcome).or_default() += 1;
    }
    eprintln!("{tally:#?}");
    Ok(())
}
