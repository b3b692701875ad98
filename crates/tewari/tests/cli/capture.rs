//! `capture`

use serde_json::json;

use crate::folder::Folder;

#[test]
fn the_game_is_described_saved_and_plotted() {
    let folder = Folder::new();
    let out = folder.run("capture --size 3 -o capture.sgf --plot stairs.svg").out;
    assert_eq!(out, "3x3: White captures 8 at once.\nCaptures (4): 4, 2, 1, 8\nLast move: 16\nRepetitions: 0\n");
    let game = folder.run("info capture.sgf --json").json()["games"][0].clone();
    assert_eq!(json!([game["moves"], game["stones"], game["warnings"]]), json!([16, 1, []]));
    assert!(folder.text("stairs.svg").contains(r#"d="M8 0L0 1""#));
}

#[test]
fn each_question_has_its_figures() {
    let figures = |options: &str| {
        let json = Folder::new().run(&format!("capture --json {options}")).json();
        json!([json["moves"], json["repetitions"], json["prisoners"], json["played"]])
    };
    assert_eq!(figures("--size 9"), json!([1225, 65, 1224, true]));
    assert_eq!(figures("--size 9 --superko"), json!([1225, 0, 1224, true]));
    assert_eq!(figures("--size 1000")[3], false);
    assert!(Folder::new().run("capture --size 1x4 --most-prisoners").out.starts_with("1x4: 38 prisoners"));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (options, cause) in [
        ("--size 1", "two points or more"),
        ("--size 1001", "at most 1000"),
        ("--size 60 -o capture.sgf", "from 1 to 52"),
        ("--size 50 --superko", "at most 200000 are played"),
        ("--size 1x25 --superko", "one line"),
        ("--plot stairs.gif", ".svg or .png"),
        ("--plot a.svg -o a.svg", "one file"),
    ] {
        assert!(Folder::new().run(&format!("capture {options}")).refusal().contains(cause), "{options}");
    }
}
