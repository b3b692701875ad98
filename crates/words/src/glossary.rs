//! Go terms, explained where they first come up.

use std::cmp::Reverse;

use crate::Phrasebook;

/// Where a term first stands in a text as whole words.
fn position(text: &str, term: &str) -> Option<usize> {
    let is_apart = |c: Option<char>| !c.is_some_and(char::is_alphabetic);
    let mut starts = text.match_indices(term).map(|(at, _)| at);
    starts.find(|&at| is_apart(text[..at].chars().last()) && is_apart(text[at + term.len()..].chars().next()))
}

impl Phrasebook {
    /// The terms of a text that are not in an earlier one, each with its gloss.
    pub(crate) fn glossary(&self, text: &str, earlier: &str) -> Vec<String> {
        let entry = |id: &String| {
            let term =
                id.strip_prefix("rule-").map(|rule| self.title("rule", rule)).or_else(|| self.find(id, None, []));
            term.zip(self.find(id, Some("gloss"), []))
        };
        let mut terms = Vec::from_iter(self.terms.iter().filter_map(entry));
        // A term inside a longer one is not in use itself.
        terms.sort_by_key(|(term, _)| Reverse(term.len()));
        let (mut text, mut earlier, mut used) = (text.to_owned(), earlier.to_owned(), Vec::new());
        for (term, gloss) in terms {
            let (at, blank) =
                (position(&text, &term).filter(|_| position(&earlier, &term).is_none()), "_".repeat(term.len()));
            (text, earlier) = (text.replace(&term, &blank), earlier.replace(&term, &blank));
            used.extend(at.map(|at| (at, self.say("gloss", [("term", term.into()), ("gloss", gloss.into())]))));
        }
        used.sort();
        used.into_iter().map(|(_, entry)| entry).collect()
    }
}
