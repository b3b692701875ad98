//! Whole lessons, with an engine whose opinions are given.

use tewari_board::{Color, Game, Symmetry};
use tewari_reason::{Diagnosis, Knowledge, Source};
use tewari_review::{Attempt, AttemptGrade, AttemptResult, Lesson, ProblemForm, Slip};
use tewari_words::{AttemptFeedback, Card, Handout, Phrasebook};

use crate::fixture::*;

fn lesson(diagnosis: Diagnosis) -> Lesson {
    let slip = Slip { number: 7, color: Color::Black, played: diagnosis.played, best: diagnosis.better.mv, loss: 8.0 };
    Lesson {
        slip,
        lead: 0.0,
        line: vec![slip.best],
        diagnosis: Some(diagnosis),
        reach: None,
        began: None,
        also: Vec::new(),
        recurs: Vec::new(),
        taken: None,
        captured_at: None,
        lost_by: Some(6.5),
        is_plain: false,
        glosses: true,
        posing: None,
    }
}

pub fn worded(knowledge: &Knowledge, game: &Game, diagnosis: Diagnosis, player: Option<Color>) -> Card {
    let cards = vec![Card { claims: Some(Box::new(lesson(diagnosis))), ..Card::default() }];
    let handout = Handout { cards, player, ..Handout::default() };
    handout.worded(&Phrasebook::new(knowledge), game.topology()).cards.remove(0)
}

fn card(game: &Game, moves: [&str; 2], stones: &str) -> Card {
    worded(&Knowledge::built_in(), game, diagnose(game, moves, decided_by(moves[1], stones)), Some(Color::Black))
}

#[test]
fn a_lesson_names_its_stake_once_and_has_two_cropped_diagrams() {
    let card = card(&game(LADDER[1], LADDER[0]), ["D4", "N13"], LADDER[1]);
    assert_eq!(card.headline, "Move 7: your three stones at L14 could be captured.");
    for sentence in
        ["can now play N13, which captures them in a ladder.", "Play N13 yourself.", "and you lost by 6½ points."]
    {
        assert!(card.body.contains(sentence), "{}", card.body);
    }
    assert_eq!(card.cue.as_deref(), Some("Next time: when stones have two liberties, follow the ladder to the edge."));
    let [outcome, better] = Vec::from_iter(card.figures())[..] else { panic!("two diagrams") };
    assert!(outcome.key.ends_with("captures the marked stones.") && better.line[0].1 == "N13", "{}", outcome.key);
    assert!(!better.frame.is_empty() && !better.frame.contains(&"D4".to_owned()));
    assert!(card.mentions.iter().any(|mention| mention.text == "them" && mention.points.len() == 3));
}

#[test]
fn a_move_elsewhere_is_in_both_diagrams_if_it_is_beside_them() {
    let game = game(LADDER[1], LADDER[0]);
    let near = diagnose(&game, ["H14", "N13"], decided_by("N13", LADDER[1]));
    let card = worded(&Knowledge::built_in(), &game, Diagnosis { is_local: false, ..near }, Some(Color::Black));
    assert_eq!(card.figures().filter(|figure| figure.frame.contains(&"H14".to_owned())).count(), 2);
}

fn problem(posing: ProblemForm) -> Card {
    let game = game(LADDER[1], LADDER[0]);
    let diagnosis = diagnose(&game, ["D4", "N13"], decided_by("N13", LADDER[1]));
    let claims = Some(Box::new(Lesson { posing: Some(posing), ..lesson(diagnosis) }));
    let cards = vec![Card { claims, ..Card::default() }];
    let handout = Handout { cards, player: Some(Color::Black), ..Handout::default() };
    handout.worded(&Phrasebook::built_in(), game.topology()).cards.remove(0)
}

#[test]
fn a_problem_says_what_to_do_and_then_gives_its_answer_first() {
    let card = problem(ProblemForm::Find);
    assert_eq!(card.task, "Black to play. Save the marked stones.");
    assert_eq!(card.headline, "The answer is N13.");
    assert!(card.body.contains("The usual mistake is D4, which loses about 8 points."), "{}", card.body);
    assert!(card.is_problem && !card.text().contains("Move 7") && !card.text().contains("you lost"));
}

#[test]
fn a_choice_marks_both_moves_and_names_them_in_order() {
    let card = problem(ProblemForm::Choose);
    assert_eq!(card.task, "Black to play. Which is better, D4 or N13?");
    assert_eq!(card.stones, ["D4", "N13"]);
    assert_eq!(card.headline, "D4 is tempting, but it loses about 8 points.");
}

