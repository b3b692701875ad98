//! Libraries that the release with format 1 has made. The files never change.

use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;
use tewari_library::{Filter, Library, Subject};
use tewari_record::encoding_named;

use crate::{review, store_review};

/// Games 1 and 2 are from one file. Ann has answered the drill of game 1 and the first of two problems, and has dropped
/// the drill of game 2. Game 3 was read in a false encoding, and game 4, which has no review, ends in an undo.
/// `damage` is SQL to run on it first.
fn used_library(damage: &str) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, include_bytes!("version-1-used.sqlite")).unwrap();
    Connection::open(&path).unwrap().execute_batch(damage).unwrap();
    (folder, Library::open(&path).unwrap())
}

#[test]
fn a_library_of_version_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old"), include_bytes!("version-1.sqlite")).unwrap();
    let mut library = Library::open(&folder.path().join("old")).unwrap();
    assert_eq!(library.add("again", &library.original(1).unwrap().bytes, None).unwrap().known, [1]);
    let games = library.games(&Filter::default()).unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| (game.id, game.black.as_str(), game.lessons))),
        [(1, "Ann", Some(1)), (2, "Cy", None)]
    );
    assert!(library.original(1).unwrap().bytes.starts_with(b"(;SZ[9]") && library.sgf(2).unwrap().contains("PB[Cy]"));
    let lesson = library.drill(1).unwrap();
    let problem = library.drill(2).unwrap();
    let Subject::Lesson(Some(1), card) = lesson.subject else { panic!("{lesson:?}") };
    assert!(
        lesson.round == 1
            && card.played == "E8"
            && card.stake.is_some()
            && !card.mentions.is_empty()
            && !card.variations.is_empty()
    );
    assert_eq!((problem.subject, library.queue(Some("Ann"), 0).unwrap().first), (Subject::Problem, Some(2)));
    assert_eq!(library.report("Ann").unwrap().habits[0].class.id(), "needless-defence");
}

#[test]
fn its_reviews_drills_and_answers_are_as_they_were() {
    let (_folder, mut library) = used_library("");
    assert_eq!(Vec::from_iter(library.players().unwrap().iter().map(|player| player.games)), [2, 1, 1, 1, 1, 1, 1]);
    let report = library.report("ann").unwrap();
    assert_eq!((report.games, report.habits[0].count, library.unreviewed(None).unwrap()), (2, 2, vec![4]));
    let queue = library.queue(Some("ann"), 0).unwrap();
    assert_eq!((queue.due, queue.first, queue.later), (1, Some(5), Some(1_798_720_405)));
    assert_eq!([2, 4].map(|id| library.drill(id).unwrap().round), [1, 1]);

    let reviewer = review(&[]).reviewer;
    assert_eq!(library.outdated(None, &reviewer).unwrap(), [2, 1, 3]);
    for id in [1, 2] {
        store_review(&mut library, id, &review(&[(1, "too-small", "opening", 9.0)]));
    }
    assert_eq!((library.queue(Some("ann"), 0).unwrap(), library.drill(2).unwrap().round), (queue, 1));
    assert_eq!(library.outdated(None, &reviewer).unwrap(), [3]);
}

#[test]
fn its_files_are_known_again_and_mend_their_games() {
    let (_folder, mut library) = used_library("");
    let mut again = |id: i64, encoding: &str| {
        let added = library.add("again", &library.original(id).unwrap().bytes, encoding_named(encoding)).unwrap();
        (added.new, added.known, added.changed)
    };
    assert_eq!(again(1, ""), (vec![], vec![1, 2], vec![]));
    assert_eq!(again(3, "gbk"), (vec![], vec![3], vec![3]));
    assert_eq!(again(4, ""), (vec![], vec![4], vec![4]));
    assert_eq!(library.games(&Filter { player: Some("cy".into()), ..Filter::default() }).unwrap()[0].moves, 8);
    assert_eq!((library.report("古力").unwrap().games, library.queue(Some("古力"), 0).unwrap().due), (1, 1));
    library.remove(&[2]).unwrap();
    assert!(library.original(1).unwrap().bytes.ends_with(b"DT[2026-01-01];B[eb];W[ei];B[di];W[bi])"));
}

#[test]
fn a_damaged_review_or_record_does_not_hold_up_the_rest() {
    let (_folder, library) =
        used_library("UPDATE records SET review = '{' WHERE game = 1; UPDATE records SET sgf = 'x' WHERE game = 3");
    assert_eq!((library.unreviewed(None).unwrap(), library.report("ann").unwrap().games), (vec![1, 4], 1));
    assert_eq!(library.games(&Filter::default()).unwrap().len(), 4);
}

#[test]
fn a_migration_that_fails_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, include_bytes!("version-1-used.sqlite")).unwrap();
    let refuse = "CREATE TRIGGER refuse BEFORE UPDATE OF hash ON drills BEGIN SELECT raise(ABORT, 'no'); END";
    Connection::open(&path).unwrap().execute_batch(refuse).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(Library::open(&path).is_err() && fs::read(&path).unwrap() == before);
}
