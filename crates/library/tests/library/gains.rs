//! A library only ever gains.

use std::fs;

use tewari_board::Color;
use tewari_library::{Corrections, Draft, Filter, Library, Trend};
use tewari_record::{Collection, ProblemBook, Terms, encoding_named};
use tewari_words::{Card, Handout, Reviewer};

use crate::{add, library, review, store_review};

const GAME: &str = "(;SZ[9]KM[6.5]PB[Ann]PW[Bo];B[aa];W[bb];B[cc])";

fn long_game(facts: &str) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let moves = (0..50).map(|i| format!(";{}[{}{}]", ["B", "W"][i % 2], letter(i % 19), letter(2 * (i / 19))));
    format!("(;{facts}{})", String::from_iter(moves))
}

/// A lesson for Black at move 1, and one for White at move 2.
fn review_of_both() -> Handout {
    let mut handout = review(&[(1, "too-small", "opening", 9.0), (2, "too-small", "opening", 7.0)]);
    handout.cards[1].color = Color::White;
    handout.mistakes[1].color = Color::White;
    handout
}

fn draft(library: &Library, id: i64, handout: Option<Handout>) -> Draft {
    let sgf = library.sgf(id).unwrap();
    let origin = library.revision(id).unwrap();
    Draft { sgf, origin, handout: handout.map(Box::new), ..Draft::default() }
}

/// The move of each lesson, and whether it is a teacher's.
fn lessons(library: &Library, id: i64) -> Vec<(usize, bool)> {
    library.review(id).unwrap().unwrap().cards.iter().map(|card| (card.number, card.by_teacher)).collect()
}

#[test]
fn a_second_copy_adds_its_comments_and_variations_but_not_tewaris_notes() {
    let (_folder, mut library) = library();
    let id = add(&mut library, GAME);
    store_review(&mut library, id, &review_of_both());
    for copy in [
        GAME.replace("W[bb]", "W[bb]C[Slow.]"),
        GAME.replace(";B[cc]", "(;B[cc])(;B[dd]C[Better.])").replace("Ann", "ann (1520)"),
        GAME.replace("W[bb]", "W[bb]C[Bad.]LB[ee:A]XNOTE[V:3.0]V[3.0]"),
    ] {
        let mut add_copy = || library.add("copy", copy.as_bytes(), None).unwrap();
        assert_eq!(add_copy().changed, [id]);
        assert!(add_copy().changed.is_empty(), "the second time it has nothing new");
    }
    let sgf = library.sgf(id).unwrap().replace('\n', "");
    assert!(sgf.ends_with("W[bb]C[Slow.Bad.]LB[ee:A](;B[cc])(;C[Better.]B[dd]))"), "{sgf}");
    assert!(library.unreviewed(None).unwrap().is_empty() && lessons(&library, id).len() == 2);
    let other_komi = library.add("copy", GAME.replace("6.5", "0.5").as_bytes(), None).unwrap();
    assert!(other_komi.warnings[0].contains("has this game with komi 6.5"));
}

#[test]
fn the_same_moves_by_others_or_on_another_day_are_another_game() {
    let (_folder, mut library) = library();
    let facts = [
        "PB[Ann]PW[Bo]DT[2026-01-01]",
        "PB[Cy]PW[Di]DT[2026-02-02]",
        "PB[Ann]PW[Bo]DT[2026-02-02]",
        "PB[Bo]PW[Ann]DT[2026-01-01]",
    ];
    assert_eq!(facts.map(|facts| add(&mut library, &long_game(facts))), [1, 2, 3, 4]);
}

#[test]
fn the_same_file_in_another_encoding_mends_its_text_and_keeps_what_was_added() {
    let (_folder, mut library) = library();
    let file = b"(;SZ[9]PB[\xB9\xC5\xC1\xA6]PW[\xBF\xC2\xBD\xE0];B[aa]C[\xBA\xC3])";
    let read = |library: &mut Library, encoding: &str| {
        assert!(library.add("file", file, encoding_named(encoding)).unwrap().new.iter().all(|&id| id == 1));
        library.sgf(1).unwrap().replace('\n', "")
    };
    assert!(read(&mut library, "latin1").contains("PB[¹ÅÁ¦]"));
    assert!(read(&mut library, "euc-kr").contains("PB[뮴제]"));
    let commented =
        Draft { sgf: library.sgf(1).unwrap().replace("SZ[9]", "SZ[9]C[Mine.]"), ..draft(&library, 1, None) };
    library.keep(&commented).unwrap();
    library.edit(1, &Corrections { white: Some("Ke Jie".into()), ..Corrections::default() }).unwrap();
    let mended = "(;CA[UTF-8]SZ[9]PW[Ke Jie]C[Mine.]PB[古力];B[aa]C[好])";
    assert_eq!([read(&mut library, "gbk"), read(&mut library, "")], [mended, mended]);
}

