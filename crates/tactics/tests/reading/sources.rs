//! The examples of Edward Lasker's "Go and Go-Moku" and I. J. Good's "The Mystery of Go", composed from their texts.

use tewari_tactics::Grade;

use crate::scene::{Black, Scene, White};

fn laskers_ladder() -> Scene {
    Scene::new(19, "K13 K14 L12 L15 M14", "L13 L14 M13")
}

#[test]
fn laskers_ladder_runs_to_the_edge() {
    for scene in laskers_ladder().views() {
        assert_eq!(scene.capture(Black, "L13").grade, Grade::Wins);
        let chased = scene.after(Black, "N13 M12");
        let answer = chased.capture(Black, "L13");
        assert!(chased.names(&answer.line).starts_with("M11 N12 O12 N11 N10 O11 P11 O10 O9 P10 Q10 P9 P8 Q9 R9"));
        assert_eq!((answer.grade, chased.tactics(&answer)[0]), (Grade::Wins, "ladder"));

        let line = "N13 M12 M11 N12 O12 N11 N10 O11 P11 O10 O9 P10 Q10 P9 P8 Q9 R9 Q8 Q7 R8 S8 R7 R6 S7 T7 S6 S5 T6";
        let end = scene.after(Black, line);
        assert_eq!(end.key(&end.capture(Black, "L13")), "T5");
    }
}

#[test]
fn a_stone_on_q9_breaks_laskers_ladder() {
    for scene in laskers_ladder().with(White, "Q9").views() {
        let chased = scene.after(Black, "N13");
        let answer = chased.capture(White, "L13");
        assert_eq!((answer.grade, chased.key(&answer).as_str()), (Grade::Wins, "M12"));
    }
}

#[test]
fn laskers_stone_on_the_second_line_is_driven_along_the_edge() {
    for scene in Scene::new(19, "D3 D4 C5 B6 E2", "E3 E4 G5 H3 H4 F2").views() {
        let answer = scene.capture(White, "E2");
        assert_eq!((answer.grade, scene.key(&answer).as_str()), (Grade::Wins, "D2"));
        assert_eq!(scene.tactics(&answer)[0], "edge-capture");
        let driven = scene.after(White, "D2 E1 D1 F1");
        assert_eq!(driven.key(&driven.capture(White, "E2")), "G1");
        assert_eq!(scene.capture(Black, "E2").grade, Grade::Wins);
    }
}

#[test]
fn laskers_block_on_the_first_line_loses_to_a_cut() {
    // A block at A10 that should have been the connection at B11.
    for scene in Scene::new(19, "A10 B10 C11 C12", "B9 C10 A8 C9 B13").with(White, "A9").views() {
        let answer = scene.capture(White, "B10");
        assert_eq!((answer.grade, scene.key(&answer).as_str()), (Grade::Wins, "B11"));
    }
}

#[test]
fn laskers_net_holds_by_a_throw_in() {
    for scene in Scene::new(19, "M9 M10 M11 Q9 Q10 Q11 M8 N8 P8 Q8 N7 P7 N6 O6 P6", "N9 O9 P9 O8 O7").views() {
        assert_eq!(scene.capture(White, "O9").grade, Grade::Loses);
        let jumped = scene.after(White, "O11");
        let answer = jumped.capture(Black, "O9");
        assert_eq!((answer.grade, jumped.key(&answer).as_str()), (Grade::Wins, "O10"));
        let end = jumped.after(Black, "O10 N10 N11 P10 P11 O10 O12");
        assert_eq!(end.board.last_removed().len(), 9);
    }
}

#[test]
fn laskers_two_ladders_both_run_into_an_atari() {
    for scene in Scene::new(19, "D6 E5 F5 G6", "E6 F6 D5 H6 C6").views() {
        assert_eq!(scene.after(Black, "F7 E7 E8").capture(White, "E6").grade, Grade::Wins);
        assert_eq!(scene.after(Black, "E7 F7 F8 G7 H7").capture(White, "E6").grade, Grade::Wins);
    }
}

#[test]
fn goods_ladder_works_until_a_stone_stands_in_its_way() {
    for scene in Scene::new(9, "G7", "G8 H7 F7 H6").views() {
        assert_eq!(scene.capture(Black, "G7").grade, Grade::Loses);
        let run = scene.after(Black, "G6");
        let answer = run.capture(White, "G7");
        assert_eq!((run.key(&answer).as_str(), run.tactics(&answer)[0]), ("G5", "ladder"));
        assert_eq!(run.with(Black, "C3").after(White, "G5").capture(Black, "G7").grade, Grade::Wins);
    }
}

#[test]
fn in_goods_seki_neither_player_dares_to_play_at_d1() {
    for scene in Scene::corner("XXXXOOOO / XXXXOOOO / OOOOXXXO / O.O.X.XO").views() {
        for (mover, stone, rival) in [(Black, "A2", "E2"), (White, "E2", "A2")] {
            let answer = scene.kill(mover, stone);
            assert_eq!((answer.grade, scene.tactics(&answer)), (Grade::Loses, vec!["seki"]));
            assert_eq!(scene.after(mover, "D1").capture(mover.opponent(), rival).grade, Grade::Wins);
        }
    }
}
