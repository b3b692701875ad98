//! Lessons from made-up losses, and the whole flow with playouts.

use std::sync::Mutex;

use tewari_board::{Color, Phase, Topology};
use tewari_draw::Scene;
use tewari_export::annotate;
use tewari_reason::{Class, Theme};
use tewari_record::{Record, Tree};
use tewari_review::{Drift, Habit, Options, Progress, Review};
use tewari_search::{Analysis, Analyst, AnalystError, Cancel, Query, SearchAnalyst};
use tewari_words::{Phrasebook, SentenceWriter};

use crate::common::*;

fn review(record: &Record, threads: usize, player: Option<Color>) -> Review<'_> {
    with_playouts(record, threads, Options { player, ..Options::default() })
}

#[test]
fn a_big_point_missed_for_fifty_moves_is_one_lesson_for_each_player() {
    let record = record_of("(;SZ[19])");
    let misses = (11..=60).map(|number| miss(number, 12.0, if number % 2 == 0 { "C17" } else { "Q17" }));
    let mistakes: Vec<_> = misses.chain([miss(90, 6.0, "K15")]).collect();
    let both = made_up(&record, 0.0, &mistakes, None);
    assert_eq!(lesson_numbers(&both), [11, 12, 90]);
    assert_eq!(both.lessons[0].also.len(), 24);
    assert!(handout(&both).cards[0].body.contains("Black had several more chances, up to move 59."));
    let white = made_up(&record, 0.0, &mistakes, Some(Color::White));
    assert_eq!(lesson_numbers(&white), [12, 90]);
    assert_eq!(white.lessons[0].also.len(), 24);
}

#[test]
fn mistakes_in_an_open_game_come_before_larger_ones_in_a_decided_game() {
    let record = record_of("(;SZ[19])");
    let open =
        [miss(10, 7.0, "A19"), miss(15, 7.0, "E19"), miss(20, 7.0, "J19"), miss(25, 7.0, "N19"), miss(30, 70.0, "R19")];
    let mistakes = [&open[..], &[miss(50, 12.0, "A14"), miss(61, 12.0, "K14")]].concat();
    assert_eq!(lesson_numbers(&made_up(&record, 0.0, &mistakes, None)), [10, 15, 20, 25, 30, 61]);
}

#[test]
fn a_move_that_takes_the_point_does_not_miss_it() {
    let record = record_of("(;SZ[19])");
    // Move 41 is played at R3.
    let review = made_up(&record, 0.0, &[miss(40, 9.0, "R3"), miss(41, 9.0, "R4")], None);
    assert_eq!(lesson_numbers(&review), [40, 41]);
    assert_eq!(review.lessons[0].taken.map(|taken| taken.number), Some(41));
}

#[test]
fn small_losses_on_both_sides_are_no_drift() {
    let slips: Vec<_> = (60..=75).map(|number| miss(number, 2.0, "A19")).collect();
    assert_eq!(made_up(&record_of("(;SZ[19])"), 0.0, &slips, None).drifts, []);
}

#[test]
fn small_losses_that_the_opponent_mostly_gives_back_are_no_drift() {
    let loss = |number: usize| if number.is_multiple_of(2) { 3.0 } else { 2.4 };
    let slips: Vec<_> = (60..=89).map(|number| miss(number, loss(number), "A19")).collect();
    assert_eq!(made_up(&record_of("(;SZ[19])"), 0.0, &slips, None).drifts, []);
}

#[test]
fn a_player_who_led_before_pulls_ahead_once_more() {
    let whites_first = (10..=24).step_by(2).map(|number| miss(number, 2.0, "A19"));
    let blacks = (41..=57).step_by(2).map(|number| miss(number, 2.0, "A19"));
    let whites_last = (80..=94).step_by(2).map(|number| miss(number, 2.0, "A19"));
    let slips = Vec::from_iter(whites_first.chain(blacks).chain(whites_last));
    let story = handout(&made_up(&record_of("(;SZ[19])"), 0.0, &slips, None)).story;
    assert!(story.contains("the game became close again. Black pulled ahead once more, and kept the lead"), "{story}");
}

#[test]
fn a_habit_that_both_players_have_is_not_told_twice_in_the_same_words() {
    let class = Class::MissedThreat;
    let habit = |color, numbers| Habit { color, theme: Theme::Connection, class, numbers, loss: 12.0 };
    let phrases = Phrasebook::built_in();
    let topology = Topology::rectangle(9, 9).unwrap();
    let habits = [habit(Color::Black, vec![3, 7]), habit(Color::White, vec![4, 8])];
    assert_eq!(
        SentenceWriter::new(&phrases, &topology, Color::Black).habits(&habits),
        [
            "One habit of Black's was overlooking cuts: about 12 points, at moves 3 and 7.",
            "Overlooking cuts cost White too: about 12 points, at moves 4 and 8."
        ]
    );
}

#[test]
fn many_small_losses_are_a_drift_and_no_lesson() {
    let record = record_of("(;SZ[19])");
    let slips: Vec<_> = (60..=74).step_by(2).map(|number| miss(number, 2.0, "A19")).collect();
    let review = made_up(&record, -5.0, &slips, None);
    assert!(review.lessons.is_empty());
    assert_eq!(review.drifts, [Drift { color: Color::White, from: 60, to: 74, loss: 16.0 }]);
    assert!(handout(&review).story.contains("took the lead, and stayed ahead from move 64."));
    let white: Vec<_> = review
        .phases
        .iter()
        .filter(|entry| entry.color == Color::White)
        .map(|entry| (entry.phase, entry.mean_loss))
        .collect();
    assert_eq!(white, [(Phase::Opening, 0.0), (Phase::Middle, 16.0 / 35.0)]);
}