#[test]
fn an_edited_game_is_still_the_same_game_and_its_drills_follow_its_names() {
    let (_folder, mut library) = library();
    let id = add(&mut library, GAME);
    store_review(&mut library, id, &review_of_both());
    library.edit(id, &Corrections { black: Some("Émile".into()), ..Corrections::default() }).unwrap();
    assert_eq!(["émile", "Ann"].map(|name| library.queue(Some(name), 0).unwrap().due), [1, 0]);
    assert!(library.review(id).unwrap().unwrap().heading.starts_with("Black: Émile"));
    assert_eq!(library.games(&Filter { search: "ÉMI".into(), ..Filter::default() }).unwrap().len(), 1);
    for copy in [GAME.to_owned(), format!("{GAME} "), library.sgf(id).unwrap()] {
        assert_eq!(library.add("copy", copy.as_bytes(), None).unwrap().known, [id]);
    }
    assert!(library.unreviewed(None).unwrap().is_empty());

    let reviewed = library.sgf(id).unwrap();
    library.answer(1, 0, true, 0).unwrap();
    let terms = Terms { komi: Some(0.5), ..Terms::default() };
    library.edit(id, &Corrections { terms, ..Corrections::default() }).unwrap();
    library.set_review(id, &reviewed, &review_of_both()).unwrap();
    assert_eq!((library.unreviewed(None).unwrap(), library.drill(1).unwrap().round), (vec![id], 1));
}

#[test]
fn a_draft_replaces_its_own_game_and_is_merged_with_one_that_has_gained() {
    let (_folder, mut library) = library();
    let id = add(&mut library, &GAME.replace("B[aa]", "B[aa]C[Typo.]"));
    let opened = draft(&library, id, None);
    let edited = Draft { sgf: opened.sgf.replace("Typo.", "Mended.").replace("Bo", "Cy"), ..opened.clone() };
    assert_eq!(library.keep(&edited).unwrap().0.id, id);
    assert_eq!(library.sgf(id).unwrap(), edited.sgf);
    library.keep(&Draft { sgf: opened.sgf.replace("Typo.", "From another tab."), ..opened }).unwrap();
    assert!(library.sgf(id).unwrap().contains("C[From another tab.\n\nMended.]"));
    let (_, is_new) = library.keep(&Draft { sgf: GAME.replace("cc", "dd"), ..draft(&library, id, None) }).unwrap();
    assert!(is_new && library.sgf(id).unwrap().contains("B[cc]"));
}

#[test]
fn a_draft_that_plays_on_is_still_its_game_and_one_that_is_cut_short_is_not() {
    let (_folder, mut library) = library();
    let id = add(&mut library, GAME);
    let longer = Draft { sgf: GAME.replace("B[cc]", "B[cc];W[dd]"), ..draft(&library, id, None) };
    assert_eq!(library.keep(&longer).unwrap().0.id, id);
    let shorter = Draft { sgf: GAME.replace(";B[cc]", ""), ..draft(&library, id, None) };
    assert_ne!(library.keep(&shorter).unwrap().0.id, id);
    assert!(library.sgf(id).unwrap().contains("W[dd]"));
}

#[test]
fn no_review_deletes_an_answer_or_revives_a_dropped_drill() {
    let (_folder, mut library) = library();
    let id = add(&mut library, GAME);
    store_review(&mut library, id, &review_of_both());
    library.drop_drill(1).unwrap();
    let due = library.answer(2, 0, true, 0).unwrap();
    for handout in [review_of_both().narrowed(Color::Black), review_of_both(), review(&[]).narrowed(Color::Black)] {
        library.keep(&draft(&library, id, Some(handout))).unwrap();
        let queue = library.queue(None, 0).unwrap();
        assert_eq!((queue.due, queue.later, library.drill(2).unwrap().round), (0, Some(due), 1));
        assert_eq!(library.report("Bo").unwrap().habits.len(), 1);
    }
    store_review(&mut library, id, &review(&[]));
    assert_eq!(library.queue(None, 0).unwrap().later, None);
    store_review(&mut library, id, &review_of_both());
    assert_eq!((library.queue(None, 0).unwrap().later, library.drill(2).unwrap().round), (Some(due), 1));
}

