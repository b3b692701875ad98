//! From a mistake to its reason, with an oracle whose opinions are given.

mod common;

use std::sync::atomic::AtomicBool;

use common::*;
use tewari_board::{Game, Move};
use tewari_reason::{About, Class, Depth, Diagnosis, Kind, Knowledge, Oracle, Outcome, Source, View};

/// Lasker's ladder: N13 catches L13 L14 M13.
const LADDER: [&str; 2] = ["K13 K14 L12 L15 M14", "L13 L14 M13"];

fn diagnose_with(
    knowledge: &Knowledge,
    game: &Game,
    [played, better]: [&str; 2],
    opinion: impl Fn(&Game) -> View,
) -> Diagnosis {
    let oracle = Script(opinion);
    let [played, better] = [played, better].map(|name| branch(game, name, &oracle));
    reasoner(knowledge, &oracle).diagnose(game, &played, &better, better.view.lead - played.view.lead).unwrap()
}

fn diagnose(game: &Game, moves: [&str; 2], opinion: impl Fn(&Game) -> View) -> Diagnosis {
    diagnose_with(&Knowledge::built_in(), game, moves, opinion)
}

/// Black gains 8 points and some stones with one move, and 5 with any other.
fn decided_by(key: &str, stones: &str) -> impl Fn(&Game) -> View {
    move |game| match (has(game, key), game.turns().iter().any(|turn| turn.mv != Move::Pass)) {
        (true, _) => view(8.0, &[(stones, 0.9)], ""),
        (false, moved) => view(if moved { 0.0 } else { -5.0 }, &[(stones, -0.9)], key),
    }
}

#[test]
fn a_missed_ladder_is_read_to_the_capture() {
    let diagnosis = diagnose(&game(LADDER[0], LADDER[1]), ["D4", "N13"], decided_by("N13", LADDER[1]));
    let [reason] = &diagnosis.reasons[..] else { panic!("{diagnosis:?}") };
    assert_eq!((reason.about, reason.kind, reason.tactic.as_deref()), (About::Better, Kind::Captures, Some("ladder")));
    assert!(reason.is_read() && reason.stones.len() == 3 && reason.line.len() > 20);
    assert_eq!((diagnosis.class, &*diagnosis.cue().unwrap().id), (Some(Class::MissedChance), "read-ladders"));
    assert_eq!(&*diagnosis.intent.unwrap().plan.root().id, "take-a-corner");
}

#[test]
fn a_missed_threat_is_shown_by_the_opponents_capture() {
    let diagnosis = diagnose(&game(LADDER[1], LADDER[0]), ["D4", "N13"], decided_by("N13", LADDER[1]));
    let reason = &diagnosis.reasons[0];
    assert_eq!(
        (reason.about, reason.kind, reason.line[0], reason.is_read()),
        (About::Played, Kind::Captures, play("D4"), true)
    );
    assert_eq!(diagnosis.class, Some(Class::MissedThreat));
}

#[test]
fn a_sequence_that_fits_but_is_refuted_is_not_the_reason() {
    let dawdle = "(sequence (dawdle ?s) (we ?atari (liberty ?s)) (they ?run (liberty ?s)) (we ?away (corner)))";
    for (sequence, rule) in [("ladder", "favourite"), ("dawdle", "ladder")] {
        let text = format!(
            "{dawdle} (rule favourite (goal (capture ?s)) (do (fit ({sequence} ?s)))) (weight rule favourite 50)"
        );
        let knowledge = Knowledge::with(vec![Source { name: "own.lisp".to_owned(), text }]).unwrap();
        let diagnosis =
            diagnose_with(&knowledge, &game(LADDER[0], LADDER[1]), ["D4", "N13"], decided_by("N13", LADDER[1]));
        assert_eq!(&*diagnosis.reasons[0].node().rule, rule);
    }
}

#[test]
fn with_no_rules_there_are_no_reasons() {
    let diagnosis =
        diagnose_with(&Knowledge::default(), &game(LADDER[0], LADDER[1]), ["D4", "N13"], decided_by("N13", LADDER[1]));
    assert_eq!(diagnosis, Diagnosis::default());
}

#[test]
fn a_capture_that_the_engine_does_not_care_for_is_beside_the_point() {
    let diagnosis = diagnose(&game(LADDER[0], LADDER[1]), ["D4", "N13"], decided_by("N13", ""));
    assert_eq!((diagnosis.reasons, diagnosis.class), (vec![], None));
}

