//! The quick reader.

use tewari_board::Color;
use tewari_tactics::{Budget, Grade, glimpse};

use crate::scene::{Black, Scene, White};

fn glance(scene: &Scene, mover: Color, stone: &str) -> (Grade, String) {
    let found = glimpse(&scene.board, scene.color(mover), scene.point(stone), &mut Budget::nodes(1_000)).unwrap();
    (found.grade, scene.names(&[found.key]))
}

#[test]
fn it_follows_a_ladder_across_the_board_and_sees_its_breaker() {
    for scene in Scene::new(19, "C4 D3 E3 D5", "D4 E4").views() {
        assert_eq!(glance(&scene, Black, "D4"), (Grade::Wins, "F4".into()));
        assert_eq!(glance(&scene.with(White, "Q16"), Black, "D4").0, Grade::Loses);
    }
}

#[test]
fn it_finds_a_net_where_the_ladders_are_broken() {
    for scene in Scene::new(9, "C4 C5 D3 E3", "D4 G7 H7 G8").views() {
        assert_eq!(glance(&scene, Black, "D4"), (Grade::Wins, "E5".into()));
        assert_eq!(glance(&scene.with(Black, "E5"), White, "D4").0, Grade::Loses);
    }
}

#[test]
fn it_finds_a_snapback_and_grades_a_ko() {
    for scene in Scene::corner("XXX / OOX / ..OX").with(Black, "D2").views() {
        assert_eq!(glance(&scene, Black, "A2").0, Grade::Wins);
    }
    let ko = Scene::new(9, "C4 D3 D5 C3 C5", "D4 E3 E5 F4 F3 F5");
    assert_eq!(glance(&ko, Black, "D4"), (Grade::BetterKo, "E4".into()));
}