#[test]
fn a_missed_kill_is_found_and_put_into_words_and_json() {
    let record = record_of(BIG_POINT);
    let review = review(&record, 2, None);
    let json = json_of(&review);
    assert_eq!(json["moves"][0]["move"], "G4");
    assert_eq!(json["moves"][0]["best"], "B7");
    assert!((12.0..20.0).contains(&json["moves"][0]["loss"].as_f64().unwrap()));
    assert_eq!(json["moves"][2]["loss"], 0.0);
    assert_eq!(lesson_numbers(&review), [1, 2]);
    assert_eq!(json["lessons"][0]["sequel"], "Black came back to B7 at move 3.");
    assert!(json["lessons"][0]["text"].as_str().unwrap().starts_with("Move 1: Black's G4 loses about 1"));
    let figure = &handout(&review).cards[0].figure;
    let scene = figure.on(Scene::new(record.after(0).board()));
    assert!(scene.to_string().contains("(.)"), "{scene}");
    assert!(figure.key.contains("Black first: 1 B7"), "{}", figure.key);
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let record = record_of("(;SZ[7];B[dd];W[cd];B[ce];W[aa];B[cc];W[ee];B[];W[ed])");
    assert_eq!(review(&record, 1, None).moves, review(&record, 3, None).moves);
}

#[test]
fn notes_keep_all_that_the_record_had_and_are_not_added_twice() {
    let (mut collection, record) = load(BIG_POINT);
    let original = collection.trees[0].clone();
    let review = review(&record, 2, None);
    annotate(&review, &mut collection.trees[0]);
    let saved = collection.to_sgf();
    annotate(&review, &mut collection.trees[0]);
    assert_eq!(collection.to_sgf(), saved);

    let (noted, replayed) = load(&saved);
    let tree = &noted.trees[0];
    for (old, new) in original.main_line().zip(tree.main_line()) {
        for property in &original[old].properties {
            let is_kept = |value| tree[new].values(&property.name).any(|saved| saved.starts_with(value));
            assert!(property.values.iter().all(is_kept));
        }
        assert!(tree[new].children().len() >= original[old].children().len());
    }
    assert_eq!(replayed.end().turns(), record.end().turns());
    let [mistake, better] = tree[Tree::ROOT].children() else { panic!("{saved}") };
    assert!(tree[*mistake].text("C").unwrap().starts_with("Also mine.\n\nMove 1: Black's G4"));
    assert_eq!(Vec::from_iter(tree[*mistake].values("TR")), ["aa", "ba"]);
    assert_eq!(tree[*better].text("B"), Some("ba".into()));
}

#[test]
fn a_review_stops_before_an_illegal_move_and_says_so() {
    let record = record_of("(;SZ[9];B[ee];W[ee];B[cc])");
    let review = review(&record, 1, None);
    assert_eq!(review.moves.len(), 1);
    let stop = "The review stops after 1 of 3 moves: move 2, White E5, is illegal: the point is occupied.";
    assert!(handout(&review).story.starts_with(stop));
}

#[test]
fn stones_set_up_between_moves_are_nobodys_loss() {
    let record = record_of("(;SZ[7]KM[0];B[dd];AW[ab:gb][af:gf];B[dc];B[de])");
    let moves = review(&record, 2, None).moves;
    assert!(moves[0].loss < 3.0 && moves[0].lead > moves[1].lead + 15.0, "{moves:?}");
}

#[test]
fn progress_reaches_its_total_unless_the_review_is_cancelled() {
    let record = record_of(BIG_POINT);
    let analyst = playouts(1);
    let options = Options { limits: visits(2), ..Options::default() };
    let cancel = Cancel::default();
    let last = Mutex::new(Progress { total: 1, ..Progress::default() });
    Review::new(&record, &analyst, options, &cancel, &|progress| *last.lock().unwrap() = progress).unwrap();
    let last = last.into_inner().unwrap();
    assert_eq!(last.done, last.total);
    assert_eq!(
        Review::new(&record, &analyst, options, &cancel, &|_| cancel.cancel()).unwrap_err(),
        AnalystError::Cancelled.into()
    );
}

#[test]
fn in_a_very_long_game_only_the_checks_of_lessons_carry_its_whole_history() {
    /// Counts the moves of history in each position that it is asked about.
    struct Counting {
        analyst: SearchAnalyst,
        history: Mutex<usize>,
    }
    impl Analyst for Counting {
        fn analyse(
            &self,
            query: Query,
            cancel: &Cancel,
            report: &mut dyn FnMut(Analysis),
        ) -> Result<Analysis, AnalystError> {
            *self.history.lock().unwrap() += query.game.turns().len();
            self.analyst.analyse(query, cancel, report)
        }

        fn concurrency(&self) -> usize {
            1
        }

        fn nominal_speed(&self, topology: &Topology) -> f64 {
            self.analyst.nominal_speed(topology)
        }
    }
    let history = |moves: usize| {
        let record = record_of(&format!("(;SZ[5];B[cc];W[bb]{})", ";B[];W[]".repeat(moves / 2 - 1)));
        let analyst = Counting { analyst: playouts(1), history: Mutex::new(0) };
        let options = Options { limits: visits(1), ..Options::default() };
        assert_eq!(Review::new(&record, &analyst, options, &Cancel::default(), &drop).unwrap().moves.len(), moves);
        analyst.history.into_inner().unwrap()
    };
    assert!(history(10_000) < 15 * history(1000));
}
