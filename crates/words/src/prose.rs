//! Sentences with spans. While a sentence is being made, a phrase carries its points inside it, between characters that
//! Unicode keeps for a program's own use. So a language can put the phrase anywhere.

use crate::Mention;

const OPEN: char = '\u{fdd0}';
const POINT: char = '\u{fdd1}';
const CLOSE: char = '\u{fdd2}';

/// A text for a reader.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    /// The words.
    pub text: String,
    /// Its phrases that stand for points, in order.
    pub mentions: Vec<Mention>,
}

/// A phrase that stands for some points.
pub(crate) fn span(phrase: &str, points: &[String]) -> String {
    let points: String = points.iter().map(|name| format!("{POINT}{name}")).collect();
    format!("{OPEN}{phrase}{points}{CLOSE}")
}

/// A phrase for the start of a sentence.
pub(crate) fn capitalised(phrase: &str) -> String {
    let (opening, words) = phrase.split_at(phrase.len() - phrase.trim_start_matches(OPEN).len());
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    opening.chars().chain(first).chain(letters).collect()
}

impl Prose {
    /// Of some pieces with spans, one straight after the other.
    pub(crate) fn of(pieces: impl IntoIterator<Item = String>) -> Prose {
        let whole = String::from_iter(pieces);
        let mut parts = whole.split(OPEN);
        let mut prose = Prose { text: parts.next().unwrap_or_default().to_owned(), mentions: Vec::new() };
        for part in parts {
            let (inside, rest) = part.split_once(CLOSE).unwrap_or((part, ""));
            let mut fields = inside.split(POINT).map(str::to_owned);
            let text = fields.next().unwrap_or_default();
            prose.text += &text;
            prose.text += rest;
            prose.mentions.push(Mention { text, points: fields.collect() });
        }
        prose
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_words_for_two_places_stand_for_one_each() {
        let centre = |point: &str| span("in the centre", &[point.to_owned()]);
        let prose = Prose::of([format!("{}, not {}.", capitalised(&centre("K9")), centre("H12"))]);
        assert_eq!(prose.text, "In the centre, not in the centre.");
        assert_eq!(Vec::from_iter(prose.mentions.iter().map(|mention| mention.points.concat())), ["K9", "H12"]);
    }
}
