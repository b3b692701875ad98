//! Where servers and publishers depart from the standard.

use tewari_board::{Rules, Scoring};

use crate::Tree;

/// Fox signs as GNU Go. Its older files lack the second signature, but have its own clock properties.
pub(crate) fn is_fox(tree: &Tree) -> bool {
    let root = &tree[Tree::ROOT];
    let signed = |name: &str| root.values("AP").any(|value| value.contains(name));
    signed("foxwq") || signed("GNU Go:3.8") && ["TC", "TT"].iter().all(|name| root.text(name).is_some())
}

/// Fox writes komi in hundredths: of points, or of stones (two points each) as Chinese rules count.
pub(crate) fn fox_komi(written: f32, rules: Option<Rules>) -> f32 {
    let by_area = rules.is_some_and(|rules| rules.scoring == Scoring::Area);
    match written.abs() {
        size if size % 25.0 != 0.0 => written,
        size if size % 50.0 != 0.0 || size == 350.0 && by_area => written / 50.0,
        _ => written / 100.0,
    }
}

/// The rules that an `RU` property means.
pub(crate) fn rules_named(name: &str) -> Option<Rules> {
    match name.to_lowercase().as_str() {
        "jp" | "jpn" | "japan" | "korea" | "kr" => Some(Rules::JAPANESE),
        "cn" | "china" => Some(Rules::CHINESE),
        "bga" | "french" => Some(Rules::AGA),
        "nz" => Some(Rules::NEW_ZEALAND),
        "goe" | "ing" | "ing goe" => Some(Rules { suicide: true, ..Rules::CHINESE }),
        "old chinese" => Some(Rules::STONE_SCORING),
        other => other.parse().ok(),
    }
}

/// The first number in a Japanese or Korean text, with a half if the text has the word: `6目半` is 6.5.
fn points_in(text: &str) -> Option<f32> {
    let digits = text.split(|c: char| !c.is_ascii_digit() && c != '.').find(|digits| !digits.is_empty());
    let half = text.contains(['半', '반']).then_some(0.5);
    [digits.and_then(|digits| digits.parse().ok()), half].into_iter().flatten().reduce(|whole, half| whole + half)
}

/// The Nihon Ki-in's komi, which is in `KO` as text.
pub(crate) fn worded_komi(tree: &Tree) -> Option<f32> {
    tree[Tree::ROOT].text("KO").filter(|text| text.contains('目')).and_then(|text| points_in(&text))
}

/// The standard form of a result that Cyberoro or the Nihon Ki-in put in words, such as `226수 백불계승`.
pub(crate) fn worded_result(text: &str) -> Option<String> {
    let verdict = &text[text.find(['흑', '黒', '백', '白'])?..];
    let winner = if verdict.starts_with(['흑', '黒']) { "B" } else { "W" };
    let margin = if ["불계", "中押"].iter().any(|word| verdict.contains(word)) {
        "R".to_owned()
    } else if ["시간", "時間"].iter().any(|word| verdict.contains(word)) {
        "T".to_owned()
    } else {
        points_in(verdict).map(|points| points.to_string()).unwrap_or_default()
    };
    verdict.contains(['승', '勝']).then(|| format!("{winner}+{margin}"))
}
