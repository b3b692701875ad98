//! What to look for next time.

use tewari_reason::{About, Diagnosis, Idea, Kind, Plight, Reason, Role, Theme, Topic};

use crate::Teller;

/// The tactics whose cues say more than a topic's.
const TACTIC_CUES: [(&str, &str); 5] = [
    ("ladder", "read-ladders"),
    ("net", "look-for-nets"),
    ("snapback", "look-for-sacrifice"),
    ("throw-in", "look-for-sacrifice"),
    ("double-atari", "look-for-double-threats"),
];

impl Teller<'_> {
    /// What to look for next time. It follows from the cause, or from the tactic or the rule that is its means. A
    /// strong player is not told to look for what they have surely seen.
    pub(crate) fn cue(&self, diagnosis: &Diagnosis, is_strong: bool) -> Option<String> {
        // A move that is small because stones needed help teaches what those stones do.
        let own_cue = |idea: &Idea| self.phrases.find(&format!("idea-{}", idea.id), Some("cue"), []);
        let teaches = |idea: &&Idea| idea.theme != Theme::Small || !diagnosis.is_about_stones();
        if let Some(idea) = diagnosis.headline_idea().filter(teaches) {
            return own_cue(idea).or_else(|| Some(self.phrases.theme_cue(idea.theme)));
        }
        if diagnosis.theme() == Some(Theme::Needless) {
            let own = diagnosis.ideas.first().and_then(own_cue);
            let of_flaw = || self.topic_cue(diagnosis.topic_of_flaw()?, is_strong);
            return own.or_else(of_flaw).or_else(|| Some(self.phrases.theme_cue(Theme::Needless)));
        }
        let topic = diagnosis.topic()?;
        let is_chase = matches!(topic, Topic::OwnLiberties | Topic::TheirLiberties);
        let of_tactic = |claim: &Reason| {
            let (_, cue) = TACTIC_CUES.iter().find(|(tactic, _)| Some(*tactic) == claim.tactic.as_deref())?;
            Some(self.named_cue(cue, claim.by != self.mover))
        };
        let of_rule = |claim: &Reason| Some(self.named_cue(claim.manner.as_ref()?.1.as_ref()?, false));
        let has_two = matches!(diagnosis.plight, Some(Plight::Liberties(2)));
        // A tactic's cue must lead to the better move.
        let is_on_subject = |claim: &&Reason| {
            claim.kind == Kind::Captures
                && claim.party.as_ref() == diagnosis.subject()
                && claim.key == diagnosis.better.mv
        };
        let remedy = diagnosis.claim(About::Better, Role::Effect);
        let is_told = |effect: &&Reason| effect.is_read() && diagnosis.claim(About::Better, Role::Means).is_none();
        let own = match topic {
            _ if is_chase && has_two => diagnosis.claims.iter().filter(is_on_subject).find_map(of_tactic),
            Topic::OwnLife | Topic::TheirLife => remedy.filter(is_told).and_then(of_rule),
            _ => None,
        };
        own.or_else(|| self.topic_cue(topic, is_strong))
    }

    fn topic_cue(&self, topic: Topic, is_strong: bool) -> Option<String> {
        let find = |attribute| self.phrases.find(&format!("topic-{}", topic.id()), attribute, []);
        find(is_strong.then_some("strong")).or_else(|| find(None))
    }

    fn named_cue(&self, id: &str, is_opponents: bool) -> String {
        let find = |attribute| self.phrases.find(&format!("cue-{id}"), attribute, []);
        find(is_opponents.then_some("own")).or_else(|| find(None)).unwrap_or_else(|| id.replace('-', " "))
    }
}
