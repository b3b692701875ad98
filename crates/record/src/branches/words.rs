//! What a problem's captions and comments say: who is to play, and whether a line is right.

use tewari_board::{Color, plain_text};

/// What a comment calls its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Right,
    Wrong,
    /// Another defence against the right move, or a position to compare.
    Variation,
}

/// A verdict in English is a phrase with one of these, and otherwise only [`FILLERS`]: "right side" is none.
const ENGLISH: [(Mark, &[&str]); 3] = [
    (Mark::Wrong, &["wrong", "incorrect", "failure", "fail", "fails", "failed", "mistake"]),
    (Mark::Right, &["right", "correct", "solved", "success", "solution"]),
    (Mark::Variation, &["variation", "reference"]),
];
const FILLERS: [&str; 23] = [
    "a",
    "also",
    "alternative",
    "another",
    "answer",
    "black",
    "but",
    "continued",
    "dia",
    "diag",
    "diagram",
    "for",
    "is",
    "it",
    "line",
    "move",
    "s",
    "that",
    "the",
    "this",
    "too",
    "well",
    "white",
];

/// A verdict in Chinese, Japanese or Korean is a short phrase with one of these. Those that deny another come first.
const ASIAN: [(Mark, &[&str]); 3] = [
    (
        Mark::Wrong,
        &[
            "不正解",
            "不正确",
            "不正確",
            "不是正解",
            "正解ではな",
            "정답이 아",
            "失败",
            "失敗",
            "错误",
            "錯誤",
            "오답",
            "실패",
        ],
    ),
    (Mark::Right, &["正解", "正确", "正確", "別解", "别解", "成功", "정답", "정해", "성공"]),
    (Mark::Variation, &["变化", "變化", "変化", "변화", "参考", "參考", "참고"]),
];
/// In letters. A longer phrase only mentions the right answer.
const LONGEST_ASIAN_VERDICT: usize = 10;
/// A word for "is" after one of those begins the name of the right move, as in "the answer is A".
const ASIAN_IS: [&str; 5] = ["是", "为", "在", "は", "은"];

/// What follows a player's name in a caption that says who is to play.
const TO_PLAY: [&str; 18] = [
    " to ",
    " first",
    " plays first",
    " plays and ",
    " moves first",
    " play",
    " move",
    "'s turn",
    "'s move",
    "先",
    "番",
    "棋先",
    "方先",
    "の番",
    "선",
    " 선",
    " 차례",
    "이 먼저",
];
const PLAYERS: [(Color, &[&str]); 2] =
    [(Color::Black, &["black", "b", "黑", "黒", "흑"]), (Color::White, &["white", "w", "白", "백"])];
/// Captions stand at the head of a comment.
const CAPTION_LETTERS: usize = 300;

fn phrases(text: &str) -> impl Iterator<Item = &str> {
    let ends_phrase = |letter: char| "\n.,;:!()[]\"-–—、。「」【】".contains(letter);
    text.split(ends_phrase).map(str::trim).filter(|phrase| !phrase.is_empty())
}

fn english_mark(phrase: &str) -> Option<Mark> {
    let words = phrase.split(|letter: char| !letter.is_alphabetic() && letter != '?');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty() && !FILLERS.contains(word)));
    let mark_of = |word: &str| ENGLISH.iter().find(|(_, words)| words.contains(&word)).map(|&(mark, _)| mark);
    match words[..] {
        ["not", word] => mark_of(word).filter(|&mark| mark == Mark::Right).map(|_| Mark::Wrong),
        [word] => mark_of(word),
        [first, second] => mark_of(first).filter(|_| matches!(second, "solution" | "variation")),
        _ => None,
    }
}

fn asian_mark(phrase: &str) -> Option<Mark> {
    let first = phrase.split(' ').next().filter(|_| !phrase.contains("정답이 아")).unwrap_or(phrase);
    let is_in =
        |word: &&str| first.split_once(word).is_some_and(|(_, rest)| !ASIAN_IS.iter().any(|is| rest.starts_with(is)));
    let found = ASIAN.iter().find(|(_, words)| words.iter().any(is_in));
    found.filter(|_| first.chars().count() <= LONGEST_ASIAN_VERDICT).map(|&(mark, _)| mark)
}

/// Whether a comment has a word in capitals as goproblems.com's mark, which may be run into the text around it.
fn shouts(comment: &str, word: &str) -> bool {
    comment.match_indices(word).any(|(at, _)| {
        let before = comment[..at].trim_end_matches(' ');
        let after = comment[at + word.len()..].trim_start_matches(' ');
        // In a sentence of capitals it is only a word.
        let capitals =
            |letters: &mut dyn Iterator<Item = char>| letters.take(2).filter(char::is_ascii_uppercase).count();
        let is_site_word = after.starts_with("CHOICE") || before.ends_with("CHOICE") || after.starts_with("ANSWER");
        is_site_word || capitals(&mut before.chars().rev()) < 2 && capitals(&mut after.chars()) < 2
    })
}

/// What a node's name or comment calls its line.
pub(super) fn mark_in(text: &str) -> Option<Mark> {
    // Tsumego Hero begins the last comment of a right line with a plus.
    if text.trim_start().starts_with('+') {
        return Some(Mark::Right);
    }
    if let Some((mark, _)) =
        [(Mark::Wrong, "WRONG"), (Mark::Right, "RIGHT")].iter().find(|(_, word)| shouts(text, word))
    {
        return Some(*mark);
    }
    let text = plain_text(text);
    let outer_lines = text.lines().next().into_iter().chain(text.lines().next_back());
    outer_lines
        .flat_map(phrases)
        .find_map(|phrase| if phrase.is_ascii() { english_mark(phrase) } else { asian_mark(phrase) })
}

/// Who a caption says is to play, as in "White to play and live" or "黑先".
pub(crate) fn player_to_move(text: &str) -> Option<Color> {
    let head = plain_text(&String::from_iter(text.chars().take(CAPTION_LETTERS)));
    let mut clauses = phrases(&head).flat_map(|phrase| {
        // A number may come first, and in Asian scripts any other words with a space after them.
        let words = phrase.split(' ').filter(|word| !word.is_ascii());
        [phrase].into_iter().chain(words).map(without_lead_in)
    });
    clauses.find_map(|clause| {
        let names = PLAYERS.iter().flat_map(|&(color, names)| names.iter().map(move |name| (color, name)));
        let mut rests = names.filter_map(|(color, name)| Some((color, clause.strip_prefix(name)?)));
        rests.find(|(_, rest)| says_to_play(rest)).map(|(color, _)| color)
    })
}

fn without_lead_in(clause: &str) -> &str {
    let words = ["all the problems are ", "all problems are ", "problem", "it is ", "it's ", "now ", "第", "轮", "輪"];
    let clause = words.iter().find_map(|word| clause.strip_prefix(word)).unwrap_or(clause);
    clause.trim_start_matches(|letter: char| letter.is_ascii_digit() || " #题題図图問型".contains(letter))
}

fn says_to_play(rest: &str) -> bool {
    let rest = TO_PLAY.iter().filter_map(|words| Some((*words, rest.strip_prefix(words)?)));
    rest.into_iter().any(|(words, after)| match words {
        // "White played here" and "White has sente" tell what has happened.
        " play" | " move" | " first" => matches!(after, "" | "s"),
        "先" | "선" | " 선" => !after.starts_with(['手', '수']),
        _ => true,
    })
}
