//! Strategic ideas, each borne out by one engine and refuted by another.

use tewari_board::{Color, Game};
use tewari_reason::{About, Diagnosis, Knowledge, Need, Source, Theme, View};
use tewari_words::Phrasebook;

use crate::fixture::*;
use crate::wording::worded;

fn is_black(game: &Game, name: &str) -> bool {
    game.board().stone(point(name)) == Some(Color::Black)
}

fn fault(diagnosis: &Diagnosis) -> Option<&str> {
    diagnosis.idea(About::Played).map(|idea| idea.id.as_str())
}

fn text(game: &Game, diagnosis: Diagnosis) -> String {
    worded(&Knowledge::built_in(), game, diagnosis, Some(Color::Black)).text()
}

fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

const CORNER: &str = "Q4 Q3 R4 R3 P4 P3 Q5 R5";

/// The empty corner gains six points more than B2 does, and that gains `worth` over a pass.
fn corner_against_edge(worth: f32) -> impl Fn(&Game) -> View {
    move |game| match (is_black(game, "Q4"), is_black(game, "B2")) {
        (true, _) => view(6.0, &[(CORNER, 0.9)], ""),
        (_, true) => view(0.0, &[], "Q4"),
        _ => view(-worth, &[], "Q4"),
    }
}

#[test]
fn a_small_move_is_told_with_what_each_move_is_worth_and_why() {
    let game = game("D4", "Q16");
    let diagnosis = diagnose(&game, ["B2", "Q4"], corner_against_edge(4.0));
    assert_eq!(diagnosis.themes(), [Theme::Small]);
    let parts = [
        "too early for B2. It is close to the edge",
        "Q4 is worth about 12 points, and B2 only about 4",
        "takes an empty corner",
    ];
    assert_says(&text(&game, diagnosis), &parts);
    assert_eq!(fault(&diagnose(&game, ["B2", "Q4"], corner_against_edge(60.0))), None);
}

#[test]
fn a_move_that_is_worth_much_is_not_called_an_endgame_move() {
    let game = game("D4", "Q16");
    assert_eq!(fault(&diagnose(&game, ["B2", "Q4"], corner_against_edge(14.0))), Some("small-move"));
}

#[test]
fn a_bigger_move_is_said_to_close_a_border_or_to_cross_one_by_whose_the_points_become() {
    let game = game("K2 K3 K4 K5", "L2 L3 L4 L5");
    let merit = |area: &'static str, [with, without]: [f32; 2]| {
        let opinion = |game: &Game| {
            if is_black(game, "K1") { view(4.0, &[(area, with)], "") } else { view(0.0, &[(area, without)], "") }
        };
        diagnose(&game, ["D16", "K1"], opinion).idea(About::Better).map(|idea| idea.id.clone())
    };
    assert_eq!(merit("J1 H1 J2 H2", [0.9, 0.0]).as_deref(), Some("close-the-border"));
    assert_eq!(merit("M1 N1 M2 N2", [0.0, -0.9]).as_deref(), Some("push-in"));
    assert_eq!(merit("J1 H1 J2 H2", [0.4, -0.4]), None);
}

#[test]
fn a_direction_is_wrong_only_if_it_is_right_without_the_stones() {
    let game = game("", "G1 G2 G3 G4 G5");
    let opinion = |always: bool| {
        move |game: &Game| view(if is_black(game, "M3") && (always || has(game, "G3")) { 4.0 } else { 0.0 }, &[], "")
    };
    let diagnosis = diagnose(&game, ["K3", "M3"], opinion(false));
    assert_eq!(diagnosis.theme(), Some(Theme::Direction));
    assert_says(
        &text(&game, diagnosis),
        &["K3 is too close to White's strength", "next to White's group", "Without those stones"],
    );
    assert_eq!(fault(&diagnose(&game, ["K3", "M3"], opinion(true))), None);
}

#[test]
fn an_exchange_is_a_loss_only_if_the_position_is_better_without_it() {
    let game = game("", "J10 L10");
    let opinion = |after_exchange: f32| {
        move |game: &Game| match ["K9", "K10", "K11", "D4"].map(|name| has(game, name)) {
            [true, true, ..] => view(after_exchange, &[("K9", 0.7)], ""),
            [true, ..] => view(0.0, &[("K9", 0.7)], "K10"),
            [_, _, true, _] => view(3.0, &[], "K10"),
            [.., true] => view(4.0, &[], ""),
            _ => view(4.0, &[], "K11"),
        }
    };
    let diagnosis = diagnose(&game, ["K9", "D4"], opinion(0.0));
    assert_eq!(diagnosis.theme(), Some(Theme::Aji));
    assert_says(&text(&game, diagnosis), &["It invites K10", "you could aim at K11"]);
    assert_ne!(diagnose(&game, ["K9", "D4"], opinion(4.0)).theme(), Some(Theme::Aji));
}

