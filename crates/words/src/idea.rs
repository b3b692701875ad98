//! Strategic ideas in words. Each has a message in knowledge, and all get the same arguments.

use tewari_board::{Move, Point};
use tewari_reason::{About, Diagnosis, Idea, NamedMove, Support, Swing, Theme};

use crate::claims::Actor;
use crate::phrasebook::{Argument, flag, points, text};
use crate::{Prose, Teller};

/// A reply is at the place of the better move if it is at most so many steps from it.
const SAME_PLACE: usize = 4;
/// The two moves' worths are told if the one played has at most this share of the other's.
const CLEARLY_SMALLER: f32 = 0.65;

/// The two moves that an idea compares, and where the opponent gains by the worse one, if that is near it.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    pub played: Move,
    pub better: Move,
    pub site: &'a [Point],
    pub names: &'a [NamedMove],
    /// Whether the sentence before has just named the move played.
    pub is_named: bool,
}

impl Moves<'_> {
    pub fn of(diagnosis: &Diagnosis) -> Moves<'_> {
        let site = diagnosis.stake.as_ref().filter(|_| diagnosis.is_local).map_or(&[][..], |stake| &stake.site);
        Moves { played: diagnosis.played, better: diagnosis.better.mv, site, names: &diagnosis.names, is_named: false }
    }
}

/// The same, with its claims on an area named as its stake is, so that a lesson has one name for the place.
fn at_its_site(diagnosis: &Diagnosis) -> Diagnosis {
    let mut named = diagnosis.clone();
    for claim in named.claims.iter_mut().filter(|claim| claim.party.is_none()) {
        claim.area = diagnosis.stake.iter().flat_map(|stake| stake.site.clone()).collect();
    }
    named
}

