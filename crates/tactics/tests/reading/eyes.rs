//! Eyes at a glance, and life that needs no further move.

use tewari_tactics::{Eye, EyeSpace, Unconditional, eye, eye_space, unconditional};

use crate::scene::{Black, Scene, White};

#[test]
fn an_eye_is_as_real_as_its_diagonals() {
    for (diagram, point, kind) in [
        ("XXX / X.X / XXO", "B2", Some(Eye::Real)),
        ("OXX / X.X / XXO", "B2", Some(Eye::False)),
        (".... / .OX. / .X.X / .XX. / ....", "C3", Some(Eye::Half)),
        ("XXX / X.X", "B1", Some(Eye::Real)),
        (".XX. / .X.X", "C1", Some(Eye::Half)),
        (".XXO / .X.X", "C1", Some(Eye::False)),
        ("XX / .O", "A1", None),
    ] {
        for scene in Scene::corner(diagram).views() {
            assert_eq!(eye(&scene.board, scene.point(point)), kind.map(|kind| (scene.color(Black), kind)), "{diagram}");
        }
    }
}

#[test]
fn dead_shapes_have_one_vital_point_or_need_none() {
    for scene in Scene::new(9, "", "").views() {
        let vital = |name| EyeSpace::Vital(scene.point(name));
        for (space, worth) in [
            ("D4 E4", EyeSpace::Dead),
            ("D4 E4 D5 E5", EyeSpace::Dead),
            ("D4 E4 F4", vital("E4")),
            ("D4 E4 F4 E5", vital("E4")),
            ("D4 E4 F4 E5 E3", vital("E4")),
            ("D4 E4 F4 E5 D5", vital("E4")),
            ("D4 E4 F4 E5 D5 E3", vital("E4")),
            ("C4 D4 E4 F4", EyeSpace::Alive),
            ("D4 E4 E5 F5", EyeSpace::Alive),
            ("D4 E4 F4 D5 E5 F5", EyeSpace::Alive),
        ] {
            assert_eq!(eye_space(&scene.board, &scene.points(space)), worth, "{space}");
        }
    }
}

#[test]
fn two_small_eyes_are_unconditional_and_a_false_one_is_not() {
    for scene in Scene::corner("XXXXXX / .X.O.X").views() {
        let states = unconditional(&scene.board);
        let territory = Some(Unconditional::Territory(scene.color(Black)));
        let found: Vec<_> = scene.points("B1 A1 C1 D1 G7").into_iter().map(|point| states[point.index()]).collect();
        assert_eq!(found, [Some(Unconditional::Alive), territory, territory, Some(Unconditional::Dead), None]);
    }
    let scene = Scene::corner("XXX. / .X.X");
    assert!(unconditional(&scene.with(White, "D2").board).iter().all(Option::is_none));
    assert!(unconditional(&scene.board).iter().all(Option::is_none));
}