#[test]
fn an_overplay_names_the_attack_on_the_stone() {
    let opinion = |hold: f32| {
        move |game: &Game| {
            if is_black(game, "K3") {
                view(0.0, &[("K3", hold)], if has(game, "K5") { "" } else { "K5" })
            } else {
                view(12.0, &[], "")
            }
        }
    };
    let invasion = game("", "H3 M3");
    let diagnosis = diagnose(&invasion, ["K3", "Q16"], opinion(0.0));
    assert_eq!(diagnosis.theme(), Some(Theme::Overplay));
    assert_says(&text(&invasion, diagnosis), &["K3 goes in too deep", "White attacks it at K5"]);

    let is_overplay = |game: &Game, hold| diagnose(game, ["K3", "Q16"], opinion(hold)).theme() == Some(Theme::Overplay);
    assert!(!is_overplay(&invasion, 0.8), "the stone is safe");
    assert!(!is_overplay(&game("G3 N3 H5", "H3 M3"), 0.0), "Black has more stones there");
}

#[test]
fn a_cut_was_missed_only_if_the_answer_does_not_connect() {
    let game = game("K9", "K10 L9");
    let fault_if = |answer: &'static str| {
        let opinion = |game: &Game| {
            if is_black(game, "L10") { view(5.0, &[], answer) } else { view(0.0, &[("K10 L9", -0.9)], "") }
        };
        fault(&diagnose(&game, ["N9", "L10"], opinion)).map(str::to_owned)
    };
    assert_eq!(fault_if("K11").as_deref(), Some("missed-cut"));

    let open = crate::fixture::game("", "K10 L9");
    let connects =
        |game: &Game| if is_black(game, "L10") { view(5.0, &[], "K9") } else { view(0.0, &[("K10 L9", -0.9)], "") };
    assert_ne!(fault(&diagnose(&open, ["N9", "L10"], connects)), Some("missed-cut"));
}

#[test]
fn bad_shape_is_a_reason_only_where_a_neighbour_mends_it() {
    let game = game("K10 L10", "");
    let opinion = |neighbour: f32| {
        move |game: &Game| match ["L9", "M9", "D4"].map(|name| has(game, name)) {
            [true, ..] => view(0.0, &[], ""),
            [_, true, _] => view(neighbour, &[], ""),
            [.., true] => view(4.0, &[], ""),
            _ => view(-30.0, &[], "M9"),
        }
    };
    let diagnosis = diagnose(&game, ["L9", "D4"], opinion(3.0));
    assert_says(
        &text(&game, diagnosis),
        &["It makes an empty triangle", "M9 would be better shape", "Better still is D4"],
    );
    assert_eq!(fault(&diagnose(&game, ["L9", "D4"], opinion(0.5))), None);
}

#[test]
fn tewari_puts_an_earlier_stone_last() {
    // L10 was a jump from J10. Once K10 is there, nobody would add it.
    let mut game = game("J10", "");
    game.force(Color::Black, play("L10"));
    game.force(Color::White, play("Q4"));
    let opinion = |without_it: f32| {
        move |game: &Game| match ["K10", "L10"].map(|name| has(game, name)) {
            [true, true] => view(0.0, &[], ""),
            [true, false] => view(without_it, &[], ""),
            _ => view(4.0, &[], ""),
        }
    };
    let own = "(idea (tewari ?p ?b ?s) (theme shape) (if (within ?s ?p 1) (ours ?s)) (test reordered))".to_owned();
    let knowledge = Knowledge::with(vec![Source { name: "own.lisp".to_owned(), text: own }]).unwrap();
    let diagnosis = diagnose_with(&knowledge, &game, ["K10", "K12"], opinion(4.0));
    assert_says(&text(&game, diagnosis), &["K10 first, and your stone at L10 last", "only crowds your own stones"]);
    assert_ne!(fault(&diagnose_with(&knowledge, &game, ["K10", "K12"], opinion(0.0))), Some("tewari"));
    assert_ne!(fault(&diagnose_with(&knowledge, &game, ["K10", "K12"], opinion(25.0))), Some("tewari"));
}

#[test]
fn a_corner_move_is_held_against_the_book() {
    let mut game = game("", "");
    game.force(Color::Black, play("Q16"));
    game.force(Color::White, play("R17"));
    let opinion = |game: &Game| view(if has(game, "Q17") { 3.0 } else { 0.0 }, &[("P18", 0.9)], "");
    let diagnosis = diagnose(&game, ["P18", "Q17"], opinion);
    assert_eq!(diagnosis.theme(), Some(Theme::Joseki));
    assert!(diagnosis.demos[1].moves.len() > 2);
}