impl Teller<'_> {
    /// An idea's message, or one of its attributes.
    pub(crate) fn idea_part(&self, idea: &Idea, moves: Moves, attribute: Option<&str>) -> Option<String> {
        let mut arguments = self.idea_arguments(&idea.support, moves);
        let mv = if idea.about == About::Played { moves.played } else { moves.better };
        arguments.push(self.does(moves.names.iter().find(|named| (named.color, named.mv) == (self.mover, mv))));
        // Only a message that names the stones lets a later one call them "the group".
        let stones = idea.party.as_ref().map(|party| (party, self.clone().party(party)));
        if let Some((party, name)) = &stones {
            arguments.extend(self.grammar(party));
            arguments.push(text("it", name));
        }
        let sentence = self.find(&format!("idea-{}", idea.id), attribute, arguments)?;
        if let Some((party, _)) = stones.filter(|(_, name)| sentence.contains(name)) {
            self.party(party);
        }
        Some(sentence)
    }

    fn idea_arguments(&self, support: &Support, moves: Moves) -> Vec<Argument<'static>> {
        let optional =
            |key, point: Option<Point>| point.map_or(text(key, "none"), |it| self.vertex(key, Move::Play(it)));
        let place =
            |key, points: &[Point]| text(key, if points.is_empty() { "none".into() } else { self.place(points) });
        let mut arguments = vec![
            text("actor", self.actor(if moves.is_named { Actor::It } else { Actor::Move(moves.played) })),
            self.vertex("played", moves.played),
            self.vertex("better", moves.better),
            place("here", moves.played.point().as_slice()),
            place("there", moves.better.point().as_slice()),
            place("profit", moves.site),
            optional("reply", support.reply),
            optional("last", support.last),
            match support.other {
                Some(_) if support.other == support.reply => text("other", "reply"),
                other => optional("other", other),
            },
            points(support.points.unwrap_or(0.0)),
        ];
        if let Some([played, better]) = support.worths {
            arguments.push(("played-worth", played.round().into()));
            arguments.push(("better-worth", better.round().into()));
        }
        if let Some([played, better]) = support.swings {
            arguments.push(text("played-swing", self.swing(played)));
            arguments.push(text("better-swing", self.swing(better)));
        }
        let offence = support.offence.as_ref().and_then(|id| self.find(&format!("idea-{id}"), Some("offence"), []));
        arguments.push(text("offence", offence.unwrap_or_else(|| self.say("plain-offence", []))));
        arguments
    }

    fn swing(&self, swing: Swing) -> String {
        self.say("swing", [points(swing.points), flag("sente", swing.is_sente)])
    }

    /// What an idea says. One with no message of its own gets a plain sentence.
    pub(crate) fn idea(&self, idea: &Idea, moves: Moves) -> String {
        self.idea_part(idea, moves, None).unwrap_or_else(|| {
            let title = text("title", idea.id.replace('-', " "));
            self.say(
                "plain-idea",
                [self.vertex("played", moves.played), flag("better", idea.about == About::Better), title],
            )
        })
    }

    /// The same as a reason that stands alone.
    pub fn idea_alone(&self, idea: &Idea, diagnosis: &Diagnosis) -> Prose {
        let advice = (idea.about == About::Better).then(|| self.advice(diagnosis.better.mv, false));
        self.prose(advice.into_iter().chain([self.about(None).idea(idea, Moves::of(diagnosis))]))
    }

    /// All that there is to say of a mistake that is about an idea, after its headline or alone.
    pub(crate) fn idea_account(&self, diagnosis: &Diagnosis, has_headline: bool) -> Vec<String> {
        let moves = Moves::of(diagnosis);
        let (fault, merit) = (diagnosis.idea(About::Played), diagnosis.idea(About::Better));
        let headline = self.clone().gist(diagnosis).filter(|_| has_headline);
        let is_named = headline.is_some_and(|headline| headline.contains(&self.actor(Actor::Move(moves.played))));
        let own_move = match fault {
            Some(fault) => Some(self.idea(fault, Moves { is_named, ..moves })),
            None => self.own_move(diagnosis, None),
        };
        let mut said = Vec::from_iter(own_move);
        if fault.is_none() {
            let reply = diagnosis.demos[0].moves.get(1).filter(|&&reply| reply == moves.better);
            let actor = reply
                .map(|&reply| if said.is_empty() { Actor::Reply(moves.played, reply) } else { Actor::Then(reply) });
            said.extend(actor.map(|actor| self.say("key-point", [text("actor", self.actor(actor))])));
        }
        said.push(match fault.is_some_and(is_mended_by_a_third_move) {
            true => self.say("advice-better-still", [self.vertex("move", moves.better)]),
            false => self.advice(moves.better, false),
        });
        let remedy = || self.idea_part(fault.filter(|fault| !is_mended_by_a_third_move(fault))?, moves, Some("remedy"));
        let mut told = Vec::from_iter(merit.map(|merit| self.idea(merit, moves)).or_else(remedy));
        if told.is_empty() || diagnosis.better.captured.is_some() {
            told = self.remedy(&at_its_site(diagnosis), false);
        }
        if told.is_empty() {
            told.extend(self.bigger_move(diagnosis));
        }
        // Most merits end by saying what they forestall.
        let lacks_threat = merit.is_none_or(|merit| merit.support.reply.is_some());
        if lacks_threat && !diagnosis.is_local && fault.is_some_and(is_about_worth) {
            told.extend(self.otherwise(diagnosis));
        }
        [said, told].concat()
    }

    /// What the opponent does at the place of the better move, if the first diagram shows that.
    fn otherwise(&self, diagnosis: &Diagnosis) -> Option<String> {
        let reply = *diagnosis.demos[0].moves.get(1)?;
        let steps = self.topology.distances(self.placed(diagnosis.better.mv.point().as_slice()));
        let is_hostile = |named: &&NamedMove| named.party.as_ref().is_none_or(|party| party.owner == self.mover);
        let does = match steps[self.placed(reply.point().as_slice()).first()?.index()] {
            0 => text("does", "same"),
            1..=SAME_PLACE => self.does(diagnosis.named(self.mover.opponent(), reply).filter(is_hostile)),
            _ => return None,
        };
        Some(self.say("otherwise", [self.vertex("reply", reply), does]))
    }

    /// What each of the two moves is worth, where a player would see the difference.
    pub(crate) fn worths(&self, diagnosis: &Diagnosis, loss: f32) -> Option<String> {
        let [played, _] = diagnosis.main_idea()?.support.worths?.map(f32::round);
        let better = played + loss.round();
        let moves = [self.vertex("played", diagnosis.played), self.vertex("better", diagnosis.better.mv)];
        let worths = [("played-worth", played.into()), points(better)];
        (played <= CLEARLY_SMALLER * better).then(|| self.say("cost-worths", moves.into_iter().chain(worths)))
    }
}

/// Whether a fault is only that the move gains too little, which leaves it to be said what the opponent gains.
fn is_about_worth(fault: &Idea) -> bool {
    fault.support.reply.is_none() && fault.theme != Theme::Connection
}

/// Where a third move mends a shape, the better move has nothing to do with that.
fn is_mended_by_a_third_move(fault: &Idea) -> bool {
    fault.theme == Theme::Shape && fault.support.other.is_some()
}
