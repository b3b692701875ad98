//! The terminal in other languages than English.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use crate::folder::{Folder, Run, TEWARI};

const LANGUAGES: [&str; 4] = ["zh-CN", "zh-TW", "ja", "ko"];
/// Black's corner lives with B1 or E1. Black plays E8 instead, and White kills it.
const GAME: &str = "(;SZ[9]KM[6.5]RU[Chinese]RE[W+R]PB[甲]PW[乙]AB[ah:eh][ad:id]AW[ag:fg][fh:fi][ae:ie];B[eb];W[ei])";
const PROBLEM: &str = "(;SZ[9]AW[ah:dh][di]AB[ag:eg][eh:ei]PL[B])";
/// Names, formats, and what a player types.
const UNTRANSLATED: &str = "Tewari KataGo OGS SGF GIB NGF UGF AGA Tromp Taylor Salmi Enter sgf \
    pass undo hint score resign quit show drop";

/// The words of three Latin letters or more, outside commands, options and what is in brackets after a habit.
fn english_in(text: &str) -> BTreeSet<&str> {
    let prose = text.split('`').step_by(2).flat_map(|part| part.split("tewari drill").take(1));
    let words = prose.flat_map(|part| part.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-'));
    let is_kept =
        |word: &str| word.split('-').all(|part| part.len() < 3 || UNTRANSLATED.split(' ').any(|kept| kept == part));
    words.filter(|word| !word.starts_with("--") && !is_kept(word)).collect()
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.put("1.sgf", GAME);
    folder.put("2.sgf", PROBLEM);
    folder.put("3.sgf", "(;SZ[5]PB[甲]AB[ba:be]AW[ca:ce];B[];W[])");
    folder.put("4.sgf", "(;SZ[9];B[aa];W[aa]");
    folder
}

#[test]
fn no_command_for_players_has_english_left_or_a_line_too_wide() {
    let commands = [
        ("review 1.sgf --visits 12", ""),
        ("explain 1.sgf --move 1 --visits 12", ""),
        ("solve 2.sgf", ""),
        ("score 3.sgf --visits 8 --compare", ""),
        ("joseki Q16 R17", ""),
        ("diagram 1.sgf --moves 1-2", ""),
        ("gomoku review h8h9i8i9j8j9g8a1k8 --visits 300", ""),
        ("play --size 5 --level 1 -o 5.sgf", "Ｃ３\nc3\nz9\nhint\nundo\nresign\n"),
        ("drill --more", "show\n"),
        ("info 4.sgf", ""),
        ("info 6.sgf", ""),
    ];
    for language in LANGUAGES {
        let folder = folder();
        for (command, input) in commands {
            let Run { out, err, .. } = folder.feed(&format!("{command} --lang {language}"), input);
            let all = out.clone() + &err;
            assert!(!all.is_ascii() && !all.contains("{$") && !all.contains("???"), "{language} {command}:\n{all}");
            assert_eq!(english_in(&all), BTreeSet::new(), "{language} {command}:\n{all}");
            if command.starts_with("review") {
                assert!(out.contains("(a) ") && out.lines().all(|line| line.width() <= 80), "{language}:\n{out}");
            }
        }
    }
}

#[test]
fn ranks_and_results_are_in_words_and_no_line_begins_with_a_counter() {
    let folder = folder();
    folder.put("5.sgf", GAME.replace("PW[乙]", "PW[乙]BR[2k]WR[3p]"));
    let review = folder.run("review 5.sgf --visits 12 --lang ja").out;
    assert!(review.contains("甲（2級）") && review.contains("乙（3p）"), "{review}");
    assert!(!review.lines().any(|line| line.trim_start().starts_with('目')), "{review}");
    let count = folder.run("score 3.sgf --visits 8 --lang ja").out;
    assert!(!count.contains("W+") && count.matches("白の11目半勝ち").count() == 1, "{count}");
}

#[test]
fn the_columns_of_a_table_line_up() {
    let out = folder().run("score 3.sgf --visits 8 --lang ja").out;
    let ledger = out.split("\n\n").find(|part| part.lines().any(|line| line.starts_with("コミ"))).unwrap();
    let widths = Vec::from_iter(ledger.lines().map(UnicodeWidthStr::width));
    assert_eq!(widths.first(), widths.last(), "{ledger}");
}

#[test]
fn the_language_is_the_systems_but_for_json_and_protocols() {
    let folder = folder();
    let in_korea = |line: &str, input: &str| {
        let mut command = folder.command(TEWARI);
        Run::of(command.env("LC_ALL", "ko_KR.UTF-8").args(line.split(' ')).spawn().unwrap(), input).out
    };
    let with = |line: &str| folder.run(line).out;
    assert_eq!(in_korea("solve 2.sgf", ""), with("solve 2.sgf --lang ko"));
    assert_eq!(in_korea("--lang en solve 2.sgf", ""), with("solve 2.sgf"));
    assert_eq!(in_korea("joseki Q16 --json", ""), with("joseki Q16 --json"));
    assert!(in_korea("gtp", "play b z99\n").is_ascii());

    let english = folder.run("joseki Q16 --json").json();
    let korean = folder.run("joseki Q16 --json --lang ko").json();
    assert_ne!(korean["title"], english["title"]);
    assert_eq!([&korean["name"], &korean["choices"]], [&english["name"], &english["choices"]]);
    assert!(folder.run("joseki --lang xx").refusal().contains("choose en, ja, ko, zh-CN or zh-TW"));
}

#[test]
fn a_review_that_was_stored_in_one_language_is_reported_in_another() {
    let folder = folder();
    folder.run("library add 1.sgf");
    assert_eq!(folder.run("library review --visits 12 --lang ko").status, 0);
    let example = |language: &str| {
        let report = folder.run(&format!("report --player 甲 --json --lang {language}")).json();
        report["habits"][0]["examples"][0]["text"].as_str().unwrap().to_owned()
    };
    assert!(example("en").starts_with("Move 1: your "), "{}", example("en"));
    assert!(example("ja").contains("手目"), "{}", example("ja"));
    assert!(folder.run("library review --visits 12").err.is_empty(), "the review is no older in English");
}

#[test]
fn a_misspelt_id_gets_a_warning_and_a_message_that_another_takes_in_gets_none() {
    let folder = folder();
    folder.make_folder("de");
    folder.put("de/own.ftl", "ecke = Ecke\nbook-empty-corner = Eine leere { ecke }\nbook-empty-cornre = Eine Ecke");
    let warning = "warning: own.ftl: nothing uses the message book-empty-cornre, so its id may be misspelt\n";
    assert_eq!(folder.run("joseki --lang ./de").err, warning);

    folder.make_folder("own");
    let rule = "(rule sit (goal (attack ?g)) (cue look-up) (if (size ?g = 1)) (do (play (above ?g)))
        (example side \"././O/*\"))";
    folder.put("own/attack.lisp", rule);
    folder.put("own/attack.ftl", "means-sit = It sits.\ncue-look-up = look up\nmeans-sat = It sat.");
    let err = folder.run("explain 1.sgf --move 1 --visits 2 --knowledge own").err;
    assert!(err.lines().count() == 1 && err.contains("attack.ftl: nothing uses the message means-sat,"), "{err}");
}

#[test]
fn a_folder_is_a_language_of_ones_own() {
    let folder = folder();
    folder.make_folder("de");
    assert!(folder.run("joseki --lang ./de").refusal().ends_with("./de: the folder has no .ftl file"));
    folder.put("de/joseki.ftl", "\u{feff}book-empty-corner = Eine leere Ecke für Schwarz\r\n");
    let out = folder.run("joseki --lang ./de").out;
    assert!(out.starts_with("Eine leere Ecke für Schwarz\n") && out.contains("Black to play."), "{out}");
    folder.put("de/page.ftl", "\nclose = { zu");
    assert!(folder.run("joseki --lang ./de").refusal().contains("./de: page.ftl:2: "));
}