#[test]
fn a_joseki_that_was_left_for_a_move_elsewhere_heads_the_lesson() {
    let mut game = game("", "");
    game.force(Color::Black, play("Q16"));
    game.force(Color::White, play("R17"));
    let opinion = |game: &Game| match ["Q17", "K10"].map(|name| has(game, name)) {
        [true, _] => view(5.0, &[], ""),
        [_, true] => view(0.0, &[], "Q17"),
        _ => view(-4.0, &[], "Q17"),
    };
    let diagnosis = diagnose(&game, ["B2", "Q17"], opinion);
    assert_says(&text(&game, diagnosis), &["the joseki in the upper right was not finished", "That is the joseki"]);
}

#[test]
fn a_contact_fight_is_told_by_its_moves_if_the_opponent_would_go_on_with_it() {
    let mut game = game("K10 D4", "");
    game.force(Color::White, play("L10"));
    let opinion = |reply: &'static str| {
        move |game: &Game| match ["L11", "F3"].map(|name| is_black(game, name)) {
            [true, _] => view(5.0, &[("K12 L12 M12 K13 L13 M13", 0.9)], ""),
            [_, true] => view(0.0, &[], reply),
            _ => view(-12.0, &[], reply),
        }
    };
    let parts = [
        "White's last move needed an answer",
        "is a hane against White's stone at L10",
        "Otherwise White plays K11, which is a hane against your stone at K10",
    ];
    assert_says(&text(&game, diagnose(&game, ["F3", "L11"], opinion("K11"))), &parts);
    let unpunished = diagnose(&game, ["F3", "L11"], opinion("Q16"));
    assert_ne!(unpunished.idea(About::Better).map(|idea| idea.id.as_str()), Some("answer-contact"));
}

#[test]
fn an_attack_is_idle_only_if_the_stones_are_not_troubled() {
    let game = game("G3 N3", "J3 K3");
    let opinion = |attacked: f32| {
        move |game: &Game| match ["J5", "Q16"].map(|name| is_black(game, name)) {
            [true, _] => view(0.0, &[("J3 K3", attacked), ("J5", 0.7)], "Q16"),
            [_, true] => view(12.0, &[("J3 K3", attacked)], ""),
            _ => view(-14.0, &[("J3 K3", -0.8)], "Q16"),
        }
    };
    assert_eq!(fault(&diagnose(&game, ["J5", "Q16"], opinion(-0.75))), Some("idle-attack"));
    assert_ne!(fault(&diagnose(&game, ["J5", "Q16"], opinion(-0.2))), Some("idle-attack"));
}

#[test]
fn the_fate_of_stones_comes_before_any_idea() {
    let diagnosis = diagnose(&game(LADDER[1], LADDER[0]), ["B2", "N13"], decided_by("N13", LADDER[1]));
    assert_eq!((diagnosis.theme(), diagnosis.main_idea()), (Some(Theme::Capture), None));
}

#[test]
fn a_defence_was_needed_if_the_opponent_would_have_played_there() {
    let game = game("K10 L11", "K11");
    let knowledge = Knowledge::built_in();
    let need = |threat: &'static str| {
        let oracle = Script(
            |game: &Game| if has(game, "L10") { view(0.0, &[("L10", 0.9)], "") } else { view(-9.0, &[], threat) },
        );
        reasoner(&knowledge, &oracle).need(&game, &branch(&game, "L10", &oracle), None)
    };
    assert_eq!([need("L10"), need("D4")], [Some(Need::Needed(point("L10"), 9.0)), None]);
}

#[test]
fn a_users_idea_comes_first_and_gets_a_plain_sentence() {
    let text = "(idea (second-line ?p ?b) (theme direction) (if (line ?p = 2)) (test bigger))".to_owned();
    let knowledge = Knowledge::with(vec![Source { name: "own.lisp".to_owned(), text }]).unwrap();
    let game = game("D4", "Q16");
    let diagnosis = diagnose_with(&knowledge, &game, ["B2", "Q4"], corner_against_edge(4.0));
    let parts = ["B2 is a case of \"second line\".", "how it works with the stones further away"];
    assert_says(&worded(&knowledge, &game, diagnosis, None).text(), &parts);
}

#[test]
fn every_idea_and_theme_has_its_words() {
    let knowledge = Knowledge::built_in();
    let phrases = Phrasebook::built_in();
    let ids = knowledge.idea_ids().map(|id| format!("idea-{id}"));
    let ids = ids.chain(Theme::ALL.map(|theme| format!("theme-{}", theme.id())));
    assert_eq!(Vec::from_iter(ids.filter(|id| !phrases.has(id))), [""; 0]);
}
