//! Each of Good's judgments and Lasker's verdict, with a clear case and a near miss.

mod common;

use common::*;
use tewari_board::{Color, Game, Move};
use tewari_reason::{Judgment, Knowledge, Ko, Quality, Threat, View, judgments};

/// Black K10, with a black stone on H10 and a white one on M10. The views are before it, after it, after a pass
/// instead, and after it and White's pass.
fn judge(quality: Quality, loss: f32, [before, after, passed, ignored]: [&View; 4]) -> Judgment {
    let game = game("H10", "M10");
    let oracle =
        Script(|game: &Game| [passed, after, ignored][usize::from(has(game, "K10")) * game.turns().len()].clone());
    let all = judgments(&oracle, &game, before, &branch(&game, "K10", &oracle), loss).unwrap();
    all.into_iter().find(|judgment| judgment.quality == quality).unwrap()
}

fn blank() -> View {
    view(0.0, &[], "")
}

fn after(quality: Quality, after: View) -> Judgment {
    judge(quality, 0.0, [&blank(), &after, &blank(), &blank()])
}

#[test]
fn size_is_the_gain_over_a_pass() {
    assert_eq!([7.0, 0.0].map(|lead| after(Quality::Size, view(lead, &[], "")).value), [7.0, 0.0]);
}

#[test]
fn an_influential_move_gains_in_the_centre_and_not_on_the_side() {
    let gaining = |area| after(Quality::Influential, view(5.0, &[(area, 1.0)], "")).holds;
    assert_eq!(["K12 K13 J13 L13", "K4 K3 J4 L4"].map(gaining), [true, false]);
}

#[test]
fn attack_and_defence_needs_both() {
    let changing = |stones| after(Quality::AttackAndDefence, view(5.0, &[(stones, 1.0)], "")).holds;
    assert_eq!(["H10 M10", "H10", "M10"].map(changing), [true, false, false]);
}

#[test]
fn the_initiative_is_kept_if_the_threat_is_answered() {
    let replying =
        |reply| judge(Quality::Initiative, 0.0, [&blank(), &view(0.0, &[], reply), &blank(), &view(9.0, &[], "L10")]);
    assert_eq!(
        replying("L11"),
        Judgment { quality: Quality::Initiative, value: 9.0, holds: true, other: Some(point("L10")) }
    );
    assert!(!replying("D4").holds);
}

#[test]
fn a_key_point_is_where_the_opponent_would_play() {
    let wanting = |moves| judge(Quality::KeyPoint, 0.0, [&blank(), &blank(), &view(0.0, &[], moves), &blank()]).holds;
    assert_eq!(["K10 D4", "K11 D4"].map(wanting), [true, false]);
}

#[test]
fn bold_and_timid_moves_lose_points_in_one_players_sphere() {
    for (quality, hold) in [(Quality::TooBold, -0.8), (Quality::TooTimid, 0.8)] {
        let holds = |loss, hold| {
            let both = view(0.0, &[("K10", hold)], "K14");
            judge(quality, loss, [&both, &both, &blank(), &blank()]).holds
        };
        assert_eq!(
            [holds(4.0, hold), holds(0.5, hold), holds(4.0, -hold), holds(4.0, hold / 4.0)],
            [true, false, false, false]
        );
    }
}

#[test]
fn close_and_far_are_measured_against_a_better_move_nearby() {
    let holds = |quality, best| judge(quality, 4.0, [&view(0.0, &[], best), &blank(), &blank(), &blank()]).holds;
    assert_eq!(["J10", "L10", "D4"].map(|best| holds(Quality::TooClose, best)), [true, false, false]);
    assert_eq!(["L10", "J10", "N11"].map(|best| holds(Quality::TooFar, best)), [true, false, false]);
}

/// Fifteen black stones around four empty points, whose life hangs on the ko at J1. White has just taken it.
const GROUP: &str = "A2 A3 B3 C3 D3 E3 F3 F2 F1 G1 G2 H2 C2 C1 D2";
const INSIDE: &str = "A1 B1 B2 D1";
/// White's side, which a black stone at Q10 threatens to ruin.
const SIDE: &str = "R9 R10 R11 S9 S10 S11 T10 R8 R12";

fn lasker(threat_hold: f32) -> Ko {
    let mut game = game(&format!("{GROUP} J1 O10"), "A4 B4 C4 D4 E4 F4 G4 G3 H3 J2 K1 Q8 Q12");
    game.force(Color::White, play("H1"));
    let oracle = Script(|game: &Game| {
        let lives = if game.board().stone(point("J1")) == Some(Color::White) { -1.0 } else { 1.0 };
        let breaks_in = game.board().stone(point("Q10")) == Some(Color::Black) && game.to_move == Color::Black;
        view(0.0, &[(GROUP, lives), (INSIDE, lives), (SIDE, if breaks_in { threat_hold } else { -1.0 })], "")
    });
    reasoner(&Knowledge::built_in(), &oracle).ko(&game, None).unwrap().unwrap()
}

#[test]
fn laskers_ko_has_thirty_four_points_at_stake() {
    let ko = lasker(1.0);
    assert_eq!((ko.holder, Move::Play(ko.point), ko.stake, ko.swing), (Color::White, play("J1"), 34.0, 38.0));
    assert_eq!(
        (&ko.threats[Color::Black][..], ko.threats[Color::White].len()),
        (&[Threat { point: point("Q10"), size: 18.0 }][..], 0)
    );
    assert!(ko.should_fill());
    assert_eq!(lasker(-0.9).threats[Color::Black], []);
}

#[test]
fn a_threat_is_answered_if_it_is_as_large_as_the_stake_or_the_ko_can_be_won_anyway() {
    let (mut ko, threat) = (lasker(1.0), |name, size| Threat { point: point(name), size });
    assert_eq!(
        [33.0, 34.0].map(|size| Ko { facing: Some(threat("Q10", size)), ..ko.clone() }.should_fill()),
        [true, false]
    );
    ko.threats[Color::White].push(threat("D16", 40.0));
    assert!(!ko.should_fill());
    ko.threats[Color::Black].push(threat("Q16", 40.0));
    assert!(ko.should_fill());
}
