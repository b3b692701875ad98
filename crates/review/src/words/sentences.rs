//! The sentences of `en.ftl`, and the phrases that come with knowledge.

use std::cell::RefCell;
use std::cmp::Reverse;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use tewari_board::{Board, Color};
use tewari_reason::{Class, Cue, Knowledge, KnowledgeError, Source};
use tewari_solve::Fate;
use tewari_tactics::{Answer, Evidence, Goal};

use crate::Mention;

/// Fluent's parser recurses on brackets, with no limit of its own.
const DEEPEST_PHRASE: usize = 32;

pub type Argument<'a> = (&'static str, FluentValue<'a>);

pub fn player(color: Color) -> Argument<'static> {
    ("color", color.letter().into())
}

/// Only a proof is told as a fact.
pub fn basis(is_proved: bool) -> Argument<'static> {
    ("basis", if is_proved { "read" } else { "estimate" }.into())
}

pub fn points(points: f32) -> Argument<'static> {
    ("points", points.abs().round().into())
}

/// Finds the first fault in the Fluent files of some knowledge.
pub fn check_phrases(knowledge: &Knowledge) -> Result<(), KnowledgeError> {
    knowledge.phrases().iter().try_for_each(|Source { name, text }| {
        let fault = |at: usize, message: String| {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            KnowledgeError { file: name.clone(), line, message }
        };
        let mut depths = text.bytes().scan(0, |depth: &mut usize, byte| {
            *depth = (*depth + usize::from(b"{(".contains(&byte))).saturating_sub(b"})".contains(&byte).into());
            Some(*depth)
        });
        if let Some(at) = depths.position(|depth| depth > DEEPEST_PHRASE) {
            return Err(fault(at, format!("brackets may be {DEEPEST_PHRASE} deep at most")));
        }
        let parsed = FluentResource::try_new(text.clone());
        parsed.map(drop).map_err(|(_, errors)| fault(errors[0].pos.start, errors[0].to_string()))
    })
}

pub struct Sentences {
    bundle: FluentBundle<FluentResource>,
    /// The phrases for points that have been made.
    mentions: RefCell<Vec<Mention>>,
}

impl Sentences {
    /// Of two phrases with one name, the earlier is used.
    pub fn new(phrases: &[Source]) -> Sentences {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("en is a language")]);
        // Terminals and SGF editors would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for text in [include_str!("en.ftl")].into_iter().chain(phrases.iter().rev().map(|source| source.text.as_str()))
        {
            bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound, _)| sound));
        }
        Sentences { bundle, mentions: RefCell::default() }
    }

    /// Takes note that a phrase stands for some points.
    pub fn mention(&self, text: String, points: Vec<String>) -> String {
        self.mentions.borrow_mut().push(Mention { text: text.clone(), points });
        text
    }

    /// A text, with those of its phrases that stand for points. One that the text has twice, for two places, is there
    /// twice, in order. Where it was made more or less often than the text has it, it stands for the most.
    pub fn with_mentions(&self, write: impl FnOnce() -> String) -> (String, Vec<Mention>) {
        self.mentions.take();
        let text = write();
        let mut made = self.mentions.take();
        made.sort_by(|one, other| one.text.cmp(&other.text));
        let mut mentions = Vec::new();
        for alike in made.chunk_by(|one, other| one.text == other.text) {
            match text.matches(&alike[0].text).count() {
                0 => {}
                uses if uses == alike.len() => mentions.extend_from_slice(alike),
                _ => mentions.extend(alike.iter().min_by_key(|mention| Reverse(mention.points.len())).cloned()),
            }
        }
        mentions.dedup();
        (text, mentions)
    }

    pub fn say<'a>(&self, id: &str, arguments: impl IntoIterator<Item = Argument<'a>>) -> String {
        self.find(id, None, arguments).unwrap_or_else(|| id.to_owned())
    }

    /// A message or one of its attributes, which a user's knowledge may lack.
    pub fn find<'a>(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: impl IntoIterator<Item = Argument<'a>>,
    ) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
        let arguments: FluentArgs = arguments.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// What becomes of some stones, for a message that takes `status`, `basis` and `fate`.
    pub fn fate(&self, Fate { status, needs_threat, is_proved }: Fate) -> [Argument<'static>; 3] {
        let fate =
            self.say(if is_proved { "fate" } else { "likely-fate" }, [("status", status.into()), player(needs_threat)]);
        [("status", status.into()), basis(is_proved), ("fate", fate.into())]
    }

    /// What an answer assumes.
    pub fn bounds(&self, board: &Board, answer: &Answer) -> Option<String> {
        let liberties = |escape: usize| vec![("liberties", escape.into())];
        let (id, arguments) = match (&answer.contest.arena, &answer.contest.goal) {
            _ if answer.evidence == Evidence::Proved => ("bounds-none", Vec::new()),
            _ if answer.evidence == Evidence::ProvedWithWalls => ("bounds-walls", Vec::new()),
            (Some(arena), _) if board.topology().grid().is_none() => {
                ("bounds-points", vec![("count", arena.points.len().into())])
            }
            (Some(arena), _) => {
                let grid = board.topology().grid()?;
                let corner = |pick: fn(usize, usize) -> usize| {
                    let places = arena.points.iter().map(|&point| grid.xy(point));
                    let (x, y) = places.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))?;
                    Some(grid.name(grid.point(x, y)?))
                };
                ("bounds-arena", vec![("from", corner(usize::min)?.into()), ("to", corner(usize::max)?.into())])
            }
            (_, &Goal::Capture { escape, .. }) => ("bounds-escape", liberties(escape)),
            (_, &Goal::Connect { escape, .. }) => ("bounds-corridor", liberties(escape)),
            (_, Goal::Kill { .. } | Goal::Enclose { .. }) => return None,
        };
        Some(self.say(id, arguments))
    }

    /// What to look for next time, after a kind of mistake.
    pub fn cue(&self, class: Class, cue: Option<&Cue>) -> Option<String> {
        let of_rule = |Cue { id, is_opponents }: &Cue| {
            let find = |attribute| self.find(&format!("cue-{id}"), attribute, []);
            find(is_opponents.then_some("own")).or_else(|| find(None)).unwrap_or_else(|| id.replace('-', " "))
        };
        self.find(&format!("class-{}", class.id()), Some("cue"), []).or_else(|| cue.map(of_rule))
    }

    /// Black's lead, as a clause.
    pub fn lead(&self, lead: f32) -> String {
        let leader = Color::BOTH.into_iter().find(|color| color.sign() * lead >= 0.5).map_or("none", Color::letter);
        self.say("lead", [("leader", leader.into()), ("margin", lead.abs().round().into())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_words_for_two_places_stand_for_one_each() {
        let sentences = Sentences::new(&[]);
        let centre = |point: &str| sentences.mention("in the centre".to_owned(), vec![point.to_owned()]);
        let (_, mentions) = sentences.with_mentions(|| format!("Not {}, but {}.", centre("K9"), centre("H12")));
        assert_eq!(Vec::from_iter(mentions.iter().map(|mention| mention.points.concat())), ["K9", "H12"]);
    }
}
