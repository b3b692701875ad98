//! The current language's messages, with the phrases of a user's own knowledge.

use tewari_board::Color;
use tewari_messages::span::span;
use tewari_messages::{Bundle, Fault, FluentValue, Language, move_word};
use tewari_reason::{Feature, Knowledge, Source};

/// What stands for a pass among a message's arguments. No text of a user's has it.
const PASS: &str = "\u{fdd3}";

/// A variable of a message, and its value. The functions below make the usual ones.
pub(crate) type Argument<'a> = (&'static str, FluentValue<'a>);

pub(crate) fn player(color: Color) -> Argument<'static> {
    ("color", color.letter().into())
}

/// Only a proof is told as a fact.
pub(crate) fn basis(is_proved: bool) -> Argument<'static> {
    ("basis", if is_proved { "read" } else { "estimate" }.into())
}

/// A size in whole points, without its sign.
pub(crate) fn points(points: f32) -> Argument<'static> {
    ("points", points.abs().round().into())
}

pub(crate) fn text(key: &'static str, text: impl Into<String>) -> Argument<'static> {
    (key, text.into().into())
}

pub(crate) fn flag(key: &'static str, holds: bool) -> Argument<'static> {
    text(key, if holds { "yes" } else { "no" })
}

/// A move by its name. A point stands for itself.
pub(crate) fn vertex(key: &'static str, name: &str) -> Argument<'static> {
    text(key, if name == "pass" { PASS.to_owned() } else { span(name, &[name.to_owned()]) })
}

/// The same, for a text that has no spans.
pub(crate) fn bare_vertex(key: &'static str, name: &str) -> Argument<'static> {
    text(key, if name == "pass" { PASS } else { name })
}

/// Finds the first fault in the Fluent files of some knowledge.
pub fn check_phrases(knowledge: &Knowledge) -> Result<(), Fault> {
    knowledge.phrases().iter().try_for_each(|Source { name, text }| tewari_messages::check(name, text))
}

/// Each of those files' names with the id of a message in it that nothing says.
pub fn unused_phrases(knowledge: &Knowledge) -> Vec<(&str, &str)> {
    let files = Vec::from_iter(knowledge.phrases().iter().map(|Source { name, text }| (name.as_str(), text.as_str())));
    let has = |feature: Feature, id: &str| knowledge.ids(feature).iter().any(|known| **known == *id);
    let is_for_a_form = |id: &str| match id.split_once('-') {
        Some(("means" | "rule", rule)) => has(Feature::Rule, rule),
        Some(("name", name)) => has(Feature::Name, name),
        Some(("goal", goal)) => has(Feature::Goal, goal),
        Some(("idea", idea)) => knowledge.idea_ids().any(|known| **known == *idea),
        Some(("cue", cue)) => knowledge.cues().any(|known| **known == *cue),
        _ => false,
    };
    tewari_messages::unused_messages(&files).into_iter().filter(|(_, id)| !is_for_a_form(id)).collect()
}

/// A file such as `attack.ja.ftl` is for that language alone, and any other for all.
fn is_for(language: Language, file: &str) -> bool {
    let tag = file.rsplit('.').nth(1).unwrap_or_default();
    let named = Language::all().into_iter().find(|named| named.tag().eq_ignore_ascii_case(tag));
    named.is_none_or(|named| named == language)
}

/// All the messages of the current language.
pub struct Phrasebook {
    /// With a user's own phrases, if there are any.
    own: Option<Bundle>,
}

impl Phrasebook {
    /// With the phrases of some knowledge, which overrule the built-in ones.
    pub fn new(knowledge: &Knowledge) -> Phrasebook {
        let language = Language::current();
        let mut sources = Vec::from_iter(knowledge.phrases().iter().filter(|source| is_for(language, &source.name)));
        // Of two phrases with one name, the earlier is used.
        sources.reverse();
        let own =
            (!sources.is_empty()).then(|| language.bundle().with(sources.iter().map(|source| source.text.as_str())));
        Phrasebook { own }
    }

    /// With the built-in messages alone.
    pub fn built_in() -> Phrasebook {
        Phrasebook { own: None }
    }

    pub(crate) fn bundle(&self) -> &Bundle {
        self.own.as_ref().unwrap_or_else(|| Language::current().bundle())
    }

    /// A message that takes no arguments.
    pub fn plain(&self, id: &str) -> String {
        self.say(id, [])
    }

    /// Whether it has a message.
    pub fn has(&self, id: &str) -> bool {
        self.bundle().has(id)
    }

    /// A message, or its id if there is none.
    pub(crate) fn say<'a>(&self, id: &str, arguments: impl IntoIterator<Item = Argument<'a>>) -> String {
        self.find(id, None, arguments).unwrap_or_else(|| id.to_owned())
    }

    /// A message or one of its attributes, which a user's knowledge may lack.
    pub(crate) fn find<'a>(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: impl IntoIterator<Item = Argument<'a>>,
    ) -> Option<String> {
        let mut given = Vec::new();
        for (key, value) in arguments {
            if value == PASS.into() {
                given.push((key.to_owned(), move_word("pass").into()));
                given.push((format!("{key}-passes"), "yes".into()));
            } else {
                given.push((key.to_owned(), value));
            }
        }
        self.bundle().find(id, attribute, given)
    }

    /// What a rule, or a kind of move, is called.
    pub(crate) fn title(&self, family: &str, id: &str) -> String {
        let title = self.find(&format!("{family}-{id}"), (family == "rule").then_some("title"), []);
        title.unwrap_or_else(|| id.replace('-', " "))
    }
}
