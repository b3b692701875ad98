//! Runs of moves as a book prints them.

use tewari_board::{PlayerColor, Point, Setup};
use tewari_draw::Scene;
use tewari_messages::Language;

/// Black takes a ko and White takes it back; Black passes, and White fills it.
fn figure(crop: Option<[&str; 2]>) -> Scene {
    let diagram = "
        . X O . .
        X O . O .
        . X O . .";
    let board = Setup::from_diagram(diagram).unwrap().into_board().unwrap();
    let topology = board.topology();
    let turns =
        [PlayerColor::Black, PlayerColor::White].into_iter().cycle().zip(["C2", "E3", "E1", "B2", "pass", "C2"]);
    let numbered = (9..).zip(turns).map(|(number, (color, name))| (number, color, topology.parse_move(name).unwrap()));
    let moves = Vec::from_iter(numbered);

    let mut scene = Scene::new(&board);
    scene.number(&moves);
    if let Some(corners) = crop {
        scene.crop_to(corners.map(|name| topology.parse_point(name).unwrap()));
    }
    scene.caption(&moves);
    scene
}

#[test]
fn a_move_on_a_used_point_goes_in_the_caption() {
    let lines = [
        "     A  B  C  D  E",
        " 3   .  X  O  . 10",
        " 2   X  a  9  O  .",
        " 1   .  X  O  . 11",
        "Moves 9 to 14 (Black first), 12 at a, 13 passes, 14 at 9",
    ];
    assert_eq!(Vec::from_iter(figure(None).to_string().lines()), lines);
}

#[test]
fn a_caption_has_its_languages_comma() {
    let text = Language::best_for(["ja"]).unwrap().scope(|| figure(None).to_string());
    assert!(text.contains('、') && !text.contains(','), "{text}");
}

#[test]
fn a_move_outside_the_crop_goes_in_the_caption() {
    let text = figure(Some(["C1", "A3"])).to_string();
    assert!(text.starts_with("    A B C\n") && text.contains("10 at E3, 11 at E1, 12 at a"), "{text}");
}

#[test]
fn a_png_has_its_labels_drawn() {
    let plain = figure(None);
    let mut labelled = plain.clone();
    labelled.write(Point::new(1), "Z");
    let [plain, labelled] = [plain, labelled].map(|scene| tewari_draw::png(&scene.svg("").into_string()));
    assert!(plain.starts_with(b"\x89PNG") && plain != labelled);
}
