//! The library, through its own API.

use std::fs;

use serde_json::json;
use tempfile::TempDir;
use tewari_library::{Filter, Library, Subject};
use tewari_review::Handout;

const DAY: i64 = 86_400;

fn library() -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    let library = Library::create(&folder.path().join("new/library")).unwrap();
    (folder, library)
}

fn add(library: &mut Library, sgf: &str) -> i64 {
    library.add("game", sgf.as_bytes(), None).unwrap().new[0]
}

/// Black's mistakes, each a lesson.
fn review(mistakes: &[(usize, &str, &str, f32)]) -> Handout {
    let all = mistakes.iter().map(|&(number, class, phase, loss)| {
        json!({"number": number, "color": "B", "played": "A9", "best": "E5", "class": class, "phase": phase, "loss": loss, "headline": "Oh."})
    });
    serde_json::from_value(json!({"cards": Vec::from_iter(all.clone()), "mistakes": Vec::from_iter(all)})).unwrap()
}

#[test]
fn a_game_is_one_game_in_any_form_and_keeps_its_bytes() {
    let (_folder, mut library) = library();
    let original = b"Hello\r\n(;CA[latin1]SZ[9]PB[Ren\xe9];B[aa])(;SZ[9])";
    let added = library.add("mail", original, None).unwrap();
    assert_eq!((added.new, added.warnings), (vec![1], vec!["game 2 is left out: it has no moves".to_owned()]));
    assert_eq!(library.add("again", "(;PB[René]SZ[9]C[x];B[aa];W[])".as_bytes(), None).unwrap().known, [1]);
    assert_eq!(add(&mut library, "(;SZ[9]PB[Another];B[aa])"), 2);
    assert_eq!(
        (library.original(1).unwrap(), library.game(1).unwrap().0),
        (original.into(), "(;CA[UTF-8]SZ[9]PB[René];B[aa])\n".into())
    );
    let moves = String::from_iter((0..40).map(|i| {
        format!(";{}[{}{}]", ["B", "W"][i % 2], (b'a' + i as u8 % 19) as char, (b'a' + 2 * (i as u8 / 19)) as char)
    }));
    let long = add(&mut library, &format!("(;PB[古力]{moves})"));
    assert_eq!(library.add("other", format!("(;PB[Gu Li]{moves})").as_bytes(), None).unwrap().known, [long]);
    assert_eq!(["mail", "again"].map(|name| library.has_file(name).unwrap()), [true, false]);
}

#[test]
fn removing_takes_all_that_belongs_to_a_game_or_nothing() {
    let (_folder, mut library) = library();
    let id = add(&mut library, "(;SZ[9]PB[Ann];B[aa])");
    library.set_review(id, &review(&[(1, "too-small", "opening", 9.0)]), false).unwrap();
    assert_eq!(library.remove(&[id, 7]).unwrap_err().to_string(), "the library has no game 7");
    assert_eq!(library.queue(None, 0).unwrap().due, 1);
    library.remove(&[id, id]).unwrap();
    library.set_review(id, &review(&[(1, "too-small", "opening", 9.0)]), false).unwrap();
    assert!(library.queue(None, 0).unwrap().due == 0 && !library.has_file("game").unwrap());
    assert_eq!(add(&mut library, "(;SZ[9]PB[Ann];B[aa])"), id + 1);
}

#[test]
fn a_drill_comes_back_later_each_time_it_is_right_and_soon_if_not() {
    let (_folder, mut library) = library();
    let (game, lesson) = (add(&mut library, "(;SZ[9]PB[Ann]PW[Bo];B[aa])"), (1, "too-small", "opening", 9.0));
    library.set_review(game, &review(&[lesson]), false).unwrap();
    assert_eq!(["ann", "Bo"].map(|name| library.queue(Some(name), 0).unwrap().due), [1, 0]);
    let first = library.answer(1, 0, true, 0).unwrap();
    assert_eq!(
        (library.answer(1, 0, false, 5).unwrap(), library.queue(None, first - 1).unwrap().later),
        (first, Some(first))
    );
    library.set_review(game, &review(&[lesson]), true).unwrap();
    assert_eq!((library.queue(None, first).unwrap().first, library.drill(1).unwrap().round), (Some(1), 1));
    let second = library.answer(1, 1, true, first).unwrap();
    assert!(first >= DAY && second - first > 2 * first);
    assert_eq!(library.answer(1, 2, false, second).unwrap(), second + 600);
    library.set_review(game, &review(&[]), true).unwrap();
    assert!(library.drill(1).is_err());
}