#[test]
fn a_review_of_one_player_leaves_the_other_to_be_reviewed() {
    let (_folder, mut library) = library();
    let id = add(&mut library, GAME);
    store_review(&mut library, id, &review_of_both().narrowed(Color::Black));
    assert_eq!((library.to_review(id, None).unwrap(), library.report("Bo").unwrap().games), (vec![Color::White], 0));
}

#[test]
fn a_teachers_lesson_outlasts_every_review_until_the_teacher_drops_it() {
    let (_folder, mut library) = library();
    let id = add(&mut library, GAME);
    store_review(&mut library, id, &review_of_both());
    let card = Card { number: 3, color: Color::Black, by_teacher: true, ..Card::default() };
    library.keep(&draft(&library, id, Some(Handout { cards: vec![card], ..Handout::default() }))).unwrap();
    store_review(&mut library, id, &review_of_both());
    library.keep(&draft(&library, id, Some(review_of_both()))).unwrap();
    assert_eq!(lessons(&library, id), [(1, false), (2, false), (3, true)]);
    library.keep(&Draft { dropped: vec![3], ..draft(&library, id, Some(review_of_both())) }).unwrap();
    assert_eq!(lessons(&library, id), [(1, false), (2, false)]);
}

#[test]
fn what_is_removed_is_gone_from_the_file() {
    let secret = GAME.replace("Ann", "Secret").replace("B[cc]", "B[cc]C[Secret too]");
    let utf16 = Vec::from_iter(format!("\u{feff}{secret}{GAME}").encode_utf16().flat_map(u16::to_le_bytes));
    let cases = [(format!("{GAME}\n{secret}").into_bytes(), 2), (format!("{secret}{GAME}").into(), 1), (utf16, 1)];
    for (file, removed) in cases {
        let kept = 3 - removed;
        let (folder, mut library) = library();
        library.add("two", &file, None).unwrap();
        store_review(&mut library, removed, &review_of_both());
        library.remove(&[removed]).unwrap();
        let original = String::from_utf8(library.original(kept).unwrap().bytes).unwrap();
        assert_eq!(original.replace("CA[UTF-8]", "").trim(), GAME);
        let mut bytes = fs::read(folder.path().join("new/library")).unwrap();
        bytes.retain(|&byte| byte != 0);
        assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("secret"));
        assert_eq!(library.add("two", &file, None).unwrap().new, [3]);
        assert_eq!(library.original(3).unwrap().bytes, file);
    }
}

#[test]
fn a_player_is_one_player_however_the_name_is_written() {
    let (_folder, mut library) = library();
    for (day, name) in ["ann (1520)", "Ann, Cid", "ANN\u{200b}"].into_iter().enumerate() {
        add(&mut library, &format!("(;SZ[9]PB[{name}]DT[{day}];B[aa])"));
    }
    let players = library.players().unwrap();
    assert_eq!(
        Vec::from_iter(players.iter().map(|player| (player.name.as_str(), player.games))),
        [("ann", 3), ("Cid", 1)]
    );
    assert_eq!(library.player("ann, cid").unwrap().unwrap(), "Ann, Cid");
}

#[test]
fn a_change_of_engine_is_no_trend() {
    let (_folder, mut library) = library();
    let sharper = Reviewer { engine: "large".into(), version: "1".into() };
    for day in 10..30 {
        let id = add(&mut library, &format!("(;SZ[9]PB[Ann]DT[2026-01-{day}];B[aa])"));
        let handout = review(&[(1, "too-small", "opening", if day < 20 { 5.0 } else { 15.0 })]);
        let handout = if day < 20 { handout } else { Handout { reviewer: sharper.clone(), ..handout } };
        store_review(&mut library, id, &handout);
    }
    let report = library.report("Ann").unwrap();
    assert_eq!(
        (report.games, report.habits[0].trend, &report.habits[0].periods),
        (20, Trend::Unclear, &vec![15.0, 15.0])
    );
    assert!(report.text.contains("Different engines") && library.outdated(None, &sharper).unwrap().len() == 10);
}

#[test]
fn a_books_preface_is_stored_once() {
    let (folder, mut library) = library();
    let problems = String::from_iter((0..300).map(|number| format!("(;AB[aa]AW[bb]C[{number}])")));
    let trees = Collection::parse(&format!("(;SZ[9]C[{}]{problems})", "Enjoy. ".repeat(10_000))).unwrap().trees;
    let book = ProblemBook::of(trees.into_iter().map(Ok)).unwrap();
    assert_eq!([0, 1].map(|_| library.add_problems(None, book.problems.clone()).unwrap()), [300, 0]);
    assert!(fs::metadata(folder.path().join("new/library")).unwrap().len() < 300_000);
}
