//! Input features with known answers. Planes and globals have KataGo's numbers.

use std::ops::Range;

use tewari_board::{Color, Game, Rules, Setup, Topology};
use tewari_net::{Features, InputOptions};

// Planes.
const KO_BAN: usize = 6;
/// The last move, and those before it.
const LAST_MOVES: [usize; 4] = [9, 10, 11, 12];
/// Now, one move ago and two moves ago.
const LADDERED: [usize; 3] = [14, 15, 16];
const STARTS_LADDER: usize = 17;
const OWN_AREA: usize = 18;
const OPPONENTS_AREA: usize = 19;

// Globals.
const LAST_MOVE_WAS_PASS: usize = 0;
const KOMI: usize = 5;
const PASS_ENDS_GAME: usize = 14;
const ADVANTAGE: Range<usize> = 15..17;
const KOMI_PARITY: usize = 18;

fn position(diagram: &str, rules: Rules) -> Game {
    Game::from_position(Setup::from_diagram(diagram).unwrap().into_board().unwrap(), Color::Black, rules, 7.5)
}

fn after(mut game: Game, moves: &str) -> Game {
    for vertex in moves.split_whitespace() {
        game.play(game.to_move, game.topology().parse_move(vertex).unwrap()).unwrap();
    }
    game
}

fn empty(rules: Rules, komi: f32) -> Game {
    Game::new(Topology::rectangle(9, 9).unwrap(), rules, komi)
}

fn features(game: &Game) -> Features {
    let mut features = Features::default();
    features.compute(game, InputOptions::default());
    features
}

/// The names of the points that have a feature.
fn plane(game: &Game, plane: usize) -> String {
    let features = features(game);
    let topology = game.topology();
    let points = topology.points().filter(|point| features.planes()[point.index()] >> plane & 1 == 1);
    points.map(|point| topology.name(point)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_ladder_is_marked_until_it_is_broken() {
    let game = after(empty(Rules::JAPANESE, 6.5), "B3 C3 C2 J1 D2 H1");
    assert_eq!(plane(&game, LADDERED[0]), "C3");
    assert_eq!(plane(&game, STARTS_LADDER), "C4");

    let broken = after(game, "A8 G7");
    assert_eq!(LADDERED.map(|number| plane(&broken, number)), ["", "C3", "C3"]);
    assert_eq!(plane(&broken, STARTS_LADDER), "");
}

#[test]
fn a_ko_ban_and_the_last_moves_are_marked() {
    let diagram = "
        . X O . .
        X O . O .
        . X O . .";
    let game = after(position(diagram, Rules::JAPANESE), "E3 E1 C2");
    assert_eq!(plane(&game, KO_BAN), "B2");
    assert_eq!(LAST_MOVES.map(|number| plane(&game, number)), ["C2", "E1", "E3", ""]);
}

#[test]
fn only_stones_inside_unconditional_life_count_as_dead() {
    let diagram = "
        . X O . X . . .
        X X X X X . O .
        . . . . . . X .";
    let game = position(diagram, Rules::CHINESE);
    assert_eq!(plane(&game, OWN_AREA), "A3 B3 C3 D3 E3 A2 B2 C2 D2 E2 G1");
    assert_eq!(plane(&game, OPPONENTS_AREA), "G2");
    assert_eq!(plane(&position(diagram, Rules::JAPANESE), OWN_AREA), "");
}

#[test]
fn under_a_tax_groups_beside_dame_own_only_their_stones() {
    let diagram = "
        . X . O .
        X X . O O";
    assert_eq!(plane(&position(diagram, Rules::CHINESE), OWN_AREA), "A2 B2 A1 B1");
    assert_eq!(plane(&position(diagram, Rules::STONE_SCORING), OWN_AREA), "B2 A1 B1");
}

#[test]
fn komi_is_the_movers_and_territory_scoring_charges_each_stone() {
    let komi = |game: Game| [KOMI, KOMI_PARITY].map(|index| features(&game).globals()[index]);
    assert_eq!(komi(empty(Rules::CHINESE, 7.5)), [-0.375, -0.5]);
    assert_eq!(komi(after(empty(Rules::CHINESE, 7.5), "E5")), [0.375, 0.5]);
    assert_eq!(komi(empty(Rules::CHINESE, 7.0)), [-0.35, 0.0]);
    assert_eq!(komi(after(empty(Rules::JAPANESE, 6.5), "E5")), [0.375, 0.0]);
}

#[test]
fn a_first_pass_is_hidden_where_dead_stones_are_removed_by_agreement() {
    let seen = |rules| {
        let game = after(empty(rules, 7.5), "E5 pass");
        let globals = *features(&game).globals();
        (globals[LAST_MOVE_WAS_PASS], globals[PASS_ENDS_GAME], plane(&game, LAST_MOVES[1]))
    };
    assert_eq!(seen(Rules::TROMP_TAYLOR), (1.0, 1.0, "E5".to_owned()));
    assert_eq!(seen(Rules::CHINESE), (0.0, 0.0, String::new()));
}

#[test]
fn options_hide_old_moves_and_give_the_movers_advantage() {
    let game = after(empty(Rules::CHINESE, 7.5), "A9 B9 C9");
    let mut features = Features::default();
    features.compute(&game, InputOptions { advantage: 3.0, hidden_moves: 2, ..InputOptions::default() });
    assert_eq!(features.globals()[ADVANTAGE], [1.0, -1.5]);
    // Of A9, B9 and C9, only the last is in any of the five planes of history.
    let history = |point: usize| features.planes()[point] >> LAST_MOVES[0] & 0b11111;
    assert_eq!([0, 1, 2].map(history), [0, 0, 1]);
}
