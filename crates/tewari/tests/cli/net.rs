//! `net`, and which network a command gets.

use std::fs;

use serde_json::Value;

use crate::folder::Folder;
use crate::server::serve_once;

fn engine(folder: &Folder, options: &str) -> String {
    folder.run(&format!("review game.sgf --visits 1 --json {options}")).json()["engine"].as_str().unwrap().to_owned()
}

fn default_entry(folder: &Folder) -> Value {
    let entries = folder.run("net list --json").out;
    entries.lines().map(|line| line.parse::<Value>().unwrap()).find(|entry| entry["default"] == true).unwrap()
}

#[test]
fn the_built_in_network_is_the_default_and_nothing_is_stored_unasked() {
    let folder = Folder::new();
    assert!(engine(&folder, "").starts_with("tewari-"));
    assert_eq!(engine(&folder, "--net playouts"), "playouts");
    assert_eq!(default_entry(&folder)["name"], "built-in");
    assert!(folder.run("gtp --net b6c96").refusal().contains("`tewari net get b6c96`"));
    assert!(!folder.0.path().join("tewari").exists());
}

#[test]
fn a_file_stays_the_default_until_another_is_chosen() {
    let folder = Folder::new();
    assert_eq!(folder.run("net use tiny.bin").status, 0);
    assert!(folder.run("net use game.sgf").refusal().contains("not a KataGo network"));
    assert_eq!(engine(&folder, ""), "tiny");
    assert!(engine(&folder, "--net built-in").starts_with("tewari-"));

    fs::remove_file(folder.0.path().join("tiny.bin")).unwrap();
    assert_eq!(default_entry(&folder)["present"], false);
    assert!(folder.run("gtp").refusal().contains("`tewari net use built-in` goes back"));
    assert_eq!(folder.feed("gtp --level 3", "name\n").out, "= Tewari\n\n", "a level does not use the default");
    assert_eq!(folder.run("net use built-in").status, 0);
    assert!(engine(&folder, "").starts_with("tewari-"));
}

#[test]
fn a_failed_download_says_how_to_get_the_file_and_changes_nothing() {
    let folder = Folder::new();
    for (status, cause) in [("200 OK", "wrong checksum"), ("404 Not Found", "404")] {
        let run = folder.run(&format!("net get b10c128 --mirror {}", serve_once(status, 6, b"<html>")));
        for part in [cause, "g170e-b10c128-s1141046784-d204142634.bin.gz", "SHA-256 1a8e05a4", "tewari net use FILE"] {
            assert!(run.refusal().contains(part), "{part} in {}", run.err);
        }
    }
    assert_eq!(default_entry(&folder)["name"], "built-in");
    assert_eq!(fs::read_dir(folder.0.path().join("tewari/networks")).unwrap().count(), 0);
}
