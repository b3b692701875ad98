//! Where servers and publishers depart from the standard.

use tewari_board::{Color, Rules, Scoring};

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

/// The standard form of a result that a server or a publisher put in words, such as `226수 백불계승`.
pub(crate) fn worded_result(text: &str) -> Option<String> {
    let text = text.to_lowercase().replace(',', ".");
    let find = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    let named = [("B", find(&["흑", "黒", "黑", "black"])), ("W", find(&["백", "白", "white"]))];
    let (at, index) = named.iter().enumerate().filter_map(|(index, (_, at))| Some(((*at)?, index))).min()?;
    let has = |words: &[&str]| words.iter().any(|word| text[at..].contains(word));
    let winner = match (has(&["승", "勝", "胜", "win", "won"]), has(&["lose", "lost", "resigns"])) {
        (true, _) => named[index].0,
        (_, true) => named[1 - index].0,
        _ => return None,
    };
    let margin = match (has(&["불계", "中押", "中盘", "resign"]), has(&["시간", "時間", "超时", "time"])) {
        (true, _) => "R".to_owned(),
        (_, true) => "T".to_owned(),
        // Chinese results count stones, in quarters, and are left without a margin.
        _ if has(&["子"]) => String::new(),
        _ => points_in(&text[at..]).map(|points| points.to_string()).unwrap_or_default(),
    };
    Some(format!("{winner}+{margin}"))
}

/// A result in the standard form, if it is in another that is known.
pub(crate) fn result(text: String) -> String {
    match text
        .split_once('+')
        .and_then(|(winner, how)| Some((Color::parse(winner).filter(|_| winner.len() == 1)?, how)))
    {
        Some((winner, how)) if how.replace(',', ".").parse::<f32>().is_ok() => {
            format!("{}+{}", winner.letter(), how.replace(',', "."))
        }
        Some((winner, how)) => format!("{}+{how}", winner.letter()),
        None => worded_result(&text).filter(|_| !text.is_ascii()).unwrap_or(text),
    }
}
