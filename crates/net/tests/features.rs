//! Input features with known answers. Planes and globals have KataGo's numbers.

use tewari_board::{Color, Game, Rules, Setup, Topology};
use tewari_net::{Features, Outlook};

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
    features.compute(game, false);
    features
}

fn plane(game: &Game, plane: usize) -> String {
    let (features, topology) = (features(game), game.topology());
    let points = topology.points().filter(|point| features.planes()[point.index()] >> plane & 1 == 1);
    points.map(|point| topology.name(point)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_ladder_is_marked_until_it_is_broken() {
    let game = after(empty(Rules::JAPANESE, 6.5), "B3 C3 C2 J1 D2 H1");
    assert_eq!([14, 17].map(|number| plane(&game, number)), ["C3", "C4"]);
    let broken = after(game, "A8 G7");
    assert_eq!([14, 15, 16, 17].map(|number| plane(&broken, number)), ["", "C3", "C3", ""]);
}

#[test]
fn a_ko_ban_and_the_last_moves_are_marked() {
    let game = after(position(".XO.. / XO.O. / .XO..", Rules::JAPANESE), "E3 E1 C2");
    assert_eq!([6, 9, 10, 11, 12].map(|number| plane(&game, number)), ["B2", "C2", "E1", "E3", ""]);
}

#[test]
fn only_stones_inside_unconditional_life_count_as_dead() {
    let game = position(".XO.X... / XXXXX.O. / ......X.", Rules::CHINESE);
    assert_eq!(plane(&game, 18), "A3 B3 C3 D3 E3 A2 B2 C2 D2 E2 G1");
    assert_eq!(plane(&game, 19), "G2");
    assert_eq!(plane(&position(".XO.X... / XXXXX.O. / ......X.", Rules::JAPANESE), 18), "");
}

#[test]
fn under_a_tax_groups_beside_dame_own_only_their_stones() {
    let diagram = ".X.O. / XX.OO";
    assert_eq!(plane(&position(diagram, Rules::CHINESE), 18), "A2 B2 A1 B1");
    assert_eq!(plane(&position(diagram, Rules::STONE_SCORING), 18), "B2 A1 B1");
}

#[test]
fn komi_is_the_movers_and_territory_scoring_charges_each_stone() {
    let komi = |game: Game| [5, 18].map(|index| features(&game).globals()[index]);
    assert_eq!(komi(empty(Rules::CHINESE, 7.5)), [-0.375, -0.5]);
    assert_eq!(komi(after(empty(Rules::CHINESE, 7.5), "E5")), [0.375, 0.5]);
    assert_eq!(komi(empty(Rules::CHINESE, 7.0)), [-0.35, 0.0]);
    assert_eq!(komi(after(empty(Rules::JAPANESE, 6.5), "E5")), [0.375, 0.0]);
}

#[test]
fn a_first_pass_is_hidden_where_dead_stones_are_removed_by_agreement() {
    let seen = |rules| {
        let game = after(empty(rules, 7.5), "E5 pass");
        (features(&game).globals()[0], features(&game).globals()[14], plane(&game, 10))
    };
    assert_eq!(seen(Rules::TROMP_TAYLOR), (1.0, 1.0, "E5".to_owned()));
    assert_eq!(seen(Rules::CHINESE), (0.0, 0.0, String::new()));
}

#[test]
fn an_outlook_hides_old_moves_and_gives_the_movers_advantage() {
    let (game, mut features) = (after(empty(Rules::CHINESE, 7.5), "A9 B9 C9"), Features::default());
    features.compute_with(&game, false, Outlook { advantage: 3.0, forgotten: 2, rank: None });
    assert_eq!(features.globals()[15..17], [1.0, -1.5]);
    assert_eq!([0, 1, 2].map(|point| features.planes()[point] >> 9 & 31), [0, 0, 1]);
}