#[test]
fn a_kill_is_the_lesson_and_not_the_move_that_does_it() {
    let card = card(&game(THREE_IN_A_ROW[0], THREE_IN_A_ROW[1]), ["Q16", "B1"], THREE_IN_A_ROW[1]);
    assert_eq!(card.headline, "Move 7: you could have killed White's lower left corner.");
    assert!(card.body.contains("kills the corner."), "{}", card.body);
}

#[test]
fn a_capture_is_said_to_be_one_whatever_is_at_stake() {
    let card = card(&game("C4 D5 E4", "D4"), ["Q16", "D3"], "C3 D3 E3 C2 D2 E2 F2 F3 B2 B3");
    assert!(card.body.contains("It captures White's stone at D4."), "{}", card.body);
}

#[test]
fn a_ko_lesson_says_ko_and_names_the_threat() {
    let card = card(&ko_with_a_threat(), ["C3", "L10"], "K10 L10 L11 M10 L9");
    assert!(card.headline.starts_with("Move 7: you should have ended the ko"), "{}", card.headline);
    assert!(card.body.contains("answered the threat at C4") && card.body.contains("It fills the ko."), "{}", card.body);
}

#[test]
fn a_rule_with_no_sentence_of_its_own_gets_a_plain_one() {
    let text = "(rule poke (goal (kill ?g)) (do (play (vital-point (eye-of ?g))))) (weight rule poke 50)".to_owned();
    let knowledge = Knowledge::with(vec![Source { name: "own.lisp".to_owned(), text }]).unwrap();
    let game = game(THREE_IN_A_ROW[0], THREE_IN_A_ROW[1]);
    let diagnosis = diagnose_with(&knowledge, &game, ["Q16", "B1"], decided_by("B1", THREE_IN_A_ROW[1]));
    assert!(worded(&knowledge, &game, diagnosis, None).body.contains("It follows the rule \"poke\"."));
}

#[test]
fn stored_claims_are_worded_again_and_a_teachers_words_stay() {
    let game = game(LADDER[1], LADDER[0]);
    let made = card(&game, ["D4", "N13"], LADDER[1]);
    let stale = Card { body: "Old words.".to_owned(), ..made.clone() };
    let cards = vec![stale.clone(), Card { by_teacher: true, ..stale.clone() }, Card { claims: None, ..stale }];
    let stored = serde_json::to_string(&Handout { cards, player: Some(Color::Black), ..Handout::default() }).unwrap();
    let bodies = |stored: &str| {
        let read = serde_json::from_str::<Handout>(stored).unwrap().worded(&Phrasebook::built_in(), game.topology());
        Vec::from_iter(read.cards.into_iter().map(|card| card.body))
    };
    assert_eq!(bodies(&stored), [&made.body, "Old words.", "Old words."]);
    assert_eq!(bodies(&stored.replace("\"slip\"", "\"unknown\"")), ["Old words."; 3]);
}

#[test]
fn a_turned_lesson_is_worded_anew_for_its_new_place() {
    let game = game(THREE_IN_A_ROW[0], THREE_IN_A_ROW[1]);
    let card = card(&game, ["Q16", "B1"], THREE_IN_A_ROW[1]);
    let turnings = (0..Symmetry::COUNT).filter_map(|bits| game.topology().images_under(Symmetry::new(bits)));
    let images = turnings.into_iter().find(|images| images[point("B1").index()] == point("S19")).unwrap();
    let turned = card.turned(game.board(), &images);
    assert_eq!(turned.best, "S19");
    assert!(turned.headline.contains("upper right corner"));
}

#[test]
fn a_wrong_try_gets_a_reason_that_keeps_the_answer() {
    let game = game(LADDER[1], LADDER[0]);
    let diagnosis = Some(diagnose(&game, ["D4", "N13"], decided_by("N13", LADDER[1])));
    let attempt = Attempt { game: &game, mv: play("D4"), best: play("N13"), repeats: None, stake: 8.0, question: None };
    let verdict = AttemptResult { ruling: AttemptGrade::Wrong, loss: 8.0, reply: Some(play("N13")), diagnosis };
    let trial = AttemptFeedback::of(&Phrasebook::built_in(), &attempt, &verdict);
    assert!(trial.text.contains("captures your three stones at L14") && !trial.text.contains("N13"), "{}", trial.text);
    assert!(!trial.right);
    assert_eq!(trial.line.len(), 1);
}