#[test]
fn a_ladder_breaker_is_named() {
    let game = game(LADDER[0], &format!("{} Q9", LADDER[1]));
    let corner = "C3 C4 D3 D4 D5 E4 C5 E3";
    let diagnosis = diagnose(&game, ["N13", "D4"], decided_by("D4", corner));
    assert_eq!((diagnosis.class, diagnosis.reasons[0].kind), (Some(Class::FailedAttack), Kind::Territory));
    let intent = diagnosis.intent.unwrap();
    assert!(intent.breaker == Some(point("Q9")) && intent.outcome != Outcome::Works);
}

#[test]
fn the_reader_overrules_an_engine_that_thinks_a_living_group_can_be_killed() {
    let eyes = "A2 B2 C2 D2 E2 F2 G2 G1 B1";
    let game = game("A3 B3 C3 D3 E3 F3 G3 H3 H2 H1", eyes);
    let diagnosis = diagnose(&game, ["Q16", "E1"], decided_by("E1", eyes));
    assert_eq!((diagnosis.reasons, diagnosis.is_refuted), (vec![], true));
}

#[test]
fn a_move_that_is_worth_no_more_than_a_pass_is_wasted_on_settled_stones() {
    let (wall, living, dead) = ("A3 B3 C3 D3 E3 F3 G3 H3 H2 H1", "A2 B2 C2 D2 E2 F2 G2 G1 B1", "A2 B2 C2 C1");
    for (black, white, stones, hold, played, class) in [
        (living, wall, living, 1.0, "E1", Class::NeedlessDefence),
        (dead, "A3 B3 C3 D3 E3 E2 E1", dead, -1.0, "D2", Class::AddsToDeadStones),
        (wall, living, living, -1.0, "E1", Class::FailedAttack),
    ] {
        let opinion =
            |game: &Game| view(if has(game, "Q16") { 10.0 } else { 0.0 }, &[(stones, hold), (played, hold)], "");
        let diagnosis = diagnose(&game(black, white), [played, "Q16"], opinion);
        assert_eq!((diagnosis.class, diagnosis.wasted().map(|reason| reason.is_read())), (Some(class), Some(true)));
    }
}

#[test]
fn a_loss_that_the_missing_move_does_not_repair_has_another_cause() {
    let (game, corner) = (game("", ""), "C3 C4 D3 D4 D5 E4 C5 E3");
    let only_at_once = |game: &Game| {
        view(f32::from(has(game, "D4")) * 8.0, &[(corner, f32::from(has(game, "D4") && !has(game, "K10")))], "")
    };
    assert_eq!(diagnose(&game, ["K10", "D4"], only_at_once).reasons, []);
    assert_eq!(diagnose(&game, ["K10", "D4"], decided_by("D4", corner)).class, Some(Class::TooSmall));
}

#[test]
fn saving_stones_is_compared_with_giving_them_up() {
    let game = game(&format!("D10 {}", LADDER[1]), &format!("C10 D11 D9 {}", LADDER[0]));
    let opinion = |game: &Game| {
        let mut view = decided_by("N13", LADDER[1])(game);
        view.ownership[point("D10").index()] = if has(game, "E10") { 0.9 } else { -0.9 };
        view
    };
    assert_eq!(diagnose(&game, ["E10", "N13"], opinion).class, Some(Class::SavesTheWrongStones));
}

#[test]
fn a_goal_that_is_about_no_stones_is_about_its_move() {
    let text = "(package (answer) (claims territory)) (rule touch (goal (answer)) (do (play (corner))))";
    let knowledge = Knowledge::with(vec![Source { name: "own.lisp".to_owned(), text: text.to_owned() }]).unwrap();
    let diagnosis = diagnose_with(&knowledge, &game(LADDER[0], LADDER[1]), ["A1", "N13"], decided_by("N13", LADDER[1]));
    assert_eq!(diagnosis.intent.unwrap().plan.root().subjects, [points("A1")]);
}

#[test]
fn nothing_is_read_once_the_oracle_is_stopped() {
    struct Stopped<O>(O, AtomicBool);
    impl<O: Oracle> Oracle for Stopped<O> {
        fn view(&self, game: &Game, depth: Depth) -> Option<View> {
            self.0.view(game, depth)
        }

        fn stop(&self) -> Option<&AtomicBool> {
            Some(&self.1)
        }
    }
    let game = game(LADDER[0], LADDER[1]);
    for is_stopped in [false, true] {
        let oracle = Stopped(Script(decided_by("N13", LADDER[1])), AtomicBool::new(is_stopped));
        let [played, better] = ["D4", "N13"].map(|name| branch(&game, name, &oracle));
        let diagnosis = reasoner(&Knowledge::built_in(), &oracle).diagnose(&game, &played, &better, 8.0).unwrap();
        assert_eq!(diagnosis.reasons.iter().any(|reason| reason.is_read()), !is_stopped);
    }
}
