use serde_json::{Value, json};

use crate::{ask, try_ask, view};

fn steps() -> Vec<Value> {
    serde_json::from_value(ask(json!({"ask": "course"}))).unwrap()
}

/// `None` if the last move is illegal.
fn resist(step: &Value, line: &[Value]) -> Option<Value> {
    let place = json!({"sgf": step["sgf"], "node": step["node"], "line": line});
    try_ask(json!({"ask": "resist", "place": place, "against": {"proof": step["stake"]}})).ok()
}

/// Those next to White's last move come first, as they would for a person.
fn right_moves(step: &Value, line: &[Value]) -> impl Iterator<Item = (String, Value)> {
    let mut points = view(step["sgf"].as_str().unwrap(), 0)["layout"]["points"].as_array().unwrap().clone();
    if let Some(last) = line.last().and_then(|last| points.iter().find(|point| point[0] == last[1]).cloned()) {
        points.sort_by_key(|point| {
            [1, 2].map(|axis| point[axis].as_u64().unwrap().abs_diff(last[axis].as_u64().unwrap())).iter().sum::<u64>()
        });
    }
    points.into_iter().filter_map(move |point| {
        let reply = resist(step, &[line, &[json!(["B", point[0]])]].concat())?;
        assert!(!reply["text"].as_str().unwrap().contains("No proof"), "{}", step["title"]);
        (reply["standing"] != "failed").then(|| (point[0].as_str().unwrap().to_owned(), reply))
    })
}

#[test]
fn the_reader_accepts_just_the_answers_that_each_step_has() {
    let mut faults = Vec::new();
    for step in steps().iter().filter(|step| !step["stake"].is_null()) {
        let found = Vec::from_iter(right_moves(step, &[]).map(|(name, _)| name));
        faults.extend((json!(found) != step["answer"]).then(|| format!("{}: {}", step["title"], found.join(" "))));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_step_can_be_played_to_its_end() {
    for step in steps().iter().filter(|step| !step["stake"].is_null()) {
        let mut line = vec![json!(["B", step["answer"][0]])];
        let mut reply = resist(step, &line).unwrap();
        while reply["standing"] == "open" {
            assert!(line.len() < 24, "{} goes on: {}", step["title"], json!(line));
            line.push(json!(["W", reply["reply"]]));
            let (name, next) = right_moves(step, &line).next().unwrap_or_else(|| panic!("{}: {line:?}", step["title"]));
            line.push(json!(["B", name]));
            reply = next;
        }
        assert_eq!(reply["standing"], "solved", "{}", step["title"]);
    }
}

#[test]
fn the_count_gives_each_number_and_every_chapter_has_steps() {
    let steps = steps();
    for step in steps.iter().filter(|step| step["stake"].is_null()) {
        assert_eq!(
            step["count"]["number"].as_f64(),
            step["answer"][0].as_str().unwrap().parse().ok(),
            "{}",
            step["title"]
        );
    }
    let mut chapters = Vec::from_iter(steps.iter().map(|step| step["chapter"].as_str().unwrap()));
    chapters.dedup();
    assert_eq!((chapters, steps.len()), (vec!["Capture", "Eyes", "Ko", "Ladders", "Nets", "Counting"], 40));
}