#[test]
fn a_report_waits_for_enough_games_and_then_has_phases_periods_and_a_trend() {
    let (_folder, mut library) = library();
    for day in 10..20 {
        let id = add(&mut library, &format!("(;SZ[9]PB[Ann]PW[Bo]DT[2026-01-{day}];B[aa])"));
        let threat = (3, "missed-threat", "middle", if day < 15 { 20.0 } else { 4.0 });
        library.set_review(id, &review(&[(1, "too-small", "opening", 5.0), threat]), false).unwrap();
        let report = library.report("ann").unwrap();
        assert_eq!((report.enough, report.text.contains("too few games")), (day >= 14, day < 14));
    }
    let report = json!(library.report("Ann").unwrap());
    let summary =
        |habit: &serde_json::Value| json!(["class", "loss", "phases", "periods", "trend"].map(|it| &habit[it]));
    assert_eq!(summary(&report["habits"][0]), json!(["missed-threat", 12.0, [0.0, 12.0, 0.0], [20.0, 4.0], "falling"]));
    assert_eq!(summary(&report["habits"][1]), json!(["too-small", 5.0, [5.0, 0.0, 0.0], [5.0, 5.0], "unclear"]));
    assert_eq!(
        json!([report["periods"][1]["from"], report["habits"][0]["examples"][0]["opponent"]]),
        json!(["2026-01-15", "Bo"])
    );
    assert!(library.report("Bo").unwrap().habits.is_empty());
}

#[test]
fn a_newer_library_and_any_other_file_are_refused_and_left_untouched() {
    let (folder, _) = library();
    let path = folder.path().join("new/library");
    let own = fs::read(&path).unwrap();
    // SQLite's header has the version at byte 60, and the program's number at byte 68.
    let with = |at: usize| [&own[..at + 3], &[9], &own[at + 4..]].concat();
    for (bytes, why) in
        [(with(60), "a newer Tewari made"), (with(68), "not a library"), (b"(;B[aa])".repeat(99), "not a library")]
    {
        fs::write(&path, &bytes).unwrap();
        assert!(Library::create(&path).err().unwrap().to_string().contains(why), "{why}");
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(path.parent().unwrap()).unwrap().count()), (bytes, 1));
    }
    assert!(Library::open(&folder.path().join("none")).is_ok() && !folder.path().join("none").exists());
}

/// The file stands for every library that a release with this format has made. It never changes.
#[test]
fn a_library_of_version_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old"), include_bytes!("version-1.sqlite")).unwrap();
    let mut library = Library::open(&folder.path().join("old")).unwrap();
    assert_eq!(library.add("again", &library.original(1).unwrap(), None).unwrap().known, [1]);
    let games = library.games(&Filter::default()).unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| (game.id, game.black.as_str(), game.lessons))),
        [(1, "Ann", Some(1)), (2, "Cy", None)]
    );
    assert!(library.original(1).unwrap().starts_with(b"(;SZ[9]") && library.game(2).unwrap().0.contains("PB[Cy]"));
    let (lesson, problem) = (library.drill(1).unwrap(), library.drill(2).unwrap());
    let Subject::Lesson(1, card) = lesson.subject else { panic!("{lesson:?}") };
    assert!(
        lesson.round == 1
            && card.played == "E8"
            && card.stake.is_some()
            && !card.mentions.is_empty()
            && !card.variations.is_empty()
    );
    assert_eq!((problem.subject, library.queue(Some("Ann"), 0).unwrap().first), (Subject::Problem, Some(2)));
    assert_eq!(library.report("Ann").unwrap().habits[0].class, "needless-defence");
}
