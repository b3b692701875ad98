//! Go terms, explained where they first come up.

use std::cmp::Reverse;

use tewari_reason::{Feature, Knowledge};

use super::Sentences;

/// Terms of the sentences themselves.
const TERMS: [&str; 3] = ["ko", "seki", "sente"];

/// Where a term first stands in a text as whole words.
fn position(text: &str, term: &str) -> Option<usize> {
    let is_apart = |c: Option<char>| !c.is_some_and(char::is_alphabetic);
    let mut starts = text.match_indices(term).map(|(at, _)| at);
    starts.find(|&at| is_apart(text[..at].chars().last()) && is_apart(text[at + term.len()..].chars().next()))
}

impl Sentences {
    /// The terms of a text that are not in an earlier one, each with its gloss.
    pub(crate) fn glossary(&self, knowledge: &Knowledge, text: &str, earlier: &str) -> Vec<String> {
        let names = knowledge.ids(Feature::Name).into_iter().map(|id| (format!("name-{id}"), None));
        let rules =
            knowledge.ids(Feature::Rule).into_iter().map(|id| (format!("rule-{id}"), Some(id.replace('-', " "))));
        let entry = |(id, title): (String, Option<String>)| {
            let term = self.find(&id, title.is_some().then_some("title"), []).or(title)?;
            Some((term, self.find(&id, Some("gloss"), [])?))
        };
        let all = names.chain(rules).chain(TERMS.map(|term| (format!("term-{term}"), None)));
        let mut terms = Vec::from_iter(all.filter_map(entry));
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
